#pragma once

#include "model/symbol.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace whatif {

struct Label {
    Symbol key;
    Symbol value;
    bool operator==(const Label&) const = default;
};

// A small map, kept in key order.
class Labels {
public:
    Labels() = default;
    Labels(std::initializer_list<Label> labels);

    std::optional<Symbol> find(Symbol key) const {
        for (const Label& label : m_labels) {
            if (label.key == key) {
                return label.value;
            }
        }
        return std::nullopt;
    }
    bool has(Symbol key) const { return find(key).has_value(); }
    Symbol valueOf(Symbol key) const { return find(key).value_or(Symbol()); }
    void set(Symbol key, Symbol value);
    void erase(Symbol key);

    bool empty() const { return m_labels.empty(); }
    auto begin() const { return m_labels.begin(); }
    auto end() const { return m_labels.end(); }
    std::string str() const;
    bool operator==(const Labels&) const = default;

private:
    std::vector<Label> m_labels;
};

// A key as people say it: "zone" for topology.kubernetes.io/zone.
std::string_view shortKey(Symbol key);

enum class Operator : std::uint8_t { In, NotIn, Exists, DoesNotExist, Gt, Lt };
inline constexpr std::array operatorNames{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"};

struct Requirement {
    Symbol key;
    Operator op = Operator::In;
    std::vector<Symbol> values;

    bool accepts(std::optional<Symbol> value) const;
    bool matches(const Labels& labels) const { return accepts(labels.find(key)); }
    // In kubectl's selector syntax.
    std::string str() const;
    bool operator==(const Requirement&) const = default;
};

// A label selector. An absent one selects nothing, and an empty one everything.
struct Selector {
    bool present = false;
    std::vector<Requirement> requirements;

    static Selector everything() { return {.present = true}; }
    static Selector equalTo(const Labels& labels);

    bool matches(const Labels& labels) const;
    // Adds "key OP own value" for each of the keys that `own` carries, as matchLabelKeys does.
    void narrowBy(const std::vector<Symbol>& keys, Operator op, const Labels& own);
    // A requirement of which every match carries one of the values, to index by; null when there is none.
    const Requirement* anchor() const;
    bool selectsAll() const { return present && requirements.empty(); }
    std::string str() const;
    bool operator==(const Selector&) const = default;
};

struct NodeSelectorTerm {
    std::vector<Requirement> expressions;
    std::vector<Requirement> fields;

    // An empty term matches no node.
    bool matches(Symbol nodeName, const Labels& nodeLabels) const;
    std::string str() const;
    bool operator==(const NodeSelectorTerm&) const = default;
};

// Any one term is enough. Absent, it allows every node.
struct NodeSelector {
    bool present = false;
    std::vector<NodeSelectorTerm> terms;

    bool matches(Symbol nodeName, const Labels& nodeLabels) const;
    std::string str() const;
    bool operator==(const NodeSelector&) const = default;
};

} // namespace whatif
