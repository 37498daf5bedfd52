#pragma once

#include "model/time.h"

#include <atomic>
#include <memory>

namespace whatif {

struct Options {
    std::uint64_t seed = 1;
    Seconds horizon = 3600;
    Seconds startUpTime = 10; // assumed, from binding to Ready
    bool strict = false;
    bool assumeComplete = false;

    bool operator==(const Options&) const = default;
};

// Set from another thread to make a run end early. What a cancelled run returns is to be thrown away.
using CancelFlag = std::shared_ptr<const std::atomic<bool>>;

} // namespace whatif
