#pragma once

#include "addons/addon.h"
#include "simulation/simulation.h"

// Add-ons in a simulation. Each one's controller is there from the end of the settling, and keeps its state while it is
// off. It hears nothing and has no timers then; start() is called each time it is switched on.
namespace whatif {

// Adds the controllers, and starts those that are on. Does nothing the second time.
void attachAddons(Simulation& simulation);

// For a run without steps, which shows the cluster as it is unless an add-on was asked for.
void stopUnaskedAddons(Simulation& simulation);

// Whether a node autoscaler may yet bring a node for a Pending pod.
bool awaitsNewNode(Simulation& simulation, PodId pod);

// As `configure` does. Nothing changes when one of the settings is refused.
Result<void> configureAddon(Simulation& simulation, const Addon& addon,
                            const std::vector<std::pair<std::string, std::string>>& settings);

// For a verb.
template <class T>
T& controllerOf(Simulation& simulation, std::string_view addon) {
    attachAddons(simulation);
    return dynamic_cast<T&>(*simulation.addon(Symbol(addon)));
}

} // namespace whatif
