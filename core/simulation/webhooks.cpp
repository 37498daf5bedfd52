#include "simulation/webhooks.h"

#include "model/language.h"

#include <algorithm>

namespace whatif {
namespace {

using Hook = WebhookConfiguration::Hook;

template <class Visit>
void forEachHook(const Cluster& cluster, Symbol ns, const Visit& visit) {
    for (const auto id : cluster.all<WebhookConfiguration>().ids()) {
        for (const Hook& hook : cluster[id].hooks) {
            if (hook.namespaceSelector.matches(cluster.namespaceLabels(ns))) {
                visit(hook);
            }
        }
    }
}

bool backendIsDown(const Cluster& cluster, const Hook& hook) {
    const Service* service = cluster.all<Service>().find(hook.serviceNamespace, hook.serviceName);
    if (service == nullptr) {
        return false;
    }
    const std::vector<PodId> pods = cluster.podsMatching(hook.serviceNamespace, service->selector);
    return !pods.empty() && std::ranges::none_of(pods, [&](PodId id) { return cluster[id].healthy(); });
}

} // namespace

void noteEvictionWebhooks(Simulation& simulation, const PodShape& shape) {
    forEachHook(simulation.cluster(), shape.ns, [&](const Hook& hook) {
        // The selector sees the Eviction object, which has no labels.
        if (hook.onEviction && hook.objectSelector.matches({})) {
            simulation.noteUnknown(say("The webhook {} is asked about each eviction, and may refuse it.", hook.name));
        }
    });
}

void noteCreationWebhooks(Simulation& simulation, const PodShape& shape) {
    forEachHook(simulation.cluster(), shape.ns, [&](const Hook& hook) {
        if (hook.onPodCreation && hook.failsClosed && hook.objectSelector.matches(shape.labels) &&
            backendIsDown(simulation.cluster(), hook)) {
            simulation.noteUnknown(say("The webhook {} must approve new pods, and at one point none of its own "
                                       "pods is Ready, so creating them fails until it is back.",
                                       hook.name));
        }
    });
}

} // namespace whatif
