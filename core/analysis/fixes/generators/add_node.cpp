#include "analysis/fixes/change.h"
#include "model/language.h"
#include "model/names.h"
#include "model/node_pools.h"
#include "model/text.h"

#include <algorithm>
#include <set>

namespace whatif::fixes {
namespace {

constexpr std::size_t mostShapes = 4;
constexpr int mostNodesAdded = 256;
// About the largest machines that can be rented.
constexpr std::int64_t mostCores = 192;
constexpr std::int64_t mostGibibytes = 1536;

bool isZoneKey(Symbol key) {
    return key.str().ends_with("zone");
}

bool goesByDomain(const Reason& reason) {
    return reason.rule == Rule::Spread || reason.rule == Rule::AntiAffinity || reason.rule == Rule::Repelled;
}

bool endsWithFreshNode(const Reason& reason) {
    return reason.rule == Rule::NodeState || reason.rule == Rule::HostPort || reason.rule >= Rule::VolumeSlots ||
           (reason.rule == Rule::VolumeInUse && reason.key.empty()) ||
           (goesByDomain(reason) && reason.key == names::hostname);
}

bool namesZones(const Reason& reason) {
    return reason.rule < Rule::Taint && !reason.wanted.empty() &&
           std::ranges::all_of(
               reason.wanted,
               [](const Requirement& wanted) { return isZoneKey(wanted.key) && wanted.op == Operator::In; });
}

// The zones in which a pod's rules by zone could hold: where they hold on some node now, and where no node is left.
std::vector<Symbol> roomierZones(const Obstacle& obstacle) {
    std::set<Symbol> zones;
    for (const NodeId node : obstacle.outcome.before.nodes()) {
        zones.insert(obstacle.outcome.before[node].zone());
    }
    for (const NodeJudgement& judged : obstacle.judgement.nodes) {
        if (std::ranges::any_of(judged.reasons,
                                [](const Reason& reason) { return goesByDomain(reason) && isZoneKey(reason.key); })) {
            zones.erase(obstacle.cluster[judged.node].zone());
        }
    }
    zones.erase(Symbol());
    return {zones.begin(), zones.end()};
}

// Where a fresh copy of the node would break no rule but that of size.
std::vector<Symbol> zonesFor(const Node& model, const NodeJudgement& judged, const std::vector<Symbol>& roomier) {
    std::vector<Symbol> zones{model.zone()};
    bool named = false;
    for (const Reason& reason : judged.reasons) {
        if (namesZones(reason)) {
            zones = reason.wanted.front().values;
            named = true;
        } else if (goesByDomain(reason) && isZoneKey(reason.key)) {
            zones = named ? zones : roomier;
        } else if (!endsWithFreshNode(reason)) {
            return {};
        }
    }
    return zones;
}

bool failsInScenario(const Outcome& outcome, Symbol zone) {
    return std::ranges::any_of(outcome.steps, [&](const StepOutcome& each) {
        const std::vector<std::string>& operands = each.step.operands;
        return each.step.verb == "fail" && !operands.empty() && operands.front().starts_with("zone") &&
               std::ranges::any_of(operands, [&](const std::string& word) {
                   return word == zone.str() || word == "zone/" + zone.str();
               });
    });
}

Result<Step> addition(Symbol model, int count, std::vector<std::string> words) {
    words.insert(words.begin(), {"add", "node", "--like", model.str()});
    if (count > 1) {
        words.insert(words.end(), {"--count", std::to_string(count)});
    }
    return makeStep(std::move(words));
}

// A model that a step added may have another size than its labels say, so it goes by its name.
Change nodesLike(const Node& model, bool original, Symbol zone, int harm, int count) {
    const auto elsewhere =
        zone == model.zone() ? std::vector<std::string>() : std::vector<std::string>{"--zone", zone.str()};
    const Symbol type = original ? instanceTypeOf(model) : Symbol();
    const Symbol pool = original ? poolOf(model).value : Symbol();
    return {.kind = "add-node",
            .subject = fmt::format("{} {} {}", pool, type, zone),
            .harm = harm + std::min(count - 1, 20),
            .summary =
                say("Add {}{}{}{}",
                    type.empty() ? counted(count, "node") : say("{} {} node{}", count, type, count == 1 ? "" : "s"),
                    pool.empty() ? say(" like ") : say(" to pool "), pool.empty() ? model.meta.name : pool,
                    zone.empty() ? "" : say(" in zone {}", zone)),
            .steps = {addition(model.meta.name, count, elsewhere)},
            .preventive = true};
}

} // namespace

// For a pod that no node of its kind could hold.
void addLargerNode(const Obstacle& obstacle, Changes& changes) {
    const Cluster& cluster = obstacle.cluster;
    for (const Miss& miss : missesBy(obstacle, {Rule::Size})) {
        const auto mended = [](const Reason& reason) { return reason.rule == Rule::Size || endsWithFreshNode(reason); };
        Resources needed = cluster[obstacle.pending].shape->requests;
        for (const PodId id : cluster.podsOn(miss.judged.node)) {
            if (cluster[id].occupies() && workloadKindOf(cluster[id].controller) == WorkloadKind::DaemonSet) {
                needed.add(cluster[id].shape->requests);
            }
        }
        std::vector<std::string> sizes;
        const bool exists = needed.cpu <= mostCores * 1000 && needed.memory <= mostGibibytes << 30;
        for (const Reason& reason : miss.judged.reasons) {
            if (reason.rule == Rule::Size) {
                const std::int64_t unit = reason.key == names::cpu                          ? 1000
                                          : reason.key.str().find('/') == std::string::npos ? 1 << 30
                                                                                            : 1;
                const std::int64_t units = (needed.amountOf(reason.key) + unit - 1) / unit;
                sizes.push_back(fmt::format("{}={}{}", reason.key, units, unit > 1000 ? "Gi" : ""));
            }
        }
        if (exists && std::ranges::all_of(miss.judged.reasons, mended) &&
            obstacle.atFix.findNode(miss.node.meta.name).valid()) {
            changes.push_back(inDegrees(
                std::min(mostNodesAdded, countWaiting(obstacle)), [model = miss.node.meta.name, sizes](int count) {
                    return Change{.kind = "add-larger-node",
                                  .subject = model.str(),
                                  .harm = 36,
                                  .summary = say("Add {} like {}, but with {} allocatable", counted(count, "node"),
                                                 model, listSome(sizes)),
                                  .steps = {addition(model, count, {"--allocatable", join(sizes, ",")})},
                                  .preventive = true};
                }));
        }
    }
}

void addNode(const Obstacle& obstacle, Changes& changes) {
    if (!obstacle.pending.valid()) {
        return;
    }
    const Resources& requests = obstacle.cluster[obstacle.pending].shape->requests;
    const std::vector<Symbol> roomier = roomierZones(obstacle);
    Changes found;
    std::set<std::tuple<Symbol, std::int64_t, std::int64_t, Symbol>> seen;
    // A drain that this lets through brings more pods.
    const int most = std::min(mostNodesAdded, countWaiting(obstacle) * (obstacle.outcome.steps.empty() ? 1 : 4));
    for (const NodeJudgement& judged : obstacle.judgement.nodes) {
        const Node& model = obstacle.cluster[judged.node];
        for (const Symbol zone : zonesFor(model, judged, roomier)) {
            // Nodes of one pool differ a little in memory.
            if (!obstacle.atFix.findNode(model.meta.name).valid() || failsInScenario(obstacle.outcome, zone) ||
                !seen.emplace(poolOf(model).value, model.allocatable.cpu, model.allocatable.memory >> 30, zone)
                     .second) {
                continue;
            }
            const bool original = obstacle.outcome.before.findNode(model.meta.name).valid();
            const int harm = 20 + (zone == model.zone() ? 0 : 1) + (wastesGpuOn(model, requests) ? 15 : 0);
            found.push_back(inDegrees(most, [model, original, zone, harm](int count) {
                return nodesLike(model, original, zone, harm, count);
            }));
        }
    }
    std::ranges::stable_sort(found, {}, &Change::harm);
    found.resize(std::min(found.size(), mostShapes));
    std::ranges::move(found, std::back_inserter(changes));
}

} // namespace whatif::fixes
