#pragma once

#include "scenario/baseline.h"
#include "scenario/outcome.h"
#include "simulation/workload_state.h"

namespace whatif {

class Page;

enum class SweepKind : std::uint8_t { DrainNodes, FailNodes, FailZones };

struct SweepRequest {
    SweepKind kind = SweepKind::DrainNodes;
    std::string selector; // of the nodes to drain or fail; empty for all
    std::vector<std::string> drainFlags;
    // Each is KIND/NAME=N or KIND/NAMESPACE/NAME=N, where N may be a percentage or "quorum"; N alone is for all.
    std::vector<std::string> minimums;
    Symbol ns{"default"};
    bool findAdditions = true;
    std::string like; // the only node whose shape may be added

    bool operator==(const SweepRequest&) const = default;
};

enum class LossCause : std::uint8_t {
    AllInZone,
    PinnedByDisk,
    BlockedBySpread,
    BlockedByAffinity,
    OutOfRoom,
    NoSuitableNode,
    StuckStatefulSet,
    NeverEvicted,
    NeverRecreated,
    Preempted,
    Pending // the cause was not worked out
};

// "pinned-by-disk", and "pinned by a disk".
std::string_view lossCauseName(LossCause cause);
std::string describeLossCause(LossCause cause);

// One workload's Ready pods through the loss of one zone.
struct WorkloadLoss {
    std::string workload;
    int before = 0;
    int atOnce = 0;
    int afterFailover = 0;
    int afterCleanup = 0; // once someone has marked the dead nodes out of service
    int minimum = 1;
    bool minimumGiven = false; // then it must hold throughout, and not only after failover
    std::vector<LossCause> causes;

    bool survives() const { return (minimumGiven ? std::min(atOnce, afterFailover) : afterFailover) >= minimum; }
    // From 0, for a loss that mends by itself, to 3, for one that it does not survive.
    int gravity() const;
};

struct SweepRow {
    std::string target;
    std::vector<Symbol> nodes;
    Step step;
    Verdict verdict = Verdict::Safe;
    std::string headline;
    std::vector<Finding> findings; // a blocked drain's object is what blocks it
    std::vector<std::string> unknowns;
    Seconds duration = 0;
    std::map<std::string, WorkloadHealth> shortWorkloads;
    std::map<std::string, WorkloadHealth> brokenBudgets; // the fewest healthy pods of each, and all that it had
    std::vector<WorkloadLoss> losses;                    // of a zone only
    int newlyPending = 0;                                // for a zone, after the cleanup

    bool survives() const { return std::ranges::all_of(losses, &WorkloadLoss::survives); }
};

// The nodes to add beforehand, so that what is lost has somewhere to go whichever target it is.
struct Reinforcement {
    std::vector<std::string> additions; // "2 nodes like a-1 (4 cpu, 8Gi), in zone b"
    std::vector<Step> steps;
    int nodes = 0;
    std::vector<SweepRow> rows; // the sweep again, with them
};

// A line of the workload-by-zone table. A cell is null where the zone's loss does not touch the workload.
struct WorkloadLine {
    std::string workload;
    int before = 0;
    int gravity = 0;
    std::vector<const WorkloadLoss*> cells;
    std::string causes;
};

struct Sweep {
    SweepKind kind = SweepKind::DrainNodes;
    std::string source;
    Verdict verdict = Verdict::Safe;
    std::string headline;
    std::vector<SweepRow> rows; // by name
    std::vector<std::string> nodesWithoutZone;
    std::optional<Reinforcement> reinforcement; // absent when no pod is left Pending
    std::vector<std::string> unknowns;
    std::vector<std::string> assumptions;

    // The gravest first. It points into `rows`.
    std::vector<WorkloadLine> table() const;
};

// Runs on every core, and gives the same result on any number of them.
Result<Sweep> sweep(const std::shared_ptr<const Baseline>& baseline, const SweepRequest& request,
                    const Options& options, const Progress& progress = {});

// "2 → 3 → 3"
std::string describeMoments(const WorkloadLoss& loss);
// What the added nodes achieve, in a sentence or two.
std::string describeReinforcement(const Sweep& swept);
void writeSweep(Page& page, const Sweep& swept);

} // namespace whatif
