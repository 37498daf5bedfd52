#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "simulation/pressure.h"

#include <algorithm>
#include <utility>

namespace whatif::controllers {
namespace {

constexpr Seconds passInterval = 10;

enum PressureTimer : std::uint8_t { Pass, Wake };

// The kubelet's eviction manager, with the kernel's OOM killer ahead of it.
class NodePressure final : public Cloneable<NodePressure> {
    void start(Simulation& simulation) override {
        if (!simulation.cluster().all<PodMetrics>().empty()) {
            m_toReview.insert(simulation.cluster().nodes().begin(), simulation.cluster().nodes().end());
        }
    }

    void readingsChanged(Simulation& /*simulation*/, NodeId id) override { m_toReview.insert(id); }

    void objectChanged(Simulation& simulation, std::string_view kind, const Meta& meta) override {
        const Cluster& cluster = simulation.cluster();
        if (kind == KubeletConfiguration::kind) {
            m_toReview.insert(cluster.nodes().begin(), cluster.nodes().end());
        } else if (kind == PodMetrics::kind) {
            const PodId pod = cluster.findPod(meta.ns, meta.name.str());
            m_toReview.insert(pod.valid() ? cluster[pod].node : NodeId{});
            if (pod.valid() && cluster[pod].owner.valid()) {
                std::int64_t& peak = m_peakMemory[cluster.topOwnerOf(cluster[pod].owner)];
                peak = std::max(peak, usageOf(cluster, cluster[pod], names::memory).value_or(0));
            }
        }
    }

    void noteTightLimit(Simulation& simulation, const Pod& pod) {
        const Cluster& cluster = simulation.cluster();
        const WorkloadId top = cluster.topOwnerOf(pod.owner);
        const auto [peak, isNew] = m_peakMemory.try_emplace(top);
        for (const PodId sibling : isNew ? cluster.podsUnder(top) : std::vector<PodId>()) {
            peak->second = std::max(peak->second, usageOf(cluster, cluster[sibling], names::memory).value_or(0));
        }
        const bool limited = std::ranges::all_of(pod.spec().containers,
                                                 [](const Container& each) { return each.limits.has(names::memory); });
        if (const std::int64_t limit = Resources::from(podLimits(pod.spec())).memory; limited && peak->second > limit) {
            simulation.noteUnknown(say(
                "The new pods of {} are limited to {} of memory, and an old one used {}, so they may be OOM-killed.",
                cluster[top].key(), formatAmount(names::memory, limit), formatAmount(names::memory, peak->second)));
        }
    }

    void podChanged(Simulation& simulation, PodId id, const Pod& before) override {
        if (const Pod& pod = simulation.cluster()[id];
            before.gone && pod.owner.valid() &&
            (!m_peakMemory.empty() || !simulation.cluster().all<PodMetrics>().empty())) {
            noteTightLimit(simulation, pod);
        }
        if (before.occupies() && !simulation.cluster()[id].occupies() &&
            !simulation.cluster().all<PodMetrics>().empty()) {
            m_departed.push_back(id);
        }
    }

    void onTimer(Simulation& /*simulation*/, Timer timer) override { m_toReview.insert({timer.subject}); }

    bool work(Simulation& simulation) override {
        const Cluster& cluster = simulation.cluster();
        const bool busy = !m_departed.empty() || !m_toReview.empty();
        for (const PodId id : std::exchange(m_departed, {})) {
            m_toReview.insert(cluster[id].node);
            forgetUsage(simulation, cluster[id]);
        }
        for (const NodeId node : std::exchange(m_toReview, {})) {
            if (cluster.all<Node>().contains(node) && !cluster[node].kubeletDown) {
                killForMemory(simulation, node);
                evictOverStorageLimit(simulation, node);
                review(simulation, node);
            }
        }
        return busy;
    }

    // What the pod used is free again, and a namesake does not inherit its figures.
    static void forgetUsage(Simulation& simulation, const Pod& pod) {
        const Cluster& cluster = simulation.cluster();
        const auto metrics = cluster.all<PodMetrics>().idOf(pod.ns(), Symbol(pod.name));
        if (!metrics.valid()) {
            return;
        }
        std::vector<SignalReading> readings = simulation.readings(pod.node);
        for (SignalReading& reading : readings) {
            const Symbol resource = std::ranges::find(evictionSignals(), reading.signal, &Signal::name)->usage;
            const std::int64_t freed = usageOf(cluster, pod, resource).value_or(0);
            const std::int64_t capacity = cluster[pod.node].capacity.amountOf(resource);
            reading.amount += Quantity::fromUnits(freed);
            if (reading.share && capacity > 0) {
                *reading.share += static_cast<double>(freed) / static_cast<double>(capacity);
            }
        }
        if (!readings.empty()) {
            simulation.setReadings(pod.node, std::move(readings));
        }
        simulation.remove(metrics);
    }

    // The usage is taken to be steady, so a killed container is killed again each time it restarts.
    static void killForMemory(Simulation& simulation, NodeId node) {
        const Cluster& cluster = simulation.cluster();
        while (const auto victim = nextOomVictim(cluster, node)) {
            Pod pod = cluster[victim->pod];
            const std::string detail = say("container {} is OOM-killed: {}", victim->container, victim->why);
            simulation.note(
                {"oom-kill", Severity::Warning, "Pod/" + pod.qualifiedName(),
                 say("In {}, {} ({}).", pod.qualifiedName(), detail, describeMechanism(Mechanism::OutOfMemory))});
            forgetUsage(simulation, pod);
            pod.ready = false;
            pod.trouble = Symbol("OOMKilled");
            ++pod.restarts;
            if (pod.spec().restartsContainers) {
                simulation.updatePod(victim->pod, std::move(pod), EventType::NotReady, detail);
            } else {
                simulation.failPod(victim->pod, Mechanism::OutOfMemory, pod.trouble, detail);
            }
        }
    }

    // A replacement has no figures, so it never meets the same end here, though it well may on a cluster.
    static void noteOwnUndoing(Simulation& simulation, const Pod& pod, Symbol resource) {
        if (!pod.controller.empty()) {
            simulation.noteUnknown(
                say("A pod of {} is evicted for the {} that it uses, and its replacement is assumed to use less.",
                    simulation.cluster().workloadKeyOf(pod), resource));
        }
    }

    static void evictOverStorageLimit(Simulation& simulation, NodeId node) {
        const Cluster& cluster = simulation.cluster();
        for (const PodId id : evictionOrder(cluster, node, evictionSignals().front())) {
            const Quantity limit = podLimits(cluster[id].spec()).amountOf(names::ephemeralStorage);
            if (!limit.isZero() && usageOf(cluster, cluster[id], names::ephemeralStorage) > limit.units()) {
                noteOwnUndoing(simulation, cluster[id], names::ephemeralStorage);
                simulation.failPod(
                    id, Mechanism::NodePressure, Symbol("Evicted"),
                    fmt::format("Pod ephemeral local storage usage exceeds the total limit of containers {}.",
                                limit.str()));
            }
        }
    }

    // For one signal of one node: since when it has been short without a break, and when it last was.
    struct Episode {
        std::optional<Seconds> since;
        Seconds last = 0;
    };

    void review(Simulation& simulation, NodeId node) {
        const std::vector<Shortage> shortages = shortagesOf(simulation, node);
        const Seconds now = simulation.now();
        std::optional<Seconds> wake = updateConditions(simulation, node, shortages);
        for (const Shortage& shortage : shortages) {
            const Seconds left = *m_episodes[{node, shortage.signal}].since + shortage.softFor.value_or(0) - now;
            if (left > 0) {
                wake = std::min(left, wake.value_or(left));
            } else if (!simulation.clock().isSet(timerFor(node.index, Pass)) && evictOne(simulation, node, shortage)) {
                simulation.clock().set(timerFor(node.index, Pass), passInterval, Pace::Brief);
            }
        }
        if (wake) {
            simulation.clock().set(timerFor(node.index, Wake), *wake, Pace::Long);
        }
    }

    // A condition outlasts its shortage by the transition period. Returns when the next one will clear.
    std::optional<Seconds> updateConditions(Simulation& simulation, NodeId id, const std::vector<Shortage>& shortages) {
        const auto& kubelet = simulation.cluster().settings().kubelet;
        const Seconds lingers =
            kubelet ? kubelet->pressureTransitionPeriod : KubeletConfiguration().pressureTransitionPeriod;
        const Seconds now = simulation.now();
        std::optional<Seconds> wake;
        std::map<std::string_view, std::pair<const Signal*, bool>> conditions;
        for (const Signal& signal : evictionSignals()) {
            const bool isShort = std::ranges::count(shortages, &signal, &Shortage::signal) > 0;
            if (!isShort && !m_episodes.contains({id, &signal})) {
                continue;
            }
            Episode& episode = m_episodes[{id, &signal}];
            episode.last = isShort || episode.since ? now : episode.last;
            episode.since = isShort ? std::optional(episode.since.value_or(now)) : std::nullopt;
            const Seconds left = episode.last + lingers - now;
            auto& [named, holds] = conditions[signal.conditionName];
            named = &signal;
            holds |= isShort || left > 0;
            if (!isShort && left > 0) {
                wake = std::min(left, wake.value_or(left));
            } else if (!isShort) {
                m_episodes.erase({id, &signal});
            }
        }
        for (const auto& [name, state] : conditions) {
            if (Node node = simulation.cluster()[id]; node.conditions.*state.first->condition != state.second) {
                node.conditions.*state.first->condition = state.second;
                simulation.put(std::move(node), say("{} is {}", name, state.second ? "True" : "False"));
            }
        }
        return wake;
    }

    static bool evictOne(Simulation& simulation, NodeId node, const Shortage& shortage) {
        const Cluster& cluster = simulation.cluster();
        const Symbol resource = shortage.signal->usage;
        const Symbol nodeName = cluster[node].meta.name;
        std::vector<PodId> order = evictionOrder(cluster, node, *shortage.signal);
        const auto unmeasured =
            std::erase_if(order, [&](PodId id) { return !usageOf(cluster, cluster[id], resource); });
        if (unmeasured > 0) {
            simulation.noteUnknown(
                order.empty()
                    ? say("{} is short of {}, but there is no usage data for the pods left on it, so no "
                          "victims are named.",
                          nodeName, resource)
                    : say("{} is short of {}, and some of its pods have no usage data, so they were not ranked.",
                          nodeName, resource));
        }
        if (order.empty()) {
            return false;
        }
        const Pod& victim = cluster[order.front()];
        const std::string detail = fmt::format("The node was low on resource: {}. Threshold quantity: {}, available: "
                                               "{}. The pod was using {}, and requests {}.",
                                               resource, shortage.threshold, shortage.available,
                                               formatAmount(resource, *usageOf(cluster, victim, resource)),
                                               formatAmount(resource, victim.shape->requests.amountOf(resource)));
        if (std::ranges::count(simulation.readings(node), shortage.signal->name, &SignalReading::signal) == 0) {
            noteOwnUndoing(simulation, victim, resource);
        }
        simulation.failPod(order.front(), Mechanism::NodePressure, Symbol("Evicted"), detail);
        return true;
    }

    std::set<NodeId> m_toReview;
    std::vector<PodId> m_departed;
    std::map<WorkloadId, std::int64_t> m_peakMemory; // of any one pod
    std::map<std::pair<NodeId, const Signal*>, Episode> m_episodes;
};

} // namespace

std::unique_ptr<Controller> nodePressure() {
    return std::make_unique<NodePressure>();
}

} // namespace whatif::controllers
