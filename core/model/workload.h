#pragma once

#include "model/pod_shape.h"

namespace whatif {

// Other is an owner that is known only from a reference to it, such as an operator's resource.
enum class WorkloadKind : std::uint8_t {
    Deployment,
    ReplicaSet,
    StatefulSet,
    DaemonSet,
    Job,
    CronJob,
    ReplicationController,
    Other
};

WorkloadKind workloadKindOf(const OwnerRef& reference);

inline bool isScalable(WorkloadKind kind) {
    return kind == WorkloadKind::Deployment || kind == WorkloadKind::ReplicaSet || kind == WorkloadKind::StatefulSet ||
           kind == WorkloadKind::ReplicationController;
}

struct PodTemplate {
    ShapePtr shape;
    Symbol nodeName;
    JsonText json; // {"metadata": ..., "spec": ...}
    // Equal for templates that the API server would store alike, the pod-template-hash label aside.
    std::uint64_t digest = 0;
};

struct Rollout {
    enum class Type : std::uint8_t { RollingUpdate, Recreate, OnDelete };

    Type type = Type::RollingUpdate;
    // With the kind's defaults: 25% and 25% for a Deployment, otherwise 0 and 1.
    IntOrPercent maxSurge;
    IntOrPercent maxUnavailable;
    Seconds minReady = 0;
    bool paused = false;
    std::int32_t partition = 0;
};

struct StatefulSetFields {
    struct ClaimTemplate {
        Symbol name;
        ClaimSpec spec;
    };

    bool parallel = false;
    std::int32_t firstOrdinal = 0;
    std::vector<ClaimTemplate> claimTemplates;
    bool deleteClaimsWhenScaled = false;
    bool deleteClaimsWhenDeleted = false;
    Symbol currentRevision; // from the status
};

// A CronJob carries those of its job template.
struct JobFields {
    struct FailureRule {
        enum class Action : std::uint8_t { Count, Ignore, FailJob, FailIndex };
        Action action = Action::Count;
        bool onDisruption = false; // it names the DisruptionTarget condition; otherwise it reads exit codes
    };

    std::optional<std::int32_t> completions;
    std::int32_t backoffLimit = 6;
    std::optional<Seconds> activeDeadline;
    std::vector<FailureRule> failureRules;
    bool replaceOnlyFailed = false; // podReplacementPolicy Failed, the default under a failure policy
    bool suspended = false;

    std::int32_t succeeded = 0;
    std::int32_t failed = 0;
    std::optional<Seconds> started;
    bool complete = false;
    bool gaveUp = false; // condition Failed or FailureTarget
};

struct CronJobFields {
    enum class Concurrency : std::uint8_t { Allow, Forbid, Replace };

    std::string schedule;
    Symbol timeZone;
    Concurrency concurrency = Concurrency::Allow;
    bool suspended = false;
};

// What observed pods have beyond their template, from a webhook or a class that is not in the input.
// New pods get the same.
struct Injection {
    std::vector<Container> containers;
    std::vector<Container> initContainers;
    Labels nodeSelector;
    std::vector<Toleration> tolerations;
    bool operator==(const Injection&) const = default;
};

struct Workload {
    Meta meta;
    WorkloadKind type = WorkloadKind::Other;
    Symbol kindName;
    Symbol group;
    std::int32_t replicas = 1; // a Job's parallelism
    bool replicasGiven = true; // false when a manifest leaves them out
    Selector selector;         // absent for a Job whose manifest has none
    PodTemplate podTemplate;
    Rollout rollout;
    StatefulSetFields statefulSet;
    JobFields job;
    CronJobFields cronJob;

    // The controller-revision-hash of the current template: a StatefulSet's status.updateRevision.
    Symbol revision;
    std::vector<std::pair<Symbol, PodTemplate>> pastRevisions; // those that the simulation has replaced
    // The annotations deployment.kubernetes.io/desired-replicas and max-replicas of a ReplicaSet.
    std::optional<std::int32_t> sizedForReplicas;
    std::optional<std::int32_t> sizedForMaximum;
    // What the status reported: status.replicas (currentNumberScheduled, active) and the updated ones.
    std::optional<std::int32_t> observedPods;
    std::optional<std::int32_t> observedUpdated;

    Injection injected;

    bool lastApplied = false; // kubectl apply wrote it, so a later apply removes the fields that it no longer gives
    bool inferred = false;    // not in the input: pieced together from the pods or sets that name it

    OwnerRef reference() const { return {group, kindName, meta.name}; }
    // Deployment/shop/web
    std::string key() const { return fmt::format("{}/{}", kindName, meta.qualifiedName()); }
};

} // namespace whatif
