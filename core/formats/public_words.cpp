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
    "cost "
    "desired max replicas config mirror kubectl restartedat security enforce warn audit baseline restricted privileged "
    "latest volume storage class storageclass bind completed selected provisioner protection cpu ephemeral hugepages "
    "2mi 32mi 64ki 1gi 16gi attachable volumes requests limits count services persistentvolumeclaims deployments "
    "replicasets statefulsets daemonsets jobs cronjobs replicationcontrollers configmaps secrets true false sha256 "
    "spec status nodename namespace available inodesfree nodefs imagefs extensions policy autoscaling metrics events "
    "scheduling admissionregistration kubescheduler kubelet v1beta1 v1beta2 v1beta3 v2beta1 v2beta2 v1alpha1 helm hook "
    "test autoscaler safe evict eviction rbd none "
    // Clouds, their drivers and their pools.
    "com org aws amazonaws eks ebs efs csi nodegroup capacitytype capacity spot demand karpenter nodepool disrupt "
    "eksctl "
    "gke google cloud gce azure file agentpool cinder openstack vsphere vmware pxd portworx openshift nvidia amd gpu "
    "tpu dedicated cloudprovider disrupted kops instancegroup doks digitalocean lke linode pool east west north south "
    "central northeast southeast nano micro small medium large xlarge 2xlarge 4xlarge "
    "8xlarge 12xlarge 16xlarge 24xlarge metal standard "
    // The scheduler's messages.
    "are were had have has didn did untolerated tolerate taint taints that the insufficient too many free ports for "
    "requested match satisfy affinity anti selector rules existing spread constraints missing required label find "
    "persistent persistentvolume persistentvolumeclaim unbound immediate conflict exceed enough enforced plugin "
    "nodeaffinity preemption victims found incoming helpful eligible due preemptionpolicy never new claims deallocate "
    "being deleted waiting create bound non existent one more pvc with readwriteoncepod access mode already use "
    "another "
    "blocked empty gates schedule terminating nominated";

} // namespace

bool isPublicWord(std::string_view word) {
    static const std::vector<std::string> listed = split(publicWords, ' ');
    static const std::set<std::string> words(listed.begin(), listed.end());
    return words.contains(lowercase(word));
}

} // namespace whatif
