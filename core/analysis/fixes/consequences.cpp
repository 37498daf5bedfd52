#include "analysis/fixes/consequences.h"

#include "model/language.h"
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

// Invalid unless the object is a workload or one of its pods.
WorkloadId workloadNamed(const Outcome& outcome, const std::string& object) {
    const auto goal = object.starts_with(Budget::kind) ? std::nullopt : Goal::of(outcome, object);
    return goal ? workloadOf(outcome.after, goal->subject) : WorkloadId{};
}

WorkloadHealth healthIn(const Outcome& outcome, const std::string& object) {
    return healthOf(outcome.after, workloadNamed(outcome, object));
}

bool isNewOrWorse(const Finding& finding, const Outcome& without, const Outcome& with) {
    const bool known = std::ranges::any_of(
        without.findings, [&](const Finding& old) { return old.rule == finding.rule && old.object == finding.object; });
    if (finding.severity == Severity::Error) {
        return !known || healthIn(with, finding.object).shortfall() > healthIn(without, finding.object).shortfall();
    }
    // An outage that ends is better than one that does not.
    return !known && (finding.rule != "brief-outage" || healthIn(without, finding.object).ready > 0);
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
        found.sideEffects.push_back(say("Preempts {}.", listSome(victims)));
    }
    auto rolled = removedBy(without, Mechanism::Rollout);
    for (const auto& [workload, pods] : removedBy(with, Mechanism::Rollout)) {
        const WorkloadId id = workloadNamed(without, workload);
        const WorkloadId same = workloadNamed(with, workload);
        // Letting a rollout finish is no side effect.
        const bool sameRollout =
            id.valid() && same.valid() && without.after[id].podTemplate.digest == with.after[same].podTemplate.digest;
        if (const auto more = std::ssize(pods) - std::ssize(rolled[workload]); more > 0 && !sameRollout) {
            found.sideEffects.push_back(
                say("Rolls {} of {}.", counted(more, "running pod"), workload.substr(workload.find('/') + 1)));
        }
    }
}

std::string describeSubject(const Cluster& cluster, const ObjectRef& subject) {
    const WorkloadId workload = workloadOf(cluster, subject);
    if (!workload.valid()) {
        return say("The pod runs.");
    }
    const WorkloadHealth health = healthOf(cluster, workload);
    return say("{} ends with {} of {} pods Ready.", subject.name, health.ready, health.desired);
}

} // namespace

Consequences consequencesOf(const Fix& fix, const Outcome& without, const Outcome& with) {
    Consequences found;
    for (std::size_t index = 0; index < without.steps.size(); ++index) {
        const std::size_t moved = shifted(index, fix);
        if (without.steps[index].result == StepResult::Ok && with.steps[moved].result != StepResult::Ok) {
            found.harmed.push_back(fmt::format("Step/{}", moved + 1));
            found.sideEffects.push_back(say("\"{}\" is then {}.", with.steps[moved].step.command(),
                                            translated(stepResultName(with.steps[moved].result))));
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
    if (goal.isBreach()) {
        sentences.emplace_back(say("The budget is met throughout."));
    } else if (!goal.step) {
        const WorkloadId workload = workloadOf(without.after, goal.subject);
        if (workload.valid() && healthOf(without.after, workload).rollingOut) {
            sentences.emplace_back(say("The rollout finishes."));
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
        sentences.push_back(freed.front()->verb == "drain" ? say("The drain finishes.") : say("The step succeeds."));
    } else if (!freed.empty()) {
        sentences.push_back(say("{} steps that failed now finish.", freed.size()));
    } else if (goal.step) {
        sentences.emplace_back(say("The budget lets its pods go."));
    }
    const auto left = std::ranges::find_if(with.findings, [&](const Finding& finding) {
        return finding.severity == Severity::Error &&
               (finding.object.starts_with("Step/") || !isNewOrWorse(finding, without, with));
    });
    if (left != with.findings.end()) {
        sentences.push_back(left->object.starts_with("Step/")
                                ? say("Another step still fails.")
                                : say("Still unsafe: {}", firstSentenceOf(left->message)));
    }
    return join(sentences, " ");
}

} // namespace whatif::fixes
