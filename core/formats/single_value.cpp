#include "formats/single_value.h"

#include "formats/yaml.h"
#include "model/text.h"

namespace whatif {

Result<JsonValue*> parseSingleValue(std::string_view text, JsonDocument& document) {
    if (JsonValue* value = document.parse(text)) {
        return value;
    }
    const auto json = yamlToJson(text);
    if (!json) {
        return failure("line {}: {}", json.error().line, printable(json.error().cause));
    }
    if (JsonValue* value = document.parse(*json)) {
        return value;
    }
    return failure("expected exactly one JSON or YAML value, within the size limit");
}

} // namespace whatif
