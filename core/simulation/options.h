#pragma once

#include "model/addon_object.h"
#include "model/progress.h"
#include "model/time.h"

namespace whatif {

struct Options {
    std::uint64_t seed = 1;
    Seconds horizon = 3600;
    Seconds startUpTime = 10; // assumed, from binding to Ready
    bool strict = false;
    bool assumeComplete = false;
    AddonChoices addons;

    bool operator==(const Options&) const = default;
};

} // namespace whatif
