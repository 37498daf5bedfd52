#include "document/load_monitor.h"

namespace whatif::ui {

Progress LoadMonitor::progress(const CancelFlag& cancel) {
    return {cancel, [self = shared_from_this()](std::string_view activity, std::int64_t done, std::int64_t total) {
                const std::scoped_lock lock(self->m_mutex);
                self->m_state.activity = activity;
                self->m_state.done = done;
                self->m_state.total = total;
            }};
}

void LoadMonitor::addPluginOutput(std::string_view text) {
    constexpr std::size_t kept = 4096;
    const std::scoped_lock lock(m_mutex);
    std::string& output = m_state.pluginOutput;
    output += text;
    output.erase(0, output.size() - std::min(output.size(), kept));
}

void LoadMonitor::clearPluginOutput() {
    const std::scoped_lock lock(m_mutex);
    m_state.pluginOutput.clear();
}

LoadMonitor::State LoadMonitor::state() const {
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

} // namespace whatif::ui
