#include "model/pod.h"

#include "model/language.h"

#include <array>

namespace whatif {

std::string_view phaseName(Phase phase) {
    static constexpr std::array<std::string_view, 5> phases{"Pending", "Running", "Succeeded", "Failed", "Unknown"};
    return phases[static_cast<std::size_t>(phase)];
}

std::string_view mechanismName(Mechanism mechanism) {
    const std::array<std::string_view, 12> mechanisms{"",
                                                      say("Eviction API"),
                                                      say("deletion"),
                                                      say("NoExecute taint"),
                                                      say("preemption"),
                                                      say("scale-down"),
                                                      say("rollout"),
                                                      say("its controller"),
                                                      say("node pressure"),
                                                      say("OOM kill"),
                                                      say("node admission"),
                                                      say("garbage collection")};
    return mechanisms[static_cast<std::size_t>(mechanism)];
}

std::string describeMechanism(Mechanism mechanism) {
    const std::string_view budgets = mechanism == Mechanism::EvictionApi  ? say("budgets apply")
                                     : mechanism == Mechanism::Preemption ? say("budgets are only a preference")
                                                                          : say("budgets do not apply");
    return say("{}; {}", mechanismName(mechanism), budgets);
}

} // namespace whatif
