#include "panels/outcome_tabs.h"

#include "document/document.h"
#include "inspector/descriptions.h"
#include "rows/row_list.h"
#include "style/drawing.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

Row note(Tone tone, const QString& title, const QString& detail) {
    return {.look = Row::Look::Note, .text = marked(tone, title), .detail = detail, .tone = tone};
}

// Errors and warnings, then the unknowns, then what else qualifies the outcome.
std::vector<Row> findingRows(const Outcome& outcome) {
    std::vector<Row> rows;
    for (const Finding& finding : outcome.findings) {
        const Tone milder = finding.severity == Severity::Warning ? Tone::Warning : Tone::Muted;
        Row row = note(finding.severity == Severity::Error ? Tone::Bad : milder,
                       shown(finding.object.empty() ? finding.rule : finding.object), shownLines(finding.message));
        row.trailing = shown(finding.rule);
        row.target = findObject(outcome, finding.object);
        rows.push_back(row);
    }
    for (const std::string& unknown : outcome.unknowns) {
        rows.push_back(note(Tone::Warning, OutcomeTabs::tr("Not known"), shown(unknown)));
    }
    if (!outcome.settling.empty()) {
        rows.push_back(note(Tone::Muted, OutcomeTabs::tr("Before the first step"), shown(outcome.settling)));
    }
    if (rows.empty()) {
        rows.push_back(paragraph(OutcomeTabs::tr("Nothing to report."), Tone::Muted));
    }
    return rows;
}

void addCounts(std::vector<Row>& rows, const QString& title, const std::map<std::string, int>& counts) {
    QStringList parts;
    for (const auto& [name, count] : counts) {
        parts << QStringLiteral("%1\u00a0%2").arg(shown(name), QLocale().toString(count));
    }
    if (!parts.empty()) {
        rows.push_back(note(Tone::Muted, title, dotted(parts)));
    }
}

std::vector<Row> inputRows(const Snapshot& snapshot) {
    const Baseline& baseline = *snapshot.baseline;
    std::vector<Row> rows;
    rows.reserve(baseline.rejected.size());
    for (const RejectedObject& rejected : baseline.rejected) {
        rows.push_back(note(Tone::Bad, OutcomeTabs::tr("The API server would refuse %1").arg(shown(rejected.object)),
                            shown(rejected.where + ": " + rejected.message)));
    }
    for (const MissingKind& missing : baseline.missing) {
        rows.push_back(note(Tone::Warning, OutcomeTabs::tr("No %1 in the input").arg(shown(missing.kind)),
                            shown(missing.consequence)));
    }
    for (const std::string& gap : baseline.gaps) {
        rows.push_back(note(Tone::Warning, OutcomeTabs::tr("The input looks incomplete"), shown(gap)));
    }
    for (const std::string& warning : baseline.warnings) {
        rows.push_back(note(Tone::Warning, OutcomeTabs::tr("Warning"), shown(warning)));
    }
    for (const auto& [object, cluster, ours] : snapshot.agreement.differing) {
        rows.push_back(note(Tone::Warning, OutcomeTabs::tr("The cluster disagrees about %1").arg(shown(object)),
                            OutcomeTabs::tr("It says: %1\nWe say: %2").arg(shown(cluster), shown(ours))));
    }
    if (const auto agreed = snapshot.agreement.checked - std::ssize(snapshot.agreement.differing); agreed > 0) {
        rows.push_back(note(Tone::Good,
                            countOf(agreed, OutcomeTabs::tr("1 check agrees"), OutcomeTabs::tr("%1 checks agree")),
                            OutcomeTabs::tr("Our answers are held against the cluster's own: the reasons on its "
                                            "Pending pods, and the status of its budgets.")));
    }
    addCounts(rows, OutcomeTabs::tr("Read"), baseline.counts);
    addCounts(rows, OutcomeTabs::tr("Kinds passed over"), baseline.skippedKinds);
    addCounts(rows, OutcomeTabs::tr("Fields passed over"), baseline.unknownFields);
    return rows;
}

} // namespace

OutcomeTabs::OutcomeTabs(Document& document)
    : m_document(document), m_findings(new RowList(document, "findings", tr("Findings"))),
      m_input(new RowList(document, "input", tr("Notes on the input"))) {
    setObjectName("outcomeTabs");
    setAttribute(Qt::WA_StyledBackground);
    addTab(m_findings, tr("Findings"));
    addTab(m_input, tr("Input"));
    for (RowList* list : {m_findings, m_input}) {
        list->setLayoutMode(QListView::Batched);
        list->keepRoomForScrollBar();
    }

    connect(&document, &Document::sceneChanged, this, &OutcomeTabs::showOutcome);
    connect(&document, &Document::snapshotChanged, this,
            [this] { m_input->setRows(inputRows(*m_document.snapshot())); });
}

void OutcomeTabs::showFindings() {
    setCurrentWidget(m_findings);
}

void OutcomeTabs::showInputNotes() {
    setCurrentWidget(m_input);
}

void OutcomeTabs::showOutcome() {
    const auto outcome = m_document.scene() ? m_document.scene()->outcome : nullptr;
    if (outcome == m_outcome) {
        return;
    }
    const bool hadSteps = m_outcome && !m_outcome->steps.empty();
    m_outcome = outcome;
    m_findings->setRows(outcome ? findingRows(*outcome) : std::vector<Row>());
    const std::size_t findings = outcome ? outcome->findings.size() + outcome->unknowns.size() : 0;
    setTabText(indexOf(m_findings), findings > 0 ? tr("Findings (%L1)").arg(findings) : tr("Findings"));
    if (outcome && outcome->steps.empty()) {
        showInputNotes();
    } else if (outcome && !hadSteps) {
        setCurrentIndex(0);
    }
}

} // namespace whatif::ui
