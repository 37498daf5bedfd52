#include "analysis/sweep/zone_losses.h"

#include "analysis/maintenance.h"
#include "model/language.h"
#include "scheduler/scheduler.h"

namespace whatif {
namespace {

struct CauseWords {
    std::string_view name;
    std::string_view text;
};

const CauseWords& wordsFor(LossCause cause) {
    static constexpr std::array<CauseWords, 11> words{
        {{"all-in-zone", sayLater("all replicas in one zone")},
         {"pinned-by-disk", sayLater("pinned by a disk")},
         {"blocked-by-spread", sayLater("blocked by spread")},
         {"blocked-by-affinity", sayLater("blocked by pod affinity rules")},
         {"out-of-room", sayLater("out of room")},
         {"no-suitable-node", sayLater("no suitable node elsewhere")},
         {"stuck-statefulset", sayLater("stuck StatefulSet")},
         {"never-evicted", sayLater("stays on the dead node")},
         {"never-recreated", sayLater("never recreated")},
         {"preempted", sayLater("preempted")},
         {"pending", "Pending"}}};
    return words[static_cast<std::size_t>(cause)];
}

LossCause lossCauseOf(const Reason& reason) {
    static const std::map<std::string_view, LossCause> causes{
        {"VolumeBinding", LossCause::PinnedByDisk},         {"VolumeZone", LossCause::PinnedByDisk},
        {"VolumeRestrictions", LossCause::PinnedByDisk},    {"PodTopologySpread", LossCause::BlockedBySpread},
        {"InterPodAffinity", LossCause::BlockedByAffinity}, {"NodeResourcesFit", LossCause::OutOfRoom},
        {"NodeVolumeLimits", LossCause::OutOfRoom},         {"NodePorts", LossCause::OutOfRoom}};
    const auto found = causes.find(reason.plugin);
    return found == causes.end() ? LossCause::NoSuitableNode : found->second;
}

// Why pods are Pending in one state: what keeps them off the best of the nodes that are alive.
class Classifier {
public:
    explicit Classifier(const Cluster& cluster) : m_cluster(cluster), m_scheduler(cluster) {}

    void explain(PodId pod, std::set<LossCause>& causes) {
        if (!m_scheduler.canAffordJudging() || !m_scheduler.takes(m_cluster[pod])) {
            causes.insert(LossCause::Pending);
            return;
        }
        std::set<LossCause> nearest{LossCause::NoSuitableNode};
        for (const NodeJudgement& judged : m_scheduler.judge(pod).nodes) {
            std::set<LossCause> own;
            std::ranges::transform(judged.reasons, std::inserter(own, own.end()), lossCauseOf);
            const bool suitable = !m_cluster[judged.node].kubeletDown && !own.contains(LossCause::NoSuitableNode);
            if (suitable && (nearest.contains(LossCause::NoSuitableNode) || own.size() < nearest.size())) {
                nearest = std::move(own);
            }
        }
        causes.merge(nearest);
    }

private:
    const Cluster& m_cluster;
    Scheduler m_scheduler;
};

class LossFinder {
public:
    LossFinder(const Outcome& failover, const Cluster& cleanedUp, const std::vector<Symbol>& nodes)
        : m_before(failover.before), m_after(failover.after), m_cleaned(cleanedUp), m_dead(nodes.begin(), nodes.end()),
          m_afterCauses(m_after), m_cleanedCauses(m_cleaned) {}

    // `example` is one of the workload's pods.
    WorkloadLoss lossOf(PodId example, bool preempted) {
        const auto readyIn = [&](const Cluster& cluster) {
            return static_cast<int>(std::ranges::count_if(kinOf(cluster, example), [&](PodId id) {
                return cluster[id].healthy() && !m_dead.contains(cluster[id].nodeName);
            }));
        };
        WorkloadLoss loss{.workload = m_before.workloadKeyOf(m_before[example]),
                          .before = static_cast<int>(std::ranges::count_if(
                              kinOf(m_before, example), [&](PodId id) { return m_before[id].healthy(); })),
                          .atOnce = readyIn(m_before),
                          .afterFailover = readyIn(m_after),
                          .afterCleanup = readyIn(m_cleaned)};
        std::set<LossCause> causes;
        if (loss.atOnce == 0) {
            causes.insert(LossCause::AllInZone);
        }
        if (preempted) {
            causes.insert(LossCause::Preempted);
        }
        if (loss.afterFailover < loss.before) {
            explainStranded(example, causes);
        }
        const bool explained =
            loss.afterFailover < loss.before && explainPending(m_after, m_afterCauses, example, causes);
        if (loss.afterCleanup < loss.before && !explained) {
            explainPending(m_cleaned, m_cleanedCauses, example, causes);
        }
        loss.causes.assign(causes.begin(), causes.end());
        return loss;
    }

private:
    static std::vector<PodId> kinOf(const Cluster& cluster, PodId example) {
        const WorkloadId owner = cluster[example].owner;
        return owner.valid() ? cluster.podsUnder(cluster.topOwnerOf(owner)) : std::vector{example};
    }

    void explainStranded(PodId example, std::set<LossCause>& causes) const {
        for (const PodId id : kinOf(m_after, example)) {
            const Pod& pod = m_after[id];
            const bool stranded = m_dead.contains(pod.nodeName) && !pod.finished();
            if (pod.controller.empty()) {
                causes.insert(LossCause::NeverRecreated);
            } else if (stranded && !pod.terminating()) {
                causes.insert(LossCause::NeverEvicted);
            } else if (stranded && workloadKindOf(pod.controller) == WorkloadKind::StatefulSet) {
                causes.insert(LossCause::StuckStatefulSet);
            }
        }
    }

    static bool explainPending(const Cluster& cluster, Classifier& classifier, PodId example,
                               std::set<LossCause>& causes) {
        const std::vector<PodId> kin = kinOf(cluster, example);
        const auto newest = std::find_if(kin.rbegin(), kin.rend(), [&](PodId id) { return cluster[id].unscheduled(); });
        if (newest != kin.rend()) {
            classifier.explain(*newest, causes);
        }
        return newest != kin.rend();
    }

    const Cluster& m_before;
    const Cluster& m_after;
    const Cluster& m_cleaned;
    std::set<Symbol> m_dead;
    Classifier m_afterCauses;
    Classifier m_cleanedCauses;
};

} // namespace

std::string_view lossCauseName(LossCause cause) {
    return wordsFor(cause).name;
}

std::string describeLossCause(LossCause cause) {
    return translated(wordsFor(cause).text);
}

int WorkloadLoss::gravity() const {
    if (!survives()) {
        return 3;
    }
    if (afterFailover < before) {
        return 2;
    }
    return atOnce == 0 ? 1 : 0;
}

std::vector<WorkloadLoss> findLosses(const Outcome& failover, const Cluster& cleanedUp,
                                     const std::vector<Symbol>& nodes, const Minimums& minimums) {
    const Cluster& before = failover.before;
    const std::set<Symbol> dead(nodes.begin(), nodes.end());
    std::map<std::string, std::pair<PodId, bool>> struck; // with whether it lost a pod to preemption
    for (const PodId id : before.pods()) {
        const Pod& pod = before[id];
        const bool preempted = cleanedUp[id].removedBy == Mechanism::Preemption && pod.removedBy == Mechanism::None;
        if (pod.healthy() && (preempted || dead.contains(pod.nodeName)) && !belongsToNode(pod) &&
            !(pod.owner.valid() && runsToCompletion(before[pod.owner]))) {
            struck.try_emplace(before.workloadKeyOf(pod), id, false).first->second.second |= preempted;
        }
    }
    LossFinder finder(failover, cleanedUp, nodes);
    std::vector<WorkloadLoss> losses;
    for (const auto& [key, example] : struck) {
        WorkloadLoss& loss = losses.emplace_back(finder.lossOf(example.first, example.second));
        if (const auto given = minimums.find(before.topOwnerOf(before[example.first].owner)); given != minimums.end()) {
            loss.minimum = given->second;
            loss.minimumGiven = true;
        }
    }
    return losses;
}

} // namespace whatif
