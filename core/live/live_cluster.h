#pragma once

#include "formats/input.h"

#include <chrono>

// Reads a cluster through its API server. Only GET is ever sent, and Secrets are never asked for.
namespace whatif {

struct LiveTiming {
    std::chrono::milliseconds silence{60'000}; // a request is given up after this long without a byte
    std::chrono::milliseconds poll{30'000};    // between listings of what cannot be watched
    std::chrono::milliseconds firstRetry{800}; // it doubles with each failure, up to `poll`
};

// What kubectl's flags of the same names say. Empty means kubectl's default.
struct LiveTarget {
    std::string kubeconfig;
    std::string context;
    std::string ns;           // to read instead when the whole cluster is forbidden
    bool interactive = false; // a credential plugin may use the terminal
    // What a credential plugin writes to stderr while it runs, such as a device code. Called on any thread.
    std::function<void(std::string_view)> onPluginOutput;
    LiveTiming timing;
};

struct ContextInfo {
    std::string name;
    std::string server;
    std::string ns;
    bool current = false;
};

// A program started from a desktop icon lacks the PATH, KUBECONFIG and proxies that the user's shell sets up. This
// takes them from a login shell, unless there is a terminal. Call it before any thread starts; it waits 5 s at most.
void adoptLoginEnvironment();

// Reads the kubeconfig and nothing else: no plugin runs. Empty when there is no kubeconfig.
Result<std::vector<ContextInfo>> listContexts(const std::string& kubeconfig = {});

// The target's namespace, else its context's, else "default". No plugin runs.
std::string defaultNamespace(const LiveTarget& target);

// One listing of every kind that the engine reads.
Result<Input> readCluster(const LiveTarget& target, const Progress& progress = {});

// A listing that watches keep current, on threads of its own. It reconnects until it is destroyed.
class ClusterWatch {
public:
    struct Status {
        std::uint64_t revision = 0; // moves when current() changes in more than heartbeats and versions
        bool connected = true;
        Seconds lastContact = 0;
        std::string problem; // why it is not connected
    };

    // Returns once the first listing is complete.
    static Result<std::unique_ptr<ClusterWatch>> start(const LiveTarget& target, const Progress& progress = {});
    virtual ~ClusterWatch() = default;

    // Both may be called on any thread. The first is cheap enough to poll; the second copies every object.
    virtual Status status() const = 0;
    virtual Input current() const = 0;
};

} // namespace whatif
