#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace whatif {

// A node of one object's JSON. Its strings belong to the JsonDocument that it came from.
// Reading never fails: what is absent, or of another type, reads as null, empty or zero.
struct JsonValue {
    enum class Type : std::uint8_t { Null, Boolean, Integer, Real, String, List, Map };

    Type type = Type::Null;
    std::string_view key; // when it is a member of an object
    std::string_view text;
    std::int64_t integer = 0; // also a boolean, as 0 or 1
    double real = 0;          // any number
    std::vector<JsonValue> children;

    const JsonValue& operator[](std::string_view name) const;
    JsonValue* find(std::string_view name);
    // The member of that name, added as null if it is absent.
    JsonValue& member(std::string_view name);
    void setText(std::string_view name, std::string_view value);
    void erase(std::string_view name);

    bool present() const { return type != Type::Null; }
    bool isTrue() const { return type == Type::Boolean && integer != 0; }
    std::int32_t int32(std::int32_t absent = 0) const { return optionalInt32().value_or(absent); }
    std::optional<std::int32_t> optionalInt32() const {
        return type == Type::Integer ? std::optional(static_cast<std::int32_t>(integer)) : std::nullopt;
    }

    bool empty() const { return children.empty(); }
    auto begin() const { return children.begin(); }
    auto end() const { return children.end(); }

    std::string compact() const;
    void appendTo(std::string& json) const;
};

void appendQuoted(std::string& json, std::string_view text);
std::string inQuotes(std::string_view text);
// The shortest text that reads back as the number, with an exponent only when it is very large or very small.
std::string formatReal(double number);

// Parses one value at a time, and reuses its buffers for the next.
class JsonDocument {
public:
    JsonDocument();
    ~JsonDocument();
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

    // Null for text that is not JSON, or is past the limits. Of two members with one name, the last wins.
    // The result lasts until the next call.
    JsonValue* parse(std::string_view json);
    // Whether parse() would succeed, at a fraction of its cost. It too ends the life of the last result.
    bool accepts(std::string_view json);
    // Stores a string for as long as the parsed value lasts.
    std::string_view keep(std::string text);

private:
    struct Parser;

    std::unique_ptr<Parser> m_parser;
    JsonValue m_root;
    std::deque<std::string> m_kept;
};

bool isValidUtf8(std::string_view bytes);

} // namespace whatif
