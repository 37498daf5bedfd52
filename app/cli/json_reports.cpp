#include "cli/json_reports.h"

#include "cli/loading.h"
#include "cli/reports.h"
#include "simulation/qos.h"

namespace whatif::cli {
namespace {

Json nodeJson(const Cluster& cluster, const NodeJudgement& judged) {
    Json node{{"node", cluster[judged.node].meta.name.str()}, {"feasible", judged.feasible()}};
    if (!judged.feasible()) {
        node["reasons"] = arrayOf(judged.reasons, [](const Reason& reason) {
            return Json{{"plugin", reason.plugin}, {"detail", reason.detail}};
        });
        return node;
    }
    node["scores"] = Json::object();
    for (const auto& [plugin, weighted] : judged.scores) {
        node["scores"][std::string(plugin)] = weighted;
    }
    node["total"] = judged.total;
    return node;
}

Json reportJson(const ClusterWord::Report& report) {
    return {{"reason", report.reason.str()},
            {"message", report.message},
            {"ageSeconds", report.age ? Json(*report.age) : Json()}};
}

Json clusterWordJson(const ClusterWord& word) {
    static constexpr std::array matches{"", "agrees", "stale", "differs"};
    return {{"scheduler", word.scheduler ? reportJson(*word.scheduler) : Json()},
            {"match", textOrNull(matches[static_cast<std::size_t>(word.match)])},
            {"events", arrayOf(word.events, reportJson)}};
}

Json luckJson(const Luck& luck) {
    return {{"runs", luck.runs},
            {"certain", luck.certain()},
            {"summary", luck.describe(luck.endings.front())},
            {"endings", arrayOf(luck.endings, [](const Luck::Ending& ending) {
                 return Json{{"ending", ending.name()}, {"runs", ending.runs}, {"seed", ending.seed}};
             })}};
}

Json explanationJson(const Cluster& cluster, const Pod& pod, const ExplainedPods& group) {
    const Explanation& explanation = group.explanation;
    const Judgement& judgement = explanation.judgement;
    Json preemption;
    if (const auto& plan = judgement.preemption) {
        preemption = {{"node", cluster[plan->node].meta.name.str()},
                      {"victims", arrayOf(plan->victims, [&](PodId id) { return cluster[id].qualifiedName(); })}};
    }
    const auto containers = pod.occupies() ? memorySettings(pod.spec(), cluster[pod.node], cluster.settings())
                                           : std::vector<ContainerMemory>();
    return {{"pod", pod.qualifiedName()},
            {"node", textOrNull(pod.nodeName.str())},
            {"standing", standingName(explanation.standing)},
            {"cause", textOrNull(std::string(causeName(explanation.cause)))},
            {"summary", explanation.summary},
            {"notes", explanation.notes},
            {"message", textOrNull(judgement.message)},
            {"nodes", arrayOf(judgement.nodes, [&](const NodeJudgement& judged) { return nodeJson(cluster, judged); })},
            {"preemption", preemption},
            {"pools", arrayOf(explanation.pools,
                              [&](const PoolMiss& miss) {
                                  return Json{{"pool", textOrNull(miss.pool.str())},
                                              {"nodes", miss.nodes},
                                              {"nearest", nodeJson(cluster, miss.nearest)}};
                              })},
            {"cluster", clusterWordJson(group.word)},
            {"fixes", fixesJson(group.fixes.value_or(std::vector<Fix>()))},
            {"unknowns", explanation.unknowns},
            {"qosClass", qosName(qosOf(pod.spec()))},
            {"containers", arrayOf(containers, [](const ContainerMemory& memory) {
                 return Json{{"name", memory.container.str()},
                             {"oomScoreAdj", memory.oomScoreAdj},
                             {"memoryMin", memory.min},
                             {"memoryLow", memory.low},
                             {"memoryHigh", memory.high}};
             })}};
}

Json eventsJson(const Outcome& outcome) {
    Json events = Json::array();
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        Json entry{{"time", event.time},
                   {"step", event.step + 1},
                   {"type", eventTypeName(event.type)},
                   {"object", textOrNull(eventObject(event, outcome.after))},
                   {"node", event.node.valid() ? Json(outcome.after[event.node].meta.name.str()) : Json()},
                   {"message", describeEvent(event, outcome.after)},
                   {"count", event.repeats}};
        if (event.mechanism != Mechanism::None) {
            entry["mechanism"] = mechanismName(event.mechanism);
            entry["budgetsApplied"] = event.mechanism == Mechanism::EvictionApi;
        }
        if (!event.addon.empty()) {
            entry["addon"] = event.addon.str();
        }
        events.push_back(std::move(entry));
    }
    return events;
}

Json podsJson(const Cluster& cluster) {
    Explainer explainer(cluster);
    return arrayOf(cluster.pods(), [&](PodId id) {
        const Pod& pod = cluster[id];
        return Json{{"pod", pod.qualifiedName()},
                    {"workload", cluster.workloadKeyOf(pod)},
                    {"node", textOrNull(pod.nodeName.str())},
                    {"phase", pod.status()},
                    {"ready", pod.ready},
                    {"message", textOrNull(explainer.message(id))}};
    });
}

} // namespace

Json findingJson(const Finding& finding) {
    static constexpr std::array severities{"error", "warning", "info"};
    return {{"rule", finding.rule},
            {"severity", severities[static_cast<std::size_t>(finding.severity)]},
            {"object", finding.object},
            {"message", finding.message}};
}

Json fixesJson(const std::vector<Fix>& fixes) {
    return arrayOf(fixes, [](const Fix& fix) {
        return Json{{"summary", fix.summary},
                    {"steps", arrayOf(fix.steps, [](const Step& step) { return step.print(); })},
                    {"kinds", fix.kinds},
                    {"result", fix.result},
                    {"sideEffects", fix.sideEffects},
                    {"unknowns", fix.unknowns},
                    {"verdict", verdictName(fix.verdict)},
                    {"position", fix.position},
                    {"replaces", fix.replaced}};
    });
}

std::string explainJson(const Baseline& baseline, const ExplainReport& report) {
    Json pods = Json::array();
    for (const ExplainedPods& group : report.groups) {
        for (const PodId id : group.pods) {
            pods.push_back(explanationJson(baseline.cluster, baseline.cluster[id], group));
        }
    }
    return dump({{"pods", std::move(pods)},
                 {"note", textOrNull(report.note)},
                 {"fixes", fixesJson(report.fixes.value_or(std::vector<Fix>()))},
                 {"warnings", warningsOf(baseline)}});
}

Json outcomeJson(const SimulateReport& simulated) {
    const Outcome& outcome = simulated.outcome;
    Json report{{"verdict", verdictName(outcome.verdict)},
                {"summary", outcome.headline},
                {"settling", textOrNull(outcome.settling)}};
    report["steps"] = arrayOf(outcome.steps, [](const StepOutcome& step) {
        return Json{{"command", step.step.command()},
                    {"result", stepResultName(step.result)},
                    {"brief", step.brief},
                    {"message", textOrNull(step.message)},
                    {"seconds", step.duration}};
    });
    report["pods"] = podsJson(outcome.after);
    report["pdbs"] = arrayOf(budgetOutcomes(outcome), [&](const BudgetOutcome& each) {
        const Budget& budget = outcome.after[each.budget];
        return Json{{"pdb", budget.meta.qualifiedName()},
                    {"currentHealthy", budget.status.currentHealthy},
                    {"desiredHealthy", budget.status.desiredHealthy},
                    {"expectedPods", budget.status.expectedPods},
                    {"disruptionsAllowed", budget.status.disruptionsAllowed},
                    {"lowestHealthy", each.lowestHealthy}};
    });
    report["events"] = eventsJson(outcome);
    report["findings"] = arrayOf(outcome.findings, findingJson);
    report["unknowns"] = outcome.unknowns;
    report["addons"] = arrayOf(outcome.addons, [](const AddonState& state) {
        return Json{
            {"name", state.name}, {"title", state.title}, {"present", state.present}, {"enabled", state.enabled}};
    });
    report["reports"] = arrayOf(outcome.reports, [](const AddonReport& table) {
        return Json{{"name", table.name},       {"title", table.title}, {"summary", table.summary},
                    {"columns", table.columns}, {"rows", table.rows},   {"figures", table.figures}};
    });
    report["fixes"] = fixesJson(simulated.fixes.value_or(std::vector<Fix>()));
    report["seed"] = outcome.options.seed;
    report["luck"] = simulated.luck ? luckJson(*simulated.luck) : Json();
    report["warnings"] = warningsOf(*outcome.baseline);
    report["timings"] = {{"loadSeconds", simulated.timings.loadSeconds},
                         {"simulateSeconds", simulated.timings.simulateSeconds}};
    return report;
}

std::string simulateJson(const SimulateReport& simulated) {
    return dump(outcomeJson(simulated));
}

} // namespace whatif::cli
