#pragma once

#include "model/meta.h"

namespace whatif {

// The kinds of rule, from what says which nodes a pod is meant for to what changes from minute to minute.
// Each comment gives the meaning of Reason::key.
enum class Rule : std::uint8_t {
    Other,
    Claim, // no node will do until a claim is there and bound
    NodeName,
    VolumeReach,   // the claim
    NodeSelector,  // the label
    NodeAffinity,  //
    NoVolume,      // the claim
    TopologyLabel, // the topology key that the node lacks
    Resource,      // the resource that the node has none of
    Taint,         // the taint
    NodeState,     // the taint that marks a cordon, a failure or pressure
    Size,          // the resource that even the empty node has too little of
    Affinity,      // this and the next three: the topology key
    Spread,
    AntiAffinity,
    Repelled, // by another pod's anti-affinity
    HostPort,
    VolumeInUse,
    VolumeSlots,
    PodSlots,
    Room // the resource
};

// One rule that keeps a pod off one node.
struct Reason {
    std::string_view plugin;
    std::string brief;  // a few words for a badge: "short of 380m cpu"
    std::string detail; // a clause with the names and the arithmetic
    std::string cause;  // the same for every node that fails this way: "too little free cpu"
    double gap = 1;     // how far the node is from passing: under 1 when only room is lacking

    Rule rule = Rule::Other;
    Symbol key;
    std::vector<Requirement> wanted; // the labels that the node lacks, or the selector of a pod affinity term
    std::int64_t amount = 0;         // how much of a resource is lacking, or the skew
    PodId other;                     // the pod that is in the way
    std::string taint;               // in full
    std::string nearMiss;            // how a toleration falls short of it, in brackets
};

} // namespace whatif
