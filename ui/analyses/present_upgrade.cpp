#include "analyses/presentation_parts.h"
#include "analyses/presentations.h"
#include "analysis/upgrade/upgrade.h"
#include "model/language.h"
#include "model/text.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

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
        sheet.lines.push_back({{numberEntry(std::ssize(sheet.lines) + 1),
                                numberEntry(wave.evictions),
                                wave.blocked ? signedEntry(Tone::Bad, Tr::tr("blocked"))
                                             : Sheet::Entry{shown(formatDuration(wave.duration))},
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
                         numberEntry(each.blockers),
                         numberEntry(each.evictions),
                         {shown(formatDuration(each.duration))}},
             .detail = sheet.lines.empty() ? Tr::tr("This plan.") : Tr::tr("The same pool, simulated another way.")});
    }
    return sheet;
}

} // namespace

Presentation present(const UpgradePlan& plan, const UpgradePlan* earlier) {
    Presentation presentation = startPresentation(plan.outcome.verdict, {plan.outcome.headline},
                                                  [&](Page& page) { writeUpgrade(page, plan, earlier); });
    Sheet evictions{Tr::tr("Evictions"), {Tr::tr("Workload"), Tr::tr("Pods on the pool"), Tr::tr("Evictions")}};
    for (const WorkloadEvictions& each : plan.evictions) {
        const bool again = each.evictions > each.pods;
        evictions.lines.push_back(
            {{{shown(each.workload)},
              numberEntry(each.pods),
              numberEntry(each.evictions, again ? Tone::Warning : Tone::Plain)},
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

} // namespace whatif::ui
