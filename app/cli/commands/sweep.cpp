#include "analysis/sweep/sweep.h"

#include "cli/analyses_json.h"
#include "cli/command_flags.h"
#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/progress_line.h"
#include "scenario/run.h"

#include <set>

namespace whatif::cli {
namespace {

Result<SweepRequest> sweepRequestOf(const Arguments& arguments) {
    const auto command = parseCommand(
        arguments, withDrainFlags({{"selector", true, 'l'}, {"fail"}, {"min-ready", true}, {"like", true}}));
    if (!command) {
        return tl::unexpected(command.error());
    }
    const std::string scope = command->operands.size() == 1 ? command->operands.front() : "";
    SweepRequest request{.kind = command->isOn("fail") ? SweepKind::FailNodes : SweepKind::DrainNodes,
                         .selector = command->value("selector"),
                         .drainFlags = drainFlagsOf(*command),
                         .minimums = valuesOf(*command, "min-ready"),
                         .ns = arguments.namespaceOrDefault(),
                         .like = command->value("like")};
    if (scope == "zones" || scope == "zone") {
        request.kind = SweepKind::FailZones;
    } else if (scope != "nodes" && scope != "node") {
        return failure("say what to sweep: sweep nodes, or sweep zones");
    }
    if (request.kind == SweepKind::FailZones && !request.selector.empty()) {
        return failure("-l goes with sweep nodes; a zone fails whole");
    }
    if (request.kind != SweepKind::DrainNodes && !request.drainFlags.empty()) {
        return failure("{} is for a drain, and here nodes fail", request.drainFlags.front());
    }
    return request;
}

// A peak that does not fit even with every node is not survived, though no row is worse than that start.
void countHarmOfStart(Sweep& swept, const Outcome& start) {
    const auto lasting = std::ranges::find_if(start.findings, [](const Finding& finding) {
        static const std::set<std::string_view> rules{"step-blocked", "workload-short", "rollout-stalled",
                                                      "pod-pending"};
        return rules.contains(finding.rule);
    });
    if (lasting != start.findings.end() && swept.verdict != Verdict::Unsafe) {
        swept.verdict = Verdict::Unsafe;
        swept.headline = "The sweep adds no harm, but the steps before it do. " + lasting->message;
    }
}

} // namespace

Result<Reply> runSweep(const Arguments& arguments) {
    const auto request = sweepRequestOf(arguments);
    const auto start = request.and_then([&](const SweepRequest&) { return loadStart(arguments); });
    if (!start) {
        return tl::unexpected(start.error());
    }
    return sweep(baselineAfter(*start), *request, arguments.options, terminalProgress()).map([&](Sweep swept) {
        for (const StepOutcome& step : start->steps) {
            swept.assumptions.push_back("Beforehand: " + step.step.command());
        }
        countHarmOfStart(swept, *start);
        Page page(arguments.format);
        writeSweep(page, swept);
        return Reply{arguments.format == Format::Json ? sweepJson(swept, *start->baseline) : page.text(),
                     exitFor(swept.verdict), warningsAbout(*start)};
    });
}

} // namespace whatif::cli
