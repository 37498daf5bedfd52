#include "live/resources.h"

#include "formats/addons/config_maps.h"

#include <QByteArray>
#include <fmt/core.h>

namespace whatif::live {

// resources/rbac/ grants exactly these.
std::span<const Resource> allResources() {
    using enum Resource::Scope;
    using enum Resource::Role;
    static const std::vector<std::string_view> storage{"storage.k8s.io/v1", "storage.k8s.io/v1beta1"};
    static const std::vector<std::string_view> admission{"admissionregistration.k8s.io/v1",
                                                         "admissionregistration.k8s.io/v1beta1"};
    static const std::vector<std::string_view> karpenter{"karpenter.sh/v1", "karpenter.sh/v1beta1"};
    static const std::vector<Resource> resources{
        {"Pod", "pods", {"v1"}},
        {"PodMetrics", "pods", {"metrics.k8s.io/v1beta1"}, Namespaced, Metrics},
        {"Node", "nodes", {"v1"}, Cluster},
        {"Event", "events", {"v1"}, Namespaced, Events},
        {"ReplicaSet", "replicasets", {"apps/v1"}},
        {"Deployment", "deployments", {"apps/v1"}},
        {"StatefulSet", "statefulsets", {"apps/v1"}},
        {"DaemonSet", "daemonsets", {"apps/v1"}},
        {"Job", "jobs", {"batch/v1"}},
        {"CronJob", "cronjobs", {"batch/v1", "batch/v1beta1"}},
        {"ReplicationController", "replicationcontrollers", {"v1"}},
        {"Namespace", "namespaces", {"v1"}, Cluster},
        {"Service", "services", {"v1"}},
        {"PodDisruptionBudget", "poddisruptionbudgets", {"policy/v1", "policy/v1beta1"}},
        {"PriorityClass", "priorityclasses", {"scheduling.k8s.io/v1"}, Cluster},
        {"RuntimeClass", "runtimeclasses", {"node.k8s.io/v1", "node.k8s.io/v1beta1"}, Cluster},
        {"LimitRange", "limitranges", {"v1"}},
        {"ResourceQuota", "resourcequotas", {"v1"}},
        {"HorizontalPodAutoscaler",
         "horizontalpodautoscalers",
         {"autoscaling/v2", "autoscaling/v2beta2", "autoscaling/v1"}},
        {"ValidatingWebhookConfiguration", "validatingwebhookconfigurations", admission, Cluster},
        {"MutatingWebhookConfiguration", "mutatingwebhookconfigurations", admission, Cluster},
        {"PersistentVolumeClaim", "persistentvolumeclaims", {"v1"}},
        {"PersistentVolume", "persistentvolumes", {"v1"}, Cluster},
        {"StorageClass", "storageclasses", storage, Cluster},
        {"CSINode", "csinodes", storage, Cluster},
        {"CSIDriver", "csidrivers", storage, Cluster},
        {"CSIStorageCapacity", "csistoragecapacities", storage},
        {"VolumeAttachment", "volumeattachments", storage, Cluster},
        {"NodePool", "nodepools", karpenter, Cluster, Addon},
        {"NodeClaim", "nodeclaims", karpenter, Cluster, Addon},
        {"EC2NodeClass", "ec2nodeclasses", {"karpenter.k8s.aws/v1", "karpenter.k8s.aws/v1beta1"}, Cluster, Addon},
        {"NodeClass", "nodeclasses", {"eks.amazonaws.com/v1"}, Cluster, Addon},
        {"VerticalPodAutoscaler", "verticalpodautoscalers", {"autoscaling.k8s.io/v1"}, Namespaced, Addon},
        {"ScaledObject", "scaledobjects", {"keda.sh/v1alpha1"}, Namespaced, Addon},
        {"NodeReadinessRule", "nodereadinessrules", {"readiness.node.x-k8s.io/v1alpha1"}, Cluster, Addon},
        {"ConfigMap", "configmaps", {"v1"}, Namespaced, Addon, "descheduler", "DeschedulerPolicy"},
        {"ConfigMap", "configmaps", {"v1"}, Namespaced, Addon, "descheduler-policy-configmap", "DeschedulerPolicy"},
        {"ConfigMap", "configmaps", {"v1"}, Namespaced, Addon, priorityExpanderName, "PriorityExpander"},
    };
    return resources;
}

std::string Resource::address(std::string_view apiVersion, std::string_view ns) const {
    std::string filter = onlyNamed.empty() ? "" : fmt::format("metadata.name={}", onlyNamed);
    filter = role == Role::Events ? "type=Warning,involvedObject.kind=Pod" : filter;
    filter = filter.empty() ? "" : fmt::format("fieldSelector={}&", percentEncoded(filter));
    return fmt::format("/{}/{}{}{}/{}?{}", apiVersion == "v1" ? "api" : "apis", apiVersion,
                       ns.empty() ? "" : "/namespaces/", ns, plural, filter);
}

std::string percentEncoded(std::string_view text) {
    return QByteArray(text.data(), std::ssize(text)).toPercentEncoding().toStdString();
}

} // namespace whatif::live
