#include "editors/edit_actions.h"

namespace whatif::ui {

void addEditActions(QMenu&, Document&, QWidget*) {}

} // namespace whatif::ui
