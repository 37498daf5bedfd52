#include "model/node_pools.h"

#include <algorithm>
#include <array>

namespace whatif {

Label poolOf(const Node& node) {
    static const std::array keys{Symbol("karpenter.sh/nodepool"),
                                 Symbol("karpenter.sh/provisioner-name"),
                                 Symbol("eks.amazonaws.com/nodegroup"),
                                 Symbol("alpha.eksctl.io/nodegroup-name"),
                                 Symbol("cloud.google.com/gke-nodepool"),
                                 Symbol("kubernetes.azure.com/agentpool"),
                                 Symbol("agentpool"),
                                 Symbol("kops.k8s.io/instancegroup"),
                                 Symbol("doks.digitalocean.com/node-pool"),
                                 Symbol("lke.linode.com/pool-id"),
                                 Symbol("worker.gardener.cloud/pool"),
                                 Symbol("nodepool"),
                                 Symbol("node-pool"),
                                 Symbol("pool")};
    for (const Symbol key : keys) {
        if (const auto value = node.meta.labels.find(key)) {
            return {key, *value};
        }
    }
    return {};
}

Symbol instanceTypeOf(const Node& node) {
    static const Symbol current("node.kubernetes.io/instance-type");
    static const Symbol beta("beta.kubernetes.io/instance-type");
    return node.meta.labels.find(current).value_or(node.meta.labels.valueOf(beta));
}

bool wastesGpuOn(const Node& node, const Resources& requests) {
    return requests.extended.empty() && std::ranges::any_of(node.allocatable.extended, [](const auto& each) {
               return each.name.str().ends_with("gpu");
           });
}

} // namespace whatif
