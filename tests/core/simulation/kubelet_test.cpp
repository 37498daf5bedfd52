#include <QTest>

#include "core/support/clusters.h"
#include "model/text.h"
#include "simulation/qos.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

constexpr std::int64_t mebibyte = 1 << 20;

std::string sidecar(std::string_view requests) {
    return fmt::format(
        "initContainers: [{{name: proxy, image: p, restartPolicy: Always, resources: {{requests: {{{}}}}}}}]",
        requests);
}

// On a node of 8Gi.
std::vector<ContainerMemory> memoryOf(const std::string& manifests, int minorVersion = 34) {
    const auto baseline = baselineOf(node("a") + manifests, {}, minorVersion);
    const Cluster& cluster = baseline->cluster;
    return memorySettings(cluster[podNamed(cluster, "p")].spec(), cluster[cluster.nodes().front()], cluster.settings());
}

std::string ranked(std::string_view name, std::string_view requests, int priority, std::string_view more = {}) {
    return observedPod(name, "a",
                       {.requests = std::string(requests), .spec = fmt::format("priority: {}{}", priority, more)});
}

} // namespace

class KubeletTest : public QObject {
    Q_OBJECT

private slots:
    void classifiesAndScores_data() {
        QTest::addColumn<QString>("manifest");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* name, const PodParts& parts, const char* expected) {
            QTest::newRow(name) << qt(pod("p", parts)) << expected;
        };
        const std::string both = "cpu: 1, memory: 1Gi";
        addRow("nothing", {}, "BestEffort 1000");
        addRow("zeros", {.requests = "cpu: 0, memory: 0"}, "BestEffort 1000");
        addRow("only other resources", {.limits = "ephemeral-storage: 1Gi"}, "BestEffort 1000");
        addRow("limits become requests", {.limits = both}, "Guaranteed -997");
        addRow("one limit", {.limits = "memory: 2Gi"}, "Burstable 750");
        addRow("request below limit", {.requests = "memory: 100Mi", .limits = both}, "Burstable 988");
        addRow("cpu alone", {.requests = "cpu: 1"}, "Burstable 999");
        addRow("the whole node", {.requests = "memory: 8Gi"}, "Burstable 3");
        addRow("init container counts", {.limits = both, .spec = "initContainers: [{name: i, image: i}]"},
               "Burstable 875");
        addRow("node-critical", {.spec = "priorityClassName: system-node-critical"}, "BestEffort -997");
        addRow("cluster-critical", {.spec = "priorityClassName: system-cluster-critical"}, "BestEffort 1000");
        addRow("small sidecar", {.requests = "memory: 2Gi", .spec = sidecar("memory: 1Gi")}, "Burstable 750 750");
        addRow("large sidecar", {.requests = "memory: 2Gi", .spec = sidecar("memory: 4Gi")}, "Burstable 750 500");
        addRow("pod-level limits", {.spec = "resources: {limits: {cpu: 1, memory: 1Gi}}"}, "Guaranteed -997");
        addRow("pod-level memory is shared",
               {.requests = "memory: 2Gi", .spec = sidecar("memory: 0") + ", resources: {requests: {memory: 6Gi}}"},
               "Burstable 500 500");
    }
    void classifiesAndScores() {
        QFETCH(const QString, manifest);
        const auto baseline = baselineOf(node("a") + manifest.toStdString());
        const QosClass qos = qosOf(baseline->cluster[podNamed(baseline->cluster, "p")].spec());
        const std::string scores = joinEach(memoryOf(manifest.toStdString()), " ", [](const ContainerMemory& each) {
            return std::to_string(each.oomScoreAdj);
        });
        QTEST(qt(fmt::format("{} {}", qosName(qos), scores)), "expected");
    }

    void worksOutMemoryQos() {
        const std::string burstable = pod("p", {.requests = "memory: 100Mi", .limits = "memory: 200Mi"});
        QCOMPARE(memoryOf(burstable).front().min, 100 * mebibyte);
        QCOMPARE(memoryOf(burstable).front().low, 0);
        QCOMPARE(memoryOf(burstable).front().high, 190 * mebibyte);
        QCOMPARE(memoryOf(burstable, 36).front().min, 0);
        QCOMPARE(memoryOf(burstable, 36).front().low, 100 * mebibyte);

        const std::string halved = "---\n{apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration, "
                                   "memoryThrottlingFactor: 0.5}\n";
        QCOMPARE(memoryOf(halved + burstable).front().high, 150 * mebibyte);
        QCOMPARE(memoryOf(halved + pod("p", {.requests = "memory: 2Gi"})).front().high, 5 * 1024 * mebibyte);

        const ContainerMemory guaranteed = memoryOf(pod("p", {.limits = "cpu: 1, memory: 1Gi"}), 36).front();
        QCOMPARE(guaranteed.min, 1024 * mebibyte);
        QCOMPARE(guaranteed.high, 0);
    }

    void admitsPodsThatNameTheNode_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* name, const std::string& first, PodParts parts, const char* expected) {
            parts.spec = "nodeName: a, " + parts.spec;
            QTest::newRow(name) << qt(first + "\n" + applying(pod("p", parts))) << expected;
        };
        addRow("fits exactly", "", {.requests = "cpu: 1"}, "Running ");
        addRow("cpu", "", {.requests = "cpu: 1001m"}, "Failed OutOfcpu");
        addRow("memory", "", {.requests = "memory: 9Gi"}, "Failed OutOfmemory");
        addRow("pods", applying(pod("second")), {}, "Failed OutOfpods");
        addRow("selector", "", {.spec = "nodeSelector: {disk: ssd}"}, "Failed NodeAffinity");
        addRow("cordon", "cordon a", {}, "Running ");
        addRow("NoSchedule", "taint nodes a x:NoSchedule", {}, "Running ");
        addRow("NoExecute", "taint nodes a x:NoExecute", {}, "Failed TaintToleration");
        addRow("BestEffort under memory pressure", "condition a MemoryPressure=True", {}, "Failed Evicted");
        addRow("tolerated memory pressure", "condition a MemoryPressure=True",
               {.spec = "tolerations: [{operator: Exists}]"}, "Running ");
        addRow("Burstable under memory pressure", "condition a MemoryPressure=True", {.requests = "cpu: 1"},
               "Running ");
        addRow("disk pressure", "condition a DiskPressure=True", {.requests = "cpu: 1"}, "Failed Evicted");
        addRow("critical under disk pressure", "condition a DiskPressure=True",
               {.spec = "priorityClassName: system-cluster-critical"}, "Running ");
    }
    void admitsPodsThatNameTheNode() {
        QFETCH(const QString, steps);
        const Cluster after =
            play(node("a", {.room = "cpu: 4, memory: 8Gi, pods: 2"}) + pod("first", {.requests = "cpu: 3"}),
                 steps.toStdString())
                .after;
        const Pod& named = after[podNamed(after, "p")];
        QTEST(qt(fmt::format("{} {}", named.status(), named.trouble)), "expected");
    }

    void rejectedPodsAreNotRemadeForEver_data() {
        QTest::addColumn<QString>("steps");
        const auto addRow = [](const char* name, const std::string& first, const char* kind, const PodParts& parts) {
            QTest::newRow(name) << qt(first + "\n" + applying(workload(kind, "web", "replicas: 1", parts)));
        };
        addRow("Deployment", "", "Deployment", {.requests = "cpu: 5", .spec = "nodeName: a"});
        addRow("StatefulSet", "", "StatefulSet", {.requests = "cpu: 5", .spec = "nodeName: a"});
        addRow("tolerated pressure", "condition a DiskPressure=True", "Deployment",
               {.spec = "tolerations: [{operator: Exists}]"});
        addRow("tainted node that is down", "fail node a\ntaint nodes a x:NoExecute", "Deployment",
               {.spec = "nodeName: a"});
    }
    void rejectedPodsAreNotRemadeForEver() {
        QFETCH(const QString, steps);
        const Outcome outcome = play(node("a") + noBudgets(), steps.toStdString());
        QCOMPARE(verdictOf(outcome), "unsafe: workload-short");
        QVERIFY(outcome.after.podCapacity() < 20);
    }

    void rejectedWorkloadStartsOnceTheNodeIsWell() {
        const Outcome outcome =
            play(node("a"), "condition a DiskPressure=True\n" +
                                applying(deployment("web", 1, {.spec = "tolerations: [{operator: Exists}]"})) +
                                "wait 1m\ncondition a DiskPressure=False");
        QCOMPARE(placesOf(outcome.after, "web"), "a");
    }

    void evictsUnderPressure_data() {
        QTest::addColumn<QString>("pods");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("evictions");
        const auto addRow = [](const char* name, const std::string& pods, const std::string& steps,
                               const char* evictions) { QTest::newRow(name) << qt(pods) << qt(steps) << evictions; };
        const std::string three = ranked("within", "memory: 1Gi, ephemeral-storage: 9Gi", 0) + ranked("vip", "", 9) +
                                  ranked("over", "memory: 1Mi, ephemeral-storage: 1Mi", 0);
        const std::string small = "usage pods --all memory=10Mi\n";
        addRow("over the request, then priority", three, small + "pressure a memory.available=1Mi",
               "over@0 vip@10 within@20");
        addRow("only until there is enough", three, small + "pressure a memory.available=85Mi", "over@0 vip@10");
        addRow("at the threshold", three, small + "pressure a memory.available=100Mi", "");
        addRow("the larger excess, not the larger use", ranked("large", "memory: 3Gi", 0) + ranked("greedy", "", 0),
               "usage pod/large memory=4Gi\nusage pod/greedy memory=2Gi\npressure a memory.available=1Mi", "greedy@0");
        addRow("QoS is no key", ranked("effort", "", 9) + ranked("burst", "memory: 1Mi", 0),
               small + "pressure a memory.available=95Mi", "burst@0");
        addRow("critical pods stay", ranked("system", "", 2'000'000'000) + ranked("within", "memory: 1Gi", 0),
               small + "pressure a memory.available=1Mi", "within@0");
        addRow("budgets and tolerations do not help",
               ranked("p", "", 0, ", tolerations: [{operator: Exists}]") + budget("p", "minAvailable: 1"),
               small + "pressure a memory.available=1Mi", "p@0");
        addRow("from usage alone", three, "usage pod/vip memory=4Gi\nusage pod/over memory=4050Mi", "over@0");
        addRow("disk", three, "usage pods --all ephemeral-storage=2Gi\npressure a nodefs.available=7%",
               "over@0 vip@10");
        addRow("disk above 10%", three, "usage pods --all ephemeral-storage=2Gi\npressure a nodefs.available=12Gi", "");
        addRow("images below 15%", three, "usage pods --all ephemeral-storage=4Gi\npressure a imagefs.available=12%",
               "over@0");
        addRow("inodes", three, "usage pods --all inodes=5\nusage pod/within inodes=9\npressure a nodefs.inodesFree=4%",
               "within@0 over@10 vip@20");
        const std::string processes = "usage pods --all pids=50\nusage pod/vip pids=900\nusage pod/within pids=60\n";
        addRow("PIDs have no default threshold", three, processes + "pressure a pid.available=1", "");
        addRow("PIDs", three,
               processes + "configure kubelet evictionHard.pid.available=100\npressure a pid.available=1",
               "within@0 over@10");
        addRow("one threshold drops the defaults", three,
               small + "configure kubelet evictionHard.pid.available=100\npressure a memory.available=95Mi", "");
        addRow("unless they are merged", three,
               small + "configure kubelet evictionHard.pid.available=100 mergeDefaultEvictionSettings=true\n"
                       "pressure a memory.available=95Mi",
               "over@0");
        const std::string soft = small + "configure kubelet evictionSoft.memory.available=500Mi "
                                         "evictionSoftGracePeriod.memory.available=90s\n"
                                         "pressure a memory.available=495Mi\n";
        addRow("soft", three, soft, "over@90");
        addRow("soft, relieved in time", three, soft + "wait 80s\npressure a memory.available=1Gi", "");
        addRow("soft, started afresh", three,
               soft + "wait 80s\npressure a memory.available=1Gi\npressure a memory.available=495Mi", "over@170");
        addRow("over its own storage limit", observedPod("p", "a", {.limits = "ephemeral-storage: 1Gi"}),
               "usage pod/p ephemeral-storage=2Gi", "p@0");
    }
    void evictsUnderPressure() {
        QFETCH(const QString, pods);
        QFETCH(const QString, steps);
        const Outcome outcome = play(node("a") + pods.toStdString(), steps.toStdString());
        QVERIFY2(!verdictOf(outcome).contains("refused"), outcome.headline.c_str());
        QTEST(timesOf(outcome, EventType::Failed), "evictions");
    }

    void pressureTaintsTheNodeForFiveMinutesMore() {
        const QString log =
            logOf(play(node("a") + pod("p"),
                       "usage pod/p memory=1Gi\npressure a memory.available=50Mi\n" + applying(pod("next"))));
        VERIFY_CONTAINS(log, "(node pressure; budgets do not apply): The node was low on resource: memory. "
                             "Threshold quantity: 100Mi, available: 50Mi.");
        VERIFY_CONTAINS(log, "300s Scheduled default/next");
    }

    void namesNoVictimsWithoutUsage() {
        const Outcome outcome = play(node("a") + noBudgets() + pod("p"), "pressure a memory.available=1Mi");
        QCOMPARE(timesOf(outcome, EventType::Failed), "");
        QCOMPARE(verdictOf(outcome), "unknown");
        VERIFY_CONTAINS(qt(outcome.headline), "no usage data");
    }

    void killsAContainerOverItsLimit() {
        const std::string cluster = node("a") + pod("again", {.limits = "memory: 1Gi"}) +
                                    pod("once", {.limits = "memory: 1Gi", .spec = "restartPolicy: Never"});
        QVERIFY(!logOf(play(cluster, "usage pods --all memory=1Gi")).contains("OOM"));
        const Outcome outcome = play(cluster, "usage pods --all memory=1025Mi");
        QCOMPARE(timesOf(outcome, EventType::NotReady), "again@0");
        QCOMPARE(timesOf(outcome, EventType::Failed), "once@0");
        QCOMPARE(outcome.after[podNamed(outcome.after, "again")].restarts, 1);
    }

    // In thousandths of the node: 500 - 997, 250 + 750 and 125 + 1000. Priority plays no part.
    void kernelKillsTheHighestScoreOnAFullNode() {
        const std::string both = "cpu: 1, memory: 4Gi";
        const Outcome outcome =
            play(node("a") + observedPod("guaranteed", "a", {.requests = both, .limits = both}) +
                     ranked("burstable", "memory: 2Gi", 0) + ranked("effort", "", 9) + ranked("last", "memory: 2Gi", 0),
                 "usage pod/guaranteed memory=4Gi\nusage pod/burstable memory=2Gi\nusage pod/effort memory=1Gi\n"
                 "usage pod/last memory=1536Mi");
        QCOMPARE(timesOf(outcome, EventType::NotReady), "effort@0");
        VERIFY_CONTAINS(logOf(outcome), "OOM score of 1125");
    }
};

REGISTER_TEST(KubeletTest)
#include "kubelet_test.moc"
