#pragma once

class QMenuBar;
class QTabWidget;

namespace whatif::ui {

class Document;

// Sweeps, the upgrade plan, change review and the audit.
void addAnalysisViews(QTabWidget& tabs, QMenuBar& menus, Document& document);

} // namespace whatif::ui
