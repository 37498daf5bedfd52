#include "analysis/upgrade/upgrade.h"

#include "cli/analyses_json.h"
#include "cli/command_flags.h"
#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/progress_line.h"
#include "cli/stopwatch.h"

namespace whatif::cli {
namespace {

Result<UpgradeRequest> upgradeRequestOf(const Step& command) {
    static const std::map<std::string, UpgradeOrder> orders{{"", UpgradeOrder::Auto},
                                                            {"auto", UpgradeOrder::Auto},
                                                            {"name", UpgradeOrder::Name},
                                                            {"zone", UpgradeOrder::Zone}};
    if (command.value("selector").empty() || !command.operands.empty()) {
        return failure("name the pool by a label of its nodes: upgrade -l KEY=VALUE");
    }
    if (!orders.contains(command.value("order"))) {
        return failure("--order is auto, name or zone, not \"{}\"", command.value("order"));
    }
    const std::string given = command.value("node-start-time");
    const auto nodeStartTime = given.empty() ? UpgradeRequest().nodeStartTime : parseDuration(given);
    if (!nodeStartTime) {
        return failure("--node-start-time takes a duration such as 90s or 5m, not \"{}\"", given);
    }
    return UpgradeRequest{.selector = command.value("selector"),
                          .surge = command.value("surge"),
                          .maxUnavailable = command.value("max-unavailable"),
                          .cordonFirst = command.isOn("cordon-first"),
                          .order = orders.at(command.value("order")),
                          .drainFlags = drainFlagsOf(command),
                          .forceOnTimeout = command.isOn("force-on-timeout"),
                          .toVersion = command.value("to-version"),
                          .like = command.value("like"),
                          .zones = valuesOf(command, "zone"),
                          .nodeFlags = forwarded(command, {"allocatable", "label", "taint"}),
                          .nodeStartTime = *nodeStartTime,
                          .advise = !command.isOn("quick") && !command.isOn("print-steps")};
}

Result<UpgradePlan> planEarlier(Arguments arguments, const std::string& snapshot, UpgradeRequest request) {
    arguments.from = {snapshot};
    request.advise = false;
    return loadStart(arguments)
        .and_then([&](const Outcome& start) { return planUpgrade(start, request, terminalProgress()); })
        .map_error([](const std::string& problem) { return "--since: " + problem; });
}

std::string printSteps(const UpgradePlan& plan) {
    std::string text;
    for (std::size_t index = 0; index < plan.outcome.steps.size(); ++index) {
        if (const auto wave = std::ranges::find(plan.waves, index, &Wave::firstStep); wave != plan.waves.end()) {
            text +=
                fmt::format("# wave {}{}\n", wave - plan.waves.begin() + 1, wave->blocked ? ", which is blocked" : "");
        }
        text += plan.outcome.steps[index].step.print() + "\n";
    }
    return text;
}

} // namespace

Result<Reply> runUpgrade(const Arguments& arguments) {
    const auto command = parseCommand(arguments, withDrainFlags({{"selector", true, 'l'},
                                                                 {"surge", true},
                                                                 {"max-unavailable", true},
                                                                 {"cordon-first"},
                                                                 {"order", true},
                                                                 {"force-on-timeout"},
                                                                 {"to-version", true},
                                                                 {"like", true},
                                                                 {"zone", true},
                                                                 {"allocatable", true},
                                                                 {"label", true},
                                                                 {"taint", true},
                                                                 {"node-start-time", true},
                                                                 {"since", true},
                                                                 {"quick"},
                                                                 {"print-steps"}}));
    Stopwatch stopwatch;
    const auto request = command.and_then(upgradeRequestOf);
    const auto start = request.and_then([&](const UpgradeRequest&) { return loadStart(arguments); });
    Timings timings{.loadSeconds = stopwatch.lap()};
    const auto plan =
        start.and_then([&](const Outcome& from) { return planUpgrade(from, *request, terminalProgress()); });
    if (!plan) {
        return tl::unexpected(plan.error());
    }
    timings.simulateSeconds = stopwatch.lap();
    const auto before =
        command->has("since") ? planEarlier(arguments, command->value("since"), *request) : UpgradePlan();
    if (!before) {
        return tl::unexpected(before.error());
    }
    const UpgradePlan* earlier = command->has("since") ? &*before : nullptr;
    Page page(arguments.format);
    writeUpgrade(page, *plan, earlier);
    Reply reply{page.text(), exitFor(plan->outcome.verdict), rejections(*start->baseline)};
    if (command->isOn("print-steps")) {
        reply.output = printSteps(*plan);
    } else if (arguments.format == Format::Json) {
        reply.output = upgradeJson(*plan, earlier, timings);
    }
    return reply;
}

} // namespace whatif::cli
