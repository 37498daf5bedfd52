#pragma once

#include "model/meta.h"
#include "model/resources.h"
#include "model/taint.h"

namespace whatif {

enum class Readiness : std::uint8_t { Ready, NotReady, Unknown };

struct NodeConditions {
    Readiness ready = Readiness::Ready; // also when the input has no Ready condition
    bool memoryPressure = false;
    bool diskPressure = false;
    bool pidPressure = false;
    bool networkUnavailable = false;
    bool operator==(const NodeConditions&) const = default;
};

struct NodeImage {
    Symbol name; // one entry for each of an image's names
    std::int64_t bytes = 0;
    bool operator==(const NodeImage&) const = default;
};

struct Node {
    static constexpr std::string_view kind = "Node";

    Meta meta;
    std::vector<Taint> taints;
    bool unschedulable = false;
    Resources capacity;
    Resources allocatable; // capacity, when the input gives none
    NodeConditions conditions;
    Labels otherConditions; // the status of each condition that Kubernetes itself does not act on, by type
    std::vector<NodeImage> images;
    Symbol kubeletVersion;
    bool kubeletDown = false; // nothing starts or finishes terminating here; true when observed with Ready Unknown

    // From the current label or the beta one; empty when the node has neither.
    Symbol zone() const;
    bool hasTaint(Symbol key, Effect effect) const;
    // It is not Ready, or has failed and the control plane has yet to notice.
    bool lost() const { return kubeletDown || conditions.ready != Readiness::Ready; }
};

} // namespace whatif
