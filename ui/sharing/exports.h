#pragma once

#include <QString>

class QImage;
class QWidget;

namespace whatif::ui {

class Document;

// Each writes on a worker, atomically, and tells the document how that went. All need its scene to be up to date.
void saveScript(Document& document, const QString& path);
// Markdown for a name that ends in .md, and otherwise HTML.
void saveReport(Document& document, const QImage& map, const QString& path);
// YAML for a name that ends in .yaml or .yml, and otherwise JSON.
void saveSnapshot(Document& document, const QString& path, bool anonymize);

// Shows the script and its warnings, to be copied or saved.
void previewScript(Document& document, const QString& suggestedName, QWidget* parent);

} // namespace whatif::ui
