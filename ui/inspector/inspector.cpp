#include "inspector/inspector.h"

#include "document/document.h"
#include "editors/object_menu.h"
#include "editors/yaml_editor.h"
#include "fixes/fix_panel.h"
#include "inspector/rules_tab.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

namespace whatif::ui {
namespace {

Description describe(const Scene& scene, const Selection& selection, const Explanation* explanation) {
    if (isEmpty(selection)) {
        return describeCluster(scene);
    }
    if (!scene.knows(selection)) {
        return {{.look = Row::Look::Title, .text = Inspector::tr("Not there yet")},
                {paragraph(Inspector::tr("What is selected exists only after the steps."), Tone::Muted)}};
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
    : m_document(document), m_title(new RowList(document, "detailsTitle", tr("What is selected"))),
      m_why(new DetailList(document, "details", tr("Details of the selection"))), m_fixes(makeFixPanel(document)),
      m_actions(new QToolButton) {
    setObjectName("inspector");
    setMinimumWidth(240);
    m_title->hugRows(1);
    m_title->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_title->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_why->adopt(m_fixes);
    m_actions->setText(tr("Change…"));
    m_actions->setAccessibleName(tr("Change the selection"));
    m_actions->setEnabled(false);
    auto* corner = new QWidget;
    auto* cornerLayout = new QHBoxLayout(corner);
    cornerLayout->setContentsMargins(0, 0, 12, 6);
    cornerLayout->addWidget(m_actions);

    auto* tabs = new QTabWidget;
    tabs->setObjectName("inspectorTabs");
    tabs->setAccessibleName(tr("Inspector"));
    tabs->tabBar()->setAccessibleName(tr("Pages of the inspector"));
    tabs->addTab(m_why, tr("Why"));
    tabs->addTab(new RulesTab(document), tr("Rules"));
    tabs->addTab(new YamlEditor(document), tr("YAML"));
    tabs->setCornerWidget(corner);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 12, 2, 8);
    layout->setSpacing(0);
    layout->addWidget(m_title);
    layout->addWidget(tabs, 1);

    connect(m_actions, &QToolButton::clicked, this, [this] {
        makeObjectMenu(m_document, m_document.selection(), window())
            ->popup(m_actions->mapToGlobal(m_actions->rect().bottomLeft()));
    });
    connect(&document, &Document::sceneChanged, this, &Inspector::followScene);
    connect(&document, &Document::explanationChanged, this, &Inspector::describeSelection);
    connect(&document, &Document::selectionChanged, this, &Inspector::describeSelection);
}

void Inspector::followScene() {
    m_why->dropTargets();
    // Its explanation is on the way, and the old one reads better meanwhile than none.
    if (m_document.selectionCanBeExplained() && !m_document.explanation() &&
        keyOf(m_document.scene()->cluster(), m_document.selection()) == m_presentedKey) {
        m_document.jobs().cancel("inspect");
    } else {
        describeSelection();
    }
}

void Inspector::describeSelection() {
    const auto& scene = m_document.scene();
    m_actions->setEnabled(scene != nullptr);
    if (!scene) {
        m_document.jobs().cancel("inspect");
        present({});
        return;
    }
    m_document.jobs().start(
        "inspect",
        [scene, selection = m_document.selection(), explanation = m_document.explanation()](const CancelFlag&) {
            return describe(*scene, selection, explanation.get());
        },
        [this, key = keyOf(scene->outcome->after, m_document.selection())](Description description) {
            present(std::move(description));
            if (std::exchange(m_presentedKey, key) != key) {
                m_why->scrollToTop();
            }
        });
}

void Inspector::present(Description description) {
    m_title->setRows({description.title});
    // Every chart is above the fixes, so no bar changes its row.
    description.rows.insert(description.rows.begin() + static_cast<std::ptrdiff_t>(description.fixesAt), Row());
    m_why->setDetails(std::move(description.rows), std::move(description.bars), {{description.fixesAt, m_fixes}});
}

} // namespace whatif::ui
