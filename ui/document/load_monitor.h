#pragma once

#include "model/progress.h"

#include <mutex>
#include <string>

namespace whatif::ui {

// How far a load or an analysis has come. Any thread may write to it, and the window reads it when it likes.
class LoadMonitor : public std::enable_shared_from_this<LoadMonitor> {
public:
    struct State {
        std::string activity;
        std::int64_t done = 0;
        std::int64_t total = 0;   // 0 when it is not known
        std::string pluginOutput; // its last few kilobytes
    };

    Progress progress(const CancelFlag& cancel);
    void addPluginOutput(std::string_view text);
    // Once the login that it asked for is over.
    void clearPluginOutput();
    State state() const;

private:
    mutable std::mutex m_mutex;
    State m_state;
};

} // namespace whatif::ui
