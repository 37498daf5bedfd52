#include "stepper/stage_story.h"

#include "model/text.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

constexpr std::size_t mostDetails = 200;

QString filterPurpose(std::string_view plugin) {
    const std::map<std::string_view, QString> purposes{
        {"NodeUnschedulable", Tr::tr("A cordoned node takes no new pod.")},
        {"NodeName", Tr::tr("A pod that names a node can go nowhere else.")},
        {"TaintToleration", Tr::tr("The pod must tolerate each NoSchedule and NoExecute taint of the node.")},
        {"NodeAffinity", Tr::tr("The node's labels must match the pod's nodeSelector and required node affinity.")},
        {"NodePorts", Tr::tr("The host ports that the pod asks for must be free.")},
        {"NodeResourcesFit", Tr::tr("The pod's requests must fit in what the node has left after other pods' "
                                    "requests. Limits and real usage do not count.")},
        {"VolumeRestrictions", Tr::tr("A volume for one user only must not be in use.")},
        {"NodeVolumeLimits", Tr::tr("The node must be able to attach the pod's volumes as well as those it has.")},
        {"VolumeBinding", Tr::tr("Each claim's volume must be reachable from the node, or be able to be made there.")},
        {"VolumeZone", Tr::tr("The node must be in the zone of the pod's volumes.")},
        {"PodTopologySpread", Tr::tr("The pod must not take the skew of a DoNotSchedule spread past its maxSkew.")},
        {"InterPodAffinity", Tr::tr("Required pod affinity and anti-affinity must hold, the pod's own and that of "
                                    "the pods already there.")}};
    return purposes.contains(plugin) ? purposes.at(plugin) : QString();
}

QString scorePurpose(std::string_view plugin) {
    const std::map<std::string_view, QString> purposes{
        {"TaintToleration", Tr::tr("Favours nodes with fewer PreferNoSchedule taints that the pod does not tolerate.")},
        {"NodeAffinity", Tr::tr("Favours nodes that match the pod's preferred node affinity.")},
        {"NodeResourcesFit", Tr::tr("Favours emptier nodes, or fuller ones if the profile packs them.")},
        {"VolumeBinding", Tr::tr("Favours nodes whose volumes suit the size of the claims.")},
        {"PodTopologySpread", Tr::tr("Favours zones and nodes with fewer pods of the same kind.")},
        {"InterPodAffinity", Tr::tr("Favours nodes that suit preferred pod affinity and anti-affinity.")},
        {"NodeResourcesBalancedAllocation", Tr::tr("Favours nodes where cpu and memory would be evenly used.")},
        {"ImageLocality", Tr::tr("Favours nodes that already have the pod's images.")}};
    return purposes.contains(plugin) ? purposes.at(plugin) : QString();
}

QString sentences(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(' ');
}

QString tellEnqueue(const Walked& walked) {
    if (walked.walk.gated) {
        return Tr::tr("The pod has the scheduling gate %1, so it does not enter the queue, and no node is looked at "
                      "until the gate is removed.")
            .arg(shown(walked.pod().spec().schedulingGates.front()));
    }
    return sentences({walked.pod().nodeName.empty()
                          ? QString()
                          : Tr::tr("The pod already has the node %1. This is how it would be placed now.")
                                .arg(shown(walked.pod().nodeName)),
                      Tr::tr("No scheduling gate holds it back, so it enters the queue.")});
}

QString tellQueue(const Walked& walked) {
    const auto ahead = std::ssize(walked.walk.ahead);
    return sentences({Tr::tr("The queue goes by priority, then by time of arrival. This pod's priority is %1.")
                          .arg(walked.pod().shape->priority()),
                      ahead == 0 ? Tr::tr("It is first.")
                                 : countOf(ahead, Tr::tr("1 waiting pod is tried before it."),
                                           Tr::tr("%1 waiting pods are tried before it.")),
                      ahead == 0 ? QString() : Tr::tr("A pod that fits nowhere does not hold up those behind it.")});
}

QString tellRemovals(const CycleStage& stage) {
    if (stage.removed == 0) {
        return Tr::tr("It removes no node.");
    }
    return stage.left == 0 ? Tr::tr("It removes %1, and none is left.").arg(nodeCount(stage.removed))
                           : Tr::tr("It removes %1, which leaves %L2.").arg(nodeCount(stage.removed)).arg(stage.left);
}

QString tellPreFilter(const CycleWalk& walk, const CycleStage& stage) {
    const QString purpose = Tr::tr("Each filter reads the pod once, before any node is looked at.");
    if (!walk.refusal.empty()) {
        return sentences({purpose, Tr::tr("One finds that no node can do: %1.").arg(shown(walk.refusal))});
    }
    return sentences(
        {purpose, stage.removed > 0 ? Tr::tr("The pod's node affinity names the only nodes worth trying.") : "",
         walk.idleFilters.empty() ? QString()
                                  : Tr::tr("These have nothing to check for this pod: %1.")
                                        .arg(shown(join({walk.idleFilters.begin(), walk.idleFilters.end()}, ", ")))});
}

QString tellPreemption(const Walked& walked) {
    const std::optional<PreemptionPlan>& plan = walked.walk.preemption;
    const QString purpose = Tr::tr("No node is left, so the scheduler asks where removing pods of lower priority "
                                   "would make room.");
    if (!plan) {
        return sentences({purpose, walked.walk.mayPreempt ? Tr::tr("There is no such node.")
                                                          : Tr::tr("This pod may not preempt now.")});
    }
    return sentences({purpose,
                      Tr::tr("It nominates %1, and deletes %2 there.")
                          .arg(walked.nameOf(plan->node), podCount(std::ssize(plan->victims))),
                      plan->budgetViolations > 0
                          ? Tr::tr("That breaks a disruption budget, which preemption avoids only where it can.")
                          : QString()});
}

QString tellScore(const Walked& walked, std::size_t index) {
    const CycleStage& stage = walked.walk.stages[index];
    const std::size_t place = walked.walk.scoresAt(index) - 1;
    const auto pointsOf = [&](const WalkedNode& node) { return node.scores[place].weighted; };
    const auto [least, most] = std::ranges::minmax(std::span(walked.walk.nodes).first(stage.left), {}, pointsOf);
    return sentences({scorePurpose(stage.plugin),
                      Tr::tr("Its score, from 0 to 100, is multiplied by the weight %1.").arg(stage.weight),
                      pointsOf(least) == pointsOf(most)
                          ? Tr::tr("Every node gets %1, so the order stays.").arg(pointsOf(most))
                          : Tr::tr("Nodes get from %1 to %2.").arg(pointsOf(least)).arg(pointsOf(most))});
}

QString tellChoice(const Walked& walked, const CycleStage& stage) {
    const CycleWalk& walk = walked.walk;
    const QString chosen = walked.nameOf(walk.chosen);
    if (walk.takesNomination) {
        return Tr::tr("The pod is nominated to %1, which is tried first and passes, so nothing is scored.").arg(chosen);
    }
    if (stage.left == 1) {
        return Tr::tr("Only %1 is left, so nothing is scored.").arg(chosen);
    }
    const QString best = QString::number(walk.nodes.front().total);
    return sentences(
        {walk.tied == 1 ? Tr::tr("%1 has the highest total, %2, and wins.").arg(chosen, best)
                        : Tr::tr("%1 tie at %2, and any of them may be picked. Suppose that it is %3.")
                              .arg(nodeCount(walk.tied), best, chosen),
         walk.sampled ? Tr::tr("In a cluster this large the scheduler stops at the first %L1 nodes that pass, so it "
                               "may never see this one.")
                            .arg(*walk.sampled)
                      : QString()});
}

Row podDetail(const Cluster& cluster, PodId pod) {
    return {.look = Row::Look::Entry,
            .text = shown(cluster[pod].qualifiedName()),
            .trailing = Tr::tr("priority %1").arg(cluster[pod].shape->priority())};
}

} // namespace

QString Walked::nameOf(NodeId node) const {
    return shown(cluster()[node].meta.name);
}

Row stageEntry(const Walked& walked, std::size_t stage) {
    const CycleStage& each = walked.walk.stages[stage];
    Row row{.look = Row::Look::Entry, .text = shown(each.name())};
    if (each.removed > 0) {
        row.trailing = Tr::tr("−%L1").arg(each.removed);
        row.tone = Tone::Bad;
    } else if (each.point == ExtensionPoint::Score) {
        row.trailing = Tr::tr("×%1").arg(each.weight);
        row.colour = static_cast<int>(walked.walk.scoresAt(stage)) - 1; // as in the bars
    }
    return row;
}

QString stageStory(const Walked& walked, std::size_t stage) {
    const CycleWalk& walk = walked.walk;
    const CycleStage& each = walk.stages[stage];
    switch (each.point) {
    case ExtensionPoint::PreEnqueue:
        return tellEnqueue(walked);
    case ExtensionPoint::QueueSort:
        return tellQueue(walked);
    case ExtensionPoint::PreFilter:
        return tellPreFilter(walk, each);
    case ExtensionPoint::Filter:
        return sentences({filterPurpose(each.plugin), tellRemovals(each)});
    case ExtensionPoint::PostFilter:
        return tellPreemption(walked);
    case ExtensionPoint::Requeue:
        return walk.preemption ? Tr::tr("The pod stays Pending while its victims end, and then goes through another "
                                        "cycle. Pods of no higher priority cannot take the room meanwhile.")
                               : Tr::tr("The pod stays Pending. It is tried again when the cluster changes in a way "
                                        "that could help, and at least every five minutes.");
    case ExtensionPoint::Score:
        return tellScore(walked, stage);
    case ExtensionPoint::Select:
        return tellChoice(walked, each);
    case ExtensionPoint::Reserve:
        return Tr::tr("The scheduler counts the pod's requests on %1 from now on, so that the next pod's cycle can "
                      "start while this one is bound.")
            .arg(walked.nameOf(walk.chosen));
    case ExtensionPoint::Permit:
        return Tr::tr("A plugin could hold the pod here, as gang scheduling does until its whole group has room. The "
                      "default profile has none that does.");
    case ExtensionPoint::PreBind:
        return Tr::tr("Claims that waited for a node get their volumes now. Those already bound need nothing.");
    case ExtensionPoint::Bind:
        break;
    }
    return Tr::tr("The pod's spec.nodeName is set to %1, whose kubelet starts it. The scheduler never moves it again.")
        .arg(walked.nameOf(walk.chosen));
}

std::vector<Row> stageDetails(const Walked& walked, std::size_t stage) {
    const CycleWalk& walk = walked.walk;
    const CycleStage& each = walk.stages[stage];
    std::vector<PodId> pods;
    if (each.point == ExtensionPoint::QueueSort) {
        pods = walk.ahead;
    } else if (each.point == ExtensionPoint::PostFilter && walk.preemption) {
        pods = walk.preemption->victims;
    }
    std::vector<Row> rows;
    for (const PodId pod : std::span(pods).first(std::min(pods.size(), mostDetails))) {
        rows.push_back(podDetail(walked.cluster(), pod));
    }
    for (const WalkedNode& node : walk.nodes) {
        const Reason* reason =
            node.removedAt == stage && walk.refusal.empty() ? node.objectionOf(each.plugin) : nullptr;
        if (reason != nullptr && rows.size() < mostDetails) {
            rows.push_back(
                {.look = Row::Look::Fact, .text = walked.nameOf(node.node), .detail = shown(reason->detail)});
        }
    }
    if (const std::size_t all = pods.size() + each.removed; all > rows.size() && !rows.empty()) {
        rows.push_back({.text = Tr::tr("and %L1 more").arg(all - rows.size())});
    }
    if (each.point == ExtensionPoint::Requeue && !walk.message.empty()) {
        rows.push_back({.look = Row::Look::Code, .text = shown(walk.message)});
    }
    return rows;
}

} // namespace whatif::ui
