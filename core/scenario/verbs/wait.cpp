#include "scenario/verb.h"

namespace whatif::verbs {
namespace {

constexpr Seconds longestWait = Seconds{7} * 24 * 3600;

Ran runWait(Simulation& simulation, const Step& step) {
    const auto duration = waitingTimeOf(step);
    if (!duration) {
        return failure("wait takes one duration, such as 90s, 5m or 1h30m");
    }
    if (*duration > longestWait) {
        return failure("{} is past the limit of {} for one wait", step.operands.front(), formatDuration(longestWait));
    }
    simulation.wait(*duration);
    return StepReport{};
}

} // namespace

Verb wait() {
    return {"wait", "wait DURATION", runWait};
}

} // namespace whatif::verbs
