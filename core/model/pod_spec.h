#pragma once

#include "model/resources.h"
#include "model/storage.h"
#include "model/taint.h"

namespace whatif {

struct ContainerPort {
    std::int32_t containerPort = 0;
    std::int32_t hostPort = 0;
    Symbol protocol; // "TCP" when unset
    Symbol hostIp;   // empty for every address, 0.0.0.0 included
    bool operator==(const ContainerPort&) const = default;
};

struct Container {
    Symbol name;
    Symbol image;
    ResourceList requests;
    ResourceList limits;
    // What the scheduler counts instead of `requests` while an in-place resize makes the two differ.
    std::optional<ResourceList> resizingRequests;
    std::vector<ContainerPort> ports;
    bool sidecar = false; // an init container with restartPolicy Always
    bool operator==(const Container&) const = default;
};

inline const ResourceList& countedRequests(const Container& container) {
    return container.resizingRequests ? *container.resizingRequests : container.requests;
}

struct PreferredNodeTerm {
    std::int32_t weight = 0;
    NodeSelectorTerm term;
    bool operator==(const PreferredNodeTerm&) const = default;
};

struct NodeAffinity {
    NodeSelector required;
    std::vector<PreferredNodeTerm> preferred;
    bool operator==(const NodeAffinity&) const = default;
};

struct PodAffinityTerm {
    Selector selector;
    Symbol topologyKey;
    std::vector<Symbol> namespaces;
    Selector namespaceSelector;
    std::vector<Symbol> matchLabelKeys;
    std::vector<Symbol> mismatchLabelKeys;
    std::int32_t weight = 0; // preferred terms only

    // Otherwise it is about the pod's own namespace.
    bool namesNamespaces() const { return !namespaces.empty() || namespaceSelector.present; }
    bool operator==(const PodAffinityTerm&) const = default;
};

struct PodAffinity {
    std::vector<PodAffinityTerm> required;
    std::vector<PodAffinityTerm> preferred;
    bool operator==(const PodAffinity&) const = default;
};

struct SpreadConstraint {
    std::int32_t maxSkew = 1;
    Symbol topologyKey;
    bool hard = true; // DoNotSchedule
    Selector selector;
    std::int32_t minDomains = 1;
    bool honorNodeAffinity = true;
    bool honorTaints = false;
    std::vector<Symbol> matchLabelKeys;
    bool operator==(const SpreadConstraint&) const = default;
};

// Only the volumes that matter to scheduling or drain are kept.
struct Volume {
    enum class Source : std::uint8_t { EmptyDir, Claim, Ephemeral, Disk, Image };

    Source source = Source::EmptyDir;
    Symbol name;
    // Claim: its name. Ephemeral: POD-VOLUME, in a pod only. Disk: SOURCE:IDENTITY. Image: the reference.
    Symbol target;
    bool shareable = false;       // a Disk that is read-only and not EBS
    Symbol driver;                // the CSI driver that an in-tree Disk migrates to
    ClaimSpec claimTemplate;      // Ephemeral
    std::vector<Symbol> monitors; // of an RBD Disk: one in common makes it the same Ceph cluster

    bool usesClaim() const { return source == Source::Claim || source == Source::Ephemeral; }
    bool operator==(const Volume&) const = default;
};

// As written: the defaults that apply to pods but not to templates are admission's work.
struct PodSpec {
    std::vector<Container> containers;
    std::vector<Container> initContainers;
    ResourceList podRequests;
    ResourceList podLimits;
    ResourceList overhead;

    Labels nodeSelector;
    NodeAffinity nodeAffinity;
    PodAffinity podAffinity;
    PodAffinity podAntiAffinity;
    std::vector<SpreadConstraint> spread;
    std::vector<Toleration> tolerations;
    std::vector<Volume> volumes;
    std::vector<Symbol> schedulingGates;

    Symbol schedulerName; // "default-scheduler" when unset
    Symbol priorityClassName;
    Symbol runtimeClassName;
    std::optional<std::int32_t> priority;
    std::optional<bool> preempts; // preemptionPolicy: false for Never
    Seconds gracePeriod = 30;
    bool hostNetwork = false;
    bool hasActiveDeadline = false;
    bool hasResourceClaims = false;
    bool restartsContainers = true; // restartPolicy is not Never

    bool operator==(const PodSpec&) const = default;
};

} // namespace whatif
