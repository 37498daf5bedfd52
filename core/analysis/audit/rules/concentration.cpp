#include "analysis/audit/rule.h"
#include "analysis/fixes/edits.h"
#include "analysis/maintenance.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"

namespace whatif::rules {
namespace {

struct Extent {
    std::set<Symbol> nodes;
    std::set<Symbol> zones;
    std::int64_t pods = 0;
};

Extent extentOf(const Cluster& cluster, const std::vector<PodId>& pods) {
    Extent extent;
    for (const PodId id : pods) {
        if (const Pod& pod = cluster[id]; pod.active() && pod.node.valid()) {
            extent.nodes.insert(pod.nodeName);
            extent.zones.insert(cluster[pod.node].zone());
            ++extent.pods;
        }
    }
    return extent;
}

// A cluster with one worker, or one zone, has nowhere to spread to, and its owner knows.
Extent extentOfWorkers(const Cluster& cluster) {
    Extent extent;
    for (const NodeId id : cluster.nodes()) {
        const Node& node = cluster[id];
        if (!node.hasTaint(Symbol("node-role.kubernetes.io/control-plane"), Effect::NoSchedule) &&
            !node.hasTaint(Symbol("node-role.kubernetes.io/master"), Effect::NoSchedule)) {
            extent.nodes.insert(node.meta.name);
            extent.zones.insert(node.zone());
        }
    }
    extent.zones.erase(Symbol());
    return extent;
}

void suggestSpread(Suspicion& suspicion, const Cluster& cluster, WorkloadId id, Symbol key) {
    suspicion.suggest({fixes::spreadOver(cluster, id, key)}, say("The replicas then part."));
}

void suggestSecondServer(Suspicion& suspicion, const Cluster& cluster, const Pod& pod) {
    const WorkloadId id = cluster.topOwnerOf(pod.owner);
    if (!id.valid() || !isScalable(cluster[id].type) || !editTargetOf(cluster, id)) {
        return;
    }
    const Workload& workload = cluster[id];
    fixes::Changes changes;
    if (workload.replicas < 2) {
        changes.push_back(fixes::scaledUp(cluster, id, 1));
    }
    changes.push_back(fixes::spreadOver(cluster, id, names::hostname));
    if (cluster.budgetsOf(pod).empty()) {
        changes.push_back({.kind = "add-budget",
                           .summary = say("Give it a budget"),
                           .steps = {makeStep({"create", "pdb", workload.meta.name.str(), "-n", pod.ns().str(),
                                               "--selector=" + workload.selector.str(), "--max-unavailable=1"})}});
    }
    suspicion.suggest(changes, say("It is then served from two nodes."));
}

void checkWorkload(Inspection& inspection, WorkloadId id, const Extent& workers) {
    const Cluster& cluster = inspection.cluster;
    const std::string key = cluster[id].key();
    const Extent extent = extentOf(cluster, cluster.podsUnder(id));
    // An unmodelled owner's pods need not be replicas of one another.
    if (extent.pods < 2 || cluster[id].replicas < 2 || !isScalable(cluster[id].type)) {
        return;
    }
    const bool oneZone = extent.zones.size() == 1 && !extent.zones.begin()->empty() && workers.zones.size() > 1;
    if (extent.nodes.size() == 1 && workers.nodes.size() > 1) {
        suggestSpread(inspection.report({"replicas-on-one-node", Severity::Warning, key,
                                         say("All {} running replicas of {} are on one node, {}, and fail with it.",
                                             extent.pods, key, *extent.nodes.begin())},
                                        say("Spread them with a topology constraint or anti-affinity."), extent.pods),
                      cluster, id, oneZone ? names::zone : names::hostname);
    } else if (oneZone) {
        suggestSpread(inspection.report({"replicas-in-one-zone", Severity::Warning, key,
                                         say("All {} running replicas of {} are in one zone, {}, and fail with it.",
                                             extent.pods, key, *extent.zones.begin())},
                                        say("Spread them over zones, with nodes and disks that allow it."),
                                        extent.pods),
                      cluster, id, names::zone);
    }
}

// While a fail-closed webhook is down no pod that it covers can be created, so no drained pod comes back.
void checkWebhooks(Inspection& inspection) {
    const Cluster& cluster = inspection.cluster;
    std::set<std::string> reported;
    for (const auto id : cluster.all<WebhookConfiguration>().ids()) {
        for (const WebhookConfiguration::Hook& hook : cluster[id].hooks) {
            const Service* service = cluster.all<Service>().find(hook.serviceNamespace, hook.serviceName);
            if (!hook.onPodCreation || !hook.failsClosed || service == nullptr) {
                continue;
            }
            const std::vector<PodId> pods = cluster.podsMatching(hook.serviceNamespace, service->selector);
            const Extent extent = extentOf(cluster, pods);
            if (extent.nodes.size() != 1 || belongsToNode(cluster[pods.front()])) {
                continue;
            }
            if (const std::string key = cluster.workloadKeyOf(cluster[pods.front()]); reported.insert(key).second) {
                Suspicion& suspicion =
                    inspection.report({"webhook-on-one-node", Severity::Warning, key,
                                       say("The webhook {} must approve new pods, and {} serves it from {} alone. "
                                           "While that node drains or is down, creating them fails.",
                                           hook.name, key, *extent.nodes.begin())},
                                      say("Run two replicas on different nodes, under a budget."), extent.pods);
                suggestSecondServer(suspicion, cluster, cluster[pods.front()]);
            }
        }
    }
}

} // namespace

void concentration(Inspection& inspection) {
    const Extent workers = extentOfWorkers(inspection.cluster);
    for (const WorkloadId id : inspection.workloads()) {
        checkWorkload(inspection, id, workers);
    }
    if (workers.nodes.size() > 1) {
        checkWebhooks(inspection);
    }
}

} // namespace whatif::rules
