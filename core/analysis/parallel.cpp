#include "analysis/parallel.h"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace whatif {

void forEachInParallel(std::size_t count, const CancelFlag& cancel, const std::function<void(std::size_t)>& body) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count && !(cancel && *cancel); index = next++) {
            body(index);
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency())) {
        helpers.push_back(std::async(std::launch::async, work));
    }
    work();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace whatif
