#include "addons/addon.h"

#include "formats/addons/config_maps.h"
#include "model/language.h"
#include "model/text.h"
#include "simulation/controller.h"

#include <algorithm>

namespace whatif {

// Each is defined in a folder of its own.
namespace addons {
Addon hpa();
Addon keda();
Addon vpa();
Addon nodeReadiness();
Addon zonalShift();
Addon descheduler();
Addon traffic();
Addon clusterAutoscaler();
Addon karpenter();
Addon eksAutoMode();
Addon cost();
} // namespace addons

// When several have work, the earlier goes first.
const std::vector<Addon>& allAddons() {
    static const std::vector<Addon> all{
        addons::hpa(),        addons::keda(),        addons::vpa(),     addons::nodeReadiness(),
        addons::zonalShift(), addons::descheduler(), addons::traffic(), addons::clusterAutoscaler(),
        addons::karpenter(),  addons::eksAutoMode(), addons::cost(),
    };
    return all;
}

namespace {

bool runsAs(const Workload& workload, std::string_view name) {
    static const std::array appLabels{Symbol("app"), Symbol("app.kubernetes.io/name")};
    const std::string& own = workload.meta.name.str();
    return own == name || (own.ends_with(name) && own[own.size() - name.size() - 1] == '-') ||
           std::ranges::any_of(appLabels, [&](Symbol key) { return workload.meta.labels.valueOf(key) == name; });
}

std::string_view heldKind(const AddonObject& object) {
    if (object.kindName != "ConfigMap") {
        return object.kindName.str();
    }
    return object.meta.name == priorityExpanderName ? "PriorityExpander" : "DeschedulerPolicy";
}

bool hasObjects(const Addon& addon, const Cluster& cluster) {
    const auto isItsObject = [&](Id<AddonObject> id) {
        return std::ranges::count(addon.kinds, heldKind(cluster[id])) > 0;
    };
    return std::ranges::any_of(cluster.all<AddonObject>().ids(), isItsObject) ||
           (addon.isPresent != nullptr && addon.isPresent(cluster));
}

std::vector<WorkloadId> programsAmong(const Addon& addon, const Cluster& cluster, std::span<const WorkloadId> ids) {
    std::vector<WorkloadId> programs;
    if (addon.workloads.empty()) {
        return programs;
    }
    std::ranges::copy_if(ids, std::back_inserter(programs), [&](WorkloadId id) {
        const Workload& workload = cluster[id];
        return (workload.type == WorkloadKind::Deployment || workload.type == WorkloadKind::CronJob) &&
               cluster.all<Workload>().contains(id) &&
               std::ranges::any_of(addon.workloads, [&](std::string_view name) { return runsAs(workload, name); });
    });
    return programs;
}

bool isPresentAmong(const Addon& addon, const Cluster& cluster, std::span<const WorkloadId> candidates) {
    return hasObjects(addon, cluster) || !programsAmong(addon, cluster, candidates).empty();
}

} // namespace

bool Addon::reads(std::string_view kind) const {
    return std::ranges::count(kinds, kind) + std::ranges::count(sharedKinds, kind) > 0;
}

Result<const Addon*> findAddon(std::string_view name) {
    std::vector<std::string> known;
    for (const Addon& addon : allAddons()) {
        const auto meant = [&](std::string_view own) { return spelledAlike(own, name); };
        if (meant(addon.name) || meant(addon.title) || std::ranges::any_of(addon.aliases, meant)) {
            return &addon;
        }
        known.emplace_back(addon.name);
    }
    const std::string hint = didYouMean(name, known);
    return failure("\"{}\" is not an add-on.{}", name,
                   hint.empty() ? say(" They are {}.", listSome(known, known.size())) : hint);
}

std::vector<WorkloadId> programsOf(const Addon& addon, const Cluster& cluster) {
    return programsAmong(addon, cluster, cluster.all<Workload>().ids());
}

bool isPresent(const Addon& addon, const Cluster& cluster) {
    return isPresentAmong(addon, cluster, cluster.all<Workload>().ids());
}

std::vector<AddonState> addonStates(const Cluster& cluster, const std::vector<WorkloadId>& candidates) {
    std::vector<AddonState> states;
    for (const Addon& addon : allAddons()) {
        const AddonSettings settings(cluster, addon.name);
        const bool present = isPresentAmong(addon, cluster, candidates);
        if (present || settings.askedFor()) {
            states.push_back({std::string(addon.name), translated(addon.title), present, settings.enabled()});
        }
    }
    return states;
}

} // namespace whatif
