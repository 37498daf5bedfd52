#include "live/live_cluster.h"

namespace whatif {

Result<std::vector<ContextInfo>> listContexts(const std::string&) {
    return failure("a live cluster is not read yet: use --from");
}

Result<Input> readCluster(const LiveTarget&, const Progress&) {
    return failure("a live cluster is not read yet: use --from");
}

Result<std::unique_ptr<ClusterWatch>> ClusterWatch::start(const LiveTarget&, const Progress&) {
    return failure("a live cluster is not read yet: use --from");
}

} // namespace whatif
