#pragma once

#include "addons/addon.h"
#include "addons/capacity/node_groups.h"

namespace whatif::cluster_autoscaler {

struct Bounds {
    std::int64_t least = 1;
    std::optional<std::int64_t> most;
};

struct Settings {
    explicit Settings(const Cluster& cluster);

    Bounds boundsOf(Symbol group) const;

    std::map<std::string, std::string> minimums; // by group
    std::map<std::string, std::string> maximums;
    Bounds otherwise;
    std::vector<std::string> expanders;
    std::vector<std::pair<std::int64_t, std::string>> priorities; // each with a regular expression for groups' names
    bool allNodes = false;
    bool scalesDown = true;
    bool skipsLocalStorage = true;
    bool skipsSystemPods = true;
    double threshold = 0;
    Seconds scanInterval = 0;
    Seconds bootTime = 0;
    Seconds unneededTime = 0;
    Seconds unreadyTime = 0;
    Seconds delayAfterAdd = 0;
    Seconds delayAfterDelete = 0;
    Seconds delayAfterFailure = 0;
};

std::vector<AddonSetting> settingsTable();

// Pods below this priority neither bring a node nor keep one.
inline constexpr std::int32_t expendablePriority = -10;

} // namespace whatif::cluster_autoscaler
