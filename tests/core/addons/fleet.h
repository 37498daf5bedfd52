#pragma once

#include "core/support/clusters.h"

// Clusters of real instance types, for the node autoscalers.
namespace whatif::testing {

inline constexpr std::string_view onDemandAmd64 =
    "{key: kubernetes.io/arch, operator: In, values: [amd64]}, "
    "{key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}, "
    "{key: karpenter.k8s.aws/instance-category, operator: In, values: [c, m, r]}";

struct PoolParts {
    std::string requirements{onDemandAmd64};
    std::string claim;      // more of spec.template.spec
    std::string disruption; // the inside of spec.disruption
    std::string spec;
    std::string version = "v1";
};

std::string nodePool(std::string_view name, const PoolParts& parts = {});
// A node of a type in the bundled table. Its room is replaced by the type's.
std::string machine(std::string_view name, std::string_view type, NodeParts parts);
std::string poolNode(std::string_view name, std::string_view type, const std::string& zone = "z1");
std::string groupNode(std::string_view name, std::string_view type, std::string_view group = "general",
                      const std::string& zone = "z1");
// A Deployment of one pod, which starts on that node.
std::string tenant(std::string_view name, std::string_view nodeName, std::string_view requests,
                   std::string_view spec = {});
// The step that annotates the app's pods.
std::string annotating(std::string_view app, std::string_view annotation);

// With the add-ons that `with` names, as --with does, parted by spaces. Budgets count as looked for.
Outcome playWith(std::string_view with, const std::string& text, std::string_view steps);
Options optionsWith(std::string_view with);

// The types of the nodes that have one, sorted: "c6a.large, m5.large spot".
QString fleetOf(const Cluster& cluster);
// "+default-k1@61 -a@115"
QString comingsAndGoings(const Outcome& outcome);
// Every finding, unknown and cell of a report.
QString allSaidIn(const Outcome& outcome);

} // namespace whatif::testing
