#pragma once

#include "live/live_cluster.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QObject>

namespace whatif::ui {

class LoadMonitor;

// Follows a watch from the UI thread, and says when a batch of its changes is due to be shown.
class LiveFeed : public QObject {
    Q_OBJECT

public:
    LiveFeed(std::shared_ptr<const ClusterWatch> watch, std::shared_ptr<LoadMonitor> monitor, std::uint64_t revision);

    const std::shared_ptr<const ClusterWatch>& watch() const { return m_watch; }
    const ClusterWatch::Status& status() const { return m_status; }
    // What a credential plugin has asked for since the connection was last good.
    std::string pluginOutput() const;
    // When the state that is shown was last known to be the cluster's.
    Seconds shownTime() const { return m_shownTime; }
    bool behind() const { return m_status.revision != m_shownRevision; }

    bool paused() const { return m_paused; }
    void setPaused(bool paused);
    // The document has caught up with this revision.
    void markShown(std::uint64_t revision);

signals:
    void updateDue();
    void statusChanged();

private:
    void poll();

    std::shared_ptr<const ClusterWatch> m_watch;
    std::shared_ptr<LoadMonitor> m_monitor;
    ClusterWatch::Status m_status;
    std::uint64_t m_shownRevision;
    Seconds m_shownTime;
    bool m_paused = false;
    QElapsedTimer m_sinceDue;
    QDeadlineTimer m_rest;
};

} // namespace whatif::ui
