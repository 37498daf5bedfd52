#include "formats/validate.h"

#include "model/label_syntax.h"
#include "model/text.h"

#include <algorithm>
#include <set>

namespace whatif {
namespace {

Field::Rule nameRuleOf(const Kind& kind) {
    if (kind.name == Namespace::kind || kind.name == Service::kind || kind.name == "StatefulSet") {
        return dnsLabelProblem;
    }
    if (kind.name == Budget::kind || kind.name == CsiDriver::kind) {
        return [](std::string_view name) {
            return std::string(name.find('/') == std::string_view::npos ? "" : "may not contain '/'");
        };
    }
    return dnsSubdomainProblem;
}

void validateAnnotations(const Field& annotations) {
    annotations.checkKeys([](std::string_view key) { return labelKeyProblem(lowercase(key)); });
}

void validateMetadata(const Field& metadata, const Kind& kind) {
    if (metadata["name"].text().empty()) {
        metadata["name"].required("name or generateName is required");
    }
    metadata["name"].checkText(nameRuleOf(kind));
    metadata["namespace"].checkText(dnsLabelProblem);
    validateLabels(metadata["labels"]);
    validateAnnotations(metadata["annotations"]);
}

void validateRequirementValues(const Field& rule) {
    const std::string_view op = rule["operator"].text();
    const Field values = rule["values"];
    if ((op == "In" || op == "NotIn") && values.empty()) {
        values.required("must be specified when `operator` is 'In' or 'NotIn'");
    } else if ((op == "Exists" || op == "DoesNotExist") && !values.empty()) {
        values.forbidden("may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
    }
}

void validateRequirement(const Field& rule, Field::Words operators, bool checksValues) {
    if (std::ranges::find(operators, rule["operator"].text()) == operators.end()) {
        rule["operator"].invalid("not a valid selector operator");
    }
    validateRequirementValues(rule);
    validateLabelKey(rule["key"]);
    if (checksValues) {
        for (const Field& value : rule["values"].entries()) {
            value.checkText(labelValueProblem);
        }
    }
}

void validateFieldRequirement(const Field& rule) {
    if (rule["operator"].text() != "In" && rule["operator"].text() != "NotIn") {
        rule["operator"].invalid("not a valid selector operator");
    } else if (rule["values"].value().children.size() != 1) {
        rule["values"].required("must be only one value when `operator` is 'In' or 'NotIn' for node field selector");
    }
    if (rule["key"].text() != "metadata.name") {
        rule["key"].invalid("not a valid field selector key");
    }
}

void validateNodeSelectorTerm(const Field& term, bool checksValues) {
    for (const Field& rule : term["matchExpressions"].entries()) {
        const std::string_view op = rule["operator"].text();
        if ((op == "Gt" || op == "Lt") && rule["values"].value().children.size() != 1) {
            rule["values"].required("must be specified single value when `operator` is 'Lt' or 'Gt'");
        }
        validateRequirement(rule, {"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"}, checksValues);
    }
    std::ranges::for_each(term["matchFields"].entries(), validateFieldRequirement);
}

} // namespace

std::vector<FieldError> validateObject(const JsonValue& object, const Kind& kind) {
    std::vector<FieldError> errors;
    const Field root(object, "", errors);
    if (kind.scope != Kind::Scope::Configuration) {
        validateMetadata(root["metadata"], kind);
    }
    if (kind.validate != nullptr) {
        kind.validate(root);
    }
    return errors;
}

std::vector<FieldError> validateUpdate(const JsonValue& object, const JsonValue& stored, const Kind& kind) {
    std::set<std::pair<std::string, std::string>> tolerated;
    for (const FieldError& error : validateObject(stored, kind)) {
        tolerated.emplace(error.path, error.cause);
    }
    std::vector<FieldError> errors = validateObject(object, kind);
    std::erase_if(errors, [&](const FieldError& error) { return tolerated.contains({error.path, error.cause}); });

    const Field root(object, "", errors);
    for (const std::string_view member : {"name", "namespace", "uid"}) {
        root["metadata"].checkUnchanged(member, stored["metadata"], "Metadata");
    }
    if (kind.validateUpdate != nullptr) {
        kind.validateUpdate(root, stored);
    }
    return errors;
}

void validateLabels(const Field& labels) {
    labels.checkKeys(labelKeyProblem);
    for (const JsonValue& label : labels.value()) {
        labels.showing(label).checkText(labelValueProblem);
    }
}

void validateLabelKey(const Field& key) {
    if (const std::string problem = labelKeyProblem(key.text()); !problem.empty()) {
        key.invalid(problem);
    }
}

void validateSelector(const Field& selector) {
    validateLabels(selector["matchLabels"]);
    for (const Field& rule : selector["matchExpressions"].entries()) {
        validateRequirement(rule, {"In", "NotIn", "Exists", "DoesNotExist"}, true);
    }
}

void validateNodeSelector(const Field& selector) {
    if (selector.present() && selector["nodeSelectorTerms"].empty()) {
        selector["nodeSelectorTerms"].required("must have at least one node selector term");
    }
    for (const Field& term : selector["nodeSelectorTerms"].entries()) {
        validateNodeSelectorTerm(term, true);
    }
}

void validateWeight(const Field& weight) {
    if (const std::int32_t number = weight.value().int32(); number < 1 || number > 100) {
        weight.invalidAs(std::to_string(number), "must be in the range 1-100");
    }
}

void validateNodeAffinity(const Field& affinity) {
    validateNodeSelector(affinity[requiredTerms]);
    for (const Field& weighted : affinity[preferredTerms].entries()) {
        validateWeight(weighted["weight"]);
        validateNodeSelectorTerm(weighted["preference"], false);
    }
}

void validatePodTemplate(const Field& podTemplate, const JsonValue& claimTemplates) {
    validateLabels(podTemplate["metadata"]["labels"]);
    validateAnnotations(podTemplate["metadata"]["annotations"]);
    validatePodSpec(podTemplate["spec"], claimTemplates);
}

void validateTemplateSelected(const Field& podTemplate, const Selector& selector) {
    const Field labels = podTemplate["metadata"]["labels"];
    if (selector.present && !selector.matches(decodeLabels(labels.value()))) {
        labels.invalidAs(labels.value().compact(), "`selector` does not match template `labels`");
    }
}

void validateIntOrPercent(const Field& amount, bool capped) {
    amount.checkNotNegative();
    if (amount.value().type != JsonValue::Type::String) {
        return;
    }
    const auto percent = decodeIntOrPercent(amount.value());
    if (!percent || amount.text().starts_with('-') || amount.text().starts_with('+')) {
        amount.invalid("a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or "
                       "'93%', regex used for validation is '[0-9]+%')");
    } else if (capped && percent->value > 100) {
        amount.invalid("must not be greater than 100%");
    }
}

} // namespace whatif
