#include "addons/descheduler/policy_field.h"

#include "formats/decode.h"
#include "formats/validate.h"
#include "model/label_syntax.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {

PolicyField PolicyField::operator[](std::string_view name) const {
    return {value()[name], m_path.empty() ? std::string(name) : fmt::format("{}.{}", m_path, name), *m_remarks};
}

bool PolicyField::is(JsonValue::Type type, std::string_view what) const {
    if (present() && value().type != type) {
        refuse(say("must be {}", what));
    }
    return value().type == type;
}

std::vector<PolicyField> PolicyField::elements() const {
    std::vector<PolicyField> fields;
    if (is(JsonValue::Type::List, say("a list"))) {
        for (const JsonValue& element : value()) {
            fields.emplace_back(element, fmt::format("{}[{}]", m_path, fields.size()), *m_remarks);
        }
    }
    return fields;
}

void PolicyField::expectOnly(Words members) const {
    if (!is(JsonValue::Type::Map, say("a map"))) {
        return;
    }
    for (const JsonValue& member : value()) {
        if (std::ranges::count(members, member.key) == 0 && member.key != "apiVersion" && member.key != "kind") {
            (*this)[member.key].caveat(
                say("is not modelled, and is left out; a descheduler that does not know it either will not start.{}",
                    didYouMean(member.key, {members.begin(), members.end()})));
        }
    }
}

bool PolicyField::flag(bool absent) const {
    return is(JsonValue::Type::Boolean, say("true or false")) ? value().isTrue() : absent;
}

std::optional<std::int64_t> PolicyField::integer() const {
    return is(JsonValue::Type::Integer, say("a whole number")) ? std::optional(value().integer) : std::nullopt;
}

std::optional<std::int64_t> PolicyField::count() const {
    // Far past any horizon as seconds, and safe to add to a moment.
    constexpr std::int64_t largest = std::int64_t{1} << 40;
    if (!integer()) {
        return std::nullopt;
    }
    if (value().integer < 0) {
        refuse(say("must not be negative"));
    }
    return std::clamp<std::int64_t>(value().integer, 0, largest);
}

std::string PolicyField::text(Words choices) const {
    if (is(JsonValue::Type::String, say("text")) && choices.size() > 0 &&
        std::ranges::count(choices, value().text) == 0) {
        refuse(say("is {}, and must be one of {}", inQuotes(value().text), joinEach(choices, ", ", inQuotes)));
    }
    return std::string(value().text);
}

std::vector<std::string> PolicyField::texts(Words choices) const {
    std::vector<std::string> all;
    for (const PolicyField& element : elements()) {
        all.push_back(element.text(choices));
    }
    return all;
}

std::vector<std::int64_t> PolicyField::integers() const {
    std::vector<std::int64_t> all;
    for (const PolicyField& element : elements()) {
        all.push_back(element.integer().value_or(0));
    }
    return all;
}

Selector PolicyField::labelSelector() const {
    expectOnly({"matchLabels", "matchExpressions"});
    const PolicyField labels = (*this)["matchLabels"];
    if (labels.is(JsonValue::Type::Map, say("a map"))) {
        for (const JsonValue& label : labels.value()) {
            labels[label.key].text();
        }
    }
    for (const PolicyField& rule : (*this)["matchExpressions"].elements()) {
        rule["values"].texts();
    }
    std::vector<FieldError> faults;
    validateSelector(Field(value(), m_path, faults));
    for (const FieldError& fault : faults) {
        m_remarks->errors.push_back(fmt::format("{}: {}", fault.path, fault.cause));
    }
    return present() ? decodeSelector(value()) : Selector::everything();
}

Selector PolicyField::selectorText() const {
    const auto selector = parseSelector(text());
    if (!selector) {
        refuse(say("is no selector: {}", selector.error()));
    }
    return selector.value_or(Selector::everything());
}

void PolicyField::refuse(std::string_view predicate) const {
    m_remarks->errors.push_back(fmt::format("{} {}", m_path, predicate));
}

void PolicyField::caveat(std::string_view predicate) const {
    m_remarks->caveats.push_back(fmt::format("{} {}", m_path, predicate));
}

} // namespace whatif
