#pragma once

#include "document/job_runner.h"
#include "model/result.h"

#include <QString>

class QImage;
class QWidget;

namespace whatif::ui {

class Document;

// Makes the text on a worker, writes it atomically, and tells the document how that went.
void saveOnWorker(Document& document, JobRunner::Lane lane, const QString& path,
                  std::function<Result<std::string>()> write);

// These save in that way, and need the document's scene to be up to date.
void saveScript(Document& document, const QString& path);
// Markdown for a name that ends in .md, and otherwise HTML.
void saveReport(Document& document, const QImage& map, const QString& path);
// YAML for a name that ends in .yaml or .yml, and otherwise JSON.
void saveSnapshot(Document& document, const QString& path, bool anonymize);

// Shows the script and its warnings, to be copied or saved.
void previewScript(Document& document, const QString& suggestedName, QWidget* parent);

} // namespace whatif::ui
