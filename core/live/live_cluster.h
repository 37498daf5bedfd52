#pragma once

#include "formats/input.h"

// Reads a cluster through its API server. Only GET is ever sent, and Secrets are never asked for.
namespace whatif {

// What kubectl's flags of the same names say. Empty means kubectl's default.
struct LiveTarget {
    std::string kubeconfig;
    std::string context;
    std::string ns;           // to read instead when the whole cluster is forbidden
    bool interactive = false; // a credential plugin may use the terminal
    // What a credential plugin writes to stderr while it runs, such as a device code. Called on any thread.
    std::function<void(std::string_view)> onPluginOutput;
};

struct ContextInfo {
    std::string name;
    std::string server;
    std::string ns;
    bool current = false;
};

// Reads the kubeconfig and nothing else: no plugin runs. Empty when there is no kubeconfig.
Result<std::vector<ContextInfo>> listContexts(const std::string& kubeconfig = {});

// One listing of every kind that the engine reads.
Result<Input> readCluster(const LiveTarget& target, const Progress& progress = {});

// A listing that watches keep current, on threads of its own. It reconnects until it is destroyed.
class ClusterWatch {
public:
    struct Status {
        std::uint64_t revision = 0; // moves with every change to what current() gives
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
