#include "model/language.h"
#include "scenario/object_store.h"
#include "scenario/verb.h"
#include "simulation/creation.h"

namespace whatif::verbs {
namespace {

Result<void> scaleOne(Simulation& simulation, const ObjectRef& ref, std::int32_t replicas,
                      std::optional<std::int64_t> expected) {
    const WorkloadId id = workloadOf(simulation.cluster(), ref);
    if (!id.valid() || !isScalable(simulation.cluster()[id].type)) {
        return failure("{} cannot be scaled: it has no scale subresource", ref.key());
    }
    Workload workload = simulation.cluster()[id];
    if (workload.inferred) {
        return failure("{} is not in the input, so it cannot be scaled here", ref.key());
    }
    if (expected >= 0 && expected != workload.replicas) {
        return failureAsIs("Expected replicas to be {}, was {}", *expected, workload.replicas);
    }
    simulation.log({.type = EventType::Scaled, .workload = id, .detail = say("{} to {}", workload.replicas, replicas)});
    workload.replicas = replicas;
    noteOtherWriters(simulation, workload);
    simulation.put(std::move(workload));
    return {};
}

Ran runScale(Simulation& simulation, const Step& step) {
    const auto replicas = integerFlag(step, "replicas");
    const auto expected = integerFlag(step, "current-replicas");
    if (!replicas || !expected) {
        return tl::unexpected(replicas ? expected.error() : replicas.error());
    }
    if (*replicas < 0) {
        return failureAsIs("The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0");
    }
    if (*replicas > replicaLimit) {
        return failure("{} replicas is past the limit of {} that can be simulated", **replicas, replicaLimit);
    }
    const auto targets = resolveTargets(simulation.cluster(), step, step.operands);
    if (targets && targets->empty()) {
        return failureAsIs("no objects passed to scale");
    }
    return forEach(targets, [&](const ObjectRef& ref) {
        return scaleOne(simulation, ref, static_cast<std::int32_t>(**replicas), *expected);
    });
}

} // namespace

Verb scale() {
    return {"scale",
            "scale KIND/NAME --replicas=COUNT",
            runScale,
            {selectorFlag, allFlag, {"replicas", true}, {"current-replicas", true}, {"timeout", true}}};
}

} // namespace whatif::verbs
