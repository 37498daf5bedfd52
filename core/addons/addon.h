#pragma once

#include "model/addon_object.h"
#include "model/result.h"
#include "simulation/addon_report.h"

#include <memory>

namespace whatif {

class Cluster;
class Controller;

struct AddonSetting {
    enum class Type : std::uint8_t {
        Boolean,
        Integer, // not negative
        Number,  // not negative
        Duration,
        Choice,
        Text,
        File // holds the file's text, from `configure ADDON KEY=FILE` or `--with ADDON.KEY=FILE`
    };

    // Typed in any case, with or without dashes. "max.GROUP", with a dot, stands for max.ANYTHING.
    std::string_view key;
    Type type = Type::Text;
    std::string_view fallback;
    std::string_view help;
    std::vector<std::string_view> choices;
    Result<void> (*check)(std::string_view value) = nullptr; // beyond the type
};

// A controller that some clusters run beside Kubernetes' own.
struct Addon {
    std::string_view name; // "cluster-autoscaler"; case and dashes do not matter when it is typed
    std::string_view title;
    std::vector<std::string_view> aliases;
    bool onByDefault = false;
    // It is present when the cluster has an object of one of these kinds, or a Deployment or CronJob with one of
    // these names, alone, after a release's name or as its app label, or when `isPresent` says so.
    // A kind that could not be read makes a run with the add-on unknown. The two ConfigMaps count as
    // DeschedulerPolicy and PriorityExpander.
    std::vector<std::string_view> kinds;
    std::vector<std::string_view> sharedKinds; // read too, but no sign of this add-on in particular
    std::vector<std::string_view> workloads;
    bool (*isPresent)(const Cluster& cluster) = nullptr;
    std::vector<AddonSetting> settings; // besides "enabled"
    std::unique_ptr<Controller> (*makeController)() = nullptr;

    bool reads(std::string_view kind) const;
};

const std::vector<Addon>& allAddons();
// By its name or an alias. The failure suggests the nearest.
Result<const Addon*> findAddon(std::string_view name);

// The workloads that run it.
std::vector<WorkloadId> programsOf(const Addon& addon, const Cluster& cluster);
bool isPresent(const Addon& addon, const Cluster& cluster);
// Those that are present or were asked for. No workload but the candidates is taken for an add-on's program.
std::vector<AddonState> addonStates(const Cluster& cluster, const std::vector<WorkloadId>& candidates);

bool isFileSetting(const Addon& addon, std::string_view key);
// The failure does not name the key.
Result<void> checkSetting(const AddonSetting& setting, std::string_view value);
// Checks one setting, and writes it under its proper key.
Result<void> chooseSetting(AddonChoices& choices, const Addon& addon, std::string_view key, std::string_view value);
// The value of --with or --without: NAME[,NAME]. --with also takes NAME.KEY=VALUE, which switches NAME on too.
Result<void> chooseByFlag(AddonChoices& choices, std::string_view value, bool enabled);

// An add-on's settings in a cluster, with the defaults filled in. Keys are spelt as in its table.
class AddonSettings {
public:
    AddonSettings(const Cluster& cluster, std::string_view addon);

    bool enabled() const;
    // Switched on by a flag or a step, and not merely by default.
    bool askedFor() const { return isGiven("enabled") && enabled(); }
    bool isGiven(std::string_view key) const;

    std::string text(std::string_view key) const;
    bool isOn(std::string_view key) const { return text(key) == "true"; }
    std::int64_t integer(std::string_view key) const;
    double number(std::string_view key) const;
    Seconds duration(std::string_view key) const;
    // For "max": the values given as max.NAME, by NAME.
    std::map<std::string, std::string> family(std::string_view prefix) const;

private:
    const AddonChoices::mapped_type& given() const;

    const Addon* m_addon;
    std::shared_ptr<const AddonChoices> m_choices;
};

} // namespace whatif
