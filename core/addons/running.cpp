#include "addons/running.h"

#include "addons/capacity/node_autoscaler.h"
#include "addons/capacity/turnover.h"
#include "model/language.h"

#include <algorithm>

namespace whatif {
namespace {

void storeChoices(Simulation& simulation, AddonChoices choices) {
    ClusterSettings settings = simulation.cluster().settings();
    settings.addons = std::make_shared<const AddonChoices>(std::move(choices));
    simulation.setSettings(std::move(settings), "AddonChoices");
}

AddonChoices choicesIn(const Cluster& cluster) {
    return cluster.settings().addons ? *cluster.settings().addons : AddonChoices();
}

} // namespace

void attachAddons(Simulation& simulation) {
    if (simulation.addon(Symbol(allAddons().front().name)) != nullptr) {
        return;
    }
    if (!simulation.options().addons.empty()) {
        // The cluster has choices of its own only if it is the end of an earlier run, whose steps had the last word.
        AddonChoices choices = choicesIn(simulation.cluster());
        for (const auto& [addon, settings] : simulation.options().addons) {
            choices[addon].insert(settings.begin(), settings.end());
        }
        storeChoices(simulation, std::move(choices));
    }
    const auto baseline = std::make_shared<const Cluster>(simulation.cluster());
    for (const Addon& addon : allAddons()) {
        std::unique_ptr<Controller> controller = addon.makeController();
        if (auto* autoscaler = dynamic_cast<NodeAutoscaler*>(controller.get())) {
            autoscaler->setBaseline(baseline);
        }
        simulation.addAddon(Symbol(addon.name), std::move(controller));
        std::ranges::copy(programsOf(addon, simulation.cluster()),
                          std::back_inserter(simulation.record().addonPrograms));
    }
    for (const Addon& addon : allAddons()) {
        if (AddonSettings(simulation.cluster(), addon.name).enabled()) {
            simulation.setRunning(*simulation.addon(Symbol(addon.name)), true);
        }
    }
}

void stopUnaskedAddons(Simulation& simulation) {
    // Once one of them moves pods, the others have to answer, as they would after a step.
    const auto acts = [&](const Addon& addon) {
        return addon.name != "cost" && AddonSettings(simulation.cluster(), addon.name).askedFor();
    };
    if (std::ranges::any_of(allAddons(), acts)) {
        return;
    }
    for (const Addon& addon : allAddons()) {
        Controller* controller = simulation.addon(Symbol(addon.name));
        if (controller != nullptr && !AddonSettings(simulation.cluster(), addon.name).askedFor()) {
            simulation.setRunning(*controller, false);
        }
    }
}

bool awaitsNewNode(Simulation& simulation, PodId pod) {
    return std::ranges::any_of(nodeAutoscalerNames, [&](std::string_view name) {
        const auto* autoscaler = dynamic_cast<const NodeAutoscaler*>(simulation.addon(Symbol(name)));
        return autoscaler != nullptr && autoscaler->mayServe(pod);
    });
}

Result<void> configureAddon(Simulation& simulation, const Addon& addon,
                            const std::vector<std::pair<std::string, std::string>>& settings) {
    auto& controller = controllerOf<Controller>(simulation, addon.name);
    AddonChoices choices = choicesIn(simulation.cluster());
    for (const auto& [key, value] : settings) {
        if (auto chosen = chooseSetting(choices, addon, key, value); !chosen) {
            return chosen;
        }
    }
    storeChoices(simulation, std::move(choices));
    const bool enabled = AddonSettings(simulation.cluster(), addon.name).enabled();
    simulation.actAs(controller.addon(), [&] {
        if (enabled != controller.running()) {
            simulation.log(
                {.detail = say("{} is switched {}", translated(addon.title), enabled ? say("on") : say("off"))});
            simulation.setRunning(controller, enabled);
        } else if (enabled) {
            controller.settingsChanged(simulation);
        }
    });
    return {};
}

} // namespace whatif
