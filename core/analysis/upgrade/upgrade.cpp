#include "analysis/upgrade/upgrade.h"

#include "analysis/maintenance.h"
#include "analysis/parallel.h"
#include "analysis/report_parts.h"
#include "analysis/upgrade/blocker_fixes.h"
#include "analysis/upgrade/blockers.h"
#include "analysis/upgrade/host_paths.h"
#include "analysis/upgrade/replacement.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/templates.h"
#include "simulation/simulation.h"

namespace whatif {
namespace {

// Another strategy and each fix cost a whole upgrade. A larger pool gets no other strategy, and one run for all fixes.
constexpr std::size_t largestPoolToCompare = 200;

Result<void> checkFlagValues(const std::vector<StepOutcome>& wave, const Record& record) {
    for (const StepOutcome& step : wave) {
        if (step.result == StepResult::Refused && (step.step.verb != "drain" || record.holdups.empty())) {
            return tl::unexpected(step.message);
        }
    }
    return {};
}

// A slip in --zone moves the pool to a zone that does not exist, and nothing in the input tells it from a new one.
void doubtNewZones(Outcome& outcome, const UpgradeRequest& request) {
    const auto isAsked = [&](const Finding& finding) {
        return finding.rule == "new-zone" && std::ranges::count(request.zones, split(finding.object, '/').back()) > 0;
    };
    const auto found = std::ranges::find_if(outcome.findings, isAsked);
    if (found == outcome.findings.end() || outcome.options.assumeComplete) {
        return;
    }
    outcome.unknowns.insert(outcome.unknowns.begin(), say("{} Pass --assume-complete if it is new.", found->message));
    if (outcome.verdict != Verdict::Unsafe) {
        outcome.verdict = Verdict::Unknown;
        outcome.headline = outcome.unknowns.front();
    }
}

// New nodes can shut a workload out without leaving any pod Pending, if only by having other names.
void noteShutOut(Outcome& outcome, const UpgradeRequest& request) {
    const bool alike = request.like.empty() && request.zones.empty() && request.nodeFlags.empty();
    for (const WorkloadId id : outcome.before.all<Workload>().ids()) {
        if (!outcome.after.all<Workload>().contains(id)) {
            continue;
        }
        if (auto finding = judgeTemplateOnNewNodes(outcome.before, outcome.after, id, alike)) {
            outcome.findings.push_back(std::move(*finding));
        }
    }
    std::ranges::stable_sort(outcome.findings, {}, &Finding::severity);
}

void conclude(UpgradePlan& plan, std::size_t nodes) {
    Outcome& outcome = plan.outcome;
    const Severity failing = outcome.options.strict ? Severity::Warning : Severity::Error;
    const auto fails = [&](const Blocker& each) {
        return each.severity <= failing && each.kind != BlockerClass::Unknown;
    };
    plan.strategy.blockers = static_cast<int>(std::ranges::count_if(plan.blockers, fails));
    const std::string extent =
        say("{} in {}", counted(static_cast<std::int64_t>(nodes), "node"), counted(std::ssize(plan.waves), "wave"));
    if (plan.strategy.blockers > 0) {
        outcome.verdict = Verdict::Unsafe;
        std::vector<std::string> named;
        for (const Blocker& each : plan.blockers) {
            if (fails(each)) {
                named.push_back(fmt::format("{} ({})", each.owner, translated(blockerClassName(each.kind))));
            }
        }
        outcome.headline =
            say("Replacing {} meets {}: {}.", extent, counted(plan.strategy.blockers, "blocker"), listSome(named));
    } else if (outcome.verdict == Verdict::Unknown) {
        outcome.headline =
            say("Replacing {} meets no known blocker, but that is not certain. {}", extent, outcome.headline);
    } else if (outcome.verdict == Verdict::Safe) {
        outcome.headline = say("Replacing {} takes about {}, with {}.", extent, formatDuration(plan.strategy.duration),
                               counted(plan.strategy.evictions, "eviction"));
    }
    plan.strategy.verdict = outcome.verdict;
}

Result<UpgradePlan> play(Run run, std::size_t earlierSteps, const Strategy& strategy, const Batches& batches,
                         const Progress& progress) {
    run.keepNoCheckpoints();
    const std::vector<Finding> leftBehind = findHostPathLosses(run.state().cluster(), strategy.pool);
    UpgradePlan plan{.steps = playPreparation(run, strategy),
                     .selector = strategy.request.selector,
                     .strategy = {.flags = strategy.flags()},
                     .alreadyUpgraded = strategy.alreadyUpgraded};
    WaveLog log;
    for (const std::vector<NodeId>& batch : batches) {
        progress.report(say("Replacing the nodes"), std::ssize(plan.waves), std::ssize(batches));
        log.beforeWave(run.state().cluster(), run.state().record(), batch);
        const std::vector<StepOutcome> played = playWave(run, strategy, batch);
        log.afterWave(run.state().record());
        if (const auto sound = checkFlagValues(played, run.state().record()); !sound || run.cancelled()) {
            return tl::unexpected(sound ? say("the plan was cancelled") : sound.error());
        }
        Wave& wave = plan.waves.emplace_back(Wave{.firstStep = earlierSteps + plan.steps.size()});
        for (const NodeId node : batch) {
            wave.nodes.push_back(run.state().cluster()[node].meta.name.str());
        }
        const std::size_t surged = std::min(strategy.surge, batch.size());
        wave.drainStep = wave.firstStep + surged;
        wave.endStep = wave.firstStep + played.size();
        wave.duration = strategy.request.nodeStartTime * ((surged > 0 ? 1 : 0) + (surged < batch.size() ? 1 : 0));
        for (const StepOutcome& step : played) {
            wave.blocked |= step.result != StepResult::Ok;
            wave.duration += step.duration;
            plan.steps.push_back(step.step);
        }
        plan.strategy.duration += wave.duration;
    }
    plan.outcome = run.finish();
    if (run.cancelled()) {
        return failure("the plan was cancelled");
    }
    plan.outcome.findings.insert(plan.outcome.findings.end(), leftBehind.begin(), leftBehind.end());
    doubtNewZones(plan.outcome, strategy.request);
    noteShutOut(plan.outcome, strategy.request);
    log.account(plan, strategy.request);
    conclude(plan, strategy.pool.size());
    return plan;
}

// A provider takes the nodes in an order of its own, so a plan that needs this one must say so.
void noteReordering(UpgradePlan& plan, const UpgradePlan& byName) {
    const Finding finding{"order-matters",
                          Severity::Warning,
                          {},
                          say("It finishes only in the order and batches given here, so do not leave the order to a "
                              "provider. In full waves by name: {}",
                              byName.blockers.front().message)};
    plan.reordered = true;
    plan.outcome.findings.insert(plan.outcome.findings.begin(), finding);
    plan.blockers.insert(plan.blockers.begin(), {.severity = finding.severity, .message = finding.message});
    plan.outcome.headline += say(" The order matters.");
    if (plan.outcome.options.strict) {
        plan.outcome.verdict = plan.strategy.verdict = Verdict::Unsafe;
    }
}

Result<UpgradePlan> planOnce(const Outcome& start, const UpgradeRequest& request, const Progress& progress) {
    const Run run(start, start.steps.size(), progress.cancel);
    const auto strategy = resolveStrategy(run.state().cluster(), request);
    if (!strategy) {
        return tl::unexpected(strategy.error());
    }
    const Batches plain = plainBatches(*strategy);
    auto plan = play(run, start.steps.size(), *strategy, plain, progress);
    if (!plan || plan->strategy.blockers == 0 || request.order != UpgradeOrder::Auto ||
        std::ranges::any_of(plan->blockers, &Blocker::inAnyOrder)) {
        return plan;
    }
    progress.report(say("Looking for an order that finishes"));
    if (const auto batches = searchBatches(run, *strategy); batches && *batches != plain) {
        auto other = play(run, start.steps.size(), *strategy, *batches, progress);
        if (other && other->outcome.verdict != Verdict::Unsafe) {
            noteReordering(*other, *plan);
            return other;
        }
    }
    return plan;
}

std::vector<UpgradeRequest> otherStrategies(const Strategy& given, bool unsafe) {
    std::vector<UpgradeRequest> others;
    const auto add = [&](std::size_t surge, std::size_t unavailable, bool cordonFirst) {
        UpgradeRequest request = given.request;
        request.surge = std::to_string(std::min(surge, given.pool.size()));
        request.maxUnavailable = std::to_string(unavailable);
        request.cordonFirst = cordonFirst;
        request.order = request.order == UpgradeOrder::Auto ? UpgradeOrder::Name : request.order;
        others.push_back(std::move(request));
    };
    const bool cordonFirst = given.request.cordonFirst;
    add(given.surge, given.maxUnavailable, !cordonFirst);
    add(std::max<std::size_t>(1, given.maxUnavailable > 0 ? given.surge : 2 * given.surge), 0, cordonFirst);
    if (unsafe) {
        add(given.pool.size(), 0, false);
    }
    return others;
}

void compareStrategies(UpgradePlan& plan, const Outcome& start, const Strategy& given, const CancelFlag& cancel) {
    const std::vector<UpgradeRequest> others = otherStrategies(given, plan.strategy.blockers > 0 || plan.reordered);
    std::vector<StrategySummary> summaries(others.size());
    forEachInParallel(others.size(), cancel, [&](std::size_t index) {
        if (const auto other = planOnce(start, others[index], {cancel})) {
            summaries[index] = other->strategy;
        }
    });
    for (const StrategySummary& summary : summaries) {
        if (!summary.flags.empty() && summary.flags != plan.strategy.flags &&
            std::ranges::count(plan.alternatives, summary.flags, &StrategySummary::flags) == 0) {
            plan.alternatives.push_back(summary);
        }
    }
}

std::vector<std::string> assumptionsOf(const UpgradePlan& plan, const UpgradeRequest& request) {
    const Options& options = plan.outcome.options;
    std::vector<std::string> changes = request.nodeFlags;
    if (!request.zones.empty()) {
        changes.push_back(say("the zones {}", join(request.zones, ", ")));
    }
    std::vector<std::string> stated{
        say("The cluster: {}.", describeSource(*plan.outcome.baseline)),
        say("Each new node is a copy of {}{}.", request.like.empty() ? say("the one that it replaces") : request.like,
            changes.empty() ? "" : say(", with {}", join(changes, say(" and ")))),
        say("A node takes {} to join, a pod {} to be Ready and its whole grace period to stop, so times are "
            "estimates. Ties fall as with seed {}.",
            formatDuration(request.nodeStartTime), formatDuration(options.startUpTime), options.seed),
        say("{} The new version schedules as the old one does.", describeActingAddons(plan.outcome))};
    if (!plan.alreadyUpgraded.empty()) {
        stated.push_back(say("Taken as done, by their kubelet's version: {}.", listSome(plan.alreadyUpgraded, 5)));
    }
    if (std::ranges::any_of(plan.waves, &Wave::blocked) && !request.forceOnTimeout) {
        stated.emplace_back(
            say("A real upgrade stops at the first blocked drain. This one deletes the node and goes on, "
                "so as to meet every blocker."));
    }
    return stated;
}

} // namespace

Result<UpgradePlan> planUpgrade(const Outcome& start, const UpgradeRequest& request, const Progress& progress) {
    auto plan = planOnce(start, request, progress);
    if (!plan) {
        return plan;
    }
    plan->assumptions = assumptionsOf(*plan, request);
    const Strategy strategy = *resolveStrategy(Run(start, start.steps.size()).state().cluster(), request);
    const bool large = strategy.pool.size() > largestPoolToCompare;
    if (large) {
        plan->assumptions.push_back(
            say("For a pool of over {} nodes, no other strategy is compared.", largestPoolToCompare));
    } else if (request.advise) {
        progress.report(say("Comparing strategies"));
        compareStrategies(*plan, start, strategy, progress.cancel);
    }
    if (request.advise) {
        progress.report(say("Looking for fixes"));
        addBlockerFixes(*plan, start, request, large, progress.cancel);
    }
    return progress.cancelled() ? failure("the plan was cancelled") : std::move(plan);
}

} // namespace whatif
