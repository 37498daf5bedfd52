#pragma once

#include "scenario/object_ref.h"
#include "scenario/outcome.h"

// What no answer may do, unless its lesson says so: the ways to meet a goal by giving up what the goal is about.
namespace whatif::lessons {

// One thing that a lesson allows after all: "add-nodes", "lower-requests deployment/api", "configure scheduler".
struct Liberty {
    std::string name;
    ObjectRef object;      // with no kind for any
    std::string component; // of `configure`; empty for any
    int line = 0;
};

const std::vector<std::string>& libertyNames();

// The first foul, as a sentence that names its step; empty when there is none. `given` says of each step whether it
// is the lesson's own. Every state on the way is looked at, so what a later step puts back is a foul still,
// but for a placement rule that is swapped and a budget that is created anew.
std::string findFoul(const Outcome& outcome, const std::vector<bool>& given, const std::vector<Liberty>& liberties);

} // namespace whatif::lessons
