#include "addons/hpa/damper.h"

#include "model/language.h"

#include <algorithm>
#include <cmath>

namespace whatif {

void Damper::noteWish(Seconds now, std::int32_t replicas) {
    // Of a run of equal wishes only the last matters, as every window ends now.
    if (!m_wishes.empty() && m_wishes.back().count == replicas) {
        m_wishes.pop_back();
    }
    m_wishes.push_back({now, replicas});
}

void Damper::noteChange(Seconds now, std::int32_t change) {
    m_changes.push_back({now, change});
}

std::pair<std::int32_t, std::int32_t> Damper::wishesWithin(Seconds window, Seconds now, std::int32_t wish) const {
    std::pair range(wish, wish);
    for (auto entry = m_wishes.rbegin(); entry != m_wishes.rend() && now - entry->time < window; ++entry) {
        range = {std::min(range.first, entry->count), std::max(range.second, entry->count)};
    }
    return range;
}

std::int32_t Damper::reach(const ScalingRules& rules, int direction, Seconds now, std::int32_t current) const {
    std::vector<double> steps;
    for (const ScalingRules::Rate& rate : rules.rates) {
        double start = current;
        for (auto entry = m_changes.rbegin(); entry != m_changes.rend() && now - entry->time < rate.period; ++entry) {
            start -= entry->count;
        }
        const double change = static_cast<double>(direction) * rate.value;
        const double end = rate.percent ? start * (1 + change / 100) : start + change;
        steps.push_back(direction > 0 ? std::ceil(end) - current : current - std::trunc(end));
    }
    if (rules.select == ScalingRules::Select::Disabled) {
        return current;
    }
    const double step = rules.select == ScalingRules::Select::Min ? std::ranges::min(steps) : std::ranges::max(steps);
    return static_cast<std::int32_t>(std::clamp<double>(current + direction * std::max(step, 0.0), 0, INT32_MAX));
}

Damper::Decision Damper::decide(const ScalingPolicy& policy, Seconds usualWindow, Seconds now, std::int32_t current,
                                std::int32_t wish) {
    const std::int32_t highest = wishesWithin(policy.down.window.value_or(usualWindow), now, wish).second;
    const std::int32_t lowest = wishesWithin(policy.up.window.value_or(0), now, wish).first;
    noteWish(now, wish);
    Decision decision{wish};
    const auto restrain = [&](std::int32_t replicas, std::string_view by) {
        if (replicas != decision.replicas) {
            decision = {replicas, fmt::format("{} {}", by, replicas)};
        }
    };
    restrain(policy.hasBehavior ? std::clamp(current, lowest, highest) : highest,
             say("the stabilisation window holds it at"));
    if (policy.hasBehavior) {
        restrain(std::clamp(decision.replicas, reach(policy.down, -1, now, current), reach(policy.up, 1, now, current)),
                 say("its policies allow"));
    } else {
        const auto doubled = std::max<std::int64_t>(std::int64_t{2} * current, 4);
        restrain(static_cast<std::int32_t>(std::min<std::int64_t>(decision.replicas, doubled)),
                 say("one step goes up to"));
    }
    restrain(std::min(decision.replicas, policy.most), say("the maximum is"));
    restrain(std::max(decision.replicas, policy.least), say("the minimum is"));
    return decision;
}

} // namespace whatif
