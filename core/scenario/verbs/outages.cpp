#include "addons/zonal_shift/zonal_shift.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/verb.h"

#include <algorithm>

namespace whatif::verbs {
namespace {

Result<std::vector<NodeId>> nodesInZones(const Cluster& cluster, const std::vector<std::string>& zones) {
    std::vector<NodeId> nodes;
    std::vector<std::string> known;
    for (const NodeId node : cluster.nodes()) {
        known.push_back(cluster[node].zone().str());
        if (std::ranges::count(zones, known.back()) > 0) {
            nodes.push_back(node);
        }
    }
    for (const std::string& zone : zones) {
        if (std::ranges::count(known, zone) == 0) {
            return failure("no node is in the zone \"{}\".{}", zone, didYouMean(zone, known));
        }
    }
    return nodes;
}

Result<std::vector<NodeId>> nodesOrZones(const Cluster& cluster, const Step& step) {
    const std::string scope = step.operands.empty() ? "" : step.operands.front();
    const std::vector<std::string> names(step.operands.begin() + (scope.empty() ? 0 : 1), step.operands.end());
    if ((scope == "zone" || scope == "zones") && !names.empty()) {
        return nodesInZones(cluster, names);
    }
    if (scope == "node" || scope == "nodes" || scope == "no") {
        return resolveNodes(cluster, step, names);
    }
    return scope.find('/') != std::string::npos ? resolveNodes(cluster, step, step.operands) : usageFailure(step);
}

// No autoscaler can launch a node there, until one of its nodes recovers.
void markZoneFailed(Simulation& simulation, Symbol zone, bool failed) {
    ClusterSettings settings = simulation.cluster().settings();
    if ((std::erase(settings.failedZones, zone) > 0) != failed) {
        settings.failedZones.insert(settings.failedZones.end(), failed ? 1 : 0, zone);
        simulation.setSettings(std::move(settings), "Zone");
    }
}

template <bool Down>
Ran runFailure(Simulation& simulation, const Step& step) {
    return forEach(nodesOrZones(simulation.cluster(), step), [&](NodeId id) {
        Node node = simulation.cluster()[id];
        if (!Down || (!step.operands.empty() && step.operands.front().starts_with("zone"))) {
            markZoneFailed(simulation, node.zone(), Down);
        }
        node.kubeletDown = Down;
        node.conditions.ready = Down ? node.conditions.ready : Readiness::Ready;
        simulation.put(std::move(node), Down ? say("fails; the control plane has yet to notice") : say("recovers"));
        return Result<void>();
    });
}

Ran runRecovery(Simulation& simulation, const Step& step) {
    const bool ofZones = !step.operands.empty() && step.operands.front().starts_with("zone");
    for (const Symbol zone : std::vector(shiftedZones(simulation.cluster()))) {
        if (ofZones && std::ranges::count(step.operands, zone.str()) > 0) {
            std::ignore = endShift(simulation, zone);
        }
    }
    return runFailure<false>(simulation, step);
}

Ran runShift(Simulation& simulation, const Step& step) {
    if (step.operands.size() < 2 || (step.operands.front() != "zone" && step.operands.front() != "zones")) {
        return usageFailure(step);
    }
    const std::vector<std::string> zones(step.operands.begin() + 1, step.operands.end());
    if (const auto nodes = nodesInZones(simulation.cluster(), zones); !nodes && !step.isOn("end")) {
        return tl::unexpected(nodes.error());
    }
    std::vector<std::string> briefs;
    for (const std::string& zone : zones) {
        const auto brief = (step.isOn("end") ? endShift : shiftZone)(simulation, Symbol(zone));
        if (!brief) {
            return tl::unexpected(brief.error());
        }
        briefs.push_back(*brief);
    }
    return StepReport{.brief = join(briefs, "; ")};
}

} // namespace

Verb fail() {
    return {"fail", "fail node NODE... | fail zone ZONE", runFailure<true>, {selectorFlag}};
}

Verb recover() {
    return {"recover", "recover node NODE... | recover zone ZONE", runRecovery, {selectorFlag, allFlag}};
}

Verb shift() {
    return {"shift", "shift zone ZONE... [--end]", runShift, {{"end"}}};
}

} // namespace whatif::verbs
