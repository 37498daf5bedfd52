#include "model/language.h"
#include "scheduler/plugin.h"
#include "scheduler/scored_resources.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace whatif::plugins {
namespace {

bool isIgnored(Symbol resource, const SchedulerProfile& profile) {
    const std::string& name = resource.str();
    const std::size_t slash = name.find('/');
    return slash != std::string::npos &&
           (std::ranges::count(profile.ignoredResources, resource) > 0 ||
            std::ranges::count(profile.ignoredResourceGroups, Symbol(name.substr(0, slash))) > 0);
}

class Room final : public FilterOf<Room> {
public:
    explicit Room(const Attempt& attempt) {
        const Resources& requests = attempt.shape.requests;
        // A node that is overdrawn on a resource still takes a pod that asks for none of it.
        const auto least = [](std::int64_t request) {
            return request > 0 ? request : std::numeric_limits<std::int64_t>::min();
        };
        m_least = {least(requests.cpu), least(requests.memory), least(requests.ephemeralStorage), least(requests.pods)};
        m_needsExtended = !requests.extended.empty();
        for (const Symbol name : {names::pods, names::cpu, names::memory, names::ephemeralStorage}) {
            if (requests.amountOf(name) > 0) {
                m_needs.push_back({ResourceReader(name), requests.amountOf(name)});
            }
        }
        for (const auto& [name, amount] : requests.extended) {
            if (!isIgnored(name, attempt.profile)) {
                m_needs.push_back({ResourceReader(name), amount});
            }
        }
    }

    bool passesQuickly(const Cluster& cluster, NodeId node) const {
        return m_needsExtended ? !check({cluster, node}) : covers(cluster.spare(node));
    }

    Rejection check(const NodeView& view) const override {
        Rejection rejection;
        for (std::size_t index = 0; index < m_needs.size(); ++index) {
            const auto& [amountIn, amount] = m_needs[index];
            const std::int64_t allocatable = amountIn(view.totals.allocatable);
            if (amount > allocatable - amountIn(view.load.requested)) {
                rejection.codes |= std::uint64_t{1} << std::min<std::size_t>(index, 63);
                rejection.unresolvable |= amount > allocatable && amountIn.name() != names::pods;
            }
        }
        return rejection;
    }

    bool judgesNodesAlone() const override { return true; }

    std::string message(int bit) const override {
        const Symbol name = m_needs[static_cast<std::size_t>(bit)].amountIn.name();
        return name == names::pods ? "Too many pods" : "Insufficient " + name.str();
    }

    std::vector<Reason> explain(const NodeView& view) const override {
        std::vector<Reason> reasons;
        for (const auto& [amountIn, amount] : m_needs) {
            const std::int64_t allocatable = amountIn(view.totals.allocatable);
            const std::int64_t requested = amountIn(view.load.requested);
            if (amount > allocatable - requested) {
                reasons.push_back(shortage(amountIn.name(), amount, requested, allocatable));
            }
        }
        return reasons;
    }

private:
    struct Need {
        ResourceReader amountIn;
        std::int64_t amount = 0;
    };

    bool covers(const NodeSpare& spare) const {
        return (static_cast<int>(spare.cpu >= m_least.cpu) & static_cast<int>(spare.memory >= m_least.memory) &
                static_cast<int>(spare.ephemeralStorage >= m_least.ephemeralStorage) &
                static_cast<int>(spare.pods >= m_least.pods)) != 0;
    }

    static Reason shortage(Symbol name, std::int64_t needed, std::int64_t requested, std::int64_t allocatable) {
        const auto text = [&](std::int64_t amount) { return formatAmount(name, amount); };
        if (name == names::pods) {
            return {.brief = say("no pod slot"),
                    .detail = say("the node holds {} pods, and allows {}", requested, allocatable),
                    .cause = say("no free pod slot"),
                    .gap = 0.1,
                    .rule = Rule::PodSlots,
                    .key = name,
                    .amount = 1};
        }
        if (allocatable == 0) {
            const std::string none = say("no {}", name);
            return {.brief = none,
                    .detail = say("the pod needs {} {}, and the node has none", text(needed), name),
                    .cause = none,
                    .rule = Rule::Resource,
                    .key = name,
                    .amount = needed};
        }
        const std::int64_t missing = needed + requested - allocatable;
        const bool neverFits = needed > allocatable;
        const std::string brief = say("short of {} {}", text(missing), name);
        return {.brief = brief,
                .detail = say("{}: the pod needs {}, and {} of {} is free{}", brief, text(needed),
                              text(std::max<std::int64_t>(0, allocatable - requested)), text(allocatable),
                              neverFits ? say(", so it would not fit even if empty") : ""),
                .cause = neverFits ? say("too little {} even if empty", name) : say("too little free {}", name),
                .gap = neverFits ? 1 : std::min(0.9, static_cast<double>(missing) / static_cast<double>(allocatable)),
                .rule = neverFits ? Rule::Size : Rule::Room,
                .key = name,
                .amount = missing};
    }

    NodeSpare m_least; // the common resources of m_needs again
    bool m_needsExtended = false;
    std::vector<Need> m_needs;
};

class Allocation final : public Scorer {
public:
    explicit Allocation(const Attempt& attempt)
        : m_attempt(attempt), m_resources(scoredResources(attempt.profile.fitResources, attempt.shape)) {}

    [[gnu::flatten]] void score(std::span<const NodeId> nodes, std::span<std::int64_t> scores) const override {
        std::ranges::transform(nodes, scores.begin(), [&](NodeId node) { return scoreOf(node); });
    }

private:
    using Strategy = SchedulerProfile::Strategy;

    std::int64_t requestedWithPod(const NodeLoad& load, const ResourceReader& amountIn) const {
        const Symbol name = amountIn.name();
        const ScoredRequests& own = m_attempt.shape.scoredWhenIncoming;
        if (name == names::cpu || name == names::memory) {
            return name == names::cpu ? load.scored.cpu + own.cpu : load.scored.memory + own.memory;
        }
        return amountIn(load.requested) + amountIn(m_attempt.shape.requests);
    }

    std::int64_t alongShape(std::int64_t utilization) const {
        constexpr std::int64_t scale = 10;
        const auto& points = m_attempt.profile.ratioShape;
        const auto right =
            std::ranges::lower_bound(points, utilization, {}, &SchedulerProfile::ShapePoint::utilization);
        if (right == points.begin() || right == points.end()) {
            return points.empty() ? 0 : scale * (right == points.end() ? points.back() : points.front()).score;
        }
        const auto left = std::prev(right);
        return scale * left->score + scale * (right->score - left->score) * (utilization - left->utilization) /
                                         (right->utilization - left->utilization);
    }

    std::int64_t scoreOf(NodeId node) const {
        const Strategy strategy = m_attempt.profile.strategy;
        const NodeTotals& totals = m_attempt.cluster.totals(node);
        std::int64_t sum = 0;
        std::int64_t weights = 0;
        for (const auto& [amountIn, weight] : m_resources) {
            const std::int64_t allocatable = amountIn(totals.allocatable);
            if (allocatable == 0) {
                continue;
            }
            const auto used = std::clamp<std::int64_t>(requestedWithPod(totals.load, amountIn), 0, allocatable);
            std::int64_t score =
                (strategy == Strategy::LeastAllocated ? allocatable - used : used) * best / allocatable;
            if (strategy == Strategy::RequestedToCapacityRatio) {
                score = alongShape(score);
                if (score == 0) {
                    continue;
                }
            }
            sum += score * weight;
            weights += weight;
        }
        if (weights == 0) {
            return 0;
        }
        return strategy == Strategy::RequestedToCapacityRatio
                   ? std::llround(static_cast<double>(sum) / static_cast<double>(weights))
                   : sum / weights;
    }

    const Attempt& m_attempt;
    std::vector<ScoredResource> m_resources;
};

} // namespace

Plugin nodeResourcesFit() {
    return {.name = "NodeResourcesFit",
            .filter = [](const Attempt& attempt) -> std::unique_ptr<Filter> { return std::make_unique<Room>(attempt); },
            .scorer = [](const Attempt& attempt) -> std::unique_ptr<Scorer> {
                return std::make_unique<Allocation>(attempt);
            },
            .scoresNodesAlone = true};
}

} // namespace whatif::plugins
