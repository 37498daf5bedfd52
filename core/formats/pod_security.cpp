#include "formats/pod_security.h"

#include "formats/json.h"

#include <algorithm>
#include <array>

namespace whatif {
namespace {

template <class Test>
bool anyOf(const JsonValue& list, const Test& test) {
    return std::any_of(list.begin(), list.end(), test);
}

template <class Test>
bool anyContainer(const JsonValue& spec, const Test& test) {
    return anyOf(spec["containers"], test) || anyOf(spec["initContainers"], test);
}

// `test` is given the container's own setting, or else the pod's.
template <class Test>
bool anySetting(const JsonValue& spec, std::string_view name, const Test& test) {
    return anyContainer(spec, [&](const JsonValue& container) {
        const JsonValue& own = container["securityContext"][name];
        return test(own.present() ? own : spec["securityContext"][name]);
    });
}

using Checks = std::vector<std::pair<std::string_view, bool>>;

Checks baselineChecks(const JsonValue& spec) {
    static constexpr std::array<std::string_view, 13> usual{
        "AUDIT_WRITE",      "CHOWN",   "DAC_OVERRIDE", "FOWNER",  "FSETID", "KILL",      "MKNOD",
        "NET_BIND_SERVICE", "SETFCAP", "SETGID",       "SETPCAP", "SETUID", "SYS_CHROOT"};
    const auto addsUnusual = [](const JsonValue& capabilities) {
        return anyOf(capabilities["add"],
                     [](const JsonValue& each) { return std::ranges::count(usual, each.text) == 0; });
    };
    const auto bindsHost = [](const JsonValue& container) {
        return anyOf(container["ports"], [](const JsonValue& port) { return port["hostPort"].int32() != 0; });
    };
    const auto unconfined = [](const JsonValue& profile) { return profile["type"].text == "Unconfined"; };
    return {{"host namespaces", spec["hostNetwork"].isTrue() || spec["hostPID"].isTrue() || spec["hostIPC"].isTrue()},
            {"privileged", anySetting(spec, "privileged", [](const JsonValue& flag) { return flag.isTrue(); })},
            {"non-default capabilities", anySetting(spec, "capabilities", addsUnusual)},
            {"hostPath volumes",
             anyOf(spec["volumes"], [](const JsonValue& volume) { return volume["hostPath"].present(); })},
            {"hostPort", anyContainer(spec, bindsHost)},
            {"seccompProfile", anySetting(spec, "seccompProfile", unconfined)},
            {"forbidden AppArmor profile", anySetting(spec, "appArmorProfile", unconfined)}};
}

Checks restrictedChecks(const JsonValue& spec) {
    static constexpr std::array<std::string_view, 10> harmless{
        "name",      "configMap", "csi", "downwardAPI", "emptyDir", "ephemeral", "image", "persistentVolumeClaim",
        "projected", "secret"};
    const auto isOtherType = [](const JsonValue& volume) {
        return anyOf(volume, [](const JsonValue& field) { return std::ranges::count(harmless, field.key) == 0; });
    };
    const auto keepsCapabilities = [](const JsonValue& capabilities) {
        return !anyOf(capabilities["drop"], [](const JsonValue& each) { return each.text == "ALL"; }) ||
               anyOf(capabilities["add"], [](const JsonValue& each) { return each.text != "NET_BIND_SERVICE"; });
    };
    const bool onLinux = spec["os"]["name"].text != "windows";
    return {
        {"allowPrivilegeEscalation != false",
         onLinux && anySetting(spec, "allowPrivilegeEscalation",
                               [](const JsonValue& flag) { return !flag.present() || flag.isTrue(); })},
        {"unrestricted capabilities", onLinux && anySetting(spec, "capabilities", keepsCapabilities)},
        {"restricted volume types", anyOf(spec["volumes"], isOtherType)},
        {"runAsNonRoot != true",
         anySetting(spec, "runAsNonRoot", [](const JsonValue& flag) { return !flag.isTrue(); })},
        {"runAsUser=0", anySetting(spec, "runAsUser", [](const JsonValue& user) { return user.optionalInt32() == 0; })},
        {"seccompProfile", onLinux && anySetting(spec, "seccompProfile",
                                                 [](const JsonValue& profile) { return !profile["type"].present(); })}};
}

} // namespace

std::vector<std::string> podSecurityViolations(std::string_view json, std::string_view level) {
    if (level != "baseline" && level != "restricted") {
        return {};
    }
    JsonDocument document;
    const JsonValue* pod = document.parse(json);
    if (pod == nullptr) {
        return {};
    }
    std::vector<std::string> violations;
    for (const Checks& checks :
         {baselineChecks((*pod)["spec"]), level == "restricted" ? restrictedChecks((*pod)["spec"]) : Checks()}) {
        for (const auto& [name, fails] : checks) {
            if (fails) {
                violations.emplace_back(name);
            }
        }
    }
    return violations;
}

} // namespace whatif
