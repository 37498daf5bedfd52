#include "inspector/descriptions.h"

#include "editors/json_edits.h"
#include "map/map_words.h"
#include "model/names.h"
#include "simulation/budget_status.h"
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
    const std::size_t listed = std::min<std::size_t>(pods.size(), 500);
    for (const PodId id : std::span(pods).first(listed)) {
        rows.push_back(podEntry(scene, id, shown(cluster[id].nodeName)));
    }
    if (listed < pods.size()) {
        rows.push_back(paragraph(Tr::tr("And %L1 more.").arg(pods.size() - listed), Tone::Muted));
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

QString taintMeaning(Effect effect) {
    switch (effect) {
    case Effect::NoExecute:
        return Tr::tr("Evicts the pods that do not tolerate it.");
    case Effect::PreferNoSchedule:
        return Tr::tr("New pods avoid it if they can.");
    default:
        return Tr::tr("Keeps off new pods that do not tolerate it.");
    }
}

// How the budget's rule comes to its number of pods.
QString describeNeed(const Budget& budget) {
    const BudgetStatus& status = budget.status;
    const IntOrPercent bound = budget.maxUnavailable.value_or(budget.minAvailable.value_or(IntOrPercent()));
    const QString rounding = Tr::tr("%1 of %2, rounded up").arg(shown(bound.str())).arg(status.expectedPods);
    if (budget.maxUnavailable) {
        const QString sum = Tr::tr("%1 expected − %2 = %3")
                                .arg(status.expectedPods)
                                .arg(bound.roundedUp(status.expectedPods))
                                .arg(status.desiredHealthy);
        return bound.percent ? Tr::tr("%1 (less %2)").arg(sum, rounding) : sum;
    }
    return bound.percent ? QStringLiteral("%1 = %2").arg(rounding).arg(status.desiredHealthy)
                         : QString::number(status.desiredHealthy);
}

Row budgetVerdict(const Cluster& cluster, const Budget& budget, const std::vector<PodId>& pods) {
    const BudgetStatus& status = budget.status;
    if (pods.empty()) {
        return paragraph(Tr::tr("It selects no pod, so it protects nothing."), Tone::Warning);
    }
    if (const std::string problem = budgetSyncProblem(cluster, budget); !problem.empty()) {
        return paragraph(Tr::tr("Kubernetes cannot count its pods, so it allows no eviction: %1.").arg(shown(problem)));
    }
    if (status.disruptionsAllowed > 0) {
        return paragraph(Tr::tr("A drain may evict %1 now, and must then wait for a replacement to be Ready.")
                             .arg(podCount(status.disruptionsAllowed)));
    }
    return paragraph(status.desiredHealthy >= status.expectedPods
                         ? Tr::tr("It needs every one of its pods, so a drain can never evict one.")
                         : Tr::tr("A drain must wait until %1 are Ready.").arg(podCount(status.desiredHealthy + 1)));
}

} // namespace

void addMetadata(std::vector<Row>& rows, const Labels& labels, const JsonText& json) {
    if (!labels.empty()) {
        rows.push_back(heading(Tr::tr("Labels")));
    }
    for (const auto& [key, value] : labels) {
        rows.push_back({.look = Row::Look::Entry,
                        .text = shown(key),
                        .trailing = shown(value),
                        .toolTip = shown(key) + '=' + shown(value)});
    }
    const QJsonObject annotations = valueAt(parseObject(json ? *json : ""), {"metadata", "annotations"}).toObject();
    if (!annotations.empty()) {
        rows.push_back(heading(Tr::tr("Annotations")));
    }
    for (const QString& key : annotations.keys()) {
        constexpr qsizetype longest = 300; // the YAML tab has the rest
        const QString value = annotations[key].toString();
        rows.push_back({.look = Row::Look::Note,
                        .text = shown(key.toStdString()),
                        .detail = shown(value.left(longest).toStdString()) + (value.size() > longest ? "…" : "")});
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

Description describeNode(const Scene& scene, NodeId id) {
    const Node& node = scene.cluster()[id];
    const int index = scene.map.cardNamed(node.meta.name);
    // An event can name a node that the steps both added and deleted.
    const NodeCard card =
        index >= 0 ? scene.map.cards[index] : NodeCard{.name = node.meta.name, .state = NodeCard::State::Absent};
    const Remark state = card.state == NodeCard::State::Working ? Remark{Tr::tr("Ready"), Tone::Good} : stateOf(card);
    Description description{{.look = Row::Look::Title,
                             .text = cardTitle(card),
                             .detail = dotted({shown(node.zone()), machineOf(node), shown(node.kubeletVersion)}),
                             .trailing = state.text,
                             .tone = state.tone}};
    std::vector<Row>& rows = description.rows;
    if (const Remark turnover = turnoverWords(card); !turnover.text.isEmpty()) {
        const QString machine = dotted({machineOf(node), hourlyPrice(card.price)});
        rows.push_back(paragraph(dotted({Tr::tr("It was %1").arg(turnover.text + turnover.suffix), machine})));
    }
    addMeters(rows, scene.cluster().load(id).requested, node.allocatable);
    if (!node.taints.empty()) {
        rows.push_back(heading(Tr::tr("Taints")));
    }
    for (const Taint& taint : node.taints) {
        rows.push_back({.look = Row::Look::Note,
                        .text = shown(taint.str()),
                        .detail = taintMeaning(taint.effect),
                        .toolTip = shown(taint.str())});
    }
    addPodsOn(rows, scene, card);
    description.fixesAt = rows.size();
    addMetadata(rows, node.meta.labels, node.meta.json);
    return description;
}

Description describeWorkload(const Scene& scene, WorkloadId id) {
    const Cluster& cluster = scene.cluster();
    const Workload& workload = cluster[id];
    const std::vector<PodId> pods = scene.podsOf(id);
    std::vector<PodId> active;
    std::ranges::copy_if(pods, std::back_inserter(active), [&](PodId pod) { return cluster[pod].active(); });
    const auto ready = std::ranges::count_if(pods, [&](PodId pod) { return cluster[pod].healthy(); });
    Description description{{.look = Row::Look::Title,
                             .text = shown(workload.meta.name),
                             .detail = Tr::tr("%1 in %2").arg(shown(workload.kindName), shown(workload.meta.ns)),
                             .trailing = Tr::tr("%1 of %2 ready").arg(ready).arg(active.size()),
                             .tone = ready < std::ssize(active) ? Tone::Warning : Tone::Good}};
    std::vector<Row>& rows = description.rows;
    if (workload.inferred) {
        rows.push_back(paragraph(Tr::tr("It is not in the input, and is known only from its pods."), Tone::Muted));
    }
    if (!active.empty()) {
        // The newest has the current rules.
        const PodId newest = std::ranges::max(active, {}, [&](PodId pod) { return cluster[pod].created; });
        rows.push_back(fact(Tr::tr("Each pod"), shown(describeRequests(*cluster[newest].shape))));
        for (const BudgetId budget : cluster.budgetsOf(cluster[newest])) {
            rows.push_back(fact(Tr::tr("Budget"), budgetEntry(cluster, budget).trailing, budget));
        }
        if (std::ranges::count(addSpreadCharts(description, scene, newest), names::zone) == 0) {
            addZoneChart(description, scene, active);
        }
    }
    description.fixesAt = rows.size();
    addMembers(rows, scene, pods);
    addMetadata(rows, workload.meta.labels, workload.meta.json);
    return description;
}

Description describeBudget(const Scene& scene, BudgetId id) {
    const Budget& budget = scene.cluster()[id];
    const BudgetStatus& status = budget.status;
    const std::vector<PodId> pods = scene.podsOf(id);
    Description description{{.look = Row::Look::Title,
                             .text = shown(budget.meta.name),
                             .detail = Tr::tr("disruption budget in %1").arg(shown(budget.meta.ns)),
                             .trailing = Tr::tr("%1 allowed").arg(status.disruptionsAllowed),
                             .tone = budgetEntry(scene.cluster(), id).tone}};
    std::vector<Row>& rows = description.rows;
    if (!scene.cluster().all<Budget>().contains(id)) {
        description.title.trailing = Tr::tr("deleted");
        rows.push_back(paragraph(Tr::tr("The steps deleted it."), Tone::Muted));
        return description;
    }
    rows.push_back(budgetVerdict(scene.cluster(), budget, pods));
    rows.push_back(heading(Tr::tr("The arithmetic")));
    if (budget.minAvailable) {
        rows.push_back(fact(Tr::tr("Rule"), "minAvailable " + shown(budget.minAvailable->str())));
    }
    if (budget.maxUnavailable) {
        rows.push_back(fact(Tr::tr("Rule"), "maxUnavailable " + shown(budget.maxUnavailable->str())));
    }
    rows.push_back(fact(Tr::tr("Selects"), shown(budget.selector.str())));
    rows.push_back(fact(Tr::tr("Healthy"), Tr::tr("%1 of %2").arg(status.currentHealthy).arg(status.expectedPods)));
    rows.push_back(fact(Tr::tr("Needed"), describeNeed(budget)));
    const bool subtracts = status.currentHealthy - status.desiredHealthy == status.disruptionsAllowed;
    rows.push_back(fact(Tr::tr("Allowed"), subtracts ? Tr::tr("%1 healthy − %2 needed = %3")
                                                           .arg(status.currentHealthy)
                                                           .arg(status.desiredHealthy)
                                                           .arg(status.disruptionsAllowed)
                                                     : QString::number(status.disruptionsAllowed)));
    if (scene.side == Side::After && !scene.outcome->steps.empty() && scene.outcome->after.all<Budget>().contains(id)) {
        rows.push_back(
            fact(Tr::tr("Lowest"),
                 Tr::tr("%1 healthy during the steps").arg(budgetOutcome(*scene.outcome, id).lowestHealthy)));
    }
    description.fixesAt = rows.size();
    addMembers(rows, scene, pods);
    addMetadata(rows, budget.meta.labels, budget.meta.json);
    return description;
}

Description describeCluster(const Scene& scene) {
    const Cluster& cluster = scene.cluster();
    Resources requested;
    Resources allocatable;
    for (const NodeId node : cluster.nodes()) {
        requested.add(cluster.load(node).requested);
        allocatable.add(cluster[node].allocatable);
    }
    qint64 pods = std::ssize(scene.map.waiting);
    for (const NodeCard& card : scene.map.cards) {
        pods += card.pods();
    }
    Description description{{.look = Row::Look::Title,
                             .text = Tr::tr("Whole cluster"),
                             .detail = dotted({nodeCount(std::ssize(cluster.nodes())), podCount(pods),
                                               Tr::tr("Kubernetes 1.%1").arg(cluster.settings().minorVersion)})}};
    std::vector<Row>& rows = description.rows;
    if (!cluster.nodes().empty()) {
        addMeters(rows, requested, allocatable);
    }
    rows.push_back(heading(Tr::tr("Things to try")));
    for (const QString& hint : {Tr::tr("Select a Pending pod to see why each node turns it away."),
                                Tr::tr("Right-click a node to drain, taint, clone or fail it."),
                                Tr::tr("Select a pod, and change any of its rules in the Rules tab."),
                                Tr::tr("Select a workload or a budget to light up its pods.")}) {
        rows.push_back(paragraph(hint, Tone::Muted));
    }
    return description;
}

} // namespace whatif::ui
