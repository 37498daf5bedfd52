#include "addons/readiness/rule.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/verb.h"

#include <algorithm>

namespace whatif::verbs {
namespace {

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
        return usageFailure(step);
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

Verb condition() {
    return {"condition", "condition NODE TYPE=STATUS...", runCondition, {selectorFlag}};
}

} // namespace whatif::verbs
