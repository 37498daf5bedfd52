#pragma once

#include "analysis/fixes/goal.h"

namespace whatif::fixes {

// How the outcome with a fix differs from the one without, beyond its goal.
struct Consequences {
    std::vector<std::string> sideEffects; // the gravest first
    std::vector<std::string> harmed;      // the objects of the errors that are new or worse
    int warnings = 0;                     // that are new, and preemptions
};

Consequences consequencesOf(const Fix& fix, const Outcome& without, const Outcome& with);
// What the fix achieves, in a sentence or two.
std::string resultOf(const Fix& fix, const Goal& goal, const Outcome& without, const Outcome& with);

} // namespace whatif::fixes
