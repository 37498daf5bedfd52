#include <QTest>

#include "core/analysis/fixing.h"
#include "scheduler/relations.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

std::string waiting(PodParts parts, std::string_view name = "subject") {
    parts.status = "phase: Pending" + (parts.status.starts_with(',') ? parts.status : "");
    return observedPod(name, "", parts);
}

std::string filler(std::string_view nodeName, const std::string& requests) {
    return observedPod(fmt::format("filler-{}", nodeName), nodeName, {.requests = requests});
}

std::string diskIn(std::string_view zone) {
    return object("PersistentVolume", "disk",
                  fmt::format("spec: {{capacity: {{storage: 1Gi}}, accessModes: [ReadWriteOnce], csi: {{driver: d, "
                              "volumeHandle: h}}, "
                              "claimRef: {{namespace: default, name: data}}, nodeAffinity: {{required: "
                              "{{nodeSelectorTerms: [{{matchExpressions: "
                              "[{{key: topology.kubernetes.io/zone, operator: In, values: [{}]}}]}}]}}}}}}",
                              zone)) +
           object("PersistentVolumeClaim", "data",
                  "spec: {volumeName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}");
}

std::string claimOfClass(std::string_view name) {
    return object("StorageClass", "fast", "provisioner: disks.example.com") +
           object("PersistentVolumeClaim", "data",
                  fmt::format("spec: {{storageClassName: {}, accessModes: [ReadWriteOnce], resources: {{requests: "
                              "{{storage: 1Gi}}}}}}, status: {{phase: Pending}}",
                              name),
                  "uid: u");
}

std::string podEvent(std::string_view reason, std::string_view type, std::string_view minute) {
    return object("Event", lowercase(reason),
                  fmt::format("type: {}, reason: {}, message: said, lastTimestamp: '2025-01-01T00:{}:00Z', "
                              "involvedObject: {{kind: Pod, namespace: default, name: subject}}",
                              type, reason, minute));
}

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheRootCause_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("summary");
        const auto addRow = [](const char* name, const std::string& cluster, const char* kind, const char* summary) {
            QTest::newRow(name) << qt(cluster) << kind << summary;
        };
        const std::string two = node("a", {.labels = "disk: ssd"}) + node("b", {.zone = "z2"});
        const std::string tainted = "taints: [{key: team, value: ml, effect: NoSchedule}]";
        addRow("fragmented", two + filler("a", "cpu: 2500m") + filler("b", "cpu: 3") + waiting({.requests = "cpu: 2"}),
               "unschedulable fragmented",
               "Both nodes are short of cpu: it needs 2, and the nearest, a, lacks 500m. Together they have 2500m cpu "
               "free, so the room is fragmented.");
        addRow("full", two + filler("a", "cpu: 3500m") + filler("b", "cpu: 4") + waiting({.requests = "cpu: 2"}),
               "unschedulable full", "Both nodes are short of cpu: it needs 2, and the nearest, a, lacks 1500m.");
        addRow("larger than any node, whatever the taints",
               node("a", {.spec = tainted}) + node("b") + waiting({.requests = "cpu: 5"}), "unschedulable too-large",
               "It is larger than any node: it needs 5 cpu, and the largest, b, has 4 even when empty.");
        addRow(
            "two rules that no node meets together",
            two + diskIn("z2") + waiting({.spec = mounts("data") + ", nodeSelector: {disk: ssd}"}),
            "unschedulable contradiction",
            "No node can ever satisfy both its disk data in zone z2 (1 node) and its nodeSelector disk=ssd (1 node).");
        addRow("a misspelt value", two + waiting({.spec = "nodeSelector: {disk: sdd}"}), "unschedulable missing-label",
               "No node matches its nodeSelector disk=sdd. The closest is disk=ssd, the only value of that key.");
        addRow("a misspelt key", two + waiting({.spec = "nodeSelector: {disktype: ssd}"}),
               "unschedulable missing-label",
               "No node matches its nodeSelector disktype=ssd. 0 of 2 nodes have that key; the closest key is disk.");
        addRow("a key like no other", two + waiting({.spec = "nodeSelector: {tier: gold}"}),
               "unschedulable missing-label",
               "No node matches its nodeSelector tier=gold. 0 of 2 nodes have that key.");
        addRow("the disk's zone is full",
               two + node("c") + diskIn("z1") + filler("a", "memory: 7580Mi") + filler("c", "memory: 8Gi") +
                   waiting({.requests = "memory: 1Gi", .spec = mounts("data")}),
               "unschedulable full",
               "Its disk (claim data) is in zone z1, and both nodes open to it are short of memory: it needs 1Gi, and "
               "the nearest, a, lacks 412Mi.");
        addRow("the pool that it selects is tainted",
               node("a", {.labels = "pool: ml", .spec = tainted}) + node("b") +
                   waiting({.spec = "nodeSelector: {pool: ml}"}),
               "unschedulable closed",
               "It needs a node with pool=ml, and the only node open to it, a, has the taint team=ml:NoSchedule, which "
               "it does not tolerate.");
        addRow("cordoned", node("a", {.spec = "unschedulable: true"}) + waiting({}), "unschedulable closed",
               "The only node, a, is cordoned.");
        addRow("no such claim", two + claimOfClass("fast") + waiting({.spec = mounts("date")}),
               "waiting-on-claim claim",
               "It waits for the claim date, which does not exist in the namespace default; the closest name is data.");
        addRow("no such class", two + claimOfClass("fats") + waiting({.spec = mounts("data")}),
               "waiting-on-claim claim",
               "It waits for the claim data, which is unbound: its StorageClass fats does not exist; the closest name "
               "is fast.");
        addRow("gated", two + waiting({.spec = "schedulingGates: [{name: queue}]"}), "gated gated",
               "It is gated: the scheduler does not look at it until queue is removed from its schedulingGates.");
        addRow(
            "another scheduler", two + waiting({.spec = "schedulerName: volcano"}), "other-scheduler other-scheduler",
            "It is left to the scheduler volcano, whose profile is not in the input, so where it would go is unknown.");
        addRow("nominated",
               node("a", {.meta = "uid: u"}) +
                   observedPod("victim", "a",
                               {.requests = "cpu: 4",
                                .meta = "deletionTimestamp: '2025-01-01T00:00:00Z'",
                                .status = "phase: Running, conditions: [{type: DisruptionTarget, status: 'True', "
                                          "reason: PreemptionByScheduler}]"}) +
                   waiting({.requests = "cpu: 1", .spec = "priority: 9", .status = ", nominatedNodeName: a"}),
               "nominated nominated", "It is nominated to a, and waits for the pods that it preempted there to stop.");
        addRow(
            "nodes unseen", waiting({}), "unjudged no-nodes",
            "It has no node. The nodes are not in the input, or could not be read, so only the cluster can say why.");
    }
    void namesTheRootCause() {
        QFETCH(const QString, cluster);
        const Explanation explanation = explainPending(baselineOf(cluster.toStdString())->cluster);
        QTEST(qt(explanation.summary), "summary");
        QTEST(qt(fmt::format("{} {}", standingName(explanation.standing), causeName(explanation.cause))), "kind");
    }

    void aRolloutThatLacksRoomAnywayIsNoDeadlock() {
        const std::string cluster = node("a") + deployment("web", 2, {.requests = "cpu: 2"});
        QCOMPARE(causeName(explainPending(play(cluster, "set image deploy/web app=next").after).cause),
                 "rollout-deadlock");
        QCOMPARE(causeName(explainPending(play(cluster, "set resources deploy/web --requests=cpu=5").after).cause),
                 "too-large");
    }

    void groupsMissesByPoolWithTheNearestFirst() {
        const std::string cluster =
            node("x1", {.labels = "agentpool: other"}) + node("g1", {.labels = "agentpool: gpu"}) +
            node("g2", {.labels = "agentpool: gpu"}) + filler("g1", "cpu: 4, memory: 8Gi") +
            filler("g2", "cpu: 3500m, memory: 8Gi") +
            waiting({.requests = "cpu: 1, memory: 1Gi", .spec = "nodeSelector: {agentpool: gpu}"});
        const auto baseline = baselineOf(cluster);
        QCOMPARE(qt(joinEach(explainPending(baseline->cluster).pools, ", ",
                             [&](const PoolMiss& miss) {
                                 return fmt::format("{} {} {}", miss.pool, miss.nodes,
                                                    baseline->cluster[miss.nearest.node].meta.name);
                             })),
                 "gpu 2 g2, other 1 x1");
    }

    void holdsTheClustersMessageAgainstOurs() {
        const auto wordWith = [](const std::string& requests) {
            const auto baseline = baselineOf(
                node("a") + podEvent("FailedScheduling", "Warning", "01") +
                podEvent("TriggeredScaleUp", "Normal", "04") +
                waiting({.requests = requests,
                         .status = ", conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, "
                                   "message: '0/1 nodes are available: 1 Insufficient cpu.'}]"}));
            Explainer explainer(baseline->cluster);
            return clusterWordOn(*baseline, pendingPod(baseline->cluster), explainer);
        };
        const ClusterWord word = wordWith("cpu: 9");
        QCOMPARE(word.match, Match::Agrees);
        QCOMPARE(word.scheduler.value_or(ClusterWord::Report{}).age, 180);
        QCOMPARE(word.events.at(0).reason.str(), "TriggeredScaleUp");
        QCOMPARE(wordWith("cpu: 1").match, Match::Differs);
    }

    void namesWhatWasProbablyMeant() {
        const auto summaryOf = [](const PodParts& parts) {
            const auto baseline = baselineOf(node("a", {.room = "cpu: 4, memory: 8Gi, pods: 9, nvidia.com/gpu: 1"}) +
                                             pod("subject", parts));
            return qt(Explainer(baseline->cluster).explain(podNamed(baseline->cluster, "subject")).summary);
        };
        VERIFY_CONTAINS(summaryOf({.limits = "nvidia.com/gpus: 1"}), "Did you mean nvidia.com/gpu?");
        VERIFY_CONTAINS(summaryOf({.spec = "nodeName: b"}), "bound to b, which is not among the nodes");
        VERIFY_CONTAINS(summaryOf({.spec = "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "
                                           "{nodeSelectorTerms: [{matchExpressions: [{key: one, operator: Exists}]}, "
                                           "{matchExpressions: [{key: two, operator: Exists}]}]}}}"}),
                        "or any other of its terms");
    }

    void podsThatDifferInLabelsShareAnExplanationOnlyIfNoSelectorTellsThemApart() {
        std::string text = node("a", {.meta = "uid: a"}) + node("b", {.zone = "z2", .meta = "uid: b"}) +
                           observedPod("shy", "a", {.spec = avoids("p2")}) + observedPod("old", "a", {.app = "p4"}) +
                           object("Service", "s", "spec: {selector: {app: p4}, ports: [{port: 80}]}", "uid: s") +
                           observedPod("counted", "b", {.app = "p7"});
        for (int index = 0; index < 9; ++index) {
            text += observedPod(fmt::format("p{}", index), "",
                                {.spec = index < 6 ? "" : spreads("p7"), .status = "phase: Pending"});
        }
        const Cluster cluster = baselineOf(text)->cluster;
        const std::vector<PodId> pods = unscheduledPods(cluster);
        const auto told = [](const Explanation& each) {
            return fmt::format("{} {} {}", each.pod.index, each.summary, each.judgement.nodes.back().total);
        };
        std::string alike;
        const std::vector<Explanation> shared = explainEach(cluster, pods, 2);
        for (std::size_t index = 0; index < pods.size(); ++index) {
            QCOMPARE(told(shared[index]), told(Explainer(cluster).explain(pods[index])));
            alike += areJudgedAlike(cluster, cluster[pods.front()], cluster[pods[index]]) ? "y" : "n";
        }
        QCOMPARE(alike, "yynynynnn");
    }

    void readsARefusalThatOnlyTheClusterKnows() {
        const std::string set =
            "---\n{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web, uid: u}, spec: {selector: "
            "{matchLabels: {a: b}}, "
            "template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: i}]}}}, "
            "status: {conditions: [{type: ReplicaFailure, status: 'True', message: the webhook denied it}]}}\n";
        const auto baseline = baselineOf(node("a") + set);
        QCOMPARE(whyNeverCreated(baseline, baseline->cluster.all<Workload>().ids().front(), {}),
                 "the webhook denied it");
    }
};

REGISTER_TEST(DiagnosisTest)
#include "diagnosis_test.moc"
