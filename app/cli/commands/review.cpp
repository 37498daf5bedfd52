#include "analysis/review/review.h"
#include "cli/analyses_json.h"
#include "cli/commands.h"
#include "cli/loading.h"
#include "cli/progress_line.h"
#include "cli/stopwatch.h"
#include "scenario/simulate.h"

namespace whatif::cli {

Result<Reply> runReview(const Arguments& arguments) {
    const auto steps = loadSteps(arguments);
    if (steps && (steps->empty() || arguments.runs > 1)) {
        return failure("--regressions takes one run of a change: apply -f FILE, another step, or simulate with steps");
    }
    Stopwatch stopwatch;
    const auto baseline = steps.and_then([&](const std::vector<Step>&) { return loadBaseline(arguments); });
    if (!baseline) {
        return tl::unexpected(baseline.error());
    }
    Timings timings{.loadSeconds = stopwatch.lap()};
    const Outcome change = simulate(*baseline, *steps, arguments.options);
    return review(change, terminalProgress()).map([&](const Review& reviewed) {
        timings.simulateSeconds = stopwatch.lap();
        Page page(arguments.format);
        writeReview(page, reviewed);
        return Reply{arguments.format == Format::Json ? reviewJson(reviewed, change, timings) : page.text(),
                     exitFor(reviewed.verdict), rejections(**baseline)};
    });
}

} // namespace whatif::cli
