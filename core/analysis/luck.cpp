#include "analysis/luck.h"

#include "analysis/maintenance.h"
#include "analysis/parallel.h"
#include "model/language.h"
#include "scenario/run.h"
#include "simulation/simulation.h"

#include <algorithm>

namespace whatif {
namespace {

Luck::Ending endingOf(const Outcome& outcome) {
    return {outcome.verdict, std::ranges::count(outcome.steps, StepResult::Blocked, &StepOutcome::result) > 0, 1,
            outcome.options.seed};
}

int gravityOf(const Luck::Ending& ending) {
    return (ending.blocked ? 1 : 0) + (ending.verdict == Verdict::Unsafe ? 2 : 0) +
           (ending.verdict == Verdict::Unknown ? 1 : 0);
}

bool placedManifests(const Cluster& cluster) {
    return std::ranges::any_of(cluster.pods(), [&](PodId id) { return !cluster[id].observed; });
}

// A pod that the simulation made has another name under another seed. Its counterpart is as old among its siblings.
std::string counterpartOf(const std::string& name, Symbol ns, const Cluster& first, const Cluster& other) {
    const PodId id = first.findPod(ns, name);
    if (!id.valid() || !first[id].simulated || !first[id].owner.valid() || other.findPod(ns, name).valid()) {
        return name;
    }
    const auto siblingsIn = [key = first.workloadKeyOf(first[id])](const Cluster& cluster) {
        const WorkloadId owner = workloadWithKey(cluster, key);
        std::vector<PodId> pods = owner.valid() ? cluster.podsUnder(owner) : std::vector<PodId>();
        std::erase_if(pods, [&](PodId pod) { return !cluster[pod].simulated; });
        std::ranges::sort(pods);
        return pods;
    };
    const auto rank =
        static_cast<std::size_t>(std::ranges::count_if(siblingsIn(first), [&](PodId pod) { return pod < id; }));
    const std::vector<PodId> others = siblingsIn(other);
    return others.empty() ? name : other[others[std::min(rank, others.size() - 1)]].name;
}

Step aimedAtCounterparts(Step step, const Cluster& first, const Cluster& other) {
    for (std::string& operand : step.operands) {
        const std::size_t start = operand.find('/') + 1; // 0 without a kind
        const std::string renamed =
            operand.substr(0, start) + counterpartOf(operand.substr(start), step.ns, first, other);
        std::ranges::replace(step.words, operand, renamed);
        operand = renamed;
    }
    return step;
}

} // namespace

bool Luck::Ending::matches(const Outcome& outcome) const {
    return name() == endingOf(outcome).name();
}

std::string Luck::describe(const Ending& ending) const {
    return ending.runs == runs ? say("{} in all {} runs", translated(ending.name()), runs)
                               : say("{} in {} of {} runs", translated(ending.name()), ending.runs, runs);
}

Outcome replayWithSeed(const Outcome& first, std::uint64_t seed, const LuckSearch& search) {
    Options options = first.options;
    options.seed = seed;
    std::shared_ptr<const Baseline> baseline = first.baseline;
    if (search.input && placedManifests(baseline->cluster)) {
        baseline = std::make_shared<const Baseline>(buildBaseline(*search.input, options, search.minorVersion));
    }
    Run run(baseline, options, search.progress.cancel);
    for (std::size_t index = 0; index < first.steps.size() && !run.cancelled(); ++index) {
        const Cluster& then = index == 0 ? first.before : first.steps[index - 1].checkpoint->cluster();
        run.play(aimedAtCounterparts(first.steps[index].step, then, run.state().cluster()));
    }
    return run.finish();
}

Luck tryOtherSeeds(const Outcome& first, const LuckSearch& search) {
    std::vector<Luck::Ending> endings(static_cast<std::size_t>(std::max(1, search.runs)), endingOf(first));
    std::atomic<std::int64_t> done = 1;
    const auto run = [&](std::size_t other) {
        endings[other + 1] = endingOf(replayWithSeed(first, first.options.seed + other + 1, search));
        search.progress.report(say("Trying other seeds"), ++done, search.runs);
    };
    for (std::size_t other = 0; search.oneCore && other + 1 < endings.size() && !search.progress.cancelled(); ++other) {
        run(other);
    }
    forEachInParallel(search.oneCore ? 0 : endings.size() - 1, search.progress.cancel, run);

    Luck luck{.runs = static_cast<int>(endings.size())};
    std::ranges::stable_sort(endings, std::greater(), gravityOf);
    for (const Luck::Ending& ending : endings) {
        if (!luck.endings.empty() && luck.endings.back().name() == ending.name()) {
            ++luck.endings.back().runs;
        } else {
            luck.endings.push_back(ending);
        }
    }
    return luck;
}

} // namespace whatif
