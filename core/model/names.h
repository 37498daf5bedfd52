#pragma once

#include "model/symbol.h"

// Names that Kubernetes gives a meaning to.
namespace whatif::names {

inline const Symbol cpu{"cpu"};
inline const Symbol memory{"memory"};
inline const Symbol ephemeralStorage{"ephemeral-storage"};
inline const Symbol pods{"pods"};

inline const Symbol defaultNamespace{"default"};
inline const Symbol defaultScheduler{"default-scheduler"};

inline const Symbol hostname{"kubernetes.io/hostname"};
inline const Symbol zone{"topology.kubernetes.io/zone"};
inline const Symbol region{"topology.kubernetes.io/region"};
inline const Symbol betaZone{"failure-domain.beta.kubernetes.io/zone"};
inline const Symbol betaRegion{"failure-domain.beta.kubernetes.io/region"};
inline const Symbol namespaceName{"kubernetes.io/metadata.name"};
inline const Symbol podTemplateHash{"pod-template-hash"};
inline const Symbol revisionHash{"controller-revision-hash"};
inline const Symbol nameField{"metadata.name"};

inline const Symbol notReady{"node.kubernetes.io/not-ready"};
inline const Symbol unreachable{"node.kubernetes.io/unreachable"};
inline const Symbol unschedulable{"node.kubernetes.io/unschedulable"};
inline const Symbol memoryPressure{"node.kubernetes.io/memory-pressure"};
inline const Symbol diskPressure{"node.kubernetes.io/disk-pressure"};
inline const Symbol pidPressure{"node.kubernetes.io/pid-pressure"};
inline const Symbol networkUnavailable{"node.kubernetes.io/network-unavailable"};
inline const Symbol outOfService{"node.kubernetes.io/out-of-service"};

} // namespace whatif::names
