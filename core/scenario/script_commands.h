#pragma once

#include "scenario/step.h"

namespace whatif {

// One step in bash.
struct StepCommands {
    std::string text;   // without a final line break
    bool runs = false;  // or else it is a comment
    std::string caveat; // how it differs from the simulated step, to follow "Step 2 "
};

StepCommands commandsFor(const Step& step, const std::string& context = {});

} // namespace whatif
