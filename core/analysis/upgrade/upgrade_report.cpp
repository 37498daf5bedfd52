#include "analysis/report_parts.h"
#include "analysis/upgrade/upgrade.h"
#include "model/language.h"
#include "model/text.h"

namespace whatif {
namespace {

constexpr std::size_t mostRows = 10;

void writeBlocker(Page& page, const Blocker& blocker) {
    const std::string waves =
        blocker.waves.empty() ? "" : say(", wave{} {}", blocker.waves.size() > 1 ? "s" : "", describeWaves(blocker));
    const std::string lead = blocker.owner.empty() ? ""
                                                   : fmt::format("{}: {}{}. ", blocker.owner,
                                                                 translated(blockerClassName(blocker.kind)), waves);
    page.item(severityMark(blocker.severity), lead + blocker.message);
    for (const Fix& fix : blocker.fixes) {
        writeFix(page, fix);
    }
}

// Every blocker is told in full, and what only slows or bruises is counted by class.
void writeBlockers(Page& page, const std::vector<Blocker>& blockers, std::string_view heading) {
    std::map<BlockerClass, std::vector<std::string>> lesser;
    std::vector<std::string> unknowns;
    bool begun = false;
    for (const Blocker& blocker : blockers) {
        if (blocker.kind == BlockerClass::Unknown) {
            unknowns.push_back(blocker.message);
        } else if (blocker.severity == Severity::Error || blocker.kind == BlockerClass::Other) {
            if (!std::exchange(begun, true)) {
                page.heading(heading);
            }
            writeBlocker(page, blocker);
        } else {
            lesser[blocker.kind].push_back(
                blocker.waves.empty() ? blocker.owner : say("{} (wave {})", blocker.owner, blocker.waves.front()));
        }
    }
    if (!lesser.empty()) {
        page.heading(say("On the way"));
    }
    for (const auto& [kind, owners] : lesser) {
        std::string name(translated(blockerClassName(kind)));
        if (name.front() >= 'a' && name.front() <= 'z') { // a translation may be in a script without capitals
            name.front() = static_cast<char>(name.front() - 'a' + 'A');
        }
        page.item(severityMark(kind == BlockerClass::Waits ? Severity::Info : Severity::Warning),
                  fmt::format("{}: {}.", name, listSome(owners, 2 * mostRows)));
    }
    writeList(page, say("Not known"), {"?", Tone::Warning}, unknowns);
}

void writeChanges(Page& page, const UpgradePlan& plan, const UpgradePlan& earlier) {
    const std::vector<Blocker> come = blockersOnlyIn(plan, earlier);
    std::vector<std::string> gone;
    for (const Blocker& blocker : blockersOnlyIn(earlier, plan)) {
        gone.push_back(blocker.owner.empty()
                           ? blocker.message
                           : fmt::format("{}: {}", blocker.owner, translated(blockerClassName(blocker.kind))));
    }
    page.heading(say("Since {}", describeSource(*earlier.outcome.baseline)));
    page.paragraph(say("It was {}. {} new, {} cleared, {} as before.", translated(verdictName(earlier.outcome.verdict)),
                       come.size(), gone.size(), plan.blockers.size() - come.size()));
    writeBlockers(page, come, say("New blockers"));
    writeList(page, say("Cleared"), {"✓", Tone::Good}, gone);
}

void writeWaves(Page& page, const UpgradePlan& plan) {
    std::vector<std::vector<Cell>> rows;
    // The order is the plan when it matters, and then none of it may be left out.
    const bool all = plan.reordered || plan.waves.size() <= mostRows;
    for (std::size_t index = 0; index < plan.waves.size(); ++index) {
        if (const Wave& wave = plan.waves[index]; all || (rows.size() < mostRows && (wave.blocked || index < 3))) {
            rows.push_back({{std::to_string(index + 1)},
                            {std::to_string(wave.evictions)},
                            wave.blocked ? Cell{say("blocked"), Tone::Bad} : Cell{formatDuration(wave.duration)},
                            {listSome(wave.nodes, all ? wave.nodes.size() : 4)}});
        }
    }
    page.heading(say("Waves of {} ({})", plan.selector, plan.strategy.flags));
    page.table({say("Wave"), say("Evictions"), say("About"), say("Nodes")}, rows);
    noteRest(page, plan.waves.size(), rows.size());
}

void writeEvictions(Page& page, const UpgradePlan& plan) {
    std::vector<std::vector<Cell>> rows;
    for (const WorkloadEvictions& each : std::span(plan.evictions).first(std::min(plan.evictions.size(), mostRows))) {
        rows.push_back({{each.workload},
                        {std::to_string(each.pods)},
                        {std::to_string(each.evictions), each.evictions > each.pods ? Tone::Warning : Tone::Plain}});
    }
    if (!rows.empty()) {
        page.heading(say("Evictions"));
        page.table({say("Workload"), say("Pods on the pool"), say("Evictions")}, rows);
        noteRest(page, plan.evictions.size(), rows.size());
    }
}

void writeStrategies(Page& page, const UpgradePlan& plan) {
    std::vector<std::vector<Cell>> rows;
    const auto add = [&](const StrategySummary& strategy, std::string_view note) {
        rows.push_back({{fmt::format("{}{}", strategy.flags, note)},
                        verdictCell(strategy.verdict),
                        {std::to_string(strategy.blockers)},
                        {std::to_string(strategy.evictions)},
                        {formatDuration(strategy.duration)}});
    };
    add(plan.strategy, say(" (this plan)"));
    for (const StrategySummary& strategy : plan.alternatives) {
        add(strategy, "");
    }
    page.heading(say("Strategies"));
    page.table({say("Flags"), say("Verdict"), say("Blockers"), say("Evictions"), say("About")}, rows);
}

} // namespace

std::vector<Blocker> blockersOnlyIn(const UpgradePlan& plan, const UpgradePlan& other) {
    std::vector<Blocker> blockers = plan.blockers;
    std::erase_if(blockers, [&](const Blocker& blocker) {
        return std::ranges::any_of(other.blockers, [&](const Blocker& each) { return each.matches(blocker); });
    });
    return blockers;
}

std::string describeWaves(const Blocker& blocker) {
    std::vector<std::string> numbers;
    std::ranges::transform(blocker.waves, std::back_inserter(numbers), [](int wave) { return std::to_string(wave); });
    return numbers.empty() ? "-" : listSome(numbers, 4);
}

void writeUpgrade(Page& page, const UpgradePlan& plan, const UpgradePlan* earlier) {
    page.lead(verdictCell(plan.outcome.verdict), plan.outcome.headline);
    if (earlier != nullptr) {
        writeChanges(page, plan, *earlier);
        return;
    }
    writeBlockers(page, plan.blockers, plan.strategy.blockers > 0 ? say("Blockers") : say("Take care"));
    writeWaves(page, plan);
    writeEvictions(page, plan);
    writeStrategies(page, plan);
    writeAddonReports(page, plan.outcome);
    writeList(page, say("Assumed"), severityMark(Severity::Info), plan.assumptions);
}

} // namespace whatif
