#pragma once

#include "editors/forms.h"

namespace whatif::ui {

// What the form would open with, in words: a line for each rule, and none when there are no rules.
QStringList describeRules(const Cluster& cluster, const Selection& object, Form form);

} // namespace whatif::ui
