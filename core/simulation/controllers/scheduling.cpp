#include "model/language.h"
#include "scheduler/queueing_hints.h"
#include "scheduler/scheduler.h"
#include "simulation/provisioning.h"
#include "simulation/simulation.h"

#include <algorithm>
#include <utility>

namespace whatif::controllers {
namespace {

// The scheduler's queue: takes pods by priority, binds them, carries out preemptions, and retries after changes.
class Scheduling final : public Cloneable<Scheduling> {
    struct Entry {
        std::int64_t urgency = 0; // the negated priority
        std::uint64_t arrival = 0;
        PodId pod;
        bool reported = false;

        auto operator<=>(const Entry&) const = default;
    };

    using Parked = std::map<ShapePtr, std::vector<Entry>>;

    void start(Simulation& simulation) override {
        const Cluster& cluster = simulation.cluster();
        std::vector<PodId> waiting = cluster.podsWhere(&Pod::unscheduled);
        std::ranges::stable_sort(waiting, {}, [&](PodId id) { return cluster[id].created; });
        for (const PodId id : waiting) {
            Entry entry = entryFor(cluster[id], id);
            entry.reported = true; // it is no news that these wait
            m_ready.insert(entry);
        }
    }

    void podChanged(Simulation& simulation, PodId id, const Pod& before) override {
        const Pod& pod = simulation.cluster()[id];
        if (before.gone && pod.unscheduled()) {
            m_ready.insert(entryFor(pod, id));
        }
        const bool unreserved =
            !before.nominatedNodeName.empty() && (pod.nominatedNodeName != before.nominatedNodeName || !pod.active());
        m_changes.anything |= unreserved || (!before.gone && before.shape != pod.shape);
        if (before.occupies() != pod.occupies() || (pod.occupies() && pod.terminating() != before.terminating())) {
            m_changes.notePod(pod.shape);
        }
        if (before.occupies() && !pod.occupies()) {
            m_changes.nodes.insert(before.node);
        }
    }

    void nodeChanged(Simulation& simulation, NodeId id, const Node* before) override {
        const Cluster& cluster = simulation.cluster();
        m_changes.anything |=
            before == nullptr || before->meta.labels != cluster[id].meta.labels || !cluster.all<Node>().contains(id);
        m_changes.taints |= before != nullptr && before->taints != cluster[id].taints;
        if (before != nullptr && opensUp(*before, cluster[id])) {
            m_changes.nodes.insert(id);
        }
    }

    // False when all that the scheduler reads of it is as before, or stricter. Labels are seen to apart.
    static bool opensUp(const Node& before, const Node& after) {
        return before.allocatable != after.allocatable || (before.unschedulable && !after.unschedulable) ||
               std::ranges::any_of(before.taints,
                                   [&](const Taint& taint) { return std::ranges::count(after.taints, taint) == 0; });
    }

    void unpark(const Cluster& cluster, const ClusterChanges& changes) {
        const auto retryAmong = [&](Parked& parked) {
            std::erase_if(parked, [&](const auto& alike) {
                const bool retry = changes.mightHelp(cluster, *alike.first);
                if (retry) {
                    m_ready.insert(alike.second.begin(), alike.second.end());
                }
                return retry;
            });
        };
        const auto scopes = changes.scopes(cluster);
        if (!scopes) {
            for (auto& entry : m_parked) {
                retryAmong(entry.second);
            }
            return;
        }
        for (const Symbol scope : *scopes) {
            if (const auto parked = m_parked.find(scope); parked != m_parked.end()) {
                retryAmong(parked->second);
            }
        }
    }

    void objectChanged(Simulation& /*simulation*/, std::string_view kind, const Meta& /*meta*/) override {
        m_changes.anything |= kind != Budget::kind && kind != PodMetrics::kind;
    }

    bool work(Simulation& simulation) override {
        const Cluster& cluster = simulation.cluster();
        if (const ClusterChanges changes = std::exchange(m_changes, {}); !changes.empty()) {
            unpark(cluster, changes);
        }
        const bool busy = !m_ready.empty();
        bool preempted = false;
        // A preemption changes budgets and brings replacements, so the other controllers go first.
        while (!m_ready.empty() && !preempted && !simulation.cancelled()) {
            const Entry entry = m_ready.extract(m_ready.begin()).value();
            const Pod& pod = cluster[entry.pod];
            if (pod.unscheduled() && entry.reported &&
                (isFutile(cluster, pod) || simulation.scheduler().isHopeless(entry.pod))) {
                m_justFailed.insert(pod.shape.get());
                m_parked[ClusterChanges::scopeOf(*pod.shape)][pod.shape].push_back(entry);
            } else if (pod.unscheduled()) {
                preempted = attempt(simulation, entry);
            }
        }
        m_justFailed.clear();
        return busy;
    }

    // Whether a replica has failed in this round, and nothing that happened in the round could help.
    bool isFutile(const Cluster& cluster, const Pod& pod) const {
        return pod.nominatedNodeName.empty() && m_justFailed.contains(pod.shape.get()) &&
               !m_changes.mightHelp(cluster, *pod.shape);
    }

    Entry entryFor(const Pod& pod, PodId id) { return {-std::int64_t{pod.shape->priority()}, m_arrivals++, id}; }

    // Returns whether pods were preempted.
    bool attempt(Simulation& simulation, Entry entry) {
        const PodId id = entry.pod;
        Scheduler& scheduler = simulation.scheduler();
        Pod pod = simulation.cluster()[id];
        const Decision decision = scheduler.takes(pod)
                                      ? scheduler.decide(id, simulation.chance())
                                      : Decision{.message = scheduler.filterMessage(id), .keepsNomination = true};
        // A pod that was already waiting, and still is, adds nothing to the result.
        if (!entry.reported || decision.node.valid()) {
            simulation.record().scheduled = true;
            for (const std::string& what : scheduler.unmodelled(pod)) {
                simulation.noteUnknown(
                    say("Where the pods of {} go depends on {}.", simulation.cluster().workloadKeyOf(pod), what));
            }
        }
        if (decision.node.valid()) {
            pod.nodeName = simulation.cluster()[decision.node].meta.name;
            pod.nominatedNodeName = {};
            pod.observedMessage.reset();
            const ShapePtr shape = pod.shape;
            simulation.updatePod(id, std::move(pod), EventType::Scheduled);
            scheduler.noteBound(id);
            bindWaitingClaims(simulation, *shape, decision.node);
            noteContestedClaims(simulation, id);
            return false;
        }
        if (!std::exchange(entry.reported, true)) {
            simulation.log(eventAbout(EventType::Unschedulable, id, pod, decision.message));
        }
        m_parked[ClusterChanges::scopeOf(*pod.shape)][pod.shape].push_back(entry);
        if (pod.nominatedNodeName.empty()) {
            m_justFailed.insert(pod.shape.get());
        }
        if (decision.preemption) {
            preempt(simulation, id, *decision.preemption);
        } else if (!decision.keepsNomination) {
            nominate(simulation, id, {});
        }
        return decision.preemption.has_value();
    }

    static void nominate(Simulation& simulation, PodId id, Symbol node) {
        if (Pod pod = simulation.cluster()[id]; pod.nominatedNodeName != node) {
            pod.nominatedNodeName = node;
            simulation.updatePod(id, std::move(pod), node.empty() ? std::nullopt : std::optional(EventType::Nominated));
        }
    }

    static void preempt(Simulation& simulation, PodId id, const PreemptionPlan& plan) {
        const Cluster& cluster = simulation.cluster();
        const Symbol node = cluster[plan.node].meta.name;
        for (const PodId victim : plan.victims) {
            Pod marked = cluster[victim];
            marked.preempted = true;
            simulation.updatePod(victim, std::move(marked));
            simulation.deletePod(victim, Mechanism::Preemption,
                                 say("to make room for {}", cluster[id].qualifiedName()));
        }
        for (const PodId other : std::vector(cluster.podsNominatedTo(node))) {
            if (cluster[other].shape->priority() < cluster[id].shape->priority()) {
                nominate(simulation, other, {});
            }
        }
        nominate(simulation, id, node);
    }

    std::set<Entry> m_ready;
    std::unordered_map<Symbol, Parked> m_parked; // by scope
    std::set<const PodShape*> m_justFailed;      // empty between rounds
    std::uint64_t m_arrivals = 0;
    ClusterChanges m_changes; // since the parked pods were last looked at
};

} // namespace

std::unique_ptr<Controller> scheduling() {
    return std::make_unique<Scheduling>();
}

} // namespace whatif::controllers
