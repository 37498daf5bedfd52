#pragma once

#include "formats/input.h"
#include "formats/json.h"

namespace whatif {

// The core group's Event, or that of events.k8s.io.
bool isEvent(std::string_view kind, std::string_view apiVersion);
// Nothing for an event that is neither a warning about a pod nor a node autoscaler's word on one.
std::optional<PodEvent> decodePodEvent(const JsonValue& event);

} // namespace whatif
