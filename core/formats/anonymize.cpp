#include "formats/anonymize.h"

#include "formats/pseudonyms.h"
#include "formats/schema.h"
#include "formats/scrub.h"
#include "model/quantity.h"
#include "model/text.h"
#include "model/time.h"

#include <algorithm>
#include <set>

namespace whatif {
namespace {

using Form = Schema::Form;
using FieldNames = std::set<std::string, std::less<>>;

FieldNames namesIn(std::string_view list) {
    const std::vector<std::string> names = split(list, ' ');
    return {names.begin(), names.end()};
}

bool isOneWord(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; });
}

// One of Kubernetes' own constants, a schedule or a random identifier.
bool isConstant(std::string_view field, std::string_view text) {
    static const FieldNames fields =
        namesIn("kind type status phase reason operator effect protocol scheme medium action qosClass restartPolicy "
                "dnsPolicy imagePullPolicy pullPolicy terminationMessagePolicy preemptionPolicy whenUnsatisfiable "
                "nodeAffinityPolicy nodeTaintsPolicy podManagementPolicy whenDeleted whenScaled completionMode "
                "podReplacementPolicy concurrencyPolicy accessModes volumeMode volumeBindingMode "
                "reclaimPolicy persistentVolumeReclaimPolicy unhealthyPodEvictionPolicy scopes scopeName failurePolicy "
                "matchPolicy sideEffects reinvocationPolicy operations scope defaultingType mountPropagation add drop "
                "sessionAffinity externalTrafficPolicy internalTrafficPolicy ipFamilies ipFamilyPolicy fsGroupPolicy "
                "volumeLifecycleModes fsGroupChangePolicy");
    // A condition's type may also be a readiness gate, which names a Service.
    return (fields.contains(field) && isOneWord(text)) || field == "uid" || field == "schedule" || field == "timeZone";
}

// No answer reads them.
bool isDropped(std::string_view field) {
    static const FieldNames fields = namesIn(
        "podIP podIPs hostIPs addresses podCIDR podCIDRs clusterIP clusterIPs externalIPs loadBalancer loadBalancerIP "
        "loadBalancerSourceRanges providerID externalID machineID systemUUID bootID osImage kernelVersion containerID "
        "imageID caBundle description selfLink clusterName volumesInUse volumesAttached volumeAttributes parameters "
        "matchConditions");
    return fields.contains(field);
}

bool isFieldName(std::string_view key) {
    return !key.empty() && key.front() >= 'a' && isOneWord(key);
}

class Anonymizer {
public:
    Anonymizer(JsonDocument& document, Pseudonyms& pseudonyms) : m_document(document), m_pseudonyms(pseudonyms) {}

    void visit(JsonValue& value, const Schema& schema, std::string_view field) {
        if (value.type == JsonValue::Type::String) {
            value.text = replacement(value.text, schema.form, field);
        } else if (value.type == JsonValue::Type::List) {
            for (JsonValue& element : value.children) {
                visit(element, schema.child({}), field);
            }
        } else if (schema.form == Form::Map && field != "plugins") {
            visitMap(value, schema, field == "annotations");
        } else {
            visitRecord(value, schema);
        }
    }

private:
    std::string_view renamed(std::string_view text) { return m_document.keep(m_pseudonyms.rename(text)); }

    std::string_view replacement(std::string_view text, Form form, std::string_view field) {
        if (form == Form::Secret && !text.empty()) {
            return m_document.keep(digestText(m_pseudonyms.numberOf(text)));
        }
        const bool isName =
            form == Form::String || form == Form::Any || (form == Form::IntOrString && !text.ends_with('%'));
        constexpr std::size_t longestAmount = 8;
        const bool isAmount = form == Form::Any && text.size() <= longestAmount && Quantity::parse(text);
        return !isName || isAmount || isConstant(field, text) || parseTimestamp(text) ? text : renamed(text);
    }

    void visitMap(JsonValue& map, const Schema& schema, bool freeText) {
        constexpr std::size_t longestName = 253;
        for (JsonValue& entry : map.children) {
            entry.key = renamed(entry.key);
            if (freeText &&
                (entry.text.size() > longestName || entry.text.find_first_of(" \n{:") != std::string_view::npos)) {
                entry.text = m_document.keep(fmt::format("text-{}", m_pseudonyms.numberOf(entry.text)));
            } else {
                visit(entry, *schema.element, {});
            }
        }
    }

    void visitRecord(JsonValue& record, const Schema& schema) {
        // The scheduler's message is held against ours. Any other is free text.
        const bool fromScheduler = record["type"].text == "PodScheduled" || record["reason"].text == "FailedScheduling";
        std::erase_if(record.children, [&](const JsonValue& member) {
            return isDropped(member.key) || (member.key == "message" && !fromScheduler) ||
                   (member.key == "hostIP" && schema.name == "PodStatus");
        });
        for (JsonValue& member : record.children) {
            if (!isBuiltIn(member, schema)) {
                visit(member, schema.child(member.key), member.key);
            }
            // Inside what the schema does not describe, a key may be a name too.
            member.key = schema.form == Form::Any && !isFieldName(member.key) ? renamed(member.key) : member.key;
        }
    }

    // A scheduler plugin, a version or a default.
    static bool isBuiltIn(const JsonValue& member, const Schema& record) {
        const FieldSchema* field = record.field(member.key);
        const bool isPlugin = (record.name == "Weighted" || record.name == "PluginConfig") && member.key == "name" &&
                              !member.text.empty() && member.text.front() < 'a';
        return isPlugin || member.key == "kubeletVersion" ||
               (field != nullptr && !field->defaultValue.empty() && field->defaultValue == member.text);
    }

    JsonDocument& m_document;
    Pseudonyms& m_pseudonyms;
};

} // namespace

void anonymizeObject(JsonValue& object, JsonDocument& document, Pseudonyms& pseudonyms) {
    const std::string_view kind = object["kind"].text;
    const Schema& schema = schemaNamed(kind);
    if (kind == "KubeletConfiguration") {
        // The fields that are read hold only signals and amounts.
        std::erase_if(object.children, [&](const JsonValue& member) {
            return schema.field(member.key) == nullptr || member.key == "metadata";
        });
    } else {
        Anonymizer(document, pseudonyms).visit(object, schema, {});
    }
}

} // namespace whatif
