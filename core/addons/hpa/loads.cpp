#include "addons/hpa/loads.h"

#include "addons/objects.h"
#include "formats/decode.h"
#include "model/names.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

std::optional<double> usedBy(const Cluster& cluster, const Pod& pod, Symbol resource, Symbol container) {
    const Table<PodMetrics>& table = cluster.all<PodMetrics>();
    const PodMetrics* metrics = table.empty() ? nullptr : table.find(pod.ns(), Symbol(pod.name));
    if (metrics == nullptr) {
        return std::nullopt;
    }
    std::optional<double> used;
    for (const PodMetrics::ContainerUsage& each : metrics->containers) {
        if (const auto amount = each.usage.find(resource); amount && (container.empty() || each.name == container)) {
            used = used.value_or(0) + static_cast<double>(amount->milli());
        }
    }
    return used;
}

double requestedBy(const PodSpec& spec, const ScalingMetric& metric, std::string& lacking) {
    if (const auto whole = spec.podRequests.find(metric.resource); whole && metric.container.empty()) {
        return static_cast<double>(whole->milli());
    }
    double requested = 0;
    for (const auto* containers : {&spec.containers, &spec.initContainers}) {
        for (const Container& container : *containers) {
            const bool runs = containers == &spec.containers || container.sidecar;
            if (runs && (metric.container.empty() || container.name == metric.container)) {
                lacking = container.requests.has(metric.resource) ? lacking : container.name.str();
                requested += static_cast<double>(container.requests.amountOf(metric.resource).milli());
            }
        }
    }
    return requested;
}

// A pod that is still warming up, or has never been Ready, says nothing of CPU. One that was Ready and no longer is
// does.
bool isSetAside(const Pod& pod, Symbol resource, Seconds now) {
    constexpr Seconds warmUp = 300;
    constexpr Seconds firstProbes = 30;
    if (pod.phase == Phase::Pending || resource != names::cpu || pod.ready) {
        return pod.phase == Phase::Pending;
    }
    if (!pod.started || now - *pod.started < warmUp) {
        return true;
    }
    const ParsedJson observed(pod.observed ? pod.json : nullptr);
    const JsonValue& ready = elementWith(observed["status"]["conditions"], "type", "Ready");
    return ready["status"].text == "False" && decodeTime(ready["lastTransitionTime"]) < *pod.started + firstProbes;
}

} // namespace

void Loads::begin(const Cluster& cluster, Seconds now) {
    m_began = now;
    m_start = std::make_shared<const Cluster>(cluster);
    m_remeasured.clear();
}

void Loads::measureAgain(const Cluster& cluster, const std::vector<WorkloadId>& workloads) {
    const auto fork = std::make_shared<const Cluster>(cluster);
    for (const WorkloadId id : workloads) {
        const std::array resources{names::cpu, names::memory};
        const std::array earlier{measured(id, names::cpu, {}), measured(id, names::memory, {})};
        m_remeasured[id] = fork;
        // The later step has the last word.
        for (std::size_t index = 0; index < resources.size() && isGiven(id); ++index) {
            if (measured(id, resources[index], {}) != earlier[index]) {
                m_given[id].erase(resources[index].str());
            }
        }
    }
}

const Cluster& Loads::measuredIn(WorkloadId id) const {
    const auto found = m_remeasured.find(id);
    return found != m_remeasured.end() ? *found->second : *m_start;
}

std::optional<double> Loads::given(WorkloadId id, const ScalingMetric& metric) const {
    if (!isGiven(id)) {
        return std::nullopt;
    }
    for (const std::string& name : metric.names) {
        for (const auto& [typed, amount] : m_given.at(id)) {
            if (spelledAlike(typed, name)) {
                return amount;
            }
        }
    }
    return std::nullopt;
}

std::optional<double> Loads::measured(WorkloadId id, Symbol resource, Symbol container) const {
    const Cluster& cluster = measuredIn(id);
    if (resource.empty() || !cluster.all<Workload>().contains(id)) {
        return std::nullopt;
    }
    std::optional<double> sum;
    for (const PodId each : cluster.podsUnder(id)) {
        const Pod& pod = cluster[each];
        const bool counts = pod.active() && !isSetAside(pod, resource, m_began);
        if (const auto used = counts ? usedBy(cluster, pod, resource, container) : std::nullopt) {
            sum = sum.value_or(0) + *used;
        }
    }
    return sum;
}

std::optional<double> Loads::total(WorkloadId id, const ScalingMetric& metric) const {
    if (const auto stated = given(id, metric)) {
        return stated;
    }
    for (const std::string& name : metric.names) {
        if (const auto scheduled = m_scheduled.find({id, name}); scheduled != m_scheduled.end()) {
            return scheduled->second;
        }
    }
    const auto used = measured(id, metric.resource, metric.container);
    return used ? used : metric.reported;
}

std::optional<PodCensus> Loads::census(const Cluster& cluster, Seconds now, WorkloadId id,
                                       const ScalingMetric& metric) const {
    const auto load = total(id, metric);
    if (!load) {
        return std::nullopt;
    }
    const Cluster& then = measuredIn(id);
    const bool fromPods = !given(id, metric) && measured(id, metric.resource, metric.container);
    const auto hasNoFigure = [&](PodId pod) {
        return (cluster[pod].node.valid() && cluster[cluster[pod].node].kubeletDown) ||
               (fromPods && pod.index < then.podCapacity() && then[pod].phase == Phase::Running &&
                !usedBy(then, then[pod], metric.resource, metric.container));
    };
    PodCensus census{.load = *load};
    for (const PodId each : cluster.podsUnder(id)) {
        const Pod& pod = cluster[each];
        if (!pod.active()) {
            continue;
        }
        PodCensus::Group* group = isSetAside(pod, metric.resource, now) ? &census.unready : &census.measured;
        group = pod.phase != Phase::Pending && hasNoFigure(each) ? &census.missing : group;
        ++group->pods;
        census.ready += pod.ready ? 1 : 0;
        if (metric.type == ScalingMetric::Target::Utilization) {
            group->requests += requestedBy(pod.spec(), metric, census.lacksRequest);
        }
    }
    return census;
}

WorkloadId measuredWorkload(const Cluster& cluster, const Meta& metrics) {
    const PodId pod = cluster.findPod(metrics.ns, metrics.name.str());
    const bool kept = cluster.all<PodMetrics>().find(metrics.ns, metrics.name) != nullptr;
    return kept && pod.valid() && cluster[pod].owner.valid() ? cluster.topOwnerOf(cluster[pod].owner) : WorkloadId{};
}

} // namespace whatif
