#include "inspector/descriptions.h"

#include "map/map_words.h"
#include "simulation/qos.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

constexpr std::size_t nodesShown = 3;

void addFacts(std::vector<Row>& rows, const Scene& scene, const Pod& pod) {
    const Cluster& cluster = scene.cluster();
    rows.push_back(heading(Tr::tr("Pod")));
    rows.push_back(fact(Tr::tr("Requests"), shown(describeRequests(*pod.shape))));
    rows.push_back(fact(Tr::tr("QoS"), shown(qosName(qosOf(pod.spec())))));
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

std::vector<Row> describePod(const Scene& scene, PodId id, const Explanation* explanation) {
    const Pod& pod = scene.cluster()[id];
    const Remark status = statusOf(pod);
    std::vector<Row> rows{
        {.look = Row::Look::Title,
         .text = shown(pod.name),
         .detail = dotted({Tr::tr("pod in %1").arg(shown(pod.ns())), pod.simulated ? Tr::tr("simulated") : QString()}),
         .trailing = status.text,
         .tone = status.tone}};
    if (pod.removedBy != Mechanism::None) {
        rows.push_back(paragraph(Tr::tr("Removed by: %1").arg(shown(describeMechanism(pod.removedBy)))));
    } else if (pod.active()) {
        addRefusal(rows, scene, id);
        rows.push_back(explanation != nullptr ? paragraph(shown(explanation->summary))
                                              : paragraph(Tr::tr("Asking the scheduler…"), Tone::Muted));
    }
    if (explanation != nullptr) {
        for (const std::string& unknown : explanation->unknowns) {
            rows.push_back(paragraph(QStringLiteral("? ") + shown(unknown), Tone::Warning));
        }
    }
    addFacts(rows, scene, pod);
    if (explanation != nullptr) {
        addNodes(rows, scene.cluster(), pod, explanation->judgement);
        if (pod.unscheduled()) {
            addMessages(rows, pod, explanation->judgement.message);
        }
    }
    addLabels(rows, pod.labels());
    return rows;
}

} // namespace whatif::ui
