#include "editors/step_dialog.h"

#include "document/document.h"
#include "style/plain_text.h"
#include "style/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace whatif::ui {

StepDialog::StepDialog(Document& document, const QString& title, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_preview(plainLabel({}, "code")),
      m_problem(plainLabel({}, "problem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_preview->setObjectName("preview");
    m_preview->setFont(fontFor(TextStyle::Code));
    m_preview->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_problem->setObjectName("problem");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_add = buttons->addButton(tr("Add step"), QDialogButtonBox::AcceptRole);
    m_add->setDefault(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(10);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    const auto addText = [layout](QLabel* label) {
        label->setWordWrap(true);
        label->setFixedWidth(480);
        layout->addWidget(label);
    };
    addText(plainLabel(title, "title"));
    layout->addLayout(m_form);
    addText(m_preview);
    addText(m_problem);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, &document] {
        if (auto words = m_compose()) {
            document.addStep(std::move(*words));
            accept();
        }
    });
}

QLineEdit* StepDialog::addLine(const QString& name, const QString& label, const QString& placeholder,
                               const QStringList& completions) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setPlaceholderText(placeholder);
    if (!completions.empty()) {
        auto* completer = new QCompleter(completions, line);
        completer->setFilterMode(Qt::MatchContains);
        line->setCompleter(completer);
    }
    connect(line, &QLineEdit::textChanged, this, &StepDialog::refresh);
    m_form->addRow(label, line);
    return line;
}

QCheckBox* StepDialog::addSwitch(const QString& name, const QString& label) {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    connect(box, &QCheckBox::toggled, this, &StepDialog::refresh);
    m_form->addRow(box);
    return box;
}

QComboBox* StepDialog::addChoice(const QString& name, const QString& label, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(choices);
    connect(box, &QComboBox::currentIndexChanged, this, &StepDialog::refresh);
    m_form->addRow(label, box);
    return box;
}

void StepDialog::openWith(Composer composer) {
    m_compose = std::move(composer);
    refresh();
    m_form->itemAt(0, QFormLayout::FieldRole)->widget()->setFocus();
    open();
}

void StepDialog::refresh() {
    if (!m_compose) {
        return;
    }
    const auto step = m_compose().and_then([](std::vector<std::string> words) { return makeStep(std::move(words)); });
    const bool wrong = !step && !step.error().empty();
    m_preview->setText(QStringLiteral("kubectl ") + (step ? shown(step->command()) : QStringLiteral("…")));
    m_problem->setText(wrong ? marked(Tone::Bad, shown(step.error())) : QString());
    m_problem->setVisible(wrong);
    m_add->setEnabled(step.has_value());
}

} // namespace whatif::ui
