#include "map/legend_bar.h"
#include "map/map_panel.h"
#include "support/registry.h"
#include "ui/map_driver.h"

#include <QHeaderView>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>
#include <QXmlStreamReader>

using namespace whatif;
using namespace whatif::ui;

namespace {

const QString spreadByZone = R"(, topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone,
  whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}])";
const QString cacheRules = R"(, affinity: {
  podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [
    {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: cache}}}]},
  podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm:
    {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}}]}})";
const QString diskInZoneB = R"(---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: disk}, spec: {capacity: {storage: 1Gi},
  accessModes: [ReadWriteOnce], csi: {driver: block, volumeHandle: one}, claimRef: {namespace: default, name: data},
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [
    {key: topology.block.example/zone, operator: In, values: [b]}]}]}}}}
---
{apiVersion: v1, kind: PersistentVolume, metadata: {name: stranded, labels: {topology.kubernetes.io/zone: d}},
  spec: {capacity: {storage: 2Gi}, accessModes: [ReadWriteOnce], csi: {driver: block, volumeHandle: two}}}
)";

QString nodesOf(const QStringList& names) {
    QString yaml;
    for (const QString& name : names) {
        yaml += nodeManifest(name);
    }
    return yaml;
}

const QString threeWorkloads = deploymentManifest("web", 4, "500m", spreadByZone) +
                               deploymentManifest("cache", 2, "1", cacheRules) + deploymentManifest("huge", 1, "5");
const QStringList sixNodes{"a-main-1", "a-main-2", "a-spot-1", "b-main-1", "b-main-2", "c-main-1"};

QStringList pickedIn(const MapDriver& app) {
    QStringList names;
    for (const Symbol name : app.map().state().picked()) {
        names << QString::fromStdString(name.str());
    }
    return names;
}

Qt::Key keyTowards(const MapDriver& app, const std::string& from, const std::string& next) {
    return app.rectOfNode(next).top() > app.rectOfNode(from).top() ? Qt::Key_Down : Qt::Key_Right;
}

void dragOnMap(MapDriver& app, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mousePress(app.map().viewport(), Qt::LeftButton, modifiers, from);
    QTest::mouseMove(app.map().viewport(), to);
    app.settle();
}

void releaseOnMap(MapDriver& app, QPoint at) {
    QTest::mouseRelease(app.map().viewport(), Qt::LeftButton, {}, at);
    app.settle();
}

void chooseFrom(MapDriver& app, const QString& button, const QString& entry) {
    QMenu* menu = app.find<QPushButton>(button)->menu();
    menu->popup({});
    for (QAction* action : menu->actions()) {
        if (action->text().remove('&').startsWith(entry)) {
            app.click(menu, menu->actionGeometry(action).center());
            return;
        }
    }
    QFAIL(qPrintable("no entry says " + entry));
}

void searchFor(MapDriver& app, const QString& text) {
    app.find<QLineEdit>("mapSearch")->selectAll();
    QTest::keyClicks(app.find<QLineEdit>("mapSearch"), text);
    app.settle();
}

int litPods(const MapDriver& app) {
    return static_cast<int>(std::ranges::count(app.frame().map.tiles, false, &PodTile::dim));
}

class MapViewTest : public QObject {
    Q_OBJECT

    OpenRequest cluster(const QString& more = {}) const {
        return {.paths = {m_files.write("cluster.yaml", nodesOf(sixNodes) + threeWorkloads + more)}};
    }

    Files m_files;

private slots:
    void aClickSelectsAndTheKeysWalkOverNodesAndPods() {
        MapDriver app(cluster());
        const PodId web = app.podOf("deployment/default/web");
        app.click(app.map().viewport(), app.map().rectOf(web).center());
        QVERIFY(app.document.selection() == Selection(web));
        app.press(&app.map(), Qt::Key_Up);
        QCOMPARE(app.selectedKey().toStdString(), "node/" + app.outcome().after[web].nodeName.str());
        app.press(&app.map(), Qt::Key_Return);
        QVERIFY(app.outcome().after[selected<Pod>(app.document.selection())].node == app.outcome().after[web].node);
        QVERIFY(app.map().accessibleDescription().contains("cpu"));

        app.click(app.map().viewport(), app.titleOf("b-main-1"));
        app.press(&app.map(), keyTowards(app, "b-main-1", "b-main-2"));
        QCOMPARE(app.selectedKey(), "node/b-main-2");
        app.press(&app.map(), Qt::Key_P);
        QVERIFY(app.selectedKey().startsWith("pod/default/huge"));
    }

    void theWheelZoomsAndADragPans() {
        MapDriver app;
        const QRect fitted = app.rectOfNode("general-b3");
        QWheelEvent wheel(fitted.center(), {}, {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(app.map().viewport(), &wheel);
        app.settle();
        const QRect zoomed = app.rectOfNode("general-b3");
        QVERIFY(zoomed.width() > 2 * fitted.width() && zoomed.contains(fitted.center()));

        const QPoint grip = zoomed.bottomRight() - QPoint(4, 4);
        dragOnMap(app, grip, grip - QPoint(50, 30));
        releaseOnMap(app, grip - QPoint(50, 30));
        QCOMPARE(app.rectOfNode("general-b3"), zoomed.translated(-50, -30));
        QVERIFY(isEmpty(app.document.selection()));
        app.press(&app.map(), Qt::Key_0);
        QCOMPARE(app.rectOfNode("general-b3"), fitted);
        QTest::mouseDClick(app.map().viewport(), Qt::LeftButton, {}, fitted.topLeft() + QPoint(8, 6));
        QCOMPARE(app.map().detail(), Detail::Named);
    }

    void zonesDivideByPoolOrByAnyLabel() {
        MapDriver app(cluster());
        chooseFrom(app, "mapGroup", "Zone, then pool");
        QCOMPARE(app.frame().places.shape(), (MapLayout::Shape{{2, 1}, {2}, {1}}));
        QVERIFY(app.map().describeAt(app.rectOfNode("a-spot-1").topLeft() + QPoint(12, -10)).startsWith("spot"));
        app.typeStep("label node b-main-2 rack=7");
        chooseFrom(app, "mapGroup", "rack");
        QCOMPARE(app.frame().places.shape(), (MapLayout::Shape{{3}, {1, 1}, {1}}));
        QVERIFY(app.find<QPushButton>("mapGroup")->text().contains("rack"));
    }

    void aNewerBaselineMovesNothing() {
        MapDriver app(cluster());
        app.click(app.map().viewport(), app.titleOf("b-main-2"));
        app.press(&app.map(), Qt::Key_Plus);
        app.press(&app.map(), Qt::Key_Plus);
        const QRect place = app.rectOfNode("b-main-2");
        const auto former = app.document.scene();
        const int colour = former->colours.of(selected<Workload>(app.object("deployment/default/web")));

        m_files.write("cluster.yaml",
                      nodesOf({"b-main-0", "c-main-1", "b-main-2", "a-spot-1", "a-main-2", "a-main-1"}) +
                          deploymentManifest("larger", 4, "2") + threeWorkloads);
        app.document.reload();
        app.settle();
        QCOMPARE(app.cardIndex("b-main-1"), -1);
        QCOMPARE(app.rectOfNode("b-main-2"), place);
        QVERIFY(app.rectOfNode("b-main-0").center().y() < place.top() ||
                app.rectOfNode("b-main-0").right() < place.left());
        const Scene now(app.document.scene()->outcome, Side::After, former.get());
        QCOMPARE(now.colours.of(selected<Workload>(app.object("deployment/default/web"))), colour);
    }

    void anAddedNodeTakesTheNextCell() {
        MapDriver app;
        const int cell = app.frame().cellOf(app.cardIndex("general-a2"));
        const QRect place = app.rectOfNode("general-a2");
        app.typeStep("add node a-first --like general-a1");
        QCOMPARE(app.frame().cellOf(app.cardIndex("general-a2")), cell);
        QCOMPARE(app.rectOfNode("general-a2").left(), place.left());
        QCOMPARE(app.frame().cellOf(app.cardIndex("a-first")), app.frame().places.zones[0].cells.end() - 1);
    }

    void coloursHaveALegendThatLightsEach() {
        MapDriver app;
        for (const char* colouring : {"namespace", "priority", "status", "QoS"}) {
            chooseFrom(app, "mapColour", QStringLiteral("By ") + colouring);
            int counted = 0;
            for (const ColourEntry& entry : app.frame().legend) {
                counted += entry.pods;
                QCOMPARE(std::ranges::count(app.frame().legend, entry.colour, &ColourEntry::colour), 1);
            }
            QCOMPARE(counted, std::ssize(app.outcome().after.pods()));
        }
        auto* legend = app.find<LegendBar>();
        app.click(legend, legend->rectOf("Burstable").center());
        QVERIFY(litPods(app) > 0);
        for (const PodTile& tile : app.frame().map.tiles) {
            QCOMPARE(!tile.dim, app.frame().categoryOf(tile) == "Burstable");
        }
    }

    void searchDimsTheRest() {
        MapDriver app(cluster());
        searchFor(app, "app in (web,cache)");
        QCOMPARE(litPods(app), 6);
        searchFor(app, "app!=web");
        QCOMPARE(litPods(app), 2);
        QCOMPARE(app.frame().matchingNodes, 0U);
        searchFor(app, "karpenter.sh/nodepool=spot");
        QVERIFY(!app.notes("a-spot-1").dim && app.notes("a-main-1").dim);
        searchFor(app, " B-MAIN ");
        app.press(app.find<QLineEdit>("mapSearch"), Qt::Key_Return);
        app.press(app.find<QLineEdit>("mapSearch"), Qt::Key_Return);
        QCOMPARE(app.selectedKey(), "node/b-main-2");
        searchFor(app, "app in (web");
        QVERIFY(!app.frame().searchProblem.isEmpty());
        QCOMPARE(litPods(app), 6);
        app.press(app.find<QLineEdit>("mapSearch"), Qt::Key_Escape);
        QVERIFY(app.frame().settings.search.empty());
    }

    void aSelectedPodShowsFitScoreAndSpread() {
        MapDriver app(cluster());
        app.select(app.podOf("deployment/default/web"));
        QStringList counts;
        for (const ZoneNotes& zone : app.frame().zoneNotes) {
            counts << zone.count.text + zone.count.suffix;
            QCOMPARE("web: " + zone.count.brief, zone.count.text);
        }
        counts.sort();
        QCOMPARE(counts, QStringList({"web: 1 (min)", "web: 1 (min)", "web: 2"}));
        chooseFrom(app, "mapColour", "By score");
        const std::vector<NodeJudgement>& judged = app.document.explanation()->judgement.nodes;
        for (const NodeJudgement& node : judged) {
            const Answer& answer = app.notes(app.outcome().after[node.node].meta.name.str()).answer;
            QCOMPARE(answer.remark.text == QStringLiteral("score %1").arg(node.total), node.feasible());
            QCOMPARE(answer.sign == "★", node.feasible() && node.total == judged.front().total);
        }
    }

    void linksLeadToThePodsThatRepelAndAttract() {
        MapDriver app(cluster());
        app.select(app.podOf("deployment/default/cache"));
        const std::vector<PodLink>& links = app.frame().links;
        QCOMPARE(std::ranges::count(links, PodLink::Kind::Attracts, &PodLink::kind), 4);
        QCOMPARE(std::ranges::count(links, PodLink::Kind::Repels, &PodLink::kind), 1);
        QVERIFY(app.map().describeAt(app.map().rectOf(links.front().pod).center()).contains("Anti-affinity keeps"));
    }

    void aDraggedPodIsToldWhetherItWouldFit() {
        MapDriver app(cluster());
        const std::vector<PodId> caches = app.document.scene()->podsOf(app.object("deployment/default/cache"));
        const std::string taken = app.outcome().after[caches[1]].nodeName.str();
        dragOnMap(app, app.map().rectOf(caches[0]).center(), app.titleOf(taken));
        QCOMPARE(app.map().dropAnswer().text.toStdString(), "It would not fit on " + taken);
        QVERIFY(app.map().dropAnswer().suffix.contains("anti-affinity"));
        const auto free = std::ranges::find_if(app.frame().map.cards, [&](const NodeCard& card) {
            return card.name != taken && card.name != app.outcome().after[caches[0]].nodeName;
        });
        const QPoint overFree = app.titleOf(free->name.str());
        QTest::mouseMove(app.map().viewport(), overFree);
        QCOMPARE(app.map().dropAnswer().tone, Tone::Good);
        releaseOnMap(app, overFree);
        QVERIFY(app.document.steps().empty());

        dragOnMap(app, app.map().rectOf(app.podOf("deployment/default/huge")).center(), overFree);
        QVERIFY(app.map().dropAnswer().suffix.contains("cpu"));
        releaseOnMap(app, overFree);
    }

    void severalNodesAreSelectedAndActedOn() {
        MapDriver app(cluster());
        app.click(app.map().viewport(), app.titleOf("a-main-1"));
        QTest::mouseClick(app.map().viewport(), Qt::LeftButton, Qt::ControlModifier, app.titleOf("c-main-1"));
        QCOMPARE(pickedIn(app), QStringList({"a-main-1", "c-main-1"}));
        QTest::mouseClick(app.map().viewport(), Qt::LeftButton, Qt::ShiftModifier, app.titleOf("a-spot-1"));
        QCOMPARE(pickedIn(app), sixNodes.first(3));
        app.press(&app.map(), Qt::Key_Escape);
        QVERIFY(pickedIn(app).empty());

        app.click(app.map().viewport(), app.titleOf("b-main-1"));
        app.press(&app.map(), keyTowards(app, "b-main-1", "b-main-2"), Qt::ShiftModifier);
        QCOMPARE(pickedIn(app), sixNodes.mid(3, 2));
        app.select({});
        const QRect band = (app.rectOfNode("b-main-1") | app.rectOfNode("b-main-2")).adjusted(9, 9, -9, -9);
        dragOnMap(app, band.bottomRight(), band.topLeft(), Qt::ShiftModifier);
        releaseOnMap(app, band.topLeft());
        QCOMPARE(pickedIn(app), sixNodes.mid(3, 2));

        app.click(app.map().viewport(), app.map().titleOfZone(Symbol("a")).center());
        QCOMPARE(pickedIn(app), sixNodes.first(3));
        app.chooseFromMenu("a-main-2", {"Cordon"});
        for (const QString& name : sixNodes) {
            QCOMPARE(app.card(name.toStdString()).cordoned(), name.startsWith('a'));
        }
    }

    void troubleAndVolumesAreOnTheMap() {
        MapDriver app(
            cluster(diskInZoneB + nodeManifest("c-main-2", ", conditions: [{type: DiskPressure, status: 'True'}]")));
        QCOMPARE(badgeOf(app.card("c-main-2")).text, "disk pressure");
        const auto volumeIn = [&](const char* zone) {
            return app.map().describeAt(app.map().titleOfZone(Symbol(zone)).bottomLeft() + QPoint(14, 8));
        };
        QVERIFY(volumeIn("b").contains("Claim default/data"));
        QVERIFY(volumeIn("d").contains("stranded"));
        QVERIFY(!volumeIn("a").contains("Volume"));
        app.typeStep("fail node a-main-1");
        QCOMPARE(badgeOf(app.card("a-main-1")).text, "not ready");
        app.typeStep("delete node a-main-2");
        QCOMPARE(badgeOf(app.card("a-main-2")).text, "absent");
    }

    void marksColourTheNodesUntilCleared() {
        MapDriver app(cluster());
        app.document.markNodes(std::make_shared<NodeMarks>(
            NodeMarks{"Drain sweep",
                      {{Symbol("a-main-1"), {Tone::Bad, "unsafe"}}, {Symbol("elsewhere"), {Tone::Good, "safe"}}}}));
        app.settle();
        QVERIFY(app.map().describeAt(app.titleOf("a-main-1")).endsWith("Drain sweep\n✕ unsafe"));
        QVERIFY(app.find<LegendBar>()->accessibleDescription().startsWith("Drain sweep · unsafe (1)"));
        app.clickButton("Clear marks");
        QVERIFY(app.notes("a-main-1").answer.remark.text.isEmpty());
    }

    void theTablesHoldTheSameData() {
        MapDriver app(cluster());
        app.clickButton("Nodes");
        QCOMPARE(app.column("nodeTable", "Node"), sixNodes);
        QHeaderView* header = app.find<QTableView>("nodeTable")->horizontalHeader();
        app.click(header->viewport(), {header->sectionViewportPosition(3) + 12, 8});
        const QStringList shares = app.column("nodeTable", "Cpu");
        QVERIFY(shares.front() != shares.back());
        QVERIFY(std::ranges::is_sorted(shares, {}, [](const QString& share) { return share.chopped(1).toInt(); }));
        app.clickRow("nodeTable", "b-main-2");
        QCOMPARE(app.selectedKey(), "node/b-main-2");

        app.clickButton("Pods");
        QCOMPARE(app.column("podTable", "Pod").size(), 7);
        searchFor(app, "app=huge");
        QCOMPARE(app.column("podTable", "Status"), QStringList("Pending"));
    }

    void picturesAreSavedWithTheirTextAsText() {
        const QString markup = "<img src=x>&";
        MapDriver app(cluster());
        app.document.markNodes(
            std::make_shared<NodeMarks>(NodeMarks{markup, {{Symbol("a-main-1"), {Tone::Bad, markup}}}}));
        app.settle();
        const QTemporaryDir folder;
        for (const char* name : {"map.svg", "map.png"}) {
            app.find<MapPanel>()->savePicture(folder.filePath(name));
            app.settle();
        }
        QCOMPARE(QImage(folder.filePath("map.png")).size(), app.find<MapPanel>()->picture().size());
        QFile file(folder.filePath("map.svg"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QXmlStreamReader svg(&file);
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text") {
                texts << svg.readElementText();
            }
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        for (const QString& text : sixNodes + QStringList(markup)) {
            QVERIFY2(texts.contains(text), qPrintable(text));
        }

        const QSignalSpy problems(&app.document, &Document::problemFound);
        app.find<MapPanel>()->savePicture(folder.filePath("no-such-folder/map.png"));
        app.settle();
        QCOMPARE(problems.size(), 1);
    }

    void optionsSetTheViewOrSayWhatIsWrong() {
        MapDriver app(cluster());
        for (const char* option : {"group=pool", "colour=QoS", "search=app=web", "zoom=2"}) {
            QCOMPARE(app.find<MapPanel>()->setOption(option), "");
        }
        app.settle();
        QCOMPARE(app.frame().legend.front().name, "Burstable");
        QCOMPARE(litPods(app), 4);
        QCOMPARE(app.map().zoom(), 2.0);
        QVERIFY(app.find<MapPanel>()->setOption("colour=red").contains("not \"colour=red\""));
    }
};

} // namespace

REGISTER_TEST(MapViewTest)
#include "map_view_test.moc"
