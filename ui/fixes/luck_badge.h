#pragma once

class QWidget;

namespace whatif::ui {

class Document;

// Says whether the verdict holds over other seeds, which it tries in the background.
QWidget* makeLuckBadge(Document& document);

} // namespace whatif::ui
