#include <QTest>

#include "addons/traffic/traffic.h"
#include "core/addons/reports.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string zonedNodes =
    node("a") + node("b") + node("c", {.zone = "z2"}) + node("d", {.zone = "z3"}) + noBudgets();

QString cordonedIn(const Cluster& cluster) {
    return nodesWhere(cluster, [](const Node& each) { return each.unschedulable; });
}

} // namespace

class ZonesTest : public QObject {
    Q_OBJECT

private slots:
    void cordonsAShiftedZone_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("cordoned");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("shifted") << "shift zone z1" << "a b" << "safe";
        QTest::newRow("ended") << "shift zone z1\nshift zone z1 --end" << "" << "safe";
        QTest::newRow("recovered") << "shift zone z1\nrecover zone z1" << "" << "safe";
        QTest::newRow("an earlier cordon stays") << "cordon b\nshift zone z1\nshift zone z1 --end" << "b" << "safe";
        QTest::newRow("one of two ends") << "shift zone z1 z3\nshift zone z1 --end" << "d" << "safe";
        QTest::newRow("a new node") << "shift zone z1\nadd node e --like c --zone z1" << "a b e" << "safe";
        QTest::newRow("no such zone") << "shift zone z9" << "" << "unsafe: step-refused";
        QTest::newRow("not shifted") << "shift zone z1 --end" << "" << "unsafe: step-refused";
    }
    void cordonsAShiftedZone() {
        QFETCH(const QString, steps);
        const Outcome outcome = play(zonedNodes + replicasOn("w", "abc"), steps.toStdString());
        QTEST(cordonedIn(outcome.after), "cordoned");
        QTEST(verdictOf(outcome), "verdict");
        QCOMPARE(placesOf(outcome.after, "w"), "a b c");
    }

    void countsTheEndpointsThatRemain() {
        const std::string cluster = zonedNodes + replicasOn("w", "abc") +
                                    object("Service", "web", "spec: {selector: {app: w}, ports: [{port: 80}]}") +
                                    replicasOn("half", "ad") + replicasOn("trapped", "ab") + replicasOn("far", "c");
        const Outcome outcome = play(cluster, "shift zone z1");
        QCOMPARE(tableNamed(outcome, "zonal-shift"), "ReplicaSet/default/trapped|2|2|0|still served from the zone\n"
                                                     "Service/default/web|3|2|1|3x\n"
                                                     "ReplicaSet/default/half|2|1|1|2x");
        QCOMPARE(verdictOf(outcome), "safe: shift-cannot-help");
    }

    void strandsAPodThatIsTiedToTheZone() {
        const std::string cluster =
            zonedNodes + replicasOn("w", "c", {.spec = "nodeSelector: {topology.kubernetes.io/zone: z2}"});
        QCOMPARE(placesOf(play(cluster, "shift zone z2\ndelete pod w-0").after, "w"), "-");
        QCOMPARE(placesOf(play(cluster, "shift zone z2\ndelete pod w-0\nshift zone z2 --end").after, "w"), "c");
    }

    void keepsAnAutoscalerOutOfTheZone() {
        const std::string group = "eks.amazonaws.com/nodegroup: g";
        const std::string cluster = node("a", {.labels = group}) + node("c", {.zone = "z2", .labels = group}) +
                                    deployment("w", 2, {.requests = "cpu: 3"}) + noBudgets();
        const Outcome outcome =
            play(cluster, "configure cluster-autoscaler enabled=true\nshift zone z1\nscale deploy w --replicas 4");
        QCOMPARE(std::ranges::count(outcome.after.nodes(), Symbol("z2"),
                                    [&](NodeId id) { return outcome.after[id].zone(); }),
                 3);
        QCOMPARE(cordonedIn(outcome.after), "a");
    }

    // The rows are even before and after, then zone-local before and after.
    void estimatesTraffic_data() {
        QTest::addColumn<QString>("callers");
        QTest::addColumn<QString>("endpoints");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<int>("row");
        QTest::addColumn<QString>("expected");
        const QString flow = "traffic rs/from rs/to 3TB\n";
        QTest::newRow("even") << "acd" << "acd" << flow << 0 << "33.3%|0%|66.7%|2.03 ms|$20.00";
        QTest::newRow("zone-local") << "acd" << "acd" << flow << 2 << "100%|0%|0%|0.10 ms|$0.00";
        QTest::newRow("even, two nodes in a zone") << "ac" << "abbd" << flow << 0 << "12.5%|25%|62.5%|2.01 ms|$18.75";
        QTest::newRow("failover") << "ac" << "abbd" << flow << 2 << "16.7%|33.3%|50%|1.68 ms|$15.00";
        QTest::newRow("shifted") << "acd" << "acd" << flow + "shift zone z1" << 1 << "50%|0%|50%|1.55 ms|$15.00";
        QTest::newRow("before a shift that came first")
            << "acd" << "acd" << "shift zone z1\n" + flow << 0 << "33.3%|0%|66.7%|2.03 ms|$20.00";
        QTest::newRow("shifted pods go on calling")
            << "acd" << "acd" << flow + "shift zone z1\nconfigure traffic shifted-pods-call=true" << 3
            << "66.7%|0%|33.3%|1.07 ms|$10.00";
        QTest::newRow("all endpoints shifted")
            << "c" << "a" << flow + "shift zone z1" << 3 << "0%|0%|100%|3.00 ms|$30.00";
        QTest::newRow("other figures") << "a" << "bc" << flow + "configure traffic cross-zone-ms=1.5 price-per-gb=0.02"
                                       << 0 << "0%|50%|50%|1.00 ms|$30.00";
        QTest::newRow("deleted") << "a" << "a" << "delete rs to\n" + flow << 1 << "-|-|-|no Ready pod|-";
    }
    void estimatesTraffic() {
        QFETCH(const QString, callers);
        QFETCH(const QString, endpoints);
        QFETCH(const QString, steps);
        QFETCH(const int, row);
        const Outcome outcome =
            play(zonedNodes + replicasOn("from", callers.toStdString()) + replicasOn("to", endpoints.toStdString()),
                 steps.toStdString());
        QTEST(tableNamed(outcome, "traffic", 3).split('\n').value(row), "expected");
    }

    void namesTheEndsOfAFlow() {
        const std::string cluster = zonedNodes + deployment("web", 1) + deployment("api", 1) +
                                    object("Service", "door", "spec: {selector: {app: api}, ports: [{port: 80}]}");
        for (const char* ends : {"web api", "deploy/web svc/door", "default/web Deployment/default/api", "web door"}) {
            QCOMPARE(verdictOf(play(cluster, fmt::format("traffic {} 1Gi", ends))), "safe");
        }
        for (const char* ends : {"web apx", "node/a web", "web", "a/b/c/d web"}) {
            QCOMPARE(verdictOf(play(cluster, fmt::format("traffic {} 1Gi", ends))), "unsafe: step-refused");
        }
    }

    void readsAmounts() {
        for (const auto& [text, bytes] : std::map<std::string, double>{{"500GB", 5e11},
                                                                       {"1GiB", 1073741824},
                                                                       {"2Ti", 2199023255552},
                                                                       {"1KB/s", 2628e6},
                                                                       {"24G/day", 73e10},
                                                                       {"1.5T/month", 15e11}}) {
            QCOMPARE(parseBytesAMonth(text).value_or(-1), bytes);
        }
        for (const char* text : {"", "B", "lots", "-1G", "1G/week", "100m", "1Gb"}) {
            QVERIFY2(!parseBytesAMonth(text), text);
        }
    }
};

REGISTER_TEST(ZonesTest)
#include "zones_test.moc"
