#include "model/language.h"
#include "model/names.h"
#include "scheduler/barrier_memo.h"
#include "scheduler/plugin.h"

namespace whatif::plugins {
namespace {

class Cordon final : public FilterOf<Cordon> {
public:
    explicit Cordon(const Cluster& cluster) : m_cluster(cluster), m_cordoned(cluster) {}

    bool passesEveryNode() const { return !m_cluster.hasCordons(); }
    Rejection check(const NodeView& view) const override {
        return Rejection::unresolvableIf(m_cordoned.get(view.id, [](const Node& node) { return node.unschedulable; }) !=
                                         0);
    }
    bool judgesNodesAlone() const override { return true; }
    std::string message(int /*bit*/) const override { return "node(s) were unschedulable"; }
    std::vector<Reason> explain(const NodeView& /*view*/) const override {
        return {{.brief = say("cordoned"),
                 .detail = say("the node is cordoned"),
                 .cause = say("a cordon"),
                 .rule = Rule::NodeState,
                 .key = names::unschedulable}};
    }

private:
    const Cluster& m_cluster;
    BarrierMemo m_cordoned;
};

std::unique_ptr<Filter> makeCordonFilter(const Attempt& attempt) {
    const Taint cordon{.key = names::unschedulable, .effect = Effect::NoSchedule};
    return findToleration(attempt.shape.spec.tolerations, cordon) != nullptr
               ? nullptr
               : std::make_unique<Cordon>(attempt.cluster);
}

} // namespace

Plugin nodeUnschedulable() {
    return {.name = "NodeUnschedulable", .filter = makeCordonFilter};
}

} // namespace whatif::plugins
