#pragma once

#include "addons/descheduler/policy_field.h"
#include "model/cluster.h"

namespace whatif {

inline constexpr std::string_view preferNoEviction = "descheduler.alpha.kubernetes.io/prefer-no-eviction";

// The pods that a profile leaves alone, whatever its strategies ask.
struct DefaultEvictor {
    struct Objection {
        std::string reason; // empty when there is none
        std::optional<Seconds> until;
    };

    static DefaultEvictor read(const PolicyField& args);
    Objection objectionTo(const Pod& pod, const Cluster& cluster, Seconds now) const;
    // Nothing when it names a class that the cluster lacks.
    std::optional<std::int64_t> priorityLimit(const Cluster& cluster) const;

    bool sparesLocalStorage = true;
    bool sparesDaemons = true;
    bool sparesCritical = true;
    bool sparesFailedBarePods = true;
    bool sparesClaims = false;
    bool sparesPodsWithoutBudget = false;
    bool sparesResourceClaims = false;
    bool heedsPreferNoEviction = false;
    std::vector<std::string> sparedStorageClasses; // empty means all
    std::optional<std::int64_t> priorityValue;
    Symbol priorityClass;
    Selector pods = Selector::everything();
    Selector namespaces = Selector::everything();
    std::int64_t minReplicas = 0;
    Seconds minAge = 0;

    bool nodeFit = false;
    Selector fitNodes = Selector::everything();
};

} // namespace whatif
