#include "formats/validate.h"

#include "formats/canonical.h"

namespace whatif {
namespace {

void validateAccess(const Field& spec) {
    const Field modes = spec["accessModes"];
    if (modes.empty()) {
        modes.required("at least 1 access mode is required");
    }
    for (const JsonValue& mode : modes.value()) {
        modes.showing(mode).requireOneOf({"ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod"});
    }
    if (listHas(modes.value(), "ReadWriteOncePod") && modes.value().children.size() > 1) {
        modes.forbidden("may not use ReadWriteOncePod with other access modes");
    }
    spec["volumeMode"].checkOneOf({"Block", "Filesystem"});
}

void validateSize(const Field& place, const JsonValue& size) {
    const auto amount = decodeQuantity(size);
    if (!amount) {
        place.required();
    } else if (*amount <= Quantity()) {
        place.invalidAs(inQuotes(amount->str()), "must be greater than zero");
    }
}

// A claim may be bound, or given a class, once; and may be resized.
std::string fixedPartOfClaim(JsonValue spec, const JsonValue& stored) {
    if (stored["volumeName"].text.empty()) {
        spec.erase("volumeName");
    }
    if (!stored["storageClassName"].present()) {
        spec.erase("storageClassName");
    }
    spec.erase("resources");
    spec.erase("volumeAttributesClassName");
    return canonicalText(spec, schemaNamed("ClaimSpec"));
}

} // namespace

void validateClaimSpec(const Field& spec) {
    validateAccess(spec);
    validateSelector(spec["selector"]);
    validateSize(spec["resources"].entry("storage"), spec.value()["resources"]["requests"]["storage"]);
}

void validateClaim(const Field& claim) {
    validateClaimSpec(claim["spec"]);
}

void validateClaimUpdate(const Field& claim, const JsonValue& stored) {
    if (fixedPartOfClaim(claim["spec"].value(), stored["spec"]) != fixedPartOfClaim(stored["spec"], stored["spec"])) {
        claim["spec"].forbidden("spec is immutable after creation except resources.requests and "
                                "volumeAttributesClassName for bound claims");
    }
}

void validatePersistentVolume(const Field& volume) {
    const Field spec = volume["spec"];
    validateAccess(spec);
    validateSize(spec["capacity"], spec.value()["capacity"]["storage"]);
    validateNodeSelector(spec["nodeAffinity"]["required"]);
    if (spec["local"].present() && !spec["nodeAffinity"].present()) {
        spec["nodeAffinity"].required("Local volume requires node affinity");
    }
}

void validatePersistentVolumeUpdate(const Field& volume, const JsonValue& stored) {
    volume["spec"].checkUnchanged("volumeMode", stored["spec"], "PersistentVolumeSpec");
    if (stored["spec"]["nodeAffinity"].present()) {
        volume["spec"].checkUnchanged("nodeAffinity", stored["spec"], "PersistentVolumeSpec");
    }
}

void validateStorageClass(const Field& storageClass) {
    storageClass["provisioner"].requireText();
    storageClass["reclaimPolicy"].checkOneOf({"Delete", "Retain"});
    storageClass["volumeBindingMode"].checkOneOf({"Immediate", "WaitForFirstConsumer"});
}

void validateStorageClassUpdate(const Field& storageClass, const JsonValue& stored) {
    const Schema& schema = schemaNamed("StorageClass");
    for (const std::string_view member : {"parameters", "provisioner", "reclaimPolicy"}) {
        if (canonicalMember(storageClass.value(), schema, member) != canonicalMember(stored, schema, member)) {
            storageClass[member].forbidden(fmt::format("updates to {} are forbidden.", member));
        }
    }
    storageClass.checkUnchanged("volumeBindingMode", stored, "StorageClass");
}

} // namespace whatif
