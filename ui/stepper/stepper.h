#pragma once

#include <QString>

class QWidget;

namespace whatif::ui {

class Document;
class OutcomeTabs;

// Walks the selected pod's scheduling cycle, and marks the map at each stage.
void addStepperTab(OutcomeTabs& tabs, Document& document);
// Brings that tab to the front. `stage` is the start of a stage's name, such as "Score".
void showStepper(QWidget& window, const QString& stage = {});

} // namespace whatif::ui
