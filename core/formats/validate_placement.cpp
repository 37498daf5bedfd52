#include "formats/validate.h"

#include "model/label_syntax.h"

#include <algorithm>
#include <set>

namespace whatif {
namespace {

void validateToleration(const Field& toleration) {
    const Field op = toleration["operator"];
    const Field effect = toleration["effect"];
    toleration["key"].checkText(labelKeyProblem);
    if (toleration["key"].text().empty() && op.text() != "Exists") {
        op.invalid("operator must be Exists when `key` is empty, which means \"match all values and all keys\"");
    }
    if (toleration["tolerationSeconds"].present() && effect.text() != "NoExecute") {
        effect.invalid("effect must be 'NoExecute' when `tolerationSeconds` is set");
    }
    // The API server lays the faults of the value on the operator.
    const Field value = op.showing(toleration["value"].value());
    if (op.text() == "Exists" && !value.text().empty()) {
        value.invalid("value must be empty when `operator` is 'Exists'");
    } else if (op.text().empty() || op.text() == "Equal") {
        value.checkText(labelValueProblem);
    }
    op.checkOneOf({"Equal", "Exists"});
    effect.checkOneOf({"NoSchedule", "PreferNoSchedule", "NoExecute"});
}

void validateLabelKeys(const Field& owner, std::string_view member) {
    const Field keys = owner[member];
    if (!keys.empty() && !owner["labelSelector"].present()) {
        keys.forbidden("must not be specified when labelSelector is not set");
    }
    std::ranges::for_each(keys.entries(), validateLabelKey);
}

void validateAffinityTerm(const Field& term) {
    validateSelector(term["labelSelector"]);
    validateSelector(term["namespaceSelector"]);
    for (const Field& name : term["namespaces"].entries()) {
        name.checkText(dnsLabelProblem);
    }
    validateLabelKeys(term, "matchLabelKeys");
    validateLabelKeys(term, "mismatchLabelKeys");
    for (const Field& key : term["matchLabelKeys"].entries()) {
        if (listHas(term["mismatchLabelKeys"].value(), key.text())) {
            key.invalid("exists in both matchLabelKeys and mismatchLabelKeys");
        }
    }
    if (term["topologyKey"].text().empty()) {
        term["topologyKey"].required("can not be empty");
    }
    term["topologyKey"].checkText(labelKeyProblem);
}

void validatePodAffinity(const Field& affinity) {
    std::ranges::for_each(affinity[requiredTerms].entries(), validateAffinityTerm);
    for (const Field& weighted : affinity[preferredTerms].entries()) {
        validateWeight(weighted["weight"]);
        validateAffinityTerm(weighted["podAffinityTerm"]);
    }
}

void validateSpreadConstraint(const Field& constraint) {
    if (const std::int32_t skew = constraint["maxSkew"].value().int32(); skew < 1) {
        constraint["maxSkew"].invalidAs(std::to_string(skew), "must be greater than zero");
    }
    if (constraint["topologyKey"].text().empty()) {
        constraint["topologyKey"].required("can not be empty");
    }
    const Field action = constraint["whenUnsatisfiable"];
    action.requireOneOf({"DoNotSchedule", "ScheduleAnyway"});
    if (const Field domains = constraint["minDomains"]; domains.present()) {
        if (domains.value().integer < 1) {
            domains.invalid("must be greater than zero");
        }
        if (action.text() != "DoNotSchedule") {
            domains.invalid(
                fmt::format("can only use minDomains if whenUnsatisfiable=DoNotSchedule, not {}", action.text()));
        }
    }
    constraint["nodeAffinityPolicy"].checkOneOf({"Honor", "Ignore"});
    constraint["nodeTaintsPolicy"].checkOneOf({"Honor", "Ignore"});
    validateLabelKeys(constraint, "matchLabelKeys");
    validateSelector(constraint["labelSelector"]);
}

} // namespace

void validateTolerations(const Field& tolerations) {
    std::ranges::for_each(tolerations.entries(), validateToleration);
}

void validateSpread(const Field& constraints) {
    std::set<std::string> seen;
    for (const Field& constraint : constraints.entries()) {
        validateSpreadConstraint(constraint);
        const std::string pair =
            fmt::format("{{{}, {}}}", constraint["topologyKey"].text(), constraint["whenUnsatisfiable"].text());
        if (!seen.insert(pair).second) {
            constraint["{topologyKey, whenUnsatisfiable}"].report("Duplicate value: " + inQuotes(pair));
        }
    }
}

void validatePlacement(const Field& podSpec) {
    validateLabels(podSpec["nodeSelector"]);
    validateNodeAffinity(podSpec["affinity"]["nodeAffinity"]);
    validatePodAffinity(podSpec["affinity"]["podAffinity"]);
    validatePodAffinity(podSpec["affinity"]["podAntiAffinity"]);
    std::set<std::string_view> gates;
    for (const Field& gate : podSpec["schedulingGates"].entries()) {
        const Field name = gate.showing(gate.value()["name"]);
        validateLabelKey(name);
        if (!gates.insert(name.text()).second) {
            name.duplicate();
        }
    }
    validateSpread(podSpec["topologySpreadConstraints"]);
    validateTolerations(podSpec["tolerations"]);
}

} // namespace whatif
