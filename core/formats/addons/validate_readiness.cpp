#include "formats/addons/addon_kinds.h"
#include "formats/validate.h"

namespace whatif {

void validateReadinessRule(const Field& rule) {
    const Field spec = rule["spec"];
    const bool bootstrapOnly = spec["enforcementMode"].text() == "bootstrap-only";
    validateSelector(spec["nodeSelector"]);
    if (spec["conditions"].empty()) {
        spec["conditions"].required();
    }
    for (const Field& condition : spec["conditions"].entries()) {
        condition["type"].requireText();
        condition["requiredStatus"].requireOneOf({"True", "False", "Unknown"});
        condition["defaultStatus"].checkOneOf({"True", "False", "Unknown"});
        if (bootstrapOnly && condition["defaultStatus"].present()) {
            condition["defaultStatus"].forbidden("a bootstrap-only rule waits for the condition to be reported");
        }
    }
    spec["conditionPolicy"].checkOneOf({"allOf", "anyOf"});
    spec["enforcementMode"].requireOneOf({"bootstrap-only", "continuous"});
    validateLabelKey(spec["taint"]["key"]);
    if (spec["taint"]["key"].present() && !spec["taint"]["key"].text().starts_with("readiness.k8s.io/")) {
        spec["taint"]["key"].invalid("must start with readiness.k8s.io/");
    }
    if (bootstrapOnly && spec["conditionPolicy"].text() == "anyOf") {
        spec["conditionPolicy"].forbidden("a bootstrap-only rule needs all of its conditions");
    }
    spec["taint"]["effect"].requireOneOf({"NoSchedule", "PreferNoSchedule", "NoExecute"});
}

} // namespace whatif
