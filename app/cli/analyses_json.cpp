#include "cli/analyses_json.h"

#include "analysis/audit/audit.h"
#include "analysis/review/review.h"
#include "analysis/sweep/sweep.h"
#include "analysis/upgrade/upgrade.h"
#include "cli/json_reports.h"
#include "cli/loading.h"

namespace whatif::cli {
namespace {

Json commandsJson(const std::vector<Step>& steps) {
    return arrayOf(steps, [](const Step& step) { return step.print(); });
}

Json lossJson(const WorkloadLoss& loss) {
    return {{"workload", loss.workload},
            {"before", loss.before},
            {"atOnce", loss.atOnce},
            {"afterFailover", loss.afterFailover},
            {"afterCleanup", loss.afterCleanup},
            {"minimum", loss.minimum},
            {"survives", loss.survives()},
            {"causes", arrayOf(loss.causes, lossCauseName)}};
}

Json rowJson(const SweepRow& row, SweepKind kind) {
    Json json{{"target", row.target},
              {"verdict", verdictName(row.verdict)},
              {"findings", arrayOf(row.findings, findingJson)},
              {"summary", row.headline},
              {"unknowns", row.unknowns},
              {"step", row.step.command()},
              {"seconds", row.duration}};
    if (kind == SweepKind::FailZones) {
        json["survives"] = row.survives();
        json["workloads"] = arrayOf(row.losses, lossJson);
    }
    return json;
}

Json blockerJson(const Blocker& blocker) {
    Json json = findingJson({"", blocker.severity, blocker.object, blocker.message});
    json.erase("rule");
    json.update({{"class", blockerClassName(blocker.kind)},
                 {"owner", textOrNull(blocker.owner)},
                 {"wave", blocker.waves.empty() ? Json() : Json(blocker.waves.front())},
                 {"waves", blocker.waves},
                 {"fixes", fixesJson(blocker.fixes)}});
    return json;
}

Json strategyJson(const StrategySummary& strategy) {
    return {{"flags", strategy.flags},
            {"verdict", verdictName(strategy.verdict)},
            {"blockers", strategy.blockers},
            {"evictions", strategy.evictions},
            {"seconds", strategy.duration}};
}

Json waveJson(const Wave& wave) {
    return {
        {"nodes", wave.nodes}, {"blocked", wave.blocked}, {"evictions", wave.evictions}, {"seconds", wave.duration}};
}

Json amountJson(const PoolUsage::Amount& amount) {
    return {{"allocatable", amount.allocatable},
            {"requested", amount.requested},
            {"stranded", amount.stranded},
            {"largestFree", amount.largestFree}};
}

Json checklistJson(const ChecklistLine& line) {
    Json json{{"workload", line.workload}};
    for (std::size_t item = 0; item < checklistItems.size(); ++item) {
        json[std::string(checklistItems[item])] =
            line.checks[item] == Check::NotKnown ? Json() : Json(line.checks[item] == Check::Met);
    }
    return json;
}

} // namespace

std::string sweepJson(const Sweep& swept, const Baseline& baseline) {
    Json report{{"rows", arrayOf(swept.rows, [&](const SweepRow& row) { return rowJson(row, swept.kind); })},
                {"verdict", verdictName(swept.verdict)},
                {"summary", swept.headline},
                {"nodesWithoutZone", swept.nodesWithoutZone},
                {"nodesToAdd", nullptr},
                {"unknowns", swept.unknowns},
                {"assumptions", swept.assumptions},
                {"warnings", warningsOf(baseline)}};
    if (const auto& found = swept.reinforcement) {
        report["nodesToAdd"] = {{"count", found->nodes},
                                {"summary", describeReinforcement(swept)},
                                {"steps", commandsJson(found->steps)},
                                {"rows", arrayOf(found->rows, [](const SweepRow& row) {
                                     return Json{{"target", row.target}, {"verdict", verdictName(row.verdict)}};
                                 })}};
    }
    return dump(report);
}

std::string upgradeJson(const UpgradePlan& plan, const UpgradePlan* earlier, const Timings& timings) {
    Json report = outcomeJson({.outcome = plan.outcome, .timings = timings});
    report["plan"] = {{"selector", plan.selector},
                      {"strategy", strategyJson(plan.strategy)},
                      {"orderMatters", plan.reordered},
                      {"waves", arrayOf(plan.waves, waveJson)},
                      {"blockers", arrayOf(plan.blockers, blockerJson)},
                      {"evictions", arrayOf(plan.evictions,
                                            [](const WorkloadEvictions& each) {
                                                return Json{{"workload", each.workload},
                                                            {"evictions", each.evictions},
                                                            {"pods", each.pods}};
                                            })},
                      {"alternatives", arrayOf(plan.alternatives, strategyJson)},
                      {"alreadyUpgraded", plan.alreadyUpgraded},
                      {"assumptions", plan.assumptions}};
    if (earlier != nullptr) {
        report["plan"]["since"] = {{"verdict", verdictName(earlier->outcome.verdict)},
                                   {"new", arrayOf(blockersOnlyIn(plan, *earlier), blockerJson)},
                                   {"cleared", arrayOf(blockersOnlyIn(*earlier, plan), blockerJson)}};
    }
    return dump(report);
}

std::string auditJson(const Audit& audited, const Baseline& baseline) {
    const auto riskJson = [](const Risk& risk) {
        Json json = findingJson(risk.finding);
        json.update({{"advice", risk.advice}, {"fixes", fixesJson(risk.fixes)}});
        return json;
    };
    const auto poolJson = [](const PoolUsage& pool) {
        return Json{{"pool", pool.pool},
                    {"nodes", pool.nodes},
                    {"fewestNodes", pool.fewestNodes},
                    {"milliCpu", amountJson(pool.cpu)},
                    {"memory", amountJson(pool.memory)},
                    {"pods", amountJson(pool.pods)}};
    };
    return dump({{"findings", arrayOf(audited.risks, riskJson)},
                 {"summary", audited.headline},
                 {"unknowns", audited.notChecked},
                 {"checklist", arrayOf(audited.checklist, checklistJson)},
                 {"pools", arrayOf(audited.pools, poolJson)},
                 {"warnings", warningsOf(baseline)}});
}

std::string reviewJson(const Review& reviewed, const Outcome& change, const Timings& timings) {
    Json report = outcomeJson({.outcome = change, .timings = timings});
    report["verdict"] = verdictName(reviewed.verdict);
    report["summary"] = reviewed.headline;
    report["unknowns"] = reviewed.unknowns;
    report["regressions"] = arrayOf(reviewed.regressions, [](const Regression& regression) {
        Json json = findingJson(regression.finding);
        json.update({{"question", questionName(regression.question)}, {"targets", regression.targets}});
        return json;
    });
    // Whoever reads only `findings` must still see why the verdict is what it is.
    for (const Regression& regression : reviewed.regressions) {
        if (regression.question > Question::RollsOut) {
            Finding finding = regression.finding;
            finding.message = regression.text();
            report["findings"].push_back(findingJson(finding));
        }
    }
    for (const Answer& answer : reviewed.answers) {
        report["answers"][std::string(questionName(answer.question))] = verdictName(answer.verdict);
    }
    report["mended"] = reviewed.mended;
    report["unchanged"] = reviewed.unchanged;
    return dump(report);
}

} // namespace whatif::cli
