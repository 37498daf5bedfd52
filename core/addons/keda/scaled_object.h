#pragma once

#include "addons/hpa/replica_scaler.h"
#include "simulation/cron_schedule.h"

namespace whatif {

// Its policy is that of the HorizontalPodAutoscaler that KEDA writes, with a metric for each trigger.
struct ScaledObject : Autoscaler {
    struct Window {
        CronSchedule start;
        CronSchedule end;
        double replicas = 0; // in thousandths
    };
    struct Trigger {
        double activation = 0;
        std::optional<Window> window; // of a cron trigger
    };

    std::vector<Trigger> triggers;
    std::optional<std::int32_t> restingReplicas; // where it goes when no trigger is active, if below the HPA's minimum
    Seconds cooldown = 300;
    Seconds initialCooldown = 0;
    std::optional<Seconds> inactiveSince; // by its status
    bool paused = false;
    bool pausedIn = false;
    bool pausedOut = false;
    bool forcedActive = false;
    std::optional<std::int32_t> pausedAt;
    bool hasFormula = false;
};

std::shared_ptr<const ScaledObject> decodeScaledObject(const Meta& meta);

} // namespace whatif
