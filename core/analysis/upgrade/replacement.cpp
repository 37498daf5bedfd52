#include "analysis/upgrade/replacement.h"

#include "addons/capacity/turnover.h"
#include "analysis/maintenance.h"
#include "model/text.h"
#include "simulation/simulation.h"

namespace whatif {
namespace {

constexpr std::size_t mostWavesTriedAtOnce = 12;
// Waves that may be tried in vain, besides two for each node. A search then costs a few upgrades whatever the size of
// the pool.
constexpr std::int64_t spareTrials = 3000;
constexpr std::string_view usualTimeout = "--timeout=1h";

Result<std::size_t> readCount(std::string_view flag, std::string_view text, std::size_t poolSize, bool roundUp) {
    const auto amount = parseAmount(text.empty() ? "0" : text);
    if (!amount) {
        return failure("{} takes a count or a percentage, not \"{}\"", flag, text);
    }
    const auto size = static_cast<std::int32_t>(poolSize);
    return static_cast<std::size_t>(std::min(size, roundUp ? amount->roundedUp(size) : amount->roundedDown(size)));
}

std::int64_t minorOf(const Node& node) {
    const std::vector<std::string> parts = split(node.kubeletVersion.str(), '.');
    return parts.size() < 2 ? 0 : parseInteger(parts[1]).value_or(0);
}

// "1.34" covers v1.34.2-eks-1, and "1.3" does not.
bool runsVersion(const Node& node, std::string_view version) {
    const auto bare = [](std::string_view text) { return text.substr(text.starts_with('v') ? 1 : 0); };
    const std::string_view own = bare(node.kubeletVersion.str());
    const std::size_t length = bare(version).size();
    return own.starts_with(bare(version)) && (own.size() == length || own[length] < '0' || own[length] > '9');
}

void setAsideUpgraded(const Cluster& cluster, Strategy& strategy) {
    std::set<std::int64_t> minors;
    for (const NodeId id : strategy.pool) {
        minors.insert(minorOf(cluster[id]));
    }
    minors.erase(0);
    const std::string& version = strategy.request.toVersion;
    std::erase_if(strategy.pool, [&](NodeId id) {
        const bool done = version.empty() ? minors.size() > 1 && minorOf(cluster[id]) == *minors.rbegin()
                                          : runsVersion(cluster[id], version);
        if (done) {
            strategy.alreadyUpgraded.push_back(cluster[id].meta.name.str());
        }
        return done;
    });
}

bool isVersion(std::string_view text) {
    const std::vector<std::string> parts = split(text.substr(text.starts_with('v') ? 1 : 0), '.');
    return parts.size() >= 2 && parseInteger(parts[0]) && parseInteger(parts[1]);
}

// Dropping a label or a taint that the nodes never had is a slip, which would leave the real one on the new nodes.
Result<void> checkRemovals(const Cluster& cluster, const Strategy& strategy) {
    const NodeId model = cluster.findNode(Symbol(strategy.request.like));
    std::map<std::string, std::set<std::string>> keys;
    for (const NodeId id : model.valid() ? std::vector{model} : strategy.pool) {
        for (const Label& label : cluster[id].meta.labels) {
            keys["--label"].insert(label.key.str());
        }
        for (const Taint& taint : cluster[id].taints) {
            keys["--taint"].insert(taint.key.str());
        }
    }
    for (const std::string& flag : strategy.request.nodeFlags) {
        const std::string name = flag.substr(0, flag.find('='));
        const std::set<std::string>& known = keys[name];
        for (const std::string& change : split(flag.substr(std::min(flag.size(), name.size() + 1)), ',')) {
            const std::string key = change.substr(0, std::min(change.find_first_of("=:"), change.size() - 1));
            if (name != "--allocatable" && change.ends_with('-') && !known.contains(key)) {
                return failure("{} {}: the nodes have no \"{}\" to drop.{}", name, change, key,
                               didYouMean(key, {known.begin(), known.end()}));
            }
        }
    }
    return {};
}

std::vector<std::string> namesOf(const Cluster& cluster, const std::vector<NodeId>& nodes) {
    std::vector<std::string> names;
    std::ranges::transform(nodes, std::back_inserter(names), [&](NodeId id) { return cluster[id].meta.name.str(); });
    return names;
}

Step stepWith(std::vector<std::string> words, const std::vector<std::string>& more) {
    words.insert(words.end(), more.begin(), more.end());
    return stepOf(std::move(words));
}

Step successorOf(const Cluster& cluster, const Strategy& strategy, NodeId old) {
    const UpgradeRequest& request = strategy.request;
    const Node& node = cluster[old];
    std::vector<std::string> words{"add", "node", "--like", request.like.empty() ? node.meta.name.str() : request.like};
    const std::string zone = strategy.newZones.contains(old) ? strategy.newZones.at(old) : node.zone().str();
    if (!zone.empty() && (!request.like.empty() || zone != node.zone().str())) {
        words.push_back("--zone=" + zone);
    }
    return stepWith(std::move(words), request.nodeFlags);
}

enum class Prospect : std::uint8_t { Blocked, LeavesPending, Clean };

Prospect prospectOf(const Run& run, const Strategy& strategy, const std::vector<NodeId>& nodes) {
    Run trial = run.trial();
    const std::vector<StepOutcome> steps = playWave(trial, strategy, nodes);
    if (std::ranges::any_of(steps, [](const StepOutcome& step) { return step.result != StepResult::Ok; })) {
        return Prospect::Blocked;
    }
    return waitingPods(trial.state().cluster()).size() > waitingPods(run.state().cluster()).size()
               ? Prospect::LeavesPending
               : Prospect::Clean;
}

// The largest wave that is clean, or else one that at least ends; empty when every one tried is blocked.
std::vector<NodeId> nextBatch(const Run& run, const Strategy& strategy, const std::vector<NodeId>& left,
                              std::int64_t& trialsLeft) {
    std::vector<NodeId> fallback;
    for (std::size_t size = std::min(left.size(), strategy.surge + strategy.maxUnavailable); size > 0; size /= 2) {
        // Spread over all that are left, since neighbours by name tend to be alike.
        const std::size_t starts = left.size() - size + 1;
        const std::size_t tries = std::min(starts, mostWavesTriedAtOnce);
        for (std::size_t index = 0; index < tries && trialsLeft > 0 && !run.cancelled(); ++index, --trialsLeft) {
            const auto first = left.begin() + static_cast<std::ptrdiff_t>(index * starts / tries);
            std::vector<NodeId> batch(first, first + static_cast<std::ptrdiff_t>(size));
            const Prospect prospect = prospectOf(run, strategy, batch);
            if (prospect == Prospect::Clean) {
                return batch;
            }
            if (prospect == Prospect::LeavesPending && (fallback.empty() || fallback.size() > size)) {
                fallback = std::move(batch);
            }
        }
    }
    return fallback;
}

} // namespace

std::string Strategy::flags() const {
    return fmt::format("--surge {} --max-unavailable {}{}", surge, maxUnavailable,
                       request.cordonFirst ? " --cordon-first" : "");
}

Result<Strategy> resolveStrategy(const Cluster& cluster, const UpgradeRequest& request) {
    auto pool = selectNodes(cluster, request.selector);
    if (!pool) {
        return tl::unexpected(pool.error());
    }
    Strategy strategy{.request = request, .pool = std::move(*pool)};
    if (!request.toVersion.empty() && !isVersion(request.toVersion)) {
        return failure("--to-version takes a version such as 1.34 or v1.34.2, not \"{}\"", request.toVersion);
    }
    if (const auto sound = checkRemovals(cluster, strategy); !sound) {
        return tl::unexpected(sound.error());
    }
    setAsideUpgraded(cluster, strategy);
    if (strategy.pool.empty()) {
        return failure("every node that matches {} runs {} already", request.selector, request.toVersion);
    }
    const bool neither = request.surge.empty() && request.maxUnavailable.empty();
    const auto surge = readCount("--surge", neither ? "1" : request.surge, strategy.pool.size(), true);
    const auto unavailable = readCount("--max-unavailable", request.maxUnavailable, strategy.pool.size(), false);
    if (!surge || !unavailable) {
        return tl::unexpected(surge ? unavailable.error() : surge.error());
    }
    if (*surge == 0 && request.maxUnavailable == "0") {
        return failure("with no surge, --max-unavailable must be at least 1, or no node could ever go");
    }
    strategy.surge = *surge;
    strategy.maxUnavailable = std::max<std::size_t>(*unavailable, *surge == 0 ? 1 : 0);
    for (std::size_t index = 0; index < strategy.pool.size() && !request.zones.empty(); ++index) {
        strategy.newZones[strategy.pool[index]] = request.zones[index % request.zones.size()];
    }
    // A cordoned node is where an upgrade that is under way has got to.
    std::ranges::stable_sort(strategy.pool, {}, [&](NodeId id) {
        return std::pair(!cluster[id].unschedulable,
                         request.order == UpgradeOrder::Zone ? cluster[id].zone() : Symbol());
    });
    std::vector<std::string>& flags = strategy.request.drainFlags;
    if (request.forceOnTimeout &&
        std::ranges::none_of(flags, [](const std::string& flag) { return flag.starts_with("--timeout"); })) {
        flags.emplace_back(usualTimeout);
    }
    return drainStep({"node"}, flags).map([&](const Step&) { return std::move(strategy); });
}

Batches plainBatches(const Strategy& strategy) {
    Batches batches;
    for (const NodeId node : strategy.pool) {
        if (batches.empty() || batches.back().size() == strategy.surge + strategy.maxUnavailable) {
            batches.emplace_back();
        }
        batches.back().push_back(node);
    }
    return batches;
}

std::optional<Batches> searchBatches(Run run, const Strategy& strategy) {
    playPreparation(run, strategy);
    Batches batches;
    std::int64_t trialsLeft = spareTrials + 2 * std::ssize(strategy.pool);
    for (std::vector<NodeId> left = strategy.pool; !left.empty();) {
        const std::vector<NodeId>& batch = batches.emplace_back(nextBatch(run, strategy, left, trialsLeft));
        if (batch.empty()) {
            return std::nullopt;
        }
        run = run.trial();
        playWave(run, strategy, batch);
        std::erase_if(left, [&](NodeId id) { return std::ranges::count(batch, id) > 0; });
    }
    return batches;
}

std::vector<Step> playPreparation(Run& run, const Strategy& strategy) {
    std::vector<Step> steps;
    // Or it would take away the empty successors, and nodes that the plan has yet to drain.
    for (const std::string& name : runningNodeAutoscalers(run.state().cluster())) {
        steps.push_back(stepOf(
            {"configure", name, name == "cluster-autoscaler" ? "scale-down-enabled=false" : "disruption=false"}));
    }
    if (strategy.request.cordonFirst) {
        steps.push_back(stepWith({"cordon"}, namesOf(run.state().cluster(), strategy.pool)));
    }
    run.play(steps);
    return steps;
}

std::vector<StepOutcome> playWave(Run& run, const Strategy& strategy, const std::vector<NodeId>& nodes) {
    std::vector<StepOutcome> played;
    const auto succeeds = [&](const Step& step) {
        played.push_back(run.play(step));
        played.back().checkpoint.reset();
        return played.back().result == StepResult::Ok;
    };
    const auto addSuccessors = [&](std::span<const NodeId> old) {
        for (const NodeId node : old) {
            succeeds(successorOf(run.state().cluster(), strategy, node));
        }
    };
    const std::vector<std::string> names = namesOf(run.state().cluster(), nodes);
    const std::size_t surged = std::min(strategy.surge, nodes.size());
    const std::size_t earlierHoldups = run.state().record().holdups.size();

    addSuccessors(std::span(nodes).first(surged));
    bool drained = succeeds(*drainStep(names, strategy.request.drainFlags));
    const auto holdups = std::span(run.state().record().holdups).subspan(earlierHoldups);
    if (std::ranges::count(holdups, Holdup::Kind::NeedsFlag, &Holdup::kind) > 0) {
        drained = succeeds(*drainStep(names)); // a drain that never starts hides what would block it
    }
    if (!drained && strategy.request.forceOnTimeout) {
        drained = succeeds(*drainStep(names, {"--disable-eviction", "--timeout=5m"}));
    }
    succeeds(stepWith({"delete", "node"}, names));
    addSuccessors(std::span(nodes).subspan(surged));
    if (!drained) {
        succeeds(stepOf({"wait", "60s"})); // for the garbage collector to take the pods that were left
    }
    return played;
}

} // namespace whatif
