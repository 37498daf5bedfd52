#include "analysis/review/changed_workloads.h"

#include "analysis/maintenance.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/edit_steps.h"
#include "scenario/run.h"
#include "scheduler/scheduler.h"
#include "scheduler/summary.h"
#include "simulation/workload_state.h"

namespace whatif {
namespace {

bool isRolled(const Outcome& change, WorkloadId id) {
    return change.before.all<Workload>().contains(id) &&
           change.before[id].podTemplate.digest != change.after[id].podTemplate.digest;
}

std::vector<WorkloadId> changedWorkloads(const Outcome& change) {
    std::vector<WorkloadId> changed = change.after.all<Workload>().ids();
    std::erase_if(changed, [&](WorkloadId id) {
        const bool same = change.before.all<Workload>().contains(id) && !isRolled(change, id) &&
                          change.before[id].replicas == change.after[id].replicas;
        return same || change.after.topOwnerOf(id) != id;
    });
    return changed;
}

bool hasError(const Outcome& outcome, const std::string& object, std::string_view rule = {}) {
    return std::ranges::any_of(outcome.findings, [&](const Finding& finding) {
        return finding.severity == Severity::Error && finding.object == object &&
               (rule.empty() || finding.rule == rule);
    });
}

// A strategy under which no old pod keeps a new one out. A StatefulSet's is one already.
std::optional<Step> withoutSurge(const Workload& workload) {
    static const std::map<WorkloadKind, std::string_view> patches{
        {WorkloadKind::Deployment, R"({"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}})"},
        {WorkloadKind::DaemonSet,
         R"({"spec":{"updateStrategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":"100%"}}}})"}};
    const auto patch = patches.find(workload.type);
    const auto step = patch == patches.end() ? failure("it never surges") : patchStep(refOf(workload), patch->second);
    return step ? std::optional(*step) : std::nullopt;
}

PodId pendingPodOf(const Cluster& cluster, Scheduler& scheduler, WorkloadId workload) {
    const std::vector<PodId> pods = cluster.podsUnder(workload);
    const auto newest = std::find_if(pods.rbegin(), pods.rend(), [&](PodId id) {
        return cluster[id].unscheduled() && scheduler.takes(cluster[id]);
    });
    return newest == pods.rend() ? PodId() : *newest;
}

Finding stillPending(const Cluster& cluster, Scheduler& scheduler, const std::string& key, PodId pod) {
    return {"still-pending", Severity::Warning, key,
            say("{} has a Pending pod, as it had before the change. {}", key,
                summarize(cluster, cluster[pod], scheduler.judge(pod)))};
}

std::vector<Finding> misfitsAmong(const Outcome& change, const std::vector<WorkloadId>& stalled,
                                  const CancelFlag& cancel) {
    Run run(change, change.steps.size(), cancel);
    for (const WorkloadId id : stalled) {
        if (const auto step = withoutSurge(change.after[id])) {
            run.play(*step);
        }
    }
    const Outcome replaced = run.finish();
    std::vector<Finding> misfits;
    Scheduler scheduler(replaced.after);
    for (const WorkloadId id : stalled) {
        const std::string key = replaced.after[id].key();
        const auto lack = std::ranges::find_if(replaced.findings, [&](const Finding& finding) {
            return finding.object == key && (finding.rule == "workload-short" || finding.rule == "rollout-stalled");
        });
        if (lack != replaced.findings.end()) {
            misfits.push_back(
                {"workload-short", Severity::Error, key,
                 say("{} does not fit, even with its old pods gone. {}", key, afterFirstSentence(lack->message))});
        } else if (const PodId pending = pendingPodOf(replaced.after, scheduler, id); pending.valid()) {
            misfits.push_back(stillPending(replaced.after, scheduler, key, pending));
        }
    }
    return misfits;
}

} // namespace

Fit judgeFit(const Outcome& change, const CancelFlag& cancel) {
    const Cluster& after = change.after;
    Scheduler scheduler(after);
    Fit fit;
    std::vector<WorkloadId> stalled;
    for (const WorkloadId id : changedWorkloads(change)) {
        const std::string key = after[id].key();
        const PodId pending = pendingPodOf(after, scheduler, id);
        if (hasError(change, key, "rollout-stalled")) {
            stalled.push_back(id);
        } else if (hasError(change, key, "template-does-not-fit")) {
            continue;
        } else if (hasError(change, key)) {
            fit.unfinished.push_back(key);
        } else if (pending.valid()) {
            fit.misfits.push_back(stillPending(after, scheduler, key, pending));
        }
    }
    if (!stalled.empty()) {
        std::ranges::move(misfitsAmong(change, stalled, cancel), std::back_inserter(fit.misfits));
    }
    return fit;
}

std::shared_ptr<const Baseline> baselineAfterRestart(const Outcome& change, const CancelFlag& cancel) {
    Run run(change, 0, cancel);
    for (const WorkloadId id : changedWorkloads(change)) {
        if (const auto restart = stepOn({"rollout", "restart"}, refOf(change.after[id]));
            restart && isRolled(change, id)) {
            run.play(*restart);
        }
    }
    const Outcome restarted = run.finish();
    const bool harmless = std::ranges::count(restarted.findings, Severity::Error, &Finding::severity) == 0;
    return !restarted.steps.empty() && harmless ? baselineAfter(restarted) : nullptr;
}

} // namespace whatif
