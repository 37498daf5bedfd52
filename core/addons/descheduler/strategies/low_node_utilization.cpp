#include "addons/descheduler/strategies/node_utilization.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>
#include <ranges>

namespace whatif::strategies {
namespace {

Percentages aroundTheMean(const DeschedulingCycle& cycle, Percentages deviations, int sign) {
    for (auto& [resource, percent] : deviations) {
        double sum = 0;
        for (const NodeId node : cycle.nodes()) {
            sum += percentUsed(cycle.cluster(), node, resource);
        }
        percent = std::clamp((sum / static_cast<double>(cycle.nodes().size())) + (sign * percent), 0.0, 100.0);
    }
    return deviations;
}

void spreadLoad(DeschedulingCycle& cycle, const LoadShift& shift, const Percentages& low, const Percentages& target) {
    const Cluster& cluster = cycle.cluster();
    std::vector<NodeId> under;
    std::vector<NodeId> over;
    for (const NodeId id : cycle.nodes()) {
        if (!cluster[id].unschedulable && !exceeds(cluster[id], cluster.load(id).requested, low)) {
            under.push_back(id);
        } else if (exceeds(cluster[id], cluster.load(id).requested, target)) {
            over.push_back(id);
        }
    }
    if (!shift.isWorthwhile(cycle, under.size(), low)) {
        return;
    }
    if (over.empty()) {
        cycle.remark(say("does nothing: no node is over {}", describePercentages(target)));
        return;
    }
    shift.run(cycle, over, under, target, [&](NodeId node) {
        return say("its node is at {} against a target of {}, with {} under {}",
                   describePercentages(percentagesUsed(cluster, node, target)), describePercentages(target),
                   counted(std::ssize(under), "node"), describePercentages(low));
    });
}

} // namespace

DeschedulingStrategy lowNodeUtilization(const PolicyField& args) {
    args.expectOnly({"thresholds", "targetThresholds", "useDeviationThresholds", "numberOfNodes", "evictableNamespaces",
                     "evictionLimits", "metricsUtilization"});
    const Percentages low = readPercentages(args["thresholds"]);
    const Percentages target = readPercentages(args["targetThresholds"]);
    const bool deviations = args["useDeviationThresholds"].flag();
    if (!std::ranges::equal(low | std::views::keys, target | std::views::keys)) {
        args["thresholds"].refuse(say("must list the same resources as targetThresholds"));
    } else if (!deviations &&
               std::ranges::any_of(low, [&](const auto& each) { return each.second > target.at(each.first); })) {
        args["thresholds"].refuse(say("must not be above targetThresholds"));
    }
    if (const PolicyField metrics = args["metricsUtilization"];
        metrics["metricsServer"].flag() || !metrics["source"].text().empty()) {
        metrics.caveat(say("is not modelled: requests stand in for real usage."));
    }
    LoadShift shift = LoadShift::read(args);
    args["evictionLimits"].expectOnly({"node"});
    shift.mostPerNode = args["evictionLimits"]["node"].count();
    return [=](DeschedulingCycle& cycle) {
        spreadLoad(cycle, shift, deviations ? aroundTheMean(cycle, low, -1) : low,
                   deviations ? aroundTheMean(cycle, target, 1) : target);
    };
}

} // namespace whatif::strategies
