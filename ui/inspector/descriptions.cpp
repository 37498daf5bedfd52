#include "inspector/descriptions.h"

#include "map/map_words.h"
#include "model/names.h"
#include "style/plain_text.h"

#include <algorithm>

namespace whatif::ui {
namespace {

void addMeters(std::vector<Row>& rows, const Resources& requested, const Resources& allocatable) {
    std::vector<Symbol> resources{names::cpu, names::memory, names::pods};
    if (requested.ephemeralStorage > 0) {
        resources.push_back(names::ephemeralStorage);
    }
    for (const auto& [name, amount] : allocatable.extended) {
        if (amount > 0) {
            resources.push_back(name);
        }
    }
    rows.push_back(heading(Tr::tr("Requested")));
    for (const Symbol resource : resources) {
        const std::int64_t used = requested.amountOf(resource);
        const std::int64_t room = allocatable.amountOf(resource);
        const QString free = describeAmount(resource, std::abs(room - used));
        rows.push_back({.look = Row::Look::Meter,
                        .text = shown(resource),
                        .trailing = dotted({describeUse(requested, allocatable, resource),
                                            (used > room ? Tr::tr("%1 over") : Tr::tr("%1 free")).arg(free)}),
                        .share = static_cast<double>(used) / static_cast<double>(std::max<std::int64_t>(room, 1))});
    }
}

Row podEntry(const Scene& scene, PodId id, const QString& whenReady) {
    const Pod& pod = scene.cluster()[id];
    const Remark status = pod.healthy() ? Remark{whenReady} : statusOf(pod);
    return {.look = Row::Look::Entry,
            .text = shown(pod.name),
            .trailing = status.text,
            .tone = status.tone,
            .colour = scene.colours.of(pod),
            .target = id};
}

void addMembers(std::vector<Row>& rows, const Scene& scene, std::vector<PodId> pods) {
    const Cluster& cluster = scene.cluster();
    std::ranges::sort(pods, {}, [&](PodId id) { return std::tie(cluster[id].ready, cluster[id].name); });
    rows.push_back(heading(podCount(std::ssize(pods))));
    for (const PodId id : pods) {
        rows.push_back(podEntry(scene, id, shown(cluster[id].nodeName)));
    }
}

void addPodsOn(std::vector<Row>& rows, const Scene& scene, const NodeCard& card) {
    rows.push_back(heading(dotted(describeMoves(card))));
    const std::span<const PodTile> placed = scene.map.tilesOf(card);
    std::vector<PodTile> tiles(placed.begin(), placed.end());
    std::ranges::sort(tiles, {}, [](const PodTile& tile) {
        return std::tuple(!tile.refused, tile.look == PodTile::Look::Left, -tile.width, tile.pod);
    });
    for (const PodTile& tile : tiles) {
        const std::int64_t cpu = scene.cluster()[tile.pod].shape->requests.cpu;
        const QString request = Tr::tr("%1 cpu").arg(describeAmount(names::cpu, cpu));
        Row row = podEntry(scene, tile.pod, dotted({tile.arrived ? Tr::tr("arrived") : QString(), request}));
        if (tile.refused) {
            row.trailing = marked(Tone::Bad, Tr::tr("not evicted"));
            row.tone = Tone::Bad;
        }
        row.toolTip = describeTile(scene, tile);
        rows.push_back(row);
    }
}

} // namespace

void addLabels(std::vector<Row>& rows, const Labels& labels) {
    if (!labels.empty()) {
        rows.push_back(heading(Tr::tr("Labels")));
    }
    for (const auto& [key, value] : labels) {
        rows.push_back({.look = Row::Look::Entry,
                        .text = shown(key),
                        .trailing = shown(value),
                        .toolTip = shown(key) + '=' + shown(value)});
    }
}

Row budgetEntry(const Cluster& cluster, BudgetId id) {
    const BudgetStatus& status = cluster[id].status;
    const bool spent = status.disruptionsAllowed <= 0 && status.expectedPods > 0;
    const QString name = shown(cluster[id].meta.qualifiedName());
    const QString healthy = QString::number(status.currentHealthy);
    const QString expected = QString::number(status.expectedPods);
    const QString allowed = QString::number(status.disruptionsAllowed);
    return {.look = Row::Look::Entry,
            .text = name,
            .trailing = Tr::tr("%1/%2 · %3 allowed").arg(healthy, expected, allowed),
            .tone = spent ? Tone::Bad : Tone::Muted,
            .target = id,
            .toolTip = Tr::tr("%1\nHealthy pods: %2 of %3\nNeeded: %4\nDisruptions allowed: %5")
                           .arg(name, healthy, expected, QString::number(status.desiredHealthy), allowed)};
}

std::vector<Row> describeNode(const Scene& scene, NodeId id) {
    const Node& node = scene.cluster()[id];
    const int index = scene.map.cardNamed(node.meta.name);
    // An event can name a node that the steps both added and deleted.
    const NodeCard card =
        index >= 0 ? scene.map.cards[index] : NodeCard{.name = node.meta.name, .state = NodeCard::State::Absent};
    const Remark state = card.state == NodeCard::State::Working ? Remark{Tr::tr("Ready"), Tone::Good} : stateOf(card);
    std::vector<Row> rows{{.look = Row::Look::Title,
                           .text = cardTitle(card),
                           .detail = dotted({shown(node.zone()), instanceTypeOf(node), shown(node.kubeletVersion)}),
                           .trailing = state.text,
                           .tone = state.tone}};
    addMeters(rows, scene.cluster().load(id).requested, node.allocatable);
    if (!node.taints.empty()) {
        QStringList lines;
        for (const Taint& taint : node.taints) {
            lines << shown(taint.str());
        }
        rows.push_back(heading(Tr::tr("Taints")));
        rows.push_back({.look = Row::Look::Code, .text = lines.join('\n')});
    }
    addPodsOn(rows, scene, card);
    addLabels(rows, node.meta.labels);
    return rows;
}

std::vector<Row> describeWorkload(const Scene& scene, WorkloadId id) {
    const Cluster& cluster = scene.cluster();
    const Workload& workload = cluster[id];
    const std::vector<PodId> pods = scene.podsOf(id);
    const auto active = std::ranges::count_if(pods, [&](PodId pod) { return cluster[pod].active(); });
    const auto ready = std::ranges::count_if(pods, [&](PodId pod) { return cluster[pod].healthy(); });
    std::vector<Row> rows{{.look = Row::Look::Title,
                           .text = shown(workload.meta.name),
                           .detail = Tr::tr("%1 in %2").arg(shown(workload.kindName), shown(workload.meta.ns)),
                           .trailing = Tr::tr("%1 of %2 ready").arg(ready).arg(active),
                           .tone = ready < active ? Tone::Warning : Tone::Good}};
    if (workload.inferred) {
        rows.push_back(paragraph(Tr::tr("It is not in the input, and is known only from its pods."), Tone::Muted));
    }
    if (workload.podTemplate.shape) {
        rows.push_back(fact(Tr::tr("Each pod"), shown(describeRequests(*workload.podTemplate.shape))));
    }
    addMembers(rows, scene, pods);
    return rows;
}

std::vector<Row> describeBudget(const Scene& scene, BudgetId id) {
    const Budget& budget = scene.cluster()[id];
    const BudgetStatus& status = budget.status;
    std::vector<Row> rows{{.look = Row::Look::Title,
                           .text = shown(budget.meta.name),
                           .detail = Tr::tr("disruption budget in %1").arg(shown(budget.meta.ns)),
                           .trailing = Tr::tr("%1 allowed").arg(status.disruptionsAllowed),
                           .tone = budgetEntry(scene.cluster(), id).tone}};
    if (budget.minAvailable) {
        rows.push_back(fact(Tr::tr("Rule"), "minAvailable " + shown(budget.minAvailable->str())));
    }
    if (budget.maxUnavailable) {
        rows.push_back(fact(Tr::tr("Rule"), "maxUnavailable " + shown(budget.maxUnavailable->str())));
    }
    rows.push_back(fact(Tr::tr("Selects"), shown(budget.selector.str())));
    rows.push_back(fact(Tr::tr("Healthy"), Tr::tr("%1 of %2").arg(status.currentHealthy).arg(status.expectedPods)));
    rows.push_back(fact(Tr::tr("Needed"), QString::number(status.desiredHealthy)));
    const auto& budgets = scene.outcome->budgets;
    if (const auto run = std::ranges::find(budgets, id, &BudgetOutcome::budget);
        run != budgets.end() && scene.side == Side::After && !scene.outcome->steps.empty()) {
        rows.push_back(fact(Tr::tr("Lowest"), Tr::tr("%1 healthy during the steps").arg(run->lowestHealthy)));
    }
    addMembers(rows, scene, scene.podsOf(id));
    return rows;
}

std::vector<Row> describeCluster(const Scene& scene) {
    const Cluster& cluster = scene.cluster();
    Resources requested;
    Resources allocatable;
    for (const NodeId node : cluster.nodes()) {
        requested.add(cluster.load(node).requested);
        allocatable.add(cluster[node].allocatable);
    }
    std::vector<Row> rows{
        {.look = Row::Look::Title,
         .text = Tr::tr("Whole cluster"),
         .detail = dotted({nodeCount(std::ssize(cluster.nodes())), podCount(std::ssize(cluster.pods())),
                           Tr::tr("Kubernetes 1.%1").arg(cluster.settings().minorVersion)})}};
    if (!cluster.nodes().empty()) {
        addMeters(rows, requested, allocatable);
    }
    rows.push_back(heading(Tr::tr("Things to try")));
    for (const QString& hint : {Tr::tr("Select a Pending pod to see why each node turns it away."),
                                Tr::tr("Right-click a node to cordon, drain, taint or label it."),
                                Tr::tr("Select a workload or a budget to light up its pods."),
                                Tr::tr("Scroll to zoom the map, and drag to pan.")}) {
        rows.push_back(paragraph(hint, Tone::Muted));
    }
    return rows;
}

} // namespace whatif::ui
