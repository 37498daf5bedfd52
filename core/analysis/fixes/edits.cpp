#include "analysis/fixes/edits.h"

#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "simulation/workload_state.h"

namespace whatif::fixes {
namespace {

std::string tolerationOf(const Taint& taint) {
    return fmt::format(R"({{"key":{},{},"effect":"{}"}})", quoted(taint.key),
                       taint.value.empty() ? R"("operator":"Exists")" : R"("value":)" + quoted(taint.value),
                       effectName(taint.effect));
}

} // namespace

Change scaledUp(const Cluster& cluster, WorkloadId id, int more) {
    const Workload& workload = cluster[id];
    const PodAutoscaler* scaler = autoscalerOf(cluster, workload);
    const int replicas = workload.replicas + more;
    Change change{.kind = "add-replica",
                  .subject = workload.key(),
                  .harm = 8 + 2 * more,
                  .summary =
                      say("Scale {} from {} to {} replicas", titleOf(refOf(workload)), workload.replicas, replicas)};
    if (scaler != nullptr && scaler->minReplicas < replicas) {
        JsonBuilder patch;
        patch.raw({"spec", "minReplicas"}, std::to_string(replicas));
        if (scaler->maxReplicas < replicas) {
            patch.raw({"spec", "maxReplicas"}, std::to_string(replicas));
        }
        change.steps.push_back(patchStep(refOf(*scaler), patch.str()));
        change.caveats.push_back(say("The HPA {} would undo that, so its minReplicas goes from {} to {} too.",
                                     scaler->meta.name, scaler->minReplicas, replicas));
    }
    if (workload.replicas == 1) {
        change.caveats.emplace_back(say("Only if it can run more than one copy."));
    }
    change.steps.push_back(stepOn({"scale"}, refOf(workload), {fmt::format("--replicas={}", replicas)}));
    return change;
}

Change spreadOver(const Cluster& cluster, WorkloadId workload, Symbol key) {
    const Workload& owner = cluster[workload];
    const std::string_view domains = key == names::zone ? say("zones") : say("nodes");
    Change change{.kind = "spread", .subject = fmt::format("{} {}", owner.key(), key), .harm = 14};
    if (const ShapePtr& shape = owner.podTemplate.shape;
        shape && std::ranges::count(shape->spec.spread, key, &SpreadConstraint::topologyKey) > 0) {
        change.kind = "restart";
        change.summary = say("Restart {}, so that its rule spreads it over {}", titleOf(refOf(owner)), domains);
        change.steps = {stepOn({"rollout", "restart"}, refOf(owner))};
        return change;
    }
    JsonBuilder constraint;
    constraint.raw({"maxSkew"}, "1").text({"topologyKey"}, key.str()).text({"whenUnsatisfiable"}, "ScheduleAnyway");
    for (const Requirement& requirement : owner.selector.requirements) {
        if (requirement.op == Operator::In && requirement.values.size() == 1) {
            constraint.text({"labelSelector", "matchLabels", requirement.key.str()}, requirement.values.front().str());
        }
    }
    if (owner.type == WorkloadKind::Deployment) {
        constraint.raw({"matchLabelKeys"}, fmt::format("[{}]", quoted(names::podTemplateHash)));
    }
    change.summary = say("Have {} prefer a spread over {}", titleOf(refOf(owner)), domains);
    change.steps = {
        templateStep(cluster, workload,
                     JsonBuilder().raw({"spec", "topologySpreadConstraints"}, "[" + constraint.str() + "]").str())};
    return change;
}

// Tolerations have no merge key, so only a JSON patch can add to those that there are.
std::pair<std::string, PatchType> addingToleration(const JsonValue& spec, const Taint& taint) {
    if (spec["tolerations"].empty()) {
        return {fmt::format(R"({{"spec":{{"tolerations":[{}]}}}})", tolerationOf(taint)), PatchType::Strategic};
    }
    return {fmt::format(R"([{{"op":"add","path":"/spec/tolerations/-","value":{}}}])", tolerationOf(taint)),
            PatchType::Json};
}

Result<Step> templateStep(const Cluster& cluster, WorkloadId workload, std::string_view podPatch, PatchType type) {
    return editTargetOf(cluster, workload)
        .and_then([&](const EditTarget& target) { return patchPods(cluster, target, podPatch, type); })
        .map([](const PodEdit& edit) { return edit.step; });
}

} // namespace whatif::fixes
