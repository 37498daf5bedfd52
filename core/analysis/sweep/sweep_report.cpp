#include "analysis/report_parts.h"
#include "analysis/sweep/sweep.h"
#include "model/language.h"
#include "model/text.h"

namespace whatif {
namespace {

constexpr std::size_t mostLines = 25;

std::vector<std::string> targetsWith(const std::vector<SweepRow>& rows, Verdict verdict) {
    std::vector<std::string> targets;
    for (const SweepRow& row : rows) {
        if (row.verdict == verdict) {
            targets.push_back(row.target);
        }
    }
    return targets;
}

// One cause seldom troubles only one target, so each is told once.
void writeProblems(Page& page, const Sweep& swept) {
    struct Problem {
        const Finding* finding = nullptr;
        std::vector<std::string> targets;
    };
    std::map<std::tuple<Severity, std::string, std::string>, Problem> problems;
    std::set<std::string> budgets;
    for (const SweepRow& row : swept.rows) {
        for (const Finding& finding : row.findings) {
            const auto loss = std::ranges::find(row.losses, finding.object, &WorkloadLoss::workload);
            // The table says enough of a workload that survives.
            const bool inTable = loss != row.losses.end() && (loss->survives() || finding.severity != Severity::Error);
            if (finding.rule == "budget-broken" && swept.kind == SweepKind::FailZones) {
                budgets.insert(finding.object.substr(finding.object.find('/') + 1));
            } else if (finding.severity != Severity::Info && !inTable) {
                problems.try_emplace({finding.severity, finding.rule, finding.object}, &finding)
                    .first->second.targets.push_back(row.target);
            }
        }
    }
    if (!problems.empty() || !budgets.empty()) {
        page.heading(say("Findings"));
    }
    if (!budgets.empty()) {
        page.item(severityMark(Severity::Error),
                  say("A zone's loss takes {} below {} bound: {}.", counted(std::ssize(budgets), "budget"),
                      budgets.size() == 1 ? "its" : "their", listSome({budgets.begin(), budgets.end()}, 10)));
    }
    std::size_t shown = 0;
    for (auto each = problems.begin(); each != problems.end() && shown < mostLines; ++each, ++shown) {
        const auto& [finding, targets] = each->second;
        const std::string others = listSome({targets.begin() + 1, targets.end()});
        page.item(severityMark(finding->severity), say("{}: {}{}", targets.front(), finding->message,
                                                       others.empty() ? "" : say(" Likewise {}.", others)));
    }
    noteRest(page, problems.size(), mostLines);
}

void writeNodes(Page& page, const Sweep& swept) {
    std::vector<std::vector<Cell>> rows;
    for (const Verdict verdict : {Verdict::Unsafe, Verdict::Unknown, Verdict::Safe}) {
        if (const std::vector<std::string> targets = targetsWith(swept.rows, verdict); !targets.empty()) {
            rows.push_back({verdictCell(verdict), {std::to_string(targets.size())}, {listSome(targets, mostLines)}});
        }
    }
    page.heading(say("Nodes"));
    page.table({say("Verdict"), say("Count"), say("Nodes")}, rows, false);
}

void writeZones(Page& page, const Sweep& swept) {
    std::vector<std::vector<Cell>> rows;
    for (const SweepRow& row : swept.rows) {
        const auto count = [&](int gravity) {
            return std::to_string(std::ranges::count(row.losses, gravity, &WorkloadLoss::gravity));
        };
        rows.push_back({{row.target},
                        verdictCell(row.verdict),
                        {std::to_string(row.nodes.size())},
                        {count(3), row.survives() ? Tone::Plain : Tone::Bad},
                        {count(2)},
                        {count(1)},
                        {say("about {}", formatDuration(row.duration))}});
    }
    page.heading(say("Zones"));
    page.table({say("Zone"), say("Verdict"), say("Nodes"), say("Workloads down"), say("Short"), say("Interrupted"),
                say("Failover")},
               rows);
}

Tone toneOf(int gravity) {
    static constexpr std::array tones{Tone::Plain, Tone::Warning, Tone::Warning, Tone::Bad};
    return tones[static_cast<std::size_t>(gravity)];
}

void writeTable(Page& page, const Sweep& swept) {
    const std::vector<WorkloadLine> lines = swept.table();
    std::vector<std::string> header{say("Workload"), say("Now")};
    std::ranges::transform(swept.rows, std::back_inserter(header), &SweepRow::target);
    header.emplace_back(say("Why"));
    std::vector<std::vector<Cell>> rows;
    for (const WorkloadLine& line : std::span(lines).first(std::min(lines.size(), 2 * mostLines))) {
        std::vector<Cell>& row = rows.emplace_back(std::vector<Cell>{{line.workload}, {std::to_string(line.before)}});
        for (const WorkloadLoss* loss : line.cells) {
            row.push_back(loss == nullptr
                              ? Cell{"-", Tone::Quiet}
                              : Cell{describeMoments(*loss) + (loss->survives() ? "" : " ✗"), toneOf(loss->gravity())});
        }
        row.push_back({line.causes});
    }
    if (!rows.empty()) {
        page.heading(say("Ready pods at once → after failover → after manual cleanup"));
        page.table(header, rows);
        noteRest(page, lines.size(), rows.size());
    }
}

} // namespace

std::vector<WorkloadLine> Sweep::table() const {
    std::map<std::string, WorkloadLine> byWorkload;
    std::map<std::string, std::set<LossCause>> causes;
    for (std::size_t column = 0; column < rows.size(); ++column) {
        for (const WorkloadLoss& loss : rows[column].losses) {
            WorkloadLine& line = byWorkload.try_emplace(loss.workload, loss.workload, loss.before).first->second;
            line.cells.resize(rows.size());
            line.cells[column] = &loss;
            line.gravity = std::max(line.gravity, loss.gravity());
            causes[loss.workload].insert(loss.causes.begin(), loss.causes.end());
        }
    }
    std::vector<WorkloadLine> lines;
    for (auto& [workload, line] : byWorkload) {
        line.causes = joinEach(causes[workload], ", ", describeLossCause);
        const auto below = std::ranges::find_if(line.cells, [](const WorkloadLoss* loss) {
            return loss != nullptr && loss->minimumGiven && !loss->survives();
        });
        if (below != line.cells.end()) {
            line.causes += say("{}needs {}", line.causes.empty() ? "" : ", ", (*below)->minimum);
        }
        lines.push_back(std::move(line));
    }
    std::ranges::stable_sort(lines, std::greater(), &WorkloadLine::gravity);
    return lines;
}

std::string describeMoments(const WorkloadLoss& loss) {
    return fmt::format("{} → {} → {}", loss.atOnce, loss.afterFailover, loss.afterCleanup);
}

std::string describeReinforcement(const Sweep& swept) {
    const Reinforcement& found = *swept.reinforcement;
    if (found.nodes == 0) {
        return say("More nodes would not help: no copy of an existing node can take the pods that stay Pending.");
    }
    const std::vector<std::string> unsafe = targetsWith(found.rows, Verdict::Unsafe);
    const std::string added = say("Add {}. Simulated again with them, ", join(found.additions, say("; and ")));
    if (unsafe.empty()) {
        return added +
               (targetsWith(found.rows, Verdict::Unknown).empty() ? say("all are safe.") : say("no harm is found."));
    }
    const bool stillPending = std::ranges::any_of(found.rows, [](const SweepRow& row) { return row.newlyPending > 0; });
    return added + say("{} pods stay Pending, but {} {} unsafe.", stillPending ? say("fewer") : say("no"),
                       listSome(unsafe), unsafe.size() == 1 ? say("is still") : say("are still"));
}

void writeSweep(Page& page, const Sweep& swept) {
    page.lead(verdictCell(swept.verdict), swept.headline);
    if (swept.rows.empty()) {
        return;
    }
    if (!swept.nodesWithoutZone.empty()) {
        page.heading(say("Nodes without a zone, which never fail here"));
        page.paragraph(listSome(swept.nodesWithoutZone, mostLines));
    }
    if (swept.kind == SweepKind::FailZones) {
        writeZones(page, swept);
        writeTable(page, swept);
    } else {
        writeNodes(page, swept);
    }
    writeProblems(page, swept);
    if (swept.reinforcement) {
        page.heading(say("Nodes to add"));
        page.paragraph(describeReinforcement(swept));
        for (const Step& step : swept.reinforcement->steps) {
            page.code(step.command());
        }
    }
    writeList(page, say("Not known"), {"?", Tone::Warning}, swept.unknowns);
    std::vector<std::string> assumed{say("The cluster: {}.", swept.source)};
    assumed.insert(assumed.end(), swept.assumptions.begin(), swept.assumptions.end());
    writeList(page, say("Assumed"), severityMark(Severity::Info), assumed);
}

} // namespace whatif
