#pragma once

#include "formats/conform.h"
#include "formats/kinds.h"

namespace whatif {

// It has a UID, or is a pod with a phase, or is a measurement.
bool isObserved(const JsonValue& object, const Kind& kind);

// Writes in the kind, the apiVersion and the namespace where they are missing, then checks types and scrubs.
Conformance prepareObject(JsonValue& object, const Kind& kind, Symbol defaultNamespace, JsonDocument& document);

// From a prepared object.
Object decodePrepared(const JsonValue& object, const Kind& kind, ShapePool& shapes);

// The Deployment "web" is invalid: spec.replicas: Invalid value: ...
std::string invalidMessage(const JsonValue& object, const Kind& kind, const std::vector<FieldError>& errors);

} // namespace whatif
