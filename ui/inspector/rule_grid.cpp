#include "inspector/rule_grid.h"

namespace whatif::ui {

void addRuleGridTab(QTabWidget&, Document&) {}

} // namespace whatif::ui
