#include "addons/addon.h"
#include "addons/capacity/prices.h"
#include "addons/capacity/turnover.h"
#include "model/language.h"
#include "model/node_pools.h"
#include "model/text.h"
#include "simulation/simulation.h"

#include <cmath>

namespace whatif {
namespace {

struct BillChange {
    Bill before;
    Bill after;
};

std::string billCell(const Bill& bill) {
    return bill.unpriced > 0 ? say("no price") : formatPrice(bill.perHour);
}

std::vector<std::vector<std::string>> costRows(const Cluster& before, const Cluster& after, const Prices& prices) {
    std::map<std::pair<Symbol, std::string>, BillChange> byKind;
    for (const auto& [cluster, side] :
         {std::pair(&before, &BillChange::before), std::pair(&after, &BillChange::after)}) {
        for (const NodeId id : cluster->nodes()) {
            const Node& node = (*cluster)[id];
            (byKind[{poolOf(node).value, describeMachine(node)}].*side).add(node, prices);
        }
    }
    std::vector<std::vector<std::string>> rows;
    for (const bool changed : {true, false}) {
        for (const auto& [kind, bills] : byKind) {
            if (changed == (bills.before.nodes != bills.after.nodes)) {
                rows.push_back({kind.first.empty() ? "-" : kind.first.str(), kind.second,
                                std::to_string(bills.before.nodes), std::to_string(bills.after.nodes),
                                billCell(bills.before), billCell(bills.after)});
            }
        }
    }
    return rows;
}

AddonReport costReport(const Cluster& before, const Cluster& after) {
    const Prices prices(after);
    const Bill was = billOf(before, prices);
    const Bill is = billOf(after, prices);
    const auto rounded = [](double dollars) { return std::round(dollars * 1e6) / 1e6; };
    AddonReport report{.name = "cost",
                       .title = say("Cost per hour"),
                       .summary = say("{} for {} before, and {} for {} after. {}", formatPrice(was.perHour),
                                      counted(was.nodes - was.unpriced, "node"), formatPrice(is.perHour),
                                      is.nodes - is.unpriced, prices.basis(was.spot + is.spot > 0)),
                       .columns = {say("Pool"), say("Type"), say("Nodes before"), say("Nodes after"),
                                   say("Cost before"), say("Cost after")},
                       .rows = costRows(before, after, prices),
                       .figures = {{"before", rounded(was.perHour)},
                                   {"after", rounded(is.perHour)},
                                   {"nodesBefore", was.nodes},
                                   {"nodesAfter", is.nodes},
                                   {"unpricedBefore", was.unpriced},
                                   {"unpricedAfter", is.unpriced}}};
    if (was.unpriced + is.unpriced > 0) {
        report.summary += say(" That leaves out {} before and {} after whose type is not in the instance table.",
                              counted(was.unpriced, "node"), is.unpriced);
    }
    return report;
}

class CostReporter final : public Cloneable<CostReporter> {
    void conclude(Simulation& simulation, const Cluster& before) override {
        const Cluster& after = simulation.cluster();
        if (running() && (AddonSettings(after, "cost").askedFor() || !runningNodeAutoscalers(after).empty() ||
                          !turnoverOf(before, after, simulation.events()).empty())) {
            simulation.record().reports.push_back(costReport(before, after));
        }
    }
};

} // namespace

namespace addons {

Addon cost() {
    using Type = AddonSetting::Type;
    return {
        .name = "cost",
        .title = sayLater("Instance types and cost"),
        .onByDefault = true,
        .settings = {{.key = "instance-types",
                      .type = Type::File,
                      .help = sayLater("a CSV file of instance types and prices, in place of the bundled EC2 table"),
                      .check =
                          [](std::string_view text) {
                              return text.empty() ? Result<void>()
                                                  : parseInstanceTable(text).map([](const InstanceTable&) {});
                          }},
                     {.key = "spot-discount",
                      .type = Type::Integer,
                      .fallback = "60",
                      .help = sayLater("an assumption: by how many percent spot is cheaper than on-demand"),
                      .check =
                          [](std::string_view text) {
                              return parseInteger(text) < 100 ? Result<void>()
                                                              : failure("it is a percentage below 100");
                          }}},
        .makeController = []() -> std::unique_ptr<Controller> { return std::make_unique<CostReporter>(); }};
}

} // namespace addons

} // namespace whatif
