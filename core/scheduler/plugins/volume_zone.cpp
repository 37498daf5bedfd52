#include "model/language.h"
#include "model/names.h"
#include "scheduler/label_mismatch.h"
#include "scheduler/plugin.h"

#include <algorithm>

namespace whatif::plugins {
namespace {

// Each label, with the one that stands in for it on a node that lacks it.
const std::array<std::pair<Symbol, Symbol>, 4>& zoneLabels() {
    static const std::array<std::pair<Symbol, Symbol>, 4> labels{{{names::betaZone, names::zone},
                                                                  {names::betaRegion, names::region},
                                                                  {names::zone, names::zone},
                                                                  {names::region, names::region}}};
    return labels;
}

std::vector<Symbol> splitZones(std::string_view text) {
    std::vector<Symbol> zones;
    for (std::size_t end = text.find("__"); end != std::string_view::npos; end = text.find("__")) {
        zones.emplace_back(text.substr(0, end));
        text.remove_prefix(end + 2);
    }
    zones.emplace_back(text);
    return zones;
}

class LabelledVolumes final : public FilterOf<LabelledVolumes> {
public:
    explicit LabelledVolumes(const Attempt& attempt) {
        for (const Volume& volume : attempt.shape.spec.volumes) {
            const Claim* claim = volume.source == Volume::Source::Claim
                                     ? attempt.cluster.all<Claim>().find(attempt.shape.ns, volume.target)
                                     : nullptr;
            if (claim == nullptr || claim->unseen || claim->spec.volumeName.empty()) {
                continue;
            }
            const auto* bound = attempt.cluster.all<PersistentVolume>().find(claim->spec.volumeName);
            if (bound == nullptr) {
                refuse(fmt::format("persistentvolume \"{}\" not found", claim->spec.volumeName));
                return;
            }
            for (const auto& [key, fallback] : zoneLabels()) {
                if (const auto zones = bound->meta.labels.find(key)) {
                    m_pins.push_back({volume.target, {key, Operator::In, splitZones(zones->str())}, fallback});
                }
            }
        }
    }

    Rejection check(const NodeView& view) const override {
        return Rejection::unresolvableIf(
            std::ranges::any_of(m_pins, [&](const Pin& pin) { return excludes(pin, view.node); }));
    }

    bool yieldsToPreemption() const override { return false; }

    std::string message(int /*bit*/) const override { return "node(s) had no available volume zone"; }

    std::vector<Reason> explain(const NodeView& view) const override {
        std::vector<Reason> reasons;
        for (const Pin& pin : m_pins) {
            if (excludes(pin, view.node)) {
                reasons.push_back({.brief = say("volume in {}", pin.zones.values.front()),
                                   .detail = say("the volume of claim {} needs {}, and the node has {}", pin.claim,
                                                 pin.zones.str(), describeLabel(view.node, pin.fallback)),
                                   .cause = say("its volume is in {}", pin.zones.values.front()),
                                   .rule = Rule::VolumeReach,
                                   .key = pin.claim,
                                   .wanted = {{pin.fallback, Operator::In, pin.zones.values}}});
            }
        }
        return reasons;
    }

private:
    struct Pin {
        Symbol claim;
        Requirement zones;
        Symbol fallback;
    };

    static bool excludes(const Pin& pin, const Node& node) {
        const Labels& labels = node.meta.labels;
        const bool zoned =
            std::ranges::any_of(zoneLabels(), [&](const auto& label) { return labels.has(label.first); });
        return zoned && !pin.zones.accepts(labels.find(labels.has(pin.zones.key) ? pin.zones.key : pin.fallback));
    }

    std::vector<Pin> m_pins;
};

std::unique_ptr<Filter> makeZoneFilter(const Attempt& attempt) {
    return attempt.shape.hasVolume(Volume::Source::Claim) ? std::make_unique<LabelledVolumes>(attempt) : nullptr;
}

} // namespace

Plugin volumeZone() {
    return {.name = "VolumeZone", .filter = makeZoneFilter};
}

} // namespace whatif::plugins
