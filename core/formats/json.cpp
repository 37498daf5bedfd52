#include "formats/json.h"

#include "formats/limits.h"

#include <simdjson.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <unordered_set>
#include <utility>

namespace whatif {
namespace {

using Type = JsonValue::Type;

// Most keys of one length differ at the end, which saves the call that compares them whole.
auto hasKey(std::string_view name) {
    return [name](const JsonValue& member) {
        return member.key.size() == name.size() &&
               (name.empty() || (member.key.back() == name.back() && member.key == name));
    };
}

bool mayRepeatKeys(const std::vector<JsonValue>& members) {
    constexpr std::size_t worthHashing = 32;
    if (members.size() > worthHashing) {
        return true;
    }
    for (auto each = members.begin(); each != members.end(); ++each) {
        if (std::find_if(members.begin(), each, hasKey(each->key)) != each) {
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

// Overwrites the last object's tree, whose vectors mostly have the right room already.
void read(simdjson::dom::element element, JsonValue& value) {
    using simdjson::dom::element_type;
    value.type = Type::Null;
    value.text = {};
    value.integer = 0;
    value.real = 0;
    if (!element.is_object() && !element.is_array()) {
        value.children.clear();
    }
    switch (element.type()) {
    case element_type::OBJECT: {
        const simdjson::dom::object object = element.get_object().value_unsafe();
        value.type = Type::Map;
        value.children.resize(object.size());
        auto child = value.children.begin();
        for (const simdjson::dom::key_value_pair member : object) {
            child->key = member.key;
            read(member.value, *child++);
        }
        if (mayRepeatKeys(value.children)) {
            keepLastOfEachKey(value.children);
        }
        break;
    }
    case element_type::ARRAY: {
        const simdjson::dom::array array = element.get_array().value_unsafe();
        value.type = Type::List;
        value.children.resize(array.size());
        auto child = value.children.begin();
        for (const simdjson::dom::element item : array) {
            child->key = {};
            read(item, *child++);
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

bool needsEscape(unsigned char c) {
    return c < ' ' || c == '"' || c == '\\';
}

// Writes into a buffer that only grows, since std::string's appends would cost a load a tenth of its time.
class CompactWriter {
public:
    // It lasts until the next call.
    std::string_view textOf(const JsonValue& value) {
        m_size = 0;
        write(value);
        return {m_buffer.data(), m_size};
    }

private:
    char* extend(std::size_t bytes) {
        if (m_size + bytes > m_buffer.size()) {
            m_buffer.resize(2 * (m_size + bytes));
        }
        return m_buffer.data() + std::exchange(m_size, m_size + bytes);
    }

    void put(char c) { *extend(1) = c; }
    void put(std::string_view text) { text.copy(extend(text.size()), text.size()); }

    void putQuoted(std::string_view text) {
        static const auto escapes = [] {
            std::array<std::uint8_t, 256> table{};
            for (std::size_t c = 0; c < table.size(); ++c) {
                table[c] = needsEscape(static_cast<unsigned char>(c)) ? 1 : 0;
            }
            return table;
        }();
        char* out = extend(text.size() + 2);
        *out++ = '"';
        unsigned special = 0;
        for (const char c : text) {
            *out++ = c;
            special |= escapes[static_cast<unsigned char>(c)];
        }
        *out = '"';
        if (special != 0) {
            m_size -= text.size() + 2;
            put(inQuotes(text));
        }
    }

    void write(const JsonValue& value) {
        switch (value.type) {
        case Type::Null:
            put("null");
            break;
        case Type::Boolean:
            put(value.isTrue() ? "true" : "false");
            break;
        case Type::Integer:
            put(std::to_string(value.integer));
            break;
        case Type::Real:
            put(formatReal(value.real));
            break;
        case Type::String:
            putQuoted(value.text);
            break;
        case Type::List:
        case Type::Map:
            writeChildren(value);
        }
    }

    void writeChildren(const JsonValue& parent) {
        const bool object = parent.type == Type::Map;
        put(object ? '{' : '[');
        for (const JsonValue& child : parent) {
            if (&child != parent.children.data()) {
                put(',');
            }
            if (object) {
                putQuoted(child.key);
                put(':');
            }
            write(child);
        }
        put(object ? '}' : ']');
    }

    std::vector<char> m_buffer;
    std::size_t m_size = 0;
};

std::string_view compactTextOf(const JsonValue& value) {
    thread_local CompactWriter writer;
    return writer.textOf(value);
}

} // namespace

const JsonValue& JsonValue::operator[](std::string_view name) const {
    static const JsonValue absent;
    const auto found = std::ranges::find_if(children, hasKey(name));
    return found == children.end() ? absent : *found;
}

JsonValue* JsonValue::find(std::string_view name) {
    const auto found = std::ranges::find_if(children, hasKey(name));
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
    return std::string(compactTextOf(*this));
}

void JsonValue::appendTo(std::string& json) const {
    json += compactTextOf(*this);
}

void appendQuoted(std::string& json, std::string_view text) {
    static constexpr std::string_view hex = "0123456789abcdef";
    json += '"';
    while (true) {
        const auto plain =
            static_cast<std::size_t>(std::ranges::find_if(text, [](char c) { return needsEscape(c); }) - text.begin());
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
    m_root.key = {};
    read(m_parser->dom.doc.root(), m_root);
    return &m_root;
}

bool JsonDocument::accepts(std::string_view json) {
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
