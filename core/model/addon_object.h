#pragma once

#include "model/meta.h"

#include <map>

namespace whatif {

// A NodePool, a ScaledObject or the like. Its add-on reads the rest from the JSON.
struct AddonObject {
    Meta meta;
    Symbol kindName;

    // NodePool/default, ScaledObject/shop/worker
    std::string key() const { return fmt::format("{}/{}", kindName, meta.qualifiedName()); }
};

// What was said of each add-on, by its name and then by key. The key "enabled" switches it on or off.
using AddonChoices = std::map<std::string, std::map<std::string, std::string, std::less<>>, std::less<>>;

} // namespace whatif
