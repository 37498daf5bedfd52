#include "model/language.h"
#include "simulation/cron_schedule.h"
#include "simulation/deletion.h"
#include "simulation/simulation.h"
#include "simulation/workload_state.h"

namespace whatif::controllers {
namespace {

// CronJobs fire only during a `wait`. Otherwise every verdict would turn on the minute that the snapshot was taken.
class CronJobs final : public Cloneable<CronJobs> {
    void waitBegan(Simulation& simulation) override {
        for (const WorkloadId id : simulation.cluster().all<Workload>().ids()) {
            const Workload& workload = simulation.cluster()[id];
            if (workload.type == WorkloadKind::CronJob && !workload.inferred && !workload.cronJob.suspended) {
                awaitNextRun(simulation, id);
            }
        }
    }

    void awaitNextRun(Simulation& simulation, WorkloadId id) const {
        const Workload& cronJob = simulation.cluster()[id];
        const auto schedule = CronSchedule::parse(cronJob.cronJob.schedule, cronJob.cronJob.timeZone.str());
        if (!schedule) {
            simulation.noteUnknown(say("The schedule of {} is not understood, so it starts no Job.", cronJob.key()));
        } else if (const auto next = schedule->next(simulation.now(), simulation.waitLeft())) {
            simulation.clock().set(timerFor(id.index), *next - simulation.now(), Pace::Background);
        }
    }

    void onTimer(Simulation& simulation, Timer timer) override {
        const Cluster& cluster = simulation.cluster();
        const WorkloadId id{timer.subject};
        awaitNextRun(simulation, id);
        Workload job = cluster[id];
        for (const WorkloadId running : cluster.childrenOf(id)) {
            if (podsWantedBy(cluster[running]) == 0) {
                continue;
            }
            if (job.cronJob.concurrency == CronJobFields::Concurrency::Forbid) {
                simulation.log({.workload = id, .detail = say("skips a run, as the last is still going")});
                return;
            }
            if (job.cronJob.concurrency == CronJobFields::Concurrency::Replace) {
                deleteWorkload(simulation, running);
            }
        }
        job.meta = {.name = Symbol(fmt::format("{}-{}", job.meta.name, simulation.now() / 60)),
                    .ns = job.meta.ns,
                    .controller = job.reference(),
                    .created = simulation.now()};
        job.type = WorkloadKind::Job;
        job.kindName = Symbol("Job");
        simulation.log({.type = EventType::Created, .workload = simulation.put(std::move(job))});
    }
};

} // namespace

std::unique_ptr<Controller> cronJob() {
    return std::make_unique<CronJobs>();
}

} // namespace whatif::controllers
