#include "analysis/audit/audit.h"
#include "analysis/report_parts.h"
#include "model/language.h"
#include "model/text.h"

namespace whatif {
namespace {

constexpr std::size_t mostRisks = 40;

void writeRisks(Page& page, const std::vector<Risk>& risks) {
    if (!risks.empty()) {
        page.heading(say("Risks"));
    }
    for (const Risk& risk : std::span(risks).first(std::min(risks.size(), mostRisks))) {
        page.item(severityMark(risk.finding.severity), risk.finding.message);
        if (risk.fixes.empty()) {
            page.detail(say("Advice: {}", risk.advice));
        } else {
            writeFix(page, risk.fixes.front());
        }
    }
    noteRest(page, risks.size(), mostRisks);
}

void writeChecklist(Page& page, const std::vector<ChecklistLine>& checklist) {
    static const std::array<Cell, 3> marks{{{"✓", Tone::Good}, {"-", Tone::Quiet}, {"?", Tone::Warning}}};
    std::vector<std::string> header{say("Workload")};
    std::ranges::transform(checklistItems, std::back_inserter(header), translated);
    std::vector<std::vector<Cell>> rows;
    for (const ChecklistLine& line : checklist) {
        std::vector<Cell>& row = rows.emplace_back(1, Cell{line.workload});
        std::ranges::transform(line.checks, std::back_inserter(row),
                               [](Check check) { return marks[static_cast<std::size_t>(check)]; });
    }
    page.table(header, rows);
}

void sumUpChecklist(Page& page, const std::vector<ChecklistLine>& checklist) {
    std::vector<std::string> parts;
    parts.reserve(checklistItems.size());
    for (std::size_t item = 0; item < checklistItems.size(); ++item) {
        parts.push_back(fmt::format("{} {}", translated(checklistItems[item]),
                                    std::ranges::count_if(checklist, [&](const ChecklistLine& line) {
                                        return line.checks[item] == Check::Met;
                                    })));
    }
    page.paragraph(say("Met, of {}: {}. --checklist shows each.", counted(std::ssize(checklist), "workload"),
                       join(parts, say(", "))));
}

void writePools(Page& page, const std::vector<PoolUsage>& pools) {
    std::vector<std::vector<Cell>> rows;
    std::ranges::transform(pools, std::back_inserter(rows),
                           [](const PoolUsage& pool) { return plainCells(poolCells(pool)); });
    page.heading(say("Pools, by requests"));
    page.table(poolColumns(), rows);
    page.paragraph(
        say("Packed: the fewest nodes that could hold them. Stranded: free on nodes too full for a median pod."),
        Tone::Quiet);
}

} // namespace

void writeAudit(Page& page, const Audit& audited, bool whole) {
    const std::array<Cell, 3> leads{
        {{say("✓ CLEAR"), Tone::Good}, {say("✗ RISKS"), Tone::Bad}, {say("? UNKNOWN"), Tone::Warning}}};
    page.lead(leads[static_cast<std::size_t>(audited.verdict)], audited.headline);
    writeRisks(page, audited.risks);
    writeList(page, say("Not checked"), {"?", Tone::Warning}, audited.notChecked);
    if (!audited.pools.empty()) {
        writePools(page, audited.pools);
    }
    if (!audited.checklist.empty()) {
        page.heading(say("Production checklist (good habits, not risks)"));
        (whole ? writeChecklist : sumUpChecklist)(page, audited.checklist);
    }
}

} // namespace whatif
