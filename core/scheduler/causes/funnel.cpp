#include "scheduler/causes/funnel.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace whatif {
namespace {

// Taints make one sieve, however many there are, and so do a node's states and all the ways of being full.
std::pair<Rule, std::string_view> sieveOf(const Reason& reason) {
    if (reason.rule >= Rule::VolumeSlots) {
        return {Rule::Room, {}};
    }
    const bool merged = reason.rule == Rule::Taint || reason.rule == Rule::NodeState;
    return {reason.rule, merged ? std::string_view() : reason.cause};
}

std::vector<Sieve> sievesOf(const Judgement& judgement) {
    std::map<std::pair<Rule, std::string_view>, Sieve> byRule;
    for (std::size_t index = 0; index < judgement.nodes.size(); ++index) {
        for (const Reason& reason : judgement.nodes[index].reasons) {
            Sieve& sieve = byRule[sieveOf(reason)];
            if (sieve.example == nullptr) {
                sieve = {&reason, std::vector<bool>(judgement.nodes.size())};
            }
            sieve.rejected += sieve.rejects[index] ? 0 : 1;
            sieve.rejects[index] = true;
        }
    }
    std::vector<Sieve> sieves;
    sieves.reserve(byRule.size());
    for (auto& entry : byRule) {
        sieves.push_back(std::move(entry.second));
    }
    // A lasting rule that no node passes makes all the others beside the point.
    std::ranges::stable_partition(sieves, [&](const Sieve& sieve) {
        return sieve.rule() <= Rule::Size && sieve.rejected == judgement.nodes.size();
    });
    return sieves;
}

} // namespace

bool Sieve::covers(const Reason& reason) const {
    return sieveOf(reason) == sieveOf(*example);
}

Funnel::Funnel(const Judgement& judgement) {
    std::vector<std::size_t> open(judgement.nodes.size());
    std::iota(open.begin(), open.end(), std::size_t{0});
    for (Sieve& sieve : sievesOf(judgement)) {
        const auto isRejected = [&](std::size_t index) { return sieve.rejects[index]; };
        if (std::ranges::all_of(open, isRejected)) {
            last = std::move(sieve);
            break;
        }
        if (std::erase_if(open, isRejected) > 0) {
            narrowing.push_back(std::move(sieve));
        }
    }
    for (const std::size_t index : open) {
        left.push_back(&judgement.nodes[index]);
    }
}

} // namespace whatif
