#include "analysis/audit/rule.h"
#include "analysis/maintenance.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/inert_kinds.h"
#include "scenario/object_json.h"
#include "simulation/budget_status.h"
#include "simulation/eviction.h"
#include "simulation/workload_state.h"

namespace whatif::rules {
namespace {

class BudgetCheck {
public:
    BudgetCheck(Inspection& inspection, BudgetId id)
        : m_inspection(inspection), m_cluster(inspection.cluster), m_id(id), m_budget(m_cluster[id]),
          m_name("PDB " + m_budget.meta.qualifiedName()) {}

    void run() {
        m_pods = m_cluster.podsMatching(m_budget.meta.ns, m_budget.selector);
        if (m_pods.empty()) {
            checkUnused();
            return;
        }
        // A drain passes these by, whatever a budget says.
        std::erase_if(m_pods, [&](PodId id) { return !m_cluster[id].active() || belongsToNode(m_cluster[id]); });
        if (m_pods.empty()) {
            return;
        }
        checkOverlap();
        if (!checkNeverAllows() && !checkBlocksNow()) {
            checkAutoscalerFloor();
        }
    }

private:
    Suspicion& report(std::string rule, Severity severity, std::string message, std::string advice) {
        if (!m_budget.meta.controller.empty()) {
            advice += say(" It belongs to {} {}, so change it there.", m_budget.meta.controller.kind,
                          m_budget.meta.controller.name);
        }
        return m_inspection.report({std::move(rule), severity, keyOf(m_budget), std::move(message)}, std::move(advice),
                                   std::ssize(m_pods));
    }

    void demonstrate(Suspicion& suspicion, PodId id) const {
        if (const Pod& pod = m_cluster[id]; pod.node.valid()) {
            const std::string selector = m_budget.selector.selectsAll() ? pod.labels().str() : m_budget.selector.str();
            if (const auto step = drainStep({pod.nodeName.str()}, {"--pod-selector=" + selector})) {
                suspicion.demonstration = {*step};
            }
        }
    }

    void checkUnused() {
        const Baseline& baseline = m_inspection.baseline;
        const auto wouldMatch = [&](WorkloadId id) {
            const ShapePtr& shape = m_cluster[id].podTemplate.shape;
            return shape && m_budget.selector.matches(shape->labels);
        };
        const std::vector<WorkloadId>& neighbours = m_cluster.all<Workload>().inNamespace(m_budget.meta.ns);
        const bool podsUnseen = baseline.lacks(Pod::kind) || (m_budget.meta.observed && seenWithPods());
        if (podsUnseen || !m_budget.meta.controller.empty() || std::ranges::any_of(neighbours, wouldMatch)) {
            return;
        }
        const bool operatorAround =
            std::ranges::any_of(baseline.skippedKinds, [](const auto& skipped) { return !isInertKind(skipped.first); });
        if (operatorAround && !m_budget.meta.observed) {
            return; // its pods may be an operator's to make
        }
        std::vector<std::string> labels;
        for (const WorkloadId id : neighbours) {
            for (const auto& [key, value] :
                 m_cluster[id].podTemplate.shape ? m_cluster[id].podTemplate.shape->labels : Labels()) {
                labels.push_back(fmt::format("{}={}", key, value));
            }
        }
        const std::string selector = m_budget.selector.present ? m_budget.selector.str() : say("none");
        Suspicion& suspicion = report(
            "budget-matches-nothing", Severity::Warning,
            say("{} protects nothing: no pod or workload in its namespace matches its selector ({}).", m_name,
                selector),
            say("Correct the selector, or remove the budget if its workload is gone.{}", didYouMean(selector, labels)));
        suggestSelector(suspicion, labels);
    }

    // Each label that no workload has is swapped for the nearest that one has.
    void suggestSelector(Suspicion& suspicion, const std::vector<std::string>& labels) const {
        JsonBuilder selector;
        std::vector<std::string> meant;
        for (const Requirement& wanted : m_budget.selector.requirements) {
            const std::string written = wanted.str();
            const auto label = std::ranges::count(labels, written) > 0 ? written : nearestName(written, labels);
            if (!label || wanted.op != Operator::In || wanted.values.size() != 1) {
                return;
            }
            selector.text({"matchLabels", label->substr(0, label->find('='))}, label->substr(label->find('=') + 1));
            meant.push_back(*label);
        }
        if (!meant.empty()) {
            suggestEdit(suspicion,
                        {.kind = "correct-selector", .summary = say("Have {} select {}", m_name, join(meant, ","))},
                        fmt::format(R"([{{"op":"replace","path":"/spec/selector","value":{}}}])", selector.str()),
                        say("It then covers pods."));
        }
    }

    // An operator would undo an edit of its own budget.
    void suggestEdit(Suspicion& suspicion, fixes::Change change, std::string_view jsonPatch, std::string result) const {
        if (m_budget.meta.controller.empty()) {
            change.steps = {patchStep(refOf(m_budget), jsonPatch, PatchType::Json)};
            suspicion.suggest({std::move(change)}, std::move(result));
        }
    }

    // The cluster's own count says that it has pods, which the input then lacks.
    bool seenWithPods() const {
        const Table<Budget>& loaded = m_inspection.baseline.cluster.all<Budget>();
        return loaded.contains(m_id) && loaded[m_id].hasStatus && loaded[m_id].status.expectedPods > 0;
    }

    // The first budget of a pod reports for all of them.
    void checkOverlap() {
        std::set<BudgetId> others;
        std::vector<PodId> shared;
        for (const PodId id : m_pods) {
            if (const std::vector<BudgetId> all = m_cluster.budgetsOf(m_cluster[id]);
                all.size() > 1 && all.front() == m_id) {
                others.insert(all.begin() + 1, all.end());
                shared.push_back(id);
            }
        }
        if (shared.empty()) {
            return;
        }
        const std::string named = joinEach(others, say(" and "), [&](BudgetId id) {
            return fmt::format("{} ({})", m_cluster[id].meta.name, m_cluster[id].selector.str());
        });
        demonstrate(report("budget-overlap", Severity::Error,
                           say("{} ({}) overlaps {} on {} of {}. The Eviction API refuses a pod with more than "
                               "one budget, so a drain fails.",
                               m_name, m_budget.selector.str(), named, counted(std::ssize(shared), "pod"),
                               m_cluster.workloadKeyOf(m_cluster[shared.front()])),
                           say("Narrow the selectors until each pod has one budget.")),
                    shared.front());
    }

    // How many pods it would cover if all were well.
    std::int64_t fullStrength() const {
        std::set<WorkloadId> counted;
        std::int64_t pods = 0;
        for (const PodId id : m_pods) {
            const WorkloadId owner = m_cluster.topOwnerOf(m_cluster[id].owner);
            const bool whole = owner.valid() && isScalable(m_cluster[owner].type) && !m_cluster[owner].inferred &&
                               m_budget.selector.matches(m_cluster[owner].podTemplate.shape->labels);
            if (!whole) {
                ++pods;
            } else if (counted.insert(owner).second) {
                pods += m_cluster[owner].replicas;
            }
        }
        return pods;
    }

    bool checkNeverAllows() {
        const BudgetStatus& status = m_budget.status;
        const bool plainCount = m_budget.minAvailable && !m_budget.minAvailable->percent;
        const std::int64_t pods = plainCount ? fullStrength() : status.expectedPods;
        std::string cause = say("{} of {} leaves none to spare", describeRule(m_budget), counted(pods, "pod"));
        std::string advice = say("Add a replica, or set maxUnavailable to 1.");
        if (status.syncFailed || status.expectedPods == 0) {
            cause =
                say("{} needs a replica count, and {}", describeRule(m_budget),
                    status.syncFailed ? budgetSyncProblem(m_cluster, m_budget) : say("its pods have no controller"));
            advice = say("Give minAvailable as a whole number.");
        } else if (status.desiredHealthy < pods) {
            return false;
        } else if (!plainCount) {
            advice = say("Set maxUnavailable to 1.");
        }
        demonstrate(report("budget-never-allows", Severity::Error,
                           say("{} can never allow an eviction: {}. Draining a node of {} hangs.", m_name, cause,
                               m_cluster.workloadKeyOf(m_cluster[m_pods.front()])),
                           advice),
                    m_pods.front());
        return true;
    }

    bool checkBlocksNow() {
        const auto held = std::ranges::find_if(m_pods, [&](PodId id) {
            return judgeEviction(m_cluster, m_cluster[id]).status == EvictionAnswer::Status::TooManyRequests;
        });
        if (held == m_pods.end()) {
            return false;
        }
        Simulation fork = m_inspection.run.state();
        demonstrate(
            report("budget-blocks-now", Severity::Warning,
                   say("A drain of {} would hang now: {}.", m_cluster[*held].nodeName, explainRefusal(fork, m_id)),
                   m_cluster[*held].ready
                       ? say("Mend the pods that are not Ready.")
                       : say("Mend the pods that are not Ready, or set unhealthyPodEvictionPolicy to AlwaysAllow.")),
            *held);
        return true;
    }

    void checkAutoscalerFloor() {
        const WorkloadId owner = m_cluster.topOwnerOf(m_cluster[m_pods.front()].owner);
        const PodAutoscaler* scaler = owner.valid() ? autoscalerOf(m_cluster, m_cluster[owner]) : nullptr;
        if (scaler == nullptr || !m_budget.minAvailable || scaler->minReplicas == 0) {
            return;
        }
        const auto floor = static_cast<std::int32_t>(fullStrength() - m_cluster[owner].replicas + scaler->minReplicas);
        const auto leavesNone = [&](std::int32_t pods) { return m_budget.minAvailable->roundedUp(pods) >= pods; };
        if (!leavesNone(floor)) {
            return;
        }
        Suspicion& suspicion =
            report("budget-blocks-at-minimum", Severity::Warning,
                   say("{} allows no eviction once the autoscaler {} takes {} down to {}: {} then leaves none "
                       "to spare.",
                       m_name, scaler->meta.name, m_cluster[owner].key(), scaler->minReplicas, describeRule(m_budget)),
                   say("Raise minReplicas, or set maxUnavailable to 1."));
        std::int32_t least = scaler->minReplicas;
        while (least < m_cluster[owner].replicas && leavesNone(floor - scaler->minReplicas + least)) {
            ++least;
        }
        const std::string spares = say("One pod may then always be evicted.");
        suspicion.suggest(
            {{.kind = "raise-minimum",
              .summary = say("Raise minReplicas of the autoscaler {} to {}", scaler->meta.name, least),
              .steps = {patchStep(refOf(*scaler), fmt::format(R"({{"spec":{{"minReplicas":{}}}}})", least))}}},
            spares);
        suggestEdit(
            suspicion, {.kind = "loosen-budget", .summary = say("Loosen {} to maxUnavailable 1", m_name)},
            R"([{"op":"remove","path":"/spec/minAvailable"},{"op":"add","path":"/spec/maxUnavailable","value":1}])",
            spares);
    }

    Inspection& m_inspection;
    const Cluster& m_cluster;
    BudgetId m_id;
    const Budget& m_budget;
    std::string m_name;
    std::vector<PodId> m_pods;
};

} // namespace

void budgets(Inspection& inspection) {
    for (const BudgetId id : inspection.cluster.all<Budget>().ids()) {
        if (inspection.concerns(keyOf(inspection.cluster[id]))) {
            BudgetCheck(inspection, id).run();
        }
    }
}

} // namespace whatif::rules
