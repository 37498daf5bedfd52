#pragma once

#include "document/selection.h"
#include "map/map_data.h"
#include "scenario/outcome.h"
#include "timeline/replay.h"

#include <set>

namespace whatif::ui {

enum class Side : std::uint8_t { Before, After };

struct WorkloadTally {
    WorkloadId workload;
    int pods = 0;
    int ready = 0;
    int existing = 0; // finished and terminating pods too

    bool operator==(const WorkloadTally&) const = default;
};

// One side of an outcome, sorted and laid flat for the views. It is made on a worker and never changes.
struct Scene {
    // Workloads keep the colours that they have in `former`. If that is of the same start, this costs only what
    // differs.
    Scene(std::shared_ptr<const Outcome> shownOutcome, Side shownSide, const Scene* former = nullptr);

    const Cluster& cluster() const { return side == Side::Before ? outcome->before : outcome->after; }
    // False for what only the steps bring about, when this is the side before them.
    bool knows(const Selection& selection) const;
    // The pods that a workload or a budget stands for; for a pod, those of its workload.
    std::vector<PodId> podsOf(const Selection& selection) const;

    std::shared_ptr<const Outcome> outcome;
    Side side;
    WorkloadColours colours;
    MapData map;
    std::vector<PodId> pending;           // those that the steps left Pending first
    std::vector<BudgetId> budgets;        // the tightest first
    std::vector<WorkloadTally> workloads; // in the order of their colours
    std::set<int> stepsLeavingPending;
    Successions successions; // none before the steps
};

// By name, with those that the steps made first.
void sortPending(std::vector<PodId>& pods, const Cluster& cluster, const Cluster& before);
// From "pod/shop/web-0", "node/a" or a finding's "Deployment/shop/web". Empty when neither side has it.
Selection findObject(const Outcome& outcome, std::string_view key);
// What findObject takes. Ids past the baseline's differ from run to run, and names do not.
std::string keyOf(const Cluster& cluster, const Selection& selection);
// The same object in another outcome, or nothing.
Selection carryOver(const Selection& selection, const Outcome& from, const Outcome& to);

} // namespace whatif::ui
