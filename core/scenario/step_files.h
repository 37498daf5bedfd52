#pragma once

#include "scenario/step.h"

namespace whatif {

// Puts into the step the text of each file that it names. `fed` is its here-document, which -f - takes.
Result<void> readStepFiles(Step& step, const std::optional<std::string>& fed, const StepContext& context);

// Whether the file is of the last release, which --old gives, and not one to apply.
bool isOldFile(const Step& step, const Step::File& file);

} // namespace whatif
