#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

namespace whatif {

// Set from another thread to make work end early. What cancelled work returns is to be thrown away.
using CancelFlag = std::shared_ptr<const std::atomic<bool>>;

// How long work is followed and stopped. Both parts are optional, and `listener` may be called on any thread.
struct Progress {
    CancelFlag cancel;
    // `total` is 0 when it is not known.
    std::function<void(std::string_view activity, std::int64_t done, std::int64_t total)> listener;

    bool cancelled() const { return cancel && *cancel; }
    void report(std::string_view activity, std::int64_t done = 0, std::int64_t total = 0) const {
        if (listener) {
            listener(activity, done, total);
        }
    }
};

} // namespace whatif
