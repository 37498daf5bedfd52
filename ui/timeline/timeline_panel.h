#pragma once

class QTabWidget;

namespace whatif::ui {

class Document;
class MapPanel;

// The timeline and the table of changes, as the first tabs.
void addTimelineTabs(QTabWidget& tabs, Document& document, MapPanel& map);

} // namespace whatif::ui
