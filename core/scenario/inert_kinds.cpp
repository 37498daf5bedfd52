#include "scenario/inert_kinds.h"

#include "model/text.h"
#include "scenario/verb.h"

#include <algorithm>

namespace whatif {
namespace {

bool namesAddonConfigMap(const Cluster& cluster, const std::vector<std::string>& targets) {
    return std::ranges::any_of(targets, [&](const std::string& word) {
        return std::ranges::any_of(cluster.all<AddonObject>().ids(), [&](Id<AddonObject> id) {
            return cluster[id].kindName == "ConfigMap" && cluster[id].meta.name == word.substr(word.find('/') + 1);
        });
    });
}

// KIND or KIND/NAME.
bool isInertTarget(const std::string& word) {
    static const std::vector<std::string> inert =
        split("cm configmap configmaps secret secrets sa serviceaccount serviceaccounts ing ingress ingresses netpol "
              "networkpolicy networkpolicies role roles rolebinding rolebindings",
              ' ');
    return std::ranges::count(inert, lowercase(word.substr(0, word.find('/')))) > 0;
}

} // namespace

bool isInertKind(std::string_view kind) {
    static const std::vector<std::string> inert =
        split("ConfigMap Secret ServiceAccount Role RoleBinding ClusterRole ClusterRoleBinding Ingress IngressClass "
              "NetworkPolicy Endpoints EndpointSlice Lease Event ControllerRevision CustomResourceDefinition "
              "APIService FlowSchema PriorityLevelConfiguration Kustomization ServiceMonitor PodMonitor Probe "
              "PrometheusRule AlertmanagerConfig Certificate Issuer ClusterIssuer ExternalSecret SecretStore "
              "ClusterSecretStore SealedSecret SecretProviderClass HTTPRoute GRPCRoute ReferenceGrant VirtualService "
              "DestinationRule ServiceEntry AuthorizationPolicy PeerAuthentication VolumeSnapshotClass",
              ' ');
    return std::ranges::count(inert, kind.substr(0, kind.find_first_of(". "))) > 0;
}

bool namesInertKind(const Cluster& cluster, const Step& step) {
    const bool editsObjects =
        step.verb == "delete" || step.verb == "patch" || step.verb == "label" || step.verb == "annotate";
    const std::vector<std::string> targets = splitOperands(step).targets;
    return editsObjects && !targets.empty() && isInertTarget(targets.front()) &&
           !namesAddonConfigMap(cluster, targets) &&
           (targets.front().find('/') == std::string::npos || std::ranges::all_of(targets, isInertTarget));
}

} // namespace whatif
