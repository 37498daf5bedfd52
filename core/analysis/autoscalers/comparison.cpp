#include "analysis/autoscalers/comparison.h"

#include "addons/addon.h"
#include "addons/capacity/turnover.h"
#include "analysis/maintenance.h"
#include "analysis/parallel.h"
#include "analysis/report_parts.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/simulate.h"

#include <algorithm>
#include <cmath>

namespace whatif {
namespace {

// Without the words that switch a node autoscaler, and without the steps that set another than `kept`.
std::vector<Step> stepsFor(std::string_view kept, const std::vector<Step>& steps) {
    std::vector<Step> own;
    for (const Step& step : steps) {
        const Addon* addon = step.verb == "configure" && !step.operands.empty()
                                 ? findAddon(step.operands.front()).value_or(nullptr)
                                 : nullptr;
        if (addon == nullptr || std::ranges::count(nodeAutoscalerNames, addon->name) == 0) {
            own.push_back(step);
            continue;
        }
        Step rest = step;
        const auto switches = [](const std::string& word) { return lowercase(word).starts_with("enabled="); };
        std::erase_if(rest.words, switches);
        std::erase_if(rest.operands, switches);
        if (addon->name == kept && rest.operands.size() > 1) {
            own.push_back(std::move(rest));
        }
    }
    return own;
}

Options optionsFor(std::string_view kept, Options options) {
    for (const std::string_view name : nodeAutoscalerNames) {
        options.addons[std::string(name)]["enabled"] = name == kept ? "true" : "false";
    }
    if (!kept.empty()) {
        options.addons[std::string(kept)]["all-nodes"] = "true";
    }
    return options;
}

void measureRun(AutoscalerRun& run) {
    const Outcome& outcome = run.outcome;
    const Prices prices(outcome.after);
    run.before = billOf(outcome.before, prices);
    run.after = billOf(outcome.after, prices);
    run.pending = static_cast<int>(waitingPods(outcome.after).size());
    for (const NodeTurnover& turnover : turnoverOf(outcome.before, outcome.after, outcome.events)) {
        run.launched += turnover.launchedBy.empty() ? 0 : 1;
        run.removed += turnover.removedBy.empty() ? 0 : 1;
    }
    std::map<PodId, Seconds> created;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        if (event.type == EventType::Created) {
            created[event.pod] = event.time;
        } else if (event.type == EventType::Scheduled) {
            run.longestWait = std::max(run.longestWait, event.time - created[event.pod]);
        }
        run.evicted += event.type == EventType::Evicted && !run.addon.empty() && event.addon == run.addon ? 1 : 0;
    }
}

std::string describeBill(const Bill& bill) {
    if (bill.unpriced == bill.nodes && bill.nodes > 0) {
        return say("no price");
    }
    return formatPrice(bill.perHour) + (bill.unpriced > 0 ? say(" + {} unpriced", bill.unpriced) : "");
}

AddonReport comparisonTable(const std::vector<AutoscalerRun>& runs) {
    using Measure = std::string (*)(const AutoscalerRun&);
    const std::vector<std::pair<std::string, Measure>> measures{
        {say("Verdict"), [](const AutoscalerRun& run) { return translated(verdictName(run.outcome.verdict)); }},
        {say("Cost per hour before"), [](const AutoscalerRun& run) { return describeBill(run.before); }},
        {say("Cost per hour after"), [](const AutoscalerRun& run) { return describeBill(run.after); }},
        {say("Nodes before"), [](const AutoscalerRun& run) { return std::to_string(run.before.nodes); }},
        {say("Nodes after"), [](const AutoscalerRun& run) { return std::to_string(run.after.nodes); }},
        {say("Nodes launched"), [](const AutoscalerRun& run) { return std::to_string(run.launched); }},
        {say("Nodes removed"), [](const AutoscalerRun& run) { return std::to_string(run.removed); }},
        {say("Pods that it evicted"), [](const AutoscalerRun& run) { return std::to_string(run.evicted); }},
        {say("Pods left Pending"), [](const AutoscalerRun& run) { return std::to_string(run.pending); }},
        {say("Longest wait for a node"), [](const AutoscalerRun& run) { return formatDuration(run.longestWait); }},
        {say("Last change after"), [](const AutoscalerRun& run) { return formatDuration(run.outcome.duration); }}};
    AddonReport table{.name = "comparison", .title = say("Cluster Autoscaler beside Karpenter"), .columns = {""}};
    std::ranges::transform(runs, std::back_inserter(table.columns), &AutoscalerRun::title);
    for (const auto& [name, measure] : measures) {
        std::ranges::transform(runs, std::back_inserter(table.rows.emplace_back(1, name)), measure);
    }
    return table;
}

std::string comparisonHeadline(const AutoscalerRun& one, const AutoscalerRun& other) {
    const std::string verdicts =
        one.outcome.verdict == other.outcome.verdict
            ? say("Both end {}.", translated(verdictName(one.outcome.verdict)))
            : say("{} ends {}, and {} {}.", one.title, translated(verdictName(one.outcome.verdict)), other.title,
                  translated(verdictName(other.outcome.verdict)));
    if (one.after.unpriced + other.after.unpriced > 0) {
        return say("{} Some nodes have no price in the instance table, so the costs cannot be compared.", verdicts);
    }
    const double gap = one.after.perHour - other.after.perHour;
    constexpr double smallestGap = 0.0005;
    if (std::abs(gap) < smallestGap) {
        return say("{} Their nodes cost the same, {} an hour.", verdicts, formatPrice(one.after.perHour));
    }
    const AutoscalerRun& cheaper = gap > 0 ? other : one;
    const AutoscalerRun& dearer = gap > 0 ? one : other;
    return say("{} {} ends {} an hour cheaper ({:.0f}%){}.", verdicts, cheaper.title, formatPrice(std::abs(gap)),
               100 * std::abs(gap) / dearer.after.perHour,
               cheaper.pending > dearer.pending ? say(", but leaves more pods Pending") : "");
}

} // namespace

Result<AutoscalerComparison> compareAutoscalers(const std::shared_ptr<const Baseline>& baseline,
                                                const std::vector<Step>& steps, const Options& options,
                                                const Progress& progress) {
    AutoscalerComparison comparison{
        .runs = {{"", say("Neither")}, {"cluster-autoscaler", "Cluster Autoscaler"}, {"karpenter", "Karpenter"}}};
    std::vector<AutoscalerRun>& runs = comparison.runs;
    progress.report(say("Comparing the autoscalers"));
    forEachInParallel(runs.size(), progress.cancel, [&](std::size_t index) {
        AutoscalerRun& run = runs[index];
        run.outcome =
            simulate(baseline, stepsFor(run.addon, steps), optionsFor(run.addon, options), nullptr, progress.cancel);
        measureRun(run);
    });
    if (progress.cancelled()) {
        return failure("the comparison was cancelled");
    }
    comparison.verdict = worseOf(runs[1].outcome.verdict, runs[2].outcome.verdict);
    comparison.headline = comparisonHeadline(runs[1], runs[2]);
    comparison.table = comparisonTable(runs);
    const bool spot =
        std::ranges::any_of(runs, [](const AutoscalerRun& run) { return run.before.spot + run.after.spot > 0; });
    comparison.assumptions = {
        say("Each is in charge of every pool. Cluster Autoscaler takes a NodePool's nodes for a node group of one "
            "type. Karpenter tries your NodePools first, and takes each node group for a NodePool with its labels, "
            "taints, zones, architecture and capacity type, and no limit."),
        Prices(runs.front().outcome.after).basis(spot),
        say("The cloud supplies every node, after the node-start-time of each autoscaler's settings.")};
    return comparison;
}

void writeComparison(Page& page, const AutoscalerComparison& comparison) {
    page.lead(verdictCell(comparison.verdict), comparison.headline);
    std::vector<std::vector<Cell>> rows;
    std::ranges::transform(comparison.table.rows, std::back_inserter(rows), plainCells);
    page.heading(comparison.table.title);
    page.table(comparison.table.columns, rows);
    for (const AutoscalerRun& run : comparison.runs) {
        page.heading(run.title);
        page.item(verdictCell(run.outcome.verdict), run.outcome.headline);
        constexpr std::size_t mostFindings = 4;
        std::size_t count = 0;
        for (const Finding& finding : run.outcome.findings) {
            if (run.outcome.headline.find(finding.message) == std::string::npos && ++count <= mostFindings) {
                page.item(severityMark(finding.severity), finding.message);
            }
        }
        noteRest(page, count, mostFindings);
    }
    writeList(page, say("Assumptions"), {"-", Tone::Quiet}, comparison.assumptions);
}

} // namespace whatif
