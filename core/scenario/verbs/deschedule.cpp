#include "addons/descheduler/descheduler.h"
#include "scenario/verb.h"

namespace whatif::verbs {
namespace {

Ran runDeschedule(Simulation& simulation, const Step& step) {
    if (!step.operands.empty()) {
        return failure("deschedule takes no operand: it runs the policy that was given to --from or apply -f");
    }
    return descheduleOnce(simulation).map([](std::string brief) { return StepReport{.brief = std::move(brief)}; });
}

} // namespace

Verb deschedule() {
    return {"deschedule", "deschedule", runDeschedule};
}

} // namespace whatif::verbs
