#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace whatif::live {

// A collection on the API server. Nothing that is not in this table is ever asked for.
struct Resource {
    enum class Scope : std::uint8_t { Namespaced, Cluster };
    enum class Role : std::uint8_t {
        State,
        // A cluster is whole without these, so their failures never make it stale.
        Addon,
        Events,
        Metrics
    };

    std::string_view kind;
    std::string_view plural;
    std::vector<std::string_view> apiVersions; // the newest first
    Scope scope = Scope::Namespaced;
    Role role = Role::State;
    // For ConfigMaps, which are only ever asked for by name: the name, and what such a one holds.
    std::string_view onlyNamed;
    std::string_view holds;

    // Up to and including the query's filter, so that "name=value" may follow. An empty namespace means all.
    std::string address(std::string_view apiVersion, std::string_view ns) const;
};

// The largest come first, so that they start first.
std::span<const Resource> allResources();

std::string percentEncoded(std::string_view text);

} // namespace whatif::live
