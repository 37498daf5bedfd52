#include "scenario/inert_kinds.h"

#include "model/text.h"

#include <algorithm>

namespace whatif {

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

} // namespace whatif
