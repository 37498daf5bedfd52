#include "formats/schema.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>

namespace whatif {
namespace {

using Form = Schema::Form;

// Cuts the text at the separator, and gives what followed it.
std::optional<std::string_view> cutAt(std::string_view& text, char separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view after = text.substr(at + 1);
    text = text.substr(0, at);
    return after;
}

class Registry {
public:
    Registry() {
        static constexpr std::array<std::pair<std::string_view, Form>, 12> scalars{{
            {"any", Form::Any},
            {"string", Form::String},
            {"secret", Form::Secret},
            {"int", Form::Int32},
            {"long", Form::Int64},
            {"number", Form::Number},
            {"bool", Form::Boolean},
            {"intOrString", Form::IntOrString},
            {"quantity", Form::Quantity},
            {"time", Form::Time},
            {"deadline", Form::Deadline},
            {"omitted", Form::Omitted},
        }};
        for (const auto& [name, form] : scalars) {
            m_schemas[name] = {.form = form, .name = name};
        }
        for (const RecordDefinition& record : recordDefinitions()) {
            m_schemas[record.name] = {.form = Form::Record, .name = record.name};
        }
        for (const RecordDefinition& record : recordDefinitions()) {
            addFields(m_schemas[record.name], record.fields);
        }
    }

    const Schema& named(std::string_view name) const {
        const auto found = m_schemas.find(name);
        return found != m_schemas.end() ? found->second : m_schemas.at("any");
    }

private:
    void addFields(Schema& record, std::string_view words) {
        while (!words.empty()) {
            std::string_view word = words;
            words = cutAt(word, ' ').value_or("");
            if (word == "...") {
                record.open = true;
            } else if (word.starts_with('+')) {
                std::ranges::copy(resolve(word.substr(1))->fields, std::back_inserter(record.fields));
            } else {
                record.fields.push_back(parseField(word));
            }
        }
    }

    FieldSchema parseField(std::string_view word) {
        FieldSchema field;
        field.defaultValue = cutAt(word, '=').value_or("");
        const auto mergeKey = cutAt(word, '@');
        field.merges = mergeKey.has_value();
        field.mergeKey = mergeKey.value_or("");
        field.retainsKeys = cutAt(word, '~').has_value();
        field.atomic = cutAt(word, '^').has_value();
        field.zeroMatters = cutAt(word, '!').has_value();
        field.schema = resolve(cutAt(word, ':').value_or("string"));
        field.name = word;
        return field;
    }

    const Schema* resolve(std::string_view type) {
        if (type.starts_with('[') || type.starts_with('{')) {
            m_schemas[type] = {.form = type.starts_with('[') ? Form::List : Form::Map,
                               .name = type,
                               .element = resolve(type.substr(1, type.size() - 2))};
        }
        const auto found = m_schemas.find(type);
        if (found == m_schemas.end()) {
            throw std::logic_error(std::string("the schema table lacks the type ").append(type));
        }
        return &found->second;
    }

    std::map<std::string_view, Schema> m_schemas;
};

} // namespace

const FieldSchema* Schema::field(std::string_view fieldName) const {
    const auto found = std::ranges::find(fields, fieldName, &FieldSchema::name);
    return found == fields.end() ? nullptr : &*found;
}

const Schema& Schema::child(std::string_view key) const {
    static const Schema unknown;
    if (const FieldSchema* member = field(key)) {
        return *member->schema;
    }
    return element != nullptr ? *element : unknown;
}

const Schema& schemaNamed(std::string_view name) {
    static const Registry registry;
    return registry.named(name);
}

} // namespace whatif
