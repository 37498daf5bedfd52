#include "simulation/drain.h"

#include "model/label_syntax.h"
#include "model/language.h"
#include "scenario/verb.h"

namespace whatif::verbs {
namespace {

template <bool Cordoned>
Ran runCordon(Simulation& simulation, const Step& step) {
    return forEach(resolveNodes(simulation.cluster(), step, step.operands), [&](NodeId node) {
        setCordon(simulation, node, Cordoned);
        return Result<void>();
    });
}

Result<DrainOptions> optionsOf(const Step& step) {
    const std::string dryRun = step.value("dry-run");
    DrainOptions options{.ignoreDaemonSets = step.isOn("ignore-daemonsets"),
                         .deleteEmptyDirData = step.isOn("delete-emptydir-data") || step.isOn("delete-local-data"),
                         .force = step.isOn("force"),
                         .disableEviction = step.isOn("disable-eviction"),
                         .dryRun = step.isDryRun(),
                         .askServer = !step.isDryRun() || dryRun == "server"};
    const auto grace = integerFlag(step, "grace-period");
    const auto skip = integerFlag(step, "skip-wait-for-delete-timeout");
    const auto selector = parseSelector(step.value("pod-selector"));
    if (!grace || !skip) {
        return tl::unexpected(grace ? skip.error() : grace.error());
    }
    if (!selector) {
        return failure("--pod-selector: {}", selector.error());
    }
    const auto timeout = step.has("timeout") ? parseDuration(step.value("timeout")) : 0;
    if (!timeout) {
        return failure(
            R"(invalid argument "{}" for "--timeout" flag: give a duration with its unit, such as 90s or 5m)",
            step.value("timeout"));
    }
    options.podSelector = *selector;
    options.gracePeriod = *grace >= 0 ? *grace : std::nullopt;
    options.skipWaitAfter = *skip > 0 ? *skip : std::nullopt;
    options.timeout = timeout > 0 ? timeout : std::nullopt;
    return options;
}

// kubectl cordons every node first, and goes on to the next when one fails.
Ran runDrain(Simulation& simulation, const Step& step) {
    const auto nodes = resolveNodes(simulation.cluster(), step, step.operands);
    const auto options = optionsOf(step);
    if (!nodes || !options) {
        return tl::unexpected(nodes ? options.error() : nodes.error());
    }
    if (const Cluster& cluster = simulation.cluster();
        step.has("pod-selector") && std::ranges::none_of(cluster.pods(), [&](PodId id) {
            return options->podSelector.matches(cluster[id].labels());
        })) {
        simulation.noteUnknown(say("No pod on any node matches --pod-selector={}, so the drain tests nothing.",
                                   step.value("pod-selector")));
    }
    for (const NodeId node : options->dryRun ? std::vector<NodeId>() : *nodes) {
        setCordon(simulation, node, true);
    }
    simulation.react();
    StepReport report;
    for (const NodeId node : *nodes) {
        const DrainResult drained = drainNode(simulation, node, *options);
        if (drained.end == DrainResult::End::Drained) {
            continue;
        }
        if (report.result != StepResult::Blocked) {
            report.result = drained.end == DrainResult::End::Blocked ? StepResult::Blocked : StepResult::Refused;
            report.brief = drained.brief;
        }
        report.message += (report.message.empty() ? "" : " ") + drained.message;
    }
    report.matchedNothing = nodes->empty();
    return report;
}

} // namespace

Verb cordon() {
    return {"cordon", "cordon NODE... | -l SELECTOR", runCordon<true>, {selectorFlag}};
}

Verb uncordon() {
    return {"uncordon", "uncordon NODE... | -l SELECTOR", runCordon<false>, {selectorFlag}};
}

Verb drain() {
    return {.name = "drain",
            .usage = "drain NODE... | -l SELECTOR [--ignore-daemonsets] [--delete-emptydir-data] [--force] ...",
            .run = runDrain,
            .flags = {selectorFlag,
                      {"ignore-daemonsets"},
                      {"delete-emptydir-data"},
                      {"delete-local-data"},
                      {"force"},
                      {"disable-eviction"},
                      {"pod-selector", true},
                      {"grace-period", true},
                      {"timeout", true},
                      {"skip-wait-for-delete-timeout", true},
                      {"chunk-size", true}},
            .handlesDryRun = true};
}

} // namespace whatif::verbs
