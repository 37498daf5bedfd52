#pragma once

class QWidget;

namespace whatif::ui {

class Document;

// The simulated fixes for what is selected, or for what the steps ran into. It hides itself when there are none.
QWidget* makeFixPanel(Document& document);

} // namespace whatif::ui
