#include "analysis/upgrade/blocker_fixes.h"

#include "analysis/parallel.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/simulate.h"

namespace whatif {
namespace {

constexpr std::size_t mostBlockersToFix = 6;
constexpr std::size_t mostStepsToReplay = 40;

class FixFinder {
public:
    FixFinder(const UpgradePlan& plan, const Outcome& start, UpgradeRequest request, CancelFlag cancel)
        : m_plan(plan), m_start(start), m_request(std::move(request)), m_cancel(std::move(cancel)) {
        m_request.order = m_request.order == UpgradeOrder::Auto ? UpgradeOrder::Name : m_request.order;
        m_request.advise = false;
    }

    // The search runs on the one wave, which is quick.
    std::vector<Fix> candidatesFor(const Blocker& blocker) const {
        const Wave& wave = m_plan.waves[static_cast<std::size_t>(blocker.waves.front() - 1)];
        const std::size_t end = blocker.kind == BlockerClass::NowhereToGo ? wave.endStep : wave.drainStep + 1;
        std::vector<Fix> fixes = candidates(blocker, wave.firstStep, end);
        if (fixes.empty() && wave.firstStep > m_start.steps.size() && end - m_start.steps.size() <= mostStepsToReplay) {
            fixes = candidates(blocker, m_start.steps.size(), end);
        }
        std::erase_if(fixes, [](const Fix& fix) { return fix.replaced > 0; });
        return fixes;
    }

    // Runs the whole upgrade with all the fixes. Returns whether that clears their blockers and brings no new one.
    bool confirm(const std::vector<std::pair<Fix*, const Blocker*>>& fixes) const {
        std::vector<Step> steps;
        for (const auto& [fix, blocker] : fixes) {
            steps.insert(steps.end(), fix->steps.begin(), fix->steps.end());
        }
        const Outcome fixed = startThen(steps);
        const auto again = fixed.settled ? planUpgrade(fixed, m_request, {m_cancel}) : failure("it was cancelled");
        const auto isWorse = [&](const Blocker& other) {
            const auto known = [&](const Blocker& each) { return each.matches(other); };
            const auto aimedAt = [&](const auto& each) { return each.second->matches(other); };
            return other.severity == Severity::Error &&
                   (std::ranges::any_of(fixes, aimedAt) || std::ranges::none_of(m_plan.blockers, known));
        };
        if (!again || std::ranges::any_of(again->blockers, isWorse)) {
            return false;
        }
        const std::string_view with = fixes.size() == 1 ? say("With it") : say("With it and the other fixes");
        for (const auto& [fix, blocker] : fixes) {
            fix->position = m_start.steps.size();
            fix->verdict = again->outcome.verdict;
            fix->result = again->strategy.blockers == 0 ? say("{}, the whole upgrade meets no blocker.", with)
                                                        : say("{}, the upgrade is left with {}.", with,
                                                              counted(again->strategy.blockers, "other blocker"));
        }
        return true;
    }

private:
    Outcome startThen(const std::vector<Step>& more) const {
        std::vector<Step> steps = stepsOf(m_start);
        steps.insert(steps.end(), more.begin(), more.end());
        return simulate(m_start.baseline, steps, m_start.options, &m_start, m_cancel);
    }

    std::vector<Fix> candidates(const Blocker& blocker, std::size_t first, std::size_t end) const {
        std::vector<Step> steps;
        std::ranges::transform(std::span(m_plan.outcome.steps).subspan(first, end - first), std::back_inserter(steps),
                               &StepOutcome::step);
        const Outcome shown = startThen(steps);
        return shown.verdict != Verdict::Unsafe
                   ? std::vector<Fix>()
                   : findFixes(shown, Finding{.object = blocker.object}, {.mostFixes = 2, .cancel = m_cancel});
    }

    const UpgradePlan& m_plan;
    const Outcome& m_start;
    UpgradeRequest m_request;
    CancelFlag m_cancel;
};

// Each blocker's best fix is tried with the others', and if that fails the first blocker's alone.
void keepWhatWorksTogether(const FixFinder& finder, const std::vector<Blocker*>& blockers) {
    std::vector<std::pair<Fix*, const Blocker*>> best;
    for (Blocker* blocker : blockers) {
        blocker->fixes.resize(std::min<std::size_t>(blocker->fixes.size(), 1));
        if (!blocker->fixes.empty()) {
            best.emplace_back(&blocker->fixes.front(), blocker);
        }
    }
    if (best.empty() || finder.confirm(best)) {
        return;
    }
    const Blocker* mended = best.size() > 1 && finder.confirm({best.front()}) ? best.front().second : nullptr;
    for (Blocker* blocker : blockers) {
        blocker->fixes.resize(blocker == mended ? 1 : 0);
    }
}

} // namespace

void addBlockerFixes(UpgradePlan& plan, const Outcome& start, const UpgradeRequest& request, bool together,
                     const CancelFlag& cancel) {
    std::vector<Blocker*> fixable;
    for (Blocker& blocker : plan.blockers) {
        if (!blocker.waves.empty() && fixable.size() < mostBlockersToFix &&
            (blocker.kind == BlockerClass::BlockedForEver || blocker.kind == BlockerClass::NowhereToGo)) {
            fixable.push_back(&blocker);
        }
    }
    const FixFinder finder(plan, start, request, cancel);
    forEachInParallel(fixable.size(), cancel, [&](std::size_t index) {
        std::vector<Fix> fixes = finder.candidatesFor(*fixable[index]);
        std::erase_if(fixes, [&](Fix& fix) { return !together && !finder.confirm({{&fix, fixable[index]}}); });
        fixable[index]->fixes = std::move(fixes);
    });
    if (together) {
        keepWhatWorksTogether(finder, fixable);
    }
}

} // namespace whatif
