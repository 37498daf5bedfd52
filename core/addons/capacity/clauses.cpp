#include "addons/capacity/clauses.h"

#include "model/language.h"
#include "model/text.h"
#include "simulation/eviction.h"

#include <set>

namespace whatif {

std::string joinSome(std::vector<std::string> clauses) {
    constexpr std::size_t most = 4;
    if (clauses.size() > most) {
        clauses[most - 1] = say("and {} more", clauses.size() - most + 1);
        clauses.resize(most);
    }
    return join(clauses, "; ");
}

std::string describePods(const Cluster& cluster, const std::vector<PodId>& pods) {
    if (pods.size() == 1) {
        return cluster[pods.front()].qualifiedName();
    }
    std::set<std::string> workloads;
    for (const PodId id : pods) {
        workloads.insert(cluster.workloadKeyOf(cluster[id]));
    }
    return say("{} of {}", counted(std::ssize(pods), "pod"), listSome({workloads.begin(), workloads.end()}, 2));
}

std::string describeExhausted(const Budget& budget) {
    return say("is under PDB {}, which allows no disruption ({}, with {} healthy)", budget.meta.name,
               describeRule(budget), budget.status.currentHealthy);
}

} // namespace whatif
