#include "panels/step_list.h"

#include "document/document.h"
#include "model/language.h"
#include "panels/step_editor.h"
#include "rows/row_painter.h"
#include "scenario/script.h"
#include "style/drawing.h"
#include "style/plain_text.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace whatif::ui {
namespace {

void addResult(Row& row, const StepOutcome& outcome, bool leavesPending) {
    const QString brief = shown(outcome.brief.empty() ? translated(stepResultName(outcome.result)) : outcome.brief);
    row.tone = outcome.result == StepResult::Ok ? Tone::Good : Tone::Bad;
    row.detail =
        marked(row.tone, outcome.result == StepResult::Refused ? StepList::tr("refused: %1").arg(brief) : brief);
    row.tone = row.tone == Tone::Good && leavesPending ? Tone::Warning : row.tone;
    row.toolTip = row.text + '\n' + (outcome.message.empty() ? row.detail : shownLines(outcome.message));
}

QString gonePodsOf(const Step& step, const PodNames& gone) {
    QStringList names;
    for (const std::string& pod : podsNamedBy(step)) {
        if (gone.contains(pod)) {
            names << shown(pod);
        }
    }
    return names.join(", ");
}

// Only the steps that run are numbered, as they are in the findings and the events.
std::vector<Row> stepRows(const Document& document) {
    const Scene* scene = document.scene().get();
    std::vector<Row> rows;
    std::size_t index = 0;
    bool known = scene != nullptr && scene->outcome->options == document.options();
    for (const auto& [step, enabled] : document.entries()) {
        Row& row =
            rows.emplace_back(Row{.look = Row::Look::Step, .text = shown(step.command()), .switchedOff = !enabled});
        const QString gone = gonePodsOf(step, document.namedPods().gone);
        if (!enabled) {
            row.detail = StepList::tr("switched off");
        } else if (!withoutPods(step, document.namedPods().gone)) {
            row.tone = Tone::Warning;
            row.detail = marked(row.tone, StepList::tr("stale, so left out: %1 is gone").arg(gone));
        } else {
            known = known && index < scene->outcome->steps.size() &&
                    scene->outcome->steps[index].step == document.steps()[index];
            row.detail = StepList::tr("working…");
            if (known) {
                addResult(row, scene->outcome->steps[index],
                          scene->stepsLeavingPending.contains(static_cast<int>(index)));
            }
            row.detail = dotted({row.detail, gone.isEmpty() ? gone : StepList::tr("%1 is gone").arg(gone)});
            row.trailing = QString::number(++index);
        }
    }
    return rows;
}

} // namespace

StepList::StepList(Document& document) : RowList(document, "steps", tr("Steps")) {
    setAccessibleDescription(tr("Return edits a step, Space switches it off, Delete removes it, and Alt with an arrow "
                                "moves it."));
    hugRows(5);
    hide();
    // A new step stays in view, though its row grows when its result comes.
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_followsEnd = false; });
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*least*/, int most) {
        if (m_followsEnd && !hasFocus()) {
            verticalScrollBar()->setValue(most);
        }
    });
    connect(&document, &Document::stepsChanged, this, &StepList::showSteps);
    connect(&document, &Document::sceneChanged, this, &StepList::showSteps);
}

void StepList::showSteps() {
    if (const auto count = std::ssize(document().entries()); count != rows().rowCount()) {
        m_followsEnd = count > rows().rowCount() && !hasFocus();
    }
    setRows(stepRows(document()));
    setVisible(!document().entries().empty());
}

void StepList::toggleStep(int row) {
    std::vector<StepEntry> entries = document().entries();
    const bool enabled = entries[row].enabled = !entries[row].enabled;
    document().setEntries(std::move(entries), enabled ? tr("switch step on") : tr("switch step off"));
}

void StepList::moveStep(int from, int to) {
    std::vector<StepEntry> entries = document().entries();
    if (to >= 0 && std::max(from, to) < std::ssize(entries)) {
        const StepEntry moved = entries[from];
        entries.erase(entries.begin() + from);
        entries.insert(entries.begin() + to, moved);
        document().setEntries(std::move(entries), tr("move step"));
        setCurrentIndex(rows().index(to));
    }
}

void StepList::editStep(int row) {
    delete m_editor;
    scrollTo(rows().index(row));
    const QRect place = visualRect(rows().index(row));
    m_editor = new StepEditor(document(), row, this, {viewport()->mapTo(window(), place.topLeft()), place.size()});
}

// These keys are the list's own, whatever the menus have.
bool StepList::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Delete || key == Qt::Key_Space || key == Qt::Key_F2 || key == Qt::Key_Up ||
            key == Qt::Key_Down) {
            event->accept();
            return true;
        }
    }
    return RowList::event(event);
}

void StepList::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    const int key = row < 0 ? 0 : event->key();
    const bool moves = event->modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier);
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    if (moves && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        moveStep(row, row + (key == Qt::Key_Up ? -1 : 1));
    } else if (key == Qt::Key_Space) {
        toggleStep(row);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2) {
        editStep(row);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        document().removeStep(row);
    } else {
        RowList::keyPressEvent(event);
    }
}

bool StepList::pressesControl(QPoint position) const {
    const QRect place = visualRect(indexAt(position));
    return removeButtonIn(place).contains(position) || switchIn(place).contains(position);
}

void StepList::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->pos();
    m_pressedRow = event->button() == Qt::LeftButton ? indexAt(m_pressedAt).row() : -1;
    RowList::mousePressEvent(event);
}

void StepList::mouseMoveEvent(QMouseEvent* event) {
    const bool far = (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
    if (m_pressedRow < 0 || (m_dropBefore < 0 && !far)) {
        return;
    }
    m_dropBefore = 0;
    while (m_dropBefore < rows().rowCount() && visualRect(rows().index(m_dropBefore)).center().y() < event->pos().y()) {
        ++m_dropBefore;
    }
    if (!viewport()->rect().contains(QPoint(1, event->pos().y()))) {
        scrollTo(rows().index(std::clamp(m_dropBefore - (event->pos().y() < 0 ? 1 : 0), 0, rows().rowCount() - 1)));
    }
    viewport()->setCursor(Qt::ClosedHandCursor);
    viewport()->update();
}

void StepList::mouseReleaseEvent(QMouseEvent* event) {
    const int row = std::exchange(m_pressedRow, -1);
    const int before = std::exchange(m_dropBefore, -1);
    viewport()->unsetCursor();
    viewport()->update();
    RowList::mouseReleaseEvent(event);
    if (row < 0 || row >= rows().rowCount()) {
        return;
    }
    const QRect place = visualRect(rows().index(row));
    if (before >= 0) {
        moveStep(row, before > row ? before - 1 : before);
    } else if (removeButtonIn(place).contains(event->pos())) {
        document().removeStep(row);
    } else if (switchIn(place).contains(event->pos())) {
        toggleStep(row);
    }
}

void StepList::mouseDoubleClickEvent(QMouseEvent* event) {
    const int row = indexAt(event->pos()).row();
    if (pressesControl(event->pos())) {
        mousePressEvent(event);
    } else if (row >= 0) {
        editStep(row);
    }
}

void StepList::contextMenuEvent(QContextMenuEvent* event) {
    const int row = (event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex()).row();
    if (row < 0) {
        return;
    }
    const StepEntry& entry = document().entries()[row];
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Edit\tF2"), this, [this, row] { editStep(row); });
    menu->addAction(entry.enabled ? tr("&Switch off\tSpace") : tr("&Switch on\tSpace"), this,
                    [this, row] { toggleStep(row); });
    menu->addAction(tr("Move &up\tAlt+Up"), this, [this, row] { moveStep(row, row - 1); })->setEnabled(row > 0);
    menu->addAction(tr("Move &down\tAlt+Down"), this, [this, row] { moveStep(row, row + 1); })
        ->setEnabled(row + 1 < rows().rowCount());
    menu->addAction(tr("&Copy as kubectl"), this, [step = entry.step] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(kubectlLines({step})));
    });
    menu->addSeparator();
    menu->addAction(tr("&Remove\tDelete"), this, [this, row] { document().removeStep(row); });
    connect(&document(), &Document::stepsChanged, menu, &QMenu::close);
    menu->popup(event->globalPos());
}

void StepList::paintEvent(QPaintEvent* event) {
    RowList::paintEvent(event);
    if (m_dropBefore >= 0) {
        const int top = m_dropBefore == 0 ? visualRect(rows().index(0)).top()
                                          : visualRect(rows().index(m_dropBefore - 1)).bottom() - 2;
        QPainter painter(viewport());
        drawBox(painter, visualRect(rows().index(m_pressedRow)).adjusted(2, 2, -2, -3), 6, Qt::transparent,
                theme().ink(Tone::Accent));
        drawBox(painter, QRectF(2, top, viewport()->width() - 4, 3), 1.5, theme().ink(Tone::Accent));
    }
}

} // namespace whatif::ui
