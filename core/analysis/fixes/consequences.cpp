#include "analysis/fixes/consequences.h"

#include "model/text.h"
#include "simulation/workload_state.h"

#include <algorithm>
#include <map>

namespace whatif::fixes {
namespace {

// The running pods that a mechanism took away, by workload.
std::map<std::string, std::vector<std::string>> removedBy(const Outcome& outcome, Mechanism mechanism) {
    std::map<std::string, std::vector<std::string>> removed;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        if (event.mechanism == mechanism && event.before.node.valid()) {
            const Pod& pod = outcome.after[event.pod];
            removed[outcome.after.workloadKeyOf(pod)].push_back(pod.qualifiedName());
        }
    }
    return removed;
}

std::int32_t shortfallOf(const Outcome& outcome, const std::string& object) {
    const auto goal = object.starts_with(Budget::kind) ? std::nullopt : Goal::of(outcome, object);
    return goal ? healthOf(outcome.after, workloadOf(outcome.after, goal->subject)).shortfall() : 0;
}

bool isNewOrWorse(const Finding& finding, const Outcome& without, const Outcome& with) {
    const bool known = std::ranges::any_of(
        without.findings, [&](const Finding& old) { return old.rule == finding.rule && old.object == finding.object; });
    return !known || (finding.severity == Severity::Error &&
                      shortfallOf(with, finding.object) > shortfallOf(without, finding.object));
}

void addMoves(const Outcome& without, const Outcome& with, Consequences& found) {
    auto preempted = removedBy(without, Mechanism::Preemption);
    std::vector<std::string> victims;
    for (const auto& [workload, pods] : removedBy(with, Mechanism::Preemption)) {
        victims.insert(victims.end(), pods.begin() + std::min(std::ssize(pods), std::ssize(preempted[workload])),
                       pods.end());
    }
    if (!victims.empty()) {
        ++found.warnings;
        found.sideEffects.push_back(fmt::format("Preempts {}.", listSome(victims)));
    }
    auto rolled = removedBy(without, Mechanism::Rollout);
    for (const auto& [workload, pods] : removedBy(with, Mechanism::Rollout)) {
        const WorkloadId id = workloadOf(without.after, Goal::of(with, workload).value_or(Goal{}).subject);
        const WorkloadId same = workloadOf(with.after, Goal::of(with, workload).value_or(Goal{}).subject);
        // Letting a rollout finish is no side effect.
        const bool sameRollout =
            id.valid() && same.valid() && without.after[id].podTemplate.digest == with.after[same].podTemplate.digest;
        if (const auto more = std::ssize(pods) - std::ssize(rolled[workload]); more > 0 && !sameRollout) {
            found.sideEffects.push_back(
                fmt::format("Rolls {} of {}.", counted(more, "running pod"), workload.substr(workload.find('/') + 1)));
        }
    }
}

std::string describeSubject(const Cluster& cluster, const ObjectRef& subject) {
    const WorkloadId workload = workloadOf(cluster, subject);
    if (!workload.valid()) {
        return "The pod runs.";
    }
    const WorkloadHealth health = healthOf(cluster, workload);
    return fmt::format("{} ends with {} of {} pods Ready.", subject.name, health.ready, health.desired);
}

} // namespace

Consequences consequencesOf(const Fix& fix, const Outcome& without, const Outcome& with) {
    Consequences found;
    for (std::size_t index = 0; index < without.steps.size(); ++index) {
        const std::size_t moved = shifted(index, fix);
        if (without.steps[index].result == StepResult::Ok && with.steps[moved].result != StepResult::Ok) {
            found.harmed.push_back(fmt::format("Step/{}", moved + 1));
            found.sideEffects.push_back(fmt::format("\"{}\" is then {}.", with.steps[moved].step.command(),
                                                    stepResultName(with.steps[moved].result)));
        }
    }
    for (const Finding& finding : with.findings) {
        if (finding.severity == Severity::Info || finding.object.starts_with("Step/") ||
            !isNewOrWorse(finding, without, with)) {
            continue;
        }
        if (finding.severity == Severity::Error) {
            found.harmed.push_back(finding.object);
        } else {
            ++found.warnings;
        }
        found.sideEffects.push_back(firstSentenceOf(finding.message));
    }
    addMoves(without, with, found);
    return found;
}

std::string resultOf(const Fix& fix, const Goal& goal, const Outcome& without, const Outcome& with) {
    std::vector<std::string> sentences;
    if (!goal.step) {
        const WorkloadId workload = workloadOf(without.after, goal.subject);
        if (workload.valid() && healthOf(without.after, workload).rollingOut) {
            sentences.emplace_back("The rollout finishes.");
        }
        sentences.push_back(describeSubject(with.after, goal.subject));
    }
    std::vector<const Step*> freed;
    for (std::size_t index = 0; index < without.steps.size(); ++index) {
        if (without.steps[index].result != StepResult::Ok && with.steps[shifted(index, fix)].result == StepResult::Ok) {
            freed.push_back(&without.steps[index].step);
        }
    }
    if (freed.size() == 1) {
        sentences.push_back(freed.front()->verb == "drain" ? "The drain finishes." : "The step succeeds.");
    } else if (!freed.empty()) {
        sentences.push_back(fmt::format("{} steps that failed now finish.", freed.size()));
    } else if (goal.step) {
        sentences.emplace_back("The budget lets its pods go.");
    }
    if (with.verdict == Verdict::Unsafe && without.verdict == Verdict::Unsafe &&
        consequencesOf(fix, without, with).harmed.empty()) {
        sentences.emplace_back("Other faults remain.");
    }
    return join(sentences, " ");
}

} // namespace whatif::fixes
