#pragma once

#include "model/addon_object.h"
#include "model/configuration.h"
#include "model/node.h"
#include "model/pod.h"
#include "model/policy.h"
#include "model/workload.h"

#include <variant>

namespace whatif {

// Any object that the engine reads, in an order in which they can be created.
using Object = std::variant<SchedulerConfiguration, KubeletConfiguration, Namespace, PriorityClass, RuntimeClass,
                            StorageClass, CsiDriver, Node, CsiNode, StorageCapacity, LimitRange, ResourceQuota,
                            PersistentVolume, Claim, VolumeAttachment, Service, WebhookConfiguration, PodAutoscaler,
                            AddonObject, Workload, Pod, Budget, PodMetrics>;

// Of an object that was decoded.
inline const std::string& jsonOf(const Object& object) {
    return std::visit(
        [](const auto& typed) -> const std::string& {
            if constexpr (requires { typed.meta; }) {
                return *typed.meta.json;
            } else {
                return *typed.json;
            }
        },
        object);
}

} // namespace whatif
