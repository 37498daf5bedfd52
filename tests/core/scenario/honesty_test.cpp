#include <QTest>

#include "analysis/agreement.h"
#include "core/support/clusters.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

std::string twoNodes() {
    return node("a") + node("b") + noBudgets() + deployment("web", 2, {.requests = "cpu: 1"});
}

Outcome playDenied(const DeniedKind& denied, std::string_view steps, const Options& options = {},
                   const std::string& text = twoNodes()) {
    Input input = load(text);
    input.origin.denied = {denied};
    input.listedKinds.erase(denied.kind);
    return simulate(std::make_shared<const Baseline>(buildBaseline(std::move(input), options)),
                    valueOf(parseSteps(steps)), options);
}

std::string pendingWith(const QString& message) {
    const std::string status = "phase: Pending, conditions: [{type: PodScheduled, status: 'False', message: \"" +
                               message.toStdString() + "\"}]";
    return observedPod("big", "", {.requests = "cpu: 9", .status = status});
}

std::string podEvent(std::string_view reason, std::string_view uid, std::string_view minute) {
    return fmt::format(
        "---\n{{apiVersion: v1, kind: Event, metadata: {{name: e, namespace: default}}, type: Warning, reason: {0}, "
        "message: 'at {2}', lastTimestamp: '2026-01-01T00:{2}:00Z', involvedObject: {{kind: Pod, name: big, uid: "
        "{1}}}}}\n",
        reason, uid, minute);
}

} // namespace

class HonestyTest : public QObject {
    Q_OBJECT

private slots:
    void aForbiddenKindIsNeverEmpty_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("readOnlyIn");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("budgets") << "PodDisruptionBudget" << "" << "drain a" << "unknown";
        QTest::newRow("budgets of other namespaces") << "PodDisruptionBudget" << "default" << "drain a" << "safe";
        QTest::newRow("budgets of this namespace") << "PodDisruptionBudget" << "shop" << "drain a" << "unknown";
        QTest::newRow("budgets, and nothing leaves")
            << "PodDisruptionBudget" << "" << "scale deploy web --replicas=3" << "safe";
        QTest::newRow("pods") << "Pod" << "default" << "drain a" << "unknown";
        QTest::newRow("quotas") << "ResourceQuota" << "" << "scale deploy web --replicas=3" << "unknown";
        QTest::newRow("quotas, and nothing is created")
            << "ResourceQuota" << "" << "scale deploy web --replicas=1" << "safe";
        QTest::newRow("webhooks") << "ValidatingWebhookConfiguration" << "" << "drain a" << "unknown";
        QTest::newRow("attach limits, and no claim") << "CSINode" << "" << "drain a" << "safe";
        const char* autoscalers = "HorizontalPodAutoscaler";
        QTest::newRow("autoscalers") << autoscalers << "" << "scale deploy web --replicas=1" << "unknown";
        QTest::newRow("autoscalers of other namespaces")
            << autoscalers << "default" << "scale deploy web --replicas=1" << "safe";
        QTest::newRow("autoscalers, and the replicas stay") << autoscalers << "" << "drain a" << "safe";
        QTest::newRow("metrics") << "PodMetrics" << "" << "drain a" << "safe";
        QTest::newRow("the step's own target") << "StatefulSet" << "" << "scale sts db --replicas=3" << "unknown";
        QTest::newRow("another kind than the target") << "Job" << "" << "scale sts db --replicas=3" << "unsafe";
    }
    void aForbiddenKindIsNeverEmpty() {
        QFETCH(QString, kind);
        QFETCH(QString, readOnlyIn);
        QFETCH(QString, steps);
        QFETCH(QString, verdict);
        DeniedKind denied{kind.toStdString(), "forbidden"};
        denied.readOnlyIn.resize(readOnlyIn.isEmpty() ? 0 : 1, readOnlyIn.toStdString());
        const Outcome outcome = playDenied(denied, steps.toStdString());
        QCOMPARE(qt(verdictName(outcome.verdict)), verdict);
        QVERIFY(outcome.baseline->missing.front().denial.starts_with("forbidden"));
    }

    void assumingCompleteTakesAForbiddenKindAsEmpty() {
        QCOMPARE(playDenied({"PodDisruptionBudget", "forbidden"}, "drain a", {.assumeComplete = true}).verdict,
                 Verdict::Safe);
    }

    void withoutNodesNothingIsKnown() {
        for (const char* step : {"drain a", "scale deploy web --replicas=3"}) {
            const Outcome outcome = playDenied({"Node", "forbidden"}, step, {}, deployment("web", 2));
            QCOMPARE(outcome.verdict, Verdict::Unknown);
            VERIFY_CONTAINS(qt(outcome.headline), "could not be read");
        }
    }

    void theSourceCanVouchForItsNamespacesOrAdmitAGap() {
        Input input = load(node("a", {.meta = "uid: a", .status = "nodeInfo: {kubeletVersion: v1.30.0}"}) +
                           observedPod("web", "a"));
        QCOMPARE(buildBaseline(input).gaps.size(), 1);
        input.origin = {.minorVersion = 31, .allNamespaces = true};
        QCOMPARE(buildBaseline(input).gaps.size(), 0);
        QCOMPARE(buildBaseline(input).cluster.settings().minorVersion, 31);
        input.origin.gaps = {"One page."};
        QCOMPARE(buildBaseline(input).gaps, input.origin.gaps);
    }

    void keepsTheLatestEventOfEachReasonForThePodItself() {
        const auto baseline = baselineOf(
            node("a") +
            observedPod("big", "", {.requests = "cpu: 9", .meta = "uid: 0000000a-1", .status = "phase: Pending"}) +
            podEvent("FailedScheduling", "0000000a-1", "02") + podEvent("FailedScheduling", "0000000a-1", "01") +
            podEvent("FailedMount", "0000000b-1", "03"));
        const Pod& pod = baseline->cluster[podNamed(baseline->cluster, "big")];
        QCOMPARE(baseline->eventsOf(pod).size(), 1);
        QCOMPARE(qt(*pod.observedMessage), "at 02");
    }

    void comparesPendingReasons_data() {
        QTest::addColumn<QString>("message");
        QTest::addColumn<int>("minor");
        QTest::addColumn<QString>("match");
        const QString two = "0/2 nodes are available: ";
        QTest::newRow("today") << two + "1 Insufficient cpu, 1 node(s) had untolerated taint(s). no new claims to "
                                        "deallocate, preemption: 0/2 nodes are available: 2 Insufficient memory."
                               << 34 << "agrees";
        QTest::newRow("1.23") << two + "1 node(s) had taint {gpu: }, that the pod didn't tolerate, 1 Insufficient cpu."
                              << 23 << "agrees";
        QTest::newRow("old order") << two + "2 Insufficient cpu." << 20 << "agrees";
        QTest::newRow("old order, too many")
            << two + "2 node(s) had taints that the pod didn't tolerate." << 20 << "differs";
        QTest::newRow("old order in a new release") << two + "2 Insufficient cpu." << 34 << "differs";
        QTest::newRow("another resource")
            << two + "1 Insufficient example.com/cpu, 1 node(s) had untolerated taint(s)." << 34 << "differs";
        QTest::newRow("fewer nodes then") << "0/1 nodes are available: 1 Insufficient cpu." << 34 << "stale";
        QTest::newRow("no nodes then") << "no nodes available to schedule pods" << 34 << "stale";
    }
    void comparesPendingReasons() {
        QFETCH(QString, message);
        QFETCH(int, minor);
        QFETCH(QString, match);
        const std::string nodes = node("a", {.meta = "uid: a"}) +
                                  node("b", {.spec = "taints: [{key: gpu, effect: NoSchedule}]", .meta = "uid: b"});
        const Agreement agreement = checkAgreement(baselineOf(nodes + pendingWith(message), {}, minor)->cluster);
        QCOMPARE(agreement.checked, match == "stale" ? 0 : 1);
        QCOMPARE(agreement.differing.size(), match == "differs" ? 1 : 0);
        QCOMPARE(agreement.stale.size(), match == "stale" ? 1 : 0);
    }

    void aBudgetThatIsCatchingUpIsStale() {
        const auto check = [](int seen) {
            return checkAgreement(
                baselineOf(node("a", {.meta = "uid: a"}) + observedPod("web", "a") +
                           fmt::format("---\n{{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {{name: "
                                       "web, uid: b, generation: 2}}, spec: {{minAvailable: 1, "
                                       "selector: {{}}}}, status: {{observedGeneration: {}, currentHealthy: 1, "
                                       "expectedPods: 1, disruptionsAllowed: 1}}}}\n",
                                       seen))
                    ->cluster);
        };
        QCOMPARE(check(1).stale.size(), 1);
        QCOMPARE(check(2).differing.size(), 1);
    }
};

REGISTER_TEST(HonestyTest)
#include "honesty_test.moc"
