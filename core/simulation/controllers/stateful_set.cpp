#include "model/language.h"
#include "model/names.h"
#include "simulation/controllers/workload_controller.h"
#include "simulation/creation.h"
#include "simulation/deletion.h"
#include "simulation/workload_state.h"

#include <algorithm>

namespace whatif::controllers {
namespace {

// One look at a StatefulSet. Under OrderedReady each phase returns false as soon as it has to wait.
class StatefulSetSync {
public:
    StatefulSetSync(Simulation& simulation, WorkloadId id, const Workload& set)
        : m_simulation(simulation), m_cluster(simulation.cluster()), m_id(id), m_set(set),
          m_ordered(!set.statefulSet.parallel), m_first(set.statefulSet.firstOrdinal),
          m_end(m_first + std::min(set.replicas, replicaLimit)) {
        for (const PodId pod : m_cluster.podsOf(id)) {
            if (const auto ordinal = ordinalOf(m_cluster[pod])) {
                m_pods[*ordinal] = pod;
            }
        }
    }

    void run() {
        if (fillOrdinals() && removeSurplus() && m_set.rollout.type == Rollout::Type::RollingUpdate) {
            rollOne();
        }
    }

private:
    bool available(PodId pod) const { return isAvailable(m_cluster[pod], m_set.rollout, m_simulation.now()); }
    bool wanted(std::int64_t ordinal) const { return ordinal >= m_first && ordinal < m_end; }

    bool fillOrdinals() {
        for (std::int64_t ordinal = m_first; ordinal < m_end; ++ordinal) {
            const auto found = m_pods.find(ordinal);
            if (found == m_pods.end()) {
                if (!create(ordinal) || m_ordered) {
                    return false;
                }
                continue;
            }
            if (m_cluster[found->second].finished() && !m_cluster[found->second].terminating()) {
                m_simulation.deletePod(found->second, Mechanism::Controller,
                                       say("it has ended, and will be created again"));
            }
            if (m_ordered && !available(found->second)) {
                return false;
            }
        }
        m_simulation.refusedCreations().erase(m_id);
        return true;
    }

    bool removeSurplus() {
        const auto firstUnhealthy =
            std::ranges::find_if(m_pods, [&](const auto& entry) { return !available(entry.second); });
        for (const auto& [ordinal, pod] : std::vector<std::pair<std::int64_t, PodId>>(m_pods.rbegin(), m_pods.rend())) {
            if (wanted(ordinal)) {
                continue;
            }
            if (!m_cluster[pod].terminating() && (!m_ordered || available(pod) || firstUnhealthy->second == pod)) {
                m_simulation.deletePod(pod, Mechanism::ScaleDown);
                releaseClaims(m_cluster[pod].name);
            }
            if (m_ordered) {
                return false;
            }
        }
        return true;
    }

    void rollOne() {
        for (std::int64_t ordinal = m_end - 1; ordinal >= m_first + m_set.rollout.partition; --ordinal) {
            const auto found = m_pods.find(ordinal);
            if (found == m_pods.end()) {
                return;
            }
            const Pod& pod = m_cluster[found->second];
            if (pod.labels().valueOf(names::revisionHash) != m_set.revision && !pod.terminating()) {
                m_simulation.deletePod(found->second, Mechanism::Rollout);
            }
            if (!available(found->second)) {
                return;
            }
        }
        if (m_set.rollout.partition == 0 && m_set.statefulSet.currentRevision != m_set.revision) {
            Workload rolled = m_set;
            rolled.statefulSet.currentRevision = m_set.revision;
            m_simulation.put(std::move(rolled));
        }
    }

    void releaseClaims(const std::string& podName) {
        for (const auto& claimTemplate : m_set.statefulSet.claimTemplates) {
            const auto claim =
                m_cluster.all<Claim>().idOf(m_set.meta.ns, Symbol(fmt::format("{}-{}", claimTemplate.name, podName)));
            if (m_set.statefulSet.deleteClaimsWhenScaled && claim.valid()) {
                deleteClaim(m_simulation, claim);
            }
        }
    }

    // Below the partition a pod comes back as it was.
    std::pair<Symbol, PodTemplate> revisionFor(std::int64_t ordinal) const {
        const Symbol current = m_set.statefulSet.currentRevision;
        if (m_set.rollout.type != Rollout::Type::RollingUpdate || ordinal >= m_first + m_set.rollout.partition ||
            current == m_set.revision) {
            return {m_set.revision, m_set.podTemplate};
        }
        const auto past = std::ranges::find(m_set.pastRevisions, current, &std::pair<Symbol, PodTemplate>::first);
        if (past != m_set.pastRevisions.end()) {
            return *past;
        }
        m_simulation.noteUnknown(say(
            "{} recreates pods below its partition from an older template, which is not in the input.", m_set.key()));
        return {current, m_set.podTemplate};
    }

    bool create(std::int64_t ordinal) {
        const std::string name = fmt::format("{}-{}", m_set.meta.name, ordinal);
        if (m_cluster.findPod(m_set.meta.ns, name).valid()) {
            return refused(fmt::format("pods \"{}\" already exists", name));
        }
        auto [revision, podTemplate] = revisionFor(ordinal);
        PodSpec spec = podTemplate.shape->spec;
        for (const auto& [volumeName, claimSpec] : m_set.statefulSet.claimTemplates) {
            const Symbol claim(fmt::format("{}-{}", volumeName, name));
            std::erase_if(spec.volumes, [wanted = volumeName](const Volume& volume) { return volume.name == wanted; });
            spec.volumes.push_back({.source = Volume::Source::Claim, .name = volumeName, .target = claim});
            if (m_cluster.all<Claim>().find(m_set.meta.ns, claim) != nullptr) {
                continue;
            }
            const auto made =
                createClaim(m_simulation, {.meta = {.name = claim, .ns = m_set.meta.ns},
                                           .spec = claimSpec,
                                           .unseen = !m_cluster.settings().claimsCollected && m_set.meta.observed});
            if (!made) {
                return refused(made.error());
            }
        }
        podTemplate.shape = makeShape(m_set.meta.ns, podTemplate.shape->labels, std::move(spec));
        const Labels identity{{names::revisionHash, revision},
                              {Symbol("statefulset.kubernetes.io/pod-name"), Symbol(name)},
                              {Symbol("apps.kubernetes.io/pod-index"), Symbol(std::to_string(ordinal))}};
        return createPodsFor(m_simulation, m_id, withLabels(podTemplate, identity), 1, name);
    }

    bool refused(std::string reason) {
        noteRefusedCreation(m_simulation, m_id, std::move(reason));
        return false;
    }

    Simulation& m_simulation;
    const Cluster& m_cluster;
    WorkloadId m_id;
    const Workload& m_set;
    bool m_ordered;
    std::int64_t m_first;
    std::int64_t m_end;
    std::map<std::int64_t, PodId> m_pods;
};

class StatefulSets final : public Cloneable<StatefulSets, WorkloadController> {
    bool handles(WorkloadKind kind) const override { return kind == WorkloadKind::StatefulSet; }

    void sync(Simulation& simulation, WorkloadId id, const Workload& set) override {
        claimPods(simulation, id, set);
        StatefulSetSync(simulation, id, set).run();
        awaitAvailability(simulation, id, simulation.cluster().podsOf(id));
    }
};

} // namespace

std::unique_ptr<Controller> statefulSet() {
    return std::make_unique<StatefulSets>();
}

} // namespace whatif::controllers
