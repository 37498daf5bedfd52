#include "analysis/fixes/consequences.h"
#include "analysis/report_parts.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/simulate.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace whatif {
namespace fixes {
namespace {

constexpr int harmOfError = 100;
constexpr int harmOfWarning = 15;
constexpr int harmOfErrorLeft = 20;
constexpr int harmOfLuck = 60;
constexpr int guessPerRuleLeft = 50;
constexpr std::size_t mostChangesPerObstacle = 3;
constexpr std::size_t mostChanges = 8;
// A search may go over this many pods and events in all, so that a large cluster gets fewer trials.
constexpr std::size_t workAllowed = 3'000'000;
constexpr int fewestTrials = 10;
constexpr std::size_t mostPodsForOtherSeeds = 5'000;
constexpr int otherSeeds = 2;

using Plan = std::vector<Change>;

int errorsIn(const Outcome& outcome) {
    return static_cast<int>(std::ranges::count(outcome.findings, Severity::Error, &Finding::severity));
}

int harmOf(const Plan& plan) {
    int harm = 0;
    for (const Change& change : plan) {
        harm += change.harm;
    }
    return harm;
}

// Changes of one kind grow together, so that nodes can be added to several zones.
Plan atDegree(Plan plan, int degree) {
    const std::string kind = plan.back().kind;
    for (Change& change : plan) {
        if (change.kind == kind && change.atDegree) {
            change = change.atDegree(std::min(degree, change.highestDegree));
        }
    }
    return plan;
}

// Best first: plans wait in order of their harm plus a guess at what they leave undone. One that does not reach the
// goal is grown by what its own outcome runs into.
class Search {
public:
    Search(const Outcome& outcome, Goal goal, const FixSearch& limits)
        : m_outcome(outcome), m_steps(stepsOf(outcome)), m_goal(std::move(goal)), m_limits(limits),
          m_position(m_goal.position(outcome)), m_onset(m_goal.onset(outcome)) {
        const std::size_t cost = outcome.after.podCapacity() + 10 * outcome.events.size() + 1;
        m_trialsLeft = std::min(limits.mostTrials, std::max(fewestTrials, static_cast<int>(workAllowed / cost)));
    }

    std::vector<Fix> run() {
        const std::size_t obstacles = grow({}, m_goal, m_outcome, m_position);
        m_longest = std::min(mostChanges, mostChangesPerObstacle + obstacles - 1);
        while (!m_waiting.empty() && m_trialsLeft > 0 && !cancelled() && cleanFixes() < m_limits.mostFixes) {
            const Plan plan = std::move(m_waiting.extract(m_waiting.begin()).mapped());
            if (plan.size() <= m_longest && !isOutdone(combine(plan).kinds)) {
                examine(plan);
            }
        }
        return cancelled() ? std::vector<Fix>() : best();
    }

private:
    struct Trial {
        Plan plan;
        Fix fix;
        Outcome outcome;
        bool ran = false; // the fix's own steps were accepted
        bool works = false;

        bool isAsGoodAs(const Trial& other) const {
            return works && (!other.works || errorsIn(outcome) <= errorsIn(other.outcome));
        }
    };
    struct Found {
        Fix fix;
        int harm = 0;
        bool clean = true;
    };

    bool cancelled() const { return m_limits.cancel && *m_limits.cancel; }
    std::size_t cleanFixes() const { return static_cast<std::size_t>(std::ranges::count_if(m_found, &Found::clean)); }

    bool isOutdone(const std::vector<std::string>& kinds) const {
        return std::ranges::any_of(
            m_found, [&](const Found& found) { return found.clean && std::ranges::includes(kinds, found.fix.kinds); });
    }

    // Returns how many obstacles there are.
    std::size_t grow(const Plan& plan, const Goal& goal, const Outcome& outcome, std::size_t position) {
        const std::vector<Obstacle> obstacles = goal.obstaclesIn(outcome, position);
        if (plan.empty() && !obstacles.empty() && obstacles.front().pending.valid()) {
            const Cluster& cluster = obstacles.front().cluster;
            m_waitingWorkload = cluster.workloadKeyOf(cluster[obstacles.front().pending]);
        }
        for (Change& change : obstacles.empty() ? Changes() : proposeChanges(obstacles.front())) {
            const auto repeats = [&](const Change& made) {
                return made.kind == change.kind && made.subject == change.subject;
            };
            if (std::ranges::none_of(plan, repeats) &&
                (change.flags.empty() || goal.step == shiftedGoalStep(outcome))) {
                const int undone = change.rulesLeft + static_cast<int>(obstacles.size()) - 1;
                Plan longer = plan;
                longer.push_back(std::move(change));
                const int rank = harmOf(longer) + guessPerRuleLeft * undone;
                m_waiting.emplace(rank, std::move(longer));
            }
        }
        return obstacles.size();
    }

    // Flags can go only on the goal's own step.
    std::optional<std::size_t> shiftedGoalStep(const Outcome& outcome) const {
        return m_goal.step ? std::optional(*m_goal.step + outcome.steps.size() - m_steps.size()) : std::nullopt;
    }

    Fix fixOf(const Plan& plan, std::size_t position) const {
        Fix fix = combine(plan);
        fix.position = position;
        std::vector<std::string> flags;
        for (const Change& change : plan) {
            flags.insert(flags.end(), change.flags.begin(), change.flags.end());
        }
        if (!flags.empty()) {
            std::vector<std::string> words = m_steps[position].words;
            words.insert(words.end(), flags.begin(), flags.end());
            fix.steps.push_back(makeStep(std::move(words), {.ns = m_steps[position].ns}).value_or(m_steps[position]));
            fix.replaced = 1;
        }
        return fix;
    }

    Trial attempt(const Plan& plan, std::size_t position, const Options& options) const {
        Trial trial{plan, fixOf(plan, position)};
        trial.outcome = simulate(m_outcome.baseline, withFix(m_steps, trial.fix), options, &m_outcome, m_limits.cancel);
        trial.ran = !cancelled();
        for (std::size_t index = 0; trial.ran && index + trial.fix.replaced < trial.fix.steps.size(); ++index) {
            trial.ran = trial.outcome.steps[position + index].result == StepResult::Ok;
        }
        trial.works = trial.ran && m_goal.after(trial.fix).isMetBy(trial.outcome);
        return trial;
    }

    Trial attempt(const Plan& plan) {
        --m_trialsLeft;
        return attempt(plan, m_position, m_outcome.options);
    }

    // The least degree of the last change that does as well as any; the first trial when none works.
    Trial leastDegree(const Plan& plan) {
        Trial least = attempt(plan);
        int low = 1;
        int high = plan.back().highestDegree;
        if ((least.works && errorsIn(least.outcome) == 0) || !least.ran || high <= low) {
            return least;
        }
        Trial enough = attempt(atDegree(plan, high));
        if (!enough.works || least.isAsGoodAs(enough)) {
            return least;
        }
        while (high - low > 1) {
            // The answer is usually small.
            const int middle =
                std::clamp(static_cast<int>(std::sqrt(static_cast<double>(low) * high)), low + 1, high - 1);
            if (Trial trial = attempt(atDegree(plan, middle)); trial.isAsGoodAs(enough)) {
                enough = std::move(trial);
                high = middle;
            } else {
                low = middle;
            }
        }
        return enough;
    }

    void examine(const Plan& plan) {
        Trial trial = leastDegree(plan);
        if ((trial.works || !plan.back().atDegree) && m_onset < m_position &&
            std::ranges::all_of(plan, &Change::preventive)) {
            if (Trial earlier = attempt(trial.plan, m_onset, m_outcome.options); earlier.isAsGoodAs(trial)) {
                trial = std::move(earlier);
            }
        }
        std::optional<Goal> next = m_goal.after(trial.fix);
        if (trial.works) {
            const std::vector<std::string> harmed = keep(trial);
            next = harmed.empty() ? std::nullopt : Goal::of(trial.outcome, harmed.front());
        }
        if (trial.ran && next && plan.size() < m_longest && std::ranges::none_of(plan, &Change::mustBeClean) &&
            !cancelled()) {
            grow(trial.plan, *next, trial.outcome, shifted(m_position, trial.fix));
        }
    }

    int failuresOnOtherSeeds(const Trial& trial) const {
        int failures = 0;
        Options options = m_outcome.options;
        for (int run = 0; run < otherSeeds && m_outcome.after.podCapacity() <= mostPodsForOtherSeeds; ++run) {
            ++options.seed;
            // A step that names a simulated pod is refused under another seed, which says nothing of the fix.
            const Trial other = attempt(trial.plan, trial.fix.position, options);
            failures += other.ran && !other.works ? 1 : 0;
        }
        return failures;
    }

    // Returns what it harms.
    std::vector<std::string> keep(const Trial& trial) {
        Consequences consequences = consequencesOf(trial.fix, m_outcome, trial.outcome);
        if (!consequences.harmed.empty() && std::ranges::any_of(trial.plan, &Change::mustBeClean)) {
            return {};
        }
        // A drain that finishes, with the workload that held it up still short of pods, is only half mended.
        const auto isLeftShort = [&](const Finding& each) {
            return each.severity == Severity::Error && each.object == m_waitingWorkload;
        };
        if (consequences.harmed.empty() && std::ranges::any_of(trial.outcome.findings, isLeftShort)) {
            consequences.harmed.push_back(m_waitingWorkload);
        }
        Fix fix = trial.fix;
        fix.result = resultOf(fix, m_goal, m_outcome, trial.outcome);
        fix.sideEffects = std::move(consequences.sideEffects);
        for (const Change& change : trial.plan) {
            addDistinct(fix.sideEffects, change.caveats);
        }
        fix.unknowns = trial.outcome.unknowns;
        fix.verdict = trial.outcome.verdict;
        if (!m_goal.badNode.empty()) {
            fix.unknowns.insert(fix.unknowns.begin(), say("On another node the pod is only assumed to start."));
        }
        const int failures = failuresOnOtherSeeds(trial);
        if (failures > 0) {
            fix.unknowns.insert(fix.unknowns.begin(), say("It depends on how ties fall: it failed in {} of {} runs.",
                                                          failures, otherSeeds + 1));
        }
        const int harm = harmOf(trial.plan) + harmOfError * static_cast<int>(consequences.harmed.size()) +
                         harmOfWarning * std::min(consequences.warnings, 2) +
                         harmOfErrorLeft * errorsIn(trial.outcome) + (failures > 0 ? harmOfLuck : 0);
        const bool clean = consequences.harmed.empty() && failures == 0;
        m_longest = clean ? std::min(m_longest, trial.plan.size() + 1) : m_longest;
        m_found.push_back({std::move(fix), harm, clean});
        return consequences.harmed;
    }

    std::vector<Fix> best() {
        std::ranges::stable_sort(m_found, {}, &Found::harm);
        std::vector<Fix> chosen;
        for (const Found& found : m_found) {
            const auto makesNeedless = [&](const Found& other) {
                return &other != &found && std::ranges::includes(found.fix.kinds, other.fix.kinds) &&
                       (&other < &found || (other.clean && other.fix.kinds != found.fix.kinds));
            };
            if (chosen.size() < m_limits.mostFixes && std::ranges::none_of(m_found, makesNeedless)) {
                chosen.push_back(found.fix);
            }
        }
        return chosen;
    }

    const Outcome& m_outcome;
    std::vector<Step> m_steps;
    Goal m_goal;
    const FixSearch& m_limits;
    std::size_t m_position;
    std::size_t m_onset;
    std::string m_waitingWorkload;
    int m_trialsLeft = 0;
    std::size_t m_longest = mostChanges;
    std::multimap<int, Plan> m_waiting;
    std::vector<Found> m_found;
};

std::vector<Fix> search(const Outcome& outcome, const std::optional<Goal>& goal, const FixSearch& limits) {
    return !goal || goal->isMetBy(outcome) ? std::vector<Fix>() : Search(outcome, *goal, limits).run();
}

} // namespace
} // namespace fixes

std::vector<Fix> findFixes(const Outcome& outcome, const FixSearch& search) {
    constexpr std::size_t mostFindings = 3;
    std::vector<Fix> found;
    for (std::size_t index = 0; found.empty() && index < std::min(mostFindings, outcome.findings.size()) &&
                                outcome.findings[index].severity == Severity::Error;
         ++index) {
        found = findFixes(outcome, outcome.findings[index], search);
    }
    return found;
}

std::vector<Fix> findFixes(const Outcome& outcome, const Finding& finding, const FixSearch& search) {
    return fixes::search(outcome, fixes::Goal::of(outcome, finding.object), search);
}

std::vector<Fix> findFixes(const Outcome& outcome, PodId pod, const FixSearch& search) {
    const Pod& asked = outcome.after[pod];
    if (asked.active() && isHeldBackByNode(*outcome.baseline, pod)) {
        fixes::Goal goal = fixes::Goal::of(outcome.after, pod);
        goal.badNode = asked.nodeName;
        return fixes::search(outcome, goal, search);
    }
    const bool troubled = !asked.gone && (asked.unscheduled() || asked.terminating());
    return troubled ? fixes::search(outcome, fixes::Goal::of(outcome.after, pod), search) : std::vector<Fix>();
}

std::vector<Fix> findFixes(const Outcome& outcome, WorkloadId workload, const FixSearch& search) {
    return findFixes(outcome, Finding{.object = outcome.after[workload].key()}, search);
}

} // namespace whatif
