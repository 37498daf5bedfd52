#include "scenario/simulate.h"

#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/reports.h"

#include <chrono>
#include <utility>

namespace whatif::cli {
namespace {

class Stopwatch {
public:
    double lap() {
        const auto started = std::exchange(m_start, std::chrono::steady_clock::now());
        return std::chrono::duration<double>(m_start - started).count();
    }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

Result<Reply> runSteps(const Arguments& arguments, const std::vector<Step>& steps) {
    Stopwatch stopwatch;
    return loadBaseline(arguments).map([&](const BaselinePtr& baseline) {
        Timings timings{.loadSeconds = stopwatch.lap()};
        const Outcome outcome = simulate(baseline, steps, arguments.options);
        timings.simulateSeconds = stopwatch.lap();
        Page page(arguments.format);
        if (arguments.format != Format::Json) {
            writeOutcome(page, outcome, arguments.events);
        }
        return Reply{arguments.format == Format::Json ? outcomeJson(outcome, timings) : page.text(),
                     exitFor(outcome.verdict), rejections(*baseline)};
    });
}

} // namespace

Result<Reply> runSimulate(const Arguments& arguments) {
    return (arguments.words.front() == "simulate" ? expectOperands(arguments, 0) : Result<void>())
        .and_then([&] { return loadSteps(arguments); })
        .and_then([&](const std::vector<Step>& steps) { return runSteps(arguments, steps); });
}

} // namespace whatif::cli
