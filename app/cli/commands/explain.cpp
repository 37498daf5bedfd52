#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/reports.h"
#include "model/text.h"
#include "scenario/object_ref.h"
#include "scenario/simulate.h"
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

struct Subjects {
    std::vector<PodId> pods;
    std::string note;
    bool lacksPods = false;
};

Subjects subjectsUnder(const BaselinePtr& baseline, WorkloadId id, const Options& options) {
    const Cluster& cluster = baseline->cluster;
    const WorkloadHealth health = healthOf(cluster, id);
    Subjects subjects{cluster.podsUnder(id),
                      fmt::format("{} has {} of {} pods Ready.", cluster[id].key(), health.ready, health.desired)};
    std::erase_if(subjects.pods, [&](PodId pod) { return !cluster[pod].active() || cluster[pod].ready; });
    subjects.lacksPods = health.shortfall() > std::ssize(subjects.pods);
    if (subjects.lacksPods) {
        const std::string reason = whyPodsAreNotCreated(baseline, id, options);
        subjects.note += reason.empty() ? "" : fmt::format(" It cannot create the rest: {}.", reason);
    }
    return subjects;
}

Result<Subjects> subjectsOf(const BaselinePtr& baseline, const Arguments& arguments) {
    const Cluster& cluster = baseline->cluster;
    if (arguments.words.size() == 1) {
        std::vector<PodId> pods = unscheduledPods(cluster);
        std::string note = pods.empty() ? "No pod is waiting for a node." : "";
        return Subjects{std::move(pods), std::move(note)};
    }
    return findSubject(cluster, arguments).and_then([&](const ObjectRef& ref) -> Result<Subjects> {
        if (const WorkloadId workload = workloadOf(cluster, ref); workload.valid()) {
            return subjectsUnder(baseline, workload, arguments.options);
        }
        return ref.kind == Pod::kind ? Result<Subjects>(Subjects{{podOf(cluster, ref)}})
                                     : failure("explain takes a pod or a workload, not {}", ref.key());
    });
}

std::vector<ExplainedPods> explainAll(const Cluster& cluster, const std::vector<PodId>& pods, bool allNodes) {
    Explainer explainer(cluster);
    std::vector<ExplainedPods> explained;
    for (const PodId id : pods) {
        const Pod& pod = cluster[id];
        const Pod* last = explained.empty() ? nullptr : &cluster[explained.back().explanation.pod];
        if (last == nullptr || !pod.unscheduled() || !last->unscheduled() || last->shape != pod.shape ||
            last->owner != pod.owner || !pod.nominatedNodeName.empty() || !last->nominatedNodeName.empty()) {
            explained.push_back({explainer.explain(id)});
            auto& nodes = explained.back().explanation.judgement.nodes;
            nodes.resize(allNodes ? nodes.size() : std::min(nodes.size(), nearestMisses));
            nodes.shrink_to_fit();
        }
        explained.back().pods.push_back(id);
    }
    return explained;
}

Exit statusOf(const Cluster& cluster, const Explanation& explanation) {
    const Pod& pod = cluster[explanation.pod];
    const Judgement::Standing standing = explanation.judgement.standing;
    if (!pod.unscheduled()) {
        return pod.ready || pod.phase == Phase::Succeeded ? Exit::Clear : Exit::Found;
    }
    if (standing == Judgement::Standing::Fits) {
        return explanation.unknowns.empty() ? Exit::Clear : Exit::Unknown;
    }
    return standing == Judgement::Standing::OtherScheduler ? Exit::Unknown : Exit::Found;
}

Result<Reply> explain(const Arguments& arguments, const BaselinePtr& baseline) {
    return subjectsOf(baseline, arguments).map([&](const Subjects& subjects) {
        const Cluster& cluster = baseline->cluster;
        const std::vector<ExplainedPods> explained = explainAll(cluster, subjects.pods, arguments.allNodes);
        Reply reply{.status = subjects.lacksPods ? Exit::Found : Exit::Clear, .warnings = rejections(*baseline)};
        for (const ExplainedPods& group : explained) {
            const Exit own = statusOf(cluster, group.explanation);
            reply.status = reply.status == Exit::Found || own == Exit::Clear ? reply.status : own;
        }
        if (arguments.format == Format::Json) {
            reply.output = explanationsJson(*baseline, explained, subjects.note);
            return reply;
        }
        Page page(arguments.format);
        if (!subjects.note.empty()) {
            page.lead(reply.status == Exit::Clear ? Cell{"✓", Tone::Good} : Cell{"✗", Tone::Bad}, subjects.note);
        }
        writeExplanations(page, cluster, explained, arguments.allNodes);
        reply.output = page.text();
        return reply;
    });
}

} // namespace

Result<Reply> runExplain(const Arguments& arguments) {
    return expectOperands(arguments, 2)
        .and_then([&] { return loadBaseline(arguments); })
        .and_then([&](const BaselinePtr& baseline) { return explain(arguments, baseline); });
}

} // namespace whatif::cli
