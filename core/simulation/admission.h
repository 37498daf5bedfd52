#pragma once

#include "model/cluster.h"
#include "model/result.h"

namespace whatif {

// What the API server makes of a new pod: defaults, LimitRanges, priority, default tolerations, RuntimeClass and
// label keys, in its order. A failure is its reason, without the leading `pods "NAME" is forbidden: `.
// `owner` supplies what a webhook was seen to inject.
Result<ShapePtr> admit(const Cluster& cluster, const PodShape& written, const Workload* owner = nullptr);

// What admitting the pod had to assume, because a class that it names was not collected.
std::vector<std::string> admissionAssumptions(const Cluster& cluster, const PodSpec& spec);

} // namespace whatif
