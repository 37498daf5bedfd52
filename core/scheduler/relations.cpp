#include "scheduler/relations.h"

#include "scheduler/profile.h"

#include <algorithm>

namespace whatif {

Relations relationsOf(const Cluster& cluster, PodId id) {
    const Pod& pod = cluster[id];
    const std::vector<Profile> profiles = resolveProfiles(cluster.settings().scheduler.get());
    const auto own = std::ranges::find(profiles, pod.spec().schedulerName,
                                       [](const Profile& profile) { return profile.settings.name; });
    const SchedulerProfile unknown;
    const Attempt attempt{cluster, own != profiles.end() ? own->settings : unknown, *pod.shape, pod.owner, {}};
    Relations relations{plugins::tallySpread(attempt), plugins::findTies(attempt)};
    std::erase_if(relations.ties, [&](const PodTie& tie) { return tie.pod == id; });
    return relations;
}

} // namespace whatif
