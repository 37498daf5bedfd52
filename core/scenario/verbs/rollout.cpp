#include "scenario/object_json.h"
#include "scenario/object_store.h"
#include "scenario/verb.h"

namespace whatif::verbs {
namespace {

Result<void> restart(Simulation& simulation, const ObjectRef& ref) {
    if (ref.kind != "Deployment" && ref.kind != "StatefulSet" && ref.kind != "DaemonSet") {
        return failureAsIs("{}: restarting is not supported", ref.key());
    }
    if (simulation.cluster()[workloadOf(simulation.cluster(), ref)].rollout.paused) {
        return failureAsIs("{}: can't restart paused deployment (run rollout resume first)", ref.key());
    }
    // A second later, so that the stamp differs from one taken when the snapshot was.
    const JsonBuilder::Path stamp{"spec", "template", "metadata", "annotations", "kubectl.kubernetes.io/restartedAt"};
    return patchObject(simulation, ref, JsonBuilder().text(stamp, formatTimestamp(simulation.now() + 1)).str());
}

Result<void> setPaused(Simulation& simulation, const ObjectRef& ref, bool paused) {
    if (ref.kind != "Deployment") {
        return failureAsIs("{}: {} is not supported", ref.key(), paused ? "pausing" : "resuming");
    }
    if (simulation.cluster()[workloadOf(simulation.cluster(), ref)].rollout.paused == paused) {
        return failureAsIs("{} is {} paused", ref.key(), paused ? "already" : "not");
    }
    return patchObject(simulation, ref, JsonBuilder().raw({"spec", "paused"}, paused ? "true" : "false").str());
}

Ran runRollout(Simulation& simulation, const Step& given) {
    // A kind alone means all of that kind.
    Step step = given;
    if (step.operands.size() == 1 && step.operands.front().find('/') == std::string::npos) {
        step.flags["all"] = {"true"};
    }
    return forEach(resolveTargets(simulation.cluster(), step, step.operands), [&](const ObjectRef& ref) {
        return step.verb == "rollout restart" ? restart(simulation, ref)
                                              : setPaused(simulation, ref, step.verb == "rollout pause");
    });
}

} // namespace

Verb rolloutRestart() {
    return {"rollout restart", "rollout restart KIND/NAME", runRollout, {selectorFlag}};
}

Verb rolloutPause() {
    return {"rollout pause", "rollout pause deployment/NAME", runRollout, {selectorFlag}};
}

Verb rolloutResume() {
    return {"rollout resume", "rollout resume deployment/NAME", runRollout, {selectorFlag}};
}

} // namespace whatif::verbs
