#include "addons/readiness/rule.h"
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
    return scope.find('/') != std::string::npos ? resolveNodes(cluster, step, step.operands)
                                                : failure("Usage: {}", findVerb(step.verb)->usage);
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
        return failure("Usage: {}", findVerb(step.verb)->usage);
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

// One that only a readiness rule can act on.
Result<void> setOtherCondition(Simulation& simulation, Node& node, const std::string& type, Symbol status) {
    std::vector<std::string> heeded;
    for (const ReadinessRule& rule : readinessRules(simulation.cluster())) {
        for (const ReadinessRule::Condition& condition : rule.conditions) {
            heeded.push_back(condition.type.str());
        }
    }
    if (std::ranges::count(heeded, type) == 0) {
        const bool known = isReported(node, Symbol(type));
        const std::string own =
            didYouMean(type, {"Ready", "MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"});
        if (!known && !own.empty()) {
            return failure("\"{}\" is not a condition.{}", type, own);
        }
        const std::string hint = known ? "" : didYouMean(type, heeded);
        simulation.note({"custom-condition", hint.empty() ? Severity::Info : Severity::Warning,
                         "Node/" + node.meta.name.str(),
                         say("Neither Kubernetes nor a readiness rule acts on the condition {}.{}", type, hint)});
    }
    node.otherConditions.set(Symbol(type), status);
    return {};
}

Result<void> setCondition(Simulation& simulation, Node& node, const std::string& type, const std::string& status) {
    static const std::map<std::string, bool NodeConditions::*> switches{
        {"MemoryPressure", &NodeConditions::memoryPressure},
        {"DiskPressure", &NodeConditions::diskPressure},
        {"PIDPressure", &NodeConditions::pidPressure},
        {"NetworkUnavailable", &NodeConditions::networkUnavailable}};
    static const std::map<std::string, Readiness> statuses{
        {"true", Readiness::Ready}, {"false", Readiness::NotReady}, {"unknown", Readiness::Unknown}};
    const auto value = statuses.find(lowercase(status));
    if (value == statuses.end()) {
        return failure("a condition's status is True, False or Unknown, not \"{}\"", status);
    }
    const bool holds = value->second == Readiness::Ready;
    if (type == "Ready") {
        node.conditions.ready = value->second;
        node.kubeletDown = value->second == Readiness::Unknown;
    } else if (switches.contains(type)) {
        node.conditions.*switches.at(type) = holds;
        if (holds && type.ends_with("Pressure")) {
            simulation.noteUnknown(
                say("{} is under {}, and no victims are named without a pressure step and usage data.", node.meta.name,
                    type));
        }
    } else {
        const std::string_view otherwise = value->second == Readiness::NotReady ? "False" : "Unknown";
        return setOtherCondition(simulation, node, type, Symbol(holds ? "True" : otherwise));
    }
    return {};
}

Ran runCondition(Simulation& simulation, const Step& step) {
    const Operands operands = splitOperands(step);
    if (operands.changes.empty()) {
        return failure("Usage: {}", findVerb(step.verb)->usage);
    }
    return forEach(resolveNodes(simulation.cluster(), step, operands.targets), [&](NodeId id) -> Result<void> {
        Node node = simulation.cluster()[id];
        for (const std::string& change : operands.changes) {
            auto set = keyAndValue(change).and_then(
                [&](const auto& pair) { return setCondition(simulation, node, pair.first, pair.second); });
            if (!set) {
                return set;
            }
        }
        simulation.put(std::move(node), join(operands.changes, ", "));
        return {};
    });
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

Verb condition() {
    return {"condition", "condition NODE TYPE=STATUS...", runCondition, {selectorFlag}};
}

} // namespace whatif::verbs
