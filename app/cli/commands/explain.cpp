#include "analysis/maintenance.h"
#include "analysis/parallel.h"
#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/reports.h"
#include "model/text.h"
#include "scenario/object_ref.h"
#include "scenario/simulate.h"
#include "scenario/templates.h"
#include "scheduler/relations.h"
#include "simulation/workload_state.h"

#include <algorithm>

namespace whatif::cli {
namespace {

// POD, NAMESPACE/POD, KIND/NAME or KIND NAME. Without -n, a name that only one namespace has is found there.
Result<ObjectRef> findSubject(const Cluster& cluster, const Arguments& arguments) {
    std::vector<std::string> parts = arguments.words.size() == 3 ? std::vector{arguments.words[1], arguments.words[2]}
                                                                 : split(arguments.words[1], '/');
    Symbol ns = arguments.namespaceOrDefault();
    if (parts.size() == 1 ||
        (parts.size() == 2 && !findKind(parts[0]) && cluster.all<Namespace>().find(Symbol(parts[0])) != nullptr)) {
        parts.insert(parts.begin(), "pod");
    }
    return findKind(parts.front()).and_then([&](const KindName& kind) {
        std::vector<ObjectRef> namesakes = listObjects(cluster, kind.kind, {}, Selector::everything());
        std::erase_if(namesakes, [&](const ObjectRef& ref) { return ref.name != parts.back(); });
        if (parts.size() > 2) {
            ns = Symbol(parts[1]);
        } else if (arguments.ns.empty() && namesakes.size() == 1) {
            ns = namesakes.front().ns;
        }
        return findObject(cluster, kind, ns, parts.back());
    });
}

// Fixes are sought for no more groups of pods than this, or than would go over this many pods in all.
constexpr std::size_t mostSearches = 100;
constexpr std::size_t mostPodsSearched = 1'000'000;

struct Subjects {
    std::vector<PodId> pods;
    WorkloadId workload;
};

Result<Subjects> subjectsOf(const Cluster& cluster, const Arguments& arguments) {
    if (arguments.words.size() == 1) {
        return Subjects{unscheduledPods(cluster)};
    }
    return findSubject(cluster, arguments).and_then([&](const ObjectRef& ref) -> Result<Subjects> {
        if (const WorkloadId workload = workloadOf(cluster, ref); workload.valid()) {
            std::vector<PodId> pods = cluster.podsUnder(workload);
            std::erase_if(pods, [&](PodId pod) { return cluster[pod].finished() || cluster[pod].healthy(); });
            std::ranges::stable_sort(
                pods, {}, [&](PodId pod) { return std::pair(!cluster[pod].unscheduled(), !cluster[pod].active()); });
            // Pods on their way out are of interest only when nothing else explains what is missing.
            if (healthOf(cluster, workload).shortfall() <=
                std::ranges::count_if(pods, [&](PodId pod) { return cluster[pod].active(); })) {
                std::erase_if(pods, [&](PodId pod) { return !cluster[pod].active(); });
            }
            return Subjects{std::move(pods), workload};
        }
        return ref.kind == Pod::kind ? Result<Subjects>(Subjects{{podOf(cluster, ref)}})
                                     : failure("explain takes a pod or a workload, not {}", ref.key());
    });
}

// A CronJob, or a workload that is paused or scaled to zero, has no Pending pod to show that its template cannot run.
void describeNextPod(ExplainReport& report, const Cluster& cluster, WorkloadId workload) {
    const WorkloadKind kind = cluster[workload].type;
    if (cluster.nodes().empty() || (kind != WorkloadKind::CronJob && !isScalable(kind))) {
        return;
    }
    if (const std::string cause = whyTemplateWouldNotRun(cluster, workload); !cause.empty()) {
        report.note += " Its next pod would not run. " + cause;
        report.lacksPods = kind == WorkloadKind::CronJob;
    }
}

void describeWorkload(ExplainReport& report, const BaselinePtr& baseline, const Subjects& subjects,
                      const Options& options) {
    const WorkloadHealth health = healthOf(baseline->cluster, subjects.workload);
    report.note = fmt::format("{} has {} of {} pods Ready.", baseline->cluster[subjects.workload].key(), health.ready,
                              health.desired);
    report.lacksPods = health.shortfall() > std::ssize(subjects.pods);
    if (report.lacksPods || (health.rollingOut && subjects.pods.empty())) {
        const std::string reason = whyNeverCreated(baseline, subjects.workload, options);
        report.neverCreated = !reason.empty();
        report.note += reason.empty() ? ""
                                      : fmt::format(" It cannot create {}: {}.",
                                                    report.lacksPods ? "the rest" : "the pods of its rollout", reason);
        report.lacksPods |= report.neverCreated;
    } else if (subjects.pods.empty()) {
        describeNextPod(report, baseline->cluster, subjects.workload);
    }
}

// Whoever asks without a name may be after a pod that was never created, or that has a node and does not start.
std::string mentionShortWorkloads(const Cluster& cluster) {
    std::vector<std::string> lacking;
    for (const WorkloadId id : cluster.all<Workload>().ids()) {
        if (cluster.topOwnerOf(id) == id && !runsToCompletion(cluster[id]) && healthOf(cluster, id).shortfall() > 0) {
            lacking.push_back(cluster[id].key());
        }
    }
    std::ranges::sort(lacking);
    return lacking.empty() ? ""
                           : fmt::format(" But Ready pods are lacking in {}; name one to see why.", listSome(lacking));
}

bool arePodsUnseen(const Baseline& baseline) {
    return baseline.origin.denies(Pod::kind) || !baseline.origin.gaps.empty() ||
           (baseline.cluster.podCapacity() == 0 && !baseline.gaps.empty());
}

// Replicas are told as one.
std::vector<ExplainedPods> groupsOf(const Cluster& cluster, const std::vector<PodId>& pods) {
    std::vector<ExplainedPods> groups;
    for (const PodId id : pods) {
        const Pod* first = groups.empty() ? nullptr : &cluster[groups.back().pods.front()];
        if (first == nullptr || first->shape != cluster[id].shape || !areJudgedAlike(cluster, *first, cluster[id])) {
            groups.emplace_back();
        }
        groups.back().pods.push_back(id);
    }
    return groups;
}

std::vector<ExplainedPods> explainAll(const Baseline& baseline, const std::vector<PodId>& pods,
                                      const Arguments& arguments) {
    const Cluster& cluster = baseline.cluster;
    std::vector<ExplainedPods> groups = groupsOf(cluster, pods);
    std::vector<PodId> firsts;
    std::ranges::transform(groups, std::back_inserter(firsts), [](const auto& group) { return group.pods.front(); });
    std::vector<Explanation> explanations =
        explainEach(cluster, firsts, arguments.allNodes ? cluster.nodes().size() : nearestMisses);
    Explainer explainer(cluster);
    for (std::size_t index = 0; index < groups.size(); ++index) {
        ExplainedPods& group = groups[index];
        group.explanation = std::move(explanations[index]);
        group.word = clusterWordOn(baseline, firsts[index], explainer);
        adoptReportedCause(group.explanation, group.word);
        // What is unseen may be taking the room, or may be the node that it needs.
        if (cluster[firsts[index]].unscheduled() && group.explanation.standing != Standing::Unjudged &&
            !arguments.options.assumeComplete) {
            std::ranges::copy(baseline.gaps, std::back_inserter(group.explanation.unknowns));
        }
    }
    return groups;
}

void addFixes(ExplainedPods& group, const Outcome& settled) {
    Explanation& explanation = group.explanation;
    const Pod& pod = settled.after[explanation.pod];
    if (pod.unscheduled() || (pod.terminating() && !pod.gone) || isHeldBackByNode(*settled.baseline, explanation.pod)) {
        group.fixes = findFixes(settled, explanation.pod);
    } else if (explanation.standing == Standing::Unschedulable && !explanation.judgement.preemption) {
        explanation.notes.emplace_back(pod.gone ? "Left alone, its controller replaces it."
                                                : "Left alone, it gets a node once what is under way has finished.");
    }
}

void addFixes(ExplainReport& report, const BaselinePtr& baseline, WorkloadId workload, const Options& options) {
    std::vector<ExplainedPods*> wanting;
    for (ExplainedPods& group : report.groups) {
        const Pod& pod = baseline->cluster[group.explanation.pod];
        if ((pod.unscheduled() && group.explanation.standing != Standing::Fits &&
             group.explanation.standing != Standing::Unjudged) ||
            pod.terminating() || isHeldBackByNode(*baseline, group.explanation.pod)) {
            wanting.push_back(&group);
        }
    }
    if (wanting.empty() && !report.neverCreated) {
        return;
    }
    const Outcome settled = simulate(baseline, {}, options);
    const std::size_t affordable =
        std::clamp<std::size_t>(mostPodsSearched / (baseline->cluster.podCapacity() + 1), 1, mostSearches);
    forEachInParallel(std::min(wanting.size(), affordable), {},
                      [&](std::size_t index) { addFixes(*wanting[index], settled); });
    if (report.neverCreated) {
        report.fixes = findFixes(settled, workload);
    }
}

Exit statusOf(const Cluster& cluster, const ExplainedPods& group) {
    const Explanation& explanation = group.explanation;
    const Pod& pod = cluster[explanation.pod];
    if (!pod.unscheduled()) {
        return pod.ready || pod.phase == Phase::Succeeded ? Exit::Clear : Exit::Found;
    }
    if (explanation.standing == Standing::Fits) {
        return explanation.unknowns.empty() && group.word.match != Match::Differs ? Exit::Clear : Exit::Unknown;
    }
    return explanation.standing == Standing::OtherScheduler || explanation.standing == Standing::Unjudged
               ? Exit::Unknown
               : Exit::Found;
}

Reply explain(const Arguments& arguments, const BaselinePtr& baseline, const Subjects& subjects) {
    ExplainReport report{.groups = explainAll(*baseline, subjects.pods, arguments),
                         .named = arguments.words.size() > 1};
    if (subjects.workload.valid()) {
        describeWorkload(report, baseline, subjects, arguments.options);
    } else if (subjects.pods.empty()) {
        report.podsUnseen = !arguments.options.assumeComplete && arePodsUnseen(*baseline);
        report.note =
            report.podsUnseen
                ? "No pod that was read is waiting for a node, but some pods are not in the input or could not be read."
                : "No pod is waiting for a node." + mentionShortWorkloads(baseline->cluster);
    }
    if (report.named || arguments.fixes) {
        addFixes(report, baseline, subjects.workload, arguments.options);
    }
    Reply reply{arguments.format == Format::Json ? explainJson(*baseline, report)
                                                 : explainText(baseline->cluster, report, arguments),
                report.podsUnseen ? Exit::Unknown : Exit::Clear, rejections(*baseline)};
    reply.status = report.lacksPods ? Exit::Found : reply.status;
    for (const ExplainedPods& group : report.groups) {
        const Exit own = statusOf(baseline->cluster, group);
        reply.status = reply.status == Exit::Found || own == Exit::Clear ? reply.status : own;
    }
    return reply;
}

} // namespace

Result<Reply> runExplain(const Arguments& arguments) {
    return expectOperands(arguments, 2)
        .and_then([&] { return loadBaseline(arguments); })
        .and_then([&](const BaselinePtr& baseline) {
            return subjectsOf(baseline->cluster, arguments).map([&](const Subjects& subjects) {
                return explain(arguments, baseline, subjects);
            });
        });
}

} // namespace whatif::cli
