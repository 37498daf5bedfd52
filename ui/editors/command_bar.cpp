#include "editors/command_bar.h"

#include "document/document.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace whatif::ui {

CommandBar::CommandBar(Document& document)
    : m_document(document), m_stepLine(new QLineEdit), m_stepProblem(plainLabel({}, "problem")) {
    QStringList usages;
    for (const VerbHelp& verb : verbHelp()) {
        usages << shown(verb.usage);
    }
    m_stepLine->setObjectName("stepLine");
    m_stepLine->setAccessibleName(tr("Type a step"));
    m_stepLine->setPlaceholderText(tr("kubectl drain, scale, wait…"));
    m_stepLine->setToolTip(plainToolTip(usages.join('\n')));
    m_stepLine->setFont(fontFor(TextStyle::Code));
    m_stepProblem->setObjectName("stepProblem");
    m_stepProblem->setWordWrap(true);
    m_stepProblem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    m_stepProblem->setContentsMargins(6, 0, 6, 0);
    m_stepProblem->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_stepLine);
    layout->addWidget(m_stepProblem);
    setFocusProxy(m_stepLine);
    connect(m_stepLine, &QLineEdit::returnPressed, this, &CommandBar::addTypedStep);
    connect(m_stepLine, &QLineEdit::textEdited, m_stepProblem, &QLabel::hide);
}

void CommandBar::addTypedStep() {
    const auto added = m_document.addTypedSteps(m_stepLine->text().toStdString());
    if (added) {
        // Unlike clear(), this empties the line's own history, so that Undo reaches the steps.
        m_stepLine->setText({});
    } else {
        m_stepProblem->setText(marked(Tone::Bad, shownLines(added.error())));
    }
    m_stepProblem->setVisible(!added);
}

} // namespace whatif::ui
