#include "analysis/autoscalers/comparison.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/json_reports.h"
#include "cli/loading.h"
#include "cli/page.h"
#include "cli/progress_line.h"

#include <cmath>

namespace whatif::cli {
namespace {

Json billJson(const Bill& bill) {
    return {
        {"nodes", bill.nodes}, {"costPerHour", std::round(bill.perHour * 1e6) / 1e6}, {"unpricedNodes", bill.unpriced}};
}

Json autoscalerRunJson(const AutoscalerRun& run) {
    return {{"autoscaler", textOrNull(run.addon)},
            {"verdict", verdictName(run.outcome.verdict)},
            {"headline", run.outcome.headline},
            {"before", billJson(run.before)},
            {"after", billJson(run.after)},
            {"launched", run.launched},
            {"removed", run.removed},
            {"evicted", run.evicted},
            {"pending", run.pending},
            {"longestWaitSeconds", run.longestWait},
            {"durationSeconds", run.outcome.duration},
            {"findings", arrayOf(run.outcome.findings, findingJson)},
            {"unknowns", run.outcome.unknowns}};
}

std::string comparisonOutput(const AutoscalerComparison& comparison, Format format) {
    if (format == Format::Json) {
        return dump({{"verdict", verdictName(comparison.verdict)},
                     {"headline", comparison.headline},
                     {"runs", arrayOf(comparison.runs, autoscalerRunJson)},
                     {"assumptions", comparison.assumptions}});
    }
    Page page(format);
    writeComparison(page, comparison);
    return page.text();
}

} // namespace

Result<Reply> runCompare(const Arguments& arguments) {
    const auto steps = loadSteps(arguments);
    const auto baseline = steps.and_then([&](const std::vector<Step>&) { return loadBaseline(arguments); });
    if (!baseline) {
        return tl::unexpected(baseline.error());
    }
    return compareAutoscalers(*baseline, *steps, arguments.options, terminalProgress())
        .map([&](const AutoscalerComparison& comparison) {
            return Reply{comparisonOutput(comparison, arguments.format), exitFor(comparison.verdict),
                         rejections(**baseline)};
        });
}

} // namespace whatif::cli
