#pragma once

class QTabWidget;

namespace whatif::ui {

class Document;

// Every rule on every node, for the selected pod.
void addRuleGridTab(QTabWidget& tabs, Document& document);

} // namespace whatif::ui
