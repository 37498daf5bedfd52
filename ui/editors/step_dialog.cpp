#include "editors/step_dialog.h"

#include "document/document.h"
#include "style/plain_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace whatif::ui {

EditContext::EditContext(Document& edited, QWidget* dialogParent)
    : document(&edited), outcome(edited.scene()->outcome), parent(dialogParent) {}

StepDialog::StepDialog(const EditContext& context, const QString& title, const QString& introduction)
    : QDialog(context.parent), m_document(*context.document), m_cluster(context.cluster()), m_scroller(new QScrollArea),
      m_proposal(new ProposalView(4)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setAccessibleName(title);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_add = buttons->addButton(tr("Add step"), QDialogButtonBox::AcceptRole);
    m_add->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSpacing(10);
    for (QLabel* label : {plainLabel(title, "title"), plainLabel(introduction, "muted")}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addWidget(m_scroller, 1);
    layout->addWidget(m_proposal);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        accept();
        const Proposal accepted = m_proposed;
        accepted.entries ? m_document.setEntries(*accepted.entries, windowTitle()) : m_document.append(accepted.steps);
    });
    connect(qApp, &QApplication::focusChanged, m_scroller, [this](QWidget* /*old*/, QWidget* now) {
        if (now != nullptr && m_scroller->isAncestorOf(now)) {
            // Once a new row has its place.
            QMetaObject::invokeMethod(now, [this, now] { m_scroller->ensureWidgetVisible(now); }, Qt::QueuedConnection);
        }
    });
}

void StepDialog::openWith(Input* form, const QJsonObject& values, Composer composer) {
    m_form = form;
    m_opened = values;
    m_compose = std::move(composer);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 2, 2, 2);
    layout->addWidget(form);
    layout->addStretch(1);
    m_scroller->setWidget(page);
    page->installEventFilter(this);
    form->fill(values);
    followDocument();
    connect(form, &Input::changed, this, &StepDialog::refresh);
    connect(&m_document, &Document::sceneChanged, this, &StepDialog::followDocument);

    resize(std::min(scaled(720), screen()->availableGeometry().width()), 0);
    growToFit();
    form->focusFirstField();
    open();
}

void StepDialog::followDocument() {
    if (m_document.scene()) {
        m_cluster = m_document.scene()->outcome->after;
    }
    refresh();
}

void StepDialog::refresh() {
    m_form->refresh();
    m_proposed = {};
    if (const Note problem = m_form->problem(); !problem.text.isEmpty()) {
        m_proposal->showProblem(problem);
    } else if (const auto proposal = m_compose(m_opened, m_form->value().toObject())) {
        m_proposal->showProposal(*proposal);
        m_proposed = *proposal;
    } else {
        m_proposal->showProblem({shown(proposal.error()), Tone::Bad});
    }
    m_add->setEnabled(!m_proposed.steps.empty() || m_proposed.entries);
    m_add->setText(m_proposed.entries && m_proposed.entries->size() <= m_document.entries().size() ? tr("Change step")
                                                                                                   : tr("Add step"));

    // A row that was added later would otherwise come last.
    const QWidgetList controls = m_form->controls();
    for (qsizetype index = 1; index < controls.size(); ++index) {
        setTabOrder(controls[index - 1], controls[index]);
    }
    QMetaObject::invokeMethod(this, &StepDialog::growToFit, Qt::QueuedConnection);
}

bool StepDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        growToFit();
    }
    return QDialog::eventFilter(watched, event);
}

// It never shrinks, so that the buttons do not jump about as one types.
void StepDialog::growToFit() {
    const QLayout* page = m_scroller->widget()->layout();
    const int inner = width() - layout()->contentsMargins().left() - layout()->contentsMargins().right();
    const int formHeight =
        page->hasHeightForWidth() ? page->totalHeightForWidth(inner) : page->totalSizeHint().height();
    const int wanted = layout()->totalHeightForWidth(width()) - m_scroller->sizeHint().height() + formHeight;
    const QRect room = screen()->availableGeometry().adjusted(0, 0, 0, -48);
    if (const int grown = std::min(wanted, room.height()); grown > height()) {
        resize(width(), grown);
        if (isVisible() && y() + grown > room.bottom()) {
            move(x(), room.bottom() - grown);
        }
    }
}

} // namespace whatif::ui
