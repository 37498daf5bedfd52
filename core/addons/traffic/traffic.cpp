#include "addons/traffic/traffic.h"

#include "addons/running.h"
#include "addons/traffic/locality.h"
#include "addons/zonal_shift/endpoints.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>
#include <cmath>

namespace whatif {
namespace {

constexpr std::string_view trafficName = "traffic";
constexpr double bytesInAGigabyte = 1e9;

struct TrafficFlow {
    TrafficEnd from;
    TrafficEnd to;
    double bytesAMonth = 0;
};

struct TrafficEstimate {
    CallShares shares;
    double milliseconds = 0;
    double dollarsAMonth = 0;
};

std::vector<PodId> podsAt(const Cluster& cluster, const TrafficEnd& end) {
    if (end.kind == Service::kind) {
        const Service* service = cluster.all<Service>().find(end.ns, end.name);
        return service != nullptr ? cluster.podsMatching(end.ns, service->selector) : std::vector<PodId>();
    }
    if (const PodId pod = cluster.findPod(end.ns, end.name.str()); end.kind == Pod::kind && pod.valid()) {
        return {pod};
    }
    const WorkloadId workload = cluster.all<Workload>().idOf(end.ns, end.name, end.kind);
    return workload.valid() ? cluster.podsUnder(workload) : std::vector<PodId>();
}

std::optional<TrafficEstimate> estimateOf(const Cluster& cluster, const TrafficFlow& flow, Routing routing,
                                          const AddonSettings& figures) {
    std::vector<PodId> callers = podsAt(cluster, flow.from);
    std::erase_if(callers, [&](PodId id) { return !cluster[id].healthy(); });
    const auto shares =
        sharesOfCalls(cluster, figures.isOn("shifted-pods-call") ? callers : endpointsAmong(cluster, callers),
                      endpointsAmong(cluster, podsAt(cluster, flow.to)), routing);
    if (!shares) {
        return std::nullopt;
    }
    return TrafficEstimate{*shares,
                           (shares->sameNode * figures.number("same-node-ms")) +
                               (shares->sameZone * figures.number("same-zone-ms")) +
                               (shares->acrossZones * figures.number("cross-zone-ms")),
                           shares->acrossZones * flow.bytesAMonth / bytesInAGigabyte * figures.number("price-per-gb")};
}

std::string shareText(double share) {
    return fmt::format("{:g}%", std::round(share * 1000) / 10);
}

// What the flows sum to under one routing, at one moment.
struct TrafficCase {
    Routing routing;
    std::string_view routingName;
    const Cluster* cluster;
    std::string_view when;
    double dollars = 0;
};

void addTrafficRow(AddonReport& report, const std::string& flow, TrafficCase& each,
                   const std::optional<TrafficEstimate>& estimate) {
    std::vector<std::string>& row = report.rows.emplace_back();
    row = {flow, translated(each.routingName), translated(each.when)};
    if (!estimate) {
        row.insert(row.end(), {"-", "-", "-", say("no Ready pod"), "-"});
        return;
    }
    const auto& [shares, milliseconds, dollars] = *estimate;
    row.insert(row.end(), {shareText(shares.sameNode), shareText(shares.sameZone), shareText(shares.acrossZones),
                           fmt::format("{:.2f} ms", milliseconds), fmt::format("${:.2f}", dollars)});
    for (const auto& [name, value] :
         {std::pair("sameNode", shares.sameNode), std::pair("sameZone", shares.sameZone),
          std::pair("acrossZones", shares.acrossZones), std::pair("ms", milliseconds), std::pair("cost", dollars)}) {
        report.figures[fmt::format("{}/{}/{}/{}", flow, each.routingName, each.when, name)] = value;
    }
    each.dollars += dollars;
}

class Traffic final : public Cloneable<Traffic> {
public:
    void declare(const TrafficFlow& flow) {
        std::erase_if(m_flows, [&](const TrafficFlow& old) { return old.from == flow.from && old.to == flow.to; });
        m_flows.push_back(flow);
    }

private:
    // A name is given in full only where a short one would be in doubt.
    std::string titleOf(const TrafficEnd& end) const {
        const auto clashes = [&](const TrafficEnd& other) { return other.name == end.name && other != end; };
        const bool inDoubt = std::ranges::any_of(
            m_flows, [&](const TrafficFlow& flow) { return clashes(flow.from) || clashes(flow.to); });
        return inDoubt ? fmt::format("{}/{}/{}", end.kind, end.ns, end.name) : end.name.str();
    }

    void conclude(Simulation& simulation, const Cluster& before) override {
        if (m_flows.empty()) {
            return;
        }
        const Cluster& after = simulation.cluster();
        const AddonSettings figures(after, trafficName);
        std::array<TrafficCase, 4> cases{{{Routing::Even, sayLater("even"), &before, sayLater("before")},
                                          {Routing::Even, sayLater("even"), &after, sayLater("after")},
                                          {Routing::ZoneLocal, sayLater("zone-local"), &before, sayLater("before")},
                                          {Routing::ZoneLocal, sayLater("zone-local"), &after, sayLater("after")}}};
        AddonReport report{.name = std::string(trafficName),
                           .title = say("Traffic"),
                           .columns = {say("Calls"), say("Routing"), say("When"), say("Same node"), say("Same zone"),
                                       say("Across zones"), say("Latency"), say("A month")}};
        for (const TrafficFlow& flow : m_flows) {
            for (TrafficCase& each : cases) {
                addTrafficRow(report, say("{} to {}", titleOf(flow.from), titleOf(flow.to)), each,
                              estimateOf(*each.cluster, flow, each.routing, figures));
            }
        }
        const bool unlabelled = std::ranges::any_of(after.nodes(), [&](NodeId id) { return after[id].zone().empty(); });
        report.summary = say("Calls across zones cost an estimated ${:.2f} a month before and ${:.2f} after; "
                             "routed zone-locally, ${:.2f} and ${:.2f}.{}",
                             cases[0].dollars, cases[1].dollars, cases[2].dollars, cases[3].dollars,
                             unlabelled ? say(" Nodes without a zone label count as one zone.") : "");
        simulation.record().reports.push_back(std::move(report));
    }

    std::vector<TrafficFlow> m_flows;
};

} // namespace

Result<double> parseBytesAMonth(std::string_view text) {
    constexpr double hoursInAMonth = 730;
    static const std::map<std::string, double, std::less<>> periodsInAMonth{{"s", hoursInAMonth * 3600},
                                                                            {"min", hoursInAMonth * 60},
                                                                            {"h", hoursInAMonth},
                                                                            {"hour", hoursInAMonth},
                                                                            {"d", hoursInAMonth / 24},
                                                                            {"day", hoursInAMonth / 24},
                                                                            {"mo", 1},
                                                                            {"month", 1}};
    const std::size_t slash = text.find('/');
    std::string amount(text.substr(0, slash));
    if (amount.ends_with('B')) {
        amount.pop_back();
    }
    if (amount.ends_with('K')) {
        amount.back() = 'k';
    }
    const auto bytes = amount.ends_with('m') ? std::nullopt : Quantity::parse(amount);
    const auto period = periodsInAMonth.find(slash == std::string_view::npos ? "month" : text.substr(slash + 1));
    if (!bytes || *bytes < Quantity() || period == periodsInAMonth.end()) {
        return failure(
            "\"{}\" is not an amount of bytes: give a month's, such as 500GB or 2Ti, or a rate with /s, /h or /day",
            text);
    }
    return static_cast<double>(bytes->units()) * period->second;
}

Result<std::string> declareTraffic(Simulation& simulation, const TrafficEnd& from, const TrafficEnd& to,
                                   double bytesAMonth) {
    auto& traffic = controllerOf<Traffic>(simulation, trafficName);
    const AddonSettings figures(simulation.cluster(), trafficName);
    if (!figures.enabled()) {
        return failure("traffic estimates are switched off");
    }
    const TrafficFlow flow{from, to, bytesAMonth};
    traffic.declare(flow);
    const auto even = estimateOf(simulation.cluster(), flow, Routing::Even, figures);
    const auto local = estimateOf(simulation.cluster(), flow, Routing::ZoneLocal, figures);
    return even && local ? say("{} across zones, or {} if zone-local", shareText(even->shares.acrossZones),
                               shareText(local->shares.acrossZones))
                         : say("one side has no Ready pod");
}

namespace addons {

Addon traffic() {
    using Type = AddonSetting::Type;
    return {.name = trafficName,
            .title = sayLater("Traffic locality"),
            .onByDefault = true,
            .settings = {{"same-node-ms", Type::Number, "0.1", sayLater("the latency of a call on one node")},
                         {"same-zone-ms", Type::Number, "0.5",
                          sayLater("the latency of a call to another node in the zone")},
                         {"cross-zone-ms", Type::Number, "3", sayLater("the latency of a call to another zone")},
                         {"price-per-gb", Type::Number, "0.01", sayLater("dollars for a GB that crosses zones")},
                         {"shifted-pods-call", Type::Boolean, "false",
                          sayLater("whether pods in a shifted zone go on making calls, though they get none")}},
            .makeController = []() -> std::unique_ptr<Controller> { return std::make_unique<Traffic>(); }};
}

} // namespace addons
} // namespace whatif
