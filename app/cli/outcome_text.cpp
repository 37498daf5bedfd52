#include "analysis/report_parts.h"
#include "analysis/review/review.h"
#include "cli/reports.h"
#include "model/text.h"

#include <algorithm>
#include <span>

namespace whatif::cli {
namespace {

constexpr std::size_t mostListed = 15;

void writeTable(Page& page, std::string_view heading, const std::vector<std::string>& header,
                const std::vector<std::vector<Cell>>& rows) {
    if (!rows.empty()) {
        page.heading(heading);
        page.table(header,
                   {rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(std::min(rows.size(), mostListed))});
        noteRest(page, rows.size(), mostListed);
    }
}

// The headline is, or ends with, one of the findings or unknowns, which is not told twice.
void writeFindings(Page& page, const Outcome& outcome) {
    std::vector<Finding> findings = outcome.findings;
    std::erase_if(findings, [&](const Finding& finding) { return outcome.headline.ends_with(finding.message); });
    if (!findings.empty()) {
        page.heading("Findings");
    }
    for (const Finding& finding : std::span(findings).first(std::min(findings.size(), mostListed))) {
        page.item(severityMark(finding.severity), finding.message);
    }
    noteRest(page, findings.size(), mostListed);

    std::vector<std::string> unknowns = outcome.unknowns;
    std::erase(unknowns, outcome.headline);
    writeList(page, "Not known", {"?", Tone::Warning}, unknowns, mostListed);
}

void writeSteps(Page& page, const Outcome& outcome) {
    std::vector<std::vector<Cell>> rows;
    for (const StepOutcome& step : outcome.steps) {
        const Tone tone = step.result == StepResult::Ok ? Tone::Good : Tone::Bad;
        const bool repeatsFinding = step.brief == step.message;
        const std::string refusal = repeatsFinding ? "refused" : "refused: " + step.brief;
        rows.push_back({{fmt::format("{} {}", rows.size() + 1, step.result == StepResult::Ok ? "✓" : "✗"), tone},
                        {step.step.command()},
                        {step.result == StepResult::Refused ? refusal : step.brief,
                         step.result == StepResult::Ok ? Tone::Quiet : tone}});
    }
    if (!rows.empty()) {
        page.heading("Steps");
        page.table({"", "Step", "Result"}, rows, false);
    }
}

std::string countNames(const std::map<std::string, int>& counts) {
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [name, count] : counts) {
        parts.push_back(count > 1 ? fmt::format("{} ×{}", name, count) : name);
    }
    return parts.empty() ? "-" : listSome(parts);
}

// Per workload: the nodes that its pods left, and where the new ones ended.
std::vector<std::vector<Cell>> moves(const Outcome& outcome) {
    struct Move {
        std::map<std::string, int> from;
        std::map<std::string, int> to;
    };
    std::map<std::string, Move> byWorkload;
    std::set<PodId> seen;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const PodId id = outcome.events[index].pod;
        if (!id.valid() || !seen.insert(id).second) {
            continue;
        }
        const Pod& pod = outcome.after[id];
        const bool existed = id.index < outcome.before.podCapacity();
        if (existed && outcome.before[id].active() && !pod.active()) {
            ++byWorkload[outcome.after.workloadKeyOf(pod)].from[pod.nodeName.empty() ? "Pending" : pod.nodeName.str()];
        } else if (pod.active() && (!existed || outcome.before[id].nodeName != pod.nodeName)) {
            ++byWorkload[outcome.after.workloadKeyOf(pod)].to[pod.nodeName.empty() ? "Pending" : pod.nodeName.str()];
        }
    }
    std::vector<std::vector<Cell>> rows;
    rows.reserve(byWorkload.size());
    for (const auto& [workload, move] : byWorkload) {
        rows.push_back({{workload},
                        {countNames(move.from)},
                        {countNames(move.to), move.to.contains("Pending") ? Tone::Bad : Tone::Plain}});
    }
    std::ranges::stable_partition(rows, [](const auto& row) { return row.back().tone == Tone::Bad; });
    return rows;
}

std::vector<std::vector<Cell>> touchedBudgets(const Outcome& outcome) {
    std::vector<std::vector<Cell>> rows;
    for (const auto& [id, lowest] : budgetOutcomes(outcome)) {
        const BudgetStatus& status = outcome.after[id].status;
        if (outcome.before.all<Budget>().contains(id) && outcome.before[id].status == status &&
            lowest == status.currentHealthy) {
            continue;
        }
        rows.push_back({{outcome.after[id].meta.qualifiedName()},
                        {fmt::format("{} of {}", status.currentHealthy, status.expectedPods)},
                        {std::to_string(status.desiredHealthy)},
                        {std::to_string(lowest), lowest < status.desiredHealthy ? Tone::Bad : Tone::Plain},
                        {std::to_string(status.disruptionsAllowed),
                         status.disruptionsAllowed == 0 ? Tone::Warning : Tone::Plain}});
    }
    return rows;
}

void writeEvents(Page& page, const Outcome& outcome) {
    std::vector<std::vector<Cell>> rows;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        rows.push_back({{fmt::format("+{}:{:02}", event.time / 60, event.time % 60), Tone::Quiet},
                        {std::string(eventTypeName(event.type))},
                        {describeEvent(event, outcome.after)}});
    }
    page.heading("Events (times are estimates)");
    page.table({"Time", "Event", "What"}, rows, false);
    if (outcome.droppedEvents > 0) {
        page.paragraph(fmt::format("{} later events were not kept.", outcome.droppedEvents), Tone::Quiet);
    }
}

void writeLuck(Page& page, const Luck& luck) {
    if (luck.certain()) {
        page.lead({"Certain", Tone::Quiet},
                  fmt::format("It is {}, each with another seed.", luck.describe(luck.endings.front())));
        return;
    }
    page.lead({"! LUCK", Tone::Warning}, fmt::format("It is {}. This report is of the first.",
                                                     joinEach(luck.endings, ", and ", [&](const Luck::Ending& ending) {
                                                         return fmt::format("{} (--seed {})", luck.describe(ending),
                                                                            ending.seed);
                                                     })));
}

} // namespace

std::string simulateText(const SimulateReport& report, const Arguments& arguments) {
    const Outcome& outcome = report.outcome;
    Page page(arguments.format);
    page.lead(verdictCell(outcome.verdict), outcome.headline);
    if (arguments.words.front() == "apply") {
        writeAnswers(page, answerOnFit(outcome));
    }
    if (report.luck) {
        writeLuck(page, *report.luck);
    }
    if (!outcome.settling.empty()) {
        page.heading("Before the first step");
        page.paragraph(fmt::format("The cluster settles by itself: {}.", outcome.settling));
    }
    writeSteps(page, outcome);
    if (report.fixes) {
        writeFixes(page, *report.fixes, report.fixes->size(), outcome.steps.size());
    } else if (report.fixesPutOff) {
        page.heading("Fixes");
        page.paragraph("Each trial of a run this large takes a while, so none was made. Add --fixes to search.");
    }
    writeFindings(page, outcome);
    writeTable(page, "Pods (ties may fall another way)", {"Workload", "Left", "Arrived"}, moves(outcome));
    writeTable(page, "Budgets", {"PDB", "Healthy", "Needs", "Lowest", "Allows"}, touchedBudgets(outcome));
    writeAddonReports(page, outcome);
    if (arguments.events) {
        writeEvents(page, outcome);
    }
    return page.text();
}

} // namespace whatif::cli
