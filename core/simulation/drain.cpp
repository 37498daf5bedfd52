#include "simulation/drain.h"

#include "model/language.h"
#include "model/text.h"
#include "simulation/eviction.h"
#include "simulation/webhooks.h"

#include <algorithm>

namespace whatif {
namespace {

constexpr Seconds retryInterval = 5;

bool overdue(const Pod& pod, Seconds now, const DrainOptions& options) {
    return options.skipWaitAfter && pod.terminating() && now - *pod.deleteBy > *options.skipWaitAfter;
}

// kubectl's check of a node's pods before it touches any.
class Survey {
public:
    Survey(const Simulation& simulation, NodeId node, const DrainOptions& options)
        : m_cluster(simulation.cluster()), m_options(options) {
        for (const PodId id : m_cluster.podsOn(node)) {
            const Pod& pod = m_cluster[id];
            if (options.podSelector.matches(pod.labels()) && !overdue(pod, simulation.now(), options) && takes(id)) {
                pods.push_back(id);
            }
        }
    }

    std::optional<DrainResult> refusal() const {
        if (m_objections.empty()) {
            return std::nullopt;
        }
        return DrainResult{
            DrainResult::End::Refused,
            say("needs {}", joinEach(m_objections, " ", [](const auto& each) { return each.first.first; })),
            joinEach(m_objections, "; ", [](const auto& each) {
                return fmt::format("cannot delete {}: {}", each.first.second, listSome(each.second, 5));
            })};
    }

    std::vector<PodId> pods;
    std::vector<Holdup> holdups;

private:
    bool objects(PodId id, const std::string& flag, const std::string& kindOfPod) {
        const Pod& pod = m_cluster[id];
        m_objections[{flag, kindOfPod}].push_back(pod.qualifiedName());
        holdups.push_back({.kind = Holdup::Kind::NeedsFlag,
                           .node = pod.node,
                           .pod = id,
                           .cause = say("kubectl does not remove {} without {}", pod.qualifiedName(), flag)});
        return false;
    }

    bool takes(PodId id) {
        const Pod& pod = m_cluster[id];
        if (!pod.finished() && workloadKindOf(pod.controller) == WorkloadKind::DaemonSet) {
            if (m_cluster.all<Workload>().contains(pod.owner)) {
                return !m_options.ignoreDaemonSets &&
                       objects(id, "--ignore-daemonsets", "DaemonSet-managed Pods (use --ignore-daemonsets to ignore)");
            }
            if (!m_options.force) {
                return objects(id, "--force", fmt::format("daemonsets.apps \"{}\" not found", pod.controller.name));
            }
        }
        if (pod.mirror || pod.finished()) {
            return !pod.mirror;
        }
        if (pod.shape->hasVolume(Volume::Source::EmptyDir) && !m_options.deleteEmptyDirData) {
            return objects(id, "--delete-emptydir-data",
                           "Pods with local storage (use --delete-emptydir-data to override)");
        }
        return !pod.controller.empty() || m_options.force ||
               objects(id, "--force", "Pods that declare no controller (use --force to override)");
    }

    const Cluster& m_cluster;
    const DrainOptions& m_options;
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> m_objections;
};

class Drain {
public:
    Drain(Simulation& simulation, NodeId node, const DrainOptions& options, const std::vector<PodId>& pods)
        : m_simulation(simulation), m_node(node), m_options(options), m_began(simulation.now()),
          m_deadline(m_began + options.timeout.value_or(Simulation::longestWait)) {
        for (const PodId pod : pods) {
            m_unasked.push_back({.pod = pod});
        }
    }

    DrainResult run() {
        askForAll();
        while (!finished() && passTime()) {
            if (m_simulation.now() >= nextRetry()) {
                askForAll();
            }
        }
        if (!finished()) {
            return blocked();
        }
        for (const auto& [budget, last] : m_lastToGo) {
            note({.pod = last.first, .budget = budget, .waited = last.second});
        }
        if (!m_errors.empty()) {
            return {DrainResult::End::Refused, say("a pod is under two budgets"), join(m_errors, say("; "))};
        }
        return {};
    }

private:
    struct Request {
        PodId pod;
        BudgetId refusedBy;
        std::optional<std::size_t> event;
    };

    const Cluster& cluster() const { return m_simulation.cluster(); }

    void note(Holdup holdup) {
        holdup.node = m_node;
        m_simulation.record().holdups.push_back(std::move(holdup));
    }

    void noteTwoBudgets(PodId pod) {
        const std::vector<BudgetId> budgets = cluster().budgetsOf(cluster()[pod]);
        note({.kind = Holdup::Kind::TwoBudgets,
              .pod = pod,
              .budget = budgets.front(),
              .cause = say("{} is under the PDBs {}, and the Eviction API refuses a pod with more than one",
                           cluster()[pod].qualifiedName(), joinEach(budgets, say(" and "), [&](BudgetId id) {
                               return cluster()[id].meta.name.str();
                           }))});
    }

    bool finished() {
        std::erase_if(m_leaving, [&](PodId id) {
            return cluster()[id].gone || overdue(cluster()[id], m_simulation.now(), m_options);
        });
        return m_unasked.empty() && m_leaving.empty();
    }

    EvictionAnswer ask(PodId pod) {
        if (m_options.dryRun && m_options.disableEviction) {
            return {};
        }
        if (m_options.dryRun) {
            noteEvictionWebhooks(m_simulation, *cluster()[pod].shape);
            return judgeEviction(cluster(), cluster()[pod]);
        }
        if (m_options.disableEviction) {
            m_simulation.deletePod(pod, Mechanism::Deletion, {}, m_options.gracePeriod);
            return {};
        }
        return evict(m_simulation, pod, m_options.gracePeriod);
    }

    // Returns whether the request is done with.
    bool handle(Request& request, int retries) {
        const EvictionAnswer answer = ask(request.pod);
        if (answer.status == EvictionAnswer::Status::Granted) {
            if (!m_options.dryRun) {
                m_leaving.push_back(request.pod);
            }
            if (request.refusedBy.valid()) {
                m_lastToGo[request.refusedBy] = {request.pod, m_simulation.now() - m_began};
            }
            return true;
        }
        if (request.event) {
            m_simulation.countRepeat(*request.event, retries);
        } else {
            request.event = m_simulation.log(
                eventAbout(EventType::EvictionRefused, request.pod, cluster()[request.pod], answer.message));
        }
        request.refusedBy = answer.budget;
        if (answer.status == EvictionAnswer::Status::Error) {
            m_errors.push_back(fmt::format("{}: {}", cluster()[request.pod].qualifiedName(), answer.message));
            noteTwoBudgets(request.pod);
        }
        return answer.status == EvictionAnswer::Status::Error;
    }

    // kubectl asks for all at once, so which pod gets a scarce budget is a race.
    void askForAll() {
        const auto retries = static_cast<int>((m_simulation.now() - m_askedAt) / retryInterval);
        m_askedAt = m_simulation.now();
        m_simulation.chance().shuffle(m_unasked);
        std::vector<Request> refused;
        for (Request& request : m_unasked) {
            if (!handle(request, retries)) {
                refused.push_back(request);
            }
        }
        m_changedSinceAsked = refused.size() < m_unasked.size();
        m_unasked = std::move(refused);
        m_simulation.react();
    }

    Seconds nextRetry() const { return m_askedAt + retryInterval; }

    // Goes to the next moment at which anything could differ. Returns false when there is none in time.
    bool passTime() {
        Seconds next = m_deadline + 1;
        if (m_simulation.clock().hasAwaitedTimers()) {
            next = *m_simulation.clock().nextDue();
        }
        if (m_changedSinceAsked && !m_unasked.empty()) {
            const Seconds intervals = (m_simulation.now() - m_askedAt) / retryInterval + 1;
            next = std::min(next, m_askedAt + intervals * retryInterval);
        }
        for (const PodId id : m_options.skipWaitAfter ? m_leaving : std::vector<PodId>()) {
            next = std::min(next, cluster()[id].deleteBy.value_or(m_deadline) + *m_options.skipWaitAfter + 1);
        }
        if (next > m_deadline || m_simulation.cancelled()) {
            return false;
        }
        m_simulation.runUntil(next);
        m_changedSinceAsked = true;
        return true;
    }

    DrainResult blocked() {
        const bool forEver = !m_simulation.clock().hasAwaitedTimers();
        if (m_options.timeout) {
            m_simulation.runUntil(m_deadline);
        }
        DrainResult result{.end = DrainResult::End::Blocked};
        std::vector<std::string> causes;
        std::map<BudgetId, PodId> budgets;
        for (const Request& request : m_unasked) {
            budgets.try_emplace(request.refusedBy, request.pod);
        }
        const Holdup::Kind kind = forEver ? Holdup::Kind::Refused : Holdup::Kind::TimedOut;
        causes.reserve(budgets.size() + m_leaving.size() + m_errors.size());
        for (const auto& [budget, pod] : budgets) {
            causes.push_back(explainRefusal(m_simulation, budget));
            const PodId awaited = podAwaitedBy(cluster(), cluster()[budget]);
            note({.kind = kind,
                  .pod = pod,
                  .budget = budget,
                  .cause = causes.back(),
                  .awaitsPending = awaited.valid() && cluster()[awaited].unscheduled()});
        }
        for (const PodId id : m_leaving) {
            causes.push_back(whyStillThere(cluster()[id]));
            note({.kind = kind, .pod = id, .cause = causes.back()});
        }
        std::ranges::copy(m_errors, std::back_inserter(causes));
        constexpr std::size_t mostCauses = 4;
        if (causes.size() > mostCauses) {
            causes[mostCauses - 1] = say("and {} more", causes.size() - mostCauses + 1);
            causes.resize(mostCauses);
        }
        result.brief = budgets.empty()
                           ? say("blocked by a pod that does not go")
                           : say("blocked by PDB {}", cluster()[budgets.begin()->first].meta.qualifiedName());
        result.message =
            say("Draining {} {}: {}.", cluster()[m_node].meta.name,
                forEver ? say("never ends") : say("does not end within {}", formatDuration(m_deadline - m_began)),
                join(causes, say("; ")));
        return result;
    }

    std::string whyStillThere(const Pod& pod) const {
        if (pod.heldByFinalizer) {
            return say("{} stays until its finalizer is removed", pod.qualifiedName());
        }
        return say("{} is still Terminating{}", pod.qualifiedName(),
                   cluster()[m_node].kubeletDown ? say(", and no kubelet is there to confirm its end") : "");
    }

    Simulation& m_simulation;
    NodeId m_node;
    const DrainOptions& m_options;
    Seconds m_began;
    Seconds m_deadline;
    Seconds m_askedAt = m_began;
    bool m_changedSinceAsked = false;
    std::vector<Request> m_unasked;
    std::vector<PodId> m_leaving;
    std::vector<std::string> m_errors;
    std::map<BudgetId, std::pair<PodId, Seconds>> m_lastToGo; // of the pods that each budget first refused
};

} // namespace

void setCordon(Simulation& simulation, NodeId id, bool cordoned) {
    Node node = simulation.cluster()[id];
    if (node.unschedulable != cordoned) {
        node.unschedulable = cordoned;
        simulation.put(std::move(node), cordoned ? say("cordoned") : say("uncordoned"));
    }
}

DrainResult drainNode(Simulation& simulation, NodeId node, const DrainOptions& options) {
    simulation.record().consultedBudgets |= options.askServer;
    const Survey survey(simulation, node, options);
    std::ranges::copy(survey.holdups, std::back_inserter(simulation.record().holdups));
    DrainResult result = survey.refusal().value_or(DrainResult{});
    if (result.end == DrainResult::End::Drained && options.askServer) {
        result = Drain(simulation, node, options, survey.pods).run();
    }
    if (result.end == DrainResult::End::Refused) {
        result.message = say("kubectl cannot drain {}: {}", simulation.cluster()[node].meta.name, result.message);
    }
    if (!options.dryRun && result.end == DrainResult::End::Refused) {
        simulation.log(
            {.type = EventType::NodeChanged, .node = node, .detail = say("drain refused: {}", result.brief)});
    } else if (!options.dryRun) {
        const bool drained = result.end == DrainResult::End::Drained;
        simulation.log(
            {.type = drained ? EventType::Drained : EventType::Blocked, .node = node, .detail = result.brief});
    }
    return result;
}

} // namespace whatif
