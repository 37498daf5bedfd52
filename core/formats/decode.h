#pragma once

#include "formats/json.h"
#include "model/object.h"

// From JSON that conforms to its schema to typed objects. Nothing here fails: a word that Kubernetes does not know
// reads as the choice that promises least.
namespace whatif {

struct Decoding {
    const JsonValue& root;
    JsonText json;
    ShapePool& shapes;
};

Object decodePod(const Decoding& source);
Object decodeNode(const Decoding& source);
Object decodeWorkload(const Decoding& source);

Object decodeClaim(const Decoding& source);
Object decodePersistentVolume(const Decoding& source);
Object decodeStorageClass(const Decoding& source);
Object decodeCsiNode(const Decoding& source);
Object decodeCsiDriver(const Decoding& source);
Object decodeStorageCapacity(const Decoding& source);
Object decodeVolumeAttachment(const Decoding& source);

Object decodeNamespace(const Decoding& source);
Object decodeService(const Decoding& source);
Object decodeBudget(const Decoding& source);
Object decodePriorityClass(const Decoding& source);
Object decodeRuntimeClass(const Decoding& source);
Object decodeLimitRange(const Decoding& source);
Object decodeResourceQuota(const Decoding& source);
Object decodeWebhookConfiguration(const Decoding& source);
Object decodePodAutoscaler(const Decoding& source);
Object decodeAddonObject(const Decoding& source);
Object decodePodMetrics(const Decoding& source);

Object decodeSchedulerConfiguration(const Decoding& source);
Object decodeKubeletConfiguration(const Decoding& source);

// The parts that several kinds share.

inline constexpr std::string_view requiredTerms = "requiredDuringSchedulingIgnoredDuringExecution";
inline constexpr std::string_view preferredTerms = "preferredDuringSchedulingIgnoredDuringExecution";

template <class Decode>
auto decodeEach(const JsonValue& list, const Decode& decode) {
    std::vector<decltype(decode(list))> decoded;
    decoded.reserve(list.children.size());
    for (const JsonValue& element : list) {
        decoded.push_back(decode(element));
    }
    return decoded;
}

inline Symbol symbolOf(const JsonValue& value) {
    return Symbol(value.text);
}

inline std::vector<Symbol> symbolsOf(const JsonValue& list) {
    return decodeEach(list, symbolOf);
}

// The first element whose member `key` holds the text, or a null value.
const JsonValue& elementWith(const JsonValue& list, std::string_view key, std::string_view text);
bool listHas(const JsonValue& list, std::string_view text);
bool conditionHolds(const JsonValue& status, std::string_view type);
// "apps" for apps/v1, and nothing for v1.
std::string_view groupOf(std::string_view apiVersion);

Meta decodeMeta(const Decoding& source);
OwnerRef decodeReference(const JsonValue& reference);
OwnerRef decodeController(const JsonValue& metadata);
std::uint32_t decodeUidRank(const JsonValue& uid);
Labels decodeLabels(const JsonValue& map);
Operator decodeOperator(const JsonValue& name);
Selector decodeSelector(const JsonValue& selector);
NodeSelector decodeNodeSelector(const JsonValue& selector);
NodeSelectorTerm decodeNodeSelectorTerm(const JsonValue& term);
ResourceList decodeResourceList(const JsonValue& map);
std::optional<Quantity> decodeQuantity(const JsonValue& value);
std::optional<IntOrPercent> decodeIntOrPercent(const JsonValue& value);
std::optional<Seconds> decodeTime(const JsonValue& value);
// Capped at some 290 years, so that adding it to a moment cannot overflow.
std::optional<Seconds> decodeSeconds(const JsonValue& value);
// From a string, as in an annotation.
std::optional<std::int32_t> decodeCount(const JsonValue& value);

PodSpec decodePodSpec(const JsonValue& spec);
NodeAffinity decodeNodeAffinity(const JsonValue& affinity);
SpreadConstraint decodeSpreadConstraint(const JsonValue& constraint);
Toleration decodeToleration(const JsonValue& toleration);
// Nothing for a volume that matters neither to scheduling nor to a drain.
std::optional<Volume> decodeVolume(const JsonValue& volume);
// From a claim or a template of one.
ClaimSpec decodeClaimSpec(const JsonValue& claim);
LimitRange::Item decodeLimitRangeItem(const JsonValue& item);
// 0.1 for "10%"; nothing for other text.
std::optional<double> parseShare(std::string_view text);

} // namespace whatif
