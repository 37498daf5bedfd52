#pragma once

#include "model/cluster.h"

namespace whatif {

// A NodeReadinessRule: a taint that stays on a node until its conditions are as required.
struct ReadinessRule {
    struct Condition {
        Symbol type;
        Symbol required;
        Symbol whenAbsent;
    };

    bool selects(const Node& node) const { return nodes.matches(node.meta.labels); }
    bool isMetBy(const Node& node) const;
    // "CalicoReady is not reported, and must be True", of the conditions that decide.
    std::string explain(const Node& node) const;
    // The real controller has marked the node as past this rule.
    bool isRecordedDoneOn(const Node& node) const;

    Symbol name;
    std::string uid;
    Selector nodes;
    std::vector<Condition> conditions;
    Taint taint;
    bool anyOf = false;
    bool bootstrapOnly = false;
    bool dryRun = false;
};

bool isReported(const Node& node, Symbol conditionType);
std::vector<ReadinessRule> readinessRules(const Cluster& cluster);

} // namespace whatif
