#include "formats/validate.h"

#include "model/label_syntax.h"

#include <limits>
#include <set>

namespace whatif {
namespace {

using Names = std::set<std::string_view>;

void validateVolume(const Field& volume) {
    volume["name"].requireText(dnsLabelProblem);
    int sources = 0;
    for (const JsonValue& member : volume.value()) {
        if (member.present() && member.key != "name" && ++sources == 2) {
            volume[member.key].forbidden("may not specify more than 1 volume type");
        }
    }
    if (const Field claim = volume["persistentVolumeClaim"]; claim.present()) {
        claim["claimName"].requireText();
    }
    if (const Field claim = volume["ephemeral"]["volumeClaimTemplate"]; claim.present()) {
        validateClaimSpec(claim["spec"]);
    } else if (volume["ephemeral"].present()) {
        claim.required();
    }
}

void validatePort(const Field& port, bool hostNetwork) {
    constexpr std::string_view range = "must be between 1 and 65535, inclusive";
    const Field inner = port["containerPort"];
    const Field outer = port["hostPort"];
    if (inner.value().integer == 0) {
        inner.required();
    } else {
        inner.checkRange(1, 65535, range);
    }
    outer.checkRange(0, 65535, range);
    if (hostNetwork && outer.value().integer != 0 && outer.value().integer != inner.value().integer) {
        outer.invalid("must match `containerPort` when `hostNetwork` is true");
    }
    port["protocol"].checkOneOf({"SCTP", "TCP", "UDP"});
}

void validateHostPorts(const Field& container, std::set<std::string>& taken) {
    for (const Field& port : container["ports"].entries()) {
        const std::string_view protocol = port["protocol"].text();
        const std::int64_t number = port["hostPort"].value().integer;
        const std::string address =
            fmt::format("{}/{}/{}", protocol.empty() ? "TCP" : protocol, port["hostIP"].text(), number);
        if (number != 0 && !taken.insert(address).second) {
            port["hostPort"].report("Duplicate value: " + inQuotes(address));
        }
    }
}

void validateContainer(const Field& container, const Names& volumes, bool hostNetwork) {
    container["name"].requireText(dnsLabelProblem);
    container["image"].requireText();
    for (const Field& port : container["ports"].entries()) {
        validatePort(port, hostNetwork);
    }
    container["ports"].checkUnique("name");
    for (const Field& mount : container["volumeMounts"].entries()) {
        if (const Field name = mount["name"]; !volumes.contains(name.text())) {
            name.report("Not found: " + inQuotes(name.text()));
        }
    }
    container["imagePullPolicy"].checkOneOf({"Always", "IfNotPresent", "Never"});
    container["restartPolicy"].checkOneOf({"Always", "Never", "OnFailure"});
    validateContainerResources(container["resources"]);
}

void validateContainers(const Field& spec, const Names& volumes) {
    if (spec["containers"].empty()) {
        spec["containers"].required();
    }
    Names names;
    std::set<std::string> hostPorts;
    for (const std::string_view list : {"containers", "initContainers"}) {
        for (const Field& container : spec[list].entries()) {
            validateContainer(container, volumes, spec["hostNetwork"].value().isTrue());
            if (const Field name = container["name"]; !name.text().empty() && !names.insert(name.text()).second) {
                name.duplicate();
            }
            if (list == "initContainers") {
                hostPorts.clear(); // they run one at a time
            }
            validateHostPorts(container, hostPorts);
        }
    }
}

} // namespace

void validatePodSpec(const Field& spec, const JsonValue& claimTemplates) {
    Names volumes;
    for (const JsonValue& claim : claimTemplates) {
        volumes.insert(claim["metadata"]["name"].text);
    }
    for (const Field& volume : spec["volumes"].entries()) {
        validateVolume(volume);
        volumes.insert(volume["name"].text());
    }
    spec["volumes"].checkUnique("name");
    validateContainers(spec, volumes);
    validatePodResources(spec);
    spec["restartPolicy"].checkOneOf({"Always", "OnFailure", "Never"});
    validatePlacement(spec);
    for (const std::string_view name : {"nodeName", "priorityClassName", "runtimeClassName"}) {
        spec[name].checkText(dnsSubdomainProblem);
    }
    spec["activeDeadlineSeconds"].checkRange(1, std::numeric_limits<std::int32_t>::max(),
                                             "must be between 1 and 2147483647, inclusive");
    spec["preemptionPolicy"].checkOneOf({"PreemptLowerPriority", "Never"});
    validateQuantities(spec["overhead"]);
}

void validatePod(const Field& pod) {
    const Field spec = pod["spec"];
    validatePodSpec(spec);
    if (!spec["nodeName"].text().empty() && !spec["schedulingGates"].empty()) {
        spec["nodeName"].forbidden("cannot be set until all schedulingGates have been cleared");
    }
    const Field cost = pod["metadata"]["annotations"].entry("controller.kubernetes.io/pod-deletion-cost");
    if (cost.present() && !decodeCount(cost.value())) {
        cost.invalid("must be a 32bit integer");
    }
}

} // namespace whatif
