#pragma once

#include <chrono>
#include <utility>

namespace whatif::cli {

class Stopwatch {
public:
    // The seconds since the last lap.
    double lap() {
        const auto started = std::exchange(m_start, std::chrono::steady_clock::now());
        return std::chrono::duration<double>(m_start - started).count();
    }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace whatif::cli
