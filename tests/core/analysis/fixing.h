#pragma once

#include "analysis/diagnosis/cluster_word.h"
#include "analysis/fixes/fix.h"
#include "analysis/luck.h"
#include "core/support/clusters.h"
#include "model/text.h"

namespace whatif::testing {

inline std::string recordingFolder(std::string_view name) {
    return fmt::format("{}/tests/conformance/cases/simulate/{}", PROJECT_ROOT, name);
}

// The steps, on the cluster that a recording starts from.
inline Outcome playOn(std::string_view recording, std::string_view steps) {
    const Options options{.assumeComplete = true};
    const std::string folder = recordingFolder(recording);
    const auto baseline =
        std::make_shared<const Baseline>(buildBaseline(valueOf(loadFiles({folder + "/snapshot.json"})), options));
    return simulate(baseline, valueOf(parseSteps(steps, {.folder = folder})), options);
}

// From the start, and from the text that a user would copy.
inline Outcome replayWith(const Outcome& outcome, const Fix& fix) {
    std::vector<Step> steps = withFix(stepsOf(outcome), fix);
    for (Step& step : steps) {
        step = step.files.empty() ? valueOf(parseSteps(step.print())).front() : step;
    }
    return simulate(outcome.baseline, steps, outcome.options);
}

// "add-node, lower-request+tolerate"
inline QString kindsOf(const std::vector<Fix>& fixes) {
    return qt(joinEach(fixes, ", ", [](const Fix& fix) { return join(fix.kinds, "+"); }));
}

inline QString commandsOf(const Fix& fix) {
    return qt(joinEach(fix.steps, "; ", [](const Step& step) { return step.command(); }));
}

inline Fix fixOfKind(const std::vector<Fix>& fixes, std::string_view kinds) {
    const auto found = std::ranges::find(fixes, kinds, [](const Fix& fix) { return join(fix.kinds, "+"); });
    return valueOf(found != fixes.end() ? Result<Fix>(*found)
                                        : failure("no {} among: {}", kinds, kindsOf(fixes).toStdString()));
}

// The first Pending pod whose name starts so.
inline PodId pendingPod(const Cluster& cluster, std::string_view prefix = {}) {
    const std::vector<PodId> pods = unscheduledPods(cluster);
    const auto found = std::ranges::find_if(pods, [&](PodId id) { return cluster[id].name.starts_with(prefix); });
    return valueOf(found != pods.end() ? Result<PodId>(*found) : failure("no pod {} is Pending", prefix));
}

inline Explanation explainPending(const Cluster& cluster, std::string_view prefix = {}) {
    return Explainer(cluster).explain(pendingPod(cluster, prefix));
}

} // namespace whatif::testing
