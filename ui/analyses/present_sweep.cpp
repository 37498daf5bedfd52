#include "analyses/presentation_parts.h"
#include "analyses/presentations.h"
#include "analysis/sweep/sweep.h"
#include "model/text.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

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
        Sheet::Line line{{{shown(each.workload).section('/', 1)}, numberEntry(each.before)}, each.workload};
        QStringList told{shown(each.workload)};
        for (std::size_t column = 0; column < each.cells.size(); ++column) {
            const WorkloadLoss* loss = each.cells[column];
            if (loss == nullptr) {
                line.entries.push_back({"–", Tone::Muted});
                continue;
            }
            const QString moments = shown(describeMoments(*loss));
            line.entries.push_back(loss->survives()
                                       ? Sheet::Entry{moments, tones[static_cast<std::size_t>(loss->gravity())]}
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
            marks->byNode[node] = {toneFor(row.verdict), verdictTitle(row.verdict)};
        }
    }
    return marks;
}

} // namespace

Presentation present(const Sweep& swept) {
    std::vector<std::string> summary{swept.headline};
    if (swept.reinforcement) {
        summary.push_back(describeReinforcement(swept));
    }
    Presentation presentation = startPresentation(swept.verdict, summary, [&](Page& page) { writeSweep(page, swept); });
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

} // namespace whatif::ui
