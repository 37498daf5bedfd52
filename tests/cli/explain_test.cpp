#include "cli/program.h"
#include "support/registry.h"

using namespace whatif::testing;

namespace {

const QByteArray tiedCluster = R"(
{apiVersion: v1, kind: Node, metadata: {name: a}, status: {capacity: {cpu: 2, memory: 4Gi, pods: 10}}}
---
{apiVersion: v1, kind: Node, metadata: {name: b}, status: {capacity: {cpu: 2, memory: 4Gi, pods: 10}}}
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {selector: {matchLabels: {app: web}},
 template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: web}]}}}}
)";

const QByteArray oversizedCronJob = R"(
{apiVersion: batch/v1, kind: CronJob, metadata: {name: nightly}, spec: {schedule: '0 0 1 1 0', jobTemplate: {spec: {template:
 {spec: {restartPolicy: Never, containers: [{name: app, image: job, resources: {requests: {cpu: 99}}}]}}}}}}
)";

qsizetype linesOnScreen(const QString& text) {
    qsizetype lines = 0;
    for (const QString& line : text.trimmed().split('\n')) {
        lines += std::max<qsizetype>(1, (line.size() + 99) / 100);
    }
    return lines;
}

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void fitsOneScreenWithTheCauseOnTop_data() {
        QTest::addColumn<QString>("subject");
        QTest::addColumn<QString>("cause");
        QTest::newRow("fragmented") << "deploy/reports" << "no single node has 3500m cpu free";
        QTest::newRow("gpu") << "deploy/fine-tune" << "too little free nvidia.com/gpu";
        QTest::newRow("label") << "deploy/log-archiver" << "no node has eks.amazonaws.com/node-group=general";
        QTest::newRow("anti-affinity") << "deploy/sessions" << "anti-affinity to pods with app=sessions";
    }
    void fitsOneScreenWithTheCauseOnTop() {
        QFETCH(QString, subject);
        QFETCH(QString, cause);
        const Run result = run({"explain", subject, example});
        QVERIFY2(result.out.startsWith("✗ UNSCHEDULABLE"), qPrintable(result.out + result.error));
        QVERIFY2(result.out.section('\n', 0, 1).simplified().contains(cause), qPrintable(result.out));
        QVERIFY2(result.out.contains("The cluster says (agrees)") && result.out.contains("Fixes, each simulated"),
                 qPrintable(result.out));
        QVERIFY2(linesOnScreen(result.out) < 24, qPrintable(result.out));
    }

    void manyPendingPodsFitOneScreenToo() {
        QByteArray crowd = tiedCluster;
        for (int index = 0; index < 40; ++index) {
            crowd += "---\n{apiVersion: v1, kind: Pod, metadata: {name: p" + QByteArray::number(index) +
                     "}, spec: {containers: [{name: c, image: i}], nodeSelector: {slot: s" + QByteArray::number(index) +
                     "}}}\n";
        }
        const Run result = run({"explain", "--from=-"}, crowd);
        QVERIFY2(linesOnScreen(result.out) < 24 && result.out.contains("more; -o json has them all"),
                 qPrintable(result.out));
        QCOMPARE(run({"explain", "--from=-", "-o", "json"}, crowd).json()["pods"].toArray().size(), 40);
    }

    void troubleThatLeavesNoPodPendingIsTold() {
        const Run job = run({"explain", "cronjob/nightly", "--from=-"}, tiedCluster + "---" + oversizedCronJob);
        QVERIFY2(job.text().contains("Its next pod would not run. It is larger than any node"), qPrintable(job.out));
        QCOMPARE(job.status, 1);
        const QByteArray quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {pods: 0}}}";
        const Run unnamed = run({"explain", "--from=-"}, quota + "\n---" + tiedCluster);
        QVERIFY2(unnamed.text().contains("lacking in Deployment/default/web"), qPrintable(unnamed.out));
    }

    void applySaysWhetherTheManifestsFit() {
        const Run large = run({"apply", "-f", "-", example}, oversizedCronJob);
        QVERIFY2(large.text().contains("Does it fit? ✗ no"), qPrintable(large.out + large.error));
        QCOMPARE(large.status, 1);
        const Run small = run({"apply", "-f", "-", example}, QByteArray(oversizedCronJob).replace("cpu: 99", "cpu: 1"));
        QVERIFY2(small.text().contains("Does it fit? ✓ yes Does the rollout finish? ✓ yes"), qPrintable(small.out));
        QCOMPARE(small.status, 0);
    }

    void theStepsOfAFixRunAsTheyArePrinted() {
        const auto fixesOf = [](const Run& result) { return result.json()["pods"][0]["fixes"].toArray(); };
        QVERIFY(fixesOf(run({"explain", example, "-o", "json"})).empty());
        const QJsonArray fixes = fixesOf(run({"explain", "--fixes", example, "-o", "json"}));
        QCOMPARE(fixes.size(), 3);
        for (const auto& fix : fixes) {
            QStringList arguments{"simulate", example, "-o", "json"};
            for (const auto& step : fix.toObject()["steps"].toArray()) {
                arguments << "--do" << step.toString();
            }
            QStringList phases;
            for (const auto& pod : run(arguments).json()["pods"].toArray()) {
                if (pod.toObject()["workload"] == "Deployment/analytics/reports") {
                    phases << pod.toObject()["phase"].toString();
                }
            }
            QCOMPARE(phases, QStringList{"Running"});
        }
    }

    void anUnsafeStepOffersFixesAndSimulateWhenAsked() {
        const QStringList both{"drain", "a", "b", "--from=-"};
        QVERIFY(run(both, tiedCluster).out.contains("Fixes, each simulated"));
        const QStringList simulated{"simulate", "--do=drain a b", "--from=-"};
        QVERIFY(!run(simulated, tiedCluster).out.contains("Fixes"));
        QVERIFY(run(simulated + QStringList{"--fixes"}, tiedCluster)
                    .out.contains("kubectl scale deployment/web --replicas=2"));
    }

    void theWorstOfSeveralRunsDecides() {
        const QJsonObject report = run({"drain", "a", "--from=-", "--runs=20", "-o", "json"}, tiedCluster).json();
        const QJsonValue endings = report["luck"]["endings"];
        QCOMPARE(report["verdict"], "unsafe");
        QCOMPARE(endings[0]["ending"], "blocked");
        const auto seedOf = [&](int ending) { return QString("--seed=%1").arg(endings[ending]["seed"].toInt()); };
        QCOMPARE(run({"drain", "a", "--from=-", seedOf(0)}, tiedCluster).status, 1);
        QCOMPARE(run({"drain", "a", "--from=-", seedOf(1)}, tiedCluster).status, 0);
        const Run lucky = run({"drain", "a", "--from=-", seedOf(1), "--runs=20"}, tiedCluster);
        QCOMPARE(lucky.status, 1);
        QVERIFY2(lucky.text().contains(QRegularExpression("blocked in \\d+ of 20 runs .--seed \\d+")),
                 qPrintable(lucky.out));
    }

    void withoutNodesOnlyTheClusterSaysWhy() {
        const Run result = run({"explain", "p", "--from=-"}, R"({apiVersion: v1, kind: Pod, metadata: {name: p},
            spec: {containers: [{name: c, image: i}]}, status: {phase: Pending, conditions: [{type: PodScheduled,
            status: 'False', reason: Unschedulable, message: '0/9 nodes are available: 9 Insufficient cpu.'}]}})");
        QVERIFY2(result.out.contains("9 Insufficient cpu") && !result.out.contains("would say"),
                 qPrintable(result.out));
        QCOMPARE(result.status, 3);
    }
};

REGISTER_TEST(ExplainTest)
#include "explain_test.moc"
