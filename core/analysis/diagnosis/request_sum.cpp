#include "analysis/diagnosis/request_sum.h"

#include <algorithm>

namespace whatif {
namespace {

RequestSum::Together joinedBy(RequestSum::Together together, const Container& container, Symbol resource) {
    together.containers.push_back(&container);
    together.amount += countedRequests(container).amountOf(resource);
    return together;
}

} // namespace

RequestSum::RequestSum(const Cluster& cluster, const Pod& pod)
    : m_spec(pod.spec()), m_hasLimitRange(!cluster.all<LimitRange>().inNamespace(pod.ns()).empty()) {
    const bool ofTemplate =
        !pod.simulated && pod.owner.valid() && !cluster[pod.owner].inferred && cluster[pod.owner].podTemplate.json;
    if (const JsonText& json = ofTemplate ? cluster[pod.owner].podTemplate.json : pod.json) {
        m_written = m_document.parse(*json);
    }
}

RequestSum::Together RequestSum::whileRunning(Symbol resource) const {
    Together running;
    for (const auto* containers : {&m_spec.initContainers, &m_spec.containers}) {
        for (const Container& container : *containers) {
            if (container.sidecar || containers == &m_spec.containers) {
                running = joinedBy(std::move(running), container, resource);
            }
        }
    }
    return running;
}

RequestSum::Together RequestSum::whileStarting(Symbol resource) const {
    Together sidecars;
    Together peak;
    for (const Container& container : m_spec.initContainers) {
        if (Together together = joinedBy(sidecars, container, resource);
            container.sidecar || together.amount > peak.amount) {
            (container.sidecar ? sidecars : peak) = std::move(together);
        }
    }
    return peak;
}

bool RequestSum::isInit(const Container& container) const {
    return std::ranges::count(m_spec.initContainers, container.name, &Container::name) > 0;
}

const JsonValue* RequestSum::asWritten(const Container& container) const {
    const JsonValue& list = (*m_written)["spec"][isInit(container) ? "initContainers" : "containers"];
    const auto found =
        std::ranges::find(list, container.name.str(), [](const JsonValue& each) { return each["name"].text; });
    return found == list.end() ? nullptr : &*found;
}

RequestOrigin RequestSum::originOf(const Container& container, Symbol resource) const {
    if (container.resizingRequests && container.resizingRequests->find(resource) != container.requests.find(resource)) {
        return RequestOrigin::Resizing;
    }
    if (m_written == nullptr || isInjected(container)) {
        return m_written == nullptr ? RequestOrigin::Written : RequestOrigin::Injected;
    }
    const JsonValue& resources = (*asWritten(container))["resources"];
    if (resources["requests"][resource.str()].present()) {
        return RequestOrigin::Written;
    }
    if (resources["limits"][resource.str()].present()) {
        return RequestOrigin::Limit;
    }
    return m_hasLimitRange ? RequestOrigin::LimitRange : RequestOrigin::NotInTemplate;
}

} // namespace whatif
