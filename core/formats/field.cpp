#include "formats/field.h"

#include "formats/canonical.h"
#include "model/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace whatif {

Field Field::operator[](std::string_view name) const {
    return {value()[name], m_path.empty() ? std::string(name) : fmt::format("{}.{}", m_path, name), *m_errors};
}

Field Field::entry(std::string_view key) const {
    return {value()[key], fmt::format("{}[{}]", m_path, key), *m_errors};
}

std::vector<Field> Field::entries() const {
    std::vector<Field> fields;
    for (const JsonValue& child : value()) {
        const bool listed = value().type == JsonValue::Type::List;
        fields.emplace_back(child, fmt::format("{}[{}]", m_path, listed ? std::to_string(fields.size()) : child.key),
                            *m_errors);
    }
    return fields;
}

void Field::required(std::string_view detail) const {
    report(fmt::format("Required value{}{}", detail.empty() ? "" : ": ", detail));
}

void Field::invalid(std::string_view detail) const {
    invalidAs(shown(), detail);
}

void Field::invalidAs(std::string_view shown, std::string_view detail) const {
    constexpr std::size_t longestShown = 320;
    report(shown.size() > longestShown ? fmt::format("Invalid value: {}", detail)
                                       : fmt::format("Invalid value: {}: {}", shown, detail));
}

void Field::forbidden(std::string_view detail) const {
    report(fmt::format("Forbidden: {}", detail));
}

void Field::duplicate() const {
    report(fmt::format("Duplicate value: {}", shown()));
}

void Field::unsupported(Words supported) const {
    report(fmt::format("Unsupported value: {}: supported values: {}", shown(), joinEach(supported, ", ", inQuotes)));
}

void Field::report(std::string cause) const {
    m_errors->push_back({m_path, std::move(cause)});
}

void Field::checkOneOf(Words supported) const {
    if (!text().empty() && std::ranges::find(supported, text()) == supported.end()) {
        unsupported(supported);
    }
}

void Field::checkText(Rule rule) const {
    if (const std::string problem = text().empty() ? "" : rule(text()); !problem.empty()) {
        invalid(problem);
    }
}

void Field::checkNotNegative() const {
    if (value().integer < 0) {
        invalid("must be greater than or equal to 0");
    }
}

void Field::checkRange(std::int64_t lowest, std::int64_t highest, std::string_view detail) const {
    if (present() && (value().integer < lowest || value().integer > highest)) {
        invalid(detail);
    }
}

void Field::requireOneOf(Words supported) const {
    if (std::ranges::find(supported, text()) == supported.end()) {
        unsupported(supported);
    }
}

void Field::requireText(Rule rule) const {
    if (text().empty()) {
        required();
    } else if (rule != nullptr) {
        checkText(rule);
    }
}

void Field::checkKeys(Rule rule) const {
    for (const JsonValue& member : value()) {
        if (const std::string problem = rule(member.key); !problem.empty()) {
            invalidAs(inQuotes(member.key), problem);
        }
    }
}

void Field::checkUnique(std::string_view member) const {
    std::set<std::string_view> seen;
    for (const Field& element : entries()) {
        if (const Field name = element[member]; !name.text().empty() && !seen.insert(name.text()).second) {
            name.duplicate();
        }
    }
}

void Field::checkUnchanged(std::string_view member, const JsonValue& stored, std::string_view schema) const {
    const Schema& record = schemaNamed(schema);
    if (canonicalMember(value(), record, member) != canonicalMember(stored, record, member)) {
        (*this)[member].invalid("field is immutable");
    }
}

std::string Field::shown() const {
    return present() ? value().compact() : inQuotes("");
}

} // namespace whatif
