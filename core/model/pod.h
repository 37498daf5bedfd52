#pragma once

#include "model/pod_shape.h"

namespace whatif {

enum class Phase : std::uint8_t { Pending, Running, Succeeded, Failed, Unknown };

std::string_view phaseName(Phase phase);

// What took a pod away.
enum class Mechanism : std::uint8_t {
    None,
    EvictionApi,
    Deletion,
    NoExecuteTaint,
    Preemption,
    ScaleDown,
    Rollout,
    Controller,
    NodePressure,
    OutOfMemory,
    NodeAdmission,
    GarbageCollection
};

// With whether budgets applied: "NoExecute taint; budgets do not apply".
std::string describeMechanism(Mechanism mechanism);
std::string_view mechanismName(Mechanism mechanism);

struct Pod {
    static constexpr std::string_view kind = "Pod";

    std::string name;
    ShapePtr shape;
    JsonText json; // a simulated pod shares its template's
    OwnerRef controller;
    Symbol nodeName;
    Symbol nominatedNodeName;

    // Filled in by the cluster. A pod can name a node or an owner that the input lacks.
    NodeId node;
    WorkloadId owner;

    Seconds created = 0;
    std::optional<Seconds> started;
    Seconds readySince = 0;
    std::optional<Seconds> deleteBy; // deletionTimestamp: the end of the grace period
    std::uint32_t uidRank = 0;       // the UID's first eight hex digits; Kubernetes breaks some ties by it
    std::int32_t restarts = 0;       // the most of any container
    std::int32_t deletionCost = 0;

    Phase phase = Phase::Pending;
    Mechanism removedBy = Mechanism::None; // in the simulation
    bool ready = false;
    bool observed = false; // it has a UID or a phase
    bool simulated = false;
    bool mirror = false;
    bool heldByFinalizer = false; // one other than the Job controller's
    bool preempted = false;       // DisruptionTarget with reason PreemptionByScheduler
    bool gone = false;            // deleted; the record stays so that its id keeps its meaning

    // Why it cannot start (CrashLoopBackOff, ImagePullBackOff), or status.reason (Evicted).
    Symbol trouble;
    // The cluster's own PodScheduled=False message.
    std::shared_ptr<const std::string> observedMessage;

    Symbol ns() const { return shape->ns; }
    const Labels& labels() const { return shape->labels; }
    const PodSpec& spec() const { return shape->spec; }
    std::string qualifiedName() const { return fmt::format("{}/{}", ns(), name); }

    bool terminating() const { return deleteBy.has_value(); }
    bool finished() const { return phase == Phase::Succeeded || phase == Phase::Failed; }
    // What a controller counts as one of its replicas.
    bool active() const { return !gone && !finished() && !terminating(); }
    bool healthy() const { return active() && ready; }
    bool unscheduled() const { return active() && nodeName.empty(); }
    // It takes room on a node, as terminating pods still do.
    bool occupies() const { return !gone && node.valid() && !finished(); }
    // The phase, or Terminating.
    std::string_view status() const { return terminating() ? "Terminating" : phaseName(phase); }
};

} // namespace whatif
