#pragma once

#include "core/addons/reports.h"

namespace whatif::testing {

// Each is the inside of a flow mapping.
struct PolicyParts {
    std::string args;
    std::string evictor;
    std::string top;
};

inline std::string policyOf(const std::string& strategy, const PolicyParts& parts = {}) {
    const bool balances =
        strategy == "RemoveDuplicates" || strategy.ends_with("Utilization") || strategy.ends_with("Constraint");
    return fmt::format("---\n{{apiVersion: descheduler/v1alpha2, kind: DeschedulerPolicy, profiles: [{{name: p, "
                       "pluginConfig: [{{name: DefaultEvictor, args: {{{}}}}}, {{name: {}, args: {{{}}}}}], "
                       "plugins: {{{}: {{enabled: [{}]}}}}}}], {}}}\n",
                       parts.evictor, strategy, parts.args, balances ? "balance" : "deschedule", strategy, parts.top) +
           noBudgets();
}

// In the order of eviction.
inline QString evictedIn(const Outcome& outcome) {
    return timesOf(outcome, EventType::Evicted).remove("@0");
}

} // namespace whatif::testing
