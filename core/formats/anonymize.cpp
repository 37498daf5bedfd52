#include "formats/anonymize.h"

#include "formats/addons/config_maps.h"
#include "formats/addons/triggers.h"
#include "formats/canonical.h"
#include "formats/decode.h"
#include "formats/pseudonyms.h"
#include "formats/schema.h"
#include "formats/scrub.h"
#include "model/quantity.h"
#include "model/text.h"
#include "model/time.h"

#include <algorithm>
#include <set>
#include <utility>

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

// One of Kubernetes' own constants, or a schedule.
bool isConstant(std::string_view field, std::string_view text) {
    static const FieldNames fields =
        namesIn("kind type status phase operator effect protocol scheme medium action qosClass restartPolicy "
                "dnsPolicy imagePullPolicy pullPolicy terminationMessagePolicy preemptionPolicy whenUnsatisfiable "
                "nodeAffinityPolicy nodeTaintsPolicy podManagementPolicy whenDeleted whenScaled completionMode "
                "podReplacementPolicy concurrencyPolicy accessModes volumeMode volumeBindingMode "
                "reclaimPolicy persistentVolumeReclaimPolicy unhealthyPodEvictionPolicy scopes scopeName failurePolicy "
                "matchPolicy sideEffects reinvocationPolicy operations scope defaultingType mountPropagation add drop "
                "sessionAffinity externalTrafficPolicy internalTrafficPolicy ipFamilies ipFamilyPolicy fsGroupPolicy "
                "volumeLifecycleModes fsGroupChangePolicy");
    // Any controller may make these up, and a readiness gate is named by whoever writes the pod.
    if (field == "reason" || field == "conditionType") {
        return isPublicPhrase(text);
    }
    return (fields.contains(field) && isOneWord(text)) || field == "schedule" || field == "timeZone";
}

// The same in the objects of add-ons and in autoscalers.
bool isAddonConstant(std::string_view field, std::string_view text) {
    static const FieldNames choices = namesIn(
        "updateMode mode controlledValues changeRequirement selectPolicy metricType consolidationPolicy amiFamily "
        "conditionPolicy requiredStatus defaultStatus noEvictionPolicy nodeAffinityType constraints defaultDisabled "
        "extraEnabled");
    static const FieldNames spans = namesIn("expireAfter consolidateAfter terminationGracePeriod duration minPodAge "
                                            "minTimeSinceLastTransition");
    static const FieldNames phrases = namesIn("enabled disabled reasons states");
    // A kind is kept in the pod's owner too. A namespace, which these may also list, has no capital.
    static const FieldNames kinds = namesIn("include exclude excludeOwnerKinds");
    const bool capitalised = !text.empty() && text.front() >= 'A' && text.front() <= 'Z';
    return (choices.contains(field) && isOneWord(text)) ||
           (spans.contains(field) && (text == "Never" || parseDuration(text))) ||
           (phrases.contains(field) && capitalised && isPublicPhrase(text)) ||
           (kinds.contains(field) && capitalised && isOneWord(text)) || field == "enforcementMode";
}

// An annotation whose meaning lies in a duration, or in a random UID.
bool isReadByAddon(const JsonValue& annotation) {
    constexpr std::string_view bootstrapped = "readiness.k8s.io/bootstrap-completed-";
    return (annotation.key == "karpenter.sh/do-not-disrupt" && parseDuration(annotation.text)) ||
           (annotation.key.starts_with(bootstrapped) && annotation.text == "true" &&
            annotation.key.find_first_not_of("0123456789abcdef-", bootstrapped.size()) == std::string_view::npos);
}

// Free-form, and of no meaning here but that a change to one starts a rollout.
bool isOpaque(std::string_view field) {
    static const FieldNames fields = namesIn("options mountOptions seLinuxOptions windowsOptions sysctls hostAliases "
                                             "dnsConfig volumeAttributes attachmentMetadata");
    return fields.contains(field);
}

// Maps whose keys are names, in the parts that the schema does not describe.
bool isKeyedByNames(std::string_view field) {
    static const FieldNames fields =
        namesIn("matchLabels labels annotations nodeSelector disruptedPods hard used allocatedResources tags");
    return fields.contains(field);
}

// No answer reads them.
bool isDropped(std::string_view field) {
    static const FieldNames fields = namesIn(
        "podIP podIPs hostIPs addresses podCIDR podCIDRs clusterIP clusterIPs externalIPs loadBalancer loadBalancerIP "
        "loadBalancerSourceRanges providerID externalID machineID systemUUID bootID osImage kernelVersion containerID "
        "imageID caBundle description selfLink clusterName volumesInUse volumesAttached parameters "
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
        if (isOpaque(field)) {
            conceal(value, schema);
        } else if (schema.name == "Trigger") {
            visitTrigger(value, schema);
        } else if (value.type == JsonValue::Type::String) {
            value.text = replacement(value.text, schema.form, field);
        } else if (value.type == JsonValue::Type::List) {
            for (JsonValue& element : value.children) {
                visit(element, schema.child({}), field);
            }
        } else if ((schema.form == Form::Map && field != "plugins") ||
                   (schema.form == Form::Any && isKeyedByNames(field))) {
            visitMap(value, schema, field == "annotations");
        } else {
            visitRecord(value, schema, field);
        }
    }

private:
    std::string_view renamed(std::string_view text) { return m_document.keep(m_pseudonyms.rename(text)); }

    std::string_view counter(std::string_view text) {
        return m_document.keep(fmt::format("text-{}", m_pseudonyms.numberOf(text)));
    }

    // Leaves a list or a map of one entry, which tells only whether it equalled another.
    void conceal(JsonValue& value, const Schema& schema) {
        const JsonValue token{
            .type = JsonValue::Type::String, .key = "name", .text = counter(canonicalText(value, schema))};
        if (value.type == JsonValue::Type::String) {
            value.text = token.text;
        } else if (!value.empty()) {
            const bool ofRecords = value.type == JsonValue::Type::List && !value.children.front().empty();
            value.children = {ofRecords ? JsonValue{.type = JsonValue::Type::Map, .children = {token}} : token};
        }
    }

    // A real one is random. One that somebody wrote keeps only the digits that break ties.
    std::string_view uid(std::string_view text) {
        if (text.find_first_not_of("0123456789abcdef-") == std::string_view::npos) {
            return text;
        }
        return m_document.keep(fmt::format("{:08x}-{}", decodeUidRank({.text = text}), m_pseudonyms.numberOf(text)));
    }

    std::string_view replacement(std::string_view text, Form form, std::string_view field) {
        if (field == "uid") {
            return uid(text);
        }
        if (form == Form::Secret && !text.empty()) {
            return m_document.keep(digestText(m_pseudonyms.numberOf(text)));
        }
        const bool isName =
            form == Form::String || form == Form::Any || (form == Form::IntOrString && !text.ends_with('%'));
        constexpr std::size_t longestAmount = 8;
        const bool isAmount = form == Form::Any && text.size() <= longestAmount && Quantity::parse(text);
        return !isName || isAmount || isConstant(field, text) || isAddonConstant(field, text) || parseTimestamp(text)
                   ? text
                   : renamed(text);
    }

    void visitMap(JsonValue& map, const Schema& schema, bool freeText) {
        constexpr std::size_t longestName = 253;
        for (JsonValue& entry : map.children) {
            if (freeText && isReadByAddon(entry)) {
                continue;
            }
            const std::string_view key = std::exchange(entry.key, renamed(entry.key));
            // Nothing reads the value of an annotation whose name is not public, and it may be a PIN.
            if (freeText && (key != entry.key || entry.text.size() > longestName ||
                             entry.text.find_first_of(" \n{:") != std::string_view::npos)) {
                entry.text = counter(entry.text);
            } else {
                visit(entry, schema.child({}), {});
            }
        }
    }

    void visitRecord(JsonValue& record, const Schema& schema, std::string_view field) {
        const bool isCondition = field == "conditions" || field == "onPodConditions";
        // The scheduler's message is held against ours. Any other is free text.
        const bool fromScheduler = record["type"].text == "PodScheduled" || record["reason"].text == "FailedScheduling";
        std::erase_if(record.children, [&](const JsonValue& member) {
            return isDropped(member.key) || (member.key == "message" && !fromScheduler) ||
                   (member.key == "hostIP" && schema.name == "PodStatus");
        });
        for (JsonValue& member : record.children) {
            if (!isBuiltIn(member, schema)) {
                visit(member, schema.child(member.key),
                      isCondition && member.key == "type" ? "conditionType" : member.key);
            }
            // Inside what the schema does not describe, a key may be a name too.
            member.key = schema.form == Form::Any && !isFieldName(member.key) ? renamed(member.key) : member.key;
        }
    }

    // Of its metadata only the numbers and the times stay, under their own keys.
    void visitTrigger(JsonValue& trigger, const Schema& schema) {
        JsonValue kept{.type = JsonValue::Type::Map, .key = "metadata"};
        for (const JsonValue& member : trigger["metadata"]) {
            const bool isTime = trigger["type"].text == "cron" &&
                                (member.key == "start" || member.key == "end" || member.key == "timezone");
            if (isTime || &member == triggerThreshold(trigger) || &member == triggerActivation(trigger)) {
                kept.children.push_back(member);
            } else if (member.key == "containerName" || member.key == "type") {
                kept.setText(member.key, replacement(member.text, Form::String, member.key));
            }
        }
        trigger.erase("metadata");
        visitRecord(trigger, schema, {});
        trigger.children.push_back(std::move(kept));
    }

    // One of the scheduler's own plugins, or a default.
    static bool isBuiltIn(const JsonValue& member, const Schema& record) {
        const FieldSchema* field = record.field(member.key);
        const bool isPlugin =
            (record.name == "Weighted" || record.name == "PluginConfig" || record.name == "DeschedulerPlugin") &&
            member.key == "name" && isPublicPhrase(member.text);
        return isPlugin || (field != nullptr && !field->defaultValue.empty() && field->defaultValue == member.text);
    }

    JsonDocument& m_document;
    Pseudonyms& m_pseudonyms;
};

// What it holds is written back as JSON, which is YAML too.
void anonymizeConfigMap(JsonValue& configMap, JsonDocument& document, Pseudonyms& pseudonyms) {
    const bool isPolicy = configMap["metadata"]["name"].text != priorityExpanderName;
    JsonDocument inner;
    const auto held = parseEmbedded(configMap, inner);
    if (held) {
        Anonymizer(inner, pseudonyms).visit(**held, schemaNamed(isPolicy ? "DeschedulerPolicy" : ""), {});
    }
    configMap.erase("data");
    Anonymizer(document, pseudonyms).visit(configMap, schemaNamed("ConfigMap"), {});
    configMap.member("data").setText(isPolicy ? "policy.yaml" : "priorities",
                                     held ? document.keep((*held)->compact())
                                          : "[an unreadable DeschedulerPolicy of descheduler/v1alpha2");
}

} // namespace

void anonymizeObject(JsonValue& object, JsonDocument& document, Pseudonyms& pseudonyms) {
    const std::string_view kind = object["kind"].text;
    const Schema& schema = schemaNamed(kind);
    if (kind == "KubeletConfiguration") {
        // The fields that are read hold only signals and amounts.
        std::erase_if(object.children, [&](const JsonValue& member) {
            return schema.field(member.key) == nullptr || member.key == "metadata";
        });
    } else if (kind == "ConfigMap") {
        anonymizeConfigMap(object, document, pseudonyms);
    } else {
        Anonymizer(document, pseudonyms).visit(object, schema, {});
    }
}

} // namespace whatif
