#pragma once

#include <QThread>

#include <atomic>

namespace whatif::benchmarks {

// Serves a file that tests/conformance/large.py wrote, on loopback, from a thread of its own.
class BusyCluster : public QThread {
public:
    explicit BusyCluster(QString path) : m_path(std::move(path)) { start(); }
    ~BusyCluster() override;

    // 0 until it listens.
    int port() const { return m_port; }
    // From now on, this many pods restart in each second.
    void restartPods(int perSecond) { m_rate = perSecond; }

protected:
    void run() override;

private:
    QString m_path;
    std::atomic<int> m_port = 0;
    std::atomic<int> m_rate = 0;
};

} // namespace whatif::benchmarks
