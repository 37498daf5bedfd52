#pragma once

#include "model/cluster.h"

namespace whatif {

// All that the map shows of a pod, so that an event can be played forwards or backwards.
struct PodPlace {
    NodeId node;
    Phase phase = Phase::Pending;
    bool exists = false;
    bool ready = false;
    bool terminating = false;

    static PodPlace of(const Pod& pod) { return {pod.node, pod.phase, !pod.gone, pod.ready, pod.terminating()}; }
    bool healthy() const { return exists && ready && !terminating; }
    bool operator==(const PodPlace&) const = default;
};

enum class EventType : std::uint8_t {
    Created,
    Scheduled,
    Unschedulable,
    Nominated,
    Ready,
    NotReady,
    Completed,
    Evicted,
    Deleted,
    Failed,
    Gone,
    EvictionRefused,
    CreationRefused,
    Scaled,
    NodeChanged,
    Drained,
    Blocked,
    Changed
};

std::string_view eventTypeName(EventType type);

struct Event {
    Seconds time = 0; // since the first step began
    int step = -1;    // the index of the latest step begun; -1 while the baseline settles
    EventType type = EventType::Changed;
    PodId pod;
    NodeId node;
    WorkloadId workload;
    PodPlace before; // equal to `after` when no pod changed
    PodPlace after;
    Mechanism mechanism = Mechanism::None;
    int repeats = 1; // a refusal that is retried every few seconds is one event
    std::string detail;
    Symbol addon; // the add-on that did it; the simulation fills this in

    // 1, 0 or -1.
    int healthyPodsGained() const { return (after.healthy() ? 1 : 0) - (before.healthy() ? 1 : 0); }
};

// One that leaves the pod as it is, such as a refusal.
Event eventAbout(EventType type, PodId id, const Pod& pod, std::string detail);

// "shop/web-0", a node's name or a workload's key. `cluster` is any state at or after the event.
std::string eventObject(const Event& event, const Cluster& cluster);
// What happened to it, without its type: "shop/web-0 from node-a (Eviction API; budgets apply)".
std::string describeEvent(const Event& event, const Cluster& cluster);

} // namespace whatif
