#include "addons/karpenter/preferences.h"

#include <algorithm>
#include <utility>

namespace whatif::karpenter {
namespace {

template <class Term>
bool dropHeaviest(std::vector<Term>& terms) {
    if (terms.empty()) {
        return false;
    }
    terms.erase(std::ranges::max_element(terms, {}, &Term::weight));
    return true;
}

bool dropOnePreference(PodSpec& spec) {
    if (dropHeaviest(spec.podAffinity.preferred) || dropHeaviest(spec.podAntiAffinity.preferred) ||
        dropHeaviest(spec.nodeAffinity.preferred)) {
        return true;
    }
    const auto soft = std::ranges::find(spec.spread, false, &SpreadConstraint::hard);
    if (soft == spec.spread.end()) {
        return false;
    }
    spec.spread.erase(soft);
    return true;
}

// Preferred node terms may contradict one another, so only the heaviest is taken.
PodSpec hardened(PodSpec spec) {
    for (PodAffinity* affinity : {&spec.podAffinity, &spec.podAntiAffinity}) {
        std::ranges::move(std::exchange(affinity->preferred, {}), std::back_inserter(affinity->required));
    }
    for (SpreadConstraint& constraint : spec.spread) {
        constraint.hard = true;
    }
    if (NodeAffinity& affinity = spec.nodeAffinity; !affinity.preferred.empty()) {
        const NodeSelectorTerm wanted = std::ranges::max(affinity.preferred, {}, &PreferredNodeTerm::weight).term;
        affinity.required = affinity.required.present ? affinity.required : NodeSelector{true, {NodeSelectorTerm{}}};
        for (NodeSelectorTerm& term : affinity.required.terms) {
            std::ranges::copy(wanted.expressions, std::back_inserter(term.expressions));
        }
    }
    return spec;
}

} // namespace

std::vector<ShapePtr> relaxationsOf(const ShapePtr& shape) {
    std::vector<ShapePtr> forms;
    PodSpec rest = shape->spec;
    for (PodSpec spec = rest; dropOnePreference(rest); spec = rest) {
        forms.push_back(makeShape(shape->ns, shape->labels, hardened(spec)));
    }
    forms.push_back(shape);
    return forms;
}

} // namespace whatif::karpenter
