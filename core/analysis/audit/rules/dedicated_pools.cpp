#include "analysis/audit/rule.h"
#include "analysis/fixes/edits.h"
#include "analysis/maintenance.h"
#include "model/language.h"
#include "model/node_pools.h"
#include "model/text.h"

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

bool isMeantFor(const PodShape& shape, const Dedication& dedication) {
    const Label& label = dedication.label;
    const auto asksForLabel = [&](const Requirement& each) { return each.key == label.key && each.matches({label}); };
    const auto namesLabel = [&](const NodeSelectorTerm& term) {
        return std::ranges::any_of(term.expressions, asksForLabel);
    };
    return shape.spec.nodeSelector.find(label.key) == label.value ||
           std::ranges::any_of(shape.spec.nodeAffinity.required.terms, namesLabel) ||
           (!dedication.resource.empty() && shape.requests.amountOf(dedication.resource) > 0);
}

// The topmost workloads that ask for the pool, and the DaemonSets that run on it.
std::vector<WorkloadId> tenantsOf(const Cluster& cluster, const Dedication& dedication) {
    std::vector<WorkloadId> tenants = cluster.all<Workload>().ids();
    std::erase_if(tenants, [&](WorkloadId id) {
        const ShapePtr& shape = cluster[id].podTemplate.shape;
        return !shape || cluster.topOwnerOf(id) != id || cluster[id].type == WorkloadKind::Job ||
               !(cluster[id].type == WorkloadKind::DaemonSet ? welcomes(cluster[dedication.open.front()], *shape)
                                                             : isMeantFor(*shape, dedication));
    });
    return tenants;
}

// The one that its tenants expect, or else one named after what sets it apart.
Taint taintFor(const Cluster& cluster, const Dedication& dedication, const std::vector<WorkloadId>& tenants) {
    const Label& label = dedication.label;
    for (const WorkloadId id : tenants) {
        for (const Toleration& each : cluster[id].podTemplate.shape->spec.tolerations) {
            if (!each.key.empty() && (each.key == label.key || (!label.value.empty() && each.value == label.value))) {
                return {.key = each.key,
                        .value = each.value.empty() ? label.value : each.value,
                        .effect = Effect::NoSchedule};
            }
        }
    }
    return dedication.resource.empty()
               ? Taint{.key = label.key, .value = label.value, .effect = Effect::NoSchedule}
               : Taint{.key = dedication.resource, .value = Symbol("present"), .effect = Effect::NoSchedule};
}

void suggestTaint(Suspicion& suspicion, const Cluster& cluster, const Dedication& dedication,
                  std::vector<std::string> nodes) {
    const std::vector<WorkloadId> tenants = tenantsOf(cluster, dedication);
    const Taint taint = taintFor(cluster, dedication, tenants);
    fixes::Change tolerating{.kind = "tolerate"};
    std::vector<std::string> edited;
    std::vector<std::string> outOfReach;
    for (const WorkloadId id : tenants) {
        if (findToleration(cluster[id].podTemplate.shape->spec.tolerations, taint) != nullptr) {
            continue;
        }
        const auto target = editTargetOf(cluster, id);
        (target && target->json ? edited : outOfReach).push_back(cluster[id].key());
        if (JsonDocument document; target && target->json) {
            const auto [patch, type] = fixes::addingToleration((*document.parse(*target->json))["spec"], taint);
            tolerating.steps.push_back(fixes::templateStep(cluster, id, patch, type));
        }
    }
    fixes::Change tainting{
        .kind = "taint-pool",
        .summary = say("Taint {} with {}", listSome(nodes), taint.str()),
        .caveats = {say("Pods that are there stay until they restart. Set the taint in the pool's own "
                        "configuration too, or new nodes will lack it.")}};
    if (!outOfReach.empty()) {
        tainting.caveats.push_back(say("Add the toleration to {} where that is defined.", listSome(outOfReach)));
    }
    nodes.insert(nodes.begin(), {"taint", "nodes"});
    nodes.push_back(taint.str());
    tainting.steps = {makeStep(std::move(nodes))};
    tolerating.summary = say("Let {} tolerate {}", listSome(edited), taint.str());
    suspicion.suggest(edited.empty() ? fixes::Changes{tainting} : fixes::Changes{tolerating, tainting},
                      say("Other pods then keep off."));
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
                return cluster[pod].active() && !belongsToNode(cluster[pod]) &&
                       !isMeantFor(*cluster[pod].shape, dedication);
            });
        }
        Suspicion& suspicion = inspection.report(
            {"pool-without-taint", Severity::Warning, "Node/" + nodes.front(),
             say("The nodes with {} look dedicated{}, but no taint keeps other pods off {}.{}", name,
                 dedication.resource.empty() || dedication.label.key.empty() ? ""
                                                                             : " (" + dedication.resource.str() + ")",
                 listSome(nodes), strangers == 0 ? "" : say(" Already there: {}.", counted(strangers, "other pod")))},
            say("Give the pods that belong there a toleration, then taint the pool NoSchedule."), strangers);
        suggestTaint(suspicion, cluster, dedication, nodes);
    }
}

} // namespace whatif::rules
