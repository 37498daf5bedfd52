#include "formats/conform.h"

#include "formats/limits.h"
#include "formats/scrub.h"
#include "model/language.h"
#include "model/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace whatif {
namespace {

using Form = Schema::Form;
using Type = JsonValue::Type;

bool isNumber(const JsonValue& value) {
    return value.type == Type::Integer || value.type == Type::Real;
}

bool isInt32(const JsonValue& value) {
    return value.type == Type::Integer && std::in_range<std::int32_t>(value.integer);
}

struct Expectation {
    bool met = true;
    std::string_view wanted;
};

Expectation expectation(const JsonValue& value, Form form) {
    switch (form) {
    case Form::String:
    case Form::Secret:
        return {value.type == Type::String, say("a string")};
    case Form::Time:
    case Form::Deadline:
        return {value.type == Type::String, say("a time")};
    case Form::Int32:
        return {isInt32(value), say("a 32-bit integer")};
    case Form::Int64:
        return {value.type == Type::Integer, say("an integer")};
    case Form::Number:
        return {isNumber(value), say("a number")};
    case Form::Boolean:
        return {value.type == Type::Boolean, say("true or false")};
    case Form::IntOrString:
        return {isInt32(value) || value.type == Type::String, say("a 32-bit integer or a string")};
    case Form::Quantity:
        return {isNumber(value) || value.type == Type::String, say("a quantity")};
    case Form::List:
        return {value.type == Type::List, say("a list")};
    case Form::Map:
    case Form::Record:
        return {value.type == Type::Map, say("a map")};
    default:
        return {};
    }
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::size_t length = std::min(text.size(), longest);
    while (!isValidUtf8(text.substr(0, length))) {
        --length;
    }
    return fmt::format("\"{}{}\"", printable(text.substr(0, length)), length < text.size() ? "..." : "");
}

// What was found instead, and the likely cure. A value that might be a secret is not repeated.
std::string describeMismatch(const JsonValue& value, Form form) {
    const bool wantsText = form == Form::String || form == Form::Secret;
    if (value.type == Type::Boolean) {
        const std::string_view words = value.isTrue() ? say("true, yes, y and on") : say("false, no, n and off");
        return wantsText ? say("a boolean (YAML reads {} as one): quote it", words) : say("a boolean");
    }
    if (isNumber(value)) {
        return wantsText ? say("a number: quote it") : say("the number {}", value.compact());
    }
    if (value.type == Type::List) {
        return say("a list");
    }
    if (value.type == Type::Map) {
        return form == Form::List ? say("a map: start each item with \"- \"") : say("a map");
    }
    if (form == Form::List || form == Form::Map || form == Form::Record) {
        return say("a string");
    }
    const bool quotedByMistake = parseInteger(value.text) || value.text == "true" || value.text == "false";
    return say("the string {}{}", excerpt(value.text), quotedByMistake ? say(": remove the quotes") : "");
}

class Conformer {
public:
    Conformer(JsonDocument& document, Nulls nulls, std::string_view salt)
        : m_document(document), m_nulls(nulls), m_salt(salt) {}

    Conformance run(JsonValue& value, const Schema& schema) {
        constexpr std::size_t usualDepth = 16;
        m_path.reserve(usualDepth);
        visit(value, schema);
        return std::move(m_result);
    }

private:
    // A member's key, or an element's index.
    struct Step {
        std::string_view key;
        std::optional<std::size_t> index;
    };

    std::string path(bool withIndexes) const {
        std::string text;
        for (const Step& step : m_path) {
            if (!step.index) {
                text += fmt::format("{}{}", text.empty() ? "" : ".", step.key);
            } else if (withIndexes) {
                text += fmt::format("[{}]", *step.index);
            }
        }
        return text;
    }

    void fail(std::string cause) { m_result.error = {path(true), std::move(cause)}; }

    void visit(JsonValue& value, const Schema& schema) {
        if (!value.present() || m_result.error) {
            return;
        }
        if (const Expectation expected = expectation(value, schema.form); !expected.met) {
            fail(say("expected {}, found {}", expected.wanted, describeMismatch(value, schema.form)));
        } else if (value.children.size() > limits::entries) {
            fail(say("holds more than {} entries", limits::entries));
        } else if (schema.form == Form::Record) {
            visitRecord(value, schema);
        } else if (schema.element != nullptr) {
            visitEntries(value, *schema.element);
        } else if (schema.form == Form::Secret) {
            value.text = m_document.keep(scrubbed(value.text, m_salt));
        } else if (schema.form == Form::Quantity && !quantityIn(value)) {
            fail(say("{} is not a quantity: write a number with a suffix such as m, k, M, G, Ki, Mi or Gi",
                     excerpt(value.text)));
        } else if (schema.form == Form::Time || schema.form == Form::Deadline) {
            visitTime(value, schema.form == Form::Time);
        }
    }

    void visitTime(const JsonValue& value, bool happened) {
        const auto moment = parseTimestamp(value.text);
        if (!moment) {
            fail(say("{} is not a time such as 2026-01-31T08:00:00Z", excerpt(value.text)));
        } else if (happened) {
            m_result.latestTimestamp = std::max(m_result.latestTimestamp, *moment);
        }
    }

    void visitEntries(JsonValue& value, const Schema& element) {
        if (value.key == "annotations") {
            std::erase_if(value.children, [](const JsonValue& entry) { return isAppliedCopy(entry.key); });
            for (JsonValue& entry : value.children) {
                if (isRecordedCommand(entry.key, entry.text)) {
                    entry.text = m_document.keep(scrubbed(entry.text, entry.key));
                }
            }
        }
        for (std::size_t index = 0; index < value.children.size(); ++index) {
            JsonValue& entry = value.children[index];
            m_path.push_back({entry.key, value.type == Type::List ? std::optional(index) : std::nullopt});
            visit(entry, element);
            m_path.pop_back();
        }
    }

    void visitRecord(JsonValue& record, const Schema& schema) {
        const std::string_view name = record["name"].text;
        const std::string_view outerSalt = std::exchange(m_salt, name.empty() ? m_salt : name);
        std::size_t kept = 0;
        for (JsonValue& member : record.children) {
            m_path.push_back({member.key});
            const bool keep = visitMember(member, schema);
            m_path.pop_back();
            if (keep && &record.children[kept++] != &member) {
                record.children[kept - 1] = std::move(member);
            }
        }
        record.children.resize(kept);
        m_salt = outerSalt;
    }

    // Whether the member stays. An unknown one goes, as on the API server: under a mistyped name it would escape
    // scrubbing.
    bool visitMember(JsonValue& member, const Schema& record) {
        const FieldSchema* field = record.field(member.key);
        if (field == nullptr && !record.open) {
            m_result.unknownFields.push_back(path(false));
            return false;
        }
        if (field != nullptr) {
            if (field->schema->form == Form::Omitted) {
                return false;
            }
            visit(member, *field->schema);
        }
        return member.present() || m_nulls == Nulls::Keep;
    }

    JsonDocument& m_document;
    Nulls m_nulls;
    std::string_view m_salt;
    std::vector<Step> m_path;
    Conformance m_result;
};

} // namespace

Conformance conform(JsonValue& value, const Schema& schema, JsonDocument& document, Nulls nulls,
                    std::string_view salt) {
    return Conformer(document, nulls, salt).run(value, schema);
}

std::optional<Quantity> quantityIn(const JsonValue& value) {
    if (isNumber(value)) {
        return Quantity::parse(value.compact());
    }
    std::string_view text = value.text.substr(0, value.text.find_last_not_of(' ') + 1);
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return Quantity::parse(text);
}

} // namespace whatif
