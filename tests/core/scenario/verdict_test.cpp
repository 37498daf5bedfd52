#include <QTest>

#include "core/support/clusters.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string nodes = node("a") + node("b", {.zone = "z2"});
const std::string complete = nodes + noBudgets();
const std::string web = deployment("web", 2, {.requests = "cpu: 1"}); // one pod on each node
const std::string crashing = "phase: Running, containerStatuses: [{name: app, ready: false, restartCount: 9, "
                             "state: {waiting: {reason: CrashLoopBackOff}}}]";
const std::string realNodes =
    node("a", {.meta = "uid: a", .status = "nodeInfo: {kubeletVersion: v1.34.1}"}) +
    node("b", {.zone = "z2", .meta = "uid: b", .status = "nodeInfo: {kubeletVersion: v1.34.1}"}) + noBudgets();

// Two observed pods, on a and on b, whose owner is not in the input.
std::string observedPair(std::string_view kind, const std::string& spec = {}) {
    const PodParts parts{.spec = spec, .app = "web", .meta = ownedBy(kind, "web")};
    return observedPod("web-0", "a", parts) + observedPod("web-1", "b", parts);
}

std::string evictionWebhook(std::string_view more = {}) {
    return object("ValidatingWebhookConfiguration", "guard",
                  fmt::format("webhooks: [{{name: guard.example.com, sideEffects: None, admissionReviewVersions: [v1], "
                              "clientConfig: {{service: {{namespace: default, name: guard}}}}, rules: [{{apiGroups: "
                              "[''], apiVersions: [v1], operations: [CREATE], resources: [pods/eviction]}}]{}}}]",
                              more));
}

void addVerdictColumns() {
    QTest::addColumn<QString>("cluster");
    QTest::addColumn<QString>("steps");
    QTest::addColumn<QString>("verdict");
    QTest::addColumn<QString>("headline");
}

void addVerdictRow(const char* name, const std::string& cluster, const std::string& steps, const char* verdict,
                   const char* headline = "") {
    QTest::newRow(name) << qt(cluster) << qt(steps) << verdict << headline;
}

void verifyRow(const Options& options = {}) {
    QFETCH(const QString, cluster);
    QFETCH(const QString, steps);
    QFETCH(const QString, headline);
    const Outcome outcome = play(cluster.toStdString(), steps.toStdString(), options);
    QTEST(verdictOf(outcome), "verdict");
    VERIFY_CONTAINS(qt(outcome.headline), headline);
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void isUnsafe_data() {
        addVerdictColumns();
        addVerdictRow("refused", complete + pod("bare", {.spec = "nodeName: a"}), "drain a", "unsafe: step-refused",
                      "use --force");
        addVerdictRow("blocked", nodes + web + budget("web", "minAvailable: 2"), "drain a", "unsafe: step-blocked",
                      "PDB default/web needs 2 healthy pods and has 2");
        addVerdictRow("blocked, though a later step frees it", nodes + web + budget("web", "minAvailable: 2"),
                      "drain a\ndelete pdb web\ndrain a", "unsafe: step-blocked");
        addVerdictRow("blocked by a finalizer",
                      complete +
                          observedPod("web-0", "a", {.meta = ownedBy("ReplicaSet", "web") + ", finalizers: [a.io/b]"}) +
                          observedPod("web-1", "b", {.meta = ownedBy("ReplicaSet", "web")}),
                      "drain a", "unsafe: step-blocked", "finalizer");
        addVerdictRow("deleting a claim that is in use never returns",
                      complete + observedPair("ReplicaSet", mounts("data")), "delete pvc data", "unsafe: step-blocked",
                      "default/data");
        addVerdictRow("short", complete + deployment("web", 2, {.requests = "cpu: 3"}), "drain a",
                      "unsafe: workload-short", "1 of 2 pods Ready");
        addVerdictRow("short after growing", complete + web, "scale deploy/web --replicas=9", "unsafe: workload-short",
                      "8 of 9 pods Ready");
        addVerdictRow("shorter than it was", complete + deployment("web", 3, {.spec = avoids("web")}), "drain a",
                      "unsafe: workload-short", "1 of 3");
        addVerdictRow("no shorter, but with nothing Ready", complete + deployment("web", 4, {.spec = avoids("web")}),
                      "scale deploy/web --replicas=2\ndrain a b", "unsafe: workload-short", "0 of 2");
        addVerdictRow(
            "admission confines the replacement",
            node("a", {.labels = "pool: gpu"}) + node("b") + noBudgets() +
                workload("ReplicaSet", "web", "replicas: 1", {.meta = "uid: r"}) +
                observedPod("web-0", "a",
                            {.spec = "nodeSelector: {pool: gpu}", .app = "web", .meta = ownedBy("ReplicaSet", "web")}),
            "drain a", "unsafe: workload-short", "pool=gpu");
        addVerdictRow(
            "the pool outlasts a rollout",
            complete +
                object("Deployment", "web",
                       "spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, "
                       "spec: {containers: [{name: app, image: web}]}}}",
                       "uid: d") +
                object("ReplicaSet", "web-1",
                       "spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, "
                       "spec: {containers: [{name: app, image: web}]}}}",
                       "uid: r, " + ownedBy("Deployment", "web")) +
                observedPod(
                    "web-1-x", "a",
                    {.spec = "nodeSelector: {pool: gpu}", .app = "web", .meta = ownedBy("ReplicaSet", "web-1")}),
            "rollout restart deploy/web", "unsafe: rollout-stalled", "pool=gpu");
        addVerdictRow("a quota refuses an absent DaemonSet's pod",
                      complete + observedPod("agent-x", "a", {.meta = ownedBy("DaemonSet", "agent")}),
                      applying(object("ResourceQuota", "q", "spec: {hard: {pods: 0}}")) + "delete pod agent-x",
                      "unsafe: workload-short", "exceeded quota");
        addVerdictRow(
            "the observed budget knows of a replica that is not there",
            observedPod("web-1", "a", {.app = "web", .meta = ownedBy("ReplicaSet", "web")}) +
                observedPod("web-2", "b", {.app = "web", .meta = ownedBy("ReplicaSet", "web")}) + complete +
                object("PodDisruptionBudget", "web",
                       "spec: {maxUnavailable: 1, selector: {matchLabels: {app: web}}}, status: {expectedPods: 3, "
                       "currentHealthy: 2, desiredHealthy: 2, disruptionsAllowed: 0}",
                       "uid: p"),
            "drain a", "unsafe: step-blocked");
        addVerdictRow("a bystander is preempted",
                      complete + object("PriorityClass", "high", "value: 9") +
                          deployment("low", 2, {.requests = "cpu: 3"}),
                      applying(pod("vip", {.requests = "cpu: 3", .spec = "priorityClassName: high"})),
                      "unsafe: workload-short", "default/low");
        addVerdictRow("a quota refuses the replacement", complete + web,
                      applying(object("ResourceQuota", "q", "spec: {hard: {pods: 1}}")) + "drain a",
                      "unsafe: workload-short", "exceeded quota");
        addVerdictRow("a quota refuses a new node's daemon",
                      complete + workload("DaemonSet", "agent", "") +
                          object("ResourceQuota", "q", "spec: {hard: {pods: 2}}"),
                      "add node --like a", "unsafe: workload-short", "exceeded quota");
        addVerdictRow("short beside a pod that waits for another scheduler",
                      complete +
                          observedPod("web-0", "a", {.limits = "memory: 1Gi", .meta = ownedBy("ReplicaSet", "web")}) +
                          observedPod("web-1", "",
                                      {.spec = "schedulerName: volcano",
                                       .meta = ownedBy("ReplicaSet", "web"),
                                       .status = "phase: Pending"}),
                      "usage pod/web-0 memory=2Gi", "unsafe: oom-kill workload-short");
        addVerdictRow("the replacement is gated", complete + web,
                      "patch deploy web -p '{spec: {template: {spec: {schedulingGates: [{name: g}]}}}}'",
                      "unsafe: rollout-stalled");
        addVerdictRow("stalled", complete + web, "set resources deploy/web --requests=cpu=5", "unsafe: rollout-stalled",
                      "stalls with 2 of 2");
        addVerdictRow("bare pod drained", complete + pod("bare", {.spec = "nodeName: a"}), "drain a --force",
                      "unsafe: pod-lost", "no controller");
        addVerdictRow("bare pod on a failed node", complete + pod("bare", {.spec = "nodeName: a"}), "fail node a",
                      "unsafe: pod-lost");
        addVerdictRow("bare pod on a deleted node", complete + pod("bare", {.spec = "nodeName: a"}), "delete node a",
                      "unsafe: pod-lost");
        addVerdictRow("orphaned, then drained", complete + observedPair("ReplicaSet"),
                      "delete rs web --cascade=orphan\ndrain a --force", "unsafe: pod-lost");
        addVerdictRow("new bare pod stays Pending", complete, applying(pod("big", {.requests = "cpu: 5"})),
                      "unsafe: pod-pending");
        addVerdictRow("new bare pod names no node", complete, applying(pod("lost", {.spec = "nodeName: c"})),
                      "unsafe: pod-lost", "does not exist");
        const std::string guarded = nodes + web + budget("web", "minAvailable: 2");
        for (const char* step : {"taint nodes a x:NoExecute", "fail node a", "delete node a",
                                 "drain a --disable-eviction", "scale deploy/web --replicas=1"}) {
            addVerdictRow(step, guarded, step, "unsafe: budget-broken", "needs 2 healthy pods, and falls to 1");
        }
        addVerdictRow("unsafe outranks unknown", nodes + deployment("web", 2, {.requests = "cpu: 3"}), "drain a",
                      "unsafe: workload-short");
        for (const char* step : {"evict -l app=typo", "usage pods -l app=typo memory=9Gi",
                                 "pressure -l pool=typo memory.available=1Mi", "condition -l pool=typo Ready=False"}) {
            addVerdictRow(step, complete + web, step, "unsafe: step-refused", "typo");
        }
        addVerdictRow("a misspelt dry run", complete + web, "delete pods --all --dry-run=cleint",
                      "unsafe: step-refused", "cleint");
    }
    void isUnsafe() { verifyRow(); }

    void isUnknown_data() {
        addVerdictColumns();
        for (const char* step : {"drain a", "evict -l app=web", "taint nodes a x:NoExecute", "fail node a",
                                 "rollout restart deploy/web"}) {
            addVerdictRow(step, nodes + deployment("web", 1, {.spec = prefers("a")}) + deployment("idle", 0), step,
                          QByteArray(step).startsWith("rollout") ? "unknown" : "unknown: brief-outage",
                          "no PodDisruptionBudget");
        }
        addVerdictRow("apply omits a toleration",
                      complete + deployment("web", 1, {.spec = "tolerations: [{key: t, operator: Exists}]"}),
                      applying(deployment("web", 1)), "unknown", "omits placement fields");
        addVerdictRow("a new limit is under the old usage", complete + web,
                      "usage deploy/web memory=900Mi\nset resources deploy/web --limits=memory=500Mi", "unknown",
                      "may be OOM-killed");
        addVerdictRow("observed nodes without their pods", node("a", {.meta = "uid: u1"}) + noBudgets(), "drain a",
                      "unknown", "none of its pods");
        addVerdictRow("unseen storage", complete + observedPair("StatefulSet", mounts("data")), "drain a", "unknown",
                      "the storage behind claim data");
        addVerdictRow(
            "unseen volume",
            complete + observedPair("StatefulSet", mounts("data")) +
                object("PersistentVolumeClaim", "data", "spec: {volumeName: disk}, status: {phase: Bound}", "uid: c"),
            "drain a", "unknown", "the storage behind claim data");
        addVerdictRow("owner of unknown kind", complete + observedPair("Database"), "drain a", "unknown",
                      "Database/default/web");
        addVerdictRow("absent Job", complete + observedPair("Job"), "drain a", "unknown", "whether it retries");
        addVerdictRow("a manifest's owner is absent",
                      complete + pod("web-0", {.spec = "nodeName: a", .meta = ownedBy("ReplicaSet", "web")}), "drain a",
                      "unknown", "ReplicaSet");
        addVerdictRow("another scheduler", complete + observedPair("ReplicaSet", "schedulerName: volcano"), "drain a",
                      "unknown", "volcano");
        addVerdictRow("resource claims",
                      complete + observedPair("ReplicaSet", "resourceClaims: [{name: gpu, resourceClaimName: gpu}]"),
                      "drain a", "unknown", "resource claims");
        addVerdictRow("eviction webhook", complete + web + evictionWebhook(), "drain a", "unknown",
                      "guard.example.com");
        addVerdictRow("eviction webhook in a dry run", complete + web + evictionWebhook(), "drain a --dry-run=server",
                      "unknown", "guard.example.com");
        addVerdictRow("stuck pod",
                      complete + observedPod("web-0", "a", {.meta = ownedBy("ReplicaSet", "web"), .status = crashing}),
                      "drain a", "unknown", "CrashLoopBackOff");
        addVerdictRow("stuck sibling",
                      complete + observedPair("ReplicaSet") +
                          observedPod("web-2", "b", {.meta = ownedBy("ReplicaSet", "web"), .status = crashing}),
                      "drain a", "unknown", "only assumed to start");
        addVerdictRow("horizon",
                      complete + deployment("web", 2,
                                            {.spec = "tolerations: [{key: x, tolerationSeconds: 7200, "
                                                     "effect: NoExecute}]"}),
                      "taint nodes a x:NoExecute", "unknown", "horizon of 1h");
        addVerdictRow("evicted for its own usage", complete + web, "usage deploy/web memory=8150Mi",
                      "unknown: brief-outage", "assumed to use less");
        addVerdictRow("evicted over its storage limit",
                      complete + deployment("web", 2, {.limits = "ephemeral-storage: 1Gi"}),
                      "usage deploy/web ephemeral-storage=2Gi", "unknown: brief-outage", "assumed to use less");
        addVerdictRow("absent priority class", complete, applying(pod("vip", {.spec = "priorityClassName: high"})),
                      "unknown", "PriorityClass high");
        addVerdictRow("applied kind that is not modelled", complete, applying(object("Database", "db", "spec: {}")),
                      "unknown", "Database");
        addVerdictRow(
            "autoscaler",
            complete + web +
                object("HorizontalPodAutoscaler", "web",
                       "spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}"),
            "scale deploy/web --replicas=4", "unknown: autoscaler-overrides", "may undo");
        addVerdictRow("absent DaemonSet", complete + observedPair("DaemonSet"), "add node --like a", "unknown",
                      "DaemonSets");
        addVerdictRow("absent nodes", node("a") + node("c") + noBudgets() + observedPair("ReplicaSet"), "drain a",
                      "unknown", "nodes that are not in the input: b");
        for (const char* step : {"drain a", "fail zone z1", "fail node a\nwait 10m\nrecover node a", "delete node a",
                                 "taint nodes a x:NoExecute", "condition a Ready=False"}) {
            addVerdictRow(qPrintable("unseen namespaces: " + QString(step).simplified()), realNodes, step, "unknown",
                          "some namespaces");
        }
        addVerdictRow("a drain of no node", complete + web, "drain -l pool=typo", "unknown: no-match");
        addVerdictRow("a cordon of no node", complete + web, "cordon -l pool=typo", "unknown: no-match");
        addVerdictRow("a taint of no node", complete + web, "taint nodes -l pool=typo a:NoExecute",
                      "unknown: no-match");
        addVerdictRow("a deletion of no node", complete + web, "delete no -l pool=typo", "unknown: no-match");
        addVerdictRow("a restart of nothing", complete + web, "rollout restart deploy -l a=typo", "unknown: no-match");
        addVerdictRow("a failure of no node", complete + web, "fail node -l pool=typo", "unknown: no-match");
        addVerdictRow("a drain of no pod", complete + web, "drain a --pod-selector app=typo", "unknown");
    }
    void isUnknown() { verifyRow(); }

    void isSafe_data() {
        addVerdictColumns();
        addVerdictRow("a selector matches nothing", complete + web, "delete pods -l app=typo", "safe: no-match");
        addVerdictRow("an uncordon of no node", complete + web, "uncordon -l pool=typo", "safe: no-match");
        addVerdictRow("a zone that nothing is in", complete + web, "add node --like a --zone z9", "safe: new-zone");
        addVerdictRow("no steps", nodes + web, "", "safe", "no steps");
        addVerdictRow("drain", complete + web, "drain a", "safe", "1 pod is replaced");
        addVerdictRow("drain within a budget", nodes + web + budget("web", "maxUnavailable: 1"), "drain a", "safe");
        addVerdictRow("as short as it was", complete + node("c") + deployment("big", 1, {.requests = "cpu: 5"}) + web,
                      "drain a", "safe");
        addVerdictRow("budget that was unmet", nodes + web + budget("web", "minAvailable: 3"),
                      "taint nodes a x:NoExecute", "safe");
        addVerdictRow("daemon on a lost node", complete + workload("DaemonSet", "agent", ""), "fail node a", "safe");
        addVerdictRow("brief outage", complete + deployment("web", 1, {.spec = prefers("a")}), "drain a",
                      "safe: brief-outage");
        addVerdictRow("emptyDir", complete + deployment("web", 2, {.spec = "volumes: [{name: v, emptyDir: {}}]"}),
                      "drain a --delete-emptydir-data", "safe: emptydir-lost");
        addVerdictRow("absent ReplicaSet", complete + observedPair("ReplicaSet"), "drain a", "safe");
        addVerdictRow("absent StatefulSet", complete + observedPair("StatefulSet"), "drain a", "safe");
        addVerdictRow("no budgets, and nothing removed", nodes + web, "cordon a\nscale deploy/web --replicas=3",
                      "safe");
        addVerdictRow("unseen namespaces, and nothing removed", realNodes, "cordon a\ntaint nodes b x:NoSchedule",
                      "safe");
        addVerdictRow("unknowns that the steps do not touch",
                      complete + node("c") + observedPair("Database", mounts("data") + ", schedulerName: volcano"),
                      "drain c", "safe");
        addVerdictRow("webhook for other namespaces",
                      complete + web + evictionWebhook(", namespaceSelector: {matchLabels: {guarded: x}}"), "drain a",
                      "safe");
        addVerdictRow("dry run", complete + pod("bare"), "delete pod bare --dry-run=client", "safe", "No pod moves");
    }
    void isSafe() { verifyRow(); }

    void strictFailsOnWarnings_data() {
        addVerdictColumns();
        addVerdictRow("brief outage", complete + deployment("web", 1, {.spec = prefers("a")}), "drain a",
                      "unsafe: brief-outage");
        addVerdictRow("emptyDir", complete + deployment("web", 2, {.spec = "volumes: [{name: v, emptyDir: {}}]"}),
                      "drain a --delete-emptydir-data", "unsafe: emptydir-lost");
        addVerdictRow("a note is no warning", complete + observedPair("ReplicaSet"), "get pods\ndrain a", "safe");
    }
    void strictFailsOnWarnings() { verifyRow({.strict = true}); }

    void assumeCompleteCoversOnlyWhatIsAbsent_data() {
        addVerdictColumns();
        addVerdictRow("budgets", nodes + web, "drain a", "safe");
        addVerdictRow("namespaces", realNodes, "fail node a", "safe");
        addVerdictRow("storage", nodes + observedPair("StatefulSet", mounts("data")), "drain a", "unknown",
                      "claim data");
        addVerdictRow("owner", nodes + observedPair("Database"), "drain a", "unknown", "not modelled");
    }
    void assumeCompleteCoversOnlyWhatIsAbsent() { verifyRow({.assumeComplete = true}); }

    void rejectedManifestIsUnknown() {
        const std::string invalid = deployment("api", 1, {.requests = "cpu: 2", .limits = "cpu: 1"});
        const auto baseline = std::make_shared<const Baseline>(buildBaseline(load(complete + invalid + web)));
        const Outcome outcome = simulate(baseline, valueOf(parseSteps("drain a")));
        QCOMPARE(verdictOf(outcome), "unknown");
        VERIFY_CONTAINS(qt(outcome.headline), "Deployment/default/api");
        QCOMPARE(placesOf(outcome.after, "web"), "b b");
    }

    void saysWhenAPodStoodInForItsOwner() {
        const Outcome outcome = play(complete + observedPair("StatefulSet"), "drain a");
        QCOMPARE(qt(outcome.findings.at(0).rule), "owner-not-in-input");
        QCOMPARE(qt(outcome.after[podNamed(outcome.after, "web-0")].nodeName.str()), "b");
    }

    void baselineSettlesApartFromTheSteps() {
        const Outcome outcome = play(complete + observedPod("late", "", {.status = "phase: Pending"}), "");
        QCOMPARE(placesOf(outcome.baseline->cluster, "late"), "-");
        QCOMPARE(qt(outcome.settling), "1 placed");
        QVERIFY(outcome.before[podNamed(outcome.before, "late")].ready);
        QCOMPARE(logOf(outcome), "");
    }

    void cancelledRunIsNeverSafe() {
        const auto cancelled = std::make_shared<std::atomic<bool>>(true);
        QCOMPARE(verdictOf(simulate(baselineOf(complete), {}, {}, nullptr, cancelled)), "unknown");
    }
};

REGISTER_TEST(VerdictTest)
#include "verdict_test.moc"
