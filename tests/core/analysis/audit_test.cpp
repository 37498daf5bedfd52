#include "analysis/audit/audit.h"
#include "core/support/clusters.h"
#include "model/text.h"
#include "scenario/run.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string plainNodes = node("a") + node("b") + node("c");
const std::string twoZones = node("a", {.zone = "za"}) + node("b", {.zone = "za"}) + node("c", {.zone = "zb"});

std::string budgetOn(std::string_view name, std::string_view app, std::string_view rule, std::string_view meta = {}) {
    return object("PodDisruptionBudget", name,
                  fmt::format("spec: {{{}, selector: {{matchLabels: {{app: {}}}}}}}", rule, app), meta);
}

std::string scaler(std::string_view more = {}) {
    return object(
        "HorizontalPodAutoscaler", "web",
        fmt::format(
            "spec: {{maxReplicas: 9, scaleTargetRef: {{apiVersion: apps/v1, kind: Deployment, name: web}}, {}}}",
            more));
}

Audit audited(const std::string& text, const std::string& steps = {}, std::size_t risksToFix = 0) {
    return audit(baselineAfter(play(text + noBudgets(), steps)), {}, {risksToFix});
}

QString rulesOf(const Audit& result) {
    return qt(joinEach(result.risks, " ", [](const Risk& risk) { return risk.finding.rule; }));
}

void alarmRow(const char* name, const std::string& text, const char* rules, const char* steps = "") {
    QTest::newRow(name) << qt(text) << QString(steps) << QString(rules);
}

void budgetRows() {
    const std::string crashing =
        "phase: Running, containerStatuses: [{name: app, state: {waiting: {reason: CrashLoopBackOff}}}]";
    const std::string member = ownedBy("ReplicaSet", "web");
    alarmRow("one of one", plainNodes + deployment("web", 1) + budget("web", "minAvailable: 1"), "budget-never-allows");
    alarmRow("one of two", plainNodes + deployment("web", 2) + budget("web", "minAvailable: 1"), "");
    alarmRow("none unavailable", plainNodes + deployment("web", 3) + budget("web", "maxUnavailable: 0"),
             "budget-never-allows");
    alarmRow("70% of three rounds up", plainNodes + deployment("web", 3) + budget("web", "minAvailable: 70%"),
             "budget-never-allows");
    alarmRow("66% of three", plainNodes + deployment("web", 3) + budget("web", "minAvailable: 66%"), "");
    alarmRow("no scale for a Job", plainNodes + workload("Job", "etl", "") + budget("etl", "maxUnavailable: 1"),
             "budget-never-allows");
    alarmRow("manifests alone", deployment("web", 1) + budget("web", "minAvailable: 1"), "budget-never-allows");
    alarmRow("a StatefulSet not yet started",
             workload("StatefulSet", "db", "replicas: 3") + budget("db", "minAvailable: 2"), "");
    alarmRow("DaemonSet pods", plainNodes + workload("DaemonSet", "agent", "") + budget("agent", "maxUnavailable: 0"),
             "");
    alarmRow("a static pod",
             plainNodes + observedPod("etcd", "a", {.meta = "annotations: {kubernetes.io/config.mirror: x}"}) +
                 budget("etcd", "minAvailable: 1"),
             "");
    alarmRow("a finished Job",
             plainNodes + observedPod("etl", "a", {.meta = ownedBy("Job", "etl"), .status = "phase: Succeeded"}) +
                 budget("etl", "minAvailable: 1"),
             "");
    alarmRow("broken pods",
             plainNodes + observedPod("w1", "a", {.app = "web", .meta = member, .status = crashing}) +
                 observedPod("w2", "b", {.app = "web", .meta = member, .status = crashing}) +
                 budget("web", "maxUnavailable: 1"),
             "budget-blocks-now");
    const std::string scaled =
        plainNodes + deployment("web", 3, {.requests = "cpu: 1"}) + budget("web", "minAvailable: 2");
    alarmRow("autoscaled to the bound", scaled + scaler("minReplicas: 2"), "budget-blocks-at-minimum");
    alarmRow("autoscaled above it", scaled + scaler("minReplicas: 3"), "");
    alarmRow("overlap",
             plainNodes + deployment("web", 3) + budget("web", "maxUnavailable: 1") +
                 budgetOn("twin", "web", "maxUnavailable: 1"),
             "budget-overlap");
    alarmRow("a slip in the selector", plainNodes + deployment("web", 3) + budget("wbe", "minAvailable: 1"),
             "budget-matches-nothing");
    alarmRow("scaled to zero", plainNodes + deployment("web", 0) + budget("web", "minAvailable: 1"), "");
    alarmRow("an operator's pods to come",
             plainNodes + object("Database", "db", "spec: {}") + budget("db", "minAvailable: 1"), "");
    alarmRow("an operator's own budget",
             plainNodes + budgetOn("db", "db", "minAvailable: 1", ownedBy("Database", "db")), "");
}

void placementRows() {
    const std::string ssd =
        node("a", {.labels = "disk: ssd"}) + node("b") + deployment("db", 1, {.spec = "nodeSelector: {disk: ssd}"});
    alarmRow("its label is there", ssd, "");
    alarmRow("its label is gone", ssd, "pod-cannot-return", "label node a disk-");
    alarmRow("another node has it", ssd, "", "label node a disk-\nlabel node b disk=ssd");
    alarmRow("tainted since", ssd, "pod-cannot-return", "taint node a x=y:NoSchedule");
    alarmRow("its own room is enough",
             node("a") + workload("StatefulSet", "big", "replicas: 1", {.requests = "cpu: 4"}), "");
    alarmRow("a DaemonSet on a cordoned node", plainNodes + workload("DaemonSet", "agent", ""), "", "cordon a");
    alarmRow("its class is gone",
             plainNodes + object("PriorityClass", "low", "value: -1") +
                 deployment("web", 1, {.spec = "priorityClassName: low"}),
             "pod-cannot-return", "delete priorityclass low");
    alarmRow("one node", plainNodes + deployment("web", 2, {.spec = prefers("a")}), "replicas-on-one-node");
    alarmRow("the only node", node("a") + deployment("web", 2), "");
    alarmRow("a Job's pods together", plainNodes + workload("Job", "etl", "parallelism: 2", {.spec = prefers("a")}),
             "");
    alarmRow("one zone", twoZones + deployment("web", 2, {.spec = prefers("a, b")}), "replicas-in-one-zone");
    alarmRow("two zones", twoZones + deployment("web", 3), "");
    const std::string spread =
        node("a", {.zone = "za"}) + node("b", {.zone = "zb"}) + deployment("web", 4, {.spec = spreads("web")});
    alarmRow("spread holds", spread, "");
    alarmRow("a zone has come since", spread, "spread-violated", "add node --like a --zone zc");
}

void rolloutRows() {
    alarmRow("anti-affinity on every node", plainNodes + deployment("web", 3, {.spec = avoids("web")}),
             "rollout-deadlock");
    alarmRow("a node to spare", plainNodes + node("d") + deployment("web", 3, {.spec = avoids("web")}), "");
    alarmRow("25% of four is one", plainNodes + node("d") + deployment("web", 4, {.spec = avoids("web")}), "");
    alarmRow("no room to surge", node("a") + deployment("web", 1, {.requests = "cpu: 3"}), "rollout-deadlock");
    alarmRow("Recreate",
             node("a") + workload("Deployment", "web", "strategy: {type: Recreate}", {.requests = "cpu: 3"}), "");
    alarmRow("no quota to surge",
             plainNodes + deployment("web", 1) + object("ResourceQuota", "q", "spec: {hard: {pods: 1}}"),
             "rollout-deadlock");
    std::string many;
    for (int index = 0; index < 60; ++index) {
        many += node(fmt::format("n{}", index), {.labels = index == 0 ? "edge: 'yes'" : ""});
    }
    alarmRow("in a large cluster",
             many + deployment("web", 1) +
                 deployment("edge", 1, {.requests = "cpu: 3", .spec = "nodeSelector: {edge: 'yes'}"}),
             "rollout-deadlock");
}

void otherRows() {
    const NodeParts gpu{.room = "cpu: 4, memory: 8Gi, pods: 10, nvidia.com/gpu: 1"};
    alarmRow("open GPUs", plainNodes + node("g", gpu), "pool-without-taint");
    alarmRow("tainted GPUs", plainNodes + node("g", gpu), "", "taint node g nvidia.com/gpu=present:NoSchedule");
    alarmRow("nothing but GPUs", node("g", gpu) + node("h", gpu), "");
    alarmRow("labelled dedicated", plainNodes + node("d", {.labels = "dedicated: db"}), "pool-without-taint");
    const std::string batch = plainNodes + node("d", {.labels = "pool: batch"});
    alarmRow("a pool that is only selected", batch + deployment("etl", 1, {.spec = "nodeSelector: {pool: batch}"}), "");
    alarmRow(
        "a taint that is expected",
        batch + deployment("etl", 1, {.spec = "nodeSelector: {pool: batch}, tolerations: [{key: pool, value: batch}]"}),
        "pool-without-taint");

    alarmRow("autoscaler without requests", plainNodes + deployment("web", 1) + scaler(), "hpa-without-requests");
    alarmRow("a limit is a request", plainNodes + deployment("web", 1, {.limits = "cpu: 1"}) + scaler(), "");
    alarmRow("a LimitRange gives one",
             plainNodes + object("LimitRange", "l", "spec: {limits: [{type: Container, defaultRequest: {cpu: 1}}]}") +
                 deployment("web", 1) + scaler(),
             "");
    const auto metric = [](std::string_view target) {
        return scaler(fmt::format("metrics: [{{type: Resource, resource: {{name: memory, target: {{{}}}}}}}]", target));
    };
    alarmRow("the other resource",
             plainNodes + deployment("web", 1, {.requests = "cpu: 1"}) +
                 metric("type: Utilization, averageUtilization: 50"),
             "hpa-without-requests");
    alarmRow("an absolute target", plainNodes + deployment("web", 1) + metric("type: AverageValue, averageValue: 1Gi"),
             "");

    const std::string critical = "priorityClassName: system-cluster-critical";
    alarmRow("critical and BestEffort", plainNodes + deployment("dns", 1, {.spec = critical}), "critical-best-effort");
    alarmRow("critical with requests", plainNodes + deployment("dns", 1, {.requests = "cpu: 10m", .spec = critical}),
             "");
    alarmRow("a critical DaemonSet", plainNodes + workload("DaemonSet", "proxy", "", {.spec = critical}), "");

    const auto hook = [](std::string_view policy) {
        return object("Service", "guard", "spec: {selector: {app: guard}, ports: [{port: 443}]}") +
               object("ValidatingWebhookConfiguration", "guard",
                      fmt::format(
                          "webhooks: [{{name: guard.example.com, failurePolicy: {}, sideEffects: None, "
                          "admissionReviewVersions: [v1], "
                          "clientConfig: {{service: {{namespace: default, name: guard}}}}, "
                          "rules: [{{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}}]}}]",
                          policy));
    };
    alarmRow("a lone webhook", plainNodes + deployment("guard", 1) + hook("Fail"), "webhook-on-one-node");
    alarmRow("one that fails open", plainNodes + deployment("guard", 1) + hook("Ignore"), "");
    alarmRow("one with two replicas", plainNodes + deployment("guard", 2) + hook("Fail"), "");
}

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void alarms_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("rules");
        budgetRows();
        placementRows();
        rolloutRows();
        otherRows();
    }

    // Each fix, applied, must also end its alarm.
    void alarms() {
        QFETCH(QString, cluster);
        QFETCH(QString, steps);
        QFETCH(QString, rules);
        const auto state = baselineAfter(play(cluster.toStdString() + noBudgets(), steps.toStdString()));
        const Audit result = audit(state, {});
        QCOMPARE(rulesOf(result), rules);
        const Verdict clear = state->cluster.nodes().empty() ? Verdict::Unknown : Verdict::Safe;
        QCOMPARE(result.verdict, rules.isEmpty() ? clear : Verdict::Unsafe);
        for (const Risk& risk : result.risks) {
            QVERIFY(!risk.advice.empty());
            for (const Fix& fix : risk.fixes) {
                QVERIFY2(!rulesOf(audit(baselineAfter(simulate(state, fix.steps)), {}, {0})).contains(rules),
                         fix.summary.c_str());
            }
        }
    }

    void risksAreRankedAndFixed() {
        const Audit result =
            audited(plainNodes + deployment("pair", 2, {.spec = prefers("a")}) + deployment("single", 1) +
                        budget("single", "minAvailable: 1") + deployment("apart", 3, {.spec = avoids("apart")}),
                    "", 9);
        QCOMPARE(rulesOf(result), "rollout-deadlock budget-never-allows replicas-on-one-node");
        QVERIFY(qt(result.risks[0].finding.message).contains("maxUnavailable 25% of 3 rounds down to 0"));
        QVERIFY(!result.risks[0].fixes.empty());
        QVERIFY(result.risks[1].fixes.at(0).steps.at(0).verb != "delete");
    }

    void everyKindOfRiskHasAFix() {
        const auto firstFix = [](const std::string& text, const std::string& steps = {}) {
            return qt(joinEach(audited(plainNodes + text, steps, 9).risks.at(0).fixes.at(0).steps, "; ",
                               [](const Step& step) { return step.command(); }));
        };
        VERIFY_CONTAINS(firstFix(deployment("web", 1) + scaler()), "{\"cpu\":\"100m\"}");
        VERIFY_CONTAINS(firstFix(deployment("dns", 1, {.spec = "priorityClassName: system-cluster-critical"}),
                                 "usage deploy/dns cpu=33m memory=70Mi"),
                        "{\"cpu\":\"40m\",\"memory\":\"80Mi\"}");
        VERIFY_CONTAINS(
            firstFix(deployment("web", 5, {.requests = "cpu: 1"}) + budget("web", "minAvailable: 2") + scaler()),
            "\"minReplicas\":3");
        VERIFY_CONTAINS(firstFix(deployment("web", 3) + budget("wbe", "minAvailable: 1")), "{\"app\":\"web\"}");
        VERIFY_CONTAINS(
            firstFix(node("d", {.labels = "dedicated: db"}) +
                     deployment("db", 1, {.spec = "nodeSelector: {dedicated: db}"})),
            QRegularExpression("^patch deployment/db .*tolerations.*; taint nodes d dedicated=db:NoSchedule$"));
    }

    void noTaintIsOfferedThatWouldShutAPodOut() {
        const NodeParts gpu{.room = "cpu: 16, memory: 8Gi, pods: 10, nvidia.com/gpu: 1"};
        QCOMPARE(audited(plainNodes + node("g", gpu), "", 9).risks.at(0).fixes.size(), 1);
        QVERIFY(audited(plainNodes + node("g", gpu) + deployment("big", 1, {.requests = "cpu: 8"}), "", 9)
                    .risks.at(0)
                    .fixes.empty());
    }

    void theChecklistIsNoRisk() {
        const Audit result = audited(plainNodes + deployment("bare", 1) + budget("good", "maxUnavailable: 1") +
                                     deployment("good", 3,
                                                {.requests = "cpu: 1, memory: 1Gi",
                                                 .spec = spreads("good") + ", terminationGracePeriodSeconds: 60"}));
        QCOMPARE(result.verdict, Verdict::Safe);
        const auto marks = [&](std::size_t line) {
            return qt(joinEach(result.checklist.at(line).checks, "",
                               [](Check check) { return check == Check::Met ? "y" : "-"; }));
        };
        QCOMPARE(marks(0), "--------");
        QCOMPARE(marks(1), "y--yyy-y");
    }

    // Each node holds one pod of 3 cpu and 1Gi, so its last cpu and 7Gi serve no other. The third is empty.
    void strandedRoomIsCountedByPool() {
        const NodeParts web{.labels = "pool: web"};
        const Audit result =
            audited(node("a", web) + node("b", web) + node("c", web) + node("d", {.labels = "pool: idle"}) +
                    deployment("web", 2, {.requests = "cpu: 3, memory: 1Gi", .spec = "nodeSelector: {pool: web}"}));
        QCOMPARE(qt(join(poolCells(result.pools.at(1)), "|")), "web|3|2|50%|8%|0%|4 cpu, 8Gi|2 cpu, 14Gi");
        QCOMPARE(qt(join(poolCells(result.pools.at(0)), "|")), "idle|1|0|0%|0%|0%|4 cpu, 8Gi|none");
    }

    void findingNothingInHalfAClusterIsUnknown() {
        QCOMPARE(audited(node("a", {.meta = "uid: u"})).verdict, Verdict::Unknown);
        for (const std::string& half : {deployment("web", 3) + noBudgets(), plainNodes + deployment("web", 3)}) {
            QCOMPARE(audit(baselineOf(half), {}).verdict, Verdict::Unknown);
            QCOMPARE(audit(baselineOf(half), {.assumeComplete = true}).verdict, Verdict::Safe);
        }
    }
};

REGISTER_TEST(AuditTest)
#include "audit_test.moc"
