#include "sharing/exports.h"

#include "document/document.h"
#include "formats/snapshot.h"
#include "formats/text_file.h"
#include "scenario/script.h"
#include "sharing/report.h"
#include "style/dialogs.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>

#include <span>

namespace whatif::ui {
namespace {

std::function<Script()> scriptWriter(const Document& document) {
    const Snapshot& snapshot = *document.snapshot();
    return [outcome = document.scene()->outcome, name = snapshot.name.toStdString(),
            context = document.live() != nullptr ? snapshot.baseline->origin.cluster : std::string()] {
        return exportScript(*outcome, name, context);
    };
}

QWidget* makeWarnings(const std::vector<std::string>& warnings) {
    constexpr std::size_t mostShown = 4;
    QStringList lines;
    for (const std::string& warning : std::span(warnings).first(std::min(warnings.size(), mostShown))) {
        lines << marked(Tone::Warning, shown(warning));
    }
    if (warnings.size() > mostShown) {
        lines << Tr::tr("And %1 more, in the script.").arg(warnings.size() - mostShown);
    }
    QLabel* label = plainLabel(lines.join('\n'));
    label->setObjectName("scriptWarnings");
    label->setWordWrap(true);
    setTone(label, Tone::Warning);
    return label;
}

void showScript(Document& document, const Script& script, const QString& suggestedName, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Export a script"));
    auto* text = new QPlainTextEdit(QString::fromStdString(script.text));
    text->setObjectName("script");
    text->setAccessibleName(Tr::tr("The script"));
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    useCodeFont(text);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton(Tr::tr("&Copy"), QDialogButtonBox::ActionRole);
    QPushButton* save = buttons->addButton(Tr::tr("&Save…"), QDialogButtonBox::AcceptRole);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->addWidget(plainLabel(Tr::tr("The steps as real kubectl commands"), "title"));
    layout->addWidget(plainLabel(Tr::tr("kubewhatif never runs them. Read them before you do."), "muted"));
    if (!script.warnings.empty()) {
        layout->addWidget(makeWarnings(script.warnings));
    }
    layout->addWidget(text, 1);
    layout->addWidget(buttons);
    save->setDefault(true);

    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(copy, &QPushButton::clicked, dialog, [&document, dialog, script] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(script.text));
        dialog->accept();
        emit document.announced(Tr::tr("Copied the script"));
    });
    QObject::connect(save, &QPushButton::clicked, dialog, [=, &document] {
        dialog->accept();
        chooseFileToSave(parent, Tr::tr("Save the script"), Tr::tr("Shell scripts (*.sh)"), suggestedName + ".sh",
                         [&document, script](const QString& path) {
                             saveOnWorker(document, "save script", path, [script] { return script.text; });
                         });
    });
    dialog->resize(QSize(scaled(860), scaled(540)).boundedTo(parent->size() * 0.9));
    dialog->open();
}

} // namespace

void saveOnWorker(Document& document, JobRunner::Lane lane, const QString& path,
                  std::function<Result<std::string>()> write) {
    document.jobs().start(
        lane,
        [file = path.toStdString(), make = std::move(write)](const CancelFlag&) {
            return make().and_then([&](const std::string& text) { return saveTextFile(file, text); });
        },
        [&document, path](const Result<void>& saved) {
            if (saved) {
                emit document.announced(Tr::tr("Saved %1").arg(shown(QFileInfo(path).fileName().toStdString())));
            } else {
                emit document.problemFound(shownLines(saved.error()));
            }
        });
}

void saveScript(Document& document, const QString& path) {
    saveOnWorker(document, "save script", path, [write = scriptWriter(document)] { return write().text; });
}

void saveReport(Document& document, const QImage& map, const QString& path) {
    const ReportFormat format = path.endsWith(".md", Qt::CaseInsensitive) ? ReportFormat::Markdown : ReportFormat::Html;
    saveOnWorker(document, "save report", path,
                 [snapshot = document.snapshot(), outcome = document.scene()->outcome, map, format] {
                     return writeReport(*snapshot, *outcome, map, format).toStdString();
                 });
}

void saveSnapshot(Document& document, const QString& path, bool anonymize) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const SnapshotOptions options{.format =
                                      suffix == "yaml" || suffix == "yml" ? SnapshotFormat::Yaml : SnapshotFormat::Json,
                                  .anonymize = anonymize};
    saveOnWorker(document, "save snapshot", path,
                 [input = document.snapshot()->input, options] { return writeSnapshot(*input, options); });
}

void previewScript(Document& document, const QString& suggestedName, QWidget* parent) {
    document.jobs().start(
        "script", [write = scriptWriter(document)](const CancelFlag&) { return write(); },
        [&document, suggestedName, window = QPointer(parent)](const Script& script) {
            if (window) {
                showScript(document, script, suggestedName, window);
            }
        });
}

} // namespace whatif::ui
