#include <QTest>

#include "core/addons/reports.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

std::string readinessRule(const std::string& mode, const std::string& more = {},
                          const std::string& conditions = "{type: Net, requiredStatus: 'True'}",
                          const std::string& effect = "NoSchedule", const std::string& name = "net") {
    return fmt::format(
        "---\n{{apiVersion: readiness.node.x-k8s.io/v1alpha1, kind: NodeReadinessRule, metadata: {{name: {}}}, "
        "spec: {{nodeSelector: {{matchLabels: {{topology.kubernetes.io/zone: z1}}}}, conditions: [{}], "
        "taint: {{key: readiness.k8s.io/net, effect: {}}}, enforcementMode: {}, {}}}}}\n",
        name, conditions, effect, mode, more);
}

// a reports the condition, b does not, and c is not selected.
const std::string readinessNodes =
    node("a", {.status = "conditions: [{type: Net, status: 'True'}]"}) + node("b") + node("c", {.zone = "z2"});

QString heldBackIn(const Cluster& cluster) {
    return nodesWhere(
        cluster, [](const Node& each) { return each.hasTaint(Symbol("readiness.k8s.io/net"), Effect::NoSchedule); });
}

} // namespace

class NodeReadinessTest : public QObject {
    Q_OBJECT

private slots:
    void taintsByTheRule_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("tainted");
        const auto row = [](const char* name, const std::string& rules, const std::string& steps, const char* tainted) {
            QTest::newRow(name) << qt(rules) << qt(steps) << tainted;
        };
        const std::string always = readinessRule("continuous");
        const std::string once = readinessRule("bootstrap-only");
        const std::string two = "{type: Net, requiredStatus: 'True'}, {type: Gpu, requiredStatus: 'True'}";
        row("a missing condition is Unknown", always, "wait 1s", "b");
        row("reported", always, "condition b Net=true", "");
        row("continuous taints again", always, "condition b Net=True\ncondition a b Net=False", "a b");
        row("bootstrap-only waits", once, "condition b Net=False", "b");
        row("and then stops", once, "condition b Net=True\ncondition a b Net=False", "");
        row("as recorded",
            once + node("d", {.meta = "annotations: {readiness.k8s.io/bootstrap-completed-net: 'true'}"}), "wait 1s",
            "b");
        row("a new node", once, "add node d --like a", "b d");
        row("which then reports", once, "add node d --like b\ncondition d Net=True", "b");
        row("or is assumed to", once, "configure node-readiness report-after=1m\nadd node d --like a", "b");
        row("a node that comes to match", always, "label node c topology.kubernetes.io/zone=z1 --overwrite", "b c");
        row("allOf", readinessRule("continuous", "", two), "condition b Gpu=True", "a b");
        row("anyOf", readinessRule("continuous", "conditionPolicy: anyOf", two), "condition b Gpu=True", "");
        row("defaultStatus",
            readinessRule("continuous", "", "{type: Net, requiredStatus: 'False', defaultStatus: 'False'}"), "wait 1s",
            "a");
        row("Kubernetes' own", readinessRule("continuous", "", "{type: NetworkUnavailable, requiredStatus: 'False'}"),
            "condition a NetworkUnavailable=True", "a");
        row("a failed node", readinessRule("continuous", "", "{type: Ready, requiredStatus: 'True'}"), "fail node b",
            "b");
        row("a dry run", readinessRule("continuous", "dryRun: true"), "wait 1s", "");
        row("applied later", "", applying(always), "b");
        row("deleted", always, "wait 1s\ndelete nodereadinessrule net", "");
        row("a taint lifted by hand comes back", always, "wait 1s\ntaint node b readiness.k8s.io/net-", "b");
        row("two rules with one taint",
            always + readinessRule("continuous", "", "{type: Gpu, requiredStatus: 'True'}", "NoSchedule", "gpu"),
            "condition b Net=True Gpu=True", "a");
    }
    void taintsByTheRule() {
        QFETCH(const QString, rules);
        QFETCH(const QString, steps);
        const Outcome outcome = play(readinessNodes + rules.toStdString(), steps.toStdString());
        QCOMPARE(verdictOf(outcome), "safe");
        QTEST(heldBackIn(outcome.after), "tainted");
    }

    void keepsWaitingPodsOffANewNode() {
        const std::string cluster = node("a", {.status = "conditions: [{type: Net, status: 'True'}]"}) +
                                    deployment("w", 2, {.requests = "cpu: 3"}) + readinessRule("bootstrap-only");
        const Outcome waiting = play(cluster, "add node d --like a");
        QCOMPARE(placesOf(waiting.after, "w"), "- a");
        QCOMPARE(tableNamed(waiting, "node-readiness"),
                 "d|net|readiness.k8s.io/net:NoSchedule|Net is not reported, and must be True");
        QCOMPARE(placesOf(play(cluster, "add node d --like a\ncondition d Net=True").after, "w"), "a d");
    }

    void evictsPastBudgetsWithNoExecute() {
        const std::string rule = readinessRule("continuous", "", "{type: Net, requiredStatus: 'True'}", "NoExecute");
        const Outcome outcome = play(readinessNodes + replicasOn("w", "ac") + budget("w", "minAvailable: 2") + rule,
                                     "condition a Net=False");
        QCOMPARE(placesOf(outcome.after, "w"), "c c");
        QCOMPARE(verdictOf(outcome), "unsafe: budget-broken");
    }

    void refusesWhatTheControllerWould() {
        const std::string foreignKey = qt(readinessRule("continuous")).replace("readiness.k8s.io/", "").toStdString();
        for (const std::string& rule :
             {foreignKey, readinessRule("bootstrap-only", "conditionPolicy: anyOf"),
              readinessRule("bootstrap-only", "", "{type: Net, requiredStatus: 'True', defaultStatus: 'True'}")}) {
            QCOMPARE(verdictOf(play(readinessNodes, applying(rule))), "unsafe: step-refused");
        }
    }

    void warnsOfAMisspeltCondition() {
        const std::string rule = readinessRule("continuous", "", "{type: CalicoReady, requiredStatus: 'True'}");
        QVERIFY(qt(play(readinessNodes + rule, "condition a CalicoRedy=False").findings.at(0).message)
                    .contains("Did you mean CalicoReady?"));
    }
};

REGISTER_TEST(NodeReadinessTest)
#include "node_readiness_test.moc"
