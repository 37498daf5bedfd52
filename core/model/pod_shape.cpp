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

ResourceList containerLimits(const PodSpec& spec) {
    return peakOf(spec, [](const Container& container) -> const ResourceList& { return container.limits; });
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

// Whatever could differ from pod to pod must count, or a cluster of such pods would load in quadratic time.
class ShapeHasher {
public:
    template <class... Parts>
    std::size_t operator()(const Parts&... parts) {
        (add(parts), ...);
        return m_hash;
    }

private:
    void add(std::int64_t number) { m_hash = mixHash(m_hash, static_cast<std::size_t>(number)); }
    void add(Symbol symbol) { m_hash = mixHash(m_hash, symbol.hash()); }
    template <class T>
    void add(const std::optional<T>& part) {
        if (part) {
            add(*part);
        }
    }
    template <std::ranges::range Range>
    void add(const Range& range) {
        for (const auto& element : range) {
            add(element);
        }
    }

    void add(const Label& label) { (*this)(label.key, label.value); }
    void add(const ResourceList::Entry& entry) { (*this)(entry.name, entry.amount.milli()); }
    void add(const Requirement& rule) { (*this)(rule.key, rule.values); }
    void add(const Selector& selector) { add(selector.requirements); }
    void add(const NodeSelectorTerm& term) { (*this)(term.expressions, term.fields); }
    void add(const PreferredNodeTerm& term) { (*this)(term.weight, term.term); }
    void add(const PodAffinity& affinity) { (*this)(affinity.required, affinity.preferred); }
    void add(const ContainerPort& port) { (*this)(port.containerPort, port.hostPort, port.hostIp); }
    void add(const Toleration& each) { (*this)(each.key, each.value, each.seconds); }
    void add(const Container& each) {
        (*this)(each.name, each.image, each.requests, each.limits, each.resizingRequests, each.ports);
    }
    void add(const PodAffinityTerm& term) {
        (*this)(term.selector, term.topologyKey, term.namespaces, term.namespaceSelector, term.matchLabelKeys,
                term.mismatchLabelKeys, term.weight);
    }
    void add(const SpreadConstraint& each) {
        (*this)(each.maxSkew, each.topologyKey, each.selector, each.minDomains, each.matchLabelKeys);
    }
    void add(const Volume& volume) {
        (*this)(volume.name, volume.target, volume.claimTemplate.size.milli(), volume.monitors);
    }

    std::size_t m_hash = 0;
};

std::size_t hashOf(Symbol ns, const Labels& labels, const PodSpec& spec) {
    return ShapeHasher()(ns, labels, spec.containers, spec.initContainers, spec.podRequests, spec.podLimits,
                         spec.overhead, spec.nodeSelector, spec.nodeAffinity.required.terms,
                         spec.nodeAffinity.preferred, spec.podAffinity, spec.podAntiAffinity, spec.spread,
                         spec.tolerations, spec.volumes, spec.schedulingGates, spec.schedulerName,
                         spec.priorityClassName, spec.runtimeClassName, spec.priority, spec.gracePeriod);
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
    const std::scoped_lock lock(m_mutex);
    for (auto [each, end] = m_shapes.equal_range(hash); each != end; ++each) {
        if (each->second->ns == ns && each->second->labels == labels && each->second->spec == spec) {
            return each->second;
        }
    }
    if (m_shapes.size() >= m_sweepAt) {
        std::erase_if(m_shapes, [](const auto& entry) { return entry.second.use_count() == 1; });
        m_sweepAt = std::max(m_sweepAt, 2 * m_shapes.size());
    }
    return m_shapes.emplace(hash, makeShape(ns, std::move(labels), std::move(spec)))->second;
}

} // namespace whatif
