#include "analysis/review/review.h"
#include "core/support/clusters.h"
#include "model/text.h"
#include "scenario/run.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string reviewedNodes =
    node("a", {.zone = "za"}) + node("b", {.zone = "zb"}) + node("c", {.zone = "zc"}) + noBudgets();

Outcome applyOver(const std::string& cluster, const std::string& before, const std::string& after) {
    Step step = valueOf(makeStep({"apply", "-f", "-"}, {.standardInput = after}));
    step.flags["old"] = {"old.yaml"};
    step.files.push_back({"old.yaml", before});
    return simulate(baselineOf(cluster + before), {step});
}

// "unsafe: drains/step-blocked"
QString reviewed(const Outcome& outcome) {
    const Review result = valueOf(review(outcome));
    return qt(std::string(verdictName(result.verdict)) + ":" +
              joinEach(result.regressions, "", [](const Regression& each) {
                  return fmt::format(" {}/{}", questionName(each.question), each.finding.rule);
              }));
}

// "fits: no, rollout: no"
QString firstAnswers(const Outcome& outcome) {
    const Review result = valueOf(review(outcome));
    return qt(joinEach(std::span(result.answers).first(2), ", ", [](const Answer& each) {
        return fmt::format("{}: {}", questionName(each.question), each.text.substr(0, each.text.find_first_of(":,")));
    }));
}

} // namespace

class RegressionsTest : public QObject {
    Q_OBJECT

private slots:
    void oldTroubleIsLeftOut() {
        const std::string troubled = reviewedNodes + deployment("single", 1) + budget("single", "minAvailable: 1");
        const Outcome outcome =
            applyOver(troubled, deployment("web", 3), deployment("web", 3, {.requests = "cpu: 100m"}));
        QCOMPARE(reviewed(outcome), "safe:");
        QVERIFY(valueOf(review(outcome)).unchanged > 0);
    }

    void eachQuestionCanFail() {
        const std::string web = deployment("web", 3, {.requests = "cpu: 1"});
        QVERIFY(reviewed(applyOver(reviewedNodes, web, deployment("web", 13, {.requests = "cpu: 1"})))
                    .startsWith("unsafe: fits/workload-short"));
        QVERIFY(reviewed(applyOver(reviewedNodes, web, deployment("web", 3, {.spec = avoids("web")})))
                    .startsWith("unsafe: rollout/rollout-stalled"));
        QCOMPARE(reviewed(applyOver(reviewedNodes, web, web + budget("web", "maxUnavailable: 0"))),
                 "unsafe: drains/step-blocked zones/budget-broken audit/budget-never-allows");
        const std::string pairs = reviewedNodes + node("a2", {.zone = "za"}) + node("a3", {.zone = "za"});
        QCOMPARE(reviewed(applyOver(pairs, web,
                                    deployment("web", 3, {.spec = "nodeSelector: {topology.kubernetes.io/zone: za}"})))
                     .section(" audit", 0, 0),
                 "unsafe: zones/workload-down");
    }

    void oldTroubleThatSpreadsIsARegression() {
        const std::string uneven = node("a", {.room = "cpu: 8, memory: 8Gi, pods: 9"}) + node("b") + node("c");
        const PodParts large{.requests = "cpu: 3"};
        QCOMPARE(reviewed(applyOver(uneven + noBudgets(), deployment("web", 3, large), deployment("web", 4, large))),
                 "unsafe: drains/workload-short");
        const Outcome wider = applyOver(reviewedNodes, deployment("web", 1) + budget("web", "minAvailable: 1"),
                                        deployment("web", 3) + budget("web", "minAvailable: 3"));
        QVERIFY(reviewed(wider).startsWith("unsafe: drains/step-blocked"));
        QVERIFY(qt(valueOf(review(wider)).regressions.at(0).text()).endsWith("for 1 node, and now for 3."));
    }

    void oldTroubleThatDeepensIsARegression() {
        const std::string pair = node("a") + node("b") + noBudgets();
        const PodParts parts{.requests = "cpu: 1"};
        QCOMPARE(reviewed(applyOver(pair, deployment("web", 5, parts), deployment("web", 7, parts))),
                 "unsafe: drains/workload-short");
        QCOMPARE(reviewed(applyOver(pair, deployment("web", 7, parts), deployment("web", 5, parts))), "safe:");
        QCOMPARE(reviewed(applyOver(reviewedNodes, workload("StatefulSet", "db", "replicas: 3"),
                                    workload("StatefulSet", "db", "replicas: 6"))),
                 "safe:");
    }

    void aBudgetThatFallsFurtherIsARegression() {
        const std::string cluster = reviewedNodes + node("a2", {.zone = "za"}) + node("b2", {.zone = "zb"}) +
                                    node("c2", {.zone = "zc"}) + budget("web", "minAvailable: 5");
        const PodParts huddled{.spec = "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "
                                       "{nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, "
                                       "operator: In, values: [a, a2, b]}]}]}}}"};
        const Outcome outcome = applyOver(cluster, deployment("web", 6), deployment("web", 6, huddled));
        QCOMPARE(reviewed(outcome), "unsafe: zones/budget-broken");
        VERIFY_CONTAINS(qt(valueOf(review(outcome)).regressions.at(0).text()), "it kept at least 4 of 6");
    }

    void aDaemonSetThatLeavesItsNodesIsMentioned() {
        const PodParts slip{.spec = "nodeSelector: {kubernetes.io/os: Linux}"};
        QCOMPARE(reviewed(applyOver(reviewedNodes, workload("DaemonSet", "agent", ""),
                                    workload("DaemonSet", "agent", "", slip))),
                 "safe: fits/shut-out");
    }

    // The two pods share a node only because it was the only one when they started.
    void whatAnyRestartWouldSpreadIsOnlyAWarning() {
        const auto crowded = baselineAfter(
            play(node("a") + deployment("web", 2) + budget("web", "maxUnavailable: 0"), "add node --like a --count 3"));
        QCOMPARE(reviewed(simulate(crowded, valueOf(parseSteps("set image deploy/web app=web:2")))),
                 "safe: drains/step-blocked");
    }

    void fittingAndRollingOutAreToldApart() {
        const std::string web = deployment("web", 3, {.requests = "cpu: 3"});
        const PodParts huge{.requests = "cpu: 5"};
        QCOMPARE(firstAnswers(applyOver(reviewedNodes, web, deployment("web", 3, huge))), "fits: no, rollout: no");
        QCOMPARE(firstAnswers(applyOver(reviewedNodes, web, deployment("web", 3, {.requests = "cpu: 4"}))),
                 "fits: yes, rollout: no");
        QCOMPARE(firstAnswers(applyOver(reviewedNodes, web, web + deployment("new", 1, huge))),
                 "fits: no, rollout: no");
        for (const std::string_view kind : {"StatefulSet", "DaemonSet"}) {
            QCOMPARE(firstAnswers(applyOver(reviewedNodes, workload(kind, "db", ""), workload(kind, "db", "", huge))),
                     "fits: no, rollout: no");
        }
        QCOMPARE(firstAnswers(applyOver(reviewedNodes, deployment("web", 3, huge), deployment("web", 2, huge))),
                 "fits: no worse, rollout: no worse");
        QCOMPARE(firstAnswers(applyOver(reviewedNodes, deployment("web", 3, huge),
                                        deployment("web", 3, {.requests = "cpu: 6"}))),
                 "fits: no worse, rollout: no");
    }

    void aTemplateThatMakesNoPodYetMustFitToo() {
        const auto review = [](std::string_view kind, std::string_view spec, const std::string& requests) {
            return reviewed(
                applyOver(reviewedNodes, workload(kind, "w", spec), workload(kind, "w", spec, {.requests = requests})));
        };
        QCOMPARE(review("CronJob", "schedule: '0 0 1 1 0'", "cpu: 5"), "unsafe: fits/template-does-not-fit");
        QCOMPARE(review("CronJob", "schedule: '0 0 1 1 0'", "cpu: 4"), "safe:");
        QCOMPARE(review("Deployment", "replicas: 0", "cpu: 5"), "safe: fits/template-does-not-fit");
        QVERIFY(
            review("StatefulSet", "updateStrategy: {type: OnDelete}", "cpu: 5").startsWith("unsafe: fits/template"));
        QCOMPARE(review("StatefulSet", "replicas: 3, updateStrategy: {type: OnDelete}", "cpu: 1"), "safe:");
    }

    void anOldRiskDoesNotHideANewOne() {
        const PodParts pinned{.requests = "cpu: 2", .spec = "nodeSelector: {kubernetes.io/hostname: a}"};
        const std::string filler = pod("filler", {.requests = "cpu: 1", .spec = "nodeName: a"});
        const Outcome outcome = play(reviewedNodes + filler + deployment("web", 1, pinned),
                                     "delete pod filler\nscale deploy/web --replicas=2");
        VERIFY_CONTAINS(reviewed(outcome), "audit/replicas-on-one-node");
        QVERIFY(!reviewed(outcome).contains("rollout-deadlock"));
    }

    void whatTheChartDropsIsRemoved() {
        const std::string before =
            deployment("web", 1, {.requests = "cpu: 1", .spec = "nodeSelector: {kubernetes.io/hostname: a}"}) +
            budget("web", "minAvailable: 1") + deployment("legacy", 1) +
            deployment("kept", 1, {.meta = "annotations: {helm.sh/resource-policy: keep}"});
        const Outcome outcome = applyOver(reviewedNodes, before, deployment("web", 2));
        const Cluster& after = outcome.after;
        const PodShape& shape =
            *after.all<Workload>().find(Symbol("default"), Symbol("web"), Symbol("Deployment"))->podTemplate.shape;
        QVERIFY(shape.spec.nodeSelector.empty());
        QCOMPARE(shape.requests.cpu, 0);
        QVERIFY(after.all<Budget>().empty());
        QCOMPARE(placesOf(after, "legacy"), "");
        QVERIFY(!placesOf(after, "kept").isEmpty());
        QVERIFY(!valueOf(review(outcome)).mended.empty());
    }

    void omittedReplicasStayOnlyUnderAnAutoscaler() {
        const std::string scaler =
            object("HorizontalPodAutoscaler", "web",
                   "spec: {maxReplicas: 9, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}");
        const std::string omitted = workload("Deployment", "web", "");
        QCOMPARE(placesOf(applyOver(reviewedNodes, deployment("web", 3), omitted + scaler).after, "web"), "a b c");
        QCOMPARE(placesOf(applyOver(reviewedNodes, deployment("web", 3), omitted).after, "web").size(), 1);
    }

    void aCustomResourceIsUnknownOnlyWhenItChanges() {
        const std::string web = deployment("web", 3);
        const std::string database = object("Database", "db", "spec: {size: 1}");
        QCOMPARE(reviewed(applyOver(reviewedNodes, web, web + database)), "unknown:");
        QCOMPARE(reviewed(applyOver(reviewedNodes, web + database, web + object("Database", "db", "spec: {size: 3}"))),
                 "unknown:");
        const Review same = valueOf(review(applyOver(reviewedNodes, web + database, web + database)));
        QCOMPARE(same.verdict, Verdict::Safe);
        QVERIFY(qt(same.notes.at(0)).contains("Database"));
    }

    void drainsAreUnknownWithoutBudgets() {
        QCOMPARE(reviewed(applyOver(node("a") + node("b"), deployment("web", 2), deployment("web", 4))), "unknown:");
    }

    void withoutNodesNoSweepOrAuditIsPassed() {
        const Review result = valueOf(review(play(deployment("web", 2) + noBudgets(), "annotate deploy web a=b")));
        QCOMPARE(result.answers.size(), 5);
        for (const Answer& answer : std::span(result.answers).subspan(2)) {
            QCOMPARE(answer.verdict, Verdict::Unknown);
        }
    }

    void anInjectedSidecarIsMentioned() {
        const std::string running =
            object("Pod", "db-0",
                   "spec: {nodeName: a, containers: [{name: app, image: app}, {name: mesh, image: mesh}]}, "
                   "status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}",
                   "labels: {app: db}, " + ownedBy("StatefulSet", "db"));
        const Outcome outcome = play(reviewedNodes + workload("StatefulSet", "db", "", {.meta = "uid: u"}) + running,
                                     applying(workload("StatefulSet", "db", "", {.requests = "cpu: 1"})));
        QVERIFY(qt(join(valueOf(review(outcome)).notes, " ")).contains("also have mesh, which the manifest lacks"));
    }
};

REGISTER_TEST(RegressionsTest)
#include "regressions_test.moc"
