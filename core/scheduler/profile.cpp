#include "scheduler/profile.h"

#include "model/language.h"
#include "model/names.h"

#include <algorithm>

namespace whatif {
namespace {

using Entries = std::vector<Profile::Entry>;

SchedulerProfile::ExtensionPoint pointNamed(const SchedulerProfile& settings, std::string_view name) {
    const auto found = std::ranges::find(settings.plugins, Symbol(name), &SchedulerProfile::ExtensionPoint::name);
    return found == settings.plugins.end() ? SchedulerProfile::ExtensionPoint{} : *found;
}

void dropDisabled(Entries& entries, const SchedulerProfile::ExtensionPoint& point) {
    std::erase_if(entries, [&](const Profile::Entry& entry) {
        return std::ranges::any_of(point.disabled,
                                   [&](Symbol name) { return name == "*" || name == entry.plugin->name; });
    });
}

Entries enabledAt(const SchedulerProfile::ExtensionPoint& point) {
    Entries entries;
    for (const auto& [name, weight] : point.enabled) {
        if (const Plugin* plugin = findPlugin(name.str())) {
            entries.push_back({plugin, std::max(weight, 1)});
        }
    }
    return entries;
}

// A default that is listed again keeps its place and takes the new weight.
Entries everywhere(const SchedulerProfile& settings) {
    Entries entries;
    for (const Plugin& plugin : defaultPlugins()) {
        entries.push_back({&plugin, plugin.defaultWeight});
    }
    const auto point = pointNamed(settings, "multiPoint");
    dropDisabled(entries, point);
    for (const Profile::Entry& listed : enabledAt(point)) {
        const auto place = std::ranges::find(entries, listed.plugin, &Profile::Entry::plugin);
        if (place == entries.end()) {
            entries.push_back(listed);
        } else {
            *place = listed;
        }
    }
    return entries;
}

// What one extension point lists again moves to the front; what only it lists goes last.
Entries at(const SchedulerProfile& settings, std::string_view pointName) {
    const auto point = pointNamed(settings, pointName);
    Entries inherited = everywhere(settings);
    dropDisabled(inherited, point);
    Entries front;
    Entries back;
    for (const Profile::Entry& listed : enabledAt(point)) {
        const bool again = std::erase_if(inherited, [&](const auto& each) { return each.plugin == listed.plugin; }) > 0;
        (again ? front : back).push_back(listed);
    }
    front.insert(front.end(), inherited.begin(), inherited.end());
    front.insert(front.end(), back.begin(), back.end());
    return front;
}

bool runs(const SchedulerProfile& settings, std::string_view pointName, std::string_view plugin) {
    return std::ranges::any_of(at(settings, pointName),
                               [&](const auto& entry) { return entry.plugin->name == plugin; });
}

Profile resolve(const SchedulerProfile& settings) {
    Profile profile{.settings = settings,
                    .filters = at(settings, "filter"),
                    .scorers = at(settings, "score"),
                    .preempts = runs(settings, "postFilter", "DefaultPreemption"),
                    .honorsGates = runs(settings, "preEnqueue", "SchedulingGates")};
    std::erase_if(profile.filters, [](const auto& entry) { return entry.plugin->filter == nullptr; });
    std::erase_if(profile.scorers, [](const auto& entry) { return entry.plugin->scorer == nullptr; });
    for (const auto& point : settings.plugins) {
        for (const auto& listed : point.enabled) {
            const std::string text = say("the plugin {}", listed.name);
            if (findPlugin(listed.name.str()) == nullptr && std::ranges::count(profile.unmodelled, text) == 0) {
                profile.unmodelled.push_back(text);
            }
        }
    }
    return profile;
}

} // namespace

std::vector<Profile> resolveProfiles(const SchedulerConfiguration* configuration) {
    if (configuration == nullptr) {
        return {resolve({.name = names::defaultScheduler})};
    }
    std::vector<Profile> profiles;
    for (const SchedulerProfile& settings : configuration->profiles) {
        profiles.push_back(resolve(settings));
        if (configuration->hasExtenders) {
            profiles.back().unmodelled.emplace_back(say("an extender"));
        }
    }
    return profiles;
}

Profile profileWithOnly(std::initializer_list<std::string_view> filters) {
    Profile profile;
    for (const std::string_view name : filters) {
        profile.filters.push_back({findPlugin(name)});
    }
    return profile;
}

} // namespace whatif
