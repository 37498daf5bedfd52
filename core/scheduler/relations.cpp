#include "scheduler/relations.h"

#include "scheduler/profile.h"

#include <algorithm>

namespace whatif {
namespace {

// Of every selector that the scheduler holds against the pod being placed.
bool selectorsAgree(const Cluster& cluster, const Pod& one, const Pod& other) {
    const auto agrees = [&](const Selector& selector) {
        return selector.matches(one.labels()) == selector.matches(other.labels());
    };
    const auto spreadAgrees = [&](const SpreadConstraint& constraint) {
        return agrees(constraint.selector) && std::ranges::all_of(constraint.matchLabelKeys, [&](Symbol key) {
                   return one.labels().find(key) == other.labels().find(key);
               });
    };
    const auto termsAgree = [&](PodId author) {
        const PodSpec& spec = cluster[author].spec();
        return std::ranges::all_of(std::array{&spec.podAffinity, &spec.podAntiAffinity}, [&](const PodAffinity* rules) {
            return std::ranges::all_of(rules->required, agrees, &PodAffinityTerm::selector) &&
                   std::ranges::all_of(rules->preferred, agrees, &PodAffinityTerm::selector);
        });
    };
    return std::ranges::all_of(one.spec().spread, spreadAgrees) &&
           (!one.owner.valid() || agrees(cluster[one.owner].selector)) &&
           std::ranges::all_of(cluster.all<Service>().inNamespace(one.ns()),
                               [&](Id<Service> id) { return agrees(cluster[id].selector); }) &&
           std::ranges::all_of(cluster.podIndex().withTermsAbout(one.labels()), termsAgree) &&
           std::ranges::all_of(cluster.podIndex().withTermsAbout(other.labels()), termsAgree);
}

} // namespace

bool areJudgedAlike(const Cluster& cluster, const Pod& one, const Pod& other) {
    const auto waitsFreely = [](const Pod& pod) { return pod.unscheduled() && pod.nominatedNodeName.empty(); };
    return waitsFreely(one) && waitsFreely(other) && one.owner == other.owner &&
           (one.shape == other.shape ||
            (one.ns() == other.ns() && one.spec() == other.spec() && selectorsAgree(cluster, one, other)));
}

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
