#include "formats/addons/addon_kinds.h"
#include "formats/validate.h"
#include "model/text.h"

namespace whatif {
namespace {

std::string poolDurationProblem(std::string_view text) {
    return parseDuration(text) ? "" : "must be a duration such as 30s, 10m or 720h";
}

std::string durationOrNeverProblem(std::string_view text) {
    return text == "Never" || parseDuration(text) ? "" : poolDurationProblem(text) + ", or Never";
}

std::string budgetSizeProblem(std::string_view text) {
    const bool percent = text.ends_with('%');
    const auto number = parseInteger(text.substr(0, text.size() - (percent ? 1 : 0)));
    return number >= 0 && (!percent || number <= 100) ? "" : "must be a count, or a percentage up to 100%";
}

void validatePoolRequirement(const Field& rule) {
    validateLabelKey(rule["key"]);
    rule["operator"].requireOneOf({"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt", "Gte", "Lte"});
    const std::string_view name = rule["operator"].text();
    const JsonValue& values = rule["values"].value();
    if (name == "In" && values.empty()) {
        rule["values"].required("requirements with operator 'In' must have a value defined");
    } else if ((name.starts_with("Gt") || name.starts_with("Lt")) &&
               (values.children.size() != 1 || !parseInteger(values.children.front().text))) {
        rule["values"].invalid("must be a single integer");
    }
}

void validatePoolBudget(const Field& budget) {
    budget["nodes"].checkText(budgetSizeProblem);
    budget["duration"].checkText(poolDurationProblem);
    for (const Field& reason : budget["reasons"].entries()) {
        reason.requireOneOf({"Underutilized", "Empty", "Drifted"});
    }
    if (budget["schedule"].present() != budget["duration"].present()) {
        budget.invalid("'schedule' must be set with 'duration'");
    }
}

} // namespace

void validateNodePool(const Field& pool) {
    const Field spec = pool["spec"];
    spec["weight"].checkRange(1, 100, "must be in the range 1-100");
    validateLabels(spec["template"]["metadata"]["labels"]);
    for (const Field& rule : spec["template"]["spec"]["requirements"].entries()) {
        validatePoolRequirement(rule);
    }
    for (const Field& budget : spec["disruption"]["budgets"].entries()) {
        validatePoolBudget(budget);
    }
    spec["template"]["spec"]["expireAfter"].checkText(durationOrNeverProblem);
    spec["template"]["spec"]["terminationGracePeriod"].checkText(poolDurationProblem);
    spec["disruption"]["expireAfter"].checkText(durationOrNeverProblem);
    spec["disruption"]["consolidateAfter"].checkText(durationOrNeverProblem);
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
