#include "analysis/fixes/change.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "simulation/eviction.h"
#include "simulation/qos.h"

#include <algorithm>
#include <set>

// Changes that find a pod room on the nodes that there are.
namespace whatif::fixes {
namespace {

constexpr std::int64_t mebibyte = std::int64_t{1} << 20;

bool isBytes(Symbol resource) {
    return resource == names::memory || resource == names::ephemeralStorage;
}

std::int64_t amountIn(const ResourceList& list, Symbol resource) {
    return Resources::from(list).amountOf(resource);
}

// Down to what a person would write.
Quantity quantityOf(Symbol resource, std::int64_t amount) {
    if (resource == names::cpu) {
        return Quantity::fromMilli(amount < 10 ? amount : amount - amount % 10);
    }
    return Quantity::fromUnits(amount - amount % mebibyte, Quantity::Format::Binary);
}

// The largest request of which `count` fit into the holes.
std::int64_t largestThatFits(const std::vector<std::int64_t>& holes, std::int64_t count, std::int64_t below) {
    std::int64_t low = 0;
    while (below - low > 1) {
        const std::int64_t middle = low + (below - low) / 2;
        std::int64_t fitting = 0;
        for (const std::int64_t hole : holes) {
            fitting += hole / middle;
        }
        (fitting >= count ? low : below) = middle;
    }
    return low;
}

// Requests worth trying, on the nodes that are no further off than this one. A rollout also shrinks the running pods,
// but it needs one hole to start in, and other rules may put some holes out of reach.
std::set<std::int64_t> smallerRequests(const Obstacle& obstacle, const Miss& miss, std::int64_t need) {
    const Cluster& cluster = obstacle.cluster;
    const Symbol name = miss.reason.key;
    const std::vector<PodId> family =
        obstacle.workload.valid() ? cluster.podsUnder(obstacle.workload) : std::vector{obstacle.pending};
    std::map<NodeId, std::int64_t> running;
    std::int64_t waiting = 0;
    for (const PodId id : family) {
        waiting += cluster[id].unscheduled() ? 1 : 0;
        running[cluster[id].node] += cluster[id].occupies() ? 1 : 0;
    }
    std::vector<std::int64_t> holes;
    std::vector<std::int64_t> holesAfterRollout;
    std::int64_t rolled = 0;
    for (const NodeJudgement& judged : obstacle.judgement.nodes) {
        if (std::ranges::all_of(judged.reasons, [&](const Reason& reason) {
                return reason.key == name || std::ranges::count(miss.judged.reasons, reason.cause, &Reason::cause) > 0;
            })) {
            holes.push_back(std::max<std::int64_t>(0, cluster[judged.node].allocatable.amountOf(name) -
                                                          cluster.load(judged.node).requested.amountOf(name)));
            holesAfterRollout.push_back(holes.back() + running[judged.node] * need);
            rolled += running[judged.node];
        }
    }
    const bool onePerNode = workloadKindOf(cluster[obstacle.pending].controller) == WorkloadKind::DaemonSet;
    waiting = onePerNode ? 1 : waiting;
    const std::int64_t shared = largestThatFits(holesAfterRollout, waiting + rolled, need);
    const std::int64_t least = std::min(shared, largestThatFits(holes, waiting, need));
    return {shared, std::min(shared, largestThatFits(holes, 1, need)), least, least * 3 / 4, least / 2};
}

struct Lowering {
    const Container* container = nullptr; // null for the pod's own requests
    bool init = false;
    Quantity amount;
};

// One container gives it all if that is enough, and otherwise each gives its share.
std::vector<Lowering> loweringsFor(const PodSpec& spec, Symbol name, std::int64_t target) {
    const std::int64_t total = amountIn(podRequests(spec), name);
    if (spec.podRequests.has(name)) {
        return {{.amount = quantityOf(name, amountIn(spec.podRequests, name) - (total - target))}};
    }
    std::vector<Lowering> shares;
    for (const bool init : {false, true}) {
        const std::vector<Container>& containers = init ? spec.initContainers : spec.containers;
        for (std::size_t index = 0; index < containers.size(); ++index) {
            const std::int64_t own = amountIn(containers[index].requests, name);
            const double share = static_cast<double>(own) / static_cast<double>(total);
            const Lowering alone{&containers[index], init, quantityOf(name, own - (total - target))};
            PodSpec lowered = spec;
            (init ? lowered.initContainers : lowered.containers)[index].requests.set(name, alone.amount);
            if (share >= 0.5 && alone.amount > Quantity() && amountIn(podRequests(lowered), name) <= target) {
                return {alone};
            }
            if (own > 0) {
                shares.push_back({&containers[index], init,
                                  quantityOf(name, static_cast<std::int64_t>(share * static_cast<double>(target)))});
            }
        }
    }
    return shares;
}

std::string patchFor(const std::vector<Lowering>& lowerings, Symbol name) {
    JsonBuilder patch;
    std::map<std::string, std::vector<std::string>> entries;
    for (const auto& [container, init, amount] : lowerings) {
        if (container == nullptr) {
            patch.text({"spec", "resources", "requests", name.str()}, amount.str());
        } else {
            entries[init ? "initContainers" : "containers"].push_back(
                JsonBuilder()
                    .text({"name"}, container->name.str())
                    .text({"resources", "requests", name.str()}, amount.str())
                    .str());
        }
    }
    for (const auto& [field, list] : entries) {
        patch.raw({"spec", field}, "[" + join(list, ",") + "]");
    }
    return patch.str();
}

// Nothing when the template's containers cannot give that much.
std::optional<Change> withRequest(const Obstacle& obstacle, const PodEditor& editor, const Miss& miss,
                                  std::int64_t target) {
    const Pod& pod = obstacle.cluster[obstacle.pending];
    const Symbol name = miss.reason.key;
    const std::int64_t need = pod.shape->requests.amountOf(name);
    const std::vector<Lowering> lowerings = loweringsFor(pod.spec(), name, target);
    const auto canBeMade = [&](const Lowering& each) {
        const std::vector<Container>& written = each.init ? editor.spec().initContainers : editor.spec().containers;
        return each.amount > Quantity() &&
               (each.container == nullptr || std::ranges::count(written, each.container->name, &Container::name) > 0);
    };
    if (lowerings.empty() || !std::ranges::all_of(lowerings, canBeMade)) {
        return std::nullopt;
    }
    const Lowering& first = lowerings.front();
    const bool single = lowerings.size() == 1 && first.container != nullptr;
    const bool named = single && pod.spec().containers.size() + pod.spec().initContainers.size() > 1;
    Change change{.kind = "lower-request",
                  .subject = name.str(),
                  .harm = (name == names::cpu ? 24 : 28) + static_cast<int>(35 * (need - target) / need),
                  .summary = say("Lower the {} request of {}{} from {} to {}", name,
                                 named ? say("{} in ", first.container->name.str()) : "", editor.title(),
                                 single ? first.container->requests.amountOf(name).str() : formatAmount(name, need),
                                 single ? first.amount.str() : say("about {}", formatAmount(name, target))),
                  .caveats = {qosOf(pod.spec()) == QosClass::Guaranteed
                                  ? say("It is no longer Guaranteed, and must really need that little.")
                                  : say("Only if it really needs that little.")},
                  .rulesLeft = miss.rulesLeft};
    const EditTarget& edited = editor.target();
    if (!single || first.init || !edited.workload.valid()) {
        return editor.patched(std::move(change), patchFor(lowerings, name));
    }
    const auto step =
        stepOn({"set", "resources"}, edited.object,
               {"-c", first.container->name.str(), fmt::format("--requests={}={}", name, first.amount.str())});
    const PodEffect effect = effectOfTemplateChange(obstacle.cluster[edited.workload]);
    return editor.with(std::move(change), step.map([&](const Step& made) { return PodEdit{made, effect}; }));
}

bool lacksOnlyRoom(const NodeJudgement& judged) {
    return std::ranges::all_of(judged.reasons, [](const Reason& reason) { return reason.rule >= Rule::PodSlots; });
}

} // namespace

void lowerRequest(const Obstacle& obstacle, Changes& changes) {
    const PodEditor editor(obstacle, obstacle.pending);
    for (const Miss& miss : editor.canEdit() ? missesBy(obstacle, {Rule::Size, Rule::Room}) : std::vector<Miss>()) {
        const Symbol name = miss.reason.key;
        if (name != names::cpu && !isBytes(name)) {
            continue;
        }
        const std::int64_t need = obstacle.cluster[obstacle.pending].shape->requests.amountOf(name);
        Changes degrees;
        for (const std::int64_t target : smallerRequests(obstacle, miss, need)) {
            // A request that no node could ever meet may be a slip; any other was meant, more or less.
            const bool sensible = target > (miss.reason.rule == Rule::Size ? 0 : need / 5);
            if (auto change = sensible ? withRequest(obstacle, editor, miss, target) : std::nullopt) {
                degrees.insert(degrees.begin(), std::move(*change));
            }
        }
        if (!degrees.empty()) {
            changes.push_back(inDegrees(static_cast<int>(degrees.size()), [degrees](int degree) {
                return degrees[static_cast<std::size_t>(degree) - 1];
            }));
        }
    }
}

void raisePriority(const Obstacle& obstacle, Changes& changes) {
    const Cluster& cluster = obstacle.cluster;
    const PodEditor editor(obstacle, obstacle.pending);
    const std::vector<Miss> misses = missesBy(obstacle, {Rule::PodSlots, Rule::Room});
    if (!editor.canEdit() || misses.empty()) {
        return;
    }
    const Pod& pod = cluster[obstacle.pending];
    std::vector<std::pair<std::int32_t, Symbol>> classes;
    for (const auto id : cluster.all<PriorityClass>().ids()) {
        const PriorityClass& each = cluster[id];
        if (each.value >= pod.shape->priority() && each.meta.name != pod.spec().priorityClassName && each.preempts &&
            !each.meta.name.str().starts_with("system-")) {
            classes.emplace_back(each.value, each.meta.name);
        }
    }
    std::ranges::sort(classes);
    if (workloadKindOf(pod.controller) == WorkloadKind::DaemonSet) {
        classes.emplace_back(0, Symbol("system-node-critical"));
    }
    if (classes.empty()) {
        return;
    }
    const auto rulesLeft = std::ranges::count_if(misses.front().judged.reasons,
                                                 [](const Reason& reason) { return reason.rule < Rule::Spread; });
    changes.push_back(inDegrees(static_cast<int>(classes.size()), [=](int rank) {
        const Symbol name = classes[static_cast<std::size_t>(rank) - 1].second;
        JsonBuilder patch;
        patch.text({"spec", "priorityClassName"}, name.str());
        for (const std::string resolved : {"priority", "preemptionPolicy"}) {
            if (editor.specJson()[resolved].present()) {
                patch.raw({"spec", resolved}, "null");
            }
        }
        return editor.patched({.kind = "raise-priority",
                               .harm = editor.target().object.kind == "DaemonSet" ? 15 : 42,
                               .summary = say("Give {} the priority class {}", editor.title(), name),
                               .rulesLeft = static_cast<int>(rulesLeft)},
                              patch.str());
    }));
}

// A ReplicaSet replaces a deleted pod while the old one still holds its room, so the new one goes elsewhere.
void moveNeighbour(const Obstacle& obstacle, Changes& changes) {
    const Cluster& cluster = obstacle.cluster;
    for (const Miss& miss : missesBy(obstacle, {Rule::PodSlots, Rule::Room})) {
        std::vector<PodId> movable =
            lacksOnlyRoom(miss.judged) ? cluster.podsOn(miss.judged.node) : std::vector<PodId>();
        std::erase_if(movable, [&](PodId id) {
            const Pod& pod = cluster[id];
            const auto frees = [&](const Reason& reason) {
                return pod.shape->requests.amountOf(reason.key) >= reason.amount;
            };
            return pod.simulated || !pod.healthy() || workloadKindOf(pod.controller) != WorkloadKind::ReplicaSet ||
                   cluster.topOwnerOf(pod.owner) == obstacle.workload ||
                   !std::ranges::all_of(miss.judged.reasons, frees) ||
                   judgeEviction(cluster, pod).status != EvictionAnswer::Status::Granted;
        });
        std::ranges::stable_sort(movable, {},
                                 [&](PodId id) { return cluster[id].shape->requests.amountOf(miss.reason.key); });
        movable.resize(std::min<std::size_t>(movable.size(), 2));
        for (const PodId id : movable) {
            const Pod& pod = cluster[id];
            changes.push_back(
                {.kind = "move-pod",
                 .subject = miss.node.meta.name.str(),
                 .harm = 30,
                 .summary = say("Make room on {} by moving {} away", miss.node.meta.name, pod.qualifiedName()),
                 .steps = {stepOn({"delete"}, refOf(pod))},
                 .caveats = {say("Restarts that pod on another node.")},
                 .mustBeClean = true});
        }
    }
}

} // namespace whatif::fixes
