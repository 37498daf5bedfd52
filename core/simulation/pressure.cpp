#include "simulation/pressure.h"

#include "model/language.h"
#include "model/names.h"
#include "simulation/node_admission.h"
#include "simulation/qos.h"

#include <algorithm>

namespace whatif {
namespace {

using Threshold = KubeletConfiguration::Threshold;

KubeletConfiguration kubeletOf(const Cluster& cluster) {
    return cluster.settings().kubelet ? *cluster.settings().kubelet : KubeletConfiguration{};
}

std::vector<Threshold> hardThresholds(const KubeletConfiguration& kubelet) {
    const std::vector<Threshold> defaults{
        {Symbol("memory.available"), Quantity::fromUnits(100 << 20, Quantity::Format::Binary)},
        {.signal = Symbol("nodefs.available"), .share = 0.10},
        {.signal = Symbol("nodefs.inodesFree"), .share = 0.05},
        {.signal = Symbol("imagefs.available"), .share = 0.15},
        {.signal = Symbol("imagefs.inodesFree"), .share = 0.05}};
    std::vector<Threshold> thresholds = kubelet.hard.value_or(defaults);
    for (const Threshold& fallback : defaults) {
        if (kubelet.mergeDefaults && std::ranges::count(thresholds, fallback.signal, &Threshold::signal) == 0) {
            thresholds.push_back(fallback);
        }
    }
    return thresholds;
}

const PodMetrics* metricsOf(const Cluster& cluster, const Pod& pod) {
    return cluster.all<PodMetrics>().empty() ? nullptr : cluster.all<PodMetrics>().find(pod.ns(), Symbol(pod.name));
}

std::optional<std::int64_t> totalUsage(const Cluster& cluster, NodeId node, Symbol resource) {
    std::optional<std::int64_t> total;
    for (const PodId id : cluster.podsOn(node)) {
        if (const auto used = cluster[id].occupies() ? usageOf(cluster, cluster[id], resource) : std::nullopt) {
            total = total.value_or(0) + *used;
        }
    }
    return total;
}

// An amount, a share of the capacity, or both when the capacity is known.
struct Level {
    std::optional<double> amount;
    std::optional<double> share;

    Level(std::optional<double> givenAmount, std::optional<double> givenShare, std::int64_t capacity)
        : amount(givenAmount), share(givenShare) {
        if (share && capacity > 0) {
            amount = *share * static_cast<double>(capacity);
        }
    }

    bool below(const Level& other) const {
        return amount && other.amount ? *amount < *other.amount : share && other.share && *share < *other.share;
    }
    std::string str(Symbol resource) const {
        return amount ? formatAmount(resource, static_cast<std::int64_t>(std::clamp(*amount, 0.0, 9e18)))
                      : fmt::format("{:g}%", *share * 100);
    }
};

Level levelOf(const Threshold& threshold, std::int64_t capacity) {
    return threshold.share > 0 ? Level({}, threshold.share, capacity)
                               : Level(static_cast<double>(threshold.amount.units()), {}, capacity);
}

std::optional<Level> availableOf(const Simulation& simulation, NodeId id, const Signal& signal, double hardThreshold) {
    const Node& node = simulation.cluster()[id];
    const std::int64_t capacity = node.capacity.amountOf(signal.usage);
    for (const SignalReading& reading : simulation.readings(id)) {
        if (reading.signal == signal.name) {
            return reading.share ? Level({}, reading.share, capacity)
                                 : Level(static_cast<double>(reading.amount.units()), {}, capacity);
        }
    }
    const auto used = totalUsage(simulation.cluster(), id, signal.usage);
    if (!used || capacity == 0 || signal.name.str().starts_with("imagefs")) {
        return std::nullopt;
    }
    // What is reserved for the system is taken to be in use, so pods meet the hard threshold at allocatable.
    const double room = std::min(static_cast<double>(capacity),
                                 static_cast<double>(node.allocatable.amountOf(signal.usage)) + hardThreshold);
    return Level(room - static_cast<double>(*used), {}, capacity);
}

std::int64_t containerUsage(const PodMetrics* metrics, Symbol container) {
    if (metrics == nullptr) {
        return 0;
    }
    const auto found = std::ranges::find(metrics->containers, container, &PodMetrics::ContainerUsage::name);
    return found == metrics->containers.end() ? 0 : Resources::from(found->usage).memory;
}

std::optional<OomVictim> overLimit(const Cluster& cluster, PodId id) {
    const Pod& pod = cluster[id];
    for (const auto* containers : {&pod.spec().containers, &pod.spec().initContainers}) {
        for (const Container& container : *containers) {
            const std::int64_t limit =
                Resources::from(container.limits.has(names::memory) ? container.limits : pod.spec().podLimits).memory;
            if (const std::int64_t used = containerUsage(metricsOf(cluster, pod), container.name);
                limit > 0 && used > limit) {
                return OomVictim{id, container.name,
                                 say("it wants {}, over its limit of {}", formatAmount(names::memory, used),
                                     formatAmount(names::memory, limit))};
            }
        }
    }
    return std::nullopt;
}

} // namespace

const std::vector<Signal>& evictionSignals() {
    static const std::vector<Signal> watched{
        {Symbol("memory.available"), names::memory, &NodeConditions::memoryPressure, "MemoryPressure"},
        {Symbol("nodefs.available"), names::ephemeralStorage, &NodeConditions::diskPressure, "DiskPressure"},
        {Symbol("imagefs.available"), names::ephemeralStorage, &NodeConditions::diskPressure, "DiskPressure"},
        {Symbol("nodefs.inodesFree"), Symbol("inodes"), &NodeConditions::diskPressure, "DiskPressure"},
        {Symbol("imagefs.inodesFree"), Symbol("inodes"), &NodeConditions::diskPressure, "DiskPressure"},
        {Symbol("pid.available"), Symbol("pids"), &NodeConditions::pidPressure, "PIDPressure"}};
    return watched;
}

std::vector<Shortage> shortagesOf(const Simulation& simulation, NodeId node) {
    const Cluster& cluster = simulation.cluster();
    const KubeletConfiguration kubelet = kubeletOf(cluster);
    const std::vector<Threshold> hard = hardThresholds(kubelet);
    std::vector<Shortage> shortages;
    for (const Signal& signal : evictionSignals()) {
        const std::int64_t capacity = cluster[node].capacity.amountOf(signal.usage);
        const auto own = std::ranges::find(hard, signal.name, &Threshold::signal);
        const auto available =
            availableOf(simulation, node, signal, own == hard.end() ? 0 : levelOf(*own, capacity).amount.value_or(0));
        for (const auto* thresholds : {&hard, &kubelet.soft}) {
            for (const Threshold& threshold : *thresholds) {
                const Level level = levelOf(threshold, capacity);
                if (threshold.signal == signal.name && available && available->below(level)) {
                    shortages.push_back({&signal, level.str(signal.usage), available->str(signal.usage),
                                         thresholds == &hard ? std::nullopt : std::optional(threshold.softFor)});
                }
            }
        }
    }
    return shortages;
}

Result<void> checkComparable(const Cluster& cluster, NodeId node, const SignalReading& reading) {
    const KubeletConfiguration kubelet = kubeletOf(cluster);
    const Symbol resource = std::ranges::find(evictionSignals(), reading.signal, &Signal::name)->usage;
    for (const auto& thresholds : {hardThresholds(kubelet), kubelet.soft}) {
        for (const Threshold& threshold : thresholds) {
            if (threshold.signal == reading.signal && (threshold.share > 0) != reading.share.has_value() &&
                cluster[node].capacity.amountOf(resource) == 0) {
                return failure(
                    "the threshold for {} is {}, and the node's capacity is not known; give the value the same way",
                    reading.signal, levelOf(threshold, 0).str(resource));
            }
        }
    }
    return {};
}

std::optional<std::int64_t> usageOf(const Cluster& cluster, const Pod& pod, Symbol resource) {
    const PodMetrics* metrics = metricsOf(cluster, pod);
    if (metrics == nullptr) {
        return std::nullopt;
    }
    ResourceList total;
    for (const PodMetrics::ContainerUsage& container : metrics->containers) {
        total.add(container.usage);
    }
    return total.has(resource) ? std::optional(Resources::from(total).amountOf(resource)) : std::nullopt;
}

std::vector<PodId> evictionOrder(const Cluster& cluster, NodeId node, const Signal& signal) {
    std::vector<PodId> pods = cluster.podsOn(node);
    std::erase_if(pods, [&](PodId id) { return !cluster[id].active() || isCritical(cluster[id]); });
    const bool requestable = signal.usage == names::memory || signal.usage == names::ephemeralStorage;
    std::ranges::stable_sort(pods, {}, [&](PodId id) {
        const Pod& pod = cluster[id];
        const std::int64_t request = pod.shape->requests.amountOf(signal.usage);
        const std::int64_t excess = usageOf(cluster, pod, signal.usage).value_or(request) - request;
        return std::tuple(requestable && excess <= 0, pod.shape->priority(), -excess);
    });
    return pods;
}

std::optional<OomVictim> nextOomVictim(const Cluster& cluster, NodeId node) {
    const std::int64_t capacity = cluster[node].capacity.memory;
    const bool exhausted = capacity > 0 && totalUsage(cluster, node, names::memory) > capacity;
    std::optional<OomVictim> worst;
    std::int64_t worstScore = 0;
    for (const PodId id : cluster.podsOn(node)) {
        const Pod& pod = cluster[id];
        if (!pod.active() || metricsOf(cluster, pod) == nullptr) {
            continue;
        }
        if (auto victim = overLimit(cluster, id)) {
            return victim;
        }
        for (const ContainerMemory& container : memorySettings(pod.spec(), cluster[node], cluster.settings())) {
            const std::int64_t used = containerUsage(metricsOf(cluster, pod), container.container);
            const std::int64_t score = exhausted ? used * 1000 / capacity + container.oomScoreAdj : 0;
            if (exhausted && used > 0 && (!worst || score > worstScore)) {
                worstScore = score;
                worst = {id, container.container,
                         say("the node's memory is used up, and its OOM score of {} is the highest", score)};
            }
        }
    }
    return worst;
}

} // namespace whatif
