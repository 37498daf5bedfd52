#pragma once

#include "model/cluster.h"
#include "scheduler/judgement.h"

namespace whatif {

// The scheduling framework's extension points, in order. Select and Requeue are steps of its own, without plugins.
enum class ExtensionPoint : std::uint8_t {
    PreEnqueue,
    QueueSort,
    PreFilter,
    Filter,
    PostFilter,
    Requeue,
    Score,
    Select,
    Reserve,
    Permit,
    PreBind,
    Bind
};

struct CycleStage {
    ExtensionPoint point = ExtensionPoint::PreEnqueue;
    std::string_view plugin;
    std::size_t removed = 0; // nodes
    std::size_t left = 0;
    std::int32_t weight = 0; // of a Score plugin

    // "Filter/TaintToleration", or "Permit".
    std::string name() const;
};

struct WalkedNode : NodeJudgement {
    std::optional<std::size_t> removedAt; // the first stage that turns it down

    // Or else its first reason; null on a feasible node.
    const Reason* objectionOf(std::string_view plugin) const;
    std::int64_t totalOfFirst(std::size_t count) const;
};

// One scheduling cycle of one pod, stage by stage. A pod that has a node is taken off it first.
struct CycleWalk {
    std::vector<CycleStage> stages; // none for another scheduler's pod
    std::vector<WalkedNode> nodes;  // the best score first

    bool gated = false;
    std::vector<PodId> ahead;                  // in the queue, the first one first
    std::vector<std::string_view> idleFilters; // those with nothing to check for this pod
    std::string refusal;                       // by a PreFilter plugin
    std::optional<std::size_t> sampled;        // how many feasible nodes the real search stops at, if it stops early

    bool takesNomination = false; // its nominated node passes, so no other is looked at
    std::size_t tied = 0;         // nodes with the best score
    NodeId chosen;                // of those; the pod's own node if that is one
    std::optional<PreemptionPlan> preemption;
    bool mayPreempt = true; // false under preemptionPolicy: Never, and while its earlier victims end
    std::string message;    // the scheduler's own, when no node fits

    // How many of each node's scores are in once this stage has run.
    std::size_t scoresAt(std::size_t stage) const;
};

// It forks the cluster, so it may run on any one thread.
CycleWalk walkCycle(Cluster cluster, PodId pod);

} // namespace whatif
