#pragma once

#include "addons/hpa/scaling_policy.h"

namespace whatif {

// What keeps an autoscaler from doing at once what its metrics ask: stabilisation windows, rates and bounds.
class Damper {
public:
    struct Decision {
        std::int32_t replicas = 0;
        std::string restraint; // why that is not the wish; empty when it is
    };

    void noteWish(Seconds now, std::int32_t replicas);
    void noteChange(Seconds now, std::int32_t change);
    // Also notes the wish. `usualWindow` is for scaling down, where the policy names none.
    Decision decide(const ScalingPolicy& policy, Seconds usualWindow, Seconds now, std::int32_t current,
                    std::int32_t wish);

private:
    struct Entry {
        Seconds time = 0;
        std::int32_t count = 0;
    };

    // The least and the most that were wished for within the window.
    std::pair<std::int32_t, std::int32_t> wishesWithin(Seconds window, Seconds now, std::int32_t wish) const;
    // How far the rates let it go, up for a direction of 1 and down for -1.
    std::int32_t reach(const ScalingRules& rules, int direction, Seconds now, std::int32_t current) const;

    std::vector<Entry> m_wishes;
    std::vector<Entry> m_changes;
};

} // namespace whatif
