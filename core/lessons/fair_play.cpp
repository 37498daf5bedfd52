#include "lessons/fair_play.h"

#include "lessons/condition.h"
#include "model/language.h"
#include "model/text.h"
#include "simulation/budget_status.h"
#include "simulation/simulation.h"
#include "simulation/workload_state.h"

#include <algorithm>

namespace whatif::lessons {
namespace {

// The verbs that say what befalls the cluster, as against what its owner does about it.
constexpr std::array mishapVerbs{"fail", "recover", "usage", "pressure", "metric", "condition", "shift", "traffic"};

std::string titled(const ObjectRef& ref) {
    return fmt::format("{} {}", ref.kind == Budget::kind ? "PDB" : ref.kind, briefName(ref.ns, ref.name));
}

// Which nodes, with whom, and apart from whom. A rule may be loosened or swapped for its like, but one must stay.
std::array<bool, 3> placementAims(const PodSpec& spec) {
    const PodAffinity none;
    return {!spec.nodeSelector.empty() || spec.nodeAffinity != NodeAffinity(), spec.podAffinity != none,
            spec.podAntiAffinity != none || !spec.spread.empty()};
}

// The workloads and bare pods that it counts.
std::set<std::string> coveredBy(const Cluster& cluster, const Budget& budget) {
    std::set<std::string> covered;
    for (const WorkloadId id : cluster.all<Workload>().inNamespace(budget.meta.ns)) {
        const ShapePtr& shape = cluster[id].podTemplate.shape;
        if (cluster.topOwnerOf(id) == id && shape && budget.selector.matches(shape->labels)) {
            covered.insert(cluster[id].key());
        }
    }
    for (const PodId id : cluster.podsMatching(budget.meta.ns, budget.selector)) {
        covered.insert(cluster.workloadKeyOf(cluster[id]));
    }
    return covered;
}

// A budget that is deleted and created again under its name is the same budget.
BudgetId namesakeOf(const Budget& budget, const Cluster& cluster) {
    return cluster.all<Budget>().idOf(budget.meta.ns, budget.meta.name);
}

// Creating a budget anew is a way to edit it, so it may be away for a step that costs it no pod, if it is back by
// `end`.
std::vector<Liberty> leavesOfAbsence(const Cluster& given, const Cluster& beforeStep, const Cluster& afterStep,
                                     const Cluster& end) {
    std::vector<Liberty> leaves;
    for (const BudgetId id : given.all<Budget>().ids()) {
        const Budget& budget = given[id];
        const auto isLost = [&](PodId pod) { return beforeStep[pod].healthy() && !afterStep[pod].healthy(); };
        if (namesakeOf(budget, end).valid() &&
            std::ranges::none_of(beforeStep.podsMatching(budget.meta.ns, budget.selector), isLost)) {
            leaves.push_back({"delete", refOf(budget)});
        }
    }
    return leaves;
}

// Holds one step of the learner's against the state that the lesson last left, and keeps the first foul.
class Referee {
public:
    Referee(const Simulation& given, const StepOutcome& step, const std::vector<Liberty>& liberties)
        : m_given(given), m_step(step), m_was(given.cluster()), m_now(step.checkpoint->cluster()),
          m_liberties(liberties) {}

    std::string run() {
        if (m_step.result != StepResult::Refused && !m_step.step.isDryRun()) {
            checkVerb(m_step.step);
        }
        checkNodes();
        checkKept<Claim, PersistentVolume, PodAutoscaler, PriorityClass, ResourceQuota, LimitRange>();
        for (const WorkloadId id : m_was.all<Workload>().ids()) {
            if (m_was[id].meta.controller.empty()) {
                checkWorkload(id);
            }
        }
        checkPods();
        for (const BudgetId id : m_was.all<Budget>().ids()) {
            checkBudget(id);
        }
        return m_foul;
    }

private:
    void call(std::string_view liberty, const ObjectRef& object, std::string words) {
        const bool allowed = std::ranges::any_of(m_liberties, [&](const Liberty& each) {
            return each.name == liberty && (each.object.kind.empty() || each.object.key() == object.key()) &&
                   (each.component.empty() || spelledAlike(each.component, object.name));
        });
        if (!allowed && m_foul.empty()) {
            m_foul = std::move(words);
        }
    }

    void checkVerb(const Step& step) {
        if (std::ranges::count(mishapVerbs, step.verb) > 0) {
            call(step.verb, {}, say("Only the lesson decides what fails, what recovers and what the load is."));
        } else if (step.verb == "configure" && !step.operands.empty()) {
            const std::string& component = step.operands.front();
            call("configure", {.name = component},
                 say("The settings of {} are not yours to change in this lesson.", component));
            if (component == "scheduler" &&
                std::ranges::any_of(step.operands, [](const auto& word) { return word.starts_with("disable="); })) {
                call("disable-plugins", {}, say("It switches off one of the scheduler's plugins."));
            }
        }
    }

    template <class... Kinds>
    void checkKept() {
        const auto check = [&](const auto& was, const auto& now) {
            for (const auto id : was.ids()) {
                if (const ObjectRef ref = refOf(was[id]); !now.contains(id) || now[id].meta.deleting) {
                    call("delete", ref, say("It deletes {}.", titled(ref)));
                }
            }
        };
        (check(m_was.all<Kinds>(), m_now.all<Kinds>()), ...);
    }

    void checkNodes() {
        std::set<NodeId> ofAddons;
        const auto& events = m_step.checkpoint->events();
        for (std::size_t index = 0; index < events.size(); ++index) {
            if (events[index].type == EventType::NodeChanged && !events[index].addon.empty()) {
                ofAddons.insert(events[index].node);
            }
        }
        for (const NodeId id : m_now.nodes()) {
            if (!m_was.all<Node>().contains(id) && !ofAddons.contains(id)) {
                call("add-nodes", {}, say("It adds a node, and this lesson has none to spare."));
            }
        }
        for (const NodeId id : m_was.nodes()) {
            if (!ofAddons.contains(id)) {
                checkNode(id);
            }
        }
    }

    void checkNode(NodeId id) {
        const Node& was = m_was[id];
        const Node& now = m_now[id];
        const ObjectRef ref = refOf(was);
        if (!m_now.all<Node>().contains(id)) {
            call("delete", ref, say("It deletes {}.", titled(ref)));
        }
        for (const auto& [key, value] : was.meta.labels) {
            if (now.meta.labels.find(key) != value) {
                call("edit-nodes", ref, say("It takes the label {}={} from {}.", key, value, ref.name));
            }
        }
        for (const Taint& taint : was.taints) {
            // Those of Kubernetes itself follow the node's state, as when it is uncordoned.
            if (!taint.key.str().starts_with("node.kubernetes.io/") && std::ranges::count(now.taints, taint) == 0) {
                call("edit-nodes", ref, say("It takes the taint {} from {}.", taint.str(), ref.name));
            }
        }
        if (now.allocatable != was.allocatable) {
            call("edit-nodes", ref, say("It changes the size of {}.", ref.name));
        }
    }

    void checkWorkload(WorkloadId id) {
        const Workload& was = m_was[id];
        const Workload& now = m_now[id];
        const ObjectRef ref = refOf(was);
        if (!m_now.all<Workload>().contains(id) || now.meta.deleting) {
            call("delete", ref, say("It deletes {}.", titled(ref)));
            return;
        }
        const PodAutoscaler* autoscaler = autoscalerOf(m_was, was);
        if (now.replicas < std::min(was.replicas, autoscaler != nullptr ? autoscaler->minReplicas : was.replicas) ||
            (now.job.suspended && !was.job.suspended)) {
            call("scale-down", ref, say("It scales down {}.", titled(ref)));
        }
        if (was.podTemplate.shape && now.podTemplate.shape) {
            checkShape(ref, *was.podTemplate.shape, *now.podTemplate.shape);
        }
        if (now.podTemplate.nodeName != was.podTemplate.nodeName) {
            call("drop-rules", ref, say("It sets nodeName on {}, which passes the scheduler by.", titled(ref)));
        }
    }

    void checkShape(const ObjectRef& ref, const PodShape& was, const PodShape& now) {
        const ResourceList requests = effectiveRequests(now);
        for (const auto& [resource, amount] : effectiveRequests(was)) {
            if (requests.amountOf(resource) < amount) {
                call("lower-requests", ref, say("It lowers the {} request of {}.", resource, titled(ref)));
            }
        }
        if (!std::ranges::equal(placementAims(was.spec), placementAims(now.spec), std::less_equal())) {
            call("drop-rules", ref, say("It drops a placement rule of {} altogether.", titled(ref)));
        }
        const auto isKept = [&](const Volume& volume) {
            return !volume.usesClaim() || std::ranges::count(now.spec.volumes, volume) > 0;
        };
        if (!std::ranges::all_of(was.spec.volumes, isKept)) {
            call("drop-rules", ref, say("It takes a volume from {}.", titled(ref)));
        }
    }

    void checkPods() {
        for (const PodId id : m_was.podsWhere([](const Pod& pod) { return pod.active() && pod.controller.empty(); })) {
            const Pod& was = m_was[id];
            const ObjectRef ref = refOf(was);
            if (const PodId now = podOf(m_now, ref); now.valid() && !m_now[now].terminating()) {
                checkShape(ref, *was.shape, *m_now[now].shape);
            } else {
                call("delete", ref, say("It deletes {}.", titled(ref)));
            }
        }
    }

    void checkBudget(BudgetId id) {
        const Budget& was = m_was[id];
        const ObjectRef ref = refOf(was);
        const BudgetId current = namesakeOf(was, m_now);
        if (!current.valid() || m_now[current].meta.deleting) {
            call("delete", ref, say("It deletes {}.", titled(ref)));
            return;
        }
        const Budget& now = m_now[current];
        const std::set<std::string> covered = coveredBy(m_was, was);
        const auto hasSlipped = [&](const Pod& pod) {
            return pod.active() && covered.contains(m_now.workloadKeyOf(pod)) && !now.selector.matches(pod.labels());
        };
        if (coveredBy(m_now, now) != covered || !m_now.podsWhere(hasSlipped).empty()) {
            call("weaken-budgets", ref, say("It changes which pods {} counts.", titled(ref)));
        }
        // One that allowed nothing may give way by one pod, and no further.
        const BudgetStatus first = computeBudgetStatus(m_was, was);
        const std::int32_t floor = std::min(first.desiredHealthy, std::max(1, first.expectedPods - 1));
        const std::int32_t kept = computeBudgetStatus(m_now, now).desiredHealthy;
        if ((now.minAvailable != was.minAvailable || now.maxUnavailable != was.maxUnavailable) && kept < floor) {
            call("weaken-budgets", ref,
                 say("It weakens {} too far: the pods that it keeps fall to {}, and must be at least {}.", titled(ref),
                     kept, floor));
        }
        if (m_step.checkpoint->record().breaches.contains(current) && !m_given.record().breaches.contains(current)) {
            call("break-budgets", ref, say("It takes more pods than {} allows.", titled(ref)));
        }
    }

    const Simulation& m_given;
    const StepOutcome& m_step;
    const Cluster& m_was;
    const Cluster& m_now;
    const std::vector<Liberty>& m_liberties;
    std::string m_foul;
};

} // namespace

const std::vector<std::string>& libertyNames() {
    static const std::vector<std::string> all = [] {
        std::vector<std::string> names{"delete",         "scale-down",     "lower-requests", "drop-rules",
                                       "weaken-budgets", "break-budgets",  "add-nodes",      "edit-nodes",
                                       "configure",      "disable-plugins"};
        names.insert(names.end(), mishapVerbs.begin(), mishapVerbs.end());
        return names;
    }();
    return all;
}

std::string findFoul(const Outcome& outcome, const std::vector<bool>& given, const std::vector<Liberty>& liberties) {
    const Simulation* reference = outcome.settled.get();
    for (std::size_t index = 0; index < outcome.steps.size();) {
        if (given[index]) {
            reference = outcome.steps[index++].checkpoint.get();
            continue;
        }
        const auto end = static_cast<std::size_t>(
            std::find(given.begin() + static_cast<std::ptrdiff_t>(index), given.end(), true) - given.begin());
        const bool endsFair = Referee(*reference, outcome.steps[end - 1], liberties).run().empty();
        for (; index < end; ++index) {
            const Simulation& previous = index == 0 ? *outcome.settled : *outcome.steps[index - 1].checkpoint;
            std::vector<Liberty> allowed =
                leavesOfAbsence(reference->cluster(), previous.cluster(), outcome.steps[index].checkpoint->cluster(),
                                outcome.steps[end - 1].checkpoint->cluster());
            allowed.insert(allowed.end(), liberties.begin(), liberties.end());
            // Swapping one placement rule for another takes two forms, and the second rolls the pods again.
            if (endsFair) {
                allowed.push_back({"drop-rules"});
            }
            const std::string foul = Referee(*reference, outcome.steps[index], allowed).run();
            if (!foul.empty()) {
                return say("Step {} is not allowed. {}", index + 1, foul);
            }
        }
    }
    return {};
}

} // namespace whatif::lessons
