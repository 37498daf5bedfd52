#include <QTest>

#include "core/analysis/fixing.h"
#include "core/support/disks.h"
#include "scenario/script.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string spacious = node("a") + node("b") + node("c") + node("d");

std::string claimNamed(std::string_view name, std::string_view more = {}) {
    return object(
        "PersistentVolumeClaim", name,
        fmt::format("spec: {{accessModes: [ReadWriteOnce], resources: {{requests: {{storage: 1Gi}}}}, {}}}", more),
        "uid: c");
}

} // namespace

class BreachAndClaimFixesTest : public QObject {
    Q_OBJECT

private slots:
    void aBrokenBudgetIsKept_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("kinds"); // of the first
        QTest::addColumn<int>("position");
        const auto addRow = [](const char* name, const std::string& cluster, const char* steps, const char* kinds,
                               int position) {
            QTest::newRow(name) << qt(spacious + cluster) << steps << kinds << position;
        };
        const std::string together = deployment("web", 2, {.spec = prefers("a")}) + budget("web", "maxUnavailable: 1");
        addRow("a taint", together, "cordon d\ntaint node a x=y:NoExecute", "drain-first", 1);
        addRow("a node deleted", together, "delete node a\ncordon d", "drain-first", 0);
        addRow("a drain that deletes", together, "drain a --disable-eviction", "drain-first", 0);
        addRow("a failure", deployment("web", 4) + budget("web", "minAvailable: 4"), "cordon d\nfail node a\nwait 10m",
               "add-replica", 1);
        addRow("a rollout", deployment("web", 8) + budget("web", "maxUnavailable: 1"), "set image deploy/web app=next",
               "rollout-strategy", 0);
        addRow("Recreate",
               workload("Deployment", "web", "replicas: 2, strategy: {type: Recreate}") +
                   budget("web", "minAvailable: 1"),
               "set image deploy/web app=next", "rollout-strategy", 0);
    }
    void aBrokenBudgetIsKept() {
        QFETCH(const QString, cluster);
        QFETCH(const QString, steps);
        const Outcome outcome = play(cluster.toStdString(), steps.toStdString());
        VERIFY_CONTAINS(verdictOf(outcome), "budget-broken");
        const std::vector<Fix> fixes = findFixes(outcome);
        QTEST(qt(join(fixes.at(0).kinds, "+")), "kinds");
        QTEST(static_cast<int>(fixes[0].position), "position");
        for (const Fix& fix : fixes) {
            QVERIFY2(replayWith(outcome, fix).verdict == Verdict::Safe, fix.summary.c_str());
        }
    }

    void replicasThatFailTogetherAreSpread() {
        const Outcome outcome = play(node("a") + deployment("web", 2) + budget("web", "maxUnavailable: 1"),
                                     "add node --like a --count 3\nfail node a");
        QCOMPARE(verdictOf(replayWith(outcome, fixOfKind(findFixes(outcome), "spread"))), "safe");
    }

    void aClaimIsProvided_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("kinds");
        QTest::addColumn<QString>("line"); // that the first gives to kubectl
        const std::string fast = object("StorageClass", "fast", "provisioner: disks, parameters: {type: gp3}");
        const std::string mounting = deployment("db", 1, {.spec = mounts("data")});
        const auto addRow = [](const char* name, const std::string& cluster, const char* kinds, const char* line) {
            QTest::newRow(name) << qt(spacious + noBudgets() + cluster) << kinds << line;
        };
        addRow("a slip in its name", fast + zonalDisk("datas", "z1") + mounting, "correct-claim, create-claim",
               "\"claimName\":\"datas\"");
        addRow("a class that does not exist", fast + claimNamed("data", "storageClassName: gp2") + mounting,
               "create-class", "gp3");
        addRow("no class", fast + claimNamed("data") + mounting, "set-claim-class", "\"storageClassName\":\"fast\"");
        addRow("a provisioner that does not answer", fast + claimNamed("data", "storageClassName: fast") + mounting, "",
               "");
    }
    void aClaimIsProvided() {
        QFETCH(const QString, cluster);
        QFETCH(const QString, line);
        const Outcome outcome = play(cluster.toStdString(), "");
        const std::vector<Fix> fixes = findFixes(outcome, pendingPod(outcome.after));
        QTEST(kindsOf(fixes), "kinds");
        VERIFY_CONTAINS(fixes.empty() ? QString() : qt(kubectlLines(fixes.front().steps)), line);
        for (const Fix& fix : fixes) {
            const Outcome mended = replayWith(outcome, fix);
            QCOMPARE(verdictOf(mended), "safe");
            QVERIFY(unscheduledPods(mended.after).empty());
        }
    }
};

REGISTER_TEST(BreachAndClaimFixesTest)
#include "breach_and_claim_fixes_test.moc"
