#pragma once

#include "model/meta.h"

class QMenu;
class QWidget;

namespace whatif::ui {

class Document;
struct EditContext;

// What can be done to one node, several or a whole zone, as the steps so far leave them. Each choice adds a step.
// The menu deletes itself when it closes, and `parent` also owns the forms that it opens.
QMenu* makeNodeMenu(Document& document, const std::vector<NodeId>& nodes, QWidget* parent);
// The same entries, in a menu that is there already.
void addNodeActions(QMenu& menu, const EditContext& context, std::vector<NodeId> nodes);

} // namespace whatif::ui
