#pragma once

#include "analysis/fixes/fix.h"

namespace whatif {

class Page;

enum class UpgradeOrder : std::uint8_t {
    Auto, // by name, unless only another order or smaller waves finish
    Name,
    Zone
};

struct UpgradeRequest {
    std::string selector;
    // Each is a count or a percentage. With neither, the surge is 1.
    std::string surge;
    std::string maxUnavailable;
    bool cordonFirst = false;
    UpgradeOrder order = UpgradeOrder::Auto;
    std::vector<std::string> drainFlags;
    bool forceOnTimeout = false;
    std::string toVersion; // nodes that run it are done already; when empty, those of the pool's newest minor version

    // A new node is a copy of the one that it replaces, but for these.
    std::string like;
    std::vector<std::string> zones;     // dealt out in turn
    std::vector<std::string> nodeFlags; // of `add node`
    Seconds nodeStartTime = 180;

    bool advise = true; // try other strategies, and look for fixes
};

enum class BlockerClass : std::uint8_t {
    BlockedForEver,
    NowhereToGo,
    NeverRecreated,
    BreaksBudget,
    DropsToZero,
    LosesLocalData,
    Waits,
    Other,
    Unknown
};

// "blocked for ever"
std::string_view blockerClassName(BlockerClass kind);

struct Blocker {
    BlockerClass kind = BlockerClass::Other;
    Severity severity = Severity::Error;
    std::string owner;  // the workload; empty for an unknown
    std::string object; // the budget, or else the workload
    std::string message;
    std::vector<int> waves;  // from 1; empty when it belongs to none
    bool inAnyOrder = false; // no order of the nodes could avoid it
    std::vector<Fix> fixes;  // each goes before the upgrade, and was seen to clear this from it

    // The same trouble, in another run.
    bool matches(const Blocker& other) const {
        return kind == other.kind && object == other.object && (!object.empty() || message == other.message);
    }
};

struct Wave {
    std::vector<std::string> nodes;
    std::size_t firstStep = 0; // these three are indexes into the outcome's steps
    std::size_t drainStep = 0;
    std::size_t endStep = 0;
    bool blocked = false;
    int evictions = 0;
    Seconds duration = 0;
};

struct WorkloadEvictions {
    std::string workload;
    int evictions = 0;
    int pods = 0; // that it had on the pool at the start
};

struct StrategySummary {
    std::string flags; // "--surge 2 --cordon-first"
    Verdict verdict = Verdict::Safe;
    int blockers = 0; // errors only
    int evictions = 0;
    Seconds duration = 0;
};

struct UpgradePlan {
    Outcome outcome;         // of the earlier steps and the plan's; it cannot be resumed
    std::vector<Step> steps; // the plan's own
    std::string selector;
    StrategySummary strategy;
    std::vector<Wave> waves;
    bool reordered = false;
    std::vector<std::string> alreadyUpgraded;
    std::vector<Blocker> blockers;            // the gravest first
    std::vector<WorkloadEvictions> evictions; // the most moved first
    std::vector<StrategySummary> alternatives;
    std::vector<std::string> assumptions;
};

// Replaces the nodes once the steps of `start` have run. A failure is a request that makes no sense.
Result<UpgradePlan> planUpgrade(const Outcome& start, const UpgradeRequest& request, const Progress& progress = {});

std::vector<Blocker> blockersOnlyIn(const UpgradePlan& plan, const UpgradePlan& other);
// "1, 2 and 5 more", or "-".
std::string describeWaves(const Blocker& blocker);
// With `earlier`, only the blockers that have come or gone since that plan.
void writeUpgrade(Page& page, const UpgradePlan& plan, const UpgradePlan* earlier = nullptr);

} // namespace whatif
