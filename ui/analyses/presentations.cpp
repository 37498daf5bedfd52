#include "analyses/presentations.h"

#include "analyses/rule_titles.h"
#include "analysis/audit/audit.h"
#include "analysis/autoscalers/comparison.h"
#include "analysis/regressions.h"
#include "analysis/report_parts.h"
#include "analysis/sweep/sweep.h"
#include "analysis/upgrade/upgrade.h"
#include "model/language.h"
#include "model/text.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

using Entry = Sheet::Entry;

Tone toneFor(Verdict verdict) {
    static constexpr std::array tones{Tone::Good, Tone::Bad, Tone::Warning};
    return tones[static_cast<std::size_t>(verdict)];
}

Tone toneFor(Severity severity) {
    static constexpr std::array tones{Tone::Bad, Tone::Warning, Tone::Muted};
    return tones[static_cast<std::size_t>(severity)];
}

QString wordFor(Verdict verdict) {
    const std::array words{Tr::tr("Safe"), Tr::tr("Unsafe"), Tr::tr("Unknown")};
    return words[static_cast<std::size_t>(verdict)];
}

Entry signedEntry(Tone tone, const QString& text) {
    return {marked(tone, text), tone};
}

Entry verdictEntry(Verdict verdict) {
    return signedEntry(toneFor(verdict), wordFor(verdict));
}

Entry number(std::int64_t value, Tone tone = Tone::Plain) {
    return {QString::number(value), tone};
}

QString paragraphs(const std::vector<std::string>& texts) {
    QStringList parts;
    for (const std::string& text : texts) {
        parts << shown(text);
    }
    return parts.join("\n\n");
}

std::vector<Sheet::Remedy> remediesOf(const std::vector<Fix>& fixes) {
    std::vector<Sheet::Remedy> remedies;
    remedies.reserve(fixes.size());
    for (const Fix& fix : fixes) {
        remedies.push_back({shown(describeFix(fix)), fix.steps});
    }
    return remedies;
}

template <class Write>
Presentation begin(Verdict verdict, const std::vector<std::string>& summary, const Write& write) {
    Page page({.markdown = true});
    write(page);
    return {toneFor(verdict), wordFor(verdict), paragraphs(summary), page.text()};
}

void addNotes(Presentation& presentation, const std::vector<std::string>& unknowns,
              const std::vector<std::string>& notes) {
    Sheet sheet{Tr::tr("Notes"), {Tr::tr("Note")}};
    for (const std::string& unknown : unknowns) {
        sheet.lines.push_back({.entries = {signedEntry(Tone::Warning, shown(unknown))}, .detail = shown(unknown)});
    }
    for (const std::string& note : notes) {
        sheet.lines.push_back({.entries = {{shown(note)}}, .detail = shown(note)});
    }
    if (!sheet.lines.empty()) {
        presentation.sheets.push_back(std::move(sheet));
    }
}

Sheet checklistSheet(const Audit& audited) {
    Sheet sheet{.title = Tr::tr("Checklist"), .columns = {Tr::tr("Workload")}, .columnHints = {QString()}};
    for (std::size_t item = 0; item < checklistItems.size(); ++item) {
        sheet.columns << shown(translated(checklistItems[item]));
        sheet.columnHints << shown(describeChecklistItem(item));
    }
    const std::array<Entry, 3> marks{{{"✓", Tone::Good}, {"–", Tone::Muted}, {"?", Tone::Warning}}};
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
                               [](const std::string& text) { return Entry{shown(text)}; });
    }
    return sheet;
}

Sheet targetSheet(const Sweep& swept) {
    const bool zones = swept.kind == SweepKind::FailZones;
    Sheet sheet{zones ? Tr::tr("Zones") : Tr::tr("Nodes"),
                {zones ? Tr::tr("Zone") : Tr::tr("Node"), Tr::tr("Verdict"), Tr::tr("Why")}};
    for (const Verdict verdict : {Verdict::Unsafe, Verdict::Unknown, Verdict::Safe}) {
        for (const SweepRow& row : swept.rows) {
            if (row.verdict != verdict) {
                continue;
            }
            std::vector<std::string> texts;
            std::ranges::transform(row.findings, std::back_inserter(texts), &Finding::message);
            texts.insert(texts.end(), row.unknowns.begin(), row.unknowns.end());
            texts.resize(std::min<std::size_t>(texts.size(), 30));
            sheet.lines.push_back({{{shown(row.target)}, verdictEntry(verdict), {shown(row.headline)}},
                                   zones ? "" : "Node/" + row.target,
                                   texts.empty() ? shown(row.headline) : paragraphs(texts),
                                   {{Tr::tr("See it on the map."), {row.step}, false}}});
        }
    }
    return sheet;
}

Sheet workloadSheet(const Sweep& swept) {
    static constexpr std::array tones{Tone::Plain, Tone::Warning, Tone::Warning, Tone::Bad};
    Sheet sheet{.title = Tr::tr("Workloads"),
                .columns = {Tr::tr("Workload"), Tr::tr("Now")},
                .columnHints = {QString(), QString()},
                .wide = true};
    for (const SweepRow& row : swept.rows) {
        sheet.columns << shown(row.target);
        sheet.columnHints << Tr::tr("Ready pods at once → after failover → after manual cleanup");
    }
    sheet.columns << Tr::tr("Why");
    for (const WorkloadLine& each : swept.table()) {
        // Without its kind, so that three zones fit beside it.
        Sheet::Line line{{{shown(each.workload).section('/', 1)}, number(each.before)}, each.workload};
        QStringList told{shown(each.workload)};
        for (std::size_t column = 0; column < each.cells.size(); ++column) {
            const WorkloadLoss* loss = each.cells[column];
            if (loss == nullptr) {
                line.entries.push_back({"–", Tone::Muted});
                continue;
            }
            const QString moments = shown(describeMoments(*loss));
            line.entries.push_back(loss->survives() ? Entry{moments, tones[static_cast<std::size_t>(loss->gravity())]}
                                                    : signedEntry(Tone::Bad, moments));
            const std::string causes = joinEach(loss->causes, ", ", describeLossCause);
            told << Tr::tr("Without %1: %2 Ready at once, %3 after failover, %4 after manual cleanup%5.")
                        .arg(shown(swept.rows[column].target), QString::number(loss->atOnce),
                             QString::number(loss->afterFailover), QString::number(loss->afterCleanup),
                             shown(causes.empty() ? "" : " (" + causes + ")"));
        }
        line.entries.push_back({shown(each.causes)});
        line.detail = told.join('\n');
        sheet.lines.push_back(std::move(line));
    }
    return sheet;
}

std::shared_ptr<const NodeMarks> marksOf(const Sweep& swept) {
    const std::array titles{Tr::tr("If it is drained"), Tr::tr("If it fails"), Tr::tr("If its zone fails")};
    auto marks = std::make_shared<NodeMarks>(NodeMarks{titles[static_cast<std::size_t>(swept.kind)]});
    for (const SweepRow& row : swept.rows) {
        for (const Symbol node : row.nodes) {
            marks->byNode[node] = {toneFor(row.verdict), wordFor(row.verdict)};
        }
    }
    return marks;
}

Sheet blockerSheet(const QString& title, const std::vector<Blocker>& blockers) {
    Sheet sheet{title, {Tr::tr("Class"), Tr::tr("Wave"), Tr::tr("Owner")}};
    for (const Blocker& blocker : blockers) {
        sheet.lines.push_back(
            {{signedEntry(toneFor(blocker.severity), shown(translated(blockerClassName(blocker.kind)))),
              {shown(describeWaves(blocker))},
              {shown(blocker.owner.empty() ? blocker.message : blocker.owner)}},
             blocker.object,
             shown(blocker.message),
             remediesOf(blocker.fixes)});
    }
    return sheet;
}

Sheet waveSheet(const UpgradePlan& plan) {
    Sheet sheet{Tr::tr("Waves"), {Tr::tr("Wave"), Tr::tr("Evictions"), Tr::tr("About"), Tr::tr("Nodes")}};
    for (const Wave& wave : plan.waves) {
        QStringList steps;
        for (std::size_t index = wave.firstStep; index < wave.endStep; ++index) {
            steps << shown(plan.outcome.steps[index].step.command());
        }
        sheet.lines.push_back(
            {{number(std::ssize(sheet.lines) + 1),
              number(wave.evictions),
              wave.blocked ? signedEntry(Tone::Bad, Tr::tr("blocked")) : Entry{shown(formatDuration(wave.duration))},
              {shown(join(wave.nodes, ", "))}},
             "Node/" + wave.nodes.front(),
             steps.join('\n')});
    }
    return sheet;
}

Sheet strategySheet(const UpgradePlan& plan) {
    Sheet sheet{Tr::tr("Strategies"),
                {Tr::tr("Strategy"), Tr::tr("Verdict"), Tr::tr("Blockers"), Tr::tr("Evictions"), Tr::tr("About")}};
    std::vector<StrategySummary> all{plan.strategy};
    all.insert(all.end(), plan.alternatives.begin(), plan.alternatives.end());
    for (const StrategySummary& each : all) {
        sheet.lines.push_back(
            {.entries = {{shown(each.flags)},
                         verdictEntry(each.verdict),
                         number(each.blockers),
                         number(each.evictions),
                         {shown(formatDuration(each.duration))}},
             .detail = sheet.lines.empty() ? Tr::tr("This plan.") : Tr::tr("The same pool, simulated another way.")});
    }
    return sheet;
}

} // namespace

Presentation present(const Audit& audited) {
    Presentation presentation =
        begin(audited.verdict, {audited.headline}, [&](Page& page) { writeAudit(page, audited, true); });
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

Presentation present(const AutoscalerComparison& comparison) {
    std::vector<std::string> summary{comparison.headline};
    for (const AutoscalerRun& run : comparison.runs) {
        summary.push_back(run.title + ": " + run.outcome.headline);
    }
    Presentation presentation =
        begin(comparison.verdict, summary, [&](Page& page) { writeComparison(page, comparison); });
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

Presentation present(const Sweep& swept) {
    std::vector<std::string> summary{swept.headline};
    if (swept.reinforcement) {
        summary.push_back(describeReinforcement(swept));
    }
    Presentation presentation = begin(swept.verdict, summary, [&](Page& page) { writeSweep(page, swept); });
    if (!swept.nodesWithoutZone.empty()) {
        presentation.summary +=
            "\n\n" +
            Tr::tr("Without a zone, and never failed here: %1.").arg(shown(listSome(swept.nodesWithoutZone, 8)));
    }
    if (swept.kind == SweepKind::FailZones) {
        presentation.sheets.push_back(workloadSheet(swept));
    }
    presentation.sheets.push_back(targetSheet(swept));
    addNotes(presentation, swept.unknowns, swept.assumptions);
    presentation.marks = marksOf(swept);
    if (swept.reinforcement) {
        presentation.offer = {countOf(swept.reinforcement->nodes, Tr::tr("Add 1 node"), Tr::tr("Add %1 nodes")),
                              swept.reinforcement->steps};
    }
    return presentation;
}

Presentation present(const UpgradePlan& plan, const UpgradePlan* earlier) {
    Presentation presentation =
        begin(plan.outcome.verdict, {plan.outcome.headline}, [&](Page& page) { writeUpgrade(page, plan, earlier); });
    Sheet evictions{Tr::tr("Evictions"), {Tr::tr("Workload"), Tr::tr("Pods on the pool"), Tr::tr("Evictions")}};
    for (const WorkloadEvictions& each : plan.evictions) {
        const bool again = each.evictions > each.pods;
        evictions.lines.push_back(
            {{{shown(each.workload)}, number(each.pods), number(each.evictions, again ? Tone::Warning : Tone::Plain)},
             each.workload,
             again ? Tr::tr("Its pods land on old nodes, and move again. Cordoning the pool first prevents that.")
                   : Tr::tr("Each of its pods moves once.")});
    }
    if (earlier != nullptr) {
        presentation.sheets.push_back(blockerSheet(Tr::tr("New blockers"), blockersOnlyIn(plan, *earlier)));
        presentation.sheets.push_back(blockerSheet(Tr::tr("Blockers that have gone"), blockersOnlyIn(*earlier, plan)));
    }
    if (!plan.blockers.empty()) {
        presentation.sheets.push_back(blockerSheet(Tr::tr("Blockers"), plan.blockers));
    }
    presentation.sheets.insert(presentation.sheets.end(), {waveSheet(plan), std::move(evictions), strategySheet(plan)});
    addNotes(presentation, {}, plan.assumptions);
    presentation.offer = {Tr::tr("Use as steps"), plan.steps, false};
    return presentation;
}

Presentation present(const Review& reviewed, const Step& change) {
    Presentation presentation =
        begin(reviewed.verdict, {reviewed.headline}, [&](Page& page) { writeReview(page, reviewed); });
    QStringList answers;
    for (const Answer& answer : reviewed.answers) {
        answers << marked(toneFor(answer.verdict),
                          shown(fmt::format("{} {}", describeQuestion(answer.question), answer.text)));
    }
    presentation.summary += "\n\n" + answers.join('\n');
    Sheet worse{Tr::tr("Worse"), {Tr::tr("What"), Tr::tr("Shown by"), Tr::tr("Object")}};
    for (const Regression& each : reviewed.regressions) {
        worse.lines.push_back({{signedEntry(toneFor(each.finding.severity), ruleTitle(each.finding.rule)),
                                {shown(translated(questionName(each.question)))},
                                {shown(each.finding.object)}},
                               each.finding.object,
                               shown(each.text())});
    }
    presentation.sheets.push_back(std::move(worse));
    addNotes(presentation, reviewed.unknowns, reviewed.notes);
    presentation.offer = {Tr::tr("Use as a step"), {change}, false};
    return presentation;
}

} // namespace whatif::ui
