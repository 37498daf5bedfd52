#include "formats/kinds.h"

#include <algorithm>

namespace whatif {

bool Kind::servedAs(std::string_view version) const {
    const std::string_view group = groupOf(apiVersion);
    return groupOf(version) == group || (group == "apps" && groupOf(version) == "extensions");
}

const Kind* kindNamed(std::string_view name) {
    using enum Kind::Scope;
    static const std::vector<Kind> kinds{
        {"Pod", "v1", Namespaced, decodePod},
        {"Node", "v1", Cluster, decodeNode},
        {"ReplicaSet", "apps/v1", Namespaced, decodeWorkload},
        {"Deployment", "apps/v1", Namespaced, decodeWorkload},
        {"StatefulSet", "apps/v1", Namespaced, decodeWorkload},
        {"DaemonSet", "apps/v1", Namespaced, decodeWorkload},
        {"Job", "batch/v1", Namespaced, decodeWorkload},
        {"CronJob", "batch/v1", Namespaced, decodeWorkload},
        {"ReplicationController", "v1", Namespaced, decodeWorkload},
        {"Namespace", "v1", Cluster, decodeNamespace},
        {"Service", "v1", Namespaced, decodeService},
        {"PodDisruptionBudget", "policy/v1", Namespaced, decodeBudget},
        {"PriorityClass", "scheduling.k8s.io/v1", Cluster, decodePriorityClass},
        {"RuntimeClass", "node.k8s.io/v1", Cluster, decodeRuntimeClass},
        {"LimitRange", "v1", Namespaced, decodeLimitRange},
        {"ResourceQuota", "v1", Namespaced, decodeResourceQuota},
        {"HorizontalPodAutoscaler", "autoscaling/v2", Namespaced, decodePodAutoscaler},
        {"PodMetrics", "metrics.k8s.io/v1beta1", Namespaced, decodePodMetrics},
        {"ValidatingWebhookConfiguration", "admissionregistration.k8s.io/v1", Cluster, decodeWebhookConfiguration},
        {"MutatingWebhookConfiguration", "admissionregistration.k8s.io/v1", Cluster, decodeWebhookConfiguration},
        {"PersistentVolumeClaim", "v1", Namespaced, decodeClaim},
        {"PersistentVolume", "v1", Cluster, decodePersistentVolume},
        {"StorageClass", "storage.k8s.io/v1", Cluster, decodeStorageClass},
        {"CSINode", "storage.k8s.io/v1", Cluster, decodeCsiNode},
        {"CSIDriver", "storage.k8s.io/v1", Cluster, decodeCsiDriver},
        {"CSIStorageCapacity", "storage.k8s.io/v1", Namespaced, decodeStorageCapacity},
        {"VolumeAttachment", "storage.k8s.io/v1", Cluster, decodeVolumeAttachment},
        {"KubeSchedulerConfiguration", "kubescheduler.config.k8s.io/v1", Configuration, decodeSchedulerConfiguration},
        {"KubeletConfiguration", "kubelet.config.k8s.io/v1beta1", Configuration, decodeKubeletConfiguration},
    };
    const auto found = std::ranges::find(kinds, name, &Kind::name);
    return found == kinds.end() ? nullptr : &*found;
}

} // namespace whatif
