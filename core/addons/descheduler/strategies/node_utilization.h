#pragma once

#include "addons/descheduler/cycle.h"

// What LowNodeUtilization and HighNodeUtilization share. Usage is requests, as a percentage of allocatable.
namespace whatif::strategies {

using Percentages = std::map<Symbol, double>;

Percentages readPercentages(const PolicyField& field);
double percentUsed(const Cluster& cluster, NodeId node, Symbol resource);
// "cpu 80%, memory 12.5%"
std::string describePercentages(const Percentages& percentages);
Percentages percentagesUsed(const Cluster& cluster, NodeId node, const Percentages& resources);
bool exceeds(const Node& node, const Resources& used, const Percentages& limits);

// Moves load off some nodes for as long as others have room for it.
struct LoadShift {
    static LoadShift read(const PolicyField& args);

    // Says why, when there are too few or too many nodes under the thresholds to act.
    bool isWorthwhile(DeschedulingCycle& cycle, std::size_t under, const Percentages& thresholds) const;
    // `fill` is how full the destinations may get; a resource that it leaves out, 100%.
    void run(DeschedulingCycle& cycle, std::vector<NodeId> sources, const std::vector<NodeId>& destinations,
             const Percentages& fill, const std::function<std::string(NodeId)>& reasonFor) const;

    bool emptiesSources = false; // smallest first; otherwise the largest first, until each is within `fill`
    std::int64_t fewestUnder = 0;
    std::vector<std::string> excludedNamespaces;
    std::optional<std::int64_t> mostPerNode;
    std::vector<Symbol> mustRequest; // any of these, unless there are none
};

} // namespace whatif::strategies
