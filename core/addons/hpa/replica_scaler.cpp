#include "addons/hpa/replica_scaler.h"

#include "addons/addon.h"
#include "model/language.h"
#include "simulation/creation.h"

#include <algorithm>

namespace whatif {

const ReplicaScaler::Index& ReplicaScaler::index(const Cluster& cluster) {
    if (m_indexIsStale || !running()) {
        m_index = std::make_shared<const Index>(read(cluster));
        m_indexIsStale = false;
    }
    return *m_index;
}

void ReplicaScaler::setLoad(Simulation& simulation, WorkloadId id, const std::string& metric, double thousandths) {
    m_loads.set(id, metric, thousandths);
    if (running()) {
        wake(simulation, id);
    }
}

bool ReplicaScaler::isOutOfBounds(const Workload& workload, const Autoscaler& autoscaler) const {
    return workload.replicas > 0 &&
           workload.replicas != std::clamp(workload.replicas, autoscaler.policy.least, autoscaler.policy.most);
}

void ReplicaScaler::start(Simulation& simulation) {
    const Cluster& cluster = simulation.cluster();
    m_indexIsStale = true;
    m_tracks.clear();
    m_loads.begin(cluster, simulation.now());
    const bool askedFor = AddonSettings(cluster, addon().str()).askedFor();
    for (const auto& autoscaler : index(cluster).all()) {
        const WorkloadId id = Index::targetOf(cluster, *autoscaler);
        if (id.valid() &&
            (askedFor || m_loads.isGiven(id) || (!cluster[id].inferred && isOutOfBounds(cluster[id], *autoscaler)))) {
            wake(simulation, id);
        }
    }
}

void ReplicaScaler::settingsChanged(Simulation& simulation) {
    wakeAll(simulation);
}

void ReplicaScaler::waitBegan(Simulation& simulation) {
    if (simulation.waitLeft() > 0) {
        wakeAll(simulation);
    }
}

void ReplicaScaler::wakeAll(Simulation& simulation) {
    for (const auto& autoscaler : index(simulation.cluster()).all()) {
        wake(simulation, Index::targetOf(simulation.cluster(), *autoscaler));
    }
}

ReplicaScaler::Track& ReplicaScaler::beginTrack(const Cluster& cluster, WorkloadId id) {
    const Cluster& start = m_loads.start();
    const std::int32_t replicas = (start.all<Workload>().contains(id) ? start : cluster)[id].replicas;
    return m_tracks.try_emplace(id, Track{.replicas = replicas, .peak = replicas, .wish = replicas}).first->second;
}

// While it rested the real controller went on, and wished the same at every turn.
void ReplicaScaler::wake(Simulation& simulation, WorkloadId id) {
    if (!id.valid() || index(simulation.cluster()).aimingAt(simulation.cluster()[id]).empty()) {
        return;
    }
    Track& state = beginTrack(simulation.cluster(), id);
    if (!std::exchange(state.resting, false)) {
        return;
    }
    const Seconds period = std::max<Seconds>(1, AddonSettings(simulation.cluster(), "hpa").duration("syncPeriod"));
    const Seconds sinceTurn = state.lastSync ? (simulation.now() - *state.lastSync) % period : 0;
    state.damper.noteWish(simulation.now() - sinceTurn, state.wish);
    const bool dueNow = sinceTurn == 0 && state.lastSync != simulation.now();
    simulation.clock().set(timerFor(id.index), dueNow ? 0 : period - sinceTurn, dueNow ? Pace::Brief : Pace::Long);
}

void ReplicaScaler::podChanged(Simulation& simulation, PodId id, const Pod& /*before*/) {
    const WorkloadId owner = simulation.cluster()[id].owner;
    if (m_tracks.empty() || !owner.valid()) {
        return;
    }
    const auto found = m_tracks.find(simulation.cluster().topOwnerOf(owner));
    // Without any figure there is nothing that its pods could change.
    if (found != m_tracks.end() && found->second.resting &&
        (found->second.unseen.empty() || !found->second.reading.empty() || !found->second.obstacle.empty())) {
        wake(simulation, found->first);
    }
}

void ReplicaScaler::workloadChanged(Simulation& simulation, WorkloadId id) {
    const Cluster& cluster = simulation.cluster();
    if (index(cluster).aimingAt(cluster[id]).empty()) {
        return;
    }
    Track& state = beginTrack(cluster, id);
    if (state.replicas != cluster[id].replicas) {
        state.setByHand = state.replicas = cluster[id].replicas;
        simulation.record().idled.erase(id);
    }
    wake(simulation, id);
}

void ReplicaScaler::objectChanged(Simulation& simulation, std::string_view kind, const Meta& meta) {
    if (isReadFrom(kind)) {
        m_indexIsStale = true;
        m_edited.emplace(meta.ns, meta.name);
    } else if (kind == PodMetrics::kind) {
        if (const WorkloadId id = measuredWorkload(simulation.cluster(), meta); id.valid()) {
            m_remeasured.insert(id);
        }
    }
}

bool ReplicaScaler::work(Simulation& simulation) {
    if (m_edited.empty() && m_remeasured.empty()) {
        return false;
    }
    const Cluster& cluster = simulation.cluster();
    std::vector concerned(m_remeasured.begin(), m_remeasured.end());
    m_loads.measureAgain(cluster, concerned);
    for (const auto& autoscaler : index(cluster).all()) {
        if (m_edited.contains({autoscaler->meta.ns, autoscaler->meta.name})) {
            concerned.push_back(Index::targetOf(cluster, *autoscaler));
        }
    }
    // One that lost a rival may now act.
    std::ranges::transform(m_tracks, std::back_inserter(concerned), [](const auto& each) { return each.first; });
    m_edited.clear();
    m_remeasured.clear();
    for (const WorkloadId id : concerned) {
        wake(simulation, id);
    }
    return true;
}

void ReplicaScaler::onTimer(Simulation& simulation, Timer timer) {
    const Cluster& cluster = simulation.cluster();
    const WorkloadId id{timer.subject};
    if (timer == alarmFor(id)) {
        wake(simulation, id);
    }
    simulation.clock().cancel(timerFor(id.index));
    Track& state = m_tracks[id];
    state.resting = true;
    state.lastSync = simulation.now();
    const auto& autoscalers = index(cluster).aimingAt(cluster[id]);
    if (!cluster.all<Workload>().contains(id) || autoscalers.empty()) {
        return;
    }
    if (autoscalers.size() > 1) {
        simulation.note({"autoscaler-idle", Severity::Warning, cluster[id].key(),
                         say("{} and {} both aim at {}, so neither follows its metrics.", autoscalers[0]->title(),
                             autoscalers[1]->title(), cluster[id].key())});
        return;
    }
    const AddonSettings settings(cluster, "hpa");
    m_period = std::max<Seconds>(1, settings.duration("syncPeriod"));
    m_window = settings.duration("downscaleStabilization");
    m_tolerance = settings.number("tolerance");
    sync(simulation, id, *autoscalers.front());
}

std::optional<ReplicaWish> ReplicaScaler::largestWish(const Simulation& simulation, WorkloadId id,
                                                      const ScalingPolicy& policy) {
    const Cluster& cluster = simulation.cluster();
    const Tolerance tolerance{policy.down.tolerance.value_or(m_tolerance), policy.up.tolerance.value_or(m_tolerance)};
    Track& state = m_tracks[id];
    state.unseen = state.obstacle = "";
    std::optional<ReplicaWish> largest;
    for (const ScalingMetric& metric : policy.metrics) {
        const auto census = metric.target > 0 ? m_loads.census(cluster, simulation.now(), id, metric) : std::nullopt;
        if (!census) {
            state.unseen = metric.names.back();
        } else if (auto wish = wishOf(metric, *census, cluster[id].replicas, tolerance); !wish) {
            state.obstacle = wish.error();
        } else if (!largest || wish->replicas > largest->replicas) {
            largest = std::move(*wish);
        }
    }
    return largest;
}

void ReplicaScaler::follow(Simulation& simulation, WorkloadId id, const Autoscaler& autoscaler) {
    const ScalingPolicy& policy = autoscaler.policy;
    const std::int32_t current = simulation.cluster()[id].replicas;
    const auto bounded = [&](std::int32_t replicas) { return std::clamp(replicas, policy.least, policy.most); };
    if (current == 0) {
        return; // Kubernetes takes this as "hands off"
    }
    const auto wish = largestWish(simulation, id, policy);
    Track& state = m_tracks[id];
    state.reading = wish ? wish->reading : "";
    if (bounded(current) != current) {
        scale(simulation, id, autoscaler, bounded(current),
              say("it keeps between {} and {} replicas", policy.least, policy.most));
        return;
    }
    // It never scales down on some of its metrics only.
    if (!wish || (wish->replicas < current && !(state.unseen.empty() && state.obstacle.empty()))) {
        state.wish = current;
        return;
    }
    state.wish = wish->replicas;
    const auto [replicas, restraint] = state.damper.decide(policy, m_window, simulation.now(), current, wish->replicas);
    const ScalingRules& rules = wish->replicas > current ? policy.up : policy.down;
    if (replicas != current) {
        scale(simulation, id, autoscaler, replicas,
              wish->reading + (restraint.empty() ? "" : say(", which asks for {}; {}", wish->replicas, restraint)));
    } else if (bounded(wish->replicas) != current && rules.select != ScalingRules::Select::Disabled) {
        state.resting = false;
        simulation.clock().set(timerFor(id.index), m_period, Pace::Long);
    }
}

void ReplicaScaler::scale(Simulation& simulation, WorkloadId id, const Autoscaler& autoscaler, std::int32_t replicas,
                          std::string_view reason) {
    Workload workload = simulation.cluster()[id];
    const bool modelled = !workload.inferred && isScalable(workload.type);
    if (!modelled && !m_loads.isGiven(id) && !simulation.record().touched.contains(id)) {
        return;
    }
    if (!modelled || replicas > replicaLimit) {
        simulation.noteUnknown(say("{} would take {} to {} replicas, which cannot be simulated: {}.",
                                   autoscaler.title(), workload.key(), replicas,
                                   replicas > replicaLimit
                                       ? say("they are too many")
                                       : say("it is not in the input, or of a kind that is not modelled")));
        return;
    }
    simulation.log({.type = EventType::Scaled,
                    .workload = id,
                    .detail = say("{} to {}: {}", workload.replicas, replicas, reason)});
    Track& state = m_tracks[id];
    state.damper.noteChange(simulation.now(), replicas - workload.replicas);
    state.peak = std::max(state.peak, replicas);
    state.scaled = true;
    state.replicas = workload.replicas = replicas;
    if (replicas == 0) {
        simulation.record().idled.insert(id);
    } else {
        simulation.record().idled.erase(id);
    }
    simulation.put(std::move(workload));
}

bool isAutoscaled(Simulation& simulation, const Workload& workload) {
    static const std::array addons{Symbol("hpa"), Symbol("keda")};
    return std::ranges::any_of(addons, [&](Symbol name) {
        auto* scaler = dynamic_cast<ReplicaScaler*>(simulation.addon(name));
        return scaler != nullptr && scaler->running() &&
               !scaler->index(simulation.cluster()).aimingAt(workload).empty();
    });
}

} // namespace whatif
