#include "model/language.h"
#include "scheduler/plugin.h"

namespace whatif::plugins {
namespace {

class NamedNode final : public FilterOf<NamedNode> {
public:
    explicit NamedNode(Symbol name) : m_name(name) {}

    Rejection check(const NodeView& view) const override {
        return Rejection::unresolvableIf(view.node.meta.name != m_name);
    }
    bool judgesNodesAlone() const override { return true; }
    std::string message(int /*bit*/) const override { return "node(s) didn't match the requested node name"; }
    std::vector<Reason> explain(const NodeView& /*view*/) const override {
        const std::string brief = say("not {}", m_name);
        return {{.brief = brief,
                 .detail = say("the pod's nodeName is {}", m_name),
                 .cause = brief,
                 .rule = Rule::NodeName}};
    }

private:
    Symbol m_name;
};

std::unique_ptr<Filter> makeNameFilter(const Attempt& attempt) {
    return attempt.nodeName.empty() ? nullptr : std::make_unique<NamedNode>(attempt.nodeName);
}

} // namespace

Plugin nodeName() {
    return {.name = "NodeName", .filter = makeNameFilter};
}

} // namespace whatif::plugins
