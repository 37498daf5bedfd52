#pragma once

#include "model/meta.h"

class QMenu;
class QWidget;

namespace whatif::ui {

class Document;

// What can be done to a node as the steps so far leave it. Each choice adds a step.
// The menu deletes itself when it closes, and `parent` also owns the dialogs that it opens.
QMenu* makeNodeMenu(Document& document, const std::vector<NodeId>& nodes, QWidget* parent);

} // namespace whatif::ui
