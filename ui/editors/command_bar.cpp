#include "editors/command_bar.h"

#include "document/document.h"
#include "editors/input.h"
#include "editors/step_completion.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

namespace whatif::ui {

class CommandBar::StepLine : public CompletingLine {
public:
    using CompletingLine::CompletingLine;

    void rememberAndClear() {
        m_history.removeAll(text());
        m_history << text();
        m_history.removeAll(QString());
        m_stepsBack = 0;
        // Unlike clear(), this empties the line's own history, so that Undo reaches the steps.
        setText({});
    }

protected:
    bool event(QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key == Qt::Key_Tab && isOffering()) {
            takeOffer();
        } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && !isOffering()) {
            recall(key == Qt::Key_Up ? 1 : -1);
        } else {
            return CompletingLine::event(event);
        }
        event->accept();
        return true;
    }

private:
    void recall(int further) {
        const qsizetype back = std::clamp<qsizetype>(m_stepsBack + further, 0, m_history.size());
        m_unsent = m_stepsBack == 0 ? text() : m_unsent;
        if (std::exchange(m_stepsBack, back) != back) {
            setText(m_history.value(m_history.size() - back, m_unsent));
        } else if (further < 0) {
            offerCompletions();
        }
    }

    QStringList m_history;
    QString m_unsent;
    qsizetype m_stepsBack = 0;
};

CommandBar::CommandBar(Document& document)
    : m_document(document), m_stepLine(new StepLine([&document](const QString& typed) {
          return document.scene() ? completeStep(document.scene()->outcome->after, document.ns(), typed) : Completion();
      })),
      m_stepProblem(noteLabel()) {
    m_stepLine->setObjectName("stepLine");
    m_stepLine->setAccessibleName(tr("Type a step"));
    m_stepLine->setPlaceholderText(tr("kubectl drain, scale, wait…"));
    m_stepLine->setToolTip(plainToolTip(tr("Tab completes, Down lists what can come next, and Up recalls.")));
    useCodeFont(m_stepLine);
    m_stepProblem->setObjectName("stepProblem");
    QLabel* usage = noteLabel();
    usage->setObjectName("stepUsage");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_stepLine);
    for (QLabel* label : {m_stepProblem, usage}) {
        label->setContentsMargins(6, 0, 6, 0);
        layout->addWidget(label);
    }
    setFocusProxy(m_stepLine);
    connect(m_stepLine, &QLineEdit::returnPressed, this, &CommandBar::addTypedStep);
    connect(m_stepLine, &QLineEdit::textChanged, this, [this, usage](const QString& typed) {
        m_stepProblem->hide();
        showNote(*usage, {usageOfStep(typed)});
    });
}

void CommandBar::addTypedStep() {
    if (const auto added = m_document.addTypedSteps(m_stepLine->text().toStdString())) {
        m_stepLine->rememberAndClear();
    } else {
        showNote(*m_stepProblem, {shownLines(added.error()), Tone::Bad});
    }
}

} // namespace whatif::ui
