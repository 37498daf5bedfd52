#include "addons/karpenter/labels.h"

#include "addons/capacity/node_template.h"
#include "model/names.h"

#include <algorithm>
#include <map>

namespace whatif::karpenter {
namespace {

constexpr std::string_view ownPrefix = "karpenter.k8s.aws/instance-";
constexpr std::string_view autoModePrefix = "eks.amazonaws.com/instance-";

// By the end of the label's key. EC2 names a type CATEGORY GENERATION TRAITS . SIZE, as in m6gd.large.
std::map<std::string_view, std::string> traitsOf(const InstanceType& type) {
    constexpr std::string_view digits = "0123456789";
    const std::string& name = type.name.str();
    const std::string family = name.substr(0, name.find('.'));
    const std::size_t first = std::min(family.find_first_of(digits), family.size());
    const std::size_t past = std::min(family.find_first_not_of(digits, first), family.size());
    const bool amd = family.substr(past).starts_with('a') || family == "g5" || family == "p5";
    const std::string maker = amd ? "amd" : "intel";
    const std::string generation = family.substr(first, past - first);
    const bool xen = generation.size() == 1 && generation < (family.starts_with('t') ? "3" : "5") && type.gpus == 0;
    return {{"category", family.substr(0, first)},
            {"family", family},
            {"generation", generation},
            {"size", name.substr(std::min(name.size(), family.size() + 1))},
            {"cpu", std::to_string(type.cores)},
            {"memory", std::to_string(type.memoryMib)},
            {"cpu-manufacturer", type.arch == "arm64" ? "aws" : maker},
            {"hypervisor", xen ? "xen" : "nitro"},
            {"gpu-count", type.gpus > 0 ? std::to_string(type.gpus) : ""},
            {"gpu-name", type.gpuModel.str()},
            {"gpu-manufacturer", type.gpus > 0 ? "nvidia" : ""}};
}

// Empty for a key that is not one of the provider's.
std::string_view traitNamedBy(Symbol key) {
    const std::string_view text = key.str();
    for (const std::string_view prefix : {ownPrefix, autoModePrefix}) {
        if (text.starts_with(prefix)) {
            return text.substr(prefix.size());
        }
    }
    return {};
}

} // namespace

Labels labelsOf(const InstanceType& type, bool autoMode) {
    Labels made{{labels::instanceType, type.name},
                {Symbol("beta.kubernetes.io/instance-type"), type.name},
                {labels::arch, type.arch},
                {Symbol("beta.kubernetes.io/arch"), type.arch}};
    for (const auto& [trait, value] : traitsOf(type)) {
        if (!value.empty()) {
            made.set(Symbol(fmt::format("{}{}", autoMode ? autoModePrefix : ownPrefix, trait)), Symbol(value));
        }
    }
    if (autoMode) {
        made.set(labels::computeType, Symbol("auto"));
    }
    return made;
}

bool isAutoModeNode(const Node& node) {
    return node.meta.labels.valueOf(labels::computeType) == "auto";
}

Symbol canonicalKey(Symbol key) {
    static const Labels current{{Symbol("beta.kubernetes.io/arch"), labels::arch},
                                {Symbol("beta.kubernetes.io/os"), labels::os},
                                {Symbol("beta.kubernetes.io/instance-type"), labels::instanceType},
                                {Symbol("topology.ebs.csi.aws.com/zone"), names::zone},
                                {names::betaZone, names::zone},
                                {names::betaRegion, names::region}};
    return current.find(key).value_or(key);
}

bool describesMachine(Symbol key) {
    const Symbol own = canonicalKey(key);
    return own == labels::arch || own == labels::instanceType || own == labels::capacityType || own == names::zone ||
           own == names::region || own == "topology.k8s.aws/zone-id" || !traitNamedBy(key).empty();
}

bool isBeyondTable(Symbol key) {
    static const auto known = traitsOf({});
    const std::string_view trait = traitNamedBy(key);
    return !trait.empty() && !known.contains(trait);
}

} // namespace whatif::karpenter
