#include "scheduler/summary.h"

#include "model/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace whatif {
namespace {

// The causes, each with the number of nodes it applies to; the commonest first.
std::vector<std::pair<std::string, std::size_t>> causesByCount(const Judgement& judgement) {
    std::map<std::string, std::size_t> counts;
    for (const NodeJudgement& judged : judgement.nodes) {
        for (auto reason = judged.reasons.begin(); reason != judged.reasons.end(); ++reason) {
            counts[reason->cause] += std::ranges::find(judged.reasons, reason->cause, &Reason::cause) == reason ? 1 : 0;
        }
    }
    std::vector<std::pair<std::string, std::size_t>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& each) { return each.second; });
    return sorted;
}

// Says so when the nodeSelector names a label that no node has, with the closest that one does have.
std::string absentLabel(const Cluster& cluster, const PodSpec& spec) {
    for (const Label& wanted : spec.nodeSelector) {
        std::set<std::string> keys;
        std::set<std::string> values;
        for (const NodeId node : cluster.nodes()) {
            if (const auto value = cluster[node].meta.labels.find(wanted.key)) {
                values.insert(value->str());
            }
        }
        if (values.contains(wanted.value.str())) {
            continue;
        }
        const std::string lead =
            fmt::format("Its nodeSelector asks for {}={}, which no node has.", wanted.key, wanted.value);
        if (!values.empty()) {
            return fmt::format("{} The nodes' values for that key are {}.", lead,
                               listSome({values.begin(), values.end()}, 4));
        }
        for (const NodeId node : cluster.nodes()) {
            for (const Label& label : cluster[node].meta.labels) {
                keys.insert(label.key.str());
            }
        }
        const auto nearest = nearestName(wanted.key.str(), {keys.begin(), keys.end()});
        return lead + (nearest ? fmt::format(" The closest key is {}.", *nearest) : " No node has that key at all.");
    }
    return {};
}

std::string describeFit(const Cluster& cluster, const Judgement& judgement) {
    const NodeJudgement& best = judgement.nodes.front();
    std::vector<std::string> tied;
    for (const NodeJudgement& judged : judgement.nodes) {
        if (judged.feasible() && judged.total == best.total) {
            tied.push_back(cluster[judged.node].meta.name.str());
        }
    }
    const auto feasible = std::ranges::count_if(judgement.nodes, &NodeJudgement::feasible);
    if (feasible == 1) {
        return fmt::format("It fits only on {}.", tied.front());
    }
    return fmt::format("It fits on {} of {} nodes. {} {}.", feasible, judgement.nodes.size(), listSome(tied),
                       tied.size() == 1 ? "scores highest" : "tie for the highest score");
}

std::string describeMiss(const Cluster& cluster, const Judgement& judgement) {
    const NodeJudgement& nearest = judgement.nodes.front();
    const std::string details = joinEach(nearest.reasons, "; and ", [](const Reason& reason) { return reason.detail; });
    const Symbol name = cluster[nearest.node].meta.name;
    if (judgement.nodes.size() == 1) {
        return fmt::format("The only node, {}, cannot take it: {}.", name, details);
    }
    const auto causes = causesByCount(judgement);
    if (causes.front().second == judgement.nodes.size() && causes.front().first == details) {
        return fmt::format("No node can take it: {}.", details);
    }
    std::vector<std::string> commonest;
    commonest.reserve(causes.size());
    for (const auto& [cause, count] : causes) {
        commonest.push_back(
            fmt::format("{} ({})", cause, count == judgement.nodes.size() ? "all" : std::to_string(count)));
    }
    return fmt::format("None of the {} nodes can take it: {}. The nearest miss is {}: {}.", judgement.nodes.size(),
                       listSome(commonest), name, details);
}

} // namespace

std::string leadingCause(const Judgement& judgement) {
    if (judgement.nodes.empty()) {
        return "no nodes";
    }
    if (judgement.nodes.front().feasible()) {
        return "fits now";
    }
    return joinEach(judgement.nodes.front().reasons, " and ", [](const Reason& reason) { return reason.cause; });
}

std::string summarize(const Cluster& cluster, const Pod& pod, const Judgement& judgement) {
    switch (judgement.standing) {
    case Judgement::Standing::Gated:
        return fmt::format(
            "It is gated: the scheduler does not look at it until {} is removed from its schedulingGates.",
            joinEach(pod.spec().schedulingGates, " and ", [](Symbol gate) { return gate.str(); }));
    case Judgement::Standing::OtherScheduler:
        return fmt::format(
            "It is left to the scheduler {}, whose profile is not in the input, so where it would go is unknown.",
            pod.spec().schedulerName);
    case Judgement::Standing::Fits:
        return describeFit(cluster, judgement);
    case Judgement::Standing::Unschedulable:
        break;
    }
    if (judgement.nodes.empty()) {
        return "There are no nodes in the input.";
    }
    if (const auto& plan = judgement.preemption) {
        std::vector<std::string> victims;
        std::ranges::transform(plan->victims, std::back_inserter(victims),
                               [&](PodId id) { return cluster[id].qualifiedName(); });
        return fmt::format("No node can take it as things stand. It would preempt {} on {}{}.", listSome(victims),
                           cluster[plan->node].meta.name,
                           plan->budgetViolations > 0 ? ", breaking a disruption budget" : "");
    }
    if (judgement.message.ends_with("terminating pod on the nominated node.")) {
        return fmt::format("It is nominated to {}, and waits for the pods that it preempted there to stop.",
                           pod.nominatedNodeName);
    }
    const std::string absent = absentLabel(cluster, pod.spec());
    return absent.empty() ? describeMiss(cluster, judgement) : absent;
}

} // namespace whatif
