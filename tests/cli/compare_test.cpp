#include "cli/program.h"
#include "support/registry.h"

#include <QTest>

using namespace whatif::testing;

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheAutoscalersSideBySide() {
        const QStringList peak{"compare", "--from=" PROJECT_ROOT "/resources/examples/node-group.yaml",
                               "--do=scale deploy web -n shop --replicas=24"};
        const Run text = run(peak);
        QCOMPARE(text.status, 0);
        QVERIFY2(text.text().contains("Neither Cluster Autoscaler Karpenter Verdict unsafe safe safe"),
                 qPrintable(text.out));

        // Three nodes hold 15 of the 24, and a fourth 7 more.
        const Run capped = run(peak + QStringList{"-o", "json", "--with", "cluster-autoscaler.max.general=4"});
        QCOMPARE(capped.status, 1);
        const QJsonValue limited = capped.json()["runs"].toArray().at(1);
        QCOMPARE(limited["pending"].toInt(), 2);
        QCOMPARE(limited["after"]["costPerHour"].toDouble(), 0.768);
    }
};

REGISTER_TEST(CompareTest)
#include "compare_test.moc"
