#pragma once

#include "scenario/step.h"

namespace whatif {

struct FlagSpec {
    std::string_view name;
    bool takesValue = false;
    char letter = 0;
};

// Sorts the words into the step's flags and operands. A switch that is given without a value reads "true".
Result<void> parseFlags(std::vector<std::string> words, const std::vector<FlagSpec>& specs, Step& step);
// Of a flag that may be repeated, and may list several values with commas.
std::vector<std::string> valuesOf(const Step& step, std::string_view flag);

} // namespace whatif
