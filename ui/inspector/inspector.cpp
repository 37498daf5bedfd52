#include "inspector/inspector.h"

#include "document/document.h"
#include "editors/node_menu.h"
#include "fixes/fix_panel.h"
#include "inspector/descriptions.h"
#include "rows/row_list.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace whatif::ui {
namespace {

std::vector<Row> describe(const Scene& scene, const Selection& selection, const Explanation* explanation) {
    if (isEmpty(selection)) {
        return describeCluster(scene);
    }
    if (!scene.knows(selection)) {
        return {paragraph(Inspector::tr("What is selected exists only after the steps."), Tone::Muted)};
    }
    if (const PodId pod = selected<Pod>(selection); pod.valid()) {
        return describePod(scene, pod, explanation);
    }
    if (const NodeId node = selected<Node>(selection); node.valid()) {
        return describeNode(scene, node);
    }
    const BudgetId budget = selected<Budget>(selection);
    return budget.valid() ? describeBudget(scene, budget) : describeWorkload(scene, selected<Workload>(selection));
}

} // namespace

Inspector::Inspector(Document& document)
    : m_document(document), m_rows(new RowList(document, "details", tr("Details of the selection"))),
      m_nodeActions(new QPushButton(tr("Cordon, drain, taint or label…"))) {
    setObjectName("inspector");
    setMinimumWidth(240);
    m_rows->keepRoomForScrollBar();
    m_nodeActions->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 12, 2, 8);
    layout->addWidget(m_rows, 1);
    layout->addWidget(makeFixPanel(document));
    layout->addWidget(m_nodeActions, 0, Qt::AlignHCenter);

    connect(m_nodeActions, &QPushButton::clicked, this, [this] {
        makeNodeMenu(m_document, {selected<Node>(m_document.selection())}, window())
            ->popup(m_nodeActions->mapToGlobal(QPoint()));
    });
    connect(&document, &Document::sceneChanged, this, &Inspector::refresh);
    connect(&document, &Document::explanationChanged, this, &Inspector::refresh);
    connect(&document, &Document::selectionChanged, this, [this] {
        refresh();
        m_rows->scrollToTop();
    });
}

void Inspector::refresh() {
    const auto& scene = m_document.scene();
    m_rows->setRows(scene ? describe(*scene, m_document.selection(), m_document.explanation().get())
                          : std::vector<Row>());
    m_nodeActions->setVisible(selected<Node>(m_document.selection()).valid());
}

} // namespace whatif::ui
