#include "addons/zonal_shift/zonal_shift.h"

#include "addons/running.h"
#include "addons/zonal_shift/endpoints.h"
#include "model/language.h"
#include "model/text.h"

namespace whatif {
namespace {

constexpr std::string_view zonalShiftName = "zonal-shift";

void setShifted(Simulation& simulation, Symbol zone, bool shifted) {
    ClusterSettings settings = simulation.cluster().settings();
    std::erase(settings.shiftedZones, zone);
    if (shifted) {
        settings.shiftedZones.push_back(zone);
    }
    simulation.log({.detail = shifted ? say("{} is shifted: its pods leave the endpoints, and stay running", zone)
                                      : say("the shift of {} ends: its pods are endpoints again", zone)});
    simulation.setSettings(std::move(settings), "ZonalShift");
}

class ZonalShift final : public Cloneable<ZonalShift> {
public:
    std::string begin(Simulation& simulation, Symbol zone) {
        setShifted(simulation, zone, true);
        const std::size_t already = m_cordoned.size();
        for (const NodeId id : std::vector(simulation.cluster().nodes())) {
            if (simulation.cluster()[id].zone() == zone) {
                cordon(simulation, id);
            }
        }
        m_survey = std::make_shared<const AddonReport>(surveyEndpoints(simulation));
        return say("{} cordoned, nothing evicted",
                   counted(static_cast<std::int64_t>(m_cordoned.size() - already), "node"));
    }

    // A node that was cordoned before the shift stays so.
    std::string end(Simulation& simulation, Symbol zone) {
        const Cluster& cluster = simulation.cluster();
        m_survey = std::make_shared<const AddonReport>(surveyEndpoints(simulation));
        setShifted(simulation, zone, false);
        std::int64_t freed = 0;
        for (const NodeId id : std::vector(cluster.nodes())) {
            if (!isShifted(cluster, cluster[id].zone()) && m_cordoned.erase(id) > 0 && cluster[id].unschedulable) {
                Node node = cluster[id];
                node.unschedulable = false;
                simulation.put(std::move(node), say("uncordoned, as the shift ends"));
                ++freed;
            }
        }
        return say("{} uncordoned", counted(freed, "node"));
    }

private:
    bool goesFirst() const override { return true; }

    void cordon(Simulation& simulation, NodeId id) {
        if (Node node = simulation.cluster()[id];
            !node.unschedulable && simulation.cluster().all<Node>().contains(id)) {
            node.unschedulable = true;
            m_cordoned.insert(id);
            simulation.put(std::move(node), say("cordoned, as its zone is shifted"));
        }
    }

    void nodeChanged(Simulation& simulation, NodeId id, const Node* before) override {
        const Symbol zone = simulation.cluster()[id].zone();
        if (isShifted(simulation.cluster(), zone) && (before == nullptr || before->zone() != zone)) {
            m_arrivals.push_back(id);
        }
    }

    bool work(Simulation& simulation) override {
        const std::vector<NodeId> arrivals = std::exchange(m_arrivals, {});
        for (const NodeId id : arrivals) {
            cordon(simulation, id);
        }
        return !arrivals.empty();
    }

    void conclude(Simulation& simulation, const Cluster& /*before*/) override {
        if (m_survey) {
            AddonReport report = shiftedZones(simulation.cluster()).empty() ? *m_survey : surveyEndpoints(simulation);
            simulation.record().reports.push_back(std::move(report));
        }
    }

    std::set<NodeId> m_cordoned;
    std::vector<NodeId> m_arrivals;
    std::shared_ptr<const AddonReport> m_survey; // from when a shift last began or ended
};

Result<std::string> changeShift(Simulation& simulation, Symbol zone,
                                std::string (ZonalShift::*change)(Simulation&, Symbol)) {
    auto& shift = controllerOf<ZonalShift>(simulation, zonalShiftName);
    std::string brief;
    simulation.actAs(shift.addon(), [&] { brief = (shift.*change)(simulation, zone); });
    return brief;
}

} // namespace

Result<std::string> shiftZone(Simulation& simulation, Symbol zone) {
    if (!AddonSettings(simulation.cluster(), zonalShiftName).enabled()) {
        return failure("zonal shift is switched off");
    }
    return changeShift(simulation, zone, &ZonalShift::begin);
}

Result<std::string> endShift(Simulation& simulation, Symbol zone) {
    if (!isShifted(simulation.cluster(), zone)) {
        return failure("the zone \"{}\" is not shifted", zone);
    }
    return changeShift(simulation, zone, &ZonalShift::end);
}

namespace addons {

Addon zonalShift() {
    return {.name = zonalShiftName,
            .title = sayLater("Zonal shift"),
            .onByDefault = true,
            .makeController = []() -> std::unique_ptr<Controller> { return std::make_unique<ZonalShift>(); }};
}

} // namespace addons
} // namespace whatif
