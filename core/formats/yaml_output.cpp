#include "formats/yaml_output.h"

#include "formats/yaml_scalar.h"

#include <yaml-cpp/emitter.h>

#include <algorithm>

namespace whatif {
namespace {

// Narrower than YAML allows, so that no reader of any version takes it for a date, a null or an indicator.
bool readsBackPlain(std::string_view text) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const auto isWordCharacter = [&](char each) {
        return letters.find(each) != std::string_view::npos || (each >= '0' && each <= '9') ||
               std::string_view("-_./:@ ").find(each) != std::string_view::npos;
    };
    const bool likeNumber = text.find_first_not_of("0123456789-_.:TZ ") == std::string_view::npos;
    return !likeNumber && std::ranges::all_of(text, isWordCharacter) && text.find_first_of("-.:@ ") != 0 &&
           !text.ends_with(':') && !text.ends_with(' ') && text.find(": ") == std::string_view::npos &&
           text != "null" && text != "Null" && text != "NULL" && !resolvePlainScalar(text);
}

void appendString(std::string& yaml, std::string_view text) {
    if (readsBackPlain(text)) {
        yaml += text;
        return;
    }
    YAML::Emitter emitter;
    emitter << YAML::DoubleQuoted << std::string(text);
    yaml += emitter.c_str();
}

// The first line goes where the text stands, and the others at `indent`.
void appendValue(std::string& yaml, const JsonValue& value, std::size_t indent) {
    if (value.empty()) {
        value.type == JsonValue::Type::String ? appendString(yaml, value.text) : value.appendTo(yaml);
        yaml += '\n';
        return;
    }
    for (const JsonValue& child : value) {
        yaml.append(yaml.ends_with('\n') ? indent : 0, ' ');
        if (value.type == JsonValue::Type::List) {
            appendValue(yaml.append("- "), child, indent + 2);
        } else {
            appendString(yaml, child.key);
            yaml += child.empty() ? ": " : ":\n";
            appendValue(yaml, child, child.type == JsonValue::Type::List ? indent : indent + 2);
        }
    }
}

} // namespace

std::string jsonToYaml(const JsonValue& value) {
    std::string yaml;
    appendValue(yaml, value, 0);
    return yaml;
}

void appendYamlItem(std::string& yaml, const JsonValue& item) {
    appendValue(yaml.append("- "), item, 2);
}

} // namespace whatif
