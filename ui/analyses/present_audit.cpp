#include "analyses/presentation_parts.h"
#include "analyses/presentations.h"
#include "analyses/rule_titles.h"
#include "analysis/audit/audit.h"
#include "model/language.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

Sheet checklistSheet(const Audit& audited) {
    Sheet sheet{.title = Tr::tr("Checklist"), .columns = {Tr::tr("Workload")}, .columnHints = {QString()}};
    for (std::size_t item = 0; item < checklistItems.size(); ++item) {
        sheet.columns << shown(translated(checklistItems[item]));
        sheet.columnHints << shown(describeChecklistItem(item));
    }
    const std::array<Sheet::Entry, 3> marks{{{"✓", Tone::Good}, {"–", Tone::Muted}, {"?", Tone::Warning}}};
    for (const ChecklistLine& line : audited.checklist) {
        Sheet::Line& row = sheet.lines.emplace_back(Sheet::Line{{{shown(line.workload)}}, line.workload});
        QStringList lacking;
        for (std::size_t item = 0; item < line.checks.size(); ++item) {
            row.entries.push_back(marks[static_cast<std::size_t>(line.checks[item])]);
            if (line.checks[item] == Check::Unmet) {
                lacking << "– " + shown(describeChecklistItem(item));
            }
        }
        row.detail = lacking.empty() ? Tr::tr("Nothing is known to be lacking.")
                                     : Tr::tr("Good habits, not risks. Not yet so:\n%1").arg(lacking.join('\n'));
    }
    return sheet;
}

Sheet poolSheet(const Audit& audited) {
    Sheet sheet{Tr::tr("Pools")};
    std::ranges::transform(poolColumns(), std::back_inserter(sheet.columns),
                           [](const std::string& text) { return shown(text); });
    for (const PoolUsage& pool : audited.pools) {
        Sheet::Line& line = sheet.lines.emplace_back(Sheet::Line{
            .detail =
                Tr::tr("Shares are of requests. Packed is the fewest nodes that could hold them. Stranded is what "
                       "is free on nodes too full for the pool's median pod.")});
        std::ranges::transform(poolCells(pool), std::back_inserter(line.entries),
                               [](const std::string& text) { return Sheet::Entry{shown(text)}; });
    }
    return sheet;
}

} // namespace

Presentation present(const Audit& audited) {
    Presentation presentation =
        startPresentation(audited.verdict, {audited.headline}, [&](Page& page) { writeAudit(page, audited, true); });
    if (audited.verdict != Verdict::Unknown) {
        presentation.verdict = audited.risks.empty()
                                   ? Tr::tr("No risks")
                                   : countOf(std::ssize(audited.risks), Tr::tr("1 risk"), Tr::tr("%1 risks"));
    }
    Sheet risks{Tr::tr("Risks"), {Tr::tr("Risk"), Tr::tr("Object")}};
    for (const Risk& risk : audited.risks) {
        const Finding& finding = risk.finding;
        risks.lines.push_back(
            {{signedEntry(toneFor(finding.severity), ruleTitle(finding.rule)), {shown(finding.object)}},
             finding.object,
             risk.fixes.empty() ? paragraphs({finding.message, risk.advice}) : shown(finding.message),
             remediesOf(risk.fixes)});
    }
    presentation.sheets = {std::move(risks), checklistSheet(audited), poolSheet(audited)};
    addNotes(presentation, audited.notChecked, {});
    return presentation;
}

} // namespace whatif::ui
