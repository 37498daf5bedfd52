#include "scheduler/plugin.h"

#include <algorithm>

namespace whatif {

// Without branches, which std::ranges::minmax has and scores mispredict.
std::pair<std::int64_t, std::int64_t> Scorer::rangeOf(std::span<const std::int64_t> scores) {
    std::int64_t least = scores.front();
    std::int64_t most = least;
    for (const std::int64_t score : scores) {
        least = std::min(least, score);
        most = std::max(most, score);
    }
    return {least, most};
}

void Scorer::normalize(std::span<std::int64_t> scores) {
    const std::int64_t highest = scores.empty() ? 0 : rangeOf(scores).second;
    for (std::int64_t& score : scores) {
        score = highest > 0 ? best * score / highest : 0;
    }
}

// Each is defined in the file of that name under plugins/.
namespace plugins {
Plugin nodeUnschedulable(), nodeName(), taintToleration(), nodeAffinity(), nodePorts(), nodeResourcesFit(),
    volumeRestrictions(), nodeVolumeLimits(), volumeBinding(), volumeZone(), podTopologySpread(), interPodAffinity(),
    nodeResourcesBalancedAllocation(), imageLocality();
} // namespace plugins

const std::vector<Plugin>& defaultPlugins() {
    static const std::vector<Plugin> all{
        {.name = "SchedulingGates"},
        {.name = "PrioritySort"},
        plugins::nodeUnschedulable(),
        plugins::nodeName(),
        plugins::taintToleration(),
        plugins::nodeAffinity(),
        plugins::nodePorts(),
        plugins::nodeResourcesFit(),
        plugins::volumeRestrictions(),
        plugins::nodeVolumeLimits(),
        plugins::volumeBinding(),
        plugins::volumeZone(),
        plugins::podTopologySpread(),
        plugins::interPodAffinity(),
        {.name = "DynamicResources"},
        {.name = "DefaultPreemption"},
        plugins::nodeResourcesBalancedAllocation(),
        plugins::imageLocality(),
        {.name = "DefaultBinder"},
    };
    return all;
}

const Plugin* findPlugin(std::string_view name) {
    const auto found = std::ranges::find(defaultPlugins(), name, &Plugin::name);
    return found == defaultPlugins().end() ? nullptr : &*found;
}

} // namespace whatif
