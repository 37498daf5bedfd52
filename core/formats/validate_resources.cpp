#include "formats/validate.h"

#include "model/label_syntax.h"

namespace whatif {
namespace {

bool isHugePages(std::string_view name) {
    return name.starts_with("hugepages-");
}

bool isExtended(std::string_view name) {
    return name.find('/') != std::string_view::npos && name.find("kubernetes.io/") == std::string_view::npos;
}

Quantity amountOf(const Field& entry) {
    return decodeQuantity(entry.value()).value_or(Quantity());
}

void validateContainerResourceName(const Field& entry) {
    const std::string_view name = entry.value().key;
    const bool standard = name == "cpu" || name == "memory" || name == "ephemeral-storage" || isHugePages(name);
    if (const std::string problem = labelKeyProblem(name); !problem.empty()) {
        entry.invalidAs(inQuotes(name), problem);
    } else if (!standard && name.find('/') == std::string_view::npos) {
        entry.invalidAs(inQuotes(name), "must be a standard resource for containers");
    }
}

void validateRequestsAgainstLimits(const Field& resources) {
    const ResourceList limits = decodeResourceList(resources["limits"].value());
    for (const auto& [name, request] : decodeResourceList(resources["requests"].value())) {
        const auto limit = limits.find(name);
        const bool overcommits = !isExtended(name.str()) && !isHugePages(name.str());
        if (!limit && !overcommits) {
            resources["limits"].required("Limit must be set for non overcommitable resources");
        } else if (limit && (overcommits ? request > *limit : request != *limit)) {
            resources["requests"].invalidAs(inQuotes(request.str()),
                                            fmt::format("must be {}equal to {} limit of {}",
                                                        overcommits ? "less than or " : "", name, limit->str()));
        }
    }
}

} // namespace

void validateQuantities(const Field& resourceList) {
    for (const Field& entry : resourceList.entries()) {
        const Quantity amount = amountOf(entry);
        const bool counted = isExtended(entry.value().key) || entry.value().key == "pods";
        if (amount < Quantity()) {
            entry.invalidAs(inQuotes(amount.str()), "must be greater than or equal to 0");
        } else if (counted && amount != Quantity::fromUnits(amount.units())) {
            entry.invalidAs(inQuotes(amount.str()), "must be an integer");
        }
    }
}

void validateContainerResources(const Field& resources) {
    bool hugePages = false;
    bool cpuOrMemory = false;
    for (const std::string_view member : {"limits", "requests"}) {
        for (const Field& entry : resources[member].entries()) {
            validateContainerResourceName(entry);
            hugePages |= isHugePages(entry.value().key);
            cpuOrMemory |= entry.value().key == "cpu" || entry.value().key == "memory";
        }
        validateQuantities(resources[member]);
    }
    validateRequestsAgainstLimits(resources);
    if (hugePages && !cpuOrMemory) {
        resources.forbidden("HugePages require cpu or memory");
    }
}

void validatePodResources(const Field& podSpec) {
    const Field resources = podSpec["resources"];
    if (resources.empty()) {
        return;
    }
    for (const std::string_view member : {"limits", "requests"}) {
        for (const Field& entry : resources[member].entries()) {
            const JsonValue name{.type = JsonValue::Type::String, .text = entry.value().key};
            if (!isHugePages(name.text)) {
                entry.showing(name).requireOneOf({"cpu", "hugepages-", "memory"});
            }
        }
        validateQuantities(resources[member]);
    }
    validateRequestsAgainstLimits(resources);

    const PodSpec spec = decodePodSpec(podSpec.value());
    const ResourceList together = containerRequests(spec);
    for (const Field& request : resources["requests"].entries()) {
        if (const Quantity needed = together.amountOf(Symbol(request.value().key)); amountOf(request) < needed) {
            request.invalidAs(
                inQuotes(amountOf(request).str()),
                fmt::format("must be greater than or equal to aggregate container requests of {}", needed.str()));
        }
    }
    for (const Field& container : podSpec["containers"].entries()) {
        for (const Field& limit : container["resources"]["limits"].entries()) {
            if (const auto cap = spec.podLimits.find(Symbol(limit.value().key)); cap && amountOf(limit) > *cap) {
                limit.invalidAs(inQuotes(amountOf(limit).str()),
                                fmt::format("must be less than or equal to pod limits of {}", cap->str()));
            }
        }
    }
}

} // namespace whatif
