#pragma once

#include "analysis/fixes/fix.h"
#include "model/language.h"

namespace whatif {

class Page;

// Something that does no harm now, and will on the next drain, failure or rollout.
struct Risk {
    Finding finding;
    std::string advice;     // one sentence, for when no fix is a step
    std::int64_t pods = 0;  // that it puts at stake; it ranks risks of one severity
    std::vector<Fix> fixes; // each was simulated, and the rule then no longer fired
};

enum class Check : std::uint8_t { Met, Unmet, NotKnown };

inline constexpr std::array<std::string_view, 8> checklistItems{
    sayLater("requests"), sayLater("priority"), sayLater("probes"),        sayLater("shutdown"),
    sayLater("replicas"), sayLater("spread"),   sayLater("anti-affinity"), "PDB"};

struct ChecklistLine {
    std::string workload;
    std::array<Check, checklistItems.size()> checks{};
};

// Of the nodes in a pool that are Ready and not cordoned.
struct PoolUsage {
    struct Amount {
        std::int64_t allocatable = 0;
        std::int64_t requested = 0;
        std::int64_t stranded = 0; // free on nodes with no room for the pool's median pod
        std::int64_t largestFree = 0;

        std::int64_t percent() const { return allocatable == 0 ? 0 : 100 * requested / allocatable; }
    };

    std::string pool;
    int nodes = 0;
    int fewestNodes = 0; // that its requests would fill if they packed perfectly and no rule kept pods apart
    Amount cpu;
    Amount memory;
    Amount pods;
};

struct Audit {
    Verdict verdict = Verdict::Safe; // unsafe with any risk; unknown when much of the cluster was not seen
    std::string headline;
    std::vector<Risk> risks; // the gravest first
    std::vector<std::string> notChecked;
    std::vector<ChecklistLine> checklist; // the least ready first
    std::vector<PoolUsage> pools;
};

struct AuditRequest {
    std::size_t risksToFix = 12; // the first so many get simulated fixes
};

Audit audit(const std::shared_ptr<const Baseline>& baseline, const Options& options, const AuditRequest& request = {},
            const Progress& progress = {});

std::vector<ChecklistLine> checklistOf(const Baseline& baseline, const Cluster& cluster);
std::vector<PoolUsage> poolUsageOf(const Cluster& cluster);
// What meeting the item means.
std::string_view describeChecklistItem(std::size_t item);

// The cells of a line of the table of pools, and their titles.
std::vector<std::string> poolColumns();
std::vector<std::string> poolCells(const PoolUsage& pool);
// Without `whole`, the checklist is only summed up.
void writeAudit(Page& page, const Audit& audited, bool whole);

} // namespace whatif
