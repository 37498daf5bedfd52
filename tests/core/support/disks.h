#pragma once

#include "core/support/clusters.h"

namespace whatif::testing {

// A claim of that name, bound to a volume that only the zone's nodes can mount.
inline std::string zonalDisk(std::string_view name, std::string_view zone) {
    return object("PersistentVolume", name,
                  fmt::format("spec: {{capacity: {{storage: 1Gi}}, accessModes: [ReadWriteMany], csi: {{driver: disks, "
                              "volumeHandle: {}}}, nodeAffinity: {{required: {{nodeSelectorTerms: [{{matchExpressions: "
                              "[{{key: topology.kubernetes.io/zone, operator: In, values: [{}]}}]}}]}}}}}}",
                              name, zone)) +
           object("PersistentVolumeClaim", name,
                  fmt::format("spec: {{accessModes: [ReadWriteMany], storageClassName: '', volumeName: {}, "
                              "resources: {{requests: {{storage: 1Gi}}}}}}",
                              name));
}

} // namespace whatif::testing
