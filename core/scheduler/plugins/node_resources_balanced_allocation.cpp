#include "scheduler/plugin.h"
#include "scheduler/scored_resources.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace whatif::plugins {
namespace {

using ScoredResources = std::vector<ScoredResource>;

double deviationOf(std::span<const double> shares) {
    if (shares.size() <= 2) {
        return shares.size() == 2 ? std::abs((shares[0] - shares[1]) / 2) : 0;
    }
    const auto count = static_cast<double>(shares.size());
    const double mean = std::accumulate(shares.begin(), shares.end(), 0.0) / count;
    double squares = 0;
    for (const double share : shares) {
        squares += (share - mean) * (share - mean);
    }
    return std::sqrt(squares / count);
}

class Balance final : public Scorer {
public:
    Balance(const Attempt& attempt, ScoredResources resources)
        : m_attempt(attempt), m_resources(std::move(resources)) {}

    [[gnu::flatten]] void score(std::span<const NodeId> nodes, std::span<std::int64_t> scores) const override {
        // From 1.36 the score is how much the pod improves the balance, not the balance itself.
        const bool byImprovement = m_attempt.cluster.settings().minorVersion >= 36;
        std::vector<double> shares(m_resources.size());
        std::ranges::transform(nodes, scores.begin(), [&](NodeId node) {
            const std::int64_t withPod = balanceOf(node, m_attempt.shape.requests, shares);
            return byImprovement ? best / 2 + (best / 2 + withPod - balanceOf(node, {}, shares)) / 2 : withPod;
        });
    }

private:
    std::int64_t balanceOf(NodeId node, const Resources& extra, std::span<double> shares) const {
        const NodeTotals& totals = m_attempt.cluster.totals(node);
        std::size_t count = 0;
        for (const ScoredResource& resource : m_resources) {
            if (const std::int64_t allocatable = resource.amountIn(totals.allocatable); allocatable > 0) {
                const std::int64_t used = resource.amountIn(totals.load.requested) + resource.amountIn(extra);
                shares[count++] = std::min(1.0, static_cast<double>(used) / static_cast<double>(allocatable));
            }
        }
        return static_cast<std::int64_t>((1 - deviationOf(shares.first(count))) * best);
    }

    const Attempt& m_attempt;
    ScoredResources m_resources;
};

std::unique_ptr<Scorer> makeBalanceScorer(const Attempt& attempt) {
    ScoredResources resources = scoredResources(attempt.profile.balancedResources, attempt.shape);
    const bool asksForAny = std::ranges::any_of(
        resources, [&](const auto& resource) { return resource.amountIn(attempt.shape.requests) > 0; });
    return asksForAny ? std::make_unique<Balance>(attempt, std::move(resources)) : nullptr;
}

} // namespace

Plugin nodeResourcesBalancedAllocation() {
    return {.name = "NodeResourcesBalancedAllocation", .scorer = makeBalanceScorer, .scoresNodesAlone = true};
}

} // namespace whatif::plugins
