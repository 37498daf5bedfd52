#include "model/language.h"
#include "model/names.h"
#include "scheduler/barrier_memo.h"
#include "scheduler/plugin.h"
#include "scheduler/taints.h"

#include <algorithm>

namespace whatif::plugins {
namespace {

class HardTaints final : public FilterOf<HardTaints> {
public:
    explicit HardTaints(const Attempt& attempt) : m_shape(attempt.shape), m_repelled(attempt.cluster) {}

    Rejection check(const NodeView& view) const override {
        return Rejection::unresolvableIf(
            m_repelled.get(view.id, [&](const Node& node) { return taintsRepel(node, m_shape); }) != 0);
    }

    bool judgesNodesAlone() const override { return true; }

    std::string message(int /*bit*/) const override { return "node(s) had untolerated taint(s)"; }

    std::vector<Reason> explain(const NodeView& view) const override {
        std::vector<Reason> reasons;
        for (const Taint& taint : view.node.taints) {
            // A cordon is mirrored as a taint, and NodeUnschedulable has already named it.
            if (repels(taint, m_shape) && !(taint.key == names::unschedulable && view.node.unschedulable)) {
                reasons.push_back(
                    {.brief = say("taint {}", taint.key),
                     .detail = say("the pod does not tolerate the taint {}{}", taint.str(), nearMiss(taint)),
                     .cause = say("untolerated taint {}", taint.str()),
                     .rule = marksNodeState(taint) ? Rule::NodeState : Rule::Taint,
                     .key = taint.key,
                     .taint = taint.str(),
                     .nearMiss = nearMiss(taint)});
            }
        }
        return reasons;
    }

private:
    std::string nearMiss(const Taint& taint) const {
        const auto sameKey = std::ranges::find(m_shape.spec.tolerations, taint.key, &Toleration::key);
        if (sameKey == m_shape.spec.tolerations.end()) {
            return {};
        }
        if (sameKey->effect != Effect::Any && sameKey->effect != taint.effect) {
            return say(" (its toleration covers only {})", effectName(sameKey->effect));
        }
        return say(" (its toleration has the value \"{}\")", sameKey->value);
    }

    const PodShape& m_shape;
    BarrierMemo m_repelled;
};

class SoftTaints final : public Scorer {
public:
    explicit SoftTaints(const Attempt& attempt) : m_shape(attempt.shape), m_deterrents(attempt.cluster) {}

    void score(std::span<const NodeId> nodes, std::span<std::int64_t> scores) const override {
        const auto deters = [&](const Taint& taint) {
            return taint.effect == Effect::PreferNoSchedule &&
                   findToleration(m_shape.spec.tolerations, taint) == nullptr;
        };
        std::ranges::transform(nodes, scores.begin(), [&](NodeId id) {
            return m_deterrents.get(id, [&](const Node& node) { return std::ranges::count_if(node.taints, deters); });
        });
        normalize(scores);
        for (std::int64_t& score : scores) {
            score = best - score;
        }
    }

private:
    const PodShape& m_shape;
    BarrierMemo m_deterrents;
};

} // namespace

Plugin taintToleration() {
    return {.name = "TaintToleration",
            .filter = [](const Attempt& attempt) -> std::unique_ptr<Filter> {
                return std::make_unique<HardTaints>(attempt);
            },
            .scorer = [](const Attempt& attempt) -> std::unique_ptr<Scorer> {
                return std::make_unique<SoftTaints>(attempt);
            },
            .defaultWeight = 3};
}

} // namespace whatif::plugins
