#include "formats/addons/config_maps.h"

#include "formats/addons/addon_kinds.h"
#include "formats/single_value.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

bool isPriorityExpander(const JsonValue& configMap) {
    return configMap["metadata"]["name"].text == priorityExpanderName;
}

void validatePriorities(const Field& table) {
    if (table.value().type != JsonValue::Type::Map) {
        table.report(say("expected a list of patterns under each priority"));
        return;
    }
    for (const Field& patterns : table.entries()) {
        if (!parseInteger(patterns.value().key) || patterns.value().type != JsonValue::Type::List) {
            patterns.report(say("expected a whole number as the priority, and a list of patterns under it"));
        }
    }
}

} // namespace

const JsonValue* embeddedText(const JsonValue& configMap) {
    const JsonValue& data = configMap["data"];
    const auto found = std::ranges::find_if(data, [&](const JsonValue& member) {
        const auto says = [&](std::string_view word) { return member.text.find(word) != std::string_view::npos; };
        return isPriorityExpander(configMap) ? member.key == "priorities"
                                             : says("DeschedulerPolicy") && says("descheduler/v1alpha");
    });
    return found == data.end() ? nullptr : &*found;
}

Result<JsonValue*> parseEmbedded(const JsonValue& configMap, JsonDocument& document) {
    const JsonValue* text = embeddedText(configMap);
    if (text == nullptr) {
        return failure("it holds nothing that is read");
    }
    return parseSingleValue(text->text, document).and_then([&](JsonValue* value) -> Result<JsonValue*> {
        if (isPriorityExpander(configMap)) {
            return value;
        }
        if (const auto error = conform(*value, schemaNamed("DeschedulerPolicy"), document, Nulls::Drop).error) {
            return failure("{}: {}", printable(error->path), error->cause);
        }
        if ((*value)["apiVersion"].text != "descheduler/v1alpha2") {
            return failure("apiVersion: only descheduler/v1alpha2 is read");
        }
        return value;
    });
}

void keepEmbeddedText(JsonValue& configMap, JsonDocument& /*document*/) {
    const JsonValue* text = embeddedText(configMap);
    const std::string_view key = text != nullptr ? text->key : "";
    std::erase_if(configMap.member("data").children, [&](const JsonValue& member) { return member.key != key; });
}

void validateConfigMap(const Field& configMap) {
    const JsonValue* text = embeddedText(configMap.value());
    const Field place = configMap["data"].entry(text != nullptr ? text->key : "");
    JsonDocument document;
    if (const auto parsed = parseEmbedded(configMap.value(), document); !parsed) {
        place.report(parsed.error());
    } else {
        (isPriorityExpander(configMap.value()) ? validatePriorities
                                               : validateDeschedulerPolicy)(place.showing(**parsed));
    }
}

} // namespace whatif
