#include <QTest>

#include "core/support/clusters.h"
#include "model/text.h"
#include "scheduler/scheduler.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

std::string waiting(PodParts parts) {
    parts.status = "phase: Pending";
    return observedPod("p", "", parts);
}

// Observed, so that the waiting pod is not placed on loading.
std::string seen(std::string_view name, NodeParts parts = {}) {
    parts.meta = "uid: u";
    return node(name, parts);
}

NodeJudgement judgedOnA(const std::string& text, int minorVersion = 34) {
    const auto baseline = baselineOf(text, {}, minorVersion);
    const Cluster& cluster = baseline->cluster;
    const Judgement judgement = Scheduler(cluster).judge(podNamed(cluster, "p"));
    return *std::ranges::find(judgement.nodes, cluster.findNode(Symbol("a")), &NodeJudgement::node);
}

std::int64_t scoreOnA(const std::string& text, std::string_view plugin, int minorVersion) {
    const NodeJudgement judged = judgedOnA(text, minorVersion);
    const auto score = std::ranges::find(judged.scores, plugin, &NodeJudgement::Score::plugin);
    return score == judged.scores.end() ? -1 : score->weighted;
}

std::string plainNodes(int count) {
    std::string text;
    for (int index = 0; index < count; ++index) {
        text += seen(fmt::format("n{}", index));
    }
    return text;
}

} // namespace

class SchedulerTest : public QObject {
    Q_OBJECT

private slots:
    void explainsWithNamesAndArithmetic_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("plugins");
        QTest::addColumn<QStringList>("details");
        const auto addRow = [](const char* name, const std::string& cluster, const char* plugins,
                               const QStringList& details) {
            QTest::newRow(name) << qt(cluster) << plugins << details;
        };
        const std::string tainted = seen("a", {.spec = "taints: [{key: spot, effect: NoSchedule}, {key: gpu, value: "
                                                       "t4, effect: NoExecute}, {key: x, effect: PreferNoSchedule}]"});
        const std::string busy = observedPod("busy", "a", {.requests = "cpu: 3380m, memory: 7Gi"});
        addRow("which taint", tainted + waiting({.spec = "tolerations: [{key: spot}, {key: gpu, value: a100}]"}),
               "TaintToleration", {"gpu=t4:NoExecute", "a100"});
        addRow("millicores and bytes", seen("a") + busy + waiting({.requests = "cpu: 1, memory: 1536Mi"}),
               "NodeResourcesFit NodeResourcesFit",
               {"short of 380m cpu", "620m of 4 is free", "short of 512Mi memory"});
        addRow("never fits", seen("a") + waiting({.requests = "cpu: 5"}), "NodeResourcesFit", {"even if empty"});
        addRow("no such resource", seen("a") + waiting({.requests = "example.com/gpu: 1"}), "NodeResourcesFit",
               {"1 example.com/gpu", "has none"});
        addRow("which label", seen("a", {.labels = "disk: hdd"}) + waiting({.spec = "nodeSelector: {disk: ssd}"}),
               "NodeAffinity", {"disk=ssd", "disk=hdd"});
        addRow("which neighbour",
               seen("a") + seen("b") + observedPod("db", "b") +
                   waiting({.spec = avoids("db", "topology.kubernetes.io/zone")}),
               "InterPodAffinity", {"default/db in zone z1"});
        addRow("whose rule", seen("a") + observedPod("shy", "a", {.spec = avoids("p")}) + waiting({}),
               "InterPodAffinity", {"default/shy on this node", "app=p"});
        const std::string zones = seen("a") + seen("b", {.zone = "z2"}) + observedPod("p0", "a", {.app = "p"}) +
                                  observedPod("p1", "b", {.app = "p"});
        addRow("counts per domain", zones + observedPod("p2", "a", {.app = "p"}) + waiting({.spec = spreads("p")}),
               "PodTopologySpread", {"skew 2, above maxSkew 1", "z1 has 2, z2 has 1"});
        addRow("too few domains", zones + waiting({.spec = spreads("p", "minDomains: 3")}), "PodTopologySpread",
               {"skew 2", "2 domains of minDomains 3"});
        addRow("every failing rule",
               seen("a", {.spec = "unschedulable: true, taints: [{key: spot, effect: NoSchedule}]"}) + busy +
                   waiting({.requests = "cpu: 1", .spec = "nodeSelector: {disk: ssd}, " + avoids("busy")}),
               "NodeUnschedulable TaintToleration NodeAffinity NodeResourcesFit InterPodAffinity",
               {"cordoned", "spot", "disk=ssd", "380m", "default/busy"});
    }
    void explainsWithNamesAndArithmetic() {
        QFETCH(const QString, cluster);
        QFETCH(const QStringList, details);
        const std::vector<Reason> reasons = judgedOnA(cluster.toStdString()).reasons;
        QTEST(qt(joinEach(reasons, " ", [](const Reason& reason) { return reason.plugin; })), "plugins");
        for (const QString& detail : details) {
            VERIFY_CONTAINS(qt(joinEach(reasons, "; ", [](const Reason& reason) { return reason.detail; })), detail);
        }
    }

    // Each search starts where the last one stopped, so over one lap the best node is in `sample` of them.
    void samplesLargeClusters_data() {
        QTest::addColumn<int>("nodes");
        QTest::addColumn<int>("percentage");
        QTest::addColumn<int>("sample");
        QTest::newRow("under 100") << 99 << 0 << 99;
        QTest::newRow("at least 100") << 150 << 0 << 100;
        QTest::newRow("48% of 250") << 250 << 0 << 120;
        QTest::newRow("46% of 500") << 500 << 0 << 230;
        QTest::newRow("configured") << 200 << 75 << 150;
        QTest::newRow("all") << 200 << 100 << 200;
    }
    void samplesLargeClusters() {
        QFETCH(const int, nodes);
        QFETCH(const int, percentage);
        const auto baseline = baselineOf(
            plainNodes(nodes) + waiting({.spec = prefers("n7")}) +
            fmt::format("---\n{{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, "
                        "percentageOfNodesToScore: {}}}\n",
                        percentage));
        const Cluster& cluster = baseline->cluster;
        Scheduler scheduler(cluster);
        Random chance(1);
        int hits = 0;
        for (int attempt = 0; attempt < nodes; ++attempt) {
            hits += cluster[scheduler.decide(podNamed(cluster, "p"), chance).node].meta.name == "n7" ? 1 : 0;
        }
        QTEST(hits, "sample");
        QCOMPARE(std::ssize(scheduler.judge(podNamed(cluster, "p")).nodes), nodes);
    }

    void breaksTiesByChanceOnlyBefore135() {
        const auto winnersIn = [](int minorVersion) {
            const auto baseline = baselineOf(plainNodes(4) + waiting({}), {}, minorVersion);
            Scheduler scheduler(baseline->cluster);
            Random chance(1);
            std::set<NodeId> winners;
            for (int attempt = 0; attempt < 50; ++attempt) {
                winners.insert(scheduler.decide(podNamed(baseline->cluster, "p"), chance).node);
            }
            return winners.size();
        };
        QCOMPARE(winnersIn(34), 4U);
        QCOMPARE(winnersIn(35), 1U);
    }

    // Cpu is half used and memory free: 75 without the pod, and 87 with a quarter of the memory.
    void scoresTheChangeInBalanceFrom136() {
        const std::string cluster =
            seen("a") + observedPod("busy", "a", {.requests = "cpu: 2"}) + waiting({.requests = "memory: 2Gi"});
        QCOMPARE(scoreOnA(cluster, "NodeResourcesBalancedAllocation", 35), 87);
        QCOMPARE(scoreOnA(cluster, "NodeResourcesBalancedAllocation", 36), 50 + (50 + 87 - 75) / 2);
    }

    void countsImageVolumesFrom136() {
        const std::string cluster = seen("a", {.status = "images: [{names: ['model:1'], sizeBytes: 1048576000}]"}) +
                                    waiting({.spec = "volumes: [{name: v, image: {reference: 'model:1'}}]"});
        QCOMPARE(scoreOnA(cluster, "ImageLocality", 35), 0);
        QCOMPARE(scoreOnA(cluster, "ImageLocality", 36), 100 * (1000 - 23) / (2000 - 23));
    }

    void namesAFailedBudgetSyncFrom135() {
        const std::string cluster = node("a") + workload("Job", "etl", "") + budget("etl", "maxUnavailable: 1");
        VERIFY_CONTAINS(logOf(play(cluster, "evict -l app=etl", {}, 34)), "needs 0 healthy pods and has 0 currently");
        VERIFY_CONTAINS(logOf(play(cluster, "evict -l app=etl", {}, 35)),
                        "because it failed sync: jobs.batch does not implement the scale subresource");
    }

    void followsTheNewestKubelet() {
        const std::string cluster = seen("a", {.status = "nodeInfo: {kubeletVersion: v1.35.2-eks-1}"}) +
                                    node("b", {.status = "nodeInfo: {kubeletVersion: v1.36.0}"});
        QCOMPARE(buildBaseline(load(seen("a"))).cluster.settings().minorVersion, 34);
        QCOMPARE(buildBaseline(load(cluster)).cluster.settings().minorVersion, 36);
        QCOMPARE(buildBaseline(load(cluster), {}, 35).cluster.settings().minorVersion, 35);
    }
};

REGISTER_TEST(SchedulerTest)
#include "scheduler_test.moc"
