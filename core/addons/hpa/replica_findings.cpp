#include "addons/addon.h"
#include "addons/hpa/replica_scaler.h"
#include "model/language.h"

namespace whatif {

void ReplicaScaler::assess(Simulation& simulation, const Cluster& before, WorkloadId id, const Autoscaler& autoscaler) {
    const Track& state = m_tracks[id];
    const Workload& workload = simulation.cluster()[id];
    const ScalingPolicy& policy = autoscaler.policy;
    const bool loaded = m_loads.isGiven(id);
    const auto warn = [&](std::string rule, std::string message) {
        simulation.note({std::move(rule), Severity::Warning, workload.key(), std::move(message)});
    };
    const bool raisedToItsFloor =
        state.setByHand == policy.least && before.all<Workload>().contains(id) && before[id].replicas < policy.least;
    const bool setByHand = state.setByHand && workload.replicas > 0 && !raisedToItsFloor;
    if (setByHand && !state.unseen.empty()) {
        simulation.noteUnknown(say("The {} keeps {} between {} and {} replicas, and may undo the change.",
                                   autoscaler.title(), workload.key(), policy.least, policy.most));
    } else if (loaded && !state.unseen.empty() && workload.replicas > 0 && workload.replicas < policy.most) {
        simulation.noteUnknown(say("The {} also reads {}, for which there is no figure, so {} may end with "
                                   "other than {} replicas. A `metric` step gives one.",
                                   autoscaler.title(), state.unseen, workload.key(), workload.replicas));
    }
    if (state.setByHand && state.setByHand != workload.replicas) {
        simulation.note({"autoscaler-overrides", loaded ? Severity::Info : Severity::Warning, workload.key(),
                         say("{} is set to {} replicas, and the {} takes it to {}.", workload.key(), *state.setByHand,
                             autoscaler.title(), workload.replicas)});
    }
    if (loaded && !state.obstacle.empty()) {
        warn("autoscaler-idle",
             say("The {} cannot follow the load on {}: {}.", autoscaler.title(), workload.key(), state.obstacle));
    }
    if ((loaded || state.scaled) && state.wish > policy.most && workload.replicas == policy.most &&
        !state.reading.empty()) {
        warn("autoscaler-at-maximum",
             say("{} is at the maximum of {} replicas that the {} allows, and {}, which asks for {}.", workload.key(),
                 policy.most, autoscaler.title(), state.reading, state.wish));
    }
}

void ReplicaScaler::conclude(Simulation& simulation, const Cluster& before) {
    const Cluster& cluster = simulation.cluster();
    AddonReport report{.name = addon().str(),
                       .title = say("Replicas ({})", findAddon(addon().str()).value()->title),
                       .columns = {say("Workload"), say("Before"), say("Peak"), say("After"), say("Last reading")}};
    for (const auto& [id, state] : m_tracks) {
        const auto& autoscalers = index(cluster).aimingAt(cluster[id]);
        if (running() && autoscalers.size() == 1 && cluster.all<Workload>().contains(id)) {
            assess(simulation, before, id, *autoscalers.front());
        }
        if (state.scaled) {
            report.rows.push_back({cluster[id].key(),
                                   before.all<Workload>().contains(id) ? std::to_string(before[id].replicas) : "-",
                                   std::to_string(state.peak), std::to_string(cluster[id].replicas),
                                   cluster[id].replicas > 0 ? state.reading : say("idle")});
        }
    }
    if (!report.rows.empty()) {
        simulation.record().reports.push_back(std::move(report));
    }
}

} // namespace whatif
