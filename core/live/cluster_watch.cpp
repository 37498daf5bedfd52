#include "live/follower.h"
#include "model/language.h"

namespace whatif {
namespace live {
namespace {

// A follower for each kind. When one loses the connection they all stop, and one thread alone tries to get it back.
class Watch final : public ClusterWatch {
public:
    explicit Watch(LiveTarget target) : m_target(std::move(target)) {
        for (const Resource& resource : allResources()) {
            m_followers.emplace_back(resource, m_store);
        }
    }

    // Reads the kubeconfig and lists everything. Versions from before an outage are not trusted, since the name may
    // now lead to a cluster that was restored or made anew.
    Answer<void> connect(const Progress& progress, const std::stop_token& stop) {
        auto connection = prepareConnection(m_target, m_connection.credentials);
        if (!connection) {
            return tl::unexpected(connection.error());
        }
        m_connection = std::move(*connection);
        m_target.context = m_connection.access.context; // `kubectl config use-context` must not swap the cluster
        return listCluster(m_connection, progress, stop).map([this](ClusterListing&& cluster) {
            std::vector<KindListing*> adopted;
            for (std::size_t index = 0; index < m_followers.size(); ++index) {
                if (m_followers[index].adopt(cluster.kinds[index])) {
                    adopted.push_back(&cluster.kinds[index]);
                }
            }
            m_store.replaceCluster(cluster, adopted);
        });
    }

    void keepCurrent() {
        m_thread = std::jthread([this](const std::stop_token& stop) { supervise(stop); });
    }

    Status status() const override {
        Status status = m_store.status();
        // No request fails while a plugin waits for someone to log in, or while the computer sleeps.
        const std::chrono::seconds quiet(wallClock() - status.lastContact - 1);
        if (status.connected && quiet > m_target.timing.poll + m_target.timing.silence) {
            status.connected = false;
            status.problem = say("the server has not been heard from: a credential plugin may be waiting for a login");
        }
        return status;
    }

    Input current() const override { return m_store.current(); }

private:
    void supervise(const std::stop_token& stop) {
        Backoff backoff(m_target.timing);
        while (true) {
            const Clock::time_point started = Clock::now();
            Answer<void> connected = followUntilLost(stop);
            if (Clock::now() - started > 4 * m_target.timing.poll) {
                backoff.reset();
            }
            while (!connected) {
                m_store.noteOutage(connected.error().message);
                if (!pause(backoff.next(), stop)) {
                    return;
                }
                TaskGroup attempt(stop);
                attempt.add([this](const std::stop_token& token) { return connect({}, token); });
                connected = attempt.wait();
            }
        }
    }

    Answer<void> followUntilLost(const std::stop_token& stop) {
        TaskGroup group(stop);
        for (Follower& follower : m_followers) {
            group.add([&](const std::stop_token& token) { return follower.follow(m_connection, token); });
        }
        group.add([this](const std::stop_token& token) { return checkPulse(token); });
        return group.wait();
    }

    // A watch of a quiet cluster sounds the same as one of a server that has hung.
    Answer<void> checkPulse(const std::stop_token& stop) {
        ApiClient client(m_connection, stop);
        while (pause(m_target.timing.poll, stop)) {
            if (const auto version = client.minorVersion(); !version) {
                return tl::unexpected(version.error());
            }
            m_store.noteContact();
        }
        return cancelled();
    }

    LiveTarget m_target;
    Connection m_connection;
    Store m_store;
    std::vector<Follower> m_followers;
    std::jthread m_thread; // last, so that it ends before what it uses
};

} // namespace
} // namespace live

Result<std::unique_ptr<ClusterWatch>> ClusterWatch::start(const LiveTarget& target, const Progress& progress) {
    auto watch = std::make_unique<live::Watch>(target);
    const live::CancelWatcher cancel(progress);
    if (const auto connected = watch->connect(progress, cancel.token()); !connected) {
        return tl::unexpected(connected.error().message);
    }
    watch->keepCurrent();
    return watch;
}

} // namespace whatif
