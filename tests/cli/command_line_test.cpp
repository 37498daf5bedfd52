#include "cli/program.h"
#include "support/registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace whatif::testing;

namespace {

const QString exampleSteps = QStringLiteral(PROJECT_ROOT "/resources/examples/production-drain.txt");

const QByteArray smallCluster = R"(
{apiVersion: v1, kind: Node, metadata: {name: a}, status: {capacity: {cpu: 2, memory: 4Gi, pods: 10}}}
---
{apiVersion: v1, kind: Node, metadata: {name: b}, status: {capacity: {cpu: 2, memory: 4Gi, pods: 10}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: web, resources: {requests: {cpu: 500m}}}]}
)";

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void exitStatusFollowsTheVerdict_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("start");
        QTest::newRow("safe") << "drain a --assume-complete" << 0 << "✓ SAFE";
        QTest::newRow("no budgets") << "drain a" << 3 << "? UNKNOWN The input holds no PodDisruptionBudget";
        QTest::newRow("no room") << "scale deploy/web --replicas 9" << 1
                                 << "✗ UNSAFE Deployment default/web ends with 8 of 9";
        QTest::newRow("refused") << "cordon c" << 1 << "✗ UNSAFE Step 1 is refused: nodes \"c\" not found";
        QTest::newRow("flags first") << "-n default scale --replicas=3 deployment web" << 0 << "✓ SAFE";
        QTest::newRow("nothing pending") << "explain" << 0 << "✓ No pod is waiting";
        QTest::newRow("markdown") << "cordon a -o markdown" << 0 << "**✓ SAFE**";
    }

    void exitStatusFollowsTheVerdict() {
        QFETCH(QString, command);
        QFETCH(int, status);
        QFETCH(QString, start);
        const Run result = run(command.split(' ') << "--from" << "-", smallCluster);
        QVERIFY2(result.text().startsWith(start), qPrintable(result.out + result.error));
        QCOMPARE(result.status, status);
    }

    void badUsageSaysWhy_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no input") << QStringList{"summary"} << "--from";
        QTest::newRow("no such file") << QStringList{"summary", "--from=absent.yaml"} << "absent.yaml";
        QTest::newRow("command") << QStringList{"explian", example} << "Did you mean explain?";
        QTest::newRow("verb") << QStringList{"drian", "a", example} << "Did you mean drain?";
        QTest::newRow("flag") << QStringList{"drain", "a", "--ignore-daemonset", example}
                              << "Did you mean --ignore-daemonsets?";
        QTest::newRow("common flag") << QStringList{"summary", "--reqest-timeout=3", example}
                                     << "Did you mean --request-timeout?";
        QTest::newRow("format") << QStringList{"summary", "-o", "yaml", example} << "text, json or markdown";
        QTest::newRow("empty steps") << QStringList{"simulate", "--steps=-", example} << "the file is empty";
        QTest::newRow("save") << QStringList{"summary", "--save=x", example} << "go with snapshot";
        QTest::newRow("snapshot format") << QStringList{"snapshot", "-omarkdown", example} << "json or yaml";
        QTest::newRow("horizon") << QStringList{"simulate", "--horizon=soon", example} << "duration";
        QTest::newRow("pod") << QStringList{"explain", "reports", example} << "-n analytics";
    }

    void badUsageSaysWhy() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const Run result = run(arguments);
        QVERIFY2(result.error.contains(cause), qPrintable(result.error));
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, QString());
    }

    void aSnapshotIsPrintedOrSaved() {
        const QTemporaryDir folder;
        const Run saved = run({"snapshot", example, "-oyaml", "--save", folder.filePath("s.yaml")});
        QCOMPARE(saved.status, 0);
        QCOMPARE(saved.out, QString());
        const QString summary = run({"summary", example}).out;
        QCOMPARE(run({"summary", "--from", folder.filePath("s.yaml")}).out, summary);
        const Run anonymous = run({"snapshot", example, "--anonymize"});
        QVERIFY(!anonymous.out.contains("checkout"));
        QCOMPARE(run({"summary", "--from=-"}, anonymous.out.toUtf8()).out, summary);
    }

    void summaryCountsAndAgrees() {
        const QJsonObject summary = run({"summary", example, "-o", "json"}).json();
        QCOMPARE(summary["counts"]["Node"].toInt(), 20);
        QCOMPARE(summary["missing"], QJsonValue(QJsonArray()));
        QCOMPARE(summary["agreement"]["checked"].toInt(), 16);
        QCOMPARE(summary["agreement"]["differing"], QJsonValue(QJsonArray()));
        const QJsonObject partial = run({"summary", "--from=-", "-ojson"}, smallCluster).json();
        QCOMPARE(partial["missing"], QJsonValue(QJsonArray{"PodDisruptionBudget"}));
    }

    void summaryShowsWhereTheClusterDisagrees() {
        const Run result = run({"summary", "--from=-", "-o", "json"}, smallCluster + R"(---
apiVersion: v1
kind: Pod
metadata: {name: stale, uid: u1}
spec: {containers: [{name: app, image: web}]}
status:
  phase: Pending
  conditions: [{type: PodScheduled, status: "False", message: "0/2 nodes are available: 2 Insufficient cpu."}]
)");
        QCOMPARE(result.json().value("agreement")["differing"][0]["object"].toString(), "Pod/default/stale");
        QCOMPARE(result.status, 1);
    }

    void explainNamesTheCauseAndCutsTheNodes() {
        const Run named = run({"explain", "deployment/reports", "-n", "analytics", example, "-o", "json"});
        const QJsonValue pod = named.json().value("pods")[0];
        QVERIFY2(pod["summary"].toString().contains("general-c5, lacks 130m"), qPrintable(named.out));
        QCOMPARE(pod["nodes"].toArray().size(), 5);
        QCOMPARE(named.status, 1);
        const QJsonValue all = run({"explain", "--all-nodes", example, "-o", "json"}).json().value("pods");
        QCOMPARE(all.toArray().size(), 4);
        QCOMPARE(all[0]["nodes"].toArray().size(), 20);
    }

    void explainSaysWhenPodsAreNeverCreated() {
        const Run result =
            run({"explain", "deploy", "web", "--from=-"},
                smallCluster +
                    "---\n{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {pods: 1}}}\n");
        QVERIFY2(result.text().contains("1 of 2 pods Ready. It cannot create the rest: exceeded quota: q"),
                 qPrintable(result.out));
        QCOMPARE(result.status, 1);
    }

    void theExampleDeadlocks() {
        const Run result = run({"simulate", example, "--steps", exampleSteps, "-o", "json"});
        const QJsonObject outcome = result.json();
        QCOMPARE(outcome["steps"][0]["result"].toString(), "ok");
        QCOMPARE(outcome["steps"][1]["result"].toString(), "blocked");
        QVERIFY(outcome["findings"][0]["message"].toString().contains("PDB shop/search needs 2 healthy pods"));
        QCOMPARE(result.status, 1);
    }

    void whatTheHeadlineSaysIsNotListedAgain() {
        const Run result = run({"scale", "deploy/web", "-n", "shop", "--replicas=24", "--with=cluster-autoscaler",
                                QStringLiteral("--from=%1/resources/examples/node-group.yaml").arg(PROJECT_ROOT)});
        QCOMPARE(result.text().count("This leans on"), 1);
    }

    void aStepReadsStandardInput() {
        const Run result =
            run({"apply", "-f", "-", example, "-o", "json"},
                "{apiVersion: v1, kind: Pod, metadata: {name: probe}, spec: {containers: [{name: a, image: a}]}}");
        const QJsonValue added = result.json().value("pods").toArray().last();
        QCOMPARE(added["pod"].toString(), "default/probe");
        QCOMPARE(added["phase"].toString(), "Running");
    }

    void anInvalidManifestIsReportedAndTheRestLoad() {
        const Run result = run({"cordon", "a", "--from=-"},
                               smallCluster + "---\n{apiVersion: v1, kind: Pod, metadata: {name: empty}, spec: {}}\n");
        QVERIFY2(result.error.contains("spec.containers: Required value"), qPrintable(result.error));
        QCOMPARE(result.status, 3);
    }

    void foreignTextStaysText() {
        const QByteArray hostile = smallCluster + R"(---
apiVersion: v1
kind: Pod
metadata: {name: "x\e[2J<img src=x>", uid: u1}
spec: {containers: [{name: app, image: web}], nodeSelector: {a: "\e]0;b\a"}}
)";
        for (const char* format : {"text", "json", "markdown"}) {
            const Run result = run({"explain", "--from=-", "-o", format}, hostile);
            QVERIFY2(result.out.contains("img src=x"), qPrintable(result.error));
            QVERIFY(!result.out.contains('\x1b') && !result.out.contains('\a'));
        }
        QVERIFY(run({"explain", "--from=-", "-o", "markdown"}, hostile).out.contains("\\<img src=x\\>"));
    }
};

REGISTER_TEST(CommandLineTest)
#include "command_line_test.moc"
