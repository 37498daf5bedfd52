#include "formats/addons/addon_kinds.h"
#include "formats/validate.h"

namespace whatif {

void validateReadinessRule(const Field& rule) {
    const Field spec = rule["spec"];
    validateSelector(spec["nodeSelector"]);
    if (spec["conditions"].empty()) {
        spec["conditions"].required();
    }
    for (const Field& condition : spec["conditions"].entries()) {
        condition["type"].requireText();
        condition["requiredStatus"].requireOneOf({"True", "False", "Unknown"});
        condition["defaultStatus"].checkOneOf({"True", "False", "Unknown"});
    }
    spec["conditionPolicy"].checkOneOf({"allOf", "anyOf"});
    spec["enforcementMode"].requireOneOf({"bootstrap-only", "continuous"});
    validateLabelKey(spec["taint"]["key"]);
    spec["taint"]["effect"].requireOneOf({"NoSchedule", "PreferNoSchedule", "NoExecute"});
}

} // namespace whatif
