#pragma once

class QMenu;
class QTabWidget;
class QWidget;

namespace whatif::ui {

class Document;

// The Add-ons tab, and the menu that leads to it and to their steps.
void addAddonViews(QTabWidget& tabs, QMenu& menu, Document& document);
// It is there while the outcome has reports.
void addReportsTab(QTabWidget& tabs, Document& document);
// Names the add-ons that the cluster has and the verdict leaves out, each with a way to switch it on.
QWidget* makeAddonsOffLine(Document& document);
// For the comparison: puts either autoscaler's run on the map.
QWidget* makeAutoscalerChoice(Document& document);

} // namespace whatif::ui
