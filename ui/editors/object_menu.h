#pragma once

#include "document/selection.h"

class QMenu;
class QWidget;

namespace whatif::ui {

class Document;
struct EditContext;

// What can be done to a pod, a workload, a budget or a node. Each choice adds a step, or opens a form that does.
// The menu deletes itself when it closes, and `parent` also owns the forms that it opens.
QMenu* makeObjectMenu(Document& document, const Selection& object, QWidget* parent);
// The same entries, in a menu that is there already.
void addObjectActions(QMenu& menu, const EditContext& context, const Selection& object);

} // namespace whatif::ui
