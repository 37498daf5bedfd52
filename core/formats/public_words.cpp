#include "formats/pseudonyms.h"
#include "model/text.h"

#include <set>

namespace whatif {
namespace {

constexpr std::string_view publicWords =
    // Kubernetes' own labels, taints, annotations, namespaces, classes and resources.
    "kubernetes k8s alpha beta app apps batch name instance component version part managed metadata hostname topology "
    "zone region failure domain arch linux windows amd64 arm64 type node nodes role control plane master worker not "
    "ready unreachable unschedulable memory disk pid pressure network unavailable out service exclude disruption from "
    "external load balancers criticaladdonsonly kube system public default lease scheduler cluster critical pod pods "
    "template hash controller revision statefulset deployment daemonset index job uid tracking completion deletion "
    "cost desired max replicas config mirror kubectl restartedat security enforce warn audit baseline restricted "
    "privileged latest volume storage class storageclass bind completed selected provisioner protection cpu ephemeral "
    "hugepages 2mi 32mi 64ki 1gi 16gi attachable volumes requests limits count services persistentvolumeclaims "
    "deployments replicasets statefulsets daemonsets jobs cronjobs replicationcontrollers configmaps secrets true "
    "false sha256 spec status nodename namespace available inodesfree nodefs imagefs extensions policy autoscaling "
    "metrics events scheduling admissionregistration kubescheduler kubelet v1beta1 v1beta2 v1beta3 v2beta1 v2beta2 "
    "v1alpha1 helm hook test resource keep autoscaler safe evict eviction rbd none "
    // Clouds, their drivers and their pools.
    "com org aws amazonaws eks ebs efs csi nodegroup capacitytype capacity spot demand karpenter nodepool disrupt "
    "eksctl gke google cloud gce azure file agentpool cinder openstack vsphere vmware pxd portworx openshift nvidia "
    "amd gpu tpu dedicated cloudprovider disrupted kops instancegroup doks digitalocean lke linode pool east west "
    "north south central northeast southeast nano micro small medium large xlarge metal standard gardener "
    "scalesetpriority neuron gaudi manufacturer intel hypervisor nitro xen bottlerocket a10g a100 h100 "
    // Add-ons: their names, groups, labels and annotations.
    "keda scaledobject hpa vpa updater operator admission paused behavior descheduler v1alpha2 prefer priority "
    "expander readiness bootstrap scale down disabled local category family generation size compute auto initialized "
    "registered reserved arc zonal shift impaired flex notin "
    // The scheduler's messages.
    "are were had have has didn did untolerated tolerate taint taints that the insufficient too many free ports for "
    "requested match satisfy affinity anti selector rules existing spread constraints missing required label find "
    "persistent persistentvolume persistentvolumeclaim unbound immediate conflict exceed enough enforced plugin "
    "nodeaffinity preemption victims found incoming helpful eligible due preemptionpolicy never new claims deallocate "
    "being deleted waiting create bound non existent one more pvc with readwriteoncepod access mode already use "
    "another blocked empty gates schedule terminating nominated";

// The further words of conditions, reasons and scheduler plugins.
constexpr std::string_view phraseWords =
    "able accepted active add admission allocation allowed attach back backoff balanced binder binding by cannot "
    "check complete condition config consistent consolidatable container containers crash create created creating "
    "criteria deadline deadlock declared desired dns drained drifted dynamic err error evicted exceeded expired "
    "failed failure feature features filesystem fit forming gang garbage gated gc gcepd get has hook image in "
    "infeasible init initialized initializing inspect inter invalid kernel kill killed killing launched limit limited "
    "locality loop lost low manager map met minimum mount nfs off oom out outof outofcpu outofmemory outofpods paused "
    "pending post preempted preempting pressure priority probe progress progressing provided pull range readiness "
    "readonly recommendation registered registration replica resize resizing resource resources restrictions resumed "
    "route run sand sandbox box scale scaling scheduled set shutdown sort stabilized start stop pre succeeded success "
    "sufficient suspended sync target terminated termination toleration trigger triggered unexpected unhealthy "
    "unknown unready updated valid validation warning within api down deferred few empty underutilized evictor remove "
    "duplicates utilization high violating having restarts life time constraint daemon stateful running";

bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}

} // namespace

bool isPublicPhrase(std::string_view phrase) {
    static const std::vector<std::string> listed = split(phraseWords, ' ');
    static const std::set<std::string> words(listed.begin(), listed.end());
    std::size_t start = 0;
    for (std::size_t end = 1; end <= phrase.size(); ++end) {
        // PIDPressure is PID and Pressure.
        const bool ends = end == phrase.size() ||
                          (isUpper(phrase[end]) &&
                           (!isUpper(phrase[end - 1]) || (end + 1 < phrase.size() && !isUpper(phrase[end + 1]))));
        const std::string_view word = phrase.substr(start, end - start);
        if (ends && word.size() > 2 && !isPublicWord(word) && !words.contains(lowercase(word))) {
            return false;
        }
        start = ends ? end : start;
    }
    return true;
}

bool isPublicWord(std::string_view word) {
    static const std::vector<std::string> listed = split(publicWords, ' ');
    static const std::set<std::string> words(listed.begin(), listed.end());
    return words.contains(lowercase(word));
}

} // namespace whatif
