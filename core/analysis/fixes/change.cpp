#include "analysis/fixes/change.h"

#include "analysis/explain.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "simulation/workload_state.h"

#include <algorithm>
#include <set>

namespace whatif::fixes {

using Generator = void(const Obstacle&, Changes&);

Generator addNode, addLargerNode, deleteDrainedNode, uncordon, labelNode, removeTaint, markOutOfService;
Generator tolerate, correctSelector, dropSelector, relaxSpread, softenAffinity, removeGates, useDefaultScheduler;
Generator lowerRequest, raisePriority, moveNeighbour, raiseQuota, changeStrategy;
Generator addReplicas, alwaysAllow, loosenBudget, narrowBudget, addDrainFlags, removeFinalizers;
Generator drainFirst, tolerateEviction, rollGently, spreadOut, mendClaims, leaveNode;

namespace {

constexpr std::array generators{addNode,          addLargerNode,       deleteDrainedNode, uncordon,
                                labelNode,        removeTaint,         markOutOfService,  tolerate,
                                correctSelector,  dropSelector,        relaxSpread,       softenAffinity,
                                removeGates,      useDefaultScheduler, lowerRequest,      raisePriority,
                                moveNeighbour,    raiseQuota,          changeStrategy,    addReplicas,
                                alwaysAllow,      loosenBudget,        narrowBudget,      addDrainFlags,
                                removeFinalizers, drainFirst,          tolerateEviction,  rollGently,
                                spreadOut,        mendClaims,          leaveNode};

constexpr std::size_t mostNodesAimedAt = 6;
constexpr std::size_t mostRulesOnOneNode = 3;
constexpr int harmOfRolling = 5;

// Undoing the scenario's own cordon would be no fix.
bool isBeyondHelp(const Obstacle& obstacle, NodeId node, const Reason& reason) {
    const Cluster& before = obstacle.outcome.before;
    switch (reason.rule) {
    case Rule::NodeState:
        return reason.key != names::unschedulable || !before.all<Node>().contains(node) || !before[node].unschedulable;
    case Rule::NodeAffinity:
        return std::ranges::count(reason.wanted, names::nameField, &Requirement::key) > 0;
    case Rule::Other:
    case Rule::Claim:
    case Rule::NodeName:
    case Rule::VolumeReach:
    case Rule::NoVolume:
    case Rule::Resource:
        return true;
    default:
        return false;
    }
}

} // namespace

bool Change::canBeMade() const {
    return std::ranges::all_of(steps, [](const Result<Step>& step) { return step.has_value(); });
}

Fix combine(const Changes& changes) {
    Fix fix;
    for (const Change& change : changes) {
        const std::string_view joint = &change == &changes.back() ? say(", and ") : say(", ");
        fix.kinds.push_back(change.kind);
        fix.summary += fix.summary.empty() ? change.summary
                                           : fmt::format("{}{}{}", joint, lowercase(change.summary.substr(0, 1)),
                                                         change.summary.substr(1));
        for (const Result<Step>& step : change.steps) {
            fix.steps.push_back(step.value_or(Step{}));
        }
    }
    std::ranges::sort(fix.kinds);
    return fix;
}

Changes proposeChanges(const Obstacle& obstacle) {
    Changes proposed;
    for (const auto generate : generators) {
        generate(obstacle, proposed);
    }
    Changes distinct;
    for (Change& change : proposed) {
        const auto repeats = [&](const Change& other) {
            return other.steps == change.steps && other.flags == change.flags;
        };
        if (change.canBeMade() && std::ranges::none_of(distinct, repeats)) {
            distinct.push_back(std::move(change));
        }
    }
    return distinct;
}

Change inDegrees(int highest, std::function<Change(int)> make) {
    Change least = make(1);
    least.atDegree = std::move(make);
    least.highestDegree = highest;
    return least;
}

std::string titleOf(const ObjectRef& ref) {
    return fmt::format("{} {}/{}", ref.kind == Budget::kind ? "PDB" : ref.kind, ref.ns, ref.name);
}

std::string quoted(Symbol text) {
    return inQuotes(text.str());
}

std::vector<Miss> missesBy(const Obstacle& obstacle, std::initializer_list<Rule> rules) {
    std::vector<Miss> misses;
    std::set<std::string> seen;
    for (const NodeJudgement& judged : obstacle.judgement.nodes) {
        if (seen.size() == mostNodesAimedAt) {
            break;
        }
        const auto hopeless = [&](const Reason& reason) { return isBeyondHelp(obstacle, judged.node, reason); };
        if (judged.reasons.size() > mostRulesOnOneNode || std::ranges::any_of(judged.reasons, hopeless) ||
            !seen.insert(causesOf(judged)).second) {
            continue;
        }
        for (const Reason& reason : judged.reasons) {
            if (std::ranges::count(rules, reason.rule) > 0) {
                misses.push_back(
                    {obstacle.cluster[judged.node], judged, reason, static_cast<int>(judged.reasons.size()) - 1});
            }
        }
    }
    return misses;
}

int countWaiting(const Obstacle& obstacle) {
    const int lacking = obstacle.workload.valid() ? healthOf(obstacle.cluster, obstacle.workload).shortfall() : 0;
    return std::max(lacking, static_cast<int>(unscheduledPods(obstacle.cluster).size()));
}

PodEditor::PodEditor(const Obstacle& obstacle, PodId pod) : m_cluster(obstacle.cluster) {
    const auto target = pod.valid() ? editTargetOf(m_cluster, pod) : failure("there is no pod");
    // A Job's template cannot change, and a CronJob's would change only the next Job.
    if (!target || !target->json || target->object.kind.ends_with("Job")) {
        return;
    }
    m_target = *target;
    m_document = std::make_shared<JsonDocument>();
    m_json = m_document->parse(*target->json);
    if (!target->workload.valid()) {
        return;
    }
    const Workload& workload = m_cluster[target->workload];
    if (workload.type == WorkloadKind::StatefulSet || effectOfTemplateChange(workload) != PodEffect::Rolls) {
        for (const PodId id : m_cluster.podsUnder(target->workload)) {
            const PodId then = obstacle.atFix.findPod(workload.meta.ns, m_cluster[id].name);
            if (then.valid() && obstacle.atFix[then].unscheduled()) {
                m_stranded.push_back(m_cluster[id].name);
            }
        }
    }
}

Change PodEditor::patched(Change change, std::string_view patch, PatchType type) const {
    return with(std::move(change), patchPods(m_cluster, *m_target, patch, type));
}

Change PodEditor::with(Change change, Result<PodEdit> edit) const {
    change.subject = fmt::format("{} {}", m_target->object.key(), change.subject);
    change.steps.push_back(edit.map([](const PodEdit& made) { return made.step; }));
    if (edit && edit->effect == PodEffect::Recreates) {
        change.caveats.emplace_back(say("Deletes the pod and creates it anew."));
    }
    change.harm += edit && edit->effect != PodEffect::InPlace ? harmOfRolling : 0;
    if (!m_stranded.empty()) {
        std::vector<std::string> words{"delete", "pod", "-n", m_target->object.ns.str()};
        words.insert(words.begin() + 2, m_stranded.begin(), m_stranded.end());
        change.steps.push_back(makeStep(std::move(words)));
    }
    return change;
}

} // namespace whatif::fixes
