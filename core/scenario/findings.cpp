#include "scenario/findings.h"

#include "addons/running.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/templates.h"
#include "scheduler/relations.h"
#include "scheduler/scheduler.h"
#include "scheduler/summary.h"
#include "simulation/creation.h"
#include "simulation/workload_state.h"

#include <algorithm>

namespace whatif {
namespace {

// Judging a pod on every node is costly, and nobody reads the causes of more workloads than this.
constexpr int mostFullCauses = 25;

class Assessor {
public:
    Assessor(const Cluster& before, Simulation& end, bool settled)
        : m_before(before), m_end(end), m_after(end.cluster()), m_record(end.record()), m_settled(settled) {}

    std::vector<Finding> run() {
        std::set<WorkloadId> concerned = m_record.touched;
        for (const auto& refused : m_end.refusedCreations()) {
            concerned.insert(m_after.topOwnerOf(refused.first));
        }
        for (const WorkloadId id : concerned) {
            if (m_after.all<Workload>().contains(id) && m_after.topOwnerOf(id) == id) {
                assessWorkload(id);
                assessTemplate(id);
            } else if (m_before.all<Workload>().contains(id) && !m_after.all<Workload>().contains(id) &&
                       m_record.outages.contains(id)) {
                add("workload-deleted", Severity::Warning, m_before[id].key(),
                    say("{} is deleted, and its pods stop.", titleOf(m_before[id])));
            }
        }
        for (const auto& [id, breach] : m_record.breaches) {
            assessBreach(m_after[id], breach);
        }
        assessBarePods();
        assessRemovals();
        return std::move(m_findings);
    }

private:
    void add(std::string rule, Severity severity, std::string object, std::string message) {
        m_findings.push_back({std::move(rule), severity, std::move(object), std::move(message)});
    }

    static std::string titleOf(const Workload& workload) {
        return fmt::format("{} {}", workload.kindName, workload.meta.qualifiedName());
    }

    // Whether it will run is not known: another scheduler places it, or the horizon came first.
    bool undecided(const Pod& pod) const {
        if (pod.unscheduled()) {
            return pod.spec().schedulingGates.empty() &&
                   (!m_end.scheduler().takes(pod) ||
                    (!m_settled && awaitsNewNode(m_end, m_after.findPod(pod.ns(), pod.name))));
        }
        const bool onLostNode = pod.node.valid() && m_after[pod.node].conditions.ready != Readiness::Ready;
        return !m_settled && pod.active() && (pod.phase == Phase::Pending || onLostNode);
    }

    std::string whyNotReady(PodId id) {
        const Pod& pod = m_after[id];
        if (pod.unscheduled()) {
            return say("{} is Pending. {}", pod.name,
                       ++m_fullCauses <= mostFullCauses ? summarize(m_after, pod, m_end.scheduler().judge(id))
                                                        : m_end.scheduler().filterMessage(id));
        }
        if (!pod.node.valid()) {
            return say("{} is bound to {}, which does not exist.", pod.name, pod.nodeName);
        }
        const Node& node = m_after[pod.node];
        if (node.lost()) {
            return pod.terminating()
                       ? say("{} stays Terminating on the unreachable node {}, and is not replaced until it is gone.",
                             pod.name, pod.nodeName)
                       : say("{} is on {}, which is not Ready, and nothing evicts it.", pod.name, pod.nodeName);
        }
        return say("{} is {}.", pod.name,
                   pod.trouble.empty() ? std::string(pod.terminating() ? "Terminating" : say("not Ready"))
                                       : pod.trouble.str());
    }

    std::string causeOfShortfall(WorkloadId id) {
        for (const auto& [owner, reason] : m_end.refusedCreations()) {
            if (m_after.topOwnerOf(owner) == id) {
                return say("It cannot create pods: {}.", translated(reason));
            }
        }
        std::vector<PodId> pods = m_after.podsUnder(id);
        std::erase_if(pods,
                      [&](PodId pod) { return m_after[pod].healthy() || m_after[pod].phase == Phase::Succeeded; });
        const auto worst = std::ranges::min_element(pods, {}, [&](PodId pod) {
            return std::tuple(!m_after[pod].unscheduled(), !m_after[pod].active(), -std::int64_t{pod.index});
        });
        return worst == pods.end() ? say("Nothing replaces what it lost.") : whyNotReady(*worst);
    }

    void assessWorkload(WorkloadId id) {
        const Workload& workload = m_after[id];
        const WorkloadHealth was = healthOf(m_before, id);
        const WorkloadHealth now = healthOf(m_after, id);
        // A pod that was waiting before is in both shortfalls, so it excuses no other.
        const auto open = std::ranges::count_if(m_after.podsUnder(id), [&](PodId pod) {
            const bool wasWaiting = pod.index < m_before.podCapacity() && m_before[pod].unscheduled();
            return undecided(m_after[pod]) && !wasWaiting;
        });
        const bool sameRollout = was.rollingOut && m_before[id].podTemplate.digest == workload.podTemplate.digest;
        const bool tooMany = std::ranges::any_of(m_end.refusedCreations(), [&](const auto& refused) {
            return refused.second == tooManyPods && m_after.topOwnerOf(refused.first) == id;
        });
        if (tooMany || (open > 0 && now.shortfall() - open <= was.shortfall()) || (!m_settled && now.rollingOut)) {
            return;
        }
        // Scaling down can hide this behind an equal shortfall.
        const bool fallsSilent = isScalable(workload.type) && now.desired > 0 && now.ready == 0 && was.ready > 0;
        // A DaemonSet that is not in the input wants only the pods that it has, so a refused one leaves no shortfall.
        const bool standInRefused = workload.inferred && m_end.refusedCreations().contains(id);
        if (now.rollingOut && !sameRollout) {
            add("rollout-stalled", Severity::Error, workload.key(),
                say("The rollout of {} stalls with {} of {} pods Ready. {}", titleOf(workload), now.ready, now.desired,
                    causeOfShortfall(id)));
        } else if (now.shortfall() > was.shortfall() || fallsSilent || standInRefused) {
            add("workload-short", Severity::Error, workload.key(),
                say("{} ends with {} of {} pods Ready. {}", titleOf(workload), now.ready, now.desired,
                    causeOfShortfall(id)));
        } else if (m_record.outages.contains(id) && now.ready > 0 && workload.type != WorkloadKind::Job &&
                   workload.type != WorkloadKind::CronJob) {
            add("brief-outage", Severity::Warning, workload.key(),
                say("{} has no Ready pod for a while, then recovers.", titleOf(workload)));
        }
    }

    void assessTemplate(WorkloadId id) {
        const bool existed = m_before.all<Workload>().contains(id);
        if (existed && m_before[id].podTemplate.digest == m_after[id].podTemplate.digest) {
            return;
        }
        const bool failsAlready = !m_findings.empty() && m_findings.back().severity == Severity::Error &&
                                  m_findings.back().object == m_after[id].key();
        if (auto finding = failsAlready || !m_settled ? std::nullopt : judgeNewTemplate(m_before, m_after, id)) {
            m_findings.push_back(std::move(*finding));
        }
        if (existed) {
            assessSpread(id);
        }
    }

    // Old pods count in the new pods' spread while they last, and nothing evens it out once they are gone.
    void assessSpread(WorkloadId id) {
        const std::vector<PodId> pods = m_after.podsUnder(id);
        const auto placed = std::ranges::find_if(pods, [&](PodId pod) { return m_after[pod].healthy(); });
        if (placed == pods.end() || m_after[*placed].spec().spread.empty() || healthOf(m_after, id).rollingOut) {
            return;
        }
        for (const auto& [constraint, domains] : relationsOf(m_after, *placed).spread) {
            const auto [fewest, most] =
                std::ranges::minmax_element(domains, {}, [](const auto& each) { return each.second; });
            if (constraint.hard && !domains.empty() && most->second - fewest->second > constraint.maxSkew) {
                const bool oldPodsCount =
                    m_after[id].type == WorkloadKind::Deployment && constraint.matchLabelKeys.empty();
                add("spread-violated", Severity::Warning, m_after[id].key(),
                    say("The rollout of {} ends with {} in {} and {} in {}, though its maxSkew is {}.{}",
                        titleOf(m_after[id]), counted(most->second, "pod"), most->first, fewest->second, fewest->first,
                        constraint.maxSkew,
                        oldPodsCount ? say(" Its old pods count in the spread of the new; matchLabelKeys: "
                                           "[pod-template-hash] parts them.")
                                     : ""));
                return;
            }
        }
    }

    void assessBreach(const Budget& budget, const Record::Breach& breach) {
        const Pod& lost = m_after[breach.lastLost];
        const std::string how = breach.mechanism == Mechanism::None
                                    ? say("stops being Ready")
                                    : say("goes ({})", describeMechanism(breach.mechanism));
        add("budget-broken", Severity::Error, fmt::format("{}/{}", Budget::kind, budget.meta.qualifiedName()),
            say("PDB {} needs {}, and falls to {} when {} {}.", budget.meta.qualifiedName(),
                counted(breach.desired, "healthy pod"), breach.healthy, lost.name, how));
    }

    void assessBarePods() {
        std::set<PodId> concerned(m_record.removed.begin(), m_record.removed.end());
        concerned.insert(m_record.unreadied.begin(), m_record.unreadied.end());
        for (PodId id{static_cast<std::uint32_t>(m_before.podCapacity())}; id.index < m_after.podCapacity();
             ++id.index) {
            if (m_after[id].controller.empty()) {
                concerned.insert(id);
            }
        }
        for (const PodId id : concerned) {
            const Pod& pod = m_after[id];
            if (!pod.controller.empty() || pod.mirror || pod.healthy() || pod.phase == Phase::Succeeded ||
                undecided(pod)) {
                continue;
            }
            if (const PodId namesake = m_after.findPod(pod.ns(), pod.name); namesake.valid() && namesake != id) {
                continue;
            }
            const std::string object = "Pod/" + pod.qualifiedName();
            if (pod.active()) {
                add(pod.unscheduled() ? "pod-pending" : "pod-lost", Severity::Error, object,
                    fmt::format("{}/{}", pod.ns(), whyNotReady(id)));
            } else {
                add("pod-lost", Severity::Error, object,
                    say("{} has no controller, so nothing brings it back ({}{}).", pod.qualifiedName(),
                        pod.trouble.empty() ? "" : say("{} by ", pod.trouble.str()), describeMechanism(pod.removedBy)));
            }
        }
    }

    void assessRemovals() {
        std::map<std::string, int> withLocalData;
        std::map<std::string, int> preempted;
        for (const PodId id : m_record.removed) {
            const Pod& pod = m_after[id];
            const bool routine = pod.removedBy == Mechanism::ScaleDown || pod.removedBy == Mechanism::Rollout ||
                                 pod.removedBy == Mechanism::Controller || pod.removedBy == Mechanism::NodeAdmission;
            const bool wentWithItsNode =
                !pod.node.valid() && (pod.mirror || workloadKindOf(pod.controller) == WorkloadKind::DaemonSet);
            if (!routine && !wentWithItsNode && !pod.nodeName.empty() &&
                pod.shape->hasVolume(Volume::Source::EmptyDir)) {
                ++withLocalData[m_after.workloadKeyOf(pod)];
            }
            if (pod.removedBy == Mechanism::Preemption) {
                ++preempted[m_after.workloadKeyOf(pod)];
            }
        }
        for (const auto& [workload, count] : withLocalData) {
            add("emptydir-lost", Severity::Warning, workload,
                say("{} loses the emptyDir data of {}.", workload, counted(count, "pod")));
        }
        for (const auto& [workload, count] : preempted) {
            add("preempted", Severity::Info, workload,
                say("{} loses {} to preemption.", workload, counted(count, "pod")));
        }
    }

    const Cluster& m_before;
    Simulation& m_end;
    const Cluster& m_after;
    const Record& m_record;
    bool m_settled;
    int m_fullCauses = 0;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> findHarm(const Cluster& before, Simulation& end, bool settled) {
    return Assessor(before, end, settled).run();
}

} // namespace whatif
