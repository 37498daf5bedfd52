#pragma once

#include "model/progress.h"

namespace whatif::cli {

// Shows on a terminal's standard error how long work is going, and wipes the line when its last copy goes.
Progress terminalProgress();

} // namespace whatif::cli
