#include "cli/program.h"
#include "support/registry.h"

#include <QTest>

using namespace whatif::testing;

namespace {

const QString recorded = QStringLiteral(PROJECT_ROOT "/tests/conformance/cases/simulate/upgrade-plan-with-blocker/");
const QStringList mended{"--do=patch pdb single -p '{\"spec\":{\"minAvailable\":0}}'", "--do=delete deploy pinned"};

struct Answer {
    int status = -1;
    QString text;

    QJsonValue operator[](const QString& key) const { return QJsonDocument::fromJson(text.toUtf8())[key]; }
};

Answer ask(const QString& command, const QStringList& more = {}) {
    const Run ran = run(QProcess::splitCommand(command) + more +
                        QStringList{"--assume-complete", "--from", recorded + "snapshot.json"});
    return {ran.status, ran.out.isEmpty() ? ran.error : ran.out};
}

QString column(const QJsonValue& array, const QString& key) {
    QStringList values;
    for (const QJsonValueRef item : array.toArray()) {
        values << item.toObject()[key].toVariant().toString();
    }
    return values.join(", ");
}

QStringList stepsIn(const QString& text) {
    return text.split('\n').filter(QRegularExpression("^[a-z]"));
}

} // namespace

// On three nodes in three zones, where `pinned` can run only on node-a and a budget holds `single` on node-b.
class AnalysesTest : public QObject {
    Q_OBJECT

private slots:
    void theRecordedStepsAreThePlan() {
        QFile file(recorded + "steps.txt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(stepsIn(ask("upgrade -l pool=old --print-steps").text) << "wait 90s", stepsIn(file.readAll()));
    }

    void anUpgradeGivesWhatSimulateDoesAndItsPlan() {
        const Answer answer = ask("upgrade -l pool=old -o json");
        QCOMPARE(answer.status, 1);
        QCOMPARE(answer["verdict"], "unsafe");
        QVERIFY(answer["pods"].isArray() && answer["pdbs"].isArray() && answer["timings"].isObject());
        QCOMPARE(column(answer["plan"]["blockers"], "class"), "blocked for ever, nowhere to go");
        QCOMPARE(column(answer["plan"]["blockers"], "wave"), "2, 1");
        QCOMPARE(ask("upgrade -l pool=old", mended).status, 0);
    }

    void onlyWhatChangedSinceASnapshotIsShown() {
        const Answer answer = ask("upgrade -l pool=old --since", {recorded + "setup.yaml"});
        QVERIFY2(answer.text.contains("0 new, 0 cleared, 2 as before"), qPrintable(answer.text));
    }

    void aSweepHasARowForEachTarget() {
        const Answer nodes = ask("sweep nodes -o json");
        QCOMPARE(nodes.status, 1);
        QCOMPARE(column(nodes["rows"], "target"), "node-a, node-b, node-c");
        const Answer zones = ask("sweep zones -o json");
        QCOMPARE(column(zones["rows"], "survives"), "false, false, true");
        QCOMPARE(ask("sweep nodes -l kubernetes.io/hostname=node-a",
                     {"--do=add node --like node-a", "--do=delete deploy pinned"})
                     .status,
                 0);
    }

    void aSweepOfAPeakThatDoesNotFitFails() {
        const QString sweep = "sweep nodes -l kubernetes.io/hostname=node-c --do \"add node --like node-c\"";
        QCOMPARE(ask(sweep).status, 0);
        const Answer answer = ask(sweep, {"--do=set resources deploy/pinned --requests=cpu=500"});
        QCOMPARE(answer.status, 1);
        QVERIFY2(answer.text.contains("the steps before it"), qPrintable(answer.text));
    }

    void theAuditFindsTheBudget() {
        const Answer answer = ask("audit -o json");
        QCOMPARE(answer.status, 1);
        QCOMPARE(column(answer["findings"], "object"), "PodDisruptionBudget/default/single");
        QCOMPARE(ask("audit", mended).status, 0);
    }

    void aReviewReportsOnlyWhatIsNew() {
        QCOMPARE(ask("set image deploy/web app=web:2 --regressions").status, 0);
        const Answer answer = ask("scale deploy/single --replicas=40 --regressions -o json");
        QCOMPARE(answer.status, 1);
        QCOMPARE(answer["answers"]["fits"], "unsafe");
    }

    void runsRefuseAnInputOfNothingButInvalidManifests() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("bad.yaml"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: []}}");
        file.close();
        QCOMPARE(run({"simulate", "--runs=3", "--from", file.fileName()}).status, 2);
    }

    void badUsageIsNamed_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("no scope") << "sweep" << "sweep nodes, or sweep zones";
        QTest::newRow("no pool") << "upgrade" << "upgrade -l KEY=VALUE";
        QTest::newRow("a slip") << "upgrade -l pool=old --surg 1" << "Did you mean --surge?";
        QTest::newRow("a drain's flag") << "sweep zones --force" << "is for a drain";
        QTest::newRow("a refused fix") << "audit --do \"cordon node-x\"" << "is refused";
        QTest::newRow("no change") << "audit --regressions" << "--regressions goes with";
    }

    void badUsageIsNamed() {
        QFETCH(QString, command);
        QFETCH(QString, complaint);
        const Answer answer = ask(command);
        QCOMPARE(answer.status, 2);
        QVERIFY2(answer.text.contains(complaint), qPrintable(answer.text));
    }
};

REGISTER_TEST(AnalysesTest)
#include "analyses_test.moc"
