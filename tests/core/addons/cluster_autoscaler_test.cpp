#include <QTest>

#include "core/addons/fleet.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

class ClusterAutoscalerTest : public QObject {
    Q_OBJECT

private slots:
    // It scans 10s after a change, and a node takes 3m to join. An m5.large has 1930m.
    void scalesUp_data() {
        QTest::addColumn<std::string>("cluster");
        QTest::addColumn<std::string>("steps");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* name, const std::string& cluster, const std::string& steps, const char* moves,
                            const char* verdict, const char* said = "") {
            QTest::newRow(name) << cluster << steps + "\nscale deploy web --replicas=4" << moves << verdict << said;
        };
        const std::string one = groupNode("a", "m5.large");
        const std::string web = deployment("web", 0, {.requests = "cpu: 900m"});
        const std::string bounds = "configure cluster-autoscaler max.general=";
        const char* const isShort = "unsafe: workload-short";
        row("two on each", one + web, bounds + "9", "+general-ca1@190", "safe", "leans on 1 new node");
        row("one beside a daemon", one + web + workload("DaemonSet", "agent", "", {.requests = "cpu: 200m"}),
            bounds + "9", "+general-ca1@190 +general-ca2@190 +general-ca3@190", "safe");
        row("at the maximum", one + web, bounds + "1", "", isShort, "node group general is at its maximum of 1");
        row("no maximum given", one + web, "", "+general-ca1@190", "safe: group-size-assumed");
        row("a misspelt group", one + web, "configure cluster-autoscaler max.generl=1", "+general-ca1@190",
            "unknown: group-size-assumed", "Did you mean general?");
        row("too large", one + deployment("web", 0, {.requests = "cpu: 2"}), "", "", isShort, "short of 70m cpu");
        row("no group", node("a", {.room = "cpu: 1, memory: 1Gi, pods: 9"}) + web, "", "", isShort,
            "no node has the label");
        row("not Karpenter's", poolNode("a", "m5.large") + web, "", "", isShort);
        row("from nothing", one + web, bounds + "9\ndelete node a", "+general-ca1@190 +general-ca2@190", "safe");
        row("a tainted group", one + web, "taint node a old:NoSchedule", "", isShort, "old:NoSchedule");
        row("a label that a step gave",
            one + deployment("web", 0, {.requests = "cpu: 900m", .spec = "nodeSelector: {team: a}"}),
            "label node a team=a", "", isShort, "needs team=a");
        row("a taint that a step lifted",
            machine("a", "m5.large",
                    {.labels = "eks.amazonaws.com/nodegroup: general",
                     .spec = "taints: [{key: old, effect: NoSchedule}]"}) +
                web,
            "taint node a old-", "", isShort, "old:NoSchedule");
        row("a minimum above the maximum", one + web, bounds + "2 min.general=3", "+general-ca1@190", "unknown",
            "a minimum of 3, above its maximum of 2");
        row("a cordoned node is a template", one + web, bounds + "9\ncordon a", "+general-ca1@190 +general-ca2@190",
            "safe");
        row("its only zone fails", one + web, "fail zone z1", "", isShort, "every zone of node group general");
        row("expendable",
            one + object("PriorityClass", "low", "value: -11") +
                deployment("web", 0, {.requests = "cpu: 900m", .spec = "priorityClassName: low"}),
            "", "", isShort, "its priority, -11, is below -10");
        row("a zone of several",
            one + groupNode("b", "m5.large", "general", "z2") +
                deployment("web", 0,
                           {.requests = "cpu: 900m", .spec = "nodeSelector: {topology.kubernetes.io/zone: z2}"}),
            bounds + "9", "+general-ca1@190", "safe: group-spans-zones");
    }

    void scalesUp() {
        QFETCH(std::string, cluster);
        QFETCH(std::string, steps);
        QFETCH(QString, said);
        const Outcome outcome = playWith("cluster-autoscaler.scale-down-enabled=false", cluster, steps);
        QTEST(comingsAndGoings(outcome), "moves");
        QTEST(verdictOf(outcome), "verdict");
        VERIFY_CONTAINS(allSaidIn(outcome), said);
    }

    // Three pods of 1500m and 1Gi need three m5.large ($0.288; 25% of cpu and 86% of memory idle) or one m5.2xlarge
    // ($0.384; 44% and 90%).
    void expanders_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("why");
        QTest::newRow("least-waste") << "scan-interval=10s" << "+small"
                                     << "25% of cpu and 86% of memory idle, over big with 44% of cpu and 90%";
        QTest::newRow("least-nodes") << "expander=least-nodes" << "+big" << "1 node, over small with 3 nodes";
        QTest::newRow("price") << "expander=price" << "+small" << "$0.096 an hour for each pod, over big with $0.128";
        QTest::newRow("most-pods") << "expander=most-pods max.small=3" << "+big" << "3 pods, over small with 2 pods";
        QTest::newRow("priority") << "expander=priority" << "+big" << "priority 50, over small with priority 10";
        QTest::newRow("a tie goes to the next") << "expander=most-pods,least-nodes" << "+big" << "least-nodes chose it";
        QTest::newRow("random") << "expander=random" << "+" << "chance chose it among 2 groups";
    }

    void expanders() {
        QFETCH(QString, settings);
        QFETCH(QString, first);
        QFETCH(QString, why);
        const std::string cluster = groupNode("a", "m5.large", "small") + groupNode("b", "m5.2xlarge", "big") +
                                    deployment("web", 0, {.requests = "cpu: 1500m, memory: 1Gi"}) +
                                    object("ConfigMap", "cluster-autoscaler-priority-expander",
                                           R"(data: {priorities: "10: ['.+']\n50: ['^bi']"})");
        const Outcome outcome = playWith("cluster-autoscaler", cluster,
                                         "cordon a b\nconfigure cluster-autoscaler " + settings.toStdString() +
                                             "\nscale deploy web --replicas=3");
        QVERIFY2(comingsAndGoings(outcome).startsWith(first), qPrintable(logOf(outcome)));
        VERIFY_CONTAINS(logOf(outcome), why);
    }

    // Node a is well used. Node b is found unneeded at 10s, and its pod takes 30s to stop.
    void scalesDown_data() {
        QTest::addColumn<std::string>("onB");
        QTest::addColumn<std::string>("steps");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* name, const std::string& onB, const std::string& steps, const char* moves,
                            const char* said = "") { QTest::newRow(name) << onB << steps << moves << said; };
        const auto small = [](std::string_view spec = {}) { return tenant("web", "b", "cpu: 300m", spec); };
        const auto marked = [](const std::string& mark) {
            return annotating("web", "cluster-autoscaler.kubernetes.io/" + mark);
        };
        const std::string set = "configure cluster-autoscaler ";
        const std::string scratch = small("volumes: [{name: tmp, emptyDir: {}}]");
        row("empty", "", "", "-b@610");
        row("drained", small(), "", "-b@640");
        row("sooner", small(), set + "scale-down-unneeded-time=1m", "-b@100");
        row("switched off", small(), set + "scale-down-enabled=false", "");
        row("grace is capped", small("terminationGracePeriodSeconds: 3000"), "", "-b@1210");
        row("half used", tenant("web", "b", "cpu: 965m"), "", "",
            "50% of its cpu is requested, and the threshold is 50%");
        row("by memory", tenant("web", "b", "memory: 4Gi"), "", "", "59% of its memory");
        row("no room", tenant("web", "b", "cpu: 950m"), "", "", "short of 20m cpu");
        row("the minimum", small(), set + "min.general=2", "", "below its minimum of 2");
        row("annotated", small(), "annotate node b cluster-autoscaler.kubernetes.io/scale-down-disabled=true", "",
            "scale-down-disabled");
        row("no controller", pod("web", {.spec = prefers("b")}), "", "", "has no controller");
        row("not safe to evict", small(), marked("safe-to-evict=false"), "", "safe-to-evict: false");
        row("an emptyDir", scratch, "", "", "has the local volume tmp");
        row("a hostPath", small("volumes: [{name: logs, hostPath: {path: /var/log}}]"), "", "",
            "has the local volume logs");
        row("in memory", small("volumes: [{name: tmp, emptyDir: {medium: Memory}}]"), "", "-b@640");
        row("an excused volume", scratch, marked("safe-to-evict-local-volumes=tmp"), "-b@640");
        row("safe to evict", scratch, marked("safe-to-evict=true"), "-b@640");
        row("a PDB", small() + budget("web", "minAvailable: 1"), marked("safe-to-evict=true"), "",
            "allows no disruption");
        row("a young system pod", deployment("dns", 1, {.spec = prefers("b"), .meta = "namespace: kube-system"}),
            set + "scale-down-unneeded-time=0s\nwait 2h", "-b@3620");
        row("not Ready", "", "fail node b", "-b@1210");
    }

    void scalesDown() {
        QFETCH(std::string, onB);
        QFETCH(std::string, steps);
        QFETCH(QString, said);
        const std::string cluster =
            groupNode("a", "m5.large") + groupNode("b", "m5.large") + tenant("db", "a", "cpu: 1");
        const Outcome outcome = playWith("cluster-autoscaler", cluster + onB, steps);
        QTEST(comingsAndGoings(outcome), "moves");
        VERIFY_CONTAINS(allSaidIn(outcome), said);
        QVERIFY2(outcome.verdict == Verdict::Safe, outcome.headline.c_str());
    }

    void waitsAfterAScaleUp() {
        const std::string cluster = groupNode("a", "m5.large") + groupNode("b", "m5.2xlarge", "big") +
                                    tenant("db", "b", "cpu: 7") + deployment("web", 0, {.requests = "cpu: 7"});
        // Node a is ripe at 610s, but the scale-up at 310s holds it until 910s.
        const Outcome outcome =
            playWith("cluster-autoscaler.min.general=0", cluster, "wait 5m\nscale deploy web --replicas=1");
        QCOMPARE(comingsAndGoings(outcome), "+big-ca1@490 -a@910");
    }

    void twoNodesCannotBothLeanOnTheSameRoom() {
        const std::string cluster = groupNode("a", "m5.large") + groupNode("b", "m5.large") +
                                    groupNode("c", "m5.large") + tenant("db", "a", "cpu: 1100m") +
                                    tenant("web", "b", "cpu: 700m") + tenant("api", "c", "cpu: 800m");
        const Outcome outcome = playWith("cluster-autoscaler", cluster, "");
        QCOMPARE(comingsAndGoings(outcome), "-b@640");
        QCOMPARE(outcome.verdict, Verdict::Safe);
    }

    void haltsWhenMostNodesAreDown() {
        std::string cluster =
            groupNode("up", "m5.large", "general", "z2") + deployment("web", 0, {.requests = "cpu: 1"});
        for (const char* name : {"a", "b", "c", "d"}) {
            cluster += groupNode(name, "m5.large");
        }
        const Outcome outcome =
            playWith("cluster-autoscaler", cluster, "fail zone z1\nwait 2m\nscale deploy web --replicas=2");
        QCOMPARE(verdictOf(outcome), "unsafe: autoscaler-halted workload-short");
    }
};

REGISTER_TEST(ClusterAutoscalerTest)
#include "cluster_autoscaler_test.moc"
