#include "model/labels.h"

#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {

Labels::Labels(std::initializer_list<Label> labels) {
    for (const Label& label : labels) {
        set(label.key, label.value);
    }
}

void Labels::set(Symbol key, Symbol value) {
    const auto place = std::ranges::lower_bound(m_labels, key, {}, &Label::key);
    if (place != m_labels.end() && place->key == key) {
        place->value = value;
    } else {
        m_labels.insert(place, {key, value});
    }
}

void Labels::erase(Symbol key) {
    std::erase_if(m_labels, [&](const Label& label) { return label.key == key; });
}

std::string Labels::str() const {
    return joinEach(m_labels, ",", [](const Label& label) { return fmt::format("{}={}", label.key, label.value); });
}

std::string_view shortKey(Symbol key) {
    const std::string_view text = key.str();
    return text.substr(text.rfind('/') + 1);
}

bool Requirement::accepts(std::optional<Symbol> value) const {
    switch (op) {
    case Operator::In:
        return value && std::ranges::find(values, *value) != values.end();
    case Operator::NotIn:
        return !value || std::ranges::find(values, *value) == values.end();
    case Operator::Exists:
        return value.has_value();
    case Operator::DoesNotExist:
        return !value;
    case Operator::Gt:
    case Operator::Lt:
        break;
    }
    if (!value || values.size() != 1) {
        return false;
    }
    const auto actual = parseInteger(value->str());
    const auto bound = parseInteger(values.front().str());
    return actual && bound && (op == Operator::Gt ? *actual > *bound : *actual < *bound);
}

std::string Requirement::str() const {
    const std::string list = joinEach(values, ",", [](Symbol value) { return value.str(); });
    switch (op) {
    case Operator::In:
        return values.size() == 1 ? fmt::format("{}={}", key, list) : fmt::format("{} in ({})", key, list);
    case Operator::NotIn:
        return values.size() == 1 ? fmt::format("{}!={}", key, list) : fmt::format("{} notin ({})", key, list);
    case Operator::Exists:
        return key.str();
    case Operator::DoesNotExist:
        return "!" + key.str();
    case Operator::Gt:
    case Operator::Lt:
        break;
    }
    return fmt::format("{}{}{}", key, op == Operator::Gt ? '>' : '<', list);
}

Selector Selector::equalTo(const Labels& labels) {
    Selector selector = everything();
    for (const Label& label : labels) {
        selector.requirements.push_back({label.key, Operator::In, {label.value}});
    }
    return selector;
}

bool Selector::matches(const Labels& labels) const {
    return present && std::ranges::all_of(requirements, [&](const Requirement& rule) { return rule.matches(labels); });
}

const Requirement* Selector::anchor() const {
    const auto found = std::ranges::find(requirements, Operator::In, &Requirement::op);
    return found == requirements.end() ? nullptr : &*found;
}

void Selector::narrowBy(const std::vector<Symbol>& keys, Operator op, const Labels& own) {
    for (const Symbol key : keys) {
        const Requirement added{key, op, {own.valueOf(key)}};
        if (present && own.has(key) && std::ranges::count(requirements, added) == 0) {
            requirements.push_back(added);
        }
    }
}

std::string Selector::str() const {
    if (requirements.empty()) {
        return present ? say("any labels") : say("no selector");
    }
    return joinEach(requirements, ",", [](const Requirement& rule) { return rule.str(); });
}

bool NodeSelectorTerm::matches(Symbol nodeName, const Labels& nodeLabels) const {
    return (!expressions.empty() || !fields.empty()) &&
           std::ranges::all_of(expressions, [&](const Requirement& rule) { return rule.matches(nodeLabels); }) &&
           std::ranges::all_of(fields, [&](const Requirement& rule) { return rule.accepts(nodeName); });
}

std::string NodeSelectorTerm::str() const {
    std::vector<Requirement> all = expressions;
    all.insert(all.end(), fields.begin(), fields.end());
    return all.empty() ? say("an empty term")
                       : joinEach(all, say(" and "), [](const Requirement& rule) { return rule.str(); });
}

bool NodeSelector::matches(Symbol nodeName, const Labels& nodeLabels) const {
    return !present ||
           std::ranges::any_of(terms, [&](const NodeSelectorTerm& term) { return term.matches(nodeName, nodeLabels); });
}

std::string NodeSelector::str() const {
    return joinEach(terms, say(", or "), [](const NodeSelectorTerm& term) { return term.str(); });
}

} // namespace whatif
