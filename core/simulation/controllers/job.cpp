#include "model/language.h"
#include "simulation/controllers/workload_controller.h"
#include "simulation/creation.h"
#include "simulation/workload_state.h"

#include <algorithm>
#include <utility>

namespace whatif::controllers {
namespace {

using Action = JobFields::FailureRule::Action;

constexpr Seconds firstBackOff = 10;
constexpr Seconds longestBackOff = 600;
// How long a Job runs is in no object. One that a CronJob starts here is given this; any other runs on.
constexpr Seconds assumedCronRun = 60;

enum JobTimer : std::uint8_t { BackOff = 1, Deadline, Completion };

Action actionFor(const JobFields& job, Mechanism mechanism) {
    const bool disrupted = mechanism == Mechanism::EvictionApi || mechanism == Mechanism::NoExecuteTaint ||
                           mechanism == Mechanism::Preemption || mechanism == Mechanism::NodePressure ||
                           mechanism == Mechanism::GarbageCollection;
    const auto rule = std::ranges::find_if(job.failureRules, &JobFields::FailureRule::onDisruption);
    return disrupted && rule != job.failureRules.end() ? rule->action : Action::Count;
}

class Jobs final : public Cloneable<Jobs, WorkloadController> {
    bool handles(WorkloadKind kind) const override { return kind == WorkloadKind::Job; }

    void podChanged(Simulation& simulation, PodId id, const Pod& before) override {
        WorkloadController::podChanged(simulation, id, before);
        const Cluster& cluster = simulation.cluster();
        const Pod& pod = cluster[id];
        if (!pod.owner.valid() || cluster[pod.owner].type != WorkloadKind::Job || cluster[pod.owner].inferred) {
            return;
        }
        if (before.active() && !pod.active() && pod.removedBy != Mechanism::Controller) {
            m_ended[pod.owner].push_back(id);
        }
        if (pod.ready && !before.ready && !cluster[pod.owner].meta.json) {
            simulation.clock().set(timerFor(id.index, Completion), assumedCronRun, Pace::Long);
        }
    }

    void onTimer(Simulation& simulation, Timer timer) override {
        if (timer.purpose != Completion) {
            WorkloadController::onTimer(simulation, timer);
        } else if (Pod pod = simulation.cluster()[PodId{timer.subject}]; pod.healthy()) {
            pod.phase = Phase::Succeeded;
            pod.ready = false;
            simulation.updatePod({timer.subject}, std::move(pod), EventType::Completed);
        }
    }

    void sync(Simulation& simulation, WorkloadId id, const Workload& stored) override {
        Workload workload = stored;
        if (!stored.job.complete && !stored.job.gaveUp && updateStatus(simulation, id, workload)) {
            simulation.put(workload);
        }
        const Cluster& cluster = simulation.cluster();
        std::vector<PodId> active = activePodsOf(cluster, id);
        const bool draining = !workload.job.completions && workload.job.succeeded > 0 && !workload.job.gaveUp;
        const auto wanted = static_cast<std::size_t>(std::max(0, podsWantedBy(workload)));
        std::ranges::stable_sort(active, std::greater(), [&](PodId pod) { return cluster[pod].ready; });
        for (std::size_t index = wanted; index < active.size() && !draining; ++index) {
            simulation.deletePod(active[index], Mechanism::Controller, say("its Job no longer wants it"));
        }
        const auto stopping = std::ranges::count_if(cluster.podsOf(id), [&](PodId pod) {
            return workload.job.replaceOnlyFailed && cluster[pod].terminating() && !cluster[pod].finished();
        });
        const auto lacking =
            static_cast<std::int32_t>(static_cast<std::ptrdiff_t>(wanted) - std::ssize(active) - stopping);
        if (lacking > 0 && !simulation.clock().isSet(timerFor(id.index, BackOff))) {
            const Symbol name = workload.meta.name;
            createPodsFor(simulation, id,
                          withLabels(workload.podTemplate,
                                     {{Symbol("job-name"), name}, {Symbol("batch.kubernetes.io/job-name"), name}}),
                          lacking);
        }
    }

    // Returns whether it changed.
    bool updateStatus(Simulation& simulation, WorkloadId id, Workload& workload) {
        JobFields& job = workload.job;
        const auto ended = m_ended.extract(id);
        for (const PodId each : ended ? ended.mapped() : std::vector<PodId>()) {
            count(simulation, id, workload, simulation.cluster()[each]);
        }
        const bool starts = !job.started && !job.suspended && job.activeDeadline;
        job.started = starts ? simulation.now() : job.started;
        job.complete = job.succeeded >= job.completions.value_or(1) && activePodsOf(simulation.cluster(), id).empty();
        if (job.activeDeadline && job.started && !job.complete && !job.suspended) {
            // Whether it would have finished in time is unknown, so nothing waits for the deadline.
            const Seconds left = *job.activeDeadline - (simulation.now() - *job.started);
            if (left > 0) {
                simulation.clock().set(timerFor(id.index, Deadline), left, Pace::Background);
            } else {
                giveUp(simulation, workload, Severity::Warning,
                       say("it would reach its activeDeadlineSeconds if it ran this long"));
            }
        }
        return ended || starts || job.complete || job.gaveUp;
    }

    void count(Simulation& simulation, WorkloadId id, Workload& workload, const Pod& pod) const {
        JobFields& job = workload.job;
        if (pod.phase == Phase::Succeeded) {
            ++job.succeeded;
            return;
        }
        const Action action = actionFor(job, pod.removedBy);
        job.failed += action == Action::Ignore ? 0 : 1;
        if (action == Action::FailJob || action == Action::FailIndex) {
            giveUp(simulation, workload, Severity::Error,
                   say("its podFailurePolicy fails it when {} is disrupted", pod.name));
        } else if (job.failed > job.backoffLimit) {
            giveUp(simulation, workload, Severity::Error,
                   say("losing {} ({}) takes it past its backoffLimit of {}", pod.name,
                       translated(mechanismName(pod.removedBy)), job.backoffLimit));
        } else {
            const Seconds delay = firstBackOff << std::clamp(job.failed - 1, 0, 6);
            simulation.clock().set(timerFor(id.index, BackOff), std::min(delay, longestBackOff), Pace::Brief);
        }
    }

    static void giveUp(Simulation& simulation, Workload& workload, Severity severity, std::string_view why) {
        if (!std::exchange(workload.job.gaveUp, true)) {
            simulation.note(
                {"job-failed", severity, workload.key(), say("Job {} fails: {}.", workload.meta.qualifiedName(), why)});
        }
    }

    std::map<WorkloadId, std::vector<PodId>> m_ended;
};

} // namespace

std::unique_ptr<Controller> job() {
    return std::make_unique<Jobs>();
}

} // namespace whatif::controllers
