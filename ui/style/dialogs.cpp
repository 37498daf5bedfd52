#include "style/dialogs.h"

#include "style/plain_text.h"
#include "style/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

namespace whatif::ui {
namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& filters, QFileDialog::FileMode mode,
                            std::function<void(QStringList)> chosen) {
    auto* dialog = new QFileDialog(parent, title, {}, filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, act = std::move(chosen)] { act(dialog->selectedFiles()); });
    return dialog;
}

} // namespace

void ask(QWidget* parent, const QString& question, const QString& detail, const std::vector<Offer>& choices) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("question");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAccessibleName(question);
    QLabel* explanation = plainLabel(detail);
    explanation->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(22, 20, 22, 18);
    layout->addWidget(plainLabel(question, "title"));
    layout->addWidget(explanation);
    layout->addSpacing(12);
    layout->addWidget(buttons);
    for (const Offer& choice : choices) {
        const bool first = &choice == &choices.front();
        QPushButton* button =
            buttons->addButton(choice.text, first ? QDialogButtonBox::AcceptRole : QDialogButtonBox::ActionRole);
        QObject::connect(button, &QPushButton::clicked, parent, [dialog, act = choice.act] {
            dialog->accept();
            act();
        });
        if (first) {
            button->setDefault(true);
            button->setFocus();
        }
    }
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setMinimumWidth(scaled(460));
    dialog->open();
}

void chooseFiles(QWidget* parent, const QString& title, const QString& filters,
                 std::function<void(QStringList)> chosen) {
    makeFileDialog(parent, title, filters, QFileDialog::ExistingFiles, std::move(chosen))->open();
}

void chooseFolder(QWidget* parent, const QString& title, std::function<void(QStringList)> chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, {}, QFileDialog::Directory, std::move(chosen));
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& filters, const QString& suggestion,
                      std::function<void(QString)> chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, filters, QFileDialog::AnyFile,
                                         [act = std::move(chosen)](const QStringList& paths) { act(paths.front()); });
    const auto useSuffixOf = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useSuffixOf);
    useSuffixOf(filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestion);
    dialog->open();
}

} // namespace whatif::ui
