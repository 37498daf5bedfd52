#include "scenario/simulate.h"

#include "scenario/run.h"
#include "simulation/simulation.h"

#include <algorithm>

namespace whatif {

Outcome simulate(const std::shared_ptr<const Baseline>& baseline, const std::vector<Step>& steps,
                 const Options& options, const Outcome* earlier, const CancelFlag& cancel) {
    const bool resumes =
        earlier != nullptr && earlier->settled && earlier->baseline == baseline && earlier->options == options;
    const auto rest =
        resumes ? std::ranges::mismatch(steps, earlier->steps, {}, {}, &StepOutcome::step).in1 : steps.begin();
    Run run = resumes ? Run(*earlier, static_cast<std::size_t>(rest - steps.begin()), cancel)
                      : Run(baseline, options, cancel);
    run.play(std::vector(rest, steps.end()));
    return run.finish();
}

std::string whyPodsAreNotCreated(const std::shared_ptr<const Baseline>& baseline, WorkloadId workload,
                                 const Options& options) {
    const Run run(baseline, options);
    for (const auto& [owner, reason] : run.state().refusedCreations()) {
        if (owner == workload || run.state().cluster().topOwnerOf(owner) == workload) {
            return reason;
        }
    }
    return {};
}

} // namespace whatif
