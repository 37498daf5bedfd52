#include "addons/running.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "scenario/object_store.h"
#include "scenario/verb.h"
#include "scheduler/plugin.h"

#include <algorithm>

namespace whatif::verbs {
namespace {

using Settings = std::vector<std::pair<std::string, std::string>>;

Result<std::int32_t> numberUpTo100(const std::string& key, const std::string& value) {
    const auto number = parseInteger(value);
    return number >= 0 && number <= 100 ? Result<std::int32_t>(static_cast<std::int32_t>(*number))
                                        : failure("{} takes a number from 0 to 100", key);
}

Result<Symbol> pluginNamed(const std::string& name) {
    std::vector<std::string> known;
    std::ranges::transform(defaultPlugins(), std::back_inserter(known),
                           [](const Plugin& plugin) { return std::string(plugin.name); });
    return std::ranges::count(known, name) > 0
               ? Result<Symbol>(Symbol(name))
               : failure("\"{}\" is not a scheduler plugin.{}", name, didYouMean(name, known));
}

// Replaces what the extension point says of the plugin. No weight means disabled.
void listPlugin(SchedulerProfile& profile, std::string_view pointName, Symbol plugin,
                std::optional<std::int32_t> weight) {
    auto point = std::ranges::find(profile.plugins, Symbol(pointName), &SchedulerProfile::ExtensionPoint::name);
    if (point == profile.plugins.end()) {
        point = profile.plugins.insert(point, {Symbol(pointName)});
    }
    std::erase(point->disabled, plugin);
    std::erase_if(point->enabled, [&](const auto& listed) { return listed.name == plugin; });
    weight ? point->enabled.push_back({plugin, *weight}) : point->disabled.push_back(plugin);
}

Result<void> setOnProfile(SchedulerProfile& profile, const std::string& key, const std::string& value) {
    if (key == "scoringStrategy" || key == "strategy") {
        if (value != "LeastAllocated" && value != "MostAllocated") {
            return failure("{} is LeastAllocated or MostAllocated; for RequestedToCapacityRatio, apply a "
                           "KubeSchedulerConfiguration",
                           key);
        }
        profile.strategy = value == "MostAllocated" ? SchedulerProfile::Strategy::MostAllocated
                                                    : SchedulerProfile::Strategy::LeastAllocated;
        return {};
    }
    if (key == "percentageOfNodesToScore" || key == "hardPodAffinityWeight") {
        return numberUpTo100(key, value).map([&](std::int32_t number) {
            (key == "hardPodAffinityWeight" ? profile.hardPodAffinityWeight : profile.percentageOfNodesToScore) =
                number;
        });
    }
    if (key == "disable" || key == "enable") {
        return pluginNamed(value).map([&](Symbol plugin) {
            const std::int32_t usual = findPlugin(value)->defaultWeight;
            listPlugin(profile, "multiPoint", plugin, key == "enable" ? std::optional(usual) : std::nullopt);
        });
    }
    if (key.starts_with("weight.")) {
        return pluginNamed(key.substr(key.find('.') + 1)).and_then([&](Symbol plugin) {
            return numberUpTo100(key, value).map([&](std::int32_t weight) {
                listPlugin(profile, "score", plugin, weight > 0 ? std::optional(weight) : std::nullopt);
            });
        });
    }
    const std::vector<std::string> keys{
        "scoringStrategy", "percentageOfNodesToScore", "hardPodAffinityWeight", "weight.PLUGIN", "disable", "enable",
        "profile"};
    return failure("the scheduler's settings are {}, not {}.{}", listSome(keys, keys.size()), key,
                   didYouMean(key, keys));
}

Result<void> configureScheduler(Simulation& simulation, const Settings& settings) {
    const auto& current = simulation.cluster().settings().scheduler;
    SchedulerConfiguration configuration =
        current ? *current : SchedulerConfiguration{.profiles = {{.name = names::defaultScheduler}}};
    const auto named = std::ranges::find(settings, "profile", &Settings::value_type::first);
    const Symbol name = named != settings.end() ? Symbol(named->second) : configuration.profiles.front().name;
    auto profile = std::ranges::find(configuration.profiles, name, &SchedulerProfile::name);
    if (profile == configuration.profiles.end()) {
        profile = configuration.profiles.insert(profile, {.name = name});
    }
    for (const auto& [key, value] : settings) {
        if (auto set = key == "profile" ? Result<void>() : setOnProfile(*profile, key, value); !set) {
            return set;
        }
    }
    return replaceObject(simulation, std::move(configuration));
}

// A key is a field of the KubeletConfiguration, with the signal after a dot: evictionHard.memory.available.
Result<void> configureKubelet(Simulation& simulation, const Settings& settings) {
    const std::vector<std::string> fields{"evictionHard",
                                          "evictionSoft",
                                          "evictionSoftGracePeriod",
                                          "evictionPressureTransitionPeriod",
                                          "mergeDefaultEvictionSettings",
                                          "memoryThrottlingFactor"};
    JsonBuilder patch;
    for (const auto& [key, value] : settings) {
        const std::size_t dot = key.find('.');
        const std::string field = key.substr(0, dot);
        if (std::ranges::count(fields, field) == 0) {
            return failure("the kubelet's settings are {}, not {}.{}", listSome(fields, fields.size()), field,
                           didYouMean(field, fields));
        }
        const JsonBuilder::Path path =
            dot == std::string::npos ? JsonBuilder::Path{field} : JsonBuilder::Path{field, key.substr(dot + 1)};
        path.size() == 2 ? patch.text(path, value) : patch.scalar(path, value);
    }
    const auto& current = simulation.cluster().settings().kubelet;
    const std::string_view blank = R"({"apiVersion":"kubelet.config.k8s.io/v1beta1","kind":"KubeletConfiguration"})";
    return applyPatch(current ? *current->json : blank, patch.str(), PatchType::Merge)
        .and_then(decodeObject)
        .and_then([&](Object object) { return replaceObject(simulation, std::move(object)); });
}

// The step holds the text of each file that a setting names.
Ran runConfigureAddon(Simulation& simulation, const Step& step, const Addon& addon, Settings settings) {
    for (auto& [key, value] : settings) {
        if (isFileSetting(addon, key)) {
            const auto file = std::ranges::find(step.files, value, &Step::File::name);
            if (file == step.files.end()) {
                return failure("{}: the step does not hold the file {}", key, value);
            }
            if (file->text.empty()) {
                return failure("{}: the file {} is empty", key, value);
            }
            value = file->text;
        }
    }
    return configureAddon(simulation, addon, settings).map([&] {
        const bool enabled = AddonSettings(simulation.cluster(), addon.name).enabled();
        return StepReport{.brief = enabled ? "" : say("{} is off", translated(addon.title))};
    });
}

Ran runConfigure(Simulation& simulation, const Step& step) {
    const Operands operands = splitOperands(step);
    const std::string component = join(operands.targets, " ");
    const auto addon = findAddon(component);
    if ((!addon && component != "scheduler" && component != "kubelet") || operands.changes.empty()) {
        const std::string hint = didYouMean(component, {"scheduler", "kubelet"});
        const std::string cause = hint.empty() && !addon ? " " + addon.error() : hint;
        return failure("Usage: {}.{}", findVerb(step.verb)->usage, operands.changes.empty() ? "" : cause);
    }
    Settings settings;
    for (const std::string& change : operands.changes) {
        const auto pair = keyAndValue(change);
        if (!pair) {
            return tl::unexpected(pair.error());
        }
        settings.push_back(*pair);
    }
    if (addon) {
        return runConfigureAddon(simulation, step, **addon, std::move(settings));
    }
    return (component == "scheduler" ? configureScheduler(simulation, settings)
                                     : configureKubelet(simulation, settings))
        .map([] { return StepReport{}; });
}

} // namespace

Verb configure() {
    return {"configure", "configure scheduler|kubelet|ADDON KEY=VALUE...", runConfigure};
}

} // namespace whatif::verbs
