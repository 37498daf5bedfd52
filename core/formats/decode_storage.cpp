#include "formats/decode.h"

#include <array>

namespace whatif {
namespace {

// A volume source that is built into Kubernetes and names a disk.
struct InTreeSource {
    std::string_view name;
    std::string_view identity; // the field that tells one disk from another
    std::string_view driver;   // the CSI driver that it migrates to
};

constexpr std::array<InTreeSource, 9> inTreeSources{{
    {"awsElasticBlockStore", "volumeID", "ebs.csi.aws.com"},
    {"gcePersistentDisk", "pdName", "pd.csi.storage.gke.io"},
    {"azureDisk", "diskURI", "disk.csi.azure.com"},
    {"azureFile", "shareName", "file.csi.azure.com"},
    {"cinder", "volumeID", "cinder.csi.openstack.org"},
    {"vsphereVolume", "volumePath", "csi.vsphere.vmware.com"},
    {"portworxVolume", "volumeID", "pxd.portworx.com"},
    {"iscsi", "iqn", ""},
    {"rbd", "image", ""},
}};

const InTreeSource* inTreeSourceOf(const JsonValue& volume) {
    for (const InTreeSource& source : inTreeSources) {
        if (volume[source.name].present()) {
            return &source;
        }
    }
    return nullptr;
}

Volume decodeDisk(const JsonValue& volume, const InTreeSource& source) {
    const JsonValue& disk = volume[source.name];
    std::string identity(disk[source.identity].text);
    if (source.name == "rbd") {
        identity = fmt::format("{}/{}", disk["pool"].text.empty() ? "rbd" : disk["pool"].text, identity);
    }
    // The scheduler looks for conflicts among these sources only.
    const bool exclusive = source.name == "gcePersistentDisk" || source.name == "iscsi" || source.name == "rbd";
    return {.source = Volume::Source::Disk,
            .name = symbolOf(volume["name"]),
            .target = Symbol(fmt::format("{}:{}", source.name, identity)),
            .shareable = source.name != "awsElasticBlockStore" && (!exclusive || disk["readOnly"].isTrue()),
            .driver = Symbol(source.driver),
            .monitors = symbolsOf(disk["monitors"])};
}

AccessModes decodeAccessModes(const JsonValue& list) {
    return {listHas(list, "ReadWriteOnce"), listHas(list, "ReadOnlyMany"), listHas(list, "ReadWriteMany"),
            listHas(list, "ReadWriteOncePod")};
}

const JsonValue& storageClassOf(const JsonValue& object) {
    const JsonValue& annotation = object["metadata"]["annotations"]["volume.beta.kubernetes.io/storage-class"];
    return annotation.present() ? annotation : object["spec"]["storageClassName"];
}

NodeSelectorTerm decodeTopologyTerm(const JsonValue& term) {
    return {.expressions = decodeEach(term["matchLabelExpressions"], [](const JsonValue& rule) {
                return Requirement{symbolOf(rule["key"]), Operator::In, symbolsOf(rule["values"])};
            })};
}

} // namespace

std::optional<Volume> decodeVolume(const JsonValue& volume) {
    using Source = Volume::Source;
    const auto named = [&](Source source, const JsonValue& target) {
        return Volume{.source = source, .name = symbolOf(volume["name"]), .target = symbolOf(target)};
    };
    if (const JsonValue& claim = volume["persistentVolumeClaim"]; claim.present()) {
        return named(Source::Claim, claim["claimName"]);
    }
    if (const JsonValue& image = volume["image"]; image.present()) {
        return named(Source::Image, image["reference"]);
    }
    if (const JsonValue& ephemeral = volume["ephemeral"]; ephemeral.present()) {
        Volume decoded = named(Source::Ephemeral, {});
        decoded.claimTemplate = decodeClaimSpec(ephemeral["volumeClaimTemplate"]);
        return decoded;
    }
    if (const InTreeSource* source = inTreeSourceOf(volume)) {
        return decodeDisk(volume, *source);
    }
    // A volume that names no source is an emptyDir too.
    for (const JsonValue& member : volume) {
        if (member.present() && member.key != "name" && member.key != "emptyDir") {
            return std::nullopt;
        }
    }
    return named(Source::EmptyDir, {});
}

ClaimSpec decodeClaimSpec(const JsonValue& claim) {
    const JsonValue& spec = claim["spec"];
    const JsonValue& storageClass = storageClassOf(claim);
    return {.storageClass = storageClass.present() ? std::optional(symbolOf(storageClass)) : std::nullopt,
            .size = decodeQuantity(spec["resources"]["requests"]["storage"]).value_or(Quantity()),
            .accessModes = decodeAccessModes(spec["accessModes"]),
            .block = spec["volumeMode"].text == "Block",
            .selector = decodeSelector(spec["selector"]),
            .attributesClass = symbolOf(spec["volumeAttributesClassName"]),
            .volumeName = symbolOf(spec["volumeName"])};
}

Object decodeClaim(const Decoding& source) {
    const JsonValue& annotations = source.root["metadata"]["annotations"];
    return Claim{.meta = decodeMeta(source),
                 .spec = decodeClaimSpec(source.root),
                 .bindCompleted = annotations["pv.kubernetes.io/bind-completed"].present(),
                 .lost = source.root["status"]["phase"].text == "Lost",
                 .selectedNode = symbolOf(annotations["volume.kubernetes.io/selected-node"])};
}

Object decodePersistentVolume(const Decoding& source) {
    const JsonValue& spec = source.root["spec"];
    const std::string_view phase = source.root["status"]["phase"].text;
    PersistentVolume volume{.meta = decodeMeta(source),
                            .storageClass = symbolOf(storageClassOf(source.root)),
                            .capacity = decodeQuantity(spec["capacity"]["storage"]).value_or(Quantity()),
                            .accessModes = decodeAccessModes(spec["accessModes"]),
                            .block = spec["volumeMode"].text == "Block",
                            .attributesClass = symbolOf(spec["volumeAttributesClassName"]),
                            .nodeAffinity = decodeNodeSelector(spec["nodeAffinity"]["required"]),
                            .claimNamespace = symbolOf(spec["claimRef"]["namespace"]),
                            .claimName = symbolOf(spec["claimRef"]["name"]),
                            .available = phase.empty() || phase == "Available",
                            .driver = symbolOf(spec["csi"]["driver"]),
                            .handle = symbolOf(spec["csi"]["volumeHandle"])};
    if (const InTreeSource* inTree = inTreeSourceOf(spec); inTree != nullptr && !inTree->driver.empty()) {
        volume.driver = Symbol(inTree->driver);
        volume.handle = symbolOf(spec[inTree->name][inTree->identity]);
    }
    return volume;
}

Object decodeStorageClass(const Decoding& source) {
    const JsonValue& annotations = source.root["metadata"]["annotations"];
    const JsonValue& topologies = source.root["allowedTopologies"];
    return StorageClass{.meta = decodeMeta(source),
                        .provisioner = symbolOf(source.root["provisioner"]),
                        .waitForFirstConsumer = source.root["volumeBindingMode"].text == "WaitForFirstConsumer",
                        .isDefault = annotations["storageclass.kubernetes.io/is-default-class"].text == "true" ||
                                     annotations["storageclass.beta.kubernetes.io/is-default-class"].text == "true",
                        .allowedTopologies = {!topologies.empty(), decodeEach(topologies, decodeTopologyTerm)}};
}

Object decodeCsiNode(const Decoding& source) {
    const auto decodeDriver = [](const JsonValue& driver) {
        return CsiNode::Driver{symbolOf(driver["name"]), driver["allocatable"]["count"].optionalInt32(),
                               symbolsOf(driver["topologyKeys"])};
    };
    return CsiNode{decodeMeta(source), decodeEach(source.root["spec"]["drivers"], decodeDriver)};
}

Object decodeCsiDriver(const Decoding& source) {
    return CsiDriver{decodeMeta(source), source.root["spec"]["storageCapacity"].isTrue()};
}

Object decodeStorageCapacity(const Decoding& source) {
    const JsonValue& root = source.root;
    return StorageCapacity{
        .meta = decodeMeta(source),
        .storageClass = symbolOf(root["storageClassName"]),
        .nodeTopology = decodeSelector(root["nodeTopology"]),
        .largestVolume = decodeQuantity(root[root["maximumVolumeSize"].present() ? "maximumVolumeSize" : "capacity"])};
}

Object decodeVolumeAttachment(const Decoding& source) {
    const JsonValue& spec = source.root["spec"];
    return VolumeAttachment{.meta = decodeMeta(source),
                            .driver = symbolOf(spec["attacher"]),
                            .nodeName = symbolOf(spec["nodeName"]),
                            .volumeName = symbolOf(spec["source"]["persistentVolumeName"])};
}

} // namespace whatif
