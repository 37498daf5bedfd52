#include "analysis/explain.h"

#include "analysis/diagnosis/notes.h"
#include "analysis/parallel.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scheduler/relations.h"
#include "scheduler/scheduler.h"
#include "scheduler/summary.h"

#include <algorithm>

namespace whatif {
namespace {

std::string describePlaced(const Cluster& cluster, const Pod& pod, const Judgement& again) {
    if (pod.finished()) {
        return say("It has ended as {}{}, and takes no room.", phaseName(pod.phase),
                   pod.trouble.empty() ? "" : say(" ({})", pod.trouble));
    }
    if (!pod.active()) {
        return pod.nodeName.empty()
                   ? say("It was deleted before it got a node.")
                   : say("It {} {}.", pod.gone ? say("has left") : say("is terminating on"), pod.nodeName);
    }
    if (!pod.ready && !pod.node.valid() && !pod.observed) {
        return say("It is bound to {}, which is not among the nodes.", pod.nodeName);
    }
    if (!pod.ready) {
        return say("It has a node, {}, and is not {}{}. Scheduling is not the cause.", pod.nodeName,
                   pod.phase == Phase::Pending ? say("running yet") : say("Ready"),
                   pod.trouble.empty() ? "" : say(": {}", pod.trouble));
    }
    if (!pod.node.valid()) {
        return say("It runs on {}, which is not in the input.", pod.nodeName);
    }
    const auto own = std::ranges::find(again.nodes, pod.node, &NodeJudgement::node);
    const auto others = std::ranges::count_if(again.nodes, &NodeJudgement::feasible) - (own->feasible() ? 1 : 0);
    const std::string elsewhere =
        others == 0 ? say("No other node could take it") : say("{} could take it", counted(others, "other node"));
    if (again.standing == Judgement::Standing::OtherScheduler) {
        return say("It runs on {}, placed by the scheduler {}.", cluster[pod.node].meta.name, pod.spec().schedulerName);
    }
    return own->feasible() ? say("It runs on {}. {}.", pod.nodeName, elsewhere)
                           : say("It runs on {}, where it would not be placed now: {}. {}.", pod.nodeName,
                                 own->reasons.front().detail, elsewhere);
}

Standing standingOf(Cause::Kind kind) {
    switch (kind) {
    case Cause::Kind::None:
        return Standing::Fits;
    case Cause::Kind::Gated:
        return Standing::Gated;
    case Cause::Kind::OtherScheduler:
        return Standing::OtherScheduler;
    case Cause::Kind::Nominated:
        return Standing::Nominated;
    case Cause::Kind::Claim:
        return Standing::WaitingOnClaim;
    default:
        return Standing::Unschedulable;
    }
}

} // namespace

std::string_view standingName(Standing standing) {
    static constexpr std::array<std::string_view, 10> standings{
        "running",         "fits",         "unschedulable", "gated",   "waiting-on-claim", "nominated",
        "other-scheduler", "not-starting", "ending",        "unjudged"};
    return standings[static_cast<std::size_t>(standing)];
}

Explainer::Explainer(Cluster cluster)
    : m_cluster(std::move(cluster)), m_scheduler(std::make_unique<Scheduler>(m_cluster)) {}

Explainer::~Explainer() = default;

Explanation Explainer::explain(PodId pod) {
    const Pod subject = m_cluster[pod];
    Explanation explanation{.pod = pod};
    if (subject.unscheduled()) {
        explanation.judgement = m_scheduler->judge(pod);
        const Cause cause = causeOf(m_cluster, subject, explanation.judgement);
        explanation.summary = cause.summary();
        explanation.brief = cause.brief;
        explanation.cause = cause.kind;
        explanation.standing = standingOf(cause.kind);
        if (cause.kind == Cause::Kind::NoNodes && subject.observed) {
            explanation.standing = Standing::Unjudged;
            explanation.brief = say("the nodes were not read");
            explanation.summary =
                say("It has no node. The nodes are not in the input, or could not be read, so only the "
                    "cluster can say why.");
        }
        if (explanation.standing == Standing::Unschedulable) {
            explanation.notes = notesOn(m_cluster, subject, explanation.judgement);
            explanation.pools = missesByPool(m_cluster, explanation.judgement);
        }
    } else {
        m_cluster.unbind(pod);
        explanation.judgement = m_scheduler->judge(pod);
        m_cluster.update(pod, subject);
        explanation.summary = describePlaced(m_cluster, subject, explanation.judgement);
        explanation.brief = subject.trouble.empty() ? subject.status() : subject.trouble.str();
        explanation.standing = !subject.active() ? Standing::Ending
                               : subject.ready   ? Standing::Running
                                                 : Standing::NotStarting;
    }
    for (const std::string& what : m_scheduler->unmodelled(subject)) {
        explanation.unknowns.push_back(say("Where it can go also depends on {}.", what));
    }
    return explanation;
}

bool Explainer::takes(PodId pod) {
    return m_scheduler->takes(m_cluster[pod]);
}

std::string Explainer::message(PodId pod) {
    const Pod& subject = m_cluster[pod];
    if (!subject.unscheduled() || !subject.nominatedNodeName.empty()) {
        return subject.unscheduled() ? m_scheduler->failureMessage(pod) : std::string();
    }
    const auto [known, isNew] = m_messages.try_emplace({subject.shape, subject.owner});
    if (isNew) {
        known->second = m_scheduler->failureMessage(pod);
    }
    return known->second;
}

std::vector<Explanation> explainEach(const Cluster& cluster, const std::vector<PodId>& pods, std::size_t mostNodes) {
    std::vector<std::size_t> runStarts;
    for (std::size_t index = 0; index < pods.size(); ++index) {
        if (index == 0 || !areJudgedAlike(cluster, cluster[pods[index - 1]], cluster[pods[index]])) {
            runStarts.push_back(index);
        }
    }
    runStarts.push_back(pods.size());
    std::vector<Explanation> explanations(pods.size());
    forEachInParallel(runStarts.size() - 1, {}, [&](std::size_t run) {
        Explanation shared = Explainer(cluster).explain(pods[runStarts[run]]);
        shared.judgement.nodes.resize(std::min(shared.judgement.nodes.size(), mostNodes));
        for (std::size_t index = runStarts[run]; index < runStarts[run + 1]; ++index) {
            explanations[index] = shared;
            explanations[index].pod = pods[index];
        }
    });
    return explanations;
}

std::vector<PodId> unscheduledPods(const Cluster& cluster) {
    std::vector<PodId> pods = cluster.podsWhere(&Pod::unscheduled);
    std::ranges::sort(pods, {}, [&](PodId id) { return std::tie(cluster[id].shape->ns, cluster[id].name); });
    return pods;
}

std::string describeRequests(const PodShape& shape) {
    std::vector<Resources::Extended> amounts{{names::cpu, shape.requests.cpu},
                                             {names::memory, shape.requests.memory},
                                             {names::ephemeralStorage, shape.requests.ephemeralStorage}};
    amounts.insert(amounts.end(), shape.requests.extended.begin(), shape.requests.extended.end());
    std::erase_if(amounts, [](const Resources::Extended& each) { return each.amount == 0; });
    return amounts.empty() ? say("no requests") : joinEach(amounts, ", ", [](const Resources::Extended& each) {
        return fmt::format("{} {}", formatAmount(each.name, each.amount), each.name);
    });
}

} // namespace whatif
