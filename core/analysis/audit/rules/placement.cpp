#include "analysis/audit/rule.h"
#include "analysis/maintenance.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/edit_steps.h"
#include "scheduler/cycle.h"
#include "scheduler/scheduler.h"
#include "scheduler/summary.h"
#include "simulation/admission.h"
#include "simulation/simulation.h"
#include "simulation/workload_state.h"

namespace whatif::rules {
namespace {

// Judging a pod on every node is costly, so later risks give the scheduler's own totals.
constexpr int mostFullCauses = 100;

// Lifts running pods off their nodes, one at a time, and asks the scheduler what it would do with them now.
class PlacementCheck {
public:
    explicit PlacementCheck(Inspection& inspection)
        : m_inspection(inspection), m_cluster(inspection.cluster), m_scheduler(m_cluster),
          m_profiles(resolveProfiles(m_cluster.settings().scheduler.get())) {}

    void check(const std::string& object, std::vector<PodId> pods) {
        std::erase_if(pods, [&](PodId id) {
            const Pod& pod = m_cluster[id];
            return !pod.active() || !pod.node.valid() || belongsToNode(pod) || m_cluster[pod.node].kubeletDown ||
                   !m_scheduler.takes(pod);
        });
        if (pods.empty() || checkAdmission(object, pods)) {
            return;
        }
        bool skewed = false;
        for (const PodId id : samplesOf(pods)) {
            const Pod pod = m_cluster[id];
            m_cluster.unbind(id);
            const std::vector<Reason> against = objectionsOf(pod.node, id);
            const bool stranded = !against.empty() && checkReturn(object, id, pod.nodeName, std::ssize(pods));
            m_cluster.update(id, pod);
            if (stranded) {
                return;
            }
            skewed = skewed || checkSpread(object, pod, against, std::ssize(pods));
        }
    }

private:
    // Replicas fare alike, but for those with disks of their own, on a node that has changed, or in the fullest domain.
    std::set<PodId> samplesOf(const std::vector<PodId>& pods) const {
        constexpr std::size_t mostOnChangedNodes = 3;
        std::set<PodId> samples{pods.front()};
        std::size_t changed = 0;
        for (const PodId id : pods) {
            const Pod& pod = m_cluster[id];
            const bool hasAffinity = !pod.spec().podAffinity.required.empty() && pods.size() <= 10;
            if (pod.shape->hasVolume(Volume::Source::Claim) || hasAffinity ||
                (!looksAtHome(pod) && ++changed <= mostOnChangedNodes)) {
                samples.insert(id);
            }
        }
        for (const SpreadConstraint& constraint : m_cluster[pods.back()].spec().spread) {
            std::map<Symbol, std::vector<PodId>> byDomain;
            for (const PodId id : constraint.hard ? pods : std::vector<PodId>()) {
                byDomain[m_cluster[m_cluster[id].node].meta.labels.valueOf(constraint.topologyKey)].push_back(id);
            }
            if (!byDomain.empty()) {
                samples.insert(std::ranges::max_element(byDomain, {}, [](const auto& each) {
                                   return each.second.size();
                               })->second.back());
            }
        }
        return samples;
    }

    // Only picks whom to ask about; the scheduler decides.
    bool looksAtHome(const Pod& pod) const {
        const Node& node = m_cluster[pod.node];
        const Resources& asked = m_cluster.load(pod.node).requested;
        return !node.unschedulable && welcomes(node, *pod.shape) && asked.cpu <= node.allocatable.cpu &&
               asked.memory <= node.allocatable.memory && asked.pods <= node.allocatable.pods;
    }

    std::vector<Reason> objectionsOf(NodeId node, PodId lifted) {
        const Pod& pod = m_cluster[lifted];
        const auto profile = std::ranges::find(m_profiles, pod.spec().schedulerName,
                                               [](const Profile& each) { return each.settings.name; });
        Cycle cycle(m_cluster, *profile, pod);
        cycle.setSubject(lifted);
        return cycle.explain(node);
    }

    bool checkAdmission(const std::string& object, const std::vector<PodId>& pods) {
        const WorkloadId id = m_cluster.topOwnerOf(m_cluster[pods.front()].owner);
        if (!id.valid() || m_cluster[id].inferred || !m_cluster[id].podTemplate.shape) {
            return false;
        }
        const auto admitted = admit(m_cluster, *m_cluster[id].podTemplate.shape, &m_cluster[id]);
        if (!admitted) {
            m_inspection.report(
                {"pod-cannot-return", Severity::Error, object,
                 say("{} runs, but a lost pod could not be created again: {}.", object, admitted.error())},
                say("Restore what its template names, or change the template."), std::ssize(pods));
        }
        return !admitted;
    }

    bool checkReturn(const std::string& object, PodId id, Symbol node, std::int64_t replicas) {
        const Pod& pod = m_cluster[id];
        const bool bypassesScheduler = pod.owner.valid() && !m_cluster[pod.owner].podTemplate.nodeName.empty();
        std::string cause = bypassesScheduler ? "" : m_scheduler.failureMessage(id);
        if (cause.empty() || !m_scheduler.unmodelled(pod).empty()) {
            return false;
        }
        Random chance(1);
        if (m_scheduler.decide(id, chance).preemption) {
            return false;
        }
        if (++m_fullCauses <= mostFullCauses) {
            cause = summarize(m_cluster, pod, m_scheduler.judge(id));
        }
        Suspicion& suspicion = m_inspection.report(
            {"pod-cannot-return", Severity::Error, object,
             say("{} runs on {}, but could not be scheduled again, there or elsewhere. {}", pod.qualifiedName(), node,
                 cause)},
            say("Restore what its node has lost, or relax the rule, before the pod restarts."), replicas);
        if (!pod.controller.empty()) {
            suspicion.demonstration = {stepOf({"delete", "pod", pod.name, "-n", pod.ns().str()})};
        }
        return true;
    }

    bool checkSpread(const std::string& object, const Pod& pod, const std::vector<Reason>& against,
                     std::int64_t replicas) {
        const auto reason = std::ranges::find(against, "PodTopologySpread", &Reason::plugin);
        if (reason == against.end() || replicas < 2) {
            return false;
        }
        Suspicion& suspicion = m_inspection.report(
            {"spread-violated", Severity::Warning, object,
             say("{} breaks its own spread rule, and nothing moves pods back. {} would not be placed on {} now: {}.",
                 object, pod.name, pod.nodeName, reason->detail)},
            say("Delete a pod in the fullest domain, and its replacement goes where the rule allows."), replicas);
        if (const WorkloadId owner = m_cluster.topOwnerOf(pod.owner); owner.valid()) {
            const std::string evens = say("The spread then holds.");
            suspicion.remedies.push_back({{"evict"},
                                          say("Replace {}", pod.name),
                                          evens,
                                          {stepOf({"delete", "pod", pod.name, "-n", pod.ns().str()})}});
            if (const auto restart = stepOn({"rollout", "restart"}, refOf(m_cluster[owner]))) {
                suspicion.remedies.push_back({{"restart"}, say("Restart the workload"), evens, {*restart}});
            }
        }
        return true;
    }

    Inspection& m_inspection;
    Cluster m_cluster;
    Scheduler m_scheduler;
    std::vector<Profile> m_profiles;
    int m_fullCauses = 0;
};

} // namespace

void placement(Inspection& inspection) {
    const Cluster& cluster = inspection.cluster;
    PlacementCheck check(inspection);
    for (const WorkloadId id : inspection.workloads()) {
        if (!inspection.run.cancelled()) {
            check.check(cluster[id].key(), cluster.podsUnder(id));
        }
    }
    for (const PodId id : cluster.pods()) {
        if (const Pod& pod = cluster[id]; !pod.owner.valid() && pod.observed && !inspection.run.cancelled() &&
                                          inspection.concerns(cluster.workloadKeyOf(pod))) {
            check.check(cluster.workloadKeyOf(pod), {id});
        }
    }
}

} // namespace whatif::rules
