#include <QTest>

#include "core/addons/fleet.h"
#include "model/text.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

// They take no pod, and only say which zones there are.
std::string closedZoneNodes() {
    const std::string closed = "taints: [{key: closed, effect: NoSchedule}]";
    return node("s1", {.zone = "z1", .spec = closed}) + node("s2", {.zone = "z2", .spec = closed}) +
           node("s3", {.zone = "z3", .spec = closed});
}

std::string poolRule(std::string_view key, std::string_view name, std::string_view values) {
    return fmt::format("{}, {{key: {}, operator: {}, values: [{}]}}", onDemandAmd64, key, name, values);
}

std::string zonesOfApp(const Cluster& cluster) {
    std::multiset<std::string> zones;
    for (const PodId id : cluster.pods()) {
        zones.insert(cluster[id].node.valid() ? cluster[cluster[id].node].zone().str() : "-");
    }
    return join({zones.begin(), zones.end()}, " ");
}

} // namespace

class KarpenterTest : public QObject {
    Q_OBJECT

private slots:
    // A large has 1930m; an xlarge 3920m, a 2xlarge 7910m and a 4xlarge 15890m.
    void launchesTheCheapestThatFits_data() {
        QTest::addColumn<std::string>("cluster");
        QTest::addColumn<int>("replicas");
        QTest::addColumn<QString>("fleet");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* name, const std::string& pools, int replicas, const PodParts& pods,
                            const char* fleet, const char* said = "This leans on") {
            QTest::newRow(name) << pools + deployment("web", 0, pods) << replicas << fleet << said;
        };
        const std::string plain = nodePool("default");
        const std::string agent = workload("DaemonSet", "agent", "", {.requests = "cpu: 100m"});
        const PodParts core{.requests = "cpu: 1"};
        row("cpu", plain, 1, core, "c6a.large");
        row("memory past 3114Mi", plain, 1, {.requests = "memory: 3115Mi"}, "m5a.large");
        row("memory past 6903Mi", plain, 1, {.requests = "memory: 7Gi"}, "r6i.large");
        row("pod slots past 29", plain, 30, {.requests = "cpu: 10m"}, "c6a.xlarge");
        row("just room for the daemon", plain + agent, 1, {.requests = "cpu: 1830m"}, "c6a.large");
        row("no room for the daemon", plain + agent, 1, {.requests = "cpu: 1831m"}, "c6a.xlarge");
        row("packed together", plain, 4, {.requests = "cpu: 1500m"}, "c6a.2xlarge");
        row("15 and 5", plain, 20, core, "c6a.2xlarge, c6a.4xlarge");
        row("one on each", plain, 2, {.requests = "cpu: 1", .spec = avoids("web")}, "c6a.large, c6a.large");
        row("no requirement", nodePool("default", {.requirements = ""}), 1, core, "t3.medium spot", "60% cheaper");
        row("a pod that wants on-demand", nodePool("default", {.requirements = ""}), 1,
            {.spec = "nodeSelector: {karpenter.sh/capacity-type: on-demand}"}, "t3.medium");
        row("never a GPU for size alone", nodePool("default", {.requirements = ""}), 17, core,
            "c7g.4xlarge spot, c7g.xlarge spot");
        row("a GPU", nodePool("default", {.requirements = ""}), 1,
            {.requests = "nvidia.com/gpu: 1", .limits = "nvidia.com/gpu: 1"}, "g5.xlarge spot");
        row("Gte",
            nodePool("default", {.requirements = poolRule("karpenter.k8s.aws/instance-generation", "Gte", "'7'")}), 1,
            core, "c7i.large");
        row("NotIn",
            nodePool("default", {.requirements = poolRule("karpenter.k8s.aws/instance-size", "NotIn", "large")}), 1,
            core, "c6a.xlarge");
        row("a label of the pool's own", nodePool("default", {.requirements = poolRule("team", "In", "a, b")}), 1,
            {.spec = "nodeSelector: {team: b}"}, "c6a.large");
        row("any value of it", nodePool("default", {.requirements = poolRule("team", "Exists", "")}), 1,
            {.spec = "nodeSelector: {team: q}"}, "c6a.large");
        const std::string memory = poolRule("karpenter.k8s.aws/instance-category", "In", "r");
        row("weight before price", plain + nodePool("a", {.requirements = memory, .spec = "weight: 1"}), 1, core,
            "r6i.large");
        row("a tie goes to the last name", plain + nodePool("z", {.requirements = memory}), 1, core, "r6i.large");
        const PoolParts tainted{.claim = "taints: [{key: gpu, effect: NoSchedule}]"};
        row("a tolerated taint", nodePool("default", tainted), 1,
            {.spec = "tolerations: [{key: gpu, operator: Exists}]"}, "c6a.large");
        row("a startup taint", nodePool("default", {.claim = "startupTaints: [{key: cni, effect: NoSchedule}]"}), 1,
            core, "c6a.large");
        row("v1beta1's kubelet", nodePool("default", {.claim = "kubelet: {maxPods: 110}", .version = "v1beta1"}), 30,
            {.requests = "cpu: 10m"}, "c6a.large");
        row("a taint", nodePool("default", tainted), 1, core, "", "gpu:NoSchedule");
        row("an undefined label", plain, 1, {.spec = "nodeSelector: {team: b}"}, "", "needs team=b");
        row("too large", plain, 1, {.requests = "cpu: 16"}, "", "short of 110m cpu");
        row("a limit", nodePool("default", {.spec = "limits: {cpu: 4}"}), 4, core, "c6a.xlarge",
            "has 4 of its limit of 4 cpu in use");
        row("a limit on nodes", nodePool("default", {.spec = "limits: {nodes: 1}"}), 20, core, "c6a.4xlarge",
            "has 1 of its limit of 1 nodes");
        row("no such type",
            nodePool("default", {.requirements = poolRule("karpenter.k8s.aws/instance-family", "In", "m8g")}), 1, core,
            "", "match none of the 46 types");
        row("a missing node class",
            plain + "---\n{apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: other}}\n", 1, core,
            "", "EC2NodeClass default, which does not exist");
        row("no pool", "", 1, core, "", "there is no NodePool");
    }

    void launchesTheCheapestThatFits() {
        QFETCH(std::string, cluster);
        QFETCH(int, replicas);
        QFETCH(QString, said);
        const Outcome outcome = playWith("karpenter.disruption=false", closedZoneNodes() + cluster,
                                         fmt::format("scale deploy web --replicas={}", replicas));
        QTEST(fleetOf(outcome.after), "fleet");
        VERIFY_CONTAINS(allSaidIn(outcome), said);
        QCOMPARE(outcome.verdict, allSaidIn(outcome).contains("launches no node") ? Verdict::Unsafe : Verdict::Safe);
    }

    void isOffUnlessAskedForAndSaysWhatASafeLeansOn() {
        const std::string cluster = closedZoneNodes() + nodePool("default") + deployment("web", 0);
        QCOMPARE(verdictOf(playWith("", cluster, "scale deploy web --replicas=1")), "unsafe: workload-short");
        const Outcome outcome = playWith("karpenter", cluster, "scale deploy web --replicas=1");
        QCOMPARE(comingsAndGoings(outcome), "+default-k1@61");
        QCOMPARE(outcome.duration, 71);
        VERIFY_CONTAINS(qt(outcome.headline), "leans on 1 new node launched by Karpenter (1 c6a.large)");
    }

    void followsZones_data() {
        QTest::addColumn<std::string>("spec");
        QTest::addColumn<std::string>("first");
        QTest::addColumn<std::string>("zones");
        const auto row = [](const char* name, const std::string& spec, const std::string& first,
                            const std::string& zones) { QTest::newRow(name) << spec << first << zones; };
        const std::string inSecond = "nodeSelector: {topology.kubernetes.io/zone: z2}";
        std::string soft = spreads("web");
        soft.replace(soft.find("DoNotSchedule"), std::string_view("DoNotSchedule").size(), "ScheduleAnyway");
        row("a spread", spreads("web"), "", "z1 z2 z3");
        row("a preferred spread", soft, "", "z1 z2 z3");
        row("preferences ignored", soft, "configure karpenter preference-policy=ignore", "z1 z1 z1");
        row("a selector", inSecond, "", "z2 z2 z2");
        row("a failed zone", "", "fail zone z1", "z2 z2 z2");
        row("a failed node", "", "fail node s1", "z1 z1 z1");
        row("bound to a failed zone", inSecond, "fail zone z2", "- - -");
        row("it recovers", inSecond, "fail zone z2\nrecover zone z2", "z2 z2 z2");
    }

    void followsZones() {
        QFETCH(std::string, spec);
        QFETCH(std::string, first);
        const Outcome outcome =
            playWith("karpenter", closedZoneNodes() + nodePool("default") + deployment("web", 0, {.spec = spec}),
                     first + "\nscale deploy web --replicas=3");
        QTEST(zonesOfApp(outcome.after), "zones");
    }

    // A look comes 10s after a change, and is confirmed 15s later. A node takes 60s to join, and a pod 30s to stop.
    void disrupts_data() {
        QTest::addColumn<std::string>("cluster");
        QTest::addColumn<std::string>("steps");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("fleet");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* name, const PoolParts& pool, const std::string& rest, const std::string& steps,
                            const char* moves, const char* fleet, const char* said = "") {
            QTest::newRow(name) << nodePool("default", pool) + rest << steps << moves << fleet << said;
        };
        const std::string empty = poolNode("a", "m5.large");
        const std::string oversized = poolNode("a", "m5.2xlarge") + tenant("web", "a", "cpu: 1");
        const std::string right = poolNode("a", "c6a.large") + tenant("web", "a", "cpu: 1");
        const std::string pair = poolNode("a", "c6i.large") + poolNode("b", "c6i.large") +
                                 tenant("web", "a", "cpu: 1200m") + tenant("api", "b", "cpu: 1200m");
        const std::string all = "budgets: [{nodes: '100%'}]";
        const std::string hold = annotating("web", "karpenter.sh/do-not-disrupt=true");
        row("empty", {}, empty + workload("DaemonSet", "agent", ""), "", "-a@25", "");
        row("consolidateAfter", {.disruption = "consolidateAfter: 5m"}, empty, "", "-a@315", "");
        row("Never", {.disruption = "consolidateAfter: Never"}, empty, "", "", "m5.large", "consolidateAfter: Never");
        row("a wait past the horizon", {.disruption = "consolidateAfter: 2h"}, empty, "", "", "m5.large",
            "less than 2h ago");
        row("WhenEmpty", {.disruption = "consolidationPolicy: WhenEmpty"}, oversized, "", "", "m5.2xlarge",
            "only WhenEmpty");
        row("replaced", {}, oversized, "", "+default-k1@85 -a@115", "c6a.large",
            "$0.384 for 1 node before, and $0.0765");
        row("v1beta1", {.disruption = "consolidationPolicy: WhenUnderutilized", .version = "v1beta1"}, oversized, "",
            "+default-k1@85 -a@115", "c6a.large");
        row("nothing is cheaper", {}, right, "", "", "c6a.large", "saves nothing on its $0.0765");
        row("deleted", {}, right + poolNode("b", "m5.large") + tenant("api", "b", "cpu: 900m"), "", "-b@55",
            "c6a.large");
        row("two for one", {.disruption = all}, pair, "", "+default-k1@85 -a@115 -b@115", "c6a.xlarge");
        row("10% of two is one", {}, empty + poolNode("b", "m5.large"), "", "-a@25 -b@50", "");
        row("all at once", {.disruption = all}, empty + poolNode("b", "m5.large"), "", "-a@25 -b@25", "");
        row("a budget of none", {.disruption = "budgets: [{nodes: '0'}]"}, empty, "", "", "m5.large", "allows 0 nodes");
        row("for another reason", {.disruption = "budgets: [{nodes: '0', reasons: [Drifted]}]"}, empty, "", "-a@25",
            "");
        row("a window that ends", {.disruption = "budgets: [{nodes: '0', schedule: '50 23 * * *', duration: 30m}]"},
            empty, "", "-a@1215", "");
        row("a window at another time", {.disruption = "budgets: [{nodes: '0', schedule: '0 9 * * *', duration: 8h}]"},
            empty, "", "-a@25", "");
        row("windows without a gap", {.disruption = "budgets: [{nodes: '0', schedule: '@hourly', duration: 1h}]"},
            empty, "", "", "m5.large", "@hourly");
        row("do-not-disrupt", {}, oversized, hold, "", "m5.2xlarge", "is annotated do-not-disrupt");
        row("for a while", {}, oversized, annotating("web", "karpenter.sh/do-not-disrupt=10m"),
            "+default-k1@665 -a@695", "c6a.large");
        row("on the node", {}, empty, "annotate node a karpenter.sh/do-not-disrupt=true", "", "m5.large",
            "do-not-disrupt");
        const PoolParts beta{.version = "v1beta1"};
        const std::string older = annotating("web", "karpenter.sh/do-not-evict=true");
        row("v1beta1's do-not-evict", beta, oversized, older, "", "m5.2xlarge", "is annotated do-not-evict");
        row("which v1 does not read", {}, oversized, older, "+default-k1@85 -a@115", "c6a.large");
        row("v1beta1's do-not-consolidate", beta, empty, "annotate node a karpenter.sh/do-not-consolidate=true", "",
            "m5.large", "do-not-consolidate");
        row("a PDB", {}, oversized + budget("web", "minAvailable: 1"), "", "", "m5.2xlarge", "allows no disruption");
        const std::string spot =
            machine("a", "m5.2xlarge", {.labels = "karpenter.sh/nodepool: default, karpenter.sh/capacity-type: spot"}) +
            tenant("web", "a", "cpu: 1");
        row("spot stays", {.requirements = ""}, spot, "", "", "m5.2xlarge spot", "only with spot-to-spot on");
        row("spot to spot", {.requirements = ""}, spot, "configure karpenter spot-to-spot=true",
            "+default-k1@85 -a@115", "t3.medium spot");
        // 10% of the cost for all of the disruption.
        row("Balanced", {.disruption = "consolidationPolicy: Balanced"},
            poolNode("a", "c6i.large") + tenant("web", "a", "cpu: 1"), "", "", "c6i.large",
            "would save 10% of the cost");
        const std::string relabel =
            R"(patch nodepool default --type=merge -p '{"spec":{"template":{"metadata":{"labels":{"v":"2"}}}}}')";
        row("a changed template", {}, right, relabel, "+default-k1@70 -a@100", "c6a.large");
        row("a broken requirement", {.requirements = poolRule("karpenter.k8s.aws/instance-category", "In", "r")}, right,
            "", "+default-k1@70 -a@100", "r6i.large");
        row("its NodeClaim", {},
            right + "---\n{apiVersion: karpenter.sh/v1, kind: NodeClaim, metadata: {name: c, uid: u}, status: "
                    "{nodeName: a, conditions: [{type: Drifted, status: 'True'}]}}\n",
            "", "+default-k1@70 -a@100", "c6a.large");
        row("drift held", {}, right, hold + relabel, "", "c6a.large", "it has drifted");
        const std::string once = "\nwait 1m\nconfigure karpenter disruption=false";
        row("expiry", {.claim = "expireAfter: 30s", .disruption = "budgets: [{nodes: '0'}]"}, right, once,
            "-a@60 +default-k1@91", "c6a.large");
        row("expiry held", {.claim = "expireAfter: 30s"}, right, hold + once, "+default-k1@91", "c6a.large, c6a.large",
            "has not finished removing a");
        row("expiry forced", {.claim = "expireAfter: 30s, terminationGracePeriod: 5m"}, right, hold + once,
            "+default-k1@91 -a@330", "c6a.large");
        row("a deleted pool", {}, right + node("other"), "delete nodepool default", "-a@40", "");
    }

    void disrupts() {
        QFETCH(std::string, cluster);
        QFETCH(std::string, steps);
        QFETCH(QString, said);
        const Outcome outcome = playWith("karpenter", cluster, steps);
        QTEST(comingsAndGoings(outcome), "moves");
        QTEST(fleetOf(outcome.after), "fleet");
        VERIFY_CONTAINS(allSaidIn(outcome), said);
        QVERIFY2(outcome.verdict == Verdict::Safe, outcome.headline.c_str());
    }

    void losesAPodWithoutAController() {
        const Outcome outcome =
            playWith("karpenter", nodePool("default") + poolNode("a", "m5.2xlarge") + pod("bare"), "");
        QCOMPARE(verdictOf(outcome), "unsafe: pod-lost");
    }

    void freesADrainThatWaitsForRoom() {
        const std::string cluster = nodePool("default") + groupNode("a", "m5.large") +
                                    deployment("web", 2, {.requests = "cpu: 900m"}) +
                                    budget("web", "maxUnavailable: 1");
        QCOMPARE(playWith("", cluster, "drain a").steps[0].result, StepResult::Blocked);
        QCOMPARE(verdictOf(playWith("karpenter", cluster, "drain a")), "safe");
    }

    void knowsWhatItDoesNotKnow() {
        VERIFY_CONTAINS(qt(playWith("karpenter", poolNode("a", "m5.large"), "cordon a").headline),
                        "NodePool default has nodes");
        const std::string fast = poolRule("karpenter.k8s.aws/instance-local-nvme", "Gt", "'100'");
        const Outcome outcome = playWith(
            "karpenter", closedZoneNodes() + nodePool("default", {.requirements = fast}) + deployment("web", 1), "");
        QCOMPARE(outcome.verdict, Verdict::Unknown);
    }

    void warnsOfANewArchitecture() {
        const std::string cluster =
            node("a", {.labels = "kubernetes.io/arch: amd64"}) + deployment("web", 1, {.requests = "cpu: 5"});
        QCOMPARE(verdictOf(playWith("karpenter", cluster + nodePool("default", {.requirements = ""}), "")),
                 "safe: new-architecture");
        QCOMPARE(verdictOf(playWith("karpenter", cluster + nodePool("default"), "")), "safe");
    }

    void followsAVolume() {
        const std::string cluster =
            closedZoneNodes() + nodePool("default") + deployment("web", 0, {.spec = mounts("data")}) +
            object("PersistentVolumeClaim", "data",
                   "spec: {accessModes: [ReadWriteOnce], volumeName: disk, storageClassName: '', resources: {requests: "
                   "{storage: 1Gi}}}") +
            object("PersistentVolume", "disk",
                   "spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, csi: {driver: ebs.csi.aws.com, "
                   "volumeHandle: v}, nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: "
                   "topology.ebs.csi.aws.com/zone, operator: In, values: [z3]}]}]}}}");
        QCOMPARE(zonesOfApp(playWith("karpenter", cluster, "scale deploy web --replicas=1").after), "z3");
        const Outcome stranded = playWith("karpenter", cluster, "fail zone z3\nscale deploy web --replicas=1");
        QCOMPARE(verdictOf(stranded), "unsafe: workload-short");
        VERIFY_CONTAINS(allSaidIn(stranded), "nothing is launched in z3");
    }

    void autoModeHasItsOwnPools() {
        const std::string critical = "tolerations: [{key: CriticalAddonsOnly, operator: Exists}]";
        const auto fleet = [](const PodParts& pods, int replicas) {
            return fleetOf(playWith("eks-auto-mode", closedZoneNodes() + deployment("web", replicas, pods), "").after);
        };
        QCOMPARE(fleet({.spec = "nodeSelector: {eks.amazonaws.com/compute-type: auto}"}, 1), "c6a.large");
        QCOMPARE(fleet({.spec = critical}, 1), "c7g.large");
        // A 4xlarge would hold 234.
        QCOMPARE(fleet({}, 111), "c6a.4xlarge, c6a.large");
    }

    void refusesAPoolThatTheApiServerWould() {
        for (const PoolParts& parts : {PoolParts{.disruption = "consolidateAfter: 5 minutes"},
                                       PoolParts{.disruption = "budgets: [{nodes: '120%'}]"},
                                       PoolParts{.disruption = "budgets: [{nodes: '1', schedule: '@daily'}]"},
                                       PoolParts{.requirements = poolRule("cores", "Gt", "many")}}) {
            QCOMPARE(load(nodePool("default", parts)).rejected.size(), 1);
        }
    }
};

REGISTER_TEST(KarpenterTest)
#include "karpenter_test.moc"
