#pragma once

#include "addons/vpa/vertical_autoscaler.h"

// The questions that the VPA's updater asks of a pod.
namespace whatif {

// From this age a pod is resized even within the bounds.
inline constexpr Seconds longLivedPod = Seconds{12} * 3600;

// "app requests 100m of cpu, below the lower bound of 400m"; empty when the pod may stay as it is.
std::string whyResize(const VerticalAutoscaler& autoscaler, const Recommendations& recommendations, const Pod& pod,
                      Seconds now);

// How many of the owner's running pods may be disturbed at once; -1 when it has too few for any pod to be.
std::int32_t updatesAllowed(const Cluster& cluster, WorkloadId owner, std::int32_t minReplicas, double tolerance);

enum class ResizeRoom : std::uint8_t { Fits, Deferred, Infeasible };

// The kubelet's answer to a resize in place.
ResizeRoom roomToResize(const Cluster& cluster, const Pod& pod, const PodShape& resized);

} // namespace whatif
