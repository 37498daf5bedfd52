#pragma once

#include "model/pod.h"

// What the descheduler reads of a pod beyond its typed form.
namespace whatif {

// A hostPath or an emptyDir.
bool usesLocalStorage(const Pod& pod);
bool hasOwner(const Pod& pod);
bool hasOwnerOfKind(const Pod& pod, const std::vector<std::string>& kinds);

struct PodHistory {
    struct Condition {
        std::string type;
        std::string status;
        std::string reason;
        std::optional<Seconds> since;
    };

    std::vector<std::string> states; // the phase, the pod's reason, and why its containers wait or ended
    std::vector<std::int64_t> exitCodes;
    std::vector<Condition> conditions;
    std::int64_t restarts = 0; // summed

    // An empty list asks for nothing.
    bool isInAnyOf(const std::vector<std::string>& wanted) const;
    bool exitedWithAnyOf(const std::vector<std::int64_t>& wanted) const;
};

struct ContainersRead {
    bool init = false;
    bool ephemeral = false;
};

// The observed status, brought up to date with what the simulation did to the pod.
PodHistory historyOf(const Pod& pod, ContainersRead also);

} // namespace whatif
