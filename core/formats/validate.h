#pragma once

#include "formats/field.h"
#include "formats/kinds.h"

// The API server's rules for the fields that bear on where pods run. Objects come here with their types checked.
namespace whatif {

std::vector<FieldError> validateObject(const JsonValue& object, const Kind& kind);
// A fault that the stored object already had is let pass: its cluster accepted it.
std::vector<FieldError> validateUpdate(const JsonValue& object, const JsonValue& stored, const Kind& kind);

// The rules of each kind.

void validatePod(const Field& pod);
void validatePodUpdate(const Field& pod, const JsonValue& stored);

void validateDeployment(const Field& deployment);
void validateReplicaSet(const Field& replicaSet);
void validateReplicationController(const Field& controller);
void validateDaemonSet(const Field& daemonSet);
void validateSelectorUpdate(const Field& workload, const JsonValue& stored);
void validateStatefulSet(const Field& statefulSet);
void validateStatefulSetUpdate(const Field& statefulSet, const JsonValue& stored);
void validateJob(const Field& job);
void validateJobUpdate(const Field& job, const JsonValue& stored);
void validateCronJob(const Field& cronJob);

void validateNode(const Field& node);
void validateService(const Field& service);
void validateBudget(const Field& budget);
void validatePriorityClass(const Field& priorityClass);
void validatePriorityClassUpdate(const Field& priorityClass, const JsonValue& stored);
void validateRuntimeClass(const Field& runtimeClass);
void validateLimitRange(const Field& limitRange);
void validateResourceQuota(const Field& quota);

void validateClaim(const Field& claim);
void validateClaimUpdate(const Field& claim, const JsonValue& stored);
void validatePersistentVolume(const Field& volume);
void validatePersistentVolumeUpdate(const Field& volume, const JsonValue& stored);
void validateStorageClass(const Field& storageClass);
void validateStorageClassUpdate(const Field& storageClass, const JsonValue& stored);

void validateSchedulerConfiguration(const Field& configuration);
void validateKubeletConfiguration(const Field& configuration);

// The parts that several kinds share.

void validateLabels(const Field& labels);
void validateLabelKey(const Field& key);
void validateSelector(const Field& selector);
void validateNodeSelector(const Field& selector);
// Of a preferred term.
void validateWeight(const Field& weight);
void validateNodeAffinity(const Field& affinity);
void validateTolerations(const Field& tolerations);
void validateSpread(const Field& constraints);
// Node selector, affinity, tolerations, spread and gates.
void validatePlacement(const Field& podSpec);
// Its containers may also mount the claims of the given claim templates.
void validatePodSpec(const Field& spec, const JsonValue& claimTemplates = {});
void validatePodTemplate(const Field& podTemplate, const JsonValue& claimTemplates = {});
void validateTemplateSelected(const Field& podTemplate, const Selector& selector);
void validatePodResources(const Field& podSpec);
void validateContainerResources(const Field& resources);
void validateQuantities(const Field& resourceList);
void validateClaimSpec(const Field& spec);
// A count or a percentage, neither negative; at most 100% if `capped`.
void validateIntOrPercent(const Field& amount, bool capped);

} // namespace whatif
