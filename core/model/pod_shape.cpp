#include "model/pod_shape.h"

#include "model/names.h"

#include <algorithm>

namespace whatif {
namespace {

// The most that runs at once: every container and sidecar, or one init container with the sidecars before it.
template <class AmountsOf>
ResourceList peakOf(const PodSpec& spec, const AmountsOf& amountsOf) {
    ResourceList sidecars;
    ResourceList duringInit;
    for (const Container& container : spec.initContainers) {
        if (container.sidecar) {
            sidecars.add(amountsOf(container));
        } else {
            ResourceList together = sidecars;
            together.add(amountsOf(container));
            duringInit.raiseTo(together);
        }
    }
    ResourceList peak = sidecars;
    for (const Container& container : spec.containers) {
        peak.add(amountsOf(container));
    }
    peak.raiseTo(duringInit);
    return peak;
}

ResourceList withPodLevel(ResourceList amounts, const ResourceList& podLevel) {
    for (const auto& [name, amount] : podLevel) {
        amounts.set(name, amount);
    }
    return amounts;
}

ScoredRequests scoredRequests(const PodSpec& spec, const ResourceList& podLevel) {
    const ResourceList exempt = podLevel.empty() ? ResourceList() : podRequests(spec);
    ResourceList floor;
    floor.set(names::cpu, Quantity::fromMilli(100));
    floor.set(names::memory, Quantity::fromUnits(std::int64_t{200} << 20));
    ResourceList assumed;
    for (const auto& [name, amount] : floor) {
        if (!exempt.has(name)) {
            assumed.set(name, amount);
        }
    }
    const auto withAssumed = [&](const Container& container) {
        ResourceList amounts = countedRequests(container);
        amounts.fillFrom(assumed);
        return amounts;
    };
    ResourceList total = withPodLevel(peakOf(spec, withAssumed), podLevel);
    total.add(spec.overhead);
    const Resources amounts = Resources::from(total);
    return {amounts.cpu, amounts.memory};
}

void collectHostPorts(const Container& container, std::vector<ContainerPort>& ports) {
    std::ranges::copy_if(container.ports, std::back_inserter(ports),
                         [](const ContainerPort& port) { return port.hostPort > 0; });
}

// Covers what commonly tells apart pods with the same labels; equality settles the rest.
std::size_t hashOf(Symbol ns, const Labels& labels, const PodSpec& spec) {
    std::size_t hash = ns.hash();
    for (const Labels* set : {&labels, &spec.nodeSelector}) {
        for (const Label& label : *set) {
            hash = mixHash(mixHash(hash, label.key.hash()), label.value.hash());
        }
    }
    for (const Container& container : spec.containers) {
        hash = mixHash(mixHash(hash, container.name.hash()), container.image.hash());
        for (const auto& entry : container.requests) {
            hash = mixHash(hash, static_cast<std::size_t>(entry.amount.milli()));
        }
    }
    for (const NodeSelectorTerm& term : spec.nodeAffinity.required.terms) {
        for (const Requirement& field : term.fields) {
            hash = mixHash(hash, field.values.empty() ? 0 : field.values.front().hash());
        }
    }
    for (const Volume& volume : spec.volumes) {
        hash = mixHash(hash, volume.target.hash());
    }
    return hash;
}

} // namespace

bool PodShape::hasVolume(Volume::Source source) const {
    return std::ranges::find(spec.volumes, source, &Volume::source) != spec.volumes.end();
}

bool PodShape::selectsNode(Symbol nodeName, const Labels& nodeLabels) const {
    return std::ranges::all_of(spec.nodeSelector,
                               [&](const Label& label) { return nodeLabels.find(label.key) == label.value; }) &&
           spec.nodeAffinity.required.matches(nodeName, nodeLabels);
}

ResourceList containerRequests(const PodSpec& spec) {
    return peakOf(spec, countedRequests);
}

ResourceList containerLimits(const PodSpec& spec) {
    return peakOf(spec, [](const Container& container) -> const ResourceList& { return container.limits; });
}

ResourceList podRequests(const PodSpec& spec) {
    ResourceList total = withPodLevel(containerRequests(spec), spec.podRequests);
    total.add(spec.overhead);
    return total;
}

ResourceList podLimits(const PodSpec& spec) {
    ResourceList total = withPodLevel(containerLimits(spec), spec.podLimits);
    for (const auto& [name, amount] : spec.overhead) {
        if (!total.amountOf(name).isZero()) {
            total.set(name, total.amountOf(name) + amount);
        }
    }
    return total;
}

ShapePtr makeShape(Symbol ns, Labels labels, PodSpec spec) {
    PodShape shape{.ns = ns, .labels = std::move(labels), .spec = std::move(spec)};
    shape.requests = Resources::from(podRequests(shape.spec));
    shape.requests.pods = 1;
    shape.scoredWhenIncoming = scoredRequests(shape.spec, {});
    shape.scoredWhenPlaced =
        shape.spec.podRequests.empty() ? shape.scoredWhenIncoming : scoredRequests(shape.spec, shape.spec.podRequests);
    for (const Container& container : shape.spec.initContainers) {
        if (container.sidecar) {
            collectHostPorts(container, shape.hostPorts);
        }
    }
    for (const Container& container : shape.spec.containers) {
        collectHostPorts(container, shape.hostPorts);
    }
    return std::make_shared<const PodShape>(std::move(shape));
}

ShapePtr ShapePool::share(Symbol ns, Labels labels, PodSpec spec) {
    const std::size_t hash = hashOf(ns, labels, spec);
    for (auto [each, end] = m_shapes.equal_range(hash); each != end; ++each) {
        if (each->second->ns == ns && each->second->labels == labels && each->second->spec == spec) {
            return each->second;
        }
    }
    return m_shapes.emplace(hash, makeShape(ns, std::move(labels), std::move(spec)))->second;
}

} // namespace whatif
