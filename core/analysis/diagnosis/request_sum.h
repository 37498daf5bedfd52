#pragma once

#include "formats/json.h"
#include "model/cluster.h"

namespace whatif {

enum class RequestOrigin : std::uint8_t { Written, Limit, LimitRange, NotInTemplate, Injected, Resizing };

// How a pod's request adds up, and where each number comes from. The pod must outlive it.
class RequestSum {
public:
    struct Together {
        std::vector<const Container*> containers;
        Quantity amount;
    };

    RequestSum(const Cluster& cluster, const Pod& pod);

    // The sidecars, and then the containers.
    Together whileRunning(Symbol resource) const;
    // The init container that needs most, with the sidecars that start before it.
    Together whileStarting(Symbol resource) const;

    bool isInit(const Container& container) const;
    bool isInjected(const Container& container) const {
        return m_written != nullptr && asWritten(container) == nullptr;
    }
    RequestOrigin originOf(const Container& container, Symbol resource) const;

private:
    const JsonValue* asWritten(const Container& container) const;

    const PodSpec& m_spec;
    bool m_hasLimitRange;
    JsonDocument m_document;
    const JsonValue* m_written = nullptr; // the pod as its author wrote it, as far as that is known
};

} // namespace whatif
