#include "formats/decode.h"

#include "formats/conform.h"
#include "model/text.h"

#include <algorithm>
#include <utility>

namespace whatif {
namespace {

Requirement decodeRequirement(const JsonValue& rule) {
    return {symbolOf(rule["key"]), decodeOperator(rule["operator"]), symbolsOf(rule["values"])};
}

std::optional<std::int32_t> parseCount(std::string_view text) {
    const auto count = parseInteger(text);
    return count && std::in_range<std::int32_t>(*count) ? std::optional(static_cast<std::int32_t>(*count))
                                                        : std::nullopt;
}

} // namespace

const JsonValue& elementWith(const JsonValue& list, std::string_view key, std::string_view text) {
    static const JsonValue absent;
    const auto found = std::ranges::find_if(list, [&](const JsonValue& element) { return element[key].text == text; });
    return found == list.end() ? absent : *found;
}

bool listHas(const JsonValue& list, std::string_view text) {
    return std::ranges::find(list, text, &JsonValue::text) != list.end();
}

bool conditionHolds(const JsonValue& status, std::string_view type) {
    return elementWith(status["conditions"], "type", type)["status"].text == "True";
}

std::string_view groupOf(std::string_view apiVersion) {
    const std::size_t slash = apiVersion.find('/');
    return apiVersion.substr(0, slash == std::string_view::npos ? 0 : slash);
}

Meta decodeMeta(const Decoding& source) {
    const JsonValue& metadata = source.root["metadata"];
    return {.name = symbolOf(metadata["name"]),
            .ns = symbolOf(metadata["namespace"]),
            .labels = decodeLabels(metadata["labels"]),
            .controller = decodeController(metadata),
            .created = decodeTime(metadata["creationTimestamp"]).value_or(0),
            .deleting = metadata["deletionTimestamp"].present(),
            .observed = !metadata["uid"].text.empty(),
            .json = source.json};
}

OwnerRef decodeReference(const JsonValue& reference) {
    return {Symbol(groupOf(reference["apiVersion"].text)), symbolOf(reference["kind"]), symbolOf(reference["name"])};
}

OwnerRef decodeController(const JsonValue& metadata) {
    for (const JsonValue& owner : metadata["ownerReferences"]) {
        if (owner["controller"].isTrue()) {
            return decodeReference(owner);
        }
    }
    return {};
}

Labels decodeLabels(const JsonValue& map) {
    Labels labels;
    for (const JsonValue& label : map) {
        labels.set(Symbol(label.key), symbolOf(label));
    }
    return labels;
}

Operator decodeOperator(const JsonValue& name) {
    const auto* found = std::ranges::find(operatorNames, name.text);
    return found == operatorNames.end() ? Operator::In : static_cast<Operator>(found - operatorNames.begin());
}

Selector decodeSelector(const JsonValue& selector) {
    if (!selector.present()) {
        return {};
    }
    Selector decoded = Selector::equalTo(decodeLabels(selector["matchLabels"]));
    for (const JsonValue& rule : selector["matchExpressions"]) {
        decoded.requirements.push_back(decodeRequirement(rule));
    }
    return decoded;
}

NodeSelectorTerm decodeNodeSelectorTerm(const JsonValue& term) {
    return {decodeEach(term["matchExpressions"], decodeRequirement),
            decodeEach(term["matchFields"], decodeRequirement)};
}

NodeSelector decodeNodeSelector(const JsonValue& selector) {
    return {selector.present(), decodeEach(selector["nodeSelectorTerms"], decodeNodeSelectorTerm)};
}

std::optional<Quantity> decodeQuantity(const JsonValue& value) {
    const auto exact = quantityIn(value);
    return exact ? std::optional(exact->roundedToMilli()) : std::nullopt;
}

ResourceList decodeResourceList(const JsonValue& map) {
    ResourceList list;
    for (const JsonValue& entry : map) {
        list.set(Symbol(entry.key), decodeQuantity(entry).value_or(Quantity()));
    }
    return list;
}

std::optional<IntOrPercent> decodeIntOrPercent(const JsonValue& value) {
    if (const auto count = value.optionalInt32()) {
        return IntOrPercent{.value = *count};
    }
    const auto percent =
        value.text.ends_with('%') ? parseCount(value.text.substr(0, value.text.size() - 1)) : std::nullopt;
    return percent ? std::optional(IntOrPercent{.value = *percent, .percent = true}) : std::nullopt;
}

std::optional<Seconds> decodeTime(const JsonValue& value) {
    return parseTimestamp(value.text);
}

std::optional<Seconds> decodeSeconds(const JsonValue& value) {
    constexpr Seconds longest = 9'200'000'000;
    return value.present() ? std::optional(std::clamp(value.integer, -longest, longest)) : std::nullopt;
}

std::optional<std::int32_t> decodeCount(const JsonValue& value) {
    return parseCount(value.text);
}

} // namespace whatif
