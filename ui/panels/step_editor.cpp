#include "panels/step_editor.h"

#include "document/document.h"
#include "style/drawing.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>

namespace whatif::ui {

StepEditor::StepEditor(Document& document, std::size_t position, QWidget* list, const QRect& place)
    : QFrame(list->window()), m_document(document), m_position(position), m_entries(document.entries()), m_list(list),
      m_text(new QPlainTextEdit(QString::fromStdString(m_entries[position].step.print()))),
      m_hint(plainLabel(tr("Return applies it, and Esc cancels."), "muted")) {
    setRole(this, "card");
    m_text->setObjectName("stepEditor");
    m_text->setAccessibleName(tr("The step"));
    m_text->setTabChangesFocus(true);
    m_text->installEventFilter(this);
    m_text->moveCursor(QTextCursor::EndOfBlock);
    useCodeFont(m_text);
    m_hint->setObjectName("stepEditorHint");
    m_hint->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_hint);

    connect(m_text, &QPlainTextEdit::textChanged, this, &StepEditor::fitToText);
    connect(&document, &Document::stepsChanged, this, [this] {
        if (m_document.entries() != m_entries) {
            finish();
        }
    });
    setGeometry(QRect(place.topLeft(), QSize(std::max(place.width(), scaled(460)), place.height())));
    fitToText();
    show();
    m_text->setFocus();
}

void StepEditor::fitToText() {
    const int needed =
        drawWrapped(nullptr, QRectF(0, 0, width() - 40, 0), m_text->toPlainText(), TextStyle::Code, {}, 16);
    m_text->setFixedHeight(std::max(needed, 2 * lineHeight(TextStyle::Code)) + 18);
    resize(width(), layout()->totalHeightForWidth(width()));
    move(x(), std::max(0, std::min(y(), parentWidget()->height() - height())));
}

bool StepEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (isVisible() && reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason) {
            commit();
        }
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    const bool applies = (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter) &&
                         !press->modifiers().testFlag(Qt::ShiftModifier);
    if (!applies && press->key() != Qt::Key_Escape) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        applies ? commit() : finish();
    }
    return true;
}

// The text may become several steps, or none. The files that the step held stay with it.
void StepEditor::commit() {
    const StepEntry& edited = m_entries[m_position];
    const auto steps =
        parseSteps(m_text->toPlainText().toStdString(),
                   {.ns = edited.step.has("namespace") ? m_document.ns() : edited.step.ns, .files = edited.step.files});
    if (!steps) {
        m_hint->setText(marked(Tone::Bad, shownLines(steps.error())));
        setTone(m_hint, Tone::Bad);
        setTone(m_text, Tone::Bad);
        fitToText();
        return;
    }
    std::vector<StepEntry> entries = m_entries;
    const auto place = entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(m_position));
    std::ranges::transform(*steps, std::inserter(entries, place),
                           [&](const Step& step) { return StepEntry{step, edited.enabled}; });
    finish();
    m_document.setEntries(std::move(entries), tr("edit step"));
}

void StepEditor::finish() {
    m_text->removeEventFilter(this);
    if (m_text->hasFocus()) {
        m_list->setFocus();
    }
    hide();
    deleteLater();
}

} // namespace whatif::ui
