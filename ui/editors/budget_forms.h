#pragma once

#include "editors/step_dialog.h"

namespace whatif::ui {

void openBudgetForm(const EditContext& context, BudgetId budget);
// It starts out selecting the pods of the target, when there is one.
void openNewBudgetForm(const EditContext& context, const std::optional<EditTarget>& target);

} // namespace whatif::ui
