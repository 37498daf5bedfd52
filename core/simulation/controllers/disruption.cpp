#include "simulation/budget_status.h"
#include "simulation/simulation.h"

#include <algorithm>
#include <utility>

namespace whatif::controllers {
namespace {

// Keeps each budget's status current, and records how low it went.
class Disruption final : public Cloneable<Disruption> {
    void start(Simulation& simulation) override {
        for (const BudgetId id : simulation.cluster().all<Budget>().ids()) {
            m_stale.try_emplace(id);
        }
    }

    void podChanged(Simulation& simulation, PodId id, const Pod& before) override {
        const Cluster& cluster = simulation.cluster();
        const Pod& pod = cluster[id];
        const bool lost = before.healthy() && !pod.healthy() && pod.phase != Phase::Succeeded &&
                          !(pod.owner.valid() && simulation.record().idled.contains(cluster.topOwnerOf(pod.owner)));
        for (const BudgetId budget : cluster.budgetsOf(before)) {
            PodId& lastLost = m_stale[budget];
            lastLost = lost ? id : lastLost;
        }
        if (before.shape != pod.shape) {
            for (const BudgetId budget : cluster.budgetsOf(pod)) {
                m_stale.try_emplace(budget);
            }
        }
    }

    void workloadChanged(Simulation& simulation, WorkloadId id) override {
        const Cluster& cluster = simulation.cluster();
        if (const ShapePtr& shape = cluster[id].podTemplate.shape) {
            for (const BudgetId budget : cluster.budgetsOf({.shape = shape})) {
                m_stale.try_emplace(budget);
            }
        }
    }

    void objectChanged(Simulation& simulation, std::string_view kind, const Meta& meta) override {
        if (kind == Budget::kind) {
            m_stale.try_emplace(simulation.cluster().all<Budget>().idOf(meta.ns, meta.name));
        }
    }

    bool work(Simulation& simulation) override {
        const auto stale = std::exchange(m_stale, {});
        for (const auto& [id, lastLost] : stale) {
            if (simulation.cluster().all<Budget>().contains(id)) {
                refresh(simulation, id, lastLost);
            }
        }
        return !stale.empty();
    }

    static void refresh(Simulation& simulation, BudgetId id, PodId lastLost) {
        const Budget& budget = simulation.cluster()[id];
        const BudgetStatus before = budget.status;
        const BudgetStatus status = computeBudgetStatus(simulation.cluster(), budget);
        Record& record = simulation.record();
        std::int32_t& lowest = record.lowestHealthy.try_emplace(id, status.currentHealthy).first->second;
        lowest = std::min(lowest, status.currentHealthy);
        const bool wasMet = before.currentHealthy >= before.desiredHealthy;
        if (lastLost.valid() && status.currentHealthy < status.desiredHealthy &&
            (wasMet || record.breaches.contains(id))) {
            const Record::Breach breach{status.currentHealthy, status.desiredHealthy, lastLost,
                                        simulation.cluster()[lastLost].removedBy};
            Record::Breach& worst = record.breaches.try_emplace(id, breach).first->second;
            worst = breach.healthy < worst.healthy ? breach : worst;
        }
        simulation.setBudgetStatus(id, status);
    }

    std::map<BudgetId, PodId> m_stale; // with the healthy pod that it last lost, if any
};

} // namespace

std::unique_ptr<Controller> disruption() {
    return std::make_unique<Disruption>();
}

} // namespace whatif::controllers
