#pragma once

#include "scheduler/plugin.h"

namespace whatif {

// A profile merged with the defaults: which plugins run, in which order and with what weight.
struct Profile {
    struct Entry {
        const Plugin* plugin = nullptr;
        std::int32_t weight = 1;
    };

    SchedulerProfile settings;
    std::vector<Entry> filters;
    std::vector<Entry> scorers;
    bool preempts = true;
    bool honorsGates = true;
    std::vector<std::string> unmodelled; // out-of-tree plugins and extenders
};

// The configured profiles, or the default one.
std::vector<Profile> resolveProfiles(const SchedulerConfiguration* configuration);
// For a component that runs some of the scheduler's filters, and nothing else of it.
Profile profileWithOnly(std::initializer_list<std::string_view> filters);

} // namespace whatif
