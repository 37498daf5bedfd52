#include "panels/outcome_tabs.h"

#include "inspector/descriptions.h"
#include "panels/input_notes.h"
#include "rows/row_list.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace whatif::ui {
namespace {

Row findingRow(const Outcome& outcome, const Finding& finding) {
    const Tone milder = finding.severity == Severity::Warning ? Tone::Warning : Tone::Muted;
    Row row = noteRow(finding.severity == Severity::Error ? Tone::Bad : milder,
                      shown(finding.object.empty() ? finding.rule : finding.object), shownLines(finding.message));
    row.trailing = shown(finding.rule);
    row.target = findObject(outcome, finding.object);
    return row;
}

// The unknowns, then what else qualifies the outcome.
std::vector<Row> rowsAfterFindings(const Outcome& outcome) {
    std::vector<Row> rows;
    rows.reserve(outcome.unknowns.size() + 1);
    for (const std::string& unknown : outcome.unknowns) {
        rows.push_back(noteRow(Tone::Warning, OutcomeTabs::tr("Not known"), shown(unknown)));
    }
    if (!outcome.settling.empty()) {
        rows.push_back(noteRow(Tone::Muted, OutcomeTabs::tr("Before the first step"), shown(outcome.settling)));
    }
    if (rows.empty() && outcome.findings.empty()) {
        rows.push_back(paragraph(OutcomeTabs::tr("Nothing to report."), Tone::Muted));
    }
    return rows;
}

} // namespace

OutcomeTabs::OutcomeTabs(Document& document)
    : m_document(document), m_findings(new RowList(document, "findings", tr("Findings"))),
      m_input(new RowList(document, "input", tr("Notes on the input"))) {
    setObjectName("outcomeTabs");
    setAttribute(Qt::WA_StyledBackground);
    tabBar()->setAccessibleName(tr("Views of the outcome"));
    addPage(m_findings, tr("Findings"), tr("Strict: a brief outage or lost emptyDir data is unsafe"), &Options::strict);
    addPage(m_input, tr("Input"), tr("Assume that the input is complete: the cluster has none of a kind that it lacks"),
            &Options::assumeComplete);

    connect(&document, &Document::sceneChanged, this, &OutcomeTabs::showOutcome);
    for (const auto signal : {&Document::snapshotChanged, &Document::snapshotRefreshed}) {
        connect(&document, signal, this, [this] { m_input->setRows(inputNotes(*m_document.snapshot())); });
    }
}

void OutcomeTabs::addPage(RowList* list, const QString& title, const QString& switchText, bool Options::* option) {
    list->setLayoutMode(QListView::Batched);
    list->setBatchSize(15); // wrapping a long finding takes a third of a millisecond
    list->keepRoomForScrollBar();
    auto* toggle = new QCheckBox(switchText);
    toggle->setObjectName(list->objectName() + "Switch");
    toggle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setRole(toggle, "option");
    bindOption(toggle, m_document, option);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(list, 1);
    layout->addWidget(toggle);
    addTab(page, title);
}

void OutcomeTabs::addLastingTab(QWidget* page, const QString& title) {
    m_lasting << page;
    addTab(page, title);
}

void OutcomeTabs::showFindings() {
    setCurrentWidget(m_findings->parentWidget());
}

void OutcomeTabs::showInputNotes() {
    setCurrentWidget(m_input->parentWidget());
}

void OutcomeTabs::showOutcome() {
    const auto outcome = m_document.scene() ? m_document.scene()->outcome : nullptr;
    if (outcome == m_outcome) {
        return;
    }
    const auto earlier = std::exchange(m_outcome, outcome);
    const std::size_t listed = outcome ? outcome->findings.size() : 0;
    const std::vector<Row> rest = outcome ? rowsAfterFindings(*outcome) : std::vector<Row>();
    m_findings->setRows(listed + rest.size(), [outcome, listed, rest](std::size_t index) {
        return index < listed ? findingRow(*outcome, outcome->findings[index]) : rest[index - listed];
    });
    const std::size_t findings = outcome ? outcome->findings.size() + outcome->unknowns.size() : 0;
    setTabText(indexOf(m_findings->parentWidget()), findings > 0 ? tr("Findings (%L1)").arg(findings) : tr("Findings"));
    if (!outcome || m_lasting.contains(currentWidget())) {
        return;
    }
    // Only for a new cluster or a first step. Otherwise the tab is the user's.
    const bool onNotes = currentWidget() == m_input->parentWidget();
    if (!earlier && outcome->steps.empty()) {
        showInputNotes();
    } else if (!outcome->steps.empty() && (!earlier || (earlier->steps.empty() && onNotes))) {
        setCurrentIndex(0);
    }
}

} // namespace whatif::ui
