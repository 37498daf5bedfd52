#include "simulation/admission.h"

#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "simulation/limit_range.h"

#include <algorithm>

namespace whatif {
namespace {

constexpr Seconds defaultTolerationSeconds = 300;

void applyPodDefaults(PodSpec& spec) {
    for (auto* containers : {&spec.containers, &spec.initContainers}) {
        for (Container& container : *containers) {
            container.requests.fillFrom(container.limits);
            for (ContainerPort& port : container.ports) {
                port.hostPort = spec.hostNetwork && port.hostPort == 0 ? port.containerPort : port.hostPort;
            }
        }
    }
    if (spec.podLimits.empty()) {
        return;
    }
    const ResourceList aggregate = containerRequests(spec);
    for (const Symbol name : {names::cpu, names::memory}) {
        if (!spec.podRequests.has(name) && aggregate.has(name)) {
            spec.podRequests.set(name, aggregate.amountOf(name));
        }
    }
    spec.podRequests.fillFrom(spec.podLimits);
}

std::optional<PriorityClass> priorityClassNamed(const Cluster& cluster, Symbol name) {
    if (const PriorityClass* known = cluster.all<PriorityClass>().find(name)) {
        return *known;
    }
    if (name == "system-cluster-critical" || name == "system-node-critical") {
        return PriorityClass{.meta = {.name = name}, .value = name == "system-node-critical" ? 2000001000 : 2000000000};
    }
    return std::nullopt;
}

PriorityClass globalDefault(const Cluster& cluster) {
    std::optional<PriorityClass> lowest;
    for (const auto id : cluster.all<PriorityClass>().ids()) {
        if (cluster[id].globalDefault && (!lowest || cluster[id].value < lowest->value)) {
            lowest = cluster[id];
        }
    }
    return lowest.value_or(PriorityClass{});
}

Result<void> resolvePriority(const Cluster& cluster, PodSpec& spec) {
    const auto chosen =
        spec.priorityClassName.empty() ? globalDefault(cluster) : priorityClassNamed(cluster, spec.priorityClassName);
    if (!chosen) {
        return cluster.settings().priorityClassesCollected
                   ? failureAsIs("no PriorityClass with name {} was found", spec.priorityClassName)
                   : Result<void>();
    }
    if (spec.priority.value_or(chosen->value) != chosen->value) {
        return failureAsIs("the integer value of priority ({}) must not be provided in pod spec; priority admission "
                           "controller computed {} from the given PriorityClass name",
                           *spec.priority, chosen->value);
    }
    if (spec.preempts.value_or(chosen->preempts) != chosen->preempts) {
        const auto policy = [](bool preempts) { return preempts ? "PreemptLowerPriority" : "Never"; };
        return failureAsIs(
            "the string value of PreemptionPolicy ({}) must not be provided in pod spec; priority admission "
            "controller computed {} from the given PriorityClass name",
            policy(*spec.preempts), policy(chosen->preempts));
    }
    spec.priorityClassName = chosen->meta.name;
    spec.priority = chosen->value;
    spec.preempts = chosen->preempts;
    return {};
}

void addDefaultTolerations(PodSpec& spec) {
    for (const Symbol key : {names::notReady, names::unreachable}) {
        const bool covered = std::ranges::any_of(spec.tolerations, [&](const Toleration& own) {
            return (own.key == key || own.key.empty()) &&
                   (own.effect == Effect::NoExecute || own.effect == Effect::Any);
        });
        if (!covered) {
            spec.tolerations.push_back(
                {key, Toleration::Match::Exists, {}, Effect::NoExecute, defaultTolerationSeconds});
        }
    }
}

Result<void> applyRuntimeClass(const Cluster& cluster, PodSpec& spec) {
    const RuntimeClass* runtime = cluster.all<RuntimeClass>().find(spec.runtimeClassName);
    if (runtime == nullptr && !spec.runtimeClassName.empty()) {
        return cluster.settings().runtimeClassesCollected
                   ? failureAsIs("pod rejected: RuntimeClass \"{}\" not found", spec.runtimeClassName)
                   : Result<void>();
    }
    if (!spec.overhead.empty() && (runtime == nullptr || runtime->overhead.empty())) {
        return failureAsIs("pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead");
    }
    if (runtime == nullptr) {
        return {};
    }
    if (!spec.overhead.empty() && spec.overhead != runtime->overhead) {
        return failureAsIs("pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead");
    }
    spec.overhead = runtime->overhead;
    for (const auto& [key, value] : runtime->nodeSelector) {
        if (const Symbol own = spec.nodeSelector.find(key).value_or(value); own != value) {
            return failureAsIs(
                "conflict: runtimeClass.scheduling.nodeSelector[{0}] = {1}; pod.spec.nodeSelector[{0}] = {2}", key,
                value, own);
        }
        spec.nodeSelector.set(key, value);
    }
    std::ranges::copy(runtime->tolerations, std::back_inserter(spec.tolerations));
    return {};
}

void inject(std::vector<Container>& containers, const std::vector<Container>& injected) {
    for (const Container& container : injected) {
        if (std::ranges::count(containers, container.name, &Container::name) == 0) {
            containers.push_back(container);
        }
    }
}

void inject(PodSpec& spec, const Injection& injected) {
    inject(spec.containers, injected.containers);
    inject(spec.initContainers, injected.initContainers);
    for (const auto& [key, value] : injected.nodeSelector) {
        spec.nodeSelector.set(key, spec.nodeSelector.find(key).value_or(value));
    }
    std::ranges::copy(injected.tolerations, std::back_inserter(spec.tolerations));
}

void mergeLabelKeys(PodSpec& spec, const Labels& labels) {
    for (auto* terms : {&spec.podAffinity.required, &spec.podAffinity.preferred, &spec.podAntiAffinity.required,
                        &spec.podAntiAffinity.preferred}) {
        for (PodAffinityTerm& term : *terms) {
            term.selector.narrowBy(term.matchLabelKeys, Operator::In, labels);
            term.selector.narrowBy(term.mismatchLabelKeys, Operator::NotIn, labels);
        }
    }
    for (SpreadConstraint& constraint : spec.spread) {
        constraint.selector.narrowBy(constraint.matchLabelKeys, Operator::In, labels);
    }
}

// A LimitRange's default limit can come out below a request that was valid as written.
Result<void> checkRequestsWithinLimits(const PodSpec& spec) {
    for (const auto* containers : {&spec.containers, &spec.initContainers}) {
        for (std::size_t index = 0; index < containers->size(); ++index) {
            const Container& container = (*containers)[index];
            for (const auto& [name, limit] : container.limits) {
                if (container.requests.amountOf(name) > limit) {
                    return failureAsIs(
                        "spec.{}[{}].resources.requests: Invalid value: \"{}\": must be less than or equal "
                        "to {} limit of {}",
                        containers == &spec.containers ? "containers" : "initContainers", index,
                        container.requests.amountOf(name).str(), name, limit.str());
                }
            }
        }
    }
    return {};
}

} // namespace

Result<ShapePtr> admit(const Cluster& cluster, const PodShape& written, const Workload* owner) {
    PodSpec spec = written.spec;
    applyPodDefaults(spec);
    applyLimitRangeDefaults(cluster, written.ns, spec);
    addDefaultTolerations(spec);
    return resolvePriority(cluster, spec)
        .and_then([&] { return applyRuntimeClass(cluster, spec); })
        .and_then([&] {
            if (owner != nullptr) {
                inject(spec, owner->injected);
            }
            mergeLabelKeys(spec, written.labels);
            return checkRequestsWithinLimits(spec);
        })
        .and_then([&] { return checkLimitRanges(cluster, written.ns, spec); })
        .map([&] { return makeShape(written.ns, written.labels, std::move(spec)); });
}

std::vector<std::string> admissionAssumptions(const Cluster& cluster, const PodSpec& spec) {
    std::vector<std::string> assumed;
    if (!spec.priorityClassName.empty() && !priorityClassNamed(cluster, spec.priorityClassName)) {
        assumed.push_back(
            say("PriorityClass {} is not in the input, so its pods are given priority 0.", spec.priorityClassName));
    }
    if (!spec.runtimeClassName.empty() && cluster.all<RuntimeClass>().find(spec.runtimeClassName) == nullptr) {
        assumed.push_back(say("RuntimeClass {} is not in the input, so its overhead and node selector are left out.",
                              spec.runtimeClassName));
    }
    return assumed;
}

} // namespace whatif
