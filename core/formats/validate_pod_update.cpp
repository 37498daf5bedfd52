#include "formats/validate.h"

#include "formats/canonical.h"
#include "model/names.h"

#include <algorithm>

namespace whatif {
namespace {

// Admission puts these two back on every update.
bool isDefaultToleration(const Toleration& toleration) {
    return (toleration.key == names::notReady || toleration.key == names::unreachable) &&
           toleration.match == Toleration::Match::Exists && toleration.effect == Effect::NoExecute;
}

void validateTolerationsKept(const Field& tolerations, const JsonValue& stored) {
    const auto decodeUntimed = [](const JsonValue& written) {
        Toleration toleration = decodeToleration(written);
        toleration.seconds.reset();
        return toleration;
    };
    const auto now = decodeEach(tolerations.value(), decodeUntimed);
    for (const Toleration& old : decodeEach(stored, decodeUntimed)) {
        if (!isDefaultToleration(old) && std::ranges::find(now, old) == now.end()) {
            tolerations.forbidden("existing toleration can not be modified except its tolerationSeconds");
            return;
        }
    }
}

void validateDeadlineShortened(const Field& deadline, const JsonValue& stored) {
    if (stored.present() && !deadline.present()) {
        deadline.invalidAs("null", "must not update from a positive integer to nil value");
    } else if (stored.present() && deadline.value().integer > stored.integer) {
        deadline.invalid("must be less than or equal to previous value");
    }
}

void validateGatesOnlyRemoved(const Field& gates, const JsonValue& stored) {
    for (const Field& gate : gates.entries()) {
        if (const Field name = gate["name"]; !elementWith(stored, "name", name.text()).present()) {
            name.forbidden(fmt::format("only deletion is allowed, but found new scheduling gate '{}'", name.text()));
        }
    }
}

bool extends(const std::vector<Requirement>& rules, const std::vector<Requirement>& old) {
    return rules.size() >= old.size() && std::equal(old.begin(), old.end(), rules.begin());
}

// While a pod is gated, its choice of nodes may be narrowed.
void validateOnlyNarrowed(const Field& spec, const JsonValue& stored) {
    const Field selector = spec["nodeSelector"];
    if (!Selector::equalTo(decodeLabels(stored["nodeSelector"])).matches(decodeLabels(selector.value()))) {
        selector.invalid("only additions to spec.nodeSelector are allowed (no mutations or deletions)");
    }
    const Field terms = spec["affinity"]["nodeAffinity"][requiredTerms]["nodeSelectorTerms"];
    const auto oldTerms = decodeNodeAffinity(stored["affinity"]["nodeAffinity"]).required.terms;
    const auto newTerms = terms.entries();
    if (!oldTerms.empty() && newTerms.size() != oldTerms.size()) {
        terms.invalid("no additions/deletions to non-empty NodeSelectorTerms list are allowed");
        return;
    }
    for (std::size_t index = 0; index < oldTerms.size(); ++index) {
        const NodeSelectorTerm term = decodeNodeSelectorTerm(newTerms[index].value());
        if (!extends(term.expressions, oldTerms[index].expressions) || !extends(term.fields, oldTerms[index].fields)) {
            newTerms[index].invalid("only additions are allowed (no mutations or deletions)");
        }
    }
}

std::string fixedPartOfPod(JsonValue spec, bool gated) {
    for (const std::string_view member : {"activeDeadlineSeconds", "tolerations", "schedulingGates"}) {
        spec.erase(member);
    }
    for (JsonValue& member : spec.children) {
        if (member.key == "containers" || member.key == "initContainers") {
            for (JsonValue& container : member.children) {
                container.erase("image");
                container.erase("imagePullPolicy"); // its default follows the image
            }
        }
    }
    if (gated) {
        spec.erase("nodeSelector");
        spec.member("affinity").erase("nodeAffinity");
    }
    return canonicalText(spec, schemaNamed("PodSpec"));
}

} // namespace

void validatePodUpdate(const Field& pod, const JsonValue& stored) {
    const Field spec = pod["spec"];
    const JsonValue& old = stored["spec"];
    for (const std::string_view list : {"containers", "initContainers"}) {
        if (spec[list].value().children.size() != old[list].children.size()) {
            spec[list].forbidden("pod updates may not add or remove containers");
            return;
        }
    }
    validateDeadlineShortened(spec["activeDeadlineSeconds"], old["activeDeadlineSeconds"]);
    validateTolerationsKept(spec["tolerations"], old["tolerations"]);
    validateGatesOnlyRemoved(spec["schedulingGates"], old["schedulingGates"]);
    const bool gated = !old["schedulingGates"].empty();
    if (gated) {
        validateOnlyNarrowed(spec, old);
    }
    if (fixedPartOfPod(spec.value(), gated) != fixedPartOfPod(old, gated)) {
        spec.forbidden("pod updates may not change fields other than `spec.containers[*].image`,"
                       "`spec.initContainers[*].image`,`spec.activeDeadlineSeconds`,`spec.tolerations` (only additions "
                       "to existing tolerations),`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it "
                       "was previously negative)");
    }
}

} // namespace whatif
