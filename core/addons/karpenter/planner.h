#pragma once

#include "addons/capacity/trial.h"
#include "addons/karpenter/catalog.h"

namespace whatif::karpenter {

using Offerings = std::vector<const NodeTemplate*>;

struct Purchase {
    const StockedPool* pool = nullptr;
    Offerings offerings; // all that would do, the one to launch first
    std::vector<PodId> pods;
};

// Finds each pod a place: on a node that exists, on one that is planned, or on a new one. A planned node stays any of
// the offerings that hold its pods, and the largest of them stands in for it before the scheduler.
class Planner {
public:
    Planner(Trial& trial, const Catalog& catalog, bool heedsPreferences);

    // Returns the pods that found none. With `mostNodes` it stops early, once the plan needs more or a pod is left.
    std::vector<PodId> place(std::vector<PodId> pods, std::optional<std::size_t> mostNodes = {});
    std::size_t plannedNodes() const { return m_planned.size(); }
    // Of a pod that was left, as clauses about the pools.
    std::string whyNoPool(PodId pod);
    // Ends the plan.
    std::vector<Purchase> purchases();

private:
    struct Planned : Purchase {
        NodeId id;
        const NodeTemplate* standIn = nullptr;
        Resources requested;
    };

    void addEmptyDomains();
    bool placeOne(PodId pod);
    bool placeOnPlanned(PodId pod);
    bool placeOnNew(PodId pod, const StockedPool& pool);
    bool tryOn(Planned& planned, PodId pod, Offerings offerings);
    Offerings standInsAmong(const Offerings& offerings);
    Offerings openOfferings(const StockedPool& pool) const;
    std::string exceededLimit(const StockedPool& pool, const NodeTemplate& offering) const;
    std::string whyNotPool(PodId pod, const StockedPool& pool);
    std::vector<PodId> podsThatStillFit(const Planned& planned);

    Trial& m_trial;
    const Catalog& m_catalog;
    bool m_heedsPreferences;
    std::vector<Symbol> m_closedZones;
    std::map<const StockedPool*, Resources> m_used; // what counts against its limits
    std::unordered_map<Symbol, int> m_zoneSizes;
    std::map<ShapePtr, std::vector<ShapePtr>> m_forms;
    std::vector<Planned> m_planned;
};

} // namespace whatif::karpenter
