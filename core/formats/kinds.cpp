#include "formats/kinds.h"

#include "formats/addons/addon_kinds.h"
#include "formats/addons/config_maps.h"
#include "formats/validate.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {

const std::vector<Kind>& allKinds() {
    using enum Kind::Scope;
    static const std::vector<Kind> kinds{
        {"Pod", "v1", Namespaced, decodePod, validatePod, validatePodUpdate},
        {"Node", "v1", Cluster, decodeNode, validateNode},
        {"ReplicaSet", "apps/v1", Namespaced, decodeWorkload, validateReplicaSet, validateSelectorUpdate},
        {"Deployment", "apps/v1", Namespaced, decodeWorkload, validateDeployment, validateSelectorUpdate},
        {"StatefulSet", "apps/v1", Namespaced, decodeWorkload, validateStatefulSet, validateStatefulSetUpdate},
        {"DaemonSet", "apps/v1", Namespaced, decodeWorkload, validateDaemonSet, validateSelectorUpdate},
        {"Job", "batch/v1", Namespaced, decodeWorkload, validateJob, validateJobUpdate},
        {"CronJob", "batch/v1", Namespaced, decodeWorkload, validateCronJob},
        {"ReplicationController", "v1", Namespaced, decodeWorkload, validateReplicationController},
        {"Namespace", "v1", Cluster, decodeNamespace},
        {"Service", "v1", Namespaced, decodeService, validateService},
        {"PodDisruptionBudget", "policy/v1", Namespaced, decodeBudget, validateBudget},
        {"PriorityClass", "scheduling.k8s.io/v1", Cluster, decodePriorityClass, validatePriorityClass,
         validatePriorityClassUpdate},
        {"RuntimeClass", "node.k8s.io/v1", Cluster, decodeRuntimeClass, validateRuntimeClass},
        {"LimitRange", "v1", Namespaced, decodeLimitRange, validateLimitRange},
        {"ResourceQuota", "v1", Namespaced, decodeResourceQuota, validateResourceQuota},
        {"HorizontalPodAutoscaler", "autoscaling/v2", Namespaced, decodePodAutoscaler, validatePodAutoscaler},
        {"PodMetrics", "metrics.k8s.io/v1beta1", Namespaced, decodePodMetrics},
        {"ValidatingWebhookConfiguration", "admissionregistration.k8s.io/v1", Cluster, decodeWebhookConfiguration},
        {"MutatingWebhookConfiguration", "admissionregistration.k8s.io/v1", Cluster, decodeWebhookConfiguration},
        {"PersistentVolumeClaim", "v1", Namespaced, decodeClaim, validateClaim, validateClaimUpdate},
        {"PersistentVolume", "v1", Cluster, decodePersistentVolume, validatePersistentVolume,
         validatePersistentVolumeUpdate},
        {"StorageClass", "storage.k8s.io/v1", Cluster, decodeStorageClass, validateStorageClass,
         validateStorageClassUpdate},
        {"CSINode", "storage.k8s.io/v1", Cluster, decodeCsiNode},
        {"CSIDriver", "storage.k8s.io/v1", Cluster, decodeCsiDriver},
        {"CSIStorageCapacity", "storage.k8s.io/v1", Namespaced, decodeStorageCapacity},
        {"VolumeAttachment", "storage.k8s.io/v1", Cluster, decodeVolumeAttachment},
        {"KubeSchedulerConfiguration", "kubescheduler.config.k8s.io/v1", Configuration, decodeSchedulerConfiguration,
         validateSchedulerConfiguration},
        {"KubeletConfiguration", "kubelet.config.k8s.io/v1beta1", Configuration, decodeKubeletConfiguration,
         validateKubeletConfiguration},
        {"NodePool", "karpenter.sh/v1", Cluster, decodeAddonObject, validateNodePool},
        {"NodeClaim", "karpenter.sh/v1", Cluster, decodeAddonObject},
        {"EC2NodeClass", "karpenter.k8s.aws/v1", Cluster, decodeAddonObject},
        {"NodeClass", "eks.amazonaws.com/v1", Cluster, decodeAddonObject},
        {"VerticalPodAutoscaler", "autoscaling.k8s.io/v1", Namespaced, decodeAddonObject, validateVerticalAutoscaler},
        {"ScaledObject", "keda.sh/v1alpha1", Namespaced, decodeAddonObject, validateScaledObject, nullptr,
         scrubTriggers},
        {"NodeReadinessRule", "readiness.node.x-k8s.io/v1alpha1", Cluster, decodeAddonObject, validateReadinessRule},
        {"DeschedulerPolicy", "descheduler/v1alpha2", Cluster, decodeAddonObject, validateDeschedulerPolicy, nullptr,
         namePolicy},
    };
    return kinds;
}

bool Kind::servedAs(std::string_view version) const {
    const std::string_view group = groupOf(apiVersion);
    return groupOf(version) == group || (group == "apps" && groupOf(version) == "extensions");
}

bool Kind::acceptedAs(std::string_view version) const {
    // Which versions of a custom resource are served is up to its installation.
    const bool custom = decode == decodeAddonObject && groupOf(apiVersion).find('.') != std::string_view::npos;
    return version == apiVersion ||
           (servedAs(version) && (scope == Scope::Configuration || custom || version == "autoscaling/v1"));
}

const Kind* kindNamed(std::string_view name) {
    const auto found = std::ranges::find(allKinds(), name, &Kind::name);
    return found == allKinds().end() ? nullptr : &*found;
}

const Kind* kindFor(std::string_view name, const JsonValue& object) {
    static const Kind configMap{"ConfigMap",       "v1",    Kind::Scope::Namespaced, decodeAddonObject,
                                validateConfigMap, nullptr, keepEmbeddedText};
    return name == configMap.name && embeddedText(object) != nullptr ? &configMap : kindNamed(name);
}

const Kind* kindMistyped(std::string_view name, std::string_view apiVersion) {
    // Only the groups without a dot are closed to new kinds with names much like ours, such as NodeMetrics.
    const bool closed = groupOf(apiVersion).find('.') == std::string_view::npos;
    std::vector<std::string> names;
    for (const Kind& kind : allKinds()) {
        if (kind.servedAs(apiVersion) && (closed || lowercase(kind.name) == lowercase(name))) {
            names.emplace_back(kind.name);
        }
    }
    return kindNamed(nearestName(name, names).value_or(""));
}

} // namespace whatif
