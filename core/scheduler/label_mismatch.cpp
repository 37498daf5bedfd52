#include "scheduler/label_mismatch.h"

#include "model/language.h"
#include "model/text.h"

namespace whatif {

std::string describeLabel(const Node& node, Symbol key) {
    const auto value = node.meta.labels.find(key);
    return value ? fmt::format("{}={}", key, *value) : say("no {} label", key);
}

LabelMismatch closestMismatch(const NodeSelector& selector, const Node& node) {
    LabelMismatch closest{say("a term that is not empty"), say("nothing that matches an empty one")};
    std::size_t fewest = 0;
    for (const NodeSelectorTerm& term : selector.terms) {
        std::vector<Requirement> wanted;
        std::vector<std::string> actual;
        for (const Requirement& requirement : term.expressions) {
            if (!requirement.matches(node.meta.labels)) {
                wanted.push_back(requirement);
                actual.push_back(describeLabel(node, requirement.key));
            }
        }
        for (const Requirement& requirement : term.fields) {
            if (!requirement.accepts(node.meta.name)) {
                wanted.push_back(requirement);
                actual.push_back(say("the name {}", node.meta.name));
            }
        }
        if (!wanted.empty() && (fewest == 0 || wanted.size() < fewest)) {
            fewest = wanted.size();
            closest = {NodeSelectorTerm{.expressions = wanted}.str(), join(actual, say(" and ")), wanted};
        }
    }
    return closest;
}

} // namespace whatif
