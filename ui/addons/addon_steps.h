#pragma once

#include "addons/addon.h"
#include "scenario/step_list.h"

namespace whatif::ui {

class Document;

// Keys and values. An empty value takes the setting back.
using SettingChanges = std::vector<std::pair<std::string, std::string>>;

// The list with an add-on set otherwise. The last `configure` step that gives a key is edited, and other keys go into
// one ahead of the steps, since whoever switches an add-on on wants to see those steps with it.
Result<std::vector<StepEntry>> withSettings(std::vector<StepEntry> entries, const Options& options, const Addon& addon,
                                            const SettingChanges& changes);

// Each is one entry on the undo stack.
void switchAddon(Document& document, const Addon& addon, bool on);
// As a comparison runs it: in charge of every node, with the others off.
void useOnlyAutoscaler(Document& document, const Addon& chosen);

} // namespace whatif::ui
