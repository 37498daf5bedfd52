#pragma once

#include <cstdint>
#include <string>

namespace whatif {

// Why a pod has no node.
struct Cause {
    enum class Kind : std::uint8_t {
        None,
        Gated,
        OtherScheduler,
        Nominated,
        NoNodes,
        Claim,
        MissingLabel, // or a resource, that no node has
        Volume,       // no node can reach, make or attach it
        Contradiction,
        Closed, // by taints, cordons or failures
        TooLarge,
        Spread,
        Neighbours, // affinity, anti-affinity, host ports
        Fragmented,
        Full,
        RolloutDeadlock
    };

    Kind kind = Kind::None;
    std::string brief; // a few words: "no node has disk=ssd"
    std::string sentence;
    std::string aside; // a second sentence, or empty

    std::string summary() const { return aside.empty() ? sentence : sentence + " " + aside; }
};

// "missing-label", as in JSON; empty for None.
std::string_view causeName(Cause::Kind kind);

} // namespace whatif
