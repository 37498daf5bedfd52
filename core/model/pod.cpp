#include "model/pod.h"

#include <array>

namespace whatif {

std::string_view phaseName(Phase phase) {
    static constexpr std::array<std::string_view, 5> phases{"Pending", "Running", "Succeeded", "Failed", "Unknown"};
    return phases[static_cast<std::size_t>(phase)];
}

std::string_view mechanismName(Mechanism mechanism) {
    static constexpr std::array<std::string_view, 12> mechanisms{
        "",        "Eviction API",   "deletion",      "NoExecute taint", "preemption",     "scale-down",
        "rollout", "its controller", "node pressure", "OOM kill",        "node admission", "garbage collection"};
    return mechanisms[static_cast<std::size_t>(mechanism)];
}

std::string describeMechanism(Mechanism mechanism) {
    const std::string_view budgets = mechanism == Mechanism::EvictionApi  ? "budgets apply"
                                     : mechanism == Mechanism::Preemption ? "budgets are only a preference"
                                                                          : "budgets do not apply";
    return fmt::format("{}; {}", mechanismName(mechanism), budgets);
}

} // namespace whatif
