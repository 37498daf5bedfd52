#pragma once

#include "model/meta.h"
#include "model/quantity.h"

namespace whatif {

struct AccessModes {
    bool readWriteOnce = false;
    bool readOnlyMany = false;
    bool readWriteMany = false;
    bool readWriteOncePod = false;

    bool includes(const AccessModes& wanted) const {
        return (readWriteOnce || !wanted.readWriteOnce) && (readOnlyMany || !wanted.readOnlyMany) &&
               (readWriteMany || !wanted.readWriteMany) && (readWriteOncePod || !wanted.readWriteOncePod);
    }
    bool operator==(const AccessModes&) const = default;
};

struct ClaimSpec {
    std::optional<Symbol> storageClass; // the beta annotation wins; absent means the default class
    Quantity size;
    AccessModes accessModes;
    bool block = false;
    Selector selector;
    Symbol attributesClass;
    Symbol volumeName;
    bool operator==(const ClaimSpec&) const = default;
};

struct Claim {
    static constexpr std::string_view kind = "PersistentVolumeClaim";

    Meta meta;
    ClaimSpec spec;
    bool bindCompleted = false; // annotation pv.kubernetes.io/bind-completed
    bool lost = false;          // phase Lost
    Symbol selectedNode;        // annotation volume.kubernetes.io/selected-node
    bool unseen = false;        // it, its volume or its class was not collected, so it restricts nothing here

    bool bound() const { return bindCompleted && !spec.volumeName.empty(); }
};

struct PersistentVolume {
    static constexpr std::string_view kind = "PersistentVolume";

    Meta meta;
    Symbol storageClass;
    Quantity capacity;
    AccessModes accessModes;
    bool block = false;
    Symbol attributesClass;
    NodeSelector nodeAffinity;
    Symbol claimNamespace;
    Symbol claimName;
    bool available = true; // phase Available, or a manifest with no phase
    Symbol driver;         // the CSI driver, or the one that an in-tree source migrates to
    Symbol handle;
};

struct StorageClass {
    static constexpr std::string_view kind = "StorageClass";

    Meta meta;
    Symbol provisioner;
    bool waitForFirstConsumer = false;
    bool isDefault = false;
    NodeSelector allowedTopologies; // present only when it has a term
};

struct CsiNode {
    static constexpr std::string_view kind = "CSINode";
    struct Driver {
        Symbol name;
        std::optional<std::int32_t> attachLimit;
        std::vector<Symbol> topologyKeys;
    };

    Meta meta;
    std::vector<Driver> drivers;
};

struct CsiDriver {
    static constexpr std::string_view kind = "CSIDriver";

    Meta meta;
    bool tracksCapacity = false;
};

struct StorageCapacity {
    static constexpr std::string_view kind = "CSIStorageCapacity";

    Meta meta;
    Symbol storageClass;
    Selector nodeTopology;
    std::optional<Quantity> largestVolume; // maximumVolumeSize, else capacity
};

struct VolumeAttachment {
    static constexpr std::string_view kind = "VolumeAttachment";

    Meta meta;
    Symbol driver;
    Symbol nodeName;
    Symbol volumeName;
};

} // namespace whatif
