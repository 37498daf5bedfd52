#include <QTest>

#include "core/support/clusters.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

// Nodes n0, n1 and so on in z1, each with a pod p0, p1 and so on; and one empty node in z2.
std::string zoneOf(int size, const std::string& labels = {}) {
    std::string text = node("other", {.zone = "z2"});
    for (int index = 0; index < size; ++index) {
        const std::string name = fmt::format("n{}", index);
        text += node(name, {.labels = labels}) + pod(fmt::format("p{}", index), {.spec = "nodeName: " + name});
    }
    return text;
}

std::string failing(int count) {
    std::string step = "fail node";
    for (int index = 0; index < count; ++index) {
        step += fmt::format(" n{}", index);
    }
    return step + "\n";
}

std::string readySince(std::string_view time, int restarts = 0) {
    return fmt::format("phase: Running, conditions: [{{type: Ready, status: 'True', lastTransitionTime: "
                       "'2026-03-01T{}:00Z'}}], containerStatuses: [{{name: app, restartCount: {}}}]",
                       time, restarts);
}

std::string replica(std::string_view name, std::string_view nodeName, const std::string& status,
                    const std::string& meta = {}) {
    return observedPod(name, nodeName, {.app = "web", .meta = ownedBy("ReplicaSet", "web") + meta, .status = status});
}

void addColumns() {
    QTest::addColumn<QString>("cluster");
    QTest::addColumn<QString>("steps");
    QTest::addColumn<int>("type");
    QTest::addColumn<QString>("times");
}

void addRow(const char* name, const std::string& cluster, const std::string& steps, EventType type, const char* times) {
    QTest::newRow(name) << qt(cluster) << qt(steps) << static_cast<int>(type) << times;
}

void verifyRow() {
    QFETCH(const QString, cluster);
    QFETCH(const QString, steps);
    QFETCH(const int, type);
    const Outcome outcome = play(cluster.toStdString(), steps.toStdString());
    QVERIFY2(!verdictOf(outcome).contains("refused"), outcome.headline.c_str());
    QTEST(timesOf(outcome, static_cast<EventType>(type)), "times");
}

} // namespace

class ControllersTest : public QObject {
    Q_OBJECT

private slots:
    void followsNodeFailure_data() {
        using enum EventType;
        addColumns();
        addRow("noticed after 50 s", zoneOf(2), failing(1), NotReady, "p0@50");
        addRow("evicted 300 s later", zoneOf(2), failing(1), Deleted, "p0@350");
        addRow("and never gone", zoneOf(2), failing(1), Gone, "");
        addRow("Ready=False needs no grace", zoneOf(2), "condition n0 Ready=False", Deleted, "p0@300");
        addRow("and its kubelet ends the pod", zoneOf(2), "condition n0 Ready=False", Gone, "p0@330");
        addRow("one node in 10 s", zoneOf(6), failing(3), Deleted, "p0@350 p1@360 p2@370");
        addRow("two nodes never slow a zone", zoneOf(3), failing(2), Deleted, "p0@350 p1@360");
        addRow("55% of a small zone stops it", zoneOf(5), failing(3), Deleted, "");
        addRow("55% of 50 nodes stops it", zoneOf(50), failing(28), Deleted, "");
        addRow("55% of a large zone slows it", zoneOf(51), failing(29) + "wait 500s\nrecover zone z1", Deleted,
               "p0@350 p1@450");
        addRow("a whole zone", zoneOf(3), "fail zone z1", Deleted, "p0@350 p1@360 p2@370");
        addRow("every zone", zoneOf(3), "fail zone z1 z2", Deleted, "");
        addRow("the last zone lifts the taints", zoneOf(1), "fail zone z1\nwait 2m\nfail zone z2", Deleted, "");
        addRow("and its return starts afresh", zoneOf(1), "fail zone z1 z2\nwait 10m\nrecover zone z2", Deleted,
               "p0@900");
        addRow("excluded nodes are not counted", zoneOf(5, "node.kubernetes.io/exclude-disruption: ''"), failing(3),
               Deleted, "p0@350 p1@360 p2@370");
        addRow("back before it is noticed", zoneOf(2), failing(1) + "wait 49s\nrecover node n0", NotReady, "");
        addRow("back in time", zoneOf(2), failing(1) + "wait 349s\nrecover node n0", Deleted, "");
        addRow("and Ready again", zoneOf(2), failing(1) + "wait 349s\nrecover node n0", Ready, "p0@349");
        addRow("back too late", zoneOf(2), failing(1) + "wait 10m\nrecover node n0", Gone, "p0@600");
        addRow("a pod that started between two failures comes back", zoneOf(0) + node("n0"),
               failing(1) + applying(pod("late", {.spec = "nodeName: n0"})) + "wait 1m\nrecover node n0\n" +
                   failing(1) + "wait 1m\nrecover node n0",
               Ready, "late@70 late@130");
        addRow("deleted node", zoneOf(2), "delete node n0", Gone, "p0@40");

        const std::string outOfService = "wait 10m\ntaint nodes a node.kubernetes.io/out-of-service:NoExecute";
        const std::string two = node("a") + node("b");
        const std::string db = two + workload("StatefulSet", "db", "replicas: 1", {.spec = prefers("a")});
        addRow("a ReplicaSet replaces at once", two + deployment("web", 1, {.spec = prefers("a")}), "fail node a",
               Created, "web@350");
        addRow("a StatefulSet waits", db, "fail node a", Created, "");
        addRow("until the node is out of service", db, "fail node a\n" + outOfService, Created, "db-0@620");
        addRow("or the pod is forced", db, "fail node a\nwait 10m\ndelete pod db-0 --force --grace-period=0", Created,
               "db-0@600");
        addRow("daemons stay", two + workload("DaemonSet", "agent", ""), "fail node a", Deleted, "");
    }
    void followsNodeFailure() { verifyRow(); }

    // Without timestamps in the input, the clock starts at midnight UTC, and is 10 s on once a pod has started.
    void runsCronJobs_data() {
        using enum EventType;
        addColumns();
        const auto cron = [](const std::string& spec, const PodParts& parts = {}) {
            return node("a") + workload("CronJob", "tick", spec, parts);
        };
        const std::string often = "schedule: '0-59/5 * * * *'";
        const PodParts tooLarge{.requests = "cpu: 5"};
        addRow("during a wait", cron(often), "wait 11m", Created, "tick@300 tick@600");
        addRow("and only then", cron(often), "cordon a", Created, "");
        addRow("once at the seam of two waits", cron(often), "wait 5m\nwait 1m", Created, "tick@300");
        addRow("each run completes", cron(often), "wait 5m", Completed, "tick@370");
        addRow("suspended", cron(often + ", suspend: true"), "wait 11m", Created, "");
        addRow("macro", cron("schedule: '@hourly'"), "wait 90m", Created, "tick@3600");
        addRow("time zone", cron("schedule: '0 10 * * *', timeZone: Asia/Tokyo"), "wait 11h", Created, "tick@3600");
        addRow("either day", cron("schedule: '0 0 3 * fri'"), "wait 96h", Created, "tick@86400 tick@172800");
        addRow("Allow", cron(often, tooLarge), "wait 11m", Created, "tick@300 tick@600");
        addRow("Forbid", cron(often + ", concurrencyPolicy: Forbid", tooLarge), "wait 11m", Created, "tick@300");
        addRow("Replace", cron(often + ", concurrencyPolicy: Replace", tooLarge), "wait 11m", Deleted, "tick@600");
    }
    void runsCronJobs() { verifyRow(); }

    void runsJobs_data() {
        using enum EventType;
        addColumns();
        const auto job = [](const std::string& spec) { return workload("Job", "etl", spec); };
        const std::string evict = "evict -l app=etl\n";
        addRow("no more than its completions", node("a"), applying(job("parallelism: 3, completions: 2")), Created,
               "etl@0 etl@0");
        addRow("suspended", node("a"), applying(job("suspend: true")), Created, "");
        addRow("suspended later", node("a") + job(""), "patch job etl -p '{spec: {suspend: true}}'", Deleted, "etl@0");
        addRow("the back-off doubles", node("a") + job(""), evict + evict, Created, "etl@10 etl@50");
        addRow("past its backoffLimit", node("a") + job("backoffLimit: 1"), evict + evict, Created, "etl@10");
        addRow("waits for the old pod", node("a") + job("podReplacementPolicy: Failed"), evict, Created, "etl@30");
        addRow("deadline", node("a"), applying(job("activeDeadlineSeconds: 100")) + "wait 5m", Deleted, "etl@100");
    }
    void runsJobs() { verifyRow(); }

    void failurePolicyDecidesWhetherADrainFailsAJob() {
        const auto drained = [](const std::string& spec) {
            return verdictOf(play(
                node("a") + node("b") + noBudgets() + workload("Job", "etl", spec, {.spec = prefers("a")}), "drain a"));
        };
        const std::string onDisruption =
            "podFailurePolicy: {rules: [{onPodConditions: [{type: DisruptionTarget, status: 'True'}], action: ";
        QCOMPARE(drained("backoffLimit: 1"), "safe");
        QCOMPARE(drained("backoffLimit: 0"), "unsafe: job-failed");
        QCOMPARE(drained("backoffLimit: 0, " + onDisruption + "Ignore}]}"), "safe");
        QCOMPARE(drained(onDisruption + "FailJob}]}"), "unsafe: job-failed");
    }

    // In each row the pod that goes would stay by the rule that comes next.
    void scalesDownInOrder_data() {
        addColumns();
        const auto addPair = [](const char* name, const std::string& goes, const std::string& stays) {
            const std::string cluster =
                node("a",
                     {.spec = "unschedulable: true", .meta = "uid: a, creationTimestamp: '2026-03-01T12:00:00Z'"}) +
                object("Node", "b", "spec: {unschedulable: true}", "uid: b") +
                workload("Deployment", "web", "replicas: 3", {.meta = "uid: d"}) +
                workload("ReplicaSet", "web", "replicas: 3", {.meta = "uid: r, " + ownedBy("Deployment", "web")}) +
                replica("dear", "b", readySince("01:00"),
                        ", annotations: {controller.kubernetes.io/pod-deletion-cost: '99'}") +
                stays + goes;
            addRow(name, cluster, "scale deploy/web --replicas=2", EventType::Deleted, "goes@0");
        };
        const std::string pulling =
            "phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: ImagePullBackOff}}}]";
        const std::string cheap = ", annotations: {controller.kubernetes.io/pod-deletion-cost: '-5'}";
        const std::string old = readySince("01:00");
        addPair("unbound", replica("goes", "", "phase: Pending"), replica("stays", "a", pulling, cheap));
        addPair("Pending", replica("goes", "a", pulling), replica("stays", "a", "phase: Running", cheap));
        addPair("unready", replica("goes", "a", "phase: Running"), replica("stays", "a", old, cheap));
        addPair("cheaper", replica("goes", "a", old, cheap), replica("stays", "b", old));
        addPair("doubled up", replica("goes", "b", old), replica("stays", "a", readySince("11:50")));
        addPair("Ready more lately", replica("goes", "a", readySince("11:50")),
                replica("stays", "a", readySince("01:00", 5)));
        addPair("more restarts",
                replica("goes", "a", readySince("01:00", 5), ", creationTimestamp: '2026-01-01T00:00:00Z'"),
                replica("stays", "a", old, ", creationTimestamp: '2026-03-01T00:00:00Z'"));
        addPair("newer", replica("goes", "a", old, ", uid: f0000000, creationTimestamp: '2026-03-01T00:00:00Z'"),
                replica("stays", "a", old, ", uid: a0000000, creationTimestamp: '2026-01-01T00:00:00Z'"));
        addPair("near ages go by UID", replica("goes", "a", readySince("01:00"), ", uid: a0000000"),
                replica("stays", "a", readySince("01:01", 5), ", uid: f0000000"));
    }
    void scalesDownInOrder() { verifyRow(); }

    void aDaemonSetThatStopsSurgingDropsItsExtraPod() {
        const std::string cluster =
            node("a") + noBudgets() +
            workload("DaemonSet", "agent", "updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}",
                     {.requests = "cpu: 3"});
        const std::string restart = "rollout restart ds/agent\n";
        QCOMPARE(placesOf(play(cluster, restart).after, "agent"), "- a");
        const Outcome freed = play(
            cluster,
            restart + "patch ds agent -p 'spec: {updateStrategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}}'");
        QCOMPARE(placesOf(freed.after, "agent"), "a");
        QCOMPARE(verdictOf(freed), "safe: brief-outage");
    }

    void aRolloutMayEndSkewed() {
        const std::string cluster =
            node("a") + node("b", {.zone = "z2"}) + noBudgets() +
            workload("Deployment", "web", "replicas: 2, strategy: {rollingUpdate: {maxSurge: 2, maxUnavailable: 0}}",
                     {.spec = prefers("b")});
        const auto spreading = [&](std::string_view more) {
            return verdictOf(
                play(cluster, "patch deploy web -p 'spec: {template: {spec: {" + spreads("web", more) + "}}}'"));
        };
        QCOMPARE(spreading(""), "safe: spread-violated");
        QCOMPARE(spreading("matchLabelKeys: [pod-template-hash]"), "safe");
    }

    void provisionsAVolumeWhereThePodLands() {
        const std::string cluster =
            node("a") + node("b", {.zone = "z2"}) + noBudgets() +
            object("StorageClass", "zonal", "provisioner: disk, volumeBindingMode: WaitForFirstConsumer",
                   "annotations: {storageclass.kubernetes.io/is-default-class: 'true'}") +
            workload(
                "StatefulSet", "db",
                "replicas: 1, volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], "
                "resources: {requests: {storage: 1Gi}}}}]",
                {.spec = prefers("a")});
        const Outcome stranded = play(cluster, "drain a");
        QCOMPARE(placesOf(stranded.after, "db"), "-");
        VERIFY_CONTAINS(qt(stranded.headline), "is in zone z1");
        QCOMPARE(placesOf(play(cluster, "drain a\nadd node c --like b --zone z1").after, "db"), "c");
        QCOMPARE(placesOf(play(cluster, "scale sts db --replicas=0\ndelete pvc data-db-0\ncordon a\n"
                                        "scale sts db --replicas=1")
                              .after,
                          "db"),
                 "b");
    }

    // Manifests and steps draw their names from the same seed.
    void generatedNamesNeverRepeat_data() {
        addColumns();
        const auto addKind = [](const char* kind, const char* gone) {
            addRow(kind, node("a") + workload(kind, "web", ""), fmt::format("set image {}/web app=new", kind),
                   EventType::Gone, gone);
        };
        addKind("Deployment", "web@40");
        addKind("StatefulSet", "web-0@30");
        addKind("DaemonSet", "web@30");
    }
    void generatedNamesNeverRepeat() { verifyRow(); }

    void dropsThePendingDaemonOfADeletedNode() {
        const std::string cluster = node("a") + node("small", {.room = "cpu: 1, memory: 1Gi, pods: 9"}) +
                                    workload("DaemonSet", "agent", "", {.requests = "cpu: 2"});
        const Outcome outcome = play(cluster, "delete node small");
        QCOMPARE(placesOf(outcome.before, "agent"), "- a");
        QCOMPARE(placesOf(outcome.after, "agent"), "a");
    }
};

REGISTER_TEST(ControllersTest)
#include "controllers_test.moc"
