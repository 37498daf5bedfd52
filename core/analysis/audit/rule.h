#pragma once

#include "analysis/audit/audit.h"
#include "analysis/fixes/change.h"
#include "scenario/run.h"

namespace whatif {

// A risk as a rule reports it, with the ways to a fix.
struct Suspicion {
    Risk risk;
    std::vector<Step> demonstration; // steps that bring the harm about, for the search for fixes to work on
    std::vector<Fix> remedies;       // the rule's own ideas, not yet simulated

    // One remedy, of all these changes. It is dropped if one of their steps could not be made.
    void suggest(const fixes::Changes& changes, std::string result);
};

// What a rule looks at, and where it reports.
class Inspection {
public:
    // With `only`, a rule may skip every object but that one.
    Inspection(const Baseline& given, const Run& settled, std::string only = {});

    const Baseline& baseline;
    const Run& run;
    const Cluster& cluster;

    // The topmost ones that keep pods running: no Jobs or CronJobs.
    const std::vector<WorkloadId>& workloads() const { return m_workloads; }
    bool concerns(const std::string& object) const { return m_only.empty() || m_only == object; }

    Suspicion& report(Finding finding, std::string advice, std::int64_t pods);

    std::vector<Suspicion> found;
    std::vector<std::string> notChecked;

private:
    std::string m_only;
    std::vector<WorkloadId> m_workloads;
};

using AuditRule = void (*)(Inspection&);

// Each is in a file of its name under rules/.
namespace rules {

void budgets(Inspection& inspection);
void placement(Inspection& inspection);
void concentration(Inspection& inspection);
void rollouts(Inspection& inspection);
void dedicatedPools(Inspection& inspection);
void requests(Inspection& inspection);

} // namespace rules

} // namespace whatif
