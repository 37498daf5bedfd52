#pragma once

#include "formats/edit.h"
#include "scenario/object_ref.h"
#include "scenario/step.h"

// Turns a change to a pod into the step that makes it last: one aimed at whatever makes the pod.
namespace whatif {

// What an edit does to the pods that exist.
enum class PodEffect : std::uint8_t {
    Rolls,       // the controller replaces them
    NewPodsOnly, // they stay as they are: a CronJob, a lone ReplicaSet, OnDelete, a paused Deployment
    InPlace,     // a pod without a controller is updated
    Recreates    // a pod without a controller is deleted and created anew
};

// The topmost owner of a pod, or the pod itself when it has no controller.
struct EditTarget {
    ObjectRef object;
    WorkloadId workload; // invalid for a pod
    ShapePtr shape;      // of the template, so without what admission adds
    JsonText json;       // the template or the pod; either has "metadata" and "spec"
};

struct PodEdit {
    Step step;
    PodEffect effect = PodEffect::Rolls;
};

// Both fail, with a sentence, for a static pod and for an owner that is absent or of an unknown kind.
Result<EditTarget> editTargetOf(const Cluster& cluster, PodId pod);
Result<EditTarget> editTargetOf(const Cluster& cluster, WorkloadId workload);

// `podPatch` is JSON written as for a pod: {"spec":{"tolerations":[...]}}, or operations on /spec/... for a JSON patch.
// As in kubectl, a list without a merge key (tolerations, affinity terms) is replaced whole.
// What the API server would refuse, such as a change to a Job's template, is refused when the step runs.
Result<PodEdit> patchPods(const Cluster& cluster, const EditTarget& target, std::string_view podPatch,
                          PatchType type = PatchType::Strategic);
// For a change that another verb makes to a workload's template, such as `set resources`.
PodEffect effectOfTemplateChange(const Workload& workload);

// VERB KIND/NAME -n NAMESPACE REST...: stepOn({"scale"}, ref, {"--replicas=3"}).
Result<Step> stepOn(std::vector<std::string> verb, const ObjectRef& object, const std::vector<std::string>& rest = {});
// Patches the object itself, not its template.
Result<Step> patchStep(const ObjectRef& object, std::string_view patch, PatchType type = PatchType::Strategic);

} // namespace whatif
