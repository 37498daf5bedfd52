#include "scenario/simulate.h"

#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/progress_line.h"
#include "cli/reports.h"
#include "cli/stopwatch.h"

namespace whatif::cli {
namespace {

void addLuck(SimulateReport& report, const LuckSearch& search) {
    report.luck = tryOtherSeeds(report.outcome, search);
    if (const Luck::Ending& worst = report.luck->endings.front(); !worst.matches(report.outcome)) {
        report.outcome = replayWithSeed(report.outcome, worst.seed, search);
    }
}

// A step that is given as a command gets them unasked, unless each trial would take seconds.
void addFixes(SimulateReport& report, const Arguments& arguments) {
    constexpr std::size_t mostEventsUnasked = 30'000;
    const bool offered = arguments.words.front() != "simulate";
    report.fixesPutOff = offered && !arguments.fixes && report.outcome.events.size() > mostEventsUnasked;
    if (arguments.fixes || (offered && !report.fixesPutOff)) {
        if (std::vector<Fix> fixes = findFixes(report.outcome); arguments.fixes || !fixes.empty()) {
            report.fixes = std::move(fixes);
        }
    }
}

Result<Reply> runSteps(const Arguments& arguments, const std::vector<Step>& steps) {
    Stopwatch stopwatch;
    std::shared_ptr<const Input> kept;
    const auto build = [&](Input input) {
        kept = arguments.runs > 1 ? std::make_shared<const Input>(input) : nullptr;
        return baselineFrom(std::move(input), arguments);
    };
    return loadInput(arguments).and_then(build).map([&](const BaselinePtr& baseline) {
        SimulateReport report{.timings = {.loadSeconds = stopwatch.lap()}};
        report.outcome = simulate(baseline, steps, arguments.options);
        report.timings.simulateSeconds = stopwatch.lap();
        if (arguments.runs > 1) {
            addLuck(report, {.runs = arguments.runs,
                             .progress = terminalProgress(),
                             .input = kept,
                             .minorVersion = arguments.minorVersion});
        }
        if (report.outcome.verdict == Verdict::Unsafe) {
            addFixes(report, arguments);
        }
        return Reply{arguments.format == Format::Json ? simulateJson(report) : simulateText(report, arguments),
                     exitFor(report.outcome.verdict), rejections(*baseline)};
    });
}

} // namespace

Result<Reply> runSimulate(const Arguments& arguments) {
    return loadSteps(arguments).and_then([&](const std::vector<Step>& steps) { return runSteps(arguments, steps); });
}

} // namespace whatif::cli
