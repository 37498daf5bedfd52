#include "document/live_feed.h"

#include "document/load_monitor.h"

#include <QApplication>
#include <QTimer>

namespace whatif::ui {
namespace {

using namespace std::chrono_literals;

constexpr auto pollInterval = 250ms;
constexpr std::chrono::milliseconds leastRest = 2s;

// A menu, a form or a drag holds on to what it was opened for.
bool userIsMidAction() {
    return QApplication::activePopupWidget() != nullptr || QApplication::activeModalWidget() != nullptr ||
           QGuiApplication::mouseButtons() != Qt::NoButton;
}

} // namespace

LiveFeed::LiveFeed(std::shared_ptr<const ClusterWatch> watch, std::shared_ptr<LoadMonitor> monitor,
                   std::uint64_t revision)
    : m_watch(std::move(watch)), m_monitor(std::move(monitor)), m_status(m_watch->status()), m_shownRevision(revision),
      m_shownTime(m_status.lastContact), m_rest(leastRest) {
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &LiveFeed::poll);
    timer->start(pollInterval);
}

std::string LiveFeed::pluginOutput() const {
    return m_monitor->state().pluginOutput;
}

void LiveFeed::setPaused(bool paused) {
    m_paused = paused;
    m_rest = {};
    poll();
}

void LiveFeed::markShown(std::uint64_t revision) {
    m_shownRevision = revision;
    m_shownTime = m_status.lastContact;
    // So that a large cluster keeps a core busy for a quarter of the time at most.
    const std::chrono::milliseconds took(m_sinceDue.isValid() ? m_sinceDue.elapsed() : 0);
    m_rest = QDeadlineTimer(std::max(leastRest, 3 * took));
    m_sinceDue.invalidate();
}

void LiveFeed::poll() {
    const ClusterWatch::Status earlier = std::exchange(m_status, m_watch->status());
    if (m_status.connected && m_status.lastContact != earlier.lastContact) {
        m_monitor->clearPluginOutput();
    }
    if (!behind()) {
        m_shownTime = m_status.lastContact;
    } else if (!m_paused && m_rest.hasExpired() && !userIsMidAction()) {
        if (!m_sinceDue.isValid()) {
            m_sinceDue.start();
        }
        emit updateDue();
    }
    emit statusChanged();
}

} // namespace whatif::ui
