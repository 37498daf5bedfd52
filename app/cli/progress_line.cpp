#include "cli/progress_line.h"

#include "cli/terminal.h"
#include "model/text.h"

#include <fmt/core.h>

#include <chrono>
#include <cstdio>
#include <mutex>

namespace whatif::cli {
namespace {

class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { std::fputs(m_shown ? wipe : "", stderr); }

    void show(std::string_view activity, std::int64_t done, std::int64_t total) {
        const std::scoped_lock lock(m_mutex);
        if (Clock::now() < m_next) {
            return;
        }
        m_next = Clock::now() + std::chrono::milliseconds(100);
        m_shown = true;
        fmt::print(stderr, "{}{:.60}{}", wipe, printable(activity),
                   total > 0 ? fmt::format(" {}%", 100 * done / total) : "");
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr const char* wipe = "\r\x1b[K";

    std::mutex m_mutex;
    Clock::time_point m_next = Clock::now() + std::chrono::milliseconds(500); // quick work shows nothing
    bool m_shown = false;
};

} // namespace

Progress terminalProgress() {
    if (!isTerminal(stderr)) {
        return {};
    }
    return {.listener = std::bind_front(&ProgressLine::show, std::make_shared<ProgressLine>())};
}

} // namespace whatif::cli
