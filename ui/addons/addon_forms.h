#pragma once

#include "editors/step_dialog.h"

namespace whatif {
struct Addon;
}

namespace whatif::ui {

// Made from the add-on's table of settings.
void openSettingsForm(const EditContext& context, const Addon& addon);

// In each of these, what is given is what the form starts with, and may be nothing.
void openLoadForm(const EditContext& context, WorkloadId workload);
void openTrafficForm(const EditContext& context, WorkloadId caller);
void openShiftForm(const EditContext& context, Symbol zone);
void openConditionForm(const EditContext& context, const std::vector<NodeId>& nodes);

} // namespace whatif::ui
