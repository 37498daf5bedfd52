#include "formats/json.h"

#include "formats/limits.h"

#include <simdjson.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <unordered_set>

namespace whatif {
namespace {

using Type = JsonValue::Type;

bool mayRepeatKeys(const std::vector<JsonValue>& members) {
    constexpr std::size_t worthHashing = 32;
    if (members.size() > worthHashing) {
        return true;
    }
    for (auto each = members.begin(); each != members.end(); ++each) {
        if (std::ranges::find(members.begin(), each, each->key, &JsonValue::key) != each) {
            return true;
        }
    }
    return false;
}

void keepLastOfEachKey(std::vector<JsonValue>& members) {
    std::unordered_set<std::string_view> seen;
    std::vector<JsonValue> kept;
    std::ranges::reverse(members);
    for (JsonValue& member : members) {
        if (seen.insert(member.key).second) {
            kept.push_back(std::move(member));
        }
    }
    std::ranges::reverse(kept);
    members = std::move(kept);
}

void readNumber(simdjson::dom::element element, JsonValue& value) {
    constexpr double integerRange = 9e18;
    value.real = element.get_double().value_unsafe();
    if (element.type() == simdjson::dom::element_type::INT64) {
        value.type = Type::Integer;
        value.integer = element.get_int64().value_unsafe();
    } else if (std::abs(value.real) < integerRange && value.real == std::trunc(value.real)) {
        // kubectl sends 3.0 as 3, so it is good for a count.
        value.type = Type::Integer;
        value.integer = static_cast<std::int64_t>(value.real);
    } else {
        value.type = Type::Real;
    }
}

void read(simdjson::dom::element element, JsonValue& value) {
    using simdjson::dom::element_type;
    switch (element.type()) {
    case element_type::OBJECT: {
        const simdjson::dom::object object = element.get_object().value_unsafe();
        value.type = Type::Map;
        value.children.reserve(object.size());
        for (const simdjson::dom::key_value_pair member : object) {
            JsonValue& child = value.children.emplace_back();
            child.key = member.key;
            read(member.value, child);
        }
        if (mayRepeatKeys(value.children)) {
            keepLastOfEachKey(value.children);
        }
        break;
    }
    case element_type::ARRAY: {
        const simdjson::dom::array array = element.get_array().value_unsafe();
        value.type = Type::List;
        value.children.reserve(array.size());
        for (const simdjson::dom::element item : array) {
            read(item, value.children.emplace_back());
        }
        break;
    }
    case element_type::STRING:
        value.type = Type::String;
        value.text = element.get_string().value_unsafe();
        break;
    case element_type::BOOL:
        value.type = Type::Boolean;
        value.integer = element.get_bool().value_unsafe() ? 1 : 0;
        break;
    case element_type::NULL_VALUE:
        break;
    default:
        readNumber(element, value);
    }
}

void appendChildren(std::string& json, const JsonValue& parent) {
    const bool object = parent.type == Type::Map;
    json += object ? '{' : '[';
    for (const JsonValue& child : parent) {
        if (&child != parent.children.data()) {
            json += ',';
        }
        if (object) {
            appendQuoted(json, child.key);
            json += ':';
        }
        child.appendTo(json);
    }
    json += object ? '}' : ']';
}

} // namespace

const JsonValue& JsonValue::operator[](std::string_view name) const {
    static const JsonValue absent;
    const auto found = std::ranges::find(children, name, &JsonValue::key);
    return found == children.end() ? absent : *found;
}

JsonValue* JsonValue::find(std::string_view name) {
    const auto found = std::ranges::find(children, name, &JsonValue::key);
    return found == children.end() ? nullptr : &*found;
}

JsonValue& JsonValue::member(std::string_view name) {
    type = Type::Map;
    JsonValue* found = find(name);
    return found != nullptr ? *found : children.emplace_back(JsonValue{.key = name});
}

void JsonValue::setText(std::string_view name, std::string_view value) {
    member(name) = {.type = Type::String, .key = name, .text = value};
}

void JsonValue::erase(std::string_view name) {
    std::erase_if(children, [&](const JsonValue& child) { return child.key == name; });
}

std::string JsonValue::compact() const {
    // Growing one buffer and copying it leaves no spare capacity in strings that are kept by the hundred thousand.
    thread_local std::string buffer;
    buffer.clear();
    appendTo(buffer);
    return buffer;
}

void JsonValue::appendTo(std::string& json) const {
    switch (type) {
    case Type::Null:
        json += "null";
        break;
    case Type::Boolean:
        json += isTrue() ? "true" : "false";
        break;
    case Type::Integer:
        json += std::to_string(integer);
        break;
    case Type::Real:
        json += formatReal(real);
        break;
    case Type::String:
        appendQuoted(json, text);
        break;
    case Type::List:
    case Type::Map:
        appendChildren(json, *this);
    }
}

void appendQuoted(std::string& json, std::string_view text) {
    static constexpr std::string_view hex = "0123456789abcdef";
    const auto needsEscape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
    json += '"';
    while (true) {
        const auto plain = static_cast<std::size_t>(std::ranges::find_if(text, needsEscape) - text.begin());
        json += text.substr(0, plain);
        if (plain == text.size()) {
            break;
        }
        const auto special = static_cast<unsigned char>(text[plain]);
        if (special >= ' ' || special == '\n') {
            json += {'\\', special == '\n' ? 'n' : text[plain]};
        } else {
            json += {'\\', 'u', '0', '0', hex[special / 16], hex[special % 16]};
        }
        text.remove_prefix(plain + 1);
    }
    json += '"';
}

std::string inQuotes(std::string_view text) {
    std::string json;
    appendQuoted(json, text);
    return json;
}

std::string formatReal(double number) {
    const double size = std::abs(number);
    // simdjson refuses a whole number past 64 bits unless it has an exponent.
    const bool plain = size == 0 || (size >= 1e-6 && size < 9e18);
    std::array<char, 40> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {digits.data(), written.ptr};
}

struct JsonDocument::Parser {
    simdjson::dom::parser dom;
};

JsonDocument::JsonDocument() : m_parser(std::make_unique<Parser>()) {
    if (m_parser->dom.allocate(0, limits::depth + 1) != simdjson::SUCCESS) {
        throw std::bad_alloc();
    }
}

JsonDocument::~JsonDocument() = default;

JsonValue* JsonDocument::parse(std::string_view json) {
    if (!accepts(json)) {
        return nullptr;
    }
    read(m_parser->dom.doc.root(), m_root);
    return &m_root;
}

bool JsonDocument::accepts(std::string_view json) {
    m_root = {};
    m_kept.clear();
    return !json.empty() && json.size() <= limits::objectBytes &&
           m_parser->dom.parse(json.data(), json.size()).error() == simdjson::SUCCESS;
}

std::string_view JsonDocument::keep(std::string text) {
    return m_kept.emplace_back(std::move(text));
}

bool isValidUtf8(std::string_view bytes) {
    return bytes.empty() || simdjson::validate_utf8(bytes.data(), bytes.size());
}

} // namespace whatif
