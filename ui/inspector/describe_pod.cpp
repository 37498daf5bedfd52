#include "inspector/descriptions.h"

#include "editors/json_edits.h"
#include "editors/vocabulary.h"
#include "map/map_words.h"
#include "scenario/baseline.h"
#include "simulation/pressure.h"
#include "simulation/qos.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

constexpr std::size_t nodesShown = 3;

// Its place in the kubelet's queue when the node runs short of memory.
QString evictionRank(const Cluster& cluster, PodId id) {
    const Pod& pod = cluster[id];
    const Signal& memory = evictionSignals().front();
    const std::vector<PodId> order = evictionOrder(cluster, pod.node, memory);
    const auto place = std::ranges::find(order, id);
    if (place == order.end()) {
        return Tr::tr("never by the kubelet, as it is critical");
    }
    const QString rank = Tr::tr("number %1 of %2 to go if its node runs short of memory")
                             .arg(place - order.begin() + 1)
                             .arg(order.size());
    return usageOf(cluster, pod, memory.usage)
               ? rank
               : Tr::tr("%1, by priority alone; a pod that uses more than it requests goes sooner").arg(rank);
}

void addFacts(std::vector<Row>& rows, const Scene& scene, PodId id) {
    const Cluster& cluster = scene.cluster();
    const Pod& pod = cluster[id];
    rows.push_back(heading(Tr::tr("Pod")));
    rows.push_back(fact(Tr::tr("QoS"), shown(qosName(qosOf(pod.spec())))));
    if (pod.active() && pod.node.valid()) {
        rows.push_back(fact(Tr::tr("Eviction"), evictionRank(cluster, id)));
    }
    if (pod.shape->priority() != 0) {
        rows.push_back(fact(Tr::tr("Priority"),
                            dotted({QString::number(pod.shape->priority()), shown(pod.spec().priorityClassName)})));
    }
    if (!pod.nodeName.empty()) {
        const QString name = shown(pod.nodeName);
        rows.push_back(fact(Tr::tr("Node"), pod.node.valid() ? name : Tr::tr("%1 (not in the input)").arg(name),
                            selectionOf(pod.node)));
    }
    if (const WorkloadId top = scene.colours.topOwnerOf(pod); scene.knows(top)) {
        rows.push_back(fact(Tr::tr("Owner"), shown(cluster[top].kindName) + ' ' + shown(cluster[top].meta.name), top));
    } else {
        rows.push_back(fact(Tr::tr("Owner"), Tr::tr("none, so nothing replaces it")));
    }
    for (const BudgetId budget : cluster.budgetsOf(pod)) {
        rows.push_back(fact(Tr::tr("Budget"), budgetEntry(cluster, budget).trailing, budget));
    }
}

Row nodeNote(const Cluster& cluster, const NodeJudgement& judgement) {
    QStringList lines;
    for (const Reason& reason : judgement.reasons) {
        lines << marked(Tone::Bad, shown(reason.detail));
    }
    const Node& node = cluster[judgement.node];
    return {.look = Row::Look::Note,
            .text = shown(node.meta.name),
            .detail = judgement.feasible() ? marked(Tone::Good, Tr::tr("fits, with a score of %1").arg(judgement.total))
                                           : lines.join('\n'),
            .trailing = shown(node.zone()),
            .target = judgement.node};
}

// The plugin that puts one node furthest ahead of another.
QString mainLead(const NodeJudgement& ahead, const NodeJudgement& behind) {
    NodeJudgement::Score lead;
    for (const auto& [plugin, weighted] : ahead.scores) {
        const auto other = std::ranges::find(behind.scores, plugin, &NodeJudgement::Score::plugin);
        if (const std::int64_t by = weighted - (other != behind.scores.end() ? other->weighted : 0);
            by > lead.weighted) {
            lead = {plugin, by};
        }
    }
    return Tr::tr("%1 (+%2)").arg(pluginTitle(lead.plugin).toLower()).arg(lead.weighted);
}

// The scores of the day on which it was placed are lost, so this tells of today's.
QString whyItsNode(const Cluster& cluster, const Pod& pod, const Judgement& judgement) {
    const auto& nodes = judgement.nodes;
    const auto own = std::ranges::find(nodes, pod.node, &NodeJudgement::node);
    if (own == nodes.end() || !own->feasible() || nodes.size() < 2 || !nodes[1].feasible()) {
        return {};
    }
    const NodeJudgement& rival = own == nodes.begin() ? nodes[1] : nodes[0];
    const QString name = shown(cluster[rival.node].meta.name);
    if (rival.total == own->total) {
        return Tr::tr("Its node ties with %1 at %2 points, and chance breaks a tie.").arg(name).arg(own->total);
    }
    return own->total > rival.total
               ? Tr::tr("Its node wins with %1 points to the %2 of %3, mostly on %4.")
                     .arg(own->total)
                     .arg(rival.total)
                     .arg(name, mainLead(*own, rival))
               : Tr::tr("Today %3 would win, with %2 points to its node's %1, mostly on %4. Kubernetes never moves a "
                        "pod for that.")
                     .arg(own->total)
                     .arg(rival.total)
                     .arg(name, mainLead(rival, *own));
}

void addNodes(std::vector<Row>& rows, const Cluster& cluster, const Pod& pod, const Judgement& judgement) {
    if (judgement.nodes.empty()) {
        return;
    }
    const bool fits = judgement.nodes.front().feasible();
    const QString title = fits ? Tr::tr("Best nodes") : Tr::tr("Nearest misses");
    rows.push_back(heading(pod.unscheduled() ? title : Tr::tr("If it were placed again")));
    for (const NodeJudgement& node : std::span(judgement.nodes).first(std::min(nodesShown, judgement.nodes.size()))) {
        rows.push_back(nodeNote(cluster, node));
    }
}

void addMessages(std::vector<Row>& rows, const Pod& pod, const std::string& ours) {
    const std::string observed = pod.observedMessage ? *pod.observedMessage : std::string();
    if (!ours.empty()) {
        rows.push_back(heading(ours == observed ? Tr::tr("The scheduler says") : Tr::tr("The scheduler would say")));
        rows.push_back({.look = Row::Look::Code, .text = shown(ours)});
    }
    if (!observed.empty() && observed != ours) {
        rows.push_back(heading(Tr::tr("In the snapshot it said")));
        rows.push_back({.look = Row::Look::Code, .text = shown(observed)});
    }
}

// What the kubelet wrote in the status of a pod that is not Ready.
QStringList statusMessages(const Pod& pod) {
    const QJsonValue status = valueAt(parseObject(pod.json ? *pod.json : ""), {"status"});
    QStringList messages{status["message"].toString()};
    for (const char* list : {"initContainerStatuses", "containerStatuses"}) {
        for (const QJsonValue container : status[list].toArray()) {
            const QJsonValue waiting = container["state"]["waiting"];
            QStringList parts{container["name"].toString(), waiting["reason"].toString(),
                              waiting["message"].toString()};
            parts.removeAll(QString());
            messages << (waiting.isObject() ? parts.join(": ") : QString());
        }
    }
    messages.removeAll(QString());
    return messages;
}

void addClusterWords(std::vector<Row>& rows, const Baseline& baseline, const Pod& pod) {
    if (pod.ready || pod.simulated) {
        return;
    }
    std::vector<Row> said;
    for (const QString& message : statusMessages(pod)) {
        said.push_back({.look = Row::Look::Code, .text = shown(message.toStdString())});
    }
    for (const PodEvent& event : baseline.eventsOf(pod)) {
        const QString age = shown(formatDuration(std::max<Seconds>(0, baseline.time - event.time)));
        said.push_back({.look = Row::Look::Note,
                        .text = marked(Tone::Warning, shown(event.reason)),
                        .detail = shown(event.message),
                        .trailing = event.time > 0 ? Tr::tr("%1 old").arg(age) : QString(),
                        .tone = Tone::Warning});
    }
    if (!said.empty()) {
        rows.push_back(heading(Tr::tr("The cluster reported")));
        rows.insert(rows.end(), said.begin(), said.end());
    }
}

// Why its eviction was refused, while that still holds it on its node.
void addRefusal(std::vector<Row>& rows, const Scene& scene, PodId id) {
    const CowVector<Event>& events = scene.outcome->events;
    for (std::size_t index = events.size(); scene.side == Side::After && index-- > 0;) {
        if (events[index].pod == id && events[index].type == EventType::EvictionRefused) {
            rows.push_back({.look = Row::Look::Note,
                            .text = marked(Tone::Bad, Tr::tr("Its eviction was refused")),
                            .detail = shown(events[index].detail),
                            .tone = Tone::Bad});
            return;
        }
    }
}

} // namespace

Description describePod(const Scene& scene, PodId id, const Explanation* explanation) {
    const Cluster& cluster = scene.cluster();
    const Pod& pod = cluster[id];
    const Remark status = statusOf(pod);
    Description description{
        {.look = Row::Look::Title,
         .text = shown(pod.name),
         .detail = dotted({Tr::tr("pod in %1").arg(shown(pod.ns())), pod.simulated ? Tr::tr("simulated") : QString()}),
         .trailing = status.text,
         .tone = status.tone}};
    std::vector<Row>& rows = description.rows;
    if (pod.removedBy != Mechanism::None) {
        rows.push_back(paragraph(Tr::tr("Removed by: %1").arg(shown(describeMechanism(pod.removedBy)))));
    } else if (pod.active()) {
        addRefusal(rows, scene, id);
        rows.push_back(explanation != nullptr ? paragraph(shown(explanation->summary))
                                              : paragraph(Tr::tr("Asking the scheduler…"), Tone::Muted));
    }
    if (explanation != nullptr) {
        if (const QString why = whyItsNode(cluster, pod, explanation->judgement); !why.isEmpty()) {
            rows.push_back(paragraph(why));
        }
        for (const std::string& note : explanation->notes) {
            rows.push_back(paragraph(shown(note), Tone::Muted));
        }
        for (const std::string& unknown : explanation->unknowns) {
            rows.push_back(paragraph(QStringLiteral("? ") + shown(unknown), Tone::Warning));
        }
        addSpreadCharts(description, scene, id);
    }
    description.fixesAt = rows.size();
    if (explanation != nullptr && pod.unscheduled()) {
        addMessages(rows, pod, explanation->judgement.message);
        addNodes(rows, cluster, pod, explanation->judgement);
    }
    addClusterWords(rows, *scene.outcome->baseline, pod);
    addFacts(rows, scene, id);
    addRequests(rows, cluster, pod);
    if (explanation != nullptr && !pod.unscheduled()) {
        addNodes(rows, cluster, pod, explanation->judgement);
    }
    addMetadata(rows, pod.labels(), pod.json);
    return description;
}

} // namespace whatif::ui
