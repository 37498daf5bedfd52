#pragma once

#include "model/cluster.h"
#include "scheduler/causes/cause.h"
#include "scheduler/judgement.h"

namespace whatif {

// Of a pod that every node turns down: the rule that takes away the last of the nodes that it could otherwise use.
Cause rootCauseOf(const Cluster& cluster, const Pod& pod, const Judgement& judgement);

// Which claim the pod waits for, and what that claim waits for. `refusal` is the scheduler's own text.
Cause claimCauseOf(const Cluster& cluster, const Pod& pod, const std::string& refusal);

// For a new pod of a rollout that only old pods keep out: the setting that keeps those in place. Otherwise empty.
std::string rolloutDeadlockOf(const Cluster& cluster, const Pod& pod);

// What a requirement that no node meets most likely meant: the same with another key, or with another value.
std::optional<Requirement> closestLabel(const Cluster& cluster, const Requirement& wanted);
// "0 of 3 nodes have that key. The closest key is ...", for such a requirement.
std::string describeAbsence(const Cluster& cluster, const Requirement& wanted);

} // namespace whatif
