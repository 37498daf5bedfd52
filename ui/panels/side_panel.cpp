#include "panels/side_panel.h"

#include "document/document.h"
#include "editors/command_bar.h"
#include "inspector/descriptions.h"
#include "panels/step_list.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace whatif::ui {
namespace {

Row pendingRow(const Scene& scene, PodId id, const std::optional<std::string>& cause) {
    const Pod& pod = scene.cluster()[id];
    const bool isNew = id.index >= scene.outcome->before.podCapacity();
    return {.look = Row::Look::Entry,
            .text = shown(pod.qualifiedName()),
            .detail = cause && !cause->empty() ? shown(*cause) : QStringLiteral("…"),
            .trailing = isNew ? SidePanel::tr("new") : QString(),
            .tone = Tone::Warning,
            .colour = scene.colours.of(pod),
            .target = id};
}

Row workloadRow(const Scene& scene, const WorkloadTally& tally) {
    const Workload& workload = scene.cluster()[tally.workload];
    return {.look = Row::Look::Entry,
            .text = shown(workload.meta.qualifiedName()),
            .trailing = QStringLiteral("%1/%2").arg(tally.ready).arg(tally.pods),
            .tone = tally.ready < tally.pods ? Tone::Warning : Tone::Muted,
            .colour = scene.colours.of(tally.workload),
            .target = tally.workload,
            .toolTip = SidePanel::tr("%1\nReady pods: %2 of %3")
                           .arg(shown(workload.key()), QString::number(tally.ready), QString::number(tally.pods))};
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text.toUpper(), "heading");
    label->setIndent(6);
    return label;
}

} // namespace

SidePanel::SidePanel(Document& document) : m_document(document), m_stepLine(new CommandBar(document)) {
    setObjectName("sidePanel");
    setMinimumWidth(220);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 6);
    layout->setSpacing(4);
    addStepsSection(*layout);
    m_pending = addSection(*layout, "pending", tr("Pending"));
    m_budgets = addSection(*layout, "budgets", tr("Budgets"));
    m_workloads = addSection(*layout, "workloads", tr("Workloads"));
    m_pending.list->hugRows(6);
    m_budgets.list->hugRows(4);
    // The steps take the height that they need, and these share the rest.
    for (const auto& [section, share] : {std::pair(m_pending, 5), std::pair(m_budgets, 2), std::pair(m_workloads, 3)}) {
        section.list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        layout->setStretchFactor(section.list, share);
    }

    onStyleChange(this, [this] { showScene(); });
    connect(&document, &Document::sceneChanged, this, &SidePanel::showScene);
    connect(&document, &Document::causesChanged, this, [this] { m_pending.list->rows().refresh(); });
    showScene();
}

void SidePanel::addStepsSection(QBoxLayout& layout) {
    auto* top = new QHBoxLayout;
    top->addWidget(headingLabel(tr("What if")), 1);
    const auto addButton = [&](const QString& text, auto act, auto becamePossible) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setEnabled(false);
        connect(button, &QToolButton::clicked, &m_document.undoStack(), act);
        connect(&m_document.undoStack(), becamePossible, button, &QToolButton::setEnabled);
        top->addWidget(button);
    };
    addButton(tr("Undo"), &QUndoStack::undo, &QUndoStack::canUndoChanged);
    addButton(tr("Redo"), &QUndoStack::redo, &QUndoStack::canRedoChanged);
    layout.addLayout(top);
    layout.addWidget(new StepList(m_document));
    layout.addWidget(m_stepLine);
}

SidePanel::Section SidePanel::addSection(QBoxLayout& layout, const QString& name, const QString& title) {
    Section section{title, headingLabel(title), new RowList(m_document, name, title)};
    section.list->setUniformItemSizes(true);
    layout.addSpacing(10);
    layout.addWidget(section.heading);
    layout.addWidget(section.list);
    return section;
}

void SidePanel::focusStepLine() {
    m_stepLine->setFocus(Qt::ShortcutFocusReason);
}

void SidePanel::showScene() {
    const std::shared_ptr<const Scene> scene = m_document.scene();
    const auto fill = [](const Section& section, std::size_t count, RowModel::Source source) {
        section.heading->setText(tr("%1 (%L2)").arg(section.title.toUpper()).arg(count));
        section.list->setRows(count, std::move(source));
        section.list->setFocusPolicy(count > 0 ? Qt::StrongFocus : Qt::NoFocus);
    };
    fill(m_pending, scene ? scene->pending.size() : 0, [this, scene](std::size_t index) {
        const PodId pod = scene->pending[index];
        return pendingRow(*scene, pod, scene == m_document.scene() ? m_document.causeOf(pod) : std::nullopt);
    });
    fill(m_budgets, scene ? scene->budgets.size() : 0,
         [scene](std::size_t index) { return budgetEntry(scene->cluster(), scene->budgets[index]); });
    fill(m_workloads, scene ? scene->workloads.size() : 0,
         [scene](std::size_t index) { return workloadRow(*scene, scene->workloads[index]); });
    if (scene && scene->budgets.empty() && scene->outcome->baseline->lacks(Budget::kind)) {
        m_budgets.heading->setText(tr("Budgets (not known)").toUpper());
    }
    for (RowList* list : {m_pending.list, m_budgets.list, m_workloads.list}) {
        list->setMinimumHeight(std::min(list->sizeHint().height(), scaled(44)));
        list->setMaximumHeight(list == m_workloads.list ? QWIDGETSIZE_MAX : list->sizeHint().height());
    }
    m_stepLine->setEnabled(scene != nullptr);
}

} // namespace whatif::ui
