#pragma once

#include "formats/json.h"

// The parts of a KEDA trigger's metadata that are read. Each scaler has its own word for the same two numbers.
namespace whatif {

// Null for a scaler whose word is not known.
const JsonValue* triggerThreshold(const JsonValue& trigger);
const JsonValue* triggerActivation(const JsonValue& trigger);

} // namespace whatif
