#include "analysis/audit/rule.h"
#include "analysis/maintenance.h"
#include "model/text.h"
#include "scheduler/node_pools.h"

namespace whatif::rules {
namespace {

// Nodes that something marks as meant for certain pods.
struct Dedication {
    Label label;     // empty for nodes that only a device sets apart
    Symbol resource; // the device
    std::vector<NodeId> open;
    std::size_t nodes = 0;
};

Symbol acceleratorOf(const Node& node) {
    for (const Resources::Extended& each : node.allocatable.extended) {
        const std::string& name = each.name.str();
        if (each.amount > 0 && (name.find("gpu") != std::string::npos || name.ends_with("/tpu") ||
                                name.ends_with("/neuron") || name.ends_with("/gaudi"))) {
            return each.name;
        }
    }
    return {};
}

// A workload that selects a label and tolerates a taint of the same name expects the taint to be there.
std::set<std::pair<Symbol, Symbol>> labelsExpectedTainted(const Cluster& cluster) {
    std::set<std::pair<Symbol, Symbol>> labels;
    for (const WorkloadId id : cluster.all<Workload>().ids()) {
        const ShapePtr& shape = cluster[id].podTemplate.shape;
        if (!shape || cluster[id].type == WorkloadKind::DaemonSet || cluster[id].replicas == 0) {
            continue;
        }
        for (const Label& label : shape->spec.nodeSelector) {
            const auto namesIt = [&](const Toleration& each) {
                return each.key == label.key || (!label.value.empty() && each.value == label.value);
            };
            if (!label.key.str().starts_with("node-role.kubernetes.io/") &&
                !label.key.str().starts_with("kubernetes.io/") &&
                std::ranges::any_of(shape->spec.tolerations, namesIt)) {
                labels.emplace(label.key, label.value);
            }
        }
    }
    return labels;
}

std::map<std::string, Dedication> findDedications(const Cluster& cluster) {
    const auto expected = labelsExpectedTainted(cluster);
    std::map<std::string, Dedication> found;
    for (const NodeId id : cluster.nodes()) {
        const Node& node = cluster[id];
        const auto named = std::ranges::find_if(node.meta.labels, [&](const Label& label) {
            return (label.key.str().ends_with("dedicated") && label.value != "false") ||
                   (label == poolOf(node) && label.value.str().find("dedicated") != std::string::npos) ||
                   expected.contains({label.key, label.value});
        });
        const Symbol device = acceleratorOf(node);
        if (named == node.meta.labels.end() && device.empty()) {
            continue;
        }
        const Label label = named != node.meta.labels.end() ? *named : poolOf(node);
        Dedication& dedication =
            found
                .try_emplace(label.key.empty() ? device.str() : fmt::format("{}={}", label.key, label.value), label,
                             device)
                .first->second;
        ++dedication.nodes;
        if (std::ranges::none_of(node.taints,
                                 [](const Taint& taint) { return taint.blocksScheduling() && !marksState(taint); })) {
            dedication.open.push_back(id);
        }
    }
    return found;
}

bool isMeantFor(const Pod& pod, const Dedication& dedication) {
    const auto namesLabel = [&](const NodeSelectorTerm& term) {
        return std::ranges::count(term.expressions, dedication.label.key, &Requirement::key) > 0;
    };
    return belongsToNode(pod) || pod.spec().nodeSelector.has(dedication.label.key) ||
           std::ranges::any_of(pod.spec().nodeAffinity.required.terms, namesLabel) ||
           (!dedication.resource.empty() && pod.shape->requests.amountOf(dedication.resource) > 0);
}

} // namespace

void dedicatedPools(Inspection& inspection) {
    const Cluster& cluster = inspection.cluster;
    const std::map<std::string, Dedication> dedications = findDedications(cluster);
    std::size_t dedicated = 0;
    for (const auto& entry : dedications) {
        dedicated += entry.second.nodes;
    }
    for (const auto& [name, dedication] : dedications) {
        // When every node is special, ordinary pods have nowhere else to be.
        if (dedication.open.empty() || (dedicated == cluster.nodes().size() && dedications.size() == 1)) {
            continue;
        }
        std::vector<std::string> nodes;
        std::int64_t strangers = 0;
        for (const NodeId id : dedication.open) {
            nodes.push_back(cluster[id].meta.name.str());
            strangers += std::ranges::count_if(cluster.podsOn(id), [&](PodId pod) {
                return cluster[pod].active() && !isMeantFor(cluster[pod], dedication);
            });
        }
        inspection.report(
            {"pool-without-taint", Severity::Warning, "Node/" + nodes.front(),
             fmt::format("The nodes with {} look dedicated{}, but no taint keeps other pods off {}.{}", name,
                         dedication.resource.empty() || dedication.label.key.empty()
                             ? ""
                             : " (" + dedication.resource.str() + ")",
                         listSome(nodes),
                         strangers == 0 ? "" : fmt::format(" Already there: {}.", counted(strangers, "other pod")))},
            "Give the pods that belong there a toleration, then taint the pool NoSchedule.", strangers);
    }
}

} // namespace whatif::rules
