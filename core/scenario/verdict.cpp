#include "scenario/verdict.h"

#include "addons/capacity/turnover.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/addon_findings.h"
#include "scenario/denied.h"
#include "scenario/findings.h"
#include "scenario/stale_budgets.h"
#include "simulation/simulation.h"

#include <algorithm>

namespace whatif {
namespace {

void addStepFindings(Outcome& outcome) {
    for (std::size_t index = 0; index < outcome.steps.size(); ++index) {
        const StepOutcome& step = outcome.steps[index];
        const std::string object = fmt::format("Step/{}", index + 1);
        if (step.result == StepResult::Blocked) {
            outcome.findings.push_back({"step-blocked", Severity::Error, object, step.message});
        } else if (step.result == StepResult::Refused && isUnseenTarget(*outcome.baseline, step.message)) {
            outcome.unknowns.push_back(say(
                "Step {} names an object of a kind that could not be read, so what it does is unknown.", index + 1));
        } else if (step.result == StepResult::Refused) {
            outcome.findings.push_back({"step-refused", Severity::Error, object,
                                        asSentence(say("Step {} is refused: {}", index + 1, step.message))});
        } else if (step.step.verb.empty()) {
            outcome.findings.push_back(
                {"step-skipped", Severity::Info, object, say("Step {} only reads, so it is skipped.", index + 1)});
        }
    }
}

// A replacement is assumed to start, which is a guess when the pod that it replaces, or one like it, does not.
void noteStuckWorkloads(const Outcome& outcome, const Record& record, std::set<std::string>& unknowns) {
    const Cluster& before = outcome.before;
    for (const WorkloadId id : record.touched) {
        if (!before.all<Workload>().contains(id)) {
            continue;
        }
        const std::vector<PodId> pods = before.podsUnder(id);
        const auto stuck = std::ranges::find_if(pods, [&](PodId each) {
            const Pod& pod = before[each];
            const bool nodeIsWell = pod.node.valid() && before[pod.node].conditions.ready == Readiness::Ready;
            return pod.observed && pod.active() && !pod.ready && nodeIsWell &&
                   (!pod.trouble.empty() || !outcome.after[each].active());
        });
        const auto isNew = [&](PodId each) { return each.index >= before.podCapacity() && outcome.after[each].ready; };
        if (stuck != pods.end() && std::ranges::any_of(outcome.after.podsUnder(id), isNew)) {
            const Pod& pod = before[*stuck];
            unknowns.insert(say("{} was not Ready{}, and the new pods of {} are only assumed to start.",
                                pod.qualifiedName(), pod.trouble.empty() ? "" : say(" ({})", pod.trouble),
                                before[id].key()));
        }
    }
}

// A pod that is written as a manifest gets no stand-in for an owner that the input lacks.
void noteAbsentOwners(const Cluster& after, const Record& record, std::set<std::string>& unknowns) {
    for (const auto* pods : {&record.removed, &record.unreadied}) {
        for (const PodId id : *pods) {
            if (const Pod& pod = after[id]; !pod.controller.empty() && !pod.owner.valid() && !pod.mirror) {
                unknowns.insert(say("{}/{}/{} is not in the input, so whether it replaces its pods is unknown.",
                                    pod.controller.kind, pod.ns(), pod.controller.name));
            }
        }
    }
}

// Whether a step did to a node what would remove pods from it, seen or not.
bool endangersPods(const Outcome& outcome) {
    const auto endangered = [&](const Cluster& later, NodeId id) {
        const Node& was = outcome.before[id];
        const Node& is = later[id];
        const auto newlyEvicts = [&](const Taint& taint) {
            return taint.effect == Effect::NoExecute && std::ranges::count(was.taints, taint) == 0;
        };
        return !later.all<Node>().contains(id) || (is.kubeletDown && !was.kubeletDown) ||
               (is.conditions != was.conditions && is.conditions != NodeConditions{}) ||
               std::ranges::any_of(is.taints, newlyEvicts);
    };
    return std::ranges::any_of(outcome.steps, [&](const StepOutcome& step) {
        return std::ranges::any_of(outcome.before.nodes(),
                                   [&](NodeId id) { return endangered(step.checkpoint->cluster(), id); });
    });
}

std::vector<std::string> collectUnknowns(const Outcome& outcome, const Record& record, bool settled) {
    const Baseline& baseline = *outcome.baseline;
    std::set<std::string> unknowns = record.unknowns;
    unknowns.insert(baseline.assumptions.begin(), baseline.assumptions.end());
    noteStuckWorkloads(outcome, record, unknowns);
    noteAbsentOwners(outcome.after, record, unknowns);
    const bool disrupts = record.consultedBudgets || !record.removed.empty() || !record.unreadied.empty();
    std::vector<std::string> ordered;
    if (!outcome.options.assumeComplete && disrupts && baseline.lacks(Budget::kind) &&
        !baseline.origin.denies(Budget::kind)) {
        ordered.push_back(say("The input holds no PodDisruptionBudget{}, and no sign that any was looked for. "
                              "Add them (kubectl get pods,pdb -A -o json), or pass --assume-complete if there "
                              "are none.",
                              baseline.counts.contains(std::string(Budget::kind)) ? say(" but manifests") : ""));
    }
    if (!outcome.options.assumeComplete && !baseline.gaps.empty() &&
        (disrupts || record.scheduled || endangersPods(outcome))) {
        ordered.insert(ordered.end(), baseline.gaps.begin(), baseline.gaps.end());
    }
    if (!outcome.options.assumeComplete) {
        std::ranges::move(deniedUnknowns(baseline, outcome.before, outcome.after, record), std::back_inserter(ordered));
    }
    std::ranges::move(doubtStaleBudgets(outcome, record.removed), std::back_inserter(ordered));
    for (const RejectedObject& rejected : baseline.rejected) {
        ordered.push_back(say("{} ({}) is invalid, and was left out.", rejected.object, rejected.where));
    }
    if (!settled) {
        ordered.push_back(say("Things were still changing at the horizon of {}; a longer --horizon shows how they end.",
                              formatDuration(outcome.options.horizon)));
    }
    ordered.insert(ordered.end(), unknowns.begin(), unknowns.end());
    return ordered;
}

std::string describeSafe(const Outcome& outcome, const Record& record) {
    const auto byAddon = [&] {
        for (std::size_t index = 0; index < outcome.events.size(); ++index) {
            if (!outcome.events[index].addon.empty()) {
                return true;
            }
        }
        return false;
    };
    if (outcome.steps.empty() && !byAddon()) {
        const auto waiting =
            std::ranges::count_if(outcome.after.pods(), [&](PodId id) { return outcome.after[id].unscheduled(); });
        return waiting == 0 ? say("There are no steps, so nothing changes.")
                            : say("There are no steps, so nothing changes, and {} Pending.",
                                  waiting == 1 ? say("1 pod stays") : say("{} pods stay", waiting));
    }
    const auto created = static_cast<std::int64_t>(outcome.after.podCapacity() - outcome.before.podCapacity());
    const std::int64_t removed = std::ssize(record.removed);
    if (created == 0 && removed == 0) {
        return record.scheduled ? say("No running pod moves, and no workload or budget ends worse off.")
                                : say("No pod moves.");
    }
    const bool scaled = std::ranges::any_of(
        record.removed, [&](PodId id) { return outcome.after[id].removedBy == Mechanism::ScaleDown; });
    const std::string change = created == removed && !scaled
                                   ? say("{} {} replaced", counted(created, "pod"), created == 1 ? "is" : "are")
                                   : say("{} added and {} removed", counted(created, "pod"), removed);
    return say("{} in about {}, and no workload or budget ends worse off.", change, formatDuration(outcome.duration));
}

} // namespace

void judgeOutcome(Outcome& outcome, Simulation& end, bool settled) {
    addStepFindings(outcome);
    concludeAddons(outcome, end, settled);
    // Every new pod would seem to be stuck for want of a node.
    if (outcome.baseline->origin.denies(Node::kind) && !outcome.steps.empty()) {
        outcome.unknowns.emplace(outcome.unknowns.begin(),
                                 say("Nodes could not be read, so where pods would go is unknown."));
    } else {
        std::ranges::move(findHarm(outcome.before, end, settled), std::back_inserter(outcome.findings));
    }
    std::ranges::copy(end.record().findings, std::back_inserter(outcome.findings));
    const auto reliance = relianceOnLaunches(outcome.before, outcome.after, outcome.events);
    outcome.findings.insert(outcome.findings.end(), reliance ? 1 : 0, reliance.value_or(Finding{}));
    std::ranges::stable_sort(outcome.findings, {}, &Finding::severity);
    std::ranges::move(collectUnknowns(outcome, end.record(), settled), std::back_inserter(outcome.unknowns));

    const Severity failing = outcome.options.strict ? Severity::Warning : Severity::Error;
    if (!outcome.findings.empty() && outcome.findings.front().severity <= failing) {
        outcome.verdict = Verdict::Unsafe;
        outcome.headline = outcome.findings.front().message;
    } else if (!outcome.unknowns.empty()) {
        outcome.verdict = Verdict::Unknown;
        outcome.headline = outcome.unknowns.front();
    } else {
        outcome.verdict = Verdict::Safe;
        outcome.headline = describeSafe(outcome, end.record()) + (reliance ? " " + reliance->message : "");
    }
}

} // namespace whatif
