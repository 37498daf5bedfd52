#include "analyses/presentation_parts.h"
#include "analyses/presentations.h"
#include "analysis/autoscalers/comparison.h"
#include "style/plain_text.h"

namespace whatif::ui {

Presentation present(const AutoscalerComparison& comparison) {
    std::vector<std::string> summary{comparison.headline};
    for (const AutoscalerRun& run : comparison.runs) {
        summary.push_back(run.title + ": " + run.outcome.headline);
    }
    Presentation presentation =
        startPresentation(comparison.verdict, summary, [&](Page& page) { writeComparison(page, comparison); });
    Sheet& sheet = presentation.sheets.emplace_back(Sheet{Tr::tr("Side by side")});
    for (const std::string& column : comparison.table.columns) {
        sheet.columns << shown(column);
    }
    for (const std::vector<std::string>& row : comparison.table.rows) {
        Sheet::Line& line = sheet.lines.emplace_back(Sheet::Line{.detail = presentation.summary});
        for (const std::string& cell : row) {
            line.entries.push_back({shown(cell)});
        }
    }
    addNotes(presentation, {}, comparison.assumptions);
    return presentation;
}

} // namespace whatif::ui
