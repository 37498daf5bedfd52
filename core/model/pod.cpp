#include "model/pod.h"

#include "model/language.h"

#include <array>

namespace whatif {

std::string_view phaseName(Phase phase) {
    static constexpr std::array<std::string_view, 5> phases{"Pending", "Running", "Succeeded", "Failed", "Unknown"};
    return phases[static_cast<std::size_t>(phase)];
}

std::string_view mechanismName(Mechanism mechanism) {
    static constexpr std::array<std::string_view, 12> mechanisms{"",
                                                                 sayLater("Eviction API"),
                                                                 sayLater("deletion"),
                                                                 sayLater("NoExecute taint"),
                                                                 sayLater("preemption"),
                                                                 sayLater("scale-down"),
                                                                 sayLater("rollout"),
                                                                 sayLater("its controller"),
                                                                 sayLater("node pressure"),
                                                                 sayLater("OOM kill"),
                                                                 sayLater("node admission"),
                                                                 sayLater("garbage collection")};
    return mechanisms[static_cast<std::size_t>(mechanism)];
}

std::string describeMechanism(Mechanism mechanism) {
    const std::string_view budgets = mechanism == Mechanism::EvictionApi  ? say("budgets apply")
                                     : mechanism == Mechanism::Preemption ? say("budgets are only a preference")
                                                                          : say("budgets do not apply");
    return say("{}; {}", translated(mechanismName(mechanism)), budgets);
}

} // namespace whatif
