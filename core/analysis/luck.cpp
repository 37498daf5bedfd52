#include "analysis/luck.h"

#include "analysis/fixes/fix.h"
#include "analysis/parallel.h"
#include "scenario/simulate.h"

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

} // namespace

bool Luck::Ending::matches(const Outcome& outcome) const {
    return name() == endingOf(outcome).name();
}

std::string Luck::describe(const Ending& ending) const {
    return ending.runs == runs ? fmt::format("{} in all {} runs", ending.name(), runs)
                               : fmt::format("{} in {} of {} runs", ending.name(), ending.runs, runs);
}

Outcome replayWithSeed(const Outcome& first, std::uint64_t seed, const LuckSearch& search) {
    Options options = first.options;
    options.seed = seed;
    std::shared_ptr<const Baseline> baseline = first.baseline;
    if (search.input && placedManifests(baseline->cluster)) {
        baseline = std::make_shared<const Baseline>(buildBaseline(*search.input, options, search.minorVersion));
    }
    return simulate(baseline, stepsOf(first), options, nullptr, search.progress.cancel);
}

Luck tryOtherSeeds(const Outcome& first, const LuckSearch& search) {
    std::vector<Luck::Ending> endings(static_cast<std::size_t>(std::max(1, search.runs)), endingOf(first));
    std::atomic<std::int64_t> done = 1;
    const auto run = [&](std::size_t other) {
        endings[other + 1] = endingOf(replayWithSeed(first, first.options.seed + other + 1, search));
        search.progress.report("Trying other seeds", ++done, search.runs);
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
