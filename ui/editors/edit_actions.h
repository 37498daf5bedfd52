#pragma once

class QMenu;
class QWidget;

namespace whatif::ui {

class Document;

// The editors that need no selection, and those for what is selected. `parent` owns their dialogs.
void addEditActions(QMenu& menu, Document& document, QWidget* parent);

} // namespace whatif::ui
