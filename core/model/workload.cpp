#include "model/workload.h"

#include <algorithm>
#include <array>

namespace whatif {

WorkloadKind workloadKindOf(const OwnerRef& reference) {
    // In the order of WorkloadKind. The group matters: operators define StatefulSets and DaemonSets of their own.
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 7> builtIn{{
        {"apps", "Deployment"},
        {"apps", "ReplicaSet"},
        {"apps", "StatefulSet"},
        {"apps", "DaemonSet"},
        {"batch", "Job"},
        {"batch", "CronJob"},
        {"", "ReplicationController"},
    }};
    const std::string_view group = reference.group == "extensions" ? "apps" : std::string_view(reference.group.str());
    const auto* found = std::ranges::find(builtIn, std::pair(group, std::string_view(reference.kind.str())));
    return static_cast<WorkloadKind>(found - builtIn.begin());
}

} // namespace whatif
