#pragma once

#include "scenario/outcome.h"

namespace whatif {

struct Input;

// How a scenario ends over several seeds, which decide ties, the sampling of nodes and the race between evictions.
struct Luck {
    struct Ending {
        Verdict verdict = Verdict::Safe;
        bool blocked = false; // a step never ends
        int runs = 0;
        std::uint64_t seed = 0; // the first that shows it

        // "blocked", or the verdict's name.
        std::string_view name() const { return blocked ? "blocked" : verdictName(verdict); }
        bool matches(const Outcome& outcome) const;
    };

    int runs = 0;
    std::vector<Ending> endings; // the worst first

    bool certain() const { return endings.size() == 1; }
    // "blocked in 7 of 50 runs", or "safe in all 50 runs".
    std::string describe(const Ending& ending) const;
};

struct LuckSearch {
    int runs = 1; // the first outcome is one of them, and the seeds count up from its own
    Progress progress;
    bool oneCore = false;
    // Where manifests land is luck too. Given what the baseline was built from, each run places them afresh.
    std::shared_ptr<const Input> input;
    std::optional<int> minorVersion;
};

Luck tryOtherSeeds(const Outcome& first, const LuckSearch& search);
// The outcome of the same steps under another seed.
Outcome replayWithSeed(const Outcome& first, std::uint64_t seed, const LuckSearch& search);

} // namespace whatif
