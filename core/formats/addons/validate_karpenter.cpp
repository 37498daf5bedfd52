#include "formats/addons/addon_kinds.h"
#include "formats/validate.h"

namespace whatif {

void validateNodePool(const Field& pool) {
    const Field spec = pool["spec"];
    spec["weight"].checkRange(1, 100, "must be in the range 1-100");
    validateLabels(spec["template"]["metadata"]["labels"]);
    for (const Field& rule : spec["template"]["spec"]["requirements"].entries()) {
        validateLabelKey(rule["key"]);
        rule["operator"].requireOneOf({"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt", "Gte", "Lte"});
    }
    for (const std::string_view list : {"taints", "startupTaints"}) {
        for (const Field& taint : spec["template"]["spec"][list].entries()) {
            validateLabelKey(taint["key"]);
            taint["effect"].requireOneOf({"NoSchedule", "PreferNoSchedule", "NoExecute"});
        }
    }
    spec["disruption"]["consolidationPolicy"].checkOneOf(
        {"WhenEmptyOrUnderutilized", "WhenEmpty", "Balanced", "WhenUnderutilized"});
}

} // namespace whatif
