#include <QTest>

#include "analysis/walk/cycle_walk.h"
#include "core/support/disks.h"
#include "model/text.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

struct WalkOf {
    WalkOf(const std::string& text, std::string_view name)
        : cluster(baselineOf(text)->cluster), walk(walkCycle(cluster, podNamed(cluster, name))) {}

    // Each with the nodes that it removes: "Filter/NodeAffinity -a".
    QStringList stages() const {
        QStringList lines;
        for (std::size_t stage = 0; stage < walk.stages.size(); ++stage) {
            std::string line = walk.stages[stage].name();
            for (const NodeId id : cluster.nodes()) {
                if (std::ranges::find(walk.nodes, id, &WalkedNode::node)->removedAt == stage) {
                    line += " -" + cluster[id].meta.name.str();
                }
            }
            lines << qt(line);
        }
        return lines;
    }
    QString nameOf(NodeId id) const { return qt(cluster[id].meta.name.str()); }

    Cluster cluster;
    CycleWalk walk;
};

std::string unplaced(std::string_view name, PodParts parts) {
    parts.status = "phase: Pending";
    return observedPod(name, "", parts);
}

} // namespace

class CycleWalkTest : public QObject {
    Q_OBJECT

private slots:
    void removesEachNodeAtTheFirstFilterThatItFails() {
        const std::string tainted = "taints: [{key: team, value: ml, effect: NoSchedule}]";
        const WalkOf subject(
            node("cordoned", {.spec = "unschedulable: true"}) + node("tainted", {.spec = tainted}) +
                node("unlabelled") + node("small", {.room = "cpu: 1, pods: 9", .labels = "disk: ssd"}) +
                node("right", {.labels = "disk: ssd"}) +
                observedPod("subject", "right", {.requests = "cpu: 2", .spec = "nodeSelector: {disk: ssd}"}),
            "subject");
        QCOMPARE(subject.stages(),
                 QStringList({"PreEnqueue/SchedulingGates", "QueueSort/PrioritySort", "PreFilter",
                              "Filter/NodeUnschedulable -cordoned", "Filter/TaintToleration -tainted",
                              "Filter/NodeAffinity -unlabelled", "Filter/NodeResourcesFit -small",
                              "Filter/InterPodAffinity", "Select", "Reserve", "Permit", "Bind/DefaultBinder"}));
        QCOMPARE(subject.nameOf(subject.walk.chosen), "right");
        QVERIFY(std::ranges::count(subject.walk.idleFilters, "NodePorts") == 1);
    }

    void stacksScoresUpToTheSchedulersChoice() {
        const WalkOf subject(node("a") + node("b") + node("c") +
                                 observedPod("subject", "a", {.requests = "cpu: 1", .spec = prefers("b")}),
                             "subject");
        const CycleWalk& walk = subject.walk;
        const auto affinity = std::ranges::find(walk.stages, "Score/NodeAffinity", &CycleStage::name);
        QVERIFY(affinity != walk.stages.end());
        QCOMPARE(affinity->weight, 2);
        const std::size_t scores = walk.scoresAt(static_cast<std::size_t>(affinity - walk.stages.begin()));
        QCOMPARE(walk.nodes[0].totalOfFirst(scores) - walk.nodes[1].totalOfFirst(scores), 200);
        QCOMPARE(walk.nodes[0].totalOfFirst(walk.scoresAt(walk.stages.size() - 1)), walk.nodes[0].total);
        QCOMPARE(subject.nameOf(walk.chosen), "b");
        QCOMPARE(walk.tied, 1U);
    }

    void keepsThePodsOwnNodeInATie() {
        const WalkOf subject(node("a") + node("b") + node("c") + observedPod("subject", "c", {.requests = "cpu: 1"}),
                             "subject");
        QCOMPARE(subject.walk.tied, 3U);
        QCOMPARE(subject.nameOf(subject.walk.chosen), "c");
    }

    void turnsToPreemptionWhenNoNodeIsLeft() {
        const std::string text = node("a") + observedPod("low", "a", {.requests = "cpu: 3"});
        Cluster cluster =
            baselineOf(text + unplaced("subject", {.requests = "cpu: 2", .spec = "priority: 0"}))->cluster;
        const PodId subject = podNamed(cluster, "subject");
        const CycleWalk hopeless = walkCycle(cluster, subject);
        QCOMPARE(qt(hopeless.stages.back().name()), "Requeue");
        QVERIFY(!hopeless.preemption && hopeless.mayPreempt && !hopeless.chosen.valid());
        QVERIFY(hopeless.message.starts_with("0/1 nodes are available: 1 Insufficient cpu."));

        Pod urgent = cluster[subject];
        const Cluster other =
            baselineOf(node("a") + observedPod("urgent", "a", {.requests = "cpu: 2", .spec = "priority: 9"}))->cluster;
        urgent.shape = other[podNamed(other, "urgent")].shape;
        cluster.update(subject, urgent);
        const CycleWalk preempting = walkCycle(cluster, subject);
        QCOMPARE(qt(preempting.stages[preempting.stages.size() - 2].name()), "PostFilter/DefaultPreemption");
        QVERIFY(preempting.preemption.value_or(PreemptionPlan{}).victims == std::vector{podNamed(cluster, "low")});
    }

    void saysWhenThePodMayNotPreempt() {
        const WalkOf subject(
            node("a") + observedPod("low", "a", {.requests = "cpu: 3"}) +
                unplaced("subject", {.requests = "cpu: 2", .spec = "priority: 9, preemptionPolicy: Never"}),
            "subject");
        QVERIFY(!subject.walk.preemption && !subject.walk.mayPreempt);
    }

    void queuesByPriority() {
        const auto huge = [](std::string_view name, int priority) {
            return unplaced(name, {.requests = "cpu: 99", .spec = fmt::format("priority: {}", priority)});
        };
        const WalkOf subject(node("a") + huge("middle", 5) + huge("low", 1) + huge("subject", 3) + huge("high", 9),
                             "subject");
        QCOMPARE(qt(joinEach(subject.walk.ahead, " ", [&](PodId id) { return subject.cluster[id].name; })),
                 "high middle");
    }

    void stopsAtAGateOrARefusal() {
        QCOMPARE(
            WalkOf(node("a") + unplaced("subject", {.spec = "schedulingGates: [{name: hold}]"}), "subject").stages(),
            QStringList{"PreEnqueue/SchedulingGates"});
        QVERIFY(
            WalkOf(node("a") + unplaced("subject", {.spec = "schedulerName: volcano"}), "subject").stages().empty());
        const WalkOf refused(node("a") + zonalDisk("other", "z1") + unplaced("subject", {.spec = mounts("data")}),
                             "subject");
        QCOMPARE(refused.stages().mid(2, 1), QStringList{"PreFilter -a"});
        QCOMPARE(qt(refused.walk.refusal), "persistentvolumeclaim \"data\" not found");
    }

    void bindsVolumesBeforeThePod() {
        const WalkOf subject(
            node("a") + zonalDisk("data", "z1") + observedPod("subject", "a", {.spec = mounts("data")}), "subject");
        QCOMPARE(subject.stages().last(4),
                 QStringList({"Reserve/VolumeBinding", "Permit", "PreBind/VolumeBinding", "Bind/DefaultBinder"}));
    }

    void saysWhenTheRealSearchStopsEarly() {
        std::string nodes;
        for (int number = 0; number < 120; ++number) {
            nodes += node(fmt::format("n{}", number));
        }
        QCOMPARE(WalkOf(nodes + observedPod("subject", "n0"), "subject").walk.sampled, std::optional<std::size_t>(100));
    }
};

REGISTER_TEST(CycleWalkTest)
#include "cycle_walk_test.moc"
