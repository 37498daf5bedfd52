#include "analysis/report_parts.h"

#include "model/language.h"
#include "model/text.h"
#include "scenario/addon_findings.h"
#include "scenario/script.h"

#include <set>
#include <span>

namespace whatif {

Cell verdictCell(Verdict verdict) {
    const std::array<Cell, 3> cells{
        {{say("✓ SAFE"), Tone::Good}, {say("✗ UNSAFE"), Tone::Bad}, {say("? UNKNOWN"), Tone::Warning}}};
    return cells[static_cast<std::size_t>(verdict)];
}

Cell verdictMark(Verdict verdict) {
    const std::array<Cell, 3> marks{{{"✓", Tone::Good}, {"✗", Tone::Bad}, {"?", Tone::Warning}}};
    return marks[static_cast<std::size_t>(verdict)];
}

Cell severityMark(Severity severity) {
    const std::array<Cell, 3> marks{{{"✗", Tone::Bad}, {"!", Tone::Warning}, {"·", Tone::Quiet}}};
    return marks[static_cast<std::size_t>(severity)];
}

std::vector<Cell> plainCells(const std::vector<std::string>& texts) {
    std::vector<Cell> cells;
    std::ranges::transform(texts, std::back_inserter(cells), [](const std::string& text) { return Cell{text}; });
    return cells;
}

void noteRest(Page& page, std::size_t count, std::size_t most) {
    if (count > most) {
        page.paragraph(say("… and {} more; -o json has them all.", count - most), Tone::Quiet);
    }
}

void writeList(Page& page, std::string_view heading, const Cell& mark, const std::vector<std::string>& items,
               std::size_t most) {
    if (!items.empty()) {
        page.heading(heading);
    }
    for (std::size_t index = 0; index < std::min(items.size(), most); ++index) {
        page.item(mark, items[index]);
    }
    noteRest(page, items.size(), most);
}

std::string describeFix(const Fix& fix) {
    std::vector<std::string> parts{say("{}.", fix.summary), fix.result};
    parts.insert(parts.end(), fix.sideEffects.begin(), fix.sideEffects.end());
    if (!fix.unknowns.empty()) {
        parts.push_back(say("Not certain: {}", fix.unknowns.front()));
    }
    return join(parts, " ");
}

void writeFix(Page& page, const Fix& fix) {
    page.detail(say("Fix: {}", describeFix(fix)));
    for (const std::string& line : split(kubectlLines(fix.steps), '\n')) {
        page.code(line);
    }
}

std::string describeSource(const Baseline& baseline) {
    return fmt::format("{}{}{}", baseline.origin.cluster.empty() ? "" : baseline.origin.cluster + ", ",
                       counted(std::ssize(baseline.cluster.nodes()), "node"),
                       baseline.time == 0 ? "" : say(", as of {}", formatTimestamp(baseline.time)));
}

void writeAddonReports(Page& page, const Outcome& outcome) {
    constexpr std::size_t mostRows = 15;
    for (const AddonReport& report : outcome.reports) {
        page.heading(report.title);
        if (!report.summary.empty()) {
            page.paragraph(report.summary);
        }
        std::vector<std::vector<Cell>> rows;
        std::ranges::transform(std::span(report.rows).first(std::min(report.rows.size(), mostRows)),
                               std::back_inserter(rows), plainCells);
        if (!rows.empty()) {
            page.table(report.columns, rows);
            noteRest(page, report.rows.size(), mostRows);
        }
    }
    if (const std::string off = describeAddonsOff(outcome); !off.empty()) {
        page.heading(say("Not simulated"));
        page.paragraph(off, Tone::Quiet);
    }
}

std::string describeActingAddons(const Outcome& outcome) {
    std::vector<std::string> titles;
    for (const AddonState& state : outcome.addons) {
        if (state.enabled) {
            titles.push_back(state.title);
        }
    }
    return titles.empty() ? say("No autoscaler adds nodes or replicas.")
                          : say("The add-ons that act: {}.", listSome(titles, titles.size()));
}

void addDistinct(std::vector<std::string>& list, const std::vector<std::string>& more) {
    std::set<std::string> seen(list.begin(), list.end());
    std::ranges::copy_if(more, std::back_inserter(list),
                         [&](const std::string& item) { return seen.insert(item).second; });
}

} // namespace whatif
