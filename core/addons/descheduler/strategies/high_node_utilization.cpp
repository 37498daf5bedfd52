#include "addons/descheduler/strategies/node_utilization.h"
#include "model/language.h"

namespace whatif::strategies {
namespace {

void packLoad(DeschedulingCycle& cycle, const LoadShift& shift, const Percentages& thresholds) {
    const Cluster& cluster = cycle.cluster();
    std::vector<NodeId> under;
    std::vector<NodeId> others;
    for (const NodeId id : cycle.nodes()) {
        if (!exceeds(cluster[id], cluster.load(id).requested, thresholds)) {
            under.push_back(id);
        } else if (!cluster[id].unschedulable) {
            others.push_back(id);
        }
    }
    if (!shift.isWorthwhile(cycle, under.size(), thresholds)) {
        return;
    }
    if (others.empty()) {
        cycle.remark(say("does nothing: every node that it could fill is cordoned"));
        return;
    }
    Percentages full = thresholds;
    for (auto& [resource, percent] : full) {
        percent = 100;
    }
    shift.run(cycle, under, others, full, [&](NodeId node) {
        return say("its node is at {}, and is emptied at or under {}",
                   describePercentages(percentagesUsed(cluster, node, thresholds)), describePercentages(thresholds));
    });
}

} // namespace

DeschedulingStrategy highNodeUtilization(const PolicyField& args) {
    args.expectOnly({"thresholds", "numberOfNodes", "evictableNamespaces", "evictionModes"});
    const Percentages thresholds = readPercentages(args["thresholds"]);
    LoadShift shift = LoadShift::read(args);
    shift.emptiesSources = true;
    if (!args["evictionModes"].texts({"OnlyThresholdingResources"}).empty()) {
        for (const auto& [resource, percent] : thresholds) {
            shift.mustRequest.push_back(resource);
        }
    }
    return [=](DeschedulingCycle& cycle) { packLoad(cycle, shift, thresholds); };
}

} // namespace whatif::strategies
