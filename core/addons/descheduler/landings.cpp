#include "addons/descheduler/landings.h"

#include "model/language.h"
#include "model/text.h"

#include <algorithm>
#include <deque>

namespace whatif {
namespace {

using Fate = Landing::Fate;
// The pods of one workload that one round evicted.
using Siblings = std::vector<Landing*>;

std::map<WorkloadId, std::deque<PodId>> newPodsByWorkload(const Cluster& cluster, PodId first) {
    std::map<WorkloadId, std::deque<PodId>> pods;
    for (PodId id = first; id.index < cluster.podCapacity(); ++id.index) {
        if (cluster[id].owner.valid()) {
            pods[cluster.topOwnerOf(cluster[id].owner)].push_back(id);
        }
    }
    return pods;
}

// A namesake is the replacement for certain. Then come the pods on the same node, and then any.
void pairUp(const Cluster& cluster, const Siblings& siblings, std::vector<PodId> newPods) {
    using KeyOf = std::string_view (*)(const Pod&);
    constexpr std::array<KeyOf, 3> keys{[](const Pod& pod) { return std::string_view(pod.name); },
                                        [](const Pod& pod) { return std::string_view(pod.nodeName.str()); },
                                        [](const Pod& /*pod*/) { return std::string_view(); }};
    for (const KeyOf keyOf : keys) {
        std::multimap<std::string_view, Landing*> open;
        for (Landing* landing : siblings) {
            if (!landing->replacement.valid()) {
                open.emplace(keyOf(cluster[landing->eviction->pod]), landing);
            }
        }
        std::erase_if(newPods, [&](PodId id) {
            const auto match = open.extract(keyOf(cluster[id]));
            if (match) {
                match.mapped()->replacement = id;
            }
            return !match.empty();
        });
    }
}

Fate fateOf(const Cluster& cluster, const Landing& landing) {
    if (!landing.replacement.valid()) {
        return Fate::NotReplaced;
    }
    const Symbol node = cluster[landing.replacement].nodeName;
    if (node.empty()) {
        return Fate::Pending;
    }
    return node == cluster[landing.eviction->pod].nodeName ? Fate::StraightBack : Fate::Moved;
}

std::string describeFate(const Cluster& cluster, const Landing& landing) {
    switch (landing.fate) {
    case Fate::Moved:
        return cluster[landing.replacement].nodeName.str();
    case Fate::StraightBack:
        return say("{} (straight back)", cluster[landing.replacement].nodeName.str());
    case Fate::Pending:
        return "Pending";
    default:
        return say("not replaced");
    }
}

bool packsPods(const Cluster& cluster, const Pod& pod) {
    const auto& configuration = cluster.settings().scheduler;
    return configuration && std::ranges::any_of(configuration->profiles, [&](const SchedulerProfile& profile) {
               return profile.name == pod.spec().schedulerName &&
                      profile.strategy != SchedulerProfile::Strategy::LeastAllocated;
           });
}

void warnOfReturns(Simulation& simulation, const std::vector<Landing>& landings) {
    const Cluster& cluster = simulation.cluster();
    std::map<std::string, std::vector<const DeschedulerEviction*>> returns;
    for (const Landing& landing : landings) {
        if (landing.fate == Fate::StraightBack) {
            returns[cluster.workloadKeyOf(cluster[landing.eviction->pod])].push_back(landing.eviction);
        }
    }
    for (const auto& [workload, evictions] : returns) {
        const DeschedulerEviction& first = *evictions.front();
        const Pod& pod = cluster[first.pod];
        const bool spreads = first.strategy == "HighNodeUtilization" && !packsPods(cluster, pod);
        simulation.record().findings.push_back(
            {"descheduled-straight-back", Severity::Warning, workload,
             say("{} comes straight back to the same node after {}. {} evicts {} from {} because {}, and the "
                 "scheduler picks that node again.{}",
                 workload, counted(std::ssize(evictions), "eviction"), first.strategy, pod.name, pod.nodeName,
                 first.reason,
                 spreads ? say(" The strategy needs a scheduler that packs: configure scheduler "
                               "scoringStrategy=MostAllocated.")
                         : "")});
    }
}

} // namespace

std::vector<Landing> traceLandings(const Cluster& cluster, const EvictionRounds& rounds) {
    std::deque<Landing> landings;
    auto newPods = newPodsByWorkload(cluster, rounds.empty() ? PodId() : rounds.front()->firstNewPod);
    for (const auto& round : rounds) {
        std::map<WorkloadId, Siblings> byWorkload;
        for (const DeschedulerEviction& eviction : round->evictions) {
            Landing& landing = landings.emplace_back(Landing{round.get(), &eviction});
            if (const Pod& pod = cluster[eviction.pod]; pod.owner.valid() && eviction.wasActive) {
                byWorkload[cluster.topOwnerOf(pod.owner)].push_back(&landing);
            }
        }
        for (const auto& [workload, siblings] : byWorkload) {
            std::vector<PodId> taken;
            for (auto& queue = newPods[workload]; !queue.empty() && taken.size() < siblings.size(); queue.pop_front()) {
                if (queue.front() >= round->firstNewPod) {
                    taken.push_back(queue.front());
                }
            }
            pairUp(cluster, siblings, std::move(taken));
        }
    }
    for (Landing& landing : landings) {
        landing.fate = fateOf(cluster, landing);
    }
    return {landings.begin(), landings.end()};
}

std::string summarizeLandings(const std::vector<Landing>& landings) {
    std::vector<std::string> parts;
    for (const auto& [fate, words] :
         {std::pair(Fate::Moved, say("moved")), std::pair(Fate::StraightBack, say("straight back")),
          std::pair(Fate::Pending, "Pending"), std::pair(Fate::NotReplaced, say("not replaced"))}) {
        if (const auto count = std::ranges::count(landings, fate, &Landing::fate); count > 0) {
            parts.push_back(say("{} {}", count, words));
        }
    }
    return landings.empty() ? say("nothing evicted") : say("{} evicted: {}", landings.size(), join(parts, say(", ")));
}

void reportLandings(Simulation& simulation, const std::vector<Landing>& landings) {
    constexpr std::size_t fateColumn = 3;
    const Cluster& cluster = simulation.cluster();
    const auto count = [&](Fate fate) {
        return static_cast<double>(std::ranges::count(landings, fate, &Landing::fate));
    };
    AddonReport report{.name = "descheduler",
                       .title = "Descheduler",
                       .summary = say("{}.", summarizeLandings(landings)),
                       .columns = {say("At"), "Pod", say("From"), say("Replacement lands on"), say("Strategy")},
                       .figures = {{"evicted", static_cast<double>(landings.size())},
                                   {"moved", count(Fate::Moved)},
                                   {"straightBack", count(Fate::StraightBack)},
                                   {"pending", count(Fate::Pending)}}};
    for (const Landing& landing : landings) {
        const Pod& pod = cluster[landing.eviction->pod];
        if (landing.fate == Fate::StraightBack || landing.fate == Fate::Pending) {
            report.warnings.emplace(report.rows.size(), fateColumn);
        }
        report.rows.push_back({formatDuration(landing.round->time), pod.qualifiedName(), pod.nodeName.str(),
                               describeFate(cluster, landing), std::string(landing.eviction->strategy)});
    }
    simulation.record().reports.push_back(std::move(report));
    warnOfReturns(simulation, landings);
}

} // namespace whatif
