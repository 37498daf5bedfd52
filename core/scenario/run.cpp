#include "scenario/run.h"

#include "addons/running.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/inert_kinds.h"
#include "scenario/object_ref.h"
#include "scenario/verb.h"
#include "scenario/verdict.h"

#include <algorithm>

namespace whatif {
namespace {

const char* nothingYet() {
    return say("nothing moves yet");
}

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
    for (const auto& [count, what] :
         {std::pair(moved, say("moved")), std::pair(placed - moved, say("placed")),
          std::pair(removed - moved - pending, say("removed")), std::pair(pending, "Pending")}) {
        if (count > 0) {
            parts.push_back(say("{} {}", count, what));
        }
    }
    return join(parts, say(", "));
}

std::shared_ptr<const Simulation> settleBaseline(const Baseline& baseline, const Options& options,
                                                 const CancelFlag& cancel, std::string& movement) {
    const auto simulation = std::make_shared<Simulation>(baseline.cluster, baseline.clock, options);
    simulation->setCancelFlag(cancel);
    simulation->startControllers();
    simulation->settle();
    movement = describeMovement(*simulation, 0, baseline.cluster.podCapacity());
    simulation->forgetHistory();
    attachAddons(*simulation);
    return simulation;
}

Ran runVerb(Simulation& simulation, const Step& step) {
    const Verb* verb = findVerb(step.verb);
    if (verb == nullptr) {
        return StepReport{.brief = say("skipped, as it only reads")};
    }
    if (namesInertKind(simulation.cluster(), step)) {
        return StepReport{.brief = say("skipped, as its kind does not bear on scheduling")};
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

// A runbook has such steps in case there is something to put right.
bool onlyTidiesUp(const Step& step) {
    if (step.verb != "delete" || step.operands.empty()) {
        return step.verb == "delete" || step.verb == "uncordon" || step.verb == "recover";
    }
    const auto kind = findKind(step.operands.front());
    return !kind || kind->kind != Node::kind;
}

StepOutcome runStep(Simulation& simulation, const Step& step) {
    const Seconds start = simulation.elapsed();
    const std::size_t firstEvent = simulation.events().size();
    const std::size_t firstNewPod = simulation.cluster().podCapacity();
    const Ran ran = runVerb(simulation, step);
    StepReport report = ran ? *ran : StepReport{StepResult::Refused, ran.error(), ran.error()};
    simulation.settle();
    if (report.matchedNothing) {
        report.brief = say("matches nothing");
        // kubectl succeeds, but whoever asks has learnt nothing of the objects that they meant.
        if (step.verb == "drain" || step.verb == "cordon" || step.verb == "fail") {
            simulation.noteUnknown(say("\"{}\" matches no node, so it tests nothing.", step.command()));
        } else if (!onlyTidiesUp(step)) {
            simulation.noteUnknown(say("\"{}\" matches no object, so it tests nothing.", step.command()));
        }
        simulation.note({"no-match",
                         Severity::Warning,
                         {},
                         say("Nothing matches the step \"{}\", so it does nothing.", step.command())});
    }
    if (report.brief.empty()) {
        report.brief = describeMovement(simulation, firstEvent, firstNewPod);
    }
    if (report.brief.empty()) {
        report.brief = simulation.clock().hasAwaitedTimers() ? nothingYet() : say("nothing moves");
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
bool runOutTimers(Simulation& simulation, std::vector<StepOutcome>& steps) {
    const std::size_t firstEvent = simulation.events().size();
    const std::size_t firstNewPod = simulation.cluster().podCapacity();
    const bool settled = simulation.runOut(simulation.options().horizon);
    const std::string later = describeMovement(simulation, firstEvent, firstNewPod);
    if (!later.empty() && !steps.empty() && steps.back().result == StepResult::Ok) {
        std::string& brief = steps.back().brief;
        brief = (brief == nothingYet() ? say("later ") : say("{}; later ", brief)) + later;
    }
    return settled;
}

} // namespace

Run::Run(std::shared_ptr<const Baseline> baseline, const Options& options, CancelFlag cancel)
    : m_start{.baseline = std::move(baseline), .options = options}, m_cancel(std::move(cancel)) {
    m_start.settled = settleBaseline(*m_start.baseline, options, m_cancel, m_start.settling);
    m_state = m_start.settled;
}

Run::Run(const Outcome& earlier, std::size_t steps, CancelFlag cancel)
    : m_start{.settling = earlier.settling,
              .baseline = earlier.baseline,
              .options = earlier.options,
              .settled = earlier.settled},
      m_steps(earlier.steps.begin(), earlier.steps.begin() + static_cast<std::ptrdiff_t>(steps)),
      m_state(steps == 0 ? earlier.settled : m_steps.back().checkpoint), m_cancel(std::move(cancel)) {
    for (StepOutcome& step : m_steps) {
        step.brief = step.briefAtCheckpoint;
    }
}

// Every step starts from a fork, as a resumed one must, so that the scheduler's memory cannot set the two apart.
Simulation Run::fork() const {
    Simulation next = *m_state;
    next.setCancelFlag(m_cancel);
    return next;
}

const StepOutcome& Run::play(const Step& step) {
    Simulation next = fork();
    next.beginStep(static_cast<int>(m_steps.size()));
    if (m_lean && !m_steps.empty()) {
        m_steps.back().checkpoint.reset();
    }
    m_steps.push_back(runStep(next, step));
    m_state = m_steps.back().checkpoint;
    return m_steps.back();
}

void Run::play(const std::vector<Step>& steps) {
    for (auto step = steps.begin(); step != steps.end() && !cancelled(); ++step) {
        play(*step);
    }
}

bool Run::letTimersRun() {
    Simulation next = fork();
    const bool settled = next.runOut(next.options().horizon);
    m_state = std::make_shared<const Simulation>(next);
    return settled;
}

Run Run::trial() const {
    Run branch(m_start, 0, m_cancel);
    branch.m_state = m_state;
    return branch;
}

Outcome Run::finish() const {
    Outcome outcome = m_start;
    outcome.before = outcome.settled->cluster();
    outcome.steps = m_steps;
    if (m_lean) {
        outcome.settled.reset();
        for (StepOutcome& step : outcome.steps) {
            step.checkpoint = step.checkpoint ? step.checkpoint : m_state;
        }
    }
    Simulation simulation = fork();
    if (!simulation.stepsHaveBegun()) {
        stopUnaskedAddons(simulation);
    }
    const bool settled = runOutTimers(simulation, outcome.steps);
    if (simulation.cancelled()) {
        return {.verdict = Verdict::Unknown, .headline = say("The run was cancelled.")};
    }
    outcome.after = simulation.cluster();
    outcome.events = simulation.events();
    outcome.droppedEvents = simulation.droppedEvents();
    outcome.duration = outcome.events.size() == 0 ? 0 : outcome.events[outcome.events.size() - 1].time;
    outcome.lowestHealthy = simulation.record().lowestHealthy;
    judgeOutcome(outcome, simulation, settled);
    return outcome;
}

std::shared_ptr<const Baseline> baselineAfter(const Outcome& outcome) {
    if (outcome.steps.empty()) {
        return outcome.baseline;
    }
    const Simulation& last = *outcome.steps.back().checkpoint;
    auto later = std::make_shared<Baseline>(*outcome.baseline);
    later->cluster = outcome.after;
    later->clock = last.now() + std::max<Seconds>(0, outcome.duration - last.elapsed());
    later->assumptions = outcome.unknowns;
    return later;
}

} // namespace whatif
