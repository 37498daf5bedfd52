#include "addons/descheduler/cycle.h"
#include "model/language.h"

#include <algorithm>

namespace whatif::strategies {
namespace {

// Finds the pods that a required term repels. Like the descheduler, it does not read a term's namespaceSelector.
class Rivals {
public:
    Rivals(const Cluster& cluster, std::set<PodId> present) : m_cluster(cluster), m_present(std::move(present)) {}

    void forget(PodId id) { m_present.erase(id); }

    // Empty when the pod breaks none of its terms.
    std::string conflictOf(PodId id) {
        const Pod& pod = m_cluster[id];
        for (const PodAffinityTerm& term : pod.spec().podAntiAffinity.required) {
            const auto domain = m_cluster[pod.node].meta.labels.find(term.topologyKey);
            for (const Symbol ns : term.namespaces.empty() ? std::vector{pod.ns()} : term.namespaces) {
                const PodId rival = domain ? firstOther(matchesOf(term, ns)[*domain], id) : PodId();
                if (rival.valid()) {
                    return say("its anti-affinity to {} is broken by {} in {} {}", term.selector.str(),
                               m_cluster[rival].qualifiedName(), shortKey(term.topologyKey), *domain);
                }
            }
        }
        return {};
    }

private:
    using ByDomain = std::unordered_map<Symbol, std::vector<PodId>>;

    PodId firstOther(const std::vector<PodId>& pods, PodId self) const {
        const auto found = std::ranges::find_if(pods, [&](PodId id) { return id != self && m_present.contains(id); });
        return found == pods.end() ? PodId() : *found;
    }

    ByDomain& matchesOf(const PodAffinityTerm& term, Symbol ns) {
        const auto [entry, isNew] =
            m_matches.try_emplace({ns, term.topologyKey, term.selector.present, term.selector.str()});
        for (const PodId id : isNew ? m_cluster.podsMatching(ns, term.selector) : std::vector<PodId>()) {
            const NodeId node = m_cluster[id].node;
            if (const auto domain = node.valid() ? m_cluster[node].meta.labels.find(term.topologyKey) : std::nullopt) {
                entry->second[*domain].push_back(id);
            }
        }
        return entry->second;
    }

    const Cluster& m_cluster;
    std::set<PodId> m_present;
    std::map<std::tuple<Symbol, Symbol, bool, std::string>, ByDomain> m_matches;
};

void partRivals(DeschedulingCycle& cycle, const StrategyScope& scope) {
    std::set<PodId> present;
    for (const NodeId node : cycle.nodes()) {
        const std::vector<PodId> pods = cycle.podsOn(node, scope);
        present.insert(pods.begin(), pods.end());
    }
    Rivals rivals(cycle.cluster(), std::move(present));
    for (const NodeId node : cycle.nodes()) {
        std::vector<PodId> pods = cycle.podsOn(node, scope);
        std::erase_if(pods, [&](PodId id) { return rivals.conflictOf(id).empty(); });
        cycle.sortVictims(pods);
        for (const PodId id : pods) {
            if (const std::string conflict = rivals.conflictOf(id); !conflict.empty() && cycle.evict(id, conflict)) {
                rivals.forget(id);
            }
        }
    }
}

} // namespace

DeschedulingStrategy violatingAntiAffinity(const PolicyField& args) {
    args.expectOnly({"namespaces", "labelSelector"});
    return [scope = StrategyScope::read(args)](DeschedulingCycle& cycle) { partRivals(cycle, scope); };
}

} // namespace whatif::strategies
