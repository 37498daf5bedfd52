#include "formats/validate.h"

#include "model/label_syntax.h"

#include <set>

namespace whatif {
namespace {

void validateTaints(const Field& taints) {
    std::set<std::pair<std::string_view, std::string_view>> seen;
    for (const Field& taint : taints.entries()) {
        validateLabelKey(taint["key"]);
        taint["value"].checkText(labelValueProblem);
        const Field effect = taint["effect"];
        effect.requireText();
        effect.checkOneOf({"NoSchedule", "PreferNoSchedule", "NoExecute"});
        if (!seen.emplace(taint["key"].text(), effect.text()).second) {
            taint.report(fmt::format("Duplicate value: {}: taints must be unique by key and effect pair",
                                     taint.value().compact()));
        }
    }
}

} // namespace

void validateNode(const Field& node) {
    validateTaints(node["spec"]["taints"]);
    validateQuantities(node["status"]["capacity"]);
    validateQuantities(node["status"]["allocatable"]);
}

} // namespace whatif
