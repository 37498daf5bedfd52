#include "scenario/simulate.h"

#include "model/text.h"
#include "scenario/verb.h"
#include "scenario/verdict.h"

#include <algorithm>

namespace whatif {
namespace {

constexpr std::string_view nothingYet = "nothing moves yet";

// "11 moved, 1 Pending", from the events since `firstEvent`.
std::string describeMovement(const Simulation& simulation, std::size_t firstEvent, std::size_t firstNewPod) {
    const Cluster& cluster = simulation.cluster();
    std::int64_t removed = 0;
    std::int64_t placed = 0;
    std::int64_t pending = 0;
    for (std::size_t index = firstEvent; index < simulation.events().size(); ++index) {
        const Event& event = simulation.events()[index];
        removed += event.mechanism != Mechanism::None && event.before.node.valid() ? 1 : 0;
        placed += event.type == EventType::Scheduled ? 1 : 0;
    }
    for (PodId id{static_cast<std::uint32_t>(firstNewPod)}; id.index < cluster.podCapacity(); ++id.index) {
        pending += cluster[id].unscheduled() ? 1 : 0;
    }
    const std::int64_t moved = std::min(removed, placed);
    std::vector<std::string> parts;
    for (const auto& [count, what] : {std::pair(moved, "moved"), std::pair(placed - moved, "placed"),
                                      std::pair(removed - moved - pending, "removed"), std::pair(pending, "Pending")}) {
        if (count > 0) {
            parts.push_back(fmt::format("{} {}", count, what));
        }
    }
    return join(parts, ", ");
}

std::shared_ptr<const Simulation> settleBaseline(const Baseline& baseline, const Options& options,
                                                 const CancelFlag& cancel, std::string& movement) {
    const auto simulation = std::make_shared<Simulation>(baseline.cluster, baseline.clock, options);
    simulation->setCancelFlag(cancel);
    simulation->startControllers();
    simulation->settle();
    movement = describeMovement(*simulation, 0, baseline.cluster.podCapacity());
    simulation->forgetHistory();
    return simulation;
}

bool namesInertKind(const Step& step) {
    static const std::set<std::string> inert{"cm",
                                             "configmap",
                                             "configmaps",
                                             "secret",
                                             "secrets",
                                             "sa",
                                             "serviceaccount",
                                             "serviceaccounts",
                                             "ing",
                                             "ingress",
                                             "ingresses",
                                             "netpol",
                                             "networkpolicy",
                                             "networkpolicies",
                                             "role",
                                             "roles",
                                             "rolebinding",
                                             "rolebindings"};
    const auto isInert = [](const std::string& word) {
        return inert.contains(lowercase(word.substr(0, word.find('/'))));
    };
    const bool editsObjects =
        step.verb == "delete" || step.verb == "patch" || step.verb == "label" || step.verb == "annotate";
    const std::vector<std::string> targets = splitOperands(step).targets;
    return editsObjects && !targets.empty() && isInert(targets.front()) &&
           (targets.front().find('/') == std::string::npos || std::ranges::all_of(targets, isInert));
}

Ran runVerb(Simulation& simulation, const Step& step) {
    const Verb* verb = findVerb(step.verb);
    if (verb == nullptr) {
        return StepReport{.brief = "skipped, as it only reads"};
    }
    if (namesInertKind(step)) {
        return StepReport{.brief = "skipped, as its kind does not bear on scheduling"};
    }
    const std::string dryRun = step.value("dry-run");
    if (step.isDryRun() && dryRun != "client" && dryRun != "server" && dryRun != "true") {
        return failure("--dry-run is none, server or client, not \"{}\"", dryRun);
    }
    if (step.isDryRun() && !verb->handlesDryRun) {
        Simulation discarded = simulation;
        return verb->run(discarded, step);
    }
    return verb->run(simulation, step);
}

StepOutcome runStep(Simulation& simulation, const Step& step) {
    const Seconds start = simulation.elapsed();
    const std::size_t firstEvent = simulation.events().size();
    const std::size_t firstNewPod = simulation.cluster().podCapacity();
    const Ran ran = runVerb(simulation, step);
    StepReport report = ran ? *ran : StepReport{StepResult::Refused, ran.error(), ran.error()};
    simulation.settle();
    if (report.matchedNothing) {
        report.brief = "matches nothing";
        simulation.note({"no-match",
                         Severity::Warning,
                         {},
                         fmt::format("Nothing matches the step \"{}\", so it does nothing.", step.command())});
    }
    if (report.brief.empty()) {
        report.brief = describeMovement(simulation, firstEvent, firstNewPod);
    }
    if (report.brief.empty()) {
        report.brief = simulation.clock().hasAwaitedTimers() ? nothingYet : "nothing moves";
    }
    return {.step = step,
            .result = report.result,
            .brief = report.brief,
            .message = std::move(report.message),
            .start = start,
            .duration = simulation.elapsed() - start,
            .briefAtCheckpoint = report.brief,
            .checkpoint = std::make_shared<const Simulation>(simulation)};
}

// Lets the timers run out, and returns whether they did before the horizon.
bool finish(Simulation& simulation, std::vector<StepOutcome>& steps) {
    const std::size_t firstEvent = simulation.events().size();
    const std::size_t firstNewPod = simulation.cluster().podCapacity();
    const bool settled = simulation.runOut(simulation.options().horizon);
    const std::string later = describeMovement(simulation, firstEvent, firstNewPod);
    if (!later.empty() && !steps.empty() && steps.back().result == StepResult::Ok) {
        std::string& brief = steps.back().brief;
        brief = (brief == nothingYet ? "later " : brief + "; later ") + later;
    }
    return settled;
}

std::vector<BudgetOutcome> budgetsOf(const Cluster& before, const Simulation& end) {
    std::vector<BudgetOutcome> budgets;
    for (const BudgetId id : end.cluster().all<Budget>().ids()) {
        std::int32_t lowest = (before.all<Budget>().contains(id) ? before : end.cluster())[id].status.currentHealthy;
        if (const auto seen = end.record().lowestHealthy.find(id); seen != end.record().lowestHealthy.end()) {
            lowest = std::min(lowest, seen->second);
        }
        budgets.push_back({id, lowest});
    }
    return budgets;
}

} // namespace

Outcome simulate(const std::shared_ptr<const Baseline>& baseline, const std::vector<Step>& steps,
                 const Options& options, const Outcome* earlier, const CancelFlag& cancel) {
    Outcome outcome{.baseline = baseline, .options = options};
    if (earlier != nullptr && earlier->settled && earlier->baseline == baseline && earlier->options == options) {
        outcome.settled = earlier->settled;
        outcome.settling = earlier->settling;
        for (std::size_t index = 0;
             index < std::min(steps.size(), earlier->steps.size()) && earlier->steps[index].step == steps[index];
             ++index) {
            outcome.steps.push_back(earlier->steps[index]);
            outcome.steps.back().brief = outcome.steps.back().briefAtCheckpoint;
        }
    } else {
        outcome.settled = settleBaseline(*baseline, options, cancel, outcome.settling);
    }
    outcome.before = outcome.settled->cluster();

    // Every step starts from a fork, as a resumed one must, so that the scheduler's memory cannot set the two apart.
    const auto fork = [&] {
        Simulation next = outcome.steps.empty() ? *outcome.settled : *outcome.steps.back().checkpoint;
        next.setCancelFlag(cancel);
        return next;
    };
    for (std::size_t index = outcome.steps.size(); index < steps.size() && !(cancel && cancel->load()); ++index) {
        Simulation next = fork();
        next.beginStep(static_cast<int>(index));
        outcome.steps.push_back(runStep(next, steps[index]));
    }
    Simulation simulation = fork();
    const bool settled = finish(simulation, outcome.steps);
    if (simulation.cancelled()) {
        return {.verdict = Verdict::Unknown, .headline = "The run was cancelled."};
    }
    outcome.after = simulation.cluster();
    outcome.events = simulation.events();
    outcome.droppedEvents = simulation.droppedEvents();
    outcome.duration = outcome.events.size() == 0 ? 0 : outcome.events[outcome.events.size() - 1].time;
    outcome.budgets = budgetsOf(outcome.before, simulation);
    judgeOutcome(outcome, simulation, settled);
    return outcome;
}

std::string whyPodsAreNotCreated(const std::shared_ptr<const Baseline>& baseline, WorkloadId workload,
                                 const Options& options) {
    std::string movement;
    const auto settled = settleBaseline(*baseline, options, {}, movement);
    for (const auto& [owner, reason] : settled->refusedCreations()) {
        if (owner == workload || settled->cluster().topOwnerOf(owner) == workload) {
            return reason;
        }
    }
    return {};
}

} // namespace whatif
