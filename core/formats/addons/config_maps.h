#pragma once

#include "formats/json.h"
#include "model/result.h"

// The two ConfigMaps that are read. Any other is passed over, and these keep only the one key that matters.
namespace whatif {

inline constexpr std::string_view priorityExpanderName = "cluster-autoscaler-priority-expander";

// The member of `data` that holds a DeschedulerPolicy or the priority expander's table; null when there is none.
const JsonValue* embeddedText(const JsonValue& configMap);
// What that text holds. A policy's types are checked. It lasts as long as `document`, which is not the ConfigMap's.
Result<JsonValue*> parseEmbedded(const JsonValue& configMap, JsonDocument& document);

} // namespace whatif
