#include "analysis/report_parts.h"
#include "analysis/review/review.h"
#include "model/language.h"
#include "model/text.h"

#include <span>

namespace whatif {

void writeAnswers(Page& page, const std::vector<Answer>& answers) {
    std::vector<std::vector<Cell>> rows;
    for (const Answer& answer : answers) {
        const Cell mark = verdictMark(answer.verdict);
        rows.push_back({{std::string(describeQuestion(answer.question))},
                        {fmt::format("{} {}", mark.text, answer.text), mark.tone}});
    }
    page.table({say("Question"), say("Answer")}, rows, false);
}

void writeReview(Page& page, const Review& reviewed) {
    constexpr std::size_t most = 20;
    page.lead(verdictCell(reviewed.verdict), reviewed.headline);
    writeAnswers(page, reviewed.answers);
    if (!reviewed.regressions.empty()) {
        page.heading(say("Worse"));
    }
    for (const Regression& each : std::span(reviewed.regressions).first(std::min(reviewed.regressions.size(), most))) {
        page.item(severityMark(each.finding.severity), each.text());
    }
    noteRest(page, reviewed.regressions.size(), most);
    writeList(page, say("Not known"), {"?", Tone::Warning}, reviewed.unknowns);
    writeList(page, say("No longer so"), {"✓", Tone::Good}, reviewed.mended, 5);
    std::vector<std::string> notes = reviewed.notes;
    if (reviewed.unchanged > 0) {
        notes.push_back(
            say("Left out, as the change is not the cause: {}.", counted(reviewed.unchanged, "earlier finding")));
    }
    writeList(page, say("Notes"), severityMark(Severity::Info), notes);
}

} // namespace whatif
