#include "analysis/audit/rule.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/edit_steps.h"
#include "scheduler/scheduler.h"
#include "simulation/simulation.h"
#include "simulation/workload_state.h"

namespace whatif::rules {
namespace {

constexpr int mostRollouts = 300;

// A rollout that may take an old pod down first frees the room that the new one needs.
bool surgesFirst(const Workload& workload) {
    const Rollout& rollout = workload.rollout;
    if (workload.inferred || rollout.type != Rollout::Type::RollingUpdate || rollout.paused) {
        return false;
    }
    if (workload.type == WorkloadKind::DaemonSet) {
        return rollout.maxSurge.value > 0;
    }
    return workload.type == WorkloadKind::Deployment && rollout.maxSurge.value > 0 &&
           rollout.maxUnavailable.roundedDown(workload.replicas) == 0;
}

// Simulating every rollout of a large cluster takes minutes, so one more pod is offered to the scheduler first.
class Screen {
public:
    explicit Screen(Cluster cluster) : m_cluster(std::move(cluster)), m_scheduler(m_cluster) {}

    bool mightStall(WorkloadId id, PodId running) {
        const Pod model = m_cluster[running];
        if (m_cluster[id].type == WorkloadKind::DaemonSet ||
            !m_cluster.all<ResourceQuota>().inNamespace(model.ns()).empty() || m_cluster.nodes().size() < 50) {
            return true;
        }
        const PodId added =
            m_cluster.add(Pod{.name = model.name + "-surge", .shape = model.shape, .controller = model.controller});
        const bool fits = m_scheduler.filterMessage(added).empty();
        m_cluster.remove(added);
        return !fits;
    }

private:
    Cluster m_cluster;
    Scheduler m_scheduler;
};

void tryRollout(Inspection& inspection, WorkloadId id, const Step& restart) {
    const Workload& workload = inspection.cluster[id];
    Run run = inspection.run.trial();
    run.play(restart);
    const Outcome outcome = run.finish();
    const auto stalled = std::ranges::find_if(outcome.findings, [&](const Finding& finding) {
        return finding.rule == "rollout-stalled" && finding.object == workload.key();
    });
    if (stalled == outcome.findings.end()) {
        return;
    }
    const std::string cause = afterFirstSentence(stalled->message);
    inspection
        .report({"rollout-deadlock", Severity::Error, workload.key(),
                 say("The next rollout of {} would never finish. {}", workload.key(), cause)},
                say("Set maxUnavailable to 1, or make room for one more pod."),
                healthOf(inspection.cluster, id).desired)
        .demonstration = {restart};
}

} // namespace

void rollouts(Inspection& inspection) {
    const Cluster& cluster = inspection.cluster;
    Screen screen(cluster);
    int suspects = 0;
    for (const WorkloadId id : inspection.workloads()) {
        if (!surgesFirst(cluster[id]) || inspection.run.cancelled()) {
            continue;
        }
        const std::vector<PodId> pods = cluster.podsUnder(id);
        const auto running = std::ranges::find_if(pods, [&](PodId pod) { return cluster[pod].occupies(); });
        if (running == pods.end() || !screen.mightStall(id, *running) || ++suspects > mostRollouts) {
            continue;
        }
        if (const auto restart = stepOn({"rollout", "restart"}, refOf(cluster[id]))) {
            tryRollout(inspection, id, *restart);
        }
    }
    if (suspects > mostRollouts) {
        inspection.notChecked.push_back(say("{} more workloads may have no room to surge; only {} rollouts were tried.",
                                            suspects - mostRollouts, mostRollouts));
    }
}

} // namespace whatif::rules
