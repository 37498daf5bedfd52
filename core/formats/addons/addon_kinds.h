#pragma once

#include "formats/decode.h"
#include "formats/field.h"

// What formats/kinds.cpp needs for the objects of add-ons.
namespace whatif {

void validateNodePool(const Field& pool);
void validatePodAutoscaler(const Field& autoscaler);
void validateVerticalAutoscaler(const Field& autoscaler);
void validateScaledObject(const Field& scaled);
void validateReadinessRule(const Field& rule);
void validateDeschedulerPolicy(const Field& policy);
void validateConfigMap(const Field& configMap);

// A policy is a file, which has no name.
void namePolicy(JsonValue& policy, JsonDocument& document);
// A trigger may hold a connection string or a token, so only what is read stays as it is.
void scrubTriggers(JsonValue& scaled, JsonDocument& document);
void keepEmbeddedText(JsonValue& configMap, JsonDocument& document);

} // namespace whatif
