#include "scheduler/summary.h"

#include "model/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace whatif {
namespace {

constexpr std::size_t mostCauses = 3;

// The fewest causes that account for every node: the commonest, then the commonest among the nodes left, and so on.
std::vector<std::pair<std::string, std::size_t>> coveringCauses(const Judgement& judgement) {
    std::vector<std::set<std::string>> left;
    for (const NodeJudgement& judged : judgement.nodes) {
        std::set<std::string>& causes = left.emplace_back();
        std::ranges::transform(judged.reasons, std::inserter(causes, causes.end()), &Reason::cause);
    }
    std::erase(left, std::set<std::string>());
    std::vector<std::pair<std::string, std::size_t>> chosen;
    while (!left.empty() && chosen.size() < mostCauses) {
        std::map<std::string, std::size_t> counts;
        for (const std::set<std::string>& causes : left) {
            for (const std::string& cause : causes) {
                ++counts[cause];
            }
        }
        chosen.emplace_back(*std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; }));
        std::erase_if(left, [&](const std::set<std::string>& causes) { return causes.contains(chosen.back().first); });
    }
    if (!left.empty()) {
        chosen.emplace_back("other causes", left.size());
    }
    return chosen;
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
    const auto causes = coveringCauses(judgement);
    if (causes.size() == 1 && causes.front().first == details) {
        return fmt::format("No node can take it: {}.", details);
    }
    std::string tally = fmt::format("{} on all {} nodes", causes.front().first, judgement.nodes.size());
    if (causes.size() > 1) {
        tally = joinEach(causes, "; ", [](const auto& each) {
            return fmt::format("{} on {}", each.first, counted(static_cast<std::int64_t>(each.second), "node"));
        });
    }
    return fmt::format("It fits nowhere: {}. The nearest miss is {}: {}.", tally, name, details);
}

} // namespace

std::string leadingCause(const Judgement& judgement) {
    if (judgement.nodes.empty()) {
        return "no nodes in the input";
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
