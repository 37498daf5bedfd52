#include "scenario/verb.h"

namespace whatif::verbs {
namespace {

constexpr Seconds longestWait = Seconds{7} * 24 * 3600;

Ran runWait(Simulation& simulation, const Step& step) {
    const std::string given = step.operands.size() == 1 ? step.operands.front() : "";
    // A bare number is seconds, as for sleep.
    const auto duration =
        parseDuration(given.find_first_not_of("0123456789") == std::string::npos ? given + "s" : given);
    if (!duration) {
        return failure("wait takes one duration, such as 90s, 5m or 1h30m");
    }
    if (*duration > longestWait) {
        return failure("{} is past the limit of {} for one wait", given, formatDuration(longestWait));
    }
    simulation.wait(*duration);
    return StepReport{};
}

} // namespace

Verb wait() {
    return {"wait", "wait DURATION", runWait};
}

} // namespace whatif::verbs
