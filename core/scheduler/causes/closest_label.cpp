#include "model/language.h"
#include "model/text.h"
#include "scheduler/causes/root_cause.h"

#include <algorithm>
#include <set>

namespace whatif {
namespace {

std::vector<std::string> valuesOf(const Cluster& cluster, Symbol key) {
    std::set<std::string> values;
    for (const NodeId node : cluster.nodes()) {
        if (const auto value = cluster[node].meta.labels.find(key)) {
            values.insert(value->str());
        }
    }
    return {values.begin(), values.end()};
}

// Higher for a likelier mix-up; 0 for none. Prefixes are long and alike, so names are compared without them.
int likeness(const Requirement& wanted, const Label& label) {
    const std::string name = lowercase(shortKey(wanted.key));
    const std::string other = lowercase(shortKey(label.key));
    const int sameValue = wanted.accepts(label.value) ? 1 : 0;
    if (name == other || std::set{name, other} == std::set<std::string>{"master", "control-plane"}) {
        return 6 + sameValue;
    }
    const bool extends = std::min(name.size(), other.size()) >= 4 &&
                         (name.find(other) != std::string::npos || other.find(name) != std::string::npos);
    const bool misspelt = (name.size() > 4 || (sameValue > 0 && !wanted.values.empty())) && nearestName(name, {other});
    if (extends || misspelt) {
        return 4 + sameValue;
    }
    const bool telling = wanted.op == Operator::In && !label.value.empty() && label.value != "true";
    return telling ? sameValue : 0;
}

Symbol closestKey(const Cluster& cluster, const Requirement& wanted) {
    std::set<std::pair<Symbol, bool>> seen;
    std::pair<int, Symbol> best;
    for (const NodeId node : cluster.nodes()) {
        for (const Label& label : cluster[node].meta.labels) {
            if (seen.emplace(label.key, wanted.accepts(label.value)).second) {
                best = std::max(best, std::pair(likeness(wanted, label), label.key));
            }
        }
    }
    return best.first > 0 ? best.second : Symbol();
}

} // namespace

std::optional<Requirement> closestLabel(const Cluster& cluster, const Requirement& wanted) {
    const std::vector<std::string> values = valuesOf(cluster, wanted.key);
    if (values.empty()) {
        const Symbol key = closestKey(cluster, wanted);
        return key.empty() ? std::nullopt : std::optional(Requirement{key, wanted.op, wanted.values});
    }
    const bool byValue = wanted.op == Operator::In && !wanted.values.empty();
    const auto value = byValue ? nearestName(wanted.values.front().str(), values) : std::nullopt;
    return value ? std::optional(Requirement{wanted.key, wanted.op, {Symbol(*value)}}) : std::nullopt;
}

std::string describeAbsence(const Cluster& cluster, const Requirement& wanted) {
    const std::vector<std::string> values = valuesOf(cluster, wanted.key);
    const auto closest = closestLabel(cluster, wanted);
    if (values.empty()) {
        return say("0 of {} have that key{}.", counted(std::ssize(cluster.nodes()), "node"),
                   closest ? say("; the closest key is {}", closest->key) : "");
    }
    if (values.size() == 1) {
        return say("The closest is {}={}, the only value of that key.", wanted.key, values.front());
    }
    return say("The nodes' values for that key are {}{}.", listSome(values, 4),
               closest ? say("; the closest is {}", closest->values.front()) : "");
}

} // namespace whatif
