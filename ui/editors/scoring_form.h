#pragma once

#include "editors/step_dialog.h"

namespace whatif::ui {

// The strategy and the weights of each profile of the scheduler.
void openScoringForm(const EditContext& context);

} // namespace whatif::ui
