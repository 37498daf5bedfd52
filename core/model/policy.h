#pragma once

#include "model/meta.h"
#include "model/resources.h"
#include "model/taint.h"

namespace whatif {

struct Namespace {
    static constexpr std::string_view kind = "Namespace";

    Meta meta; // its labels always hold kubernetes.io/metadata.name
};

struct Service {
    static constexpr std::string_view kind = "Service";

    Meta meta;
    Selector selector; // absent when it has none, or an empty one
};

struct BudgetStatus {
    std::int32_t currentHealthy = 0;
    std::int32_t desiredHealthy = 0;
    std::int32_t expectedPods = 0;
    std::int32_t disruptionsAllowed = 0;
    bool syncFailed = false;
    bool operator==(const BudgetStatus&) const = default;
};

struct Budget {
    static constexpr std::string_view kind = "PodDisruptionBudget";

    Meta meta;
    Selector selector;
    std::optional<IntOrPercent> minAvailable;
    std::optional<IntOrPercent> maxUnavailable;
    bool alwaysAllowUnhealthy = false;
    BudgetStatus status;
    bool hasStatus = false;
};

struct PriorityClass {
    static constexpr std::string_view kind = "PriorityClass";

    Meta meta;
    std::int32_t value = 0;
    bool globalDefault = false;
    bool preempts = true;
};

struct RuntimeClass {
    static constexpr std::string_view kind = "RuntimeClass";

    Meta meta;
    ResourceList overhead;
    Labels nodeSelector;
    std::vector<Toleration> tolerations;
};

struct LimitRange {
    static constexpr std::string_view kind = "LimitRange";
    // A Container item comes with the API server's defaults filled in.
    struct Item {
        Symbol type;
        ResourceList min;
        ResourceList max;
        ResourceList defaultLimit;
        ResourceList defaultRequest;
        ResourceList maxRatio;
    };

    Meta meta;
    std::vector<Item> items;
};

struct ResourceQuota {
    static constexpr std::string_view kind = "ResourceQuota";

    Meta meta;
    ResourceList hard;
    // Keyed by scope name; an entry of spec.scopes is an Exists requirement.
    std::vector<Requirement> scopes;
};

// A validating or mutating webhook configuration, as far as it touches pods.
struct WebhookConfiguration {
    static constexpr std::string_view kind = "WebhookConfiguration";
    struct Hook {
        Symbol name;
        bool onEviction = false;    // a rule covers CREATE of pods/eviction
        bool onPodCreation = false; // a rule covers CREATE of pods
        bool failsClosed = true;
        Selector namespaceSelector; // both select everything when unset
        Selector objectSelector;
        Symbol serviceNamespace;
        Symbol serviceName;
    };

    Meta meta;
    Symbol kindName; // an operator often gives its validating and its mutating configuration one name
    std::vector<Hook> hooks;
};

struct PodAutoscaler {
    static constexpr std::string_view kind = "HorizontalPodAutoscaler";

    Meta meta;
    OwnerRef target;
    std::int32_t minReplicas = 1;
    std::int32_t maxReplicas = 1;
};

struct PodMetrics {
    static constexpr std::string_view kind = "PodMetrics";
    struct ContainerUsage {
        Symbol name;
        ResourceList usage;
    };

    Meta meta;
    std::vector<ContainerUsage> containers;
};

} // namespace whatif
