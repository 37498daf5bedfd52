#include "document/live_feed.h"
#include "panels/verdict_banner.h"
#include "sharing/scenario_keeper.h"
#include "support/registry.h"
#include "threads/loopback_cluster.h"
#include "ui/window_driver.h"

#include <QSignalSpy>

using namespace whatif;
using namespace whatif::ui;
using whatif::testing::LoopbackCluster;

namespace {

constexpr int patience = 120'000;

void putNode(LoopbackCluster& cluster, const QString& name) {
    const QString json = R"({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "%1", "uid": "%1"},)"
                         R"( "status": {"allocatable": {"cpu": "4", "memory": "8Gi", "pods": "110"}}})";
    cluster.put("nodes", json.arg(name));
}

void putPod(LoopbackCluster& cluster, const QString& name) {
    const QString json = R"({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "%1", "uid": "%1",)"
                         R"( "namespace": "shop"}, "status": {"phase": "Running"},)"
                         R"( "spec": {"nodeName": "a", "containers": [{"name": "c", "image": "i"}]}})";
    cluster.put("pods", json.arg(name));
}

// The welcome page, with one context that leads to a cluster of one node and two pods.
struct LiveWindow {
    explicit LiveWindow(const QString& scheme = "http", const QString& user = "{}") {
        putNode(cluster, "a");
        putPod(cluster, "goes");
        putPod(cluster, "stays");
        const QString config = "{apiVersion: v1, kind: Config, current-context: prod, users: [{name: u, user: %1}],"
                               " contexts: [{name: prod, context: {cluster: c, user: u, namespace: shop}}],"
                               " clusters: [{name: c, cluster: {server: '%2://127.0.0.1:%3'}}]}";
        qputenv("KUBECONFIG", files.write("config", config.arg(user, scheme).arg(cluster.port())).c_str());
        app.emplace(std::make_shared<Settings>());
        app->settle();
    }

    bool shows(std::string_view object) const { return app->document.upToDate() && !isEmpty(app->object(object)); }

    LoopbackCluster cluster;
    Files files;
    std::optional<WindowDriver> app;
};

class LiveWindowTest : public QObject {
    Q_OBJECT

private slots:
    void stepsHistoryAndSelectionAreReplayedOnEachNewState() {
        LiveWindow live;
        WindowDriver& app = *live.app;
        QCOMPARE(live.cluster.requests, 0);
        app.clickButton("prod");
        QCOMPARE(app.shownText("clusterName"), "prod");
        QCOMPARE(app.shownText("clusterFacts"), "● live · 1 node · read-only");
        app.typeStep("delete pod goes");
        app.typeStep("cordon a");
        app.document.select(app.object("pod/shop/stays"));
        bool blanked = false;
        connect(&app.document, &Document::sceneChanged, &app.window,
                [&] { blanked = blanked || !app.document.scene(); });
        const QSignalSpy refreshes(&app.document, &Document::snapshotRefreshed);

        live.cluster.remove("pods", "goes");
        for (int index = 0; index < 40; ++index) {
            putPod(live.cluster, QStringLiteral("new-%1").arg(index));
        }
        QTRY_VERIFY_WITH_TIMEOUT(live.shows("pod/shop/new-39"), patience);
        QVERIFY(!blanked && refreshes.size() < 10);
        QVERIFY(app.node("a").unschedulable);
        QVERIFY(app.document.selection() == app.object("pod/shop/stays"));
        QVERIFY(app.rowsOf("steps").at(0).contains("stale"));
        QVERIFY(app.find<VerdictBanner>()->accessibleName().contains("1 stale step is left out"));
        app.clickButton("Undo");
        QVERIFY(!app.node("a").unschedulable);
    }

    void editsThatRaceWithUpdatesAreNeverLost() {
        LiveWindow live;
        WindowDriver& app = *live.app;
        app.clickButton("prod");
        for (int index = 0; index < 30; ++index) {
            putNode(live.cluster, QStringLiteral("n%1").arg(index));
            app.document.reload();
            app.document.addStep({"label", "node", "a", fmt::format("k{}=v", index)});
            QTest::qWait(index % 5);
        }
        QTRY_VERIFY_WITH_TIMEOUT(live.shows("node/n29"), patience);
        QCOMPARE(app.outcome().steps.size(), 30U);
        QVERIFY(app.outcome().baseline == app.document.snapshot()->baseline);
        QVERIFY(app.node("a").meta.labels.has(Symbol("k29")));
    }

    void aPauseHoldsTheMapUntilItIsResumed() {
        LiveWindow live;
        WindowDriver& app = *live.app;
        app.clickButton("prod");
        app.clickButton("Pause");
        putNode(live.cluster, "b");
        QTRY_VERIFY_WITH_TIMEOUT(app.document.live()->behind(), patience);
        app.typeStep("cordon a");
        QVERIFY(!live.shows("node/b"));
        QVERIFY(app.shownText("clusterFacts").startsWith("paused"));
        app.clickButton("Resume");
        QVERIFY(live.shows("node/b"));
    }

    void aLostConnectionKeepsTheLastStateAndComesBack() {
        LiveWindow live;
        WindowDriver& app = *live.app;
        app.clickButton("prod");
        live.cluster.setDown(true);
        QTRY_VERIFY_WITH_TIMEOUT(app.shownText("clusterFacts").startsWith("stale"), patience);
        const QString cause = QString::fromStdString(app.document.live()->status().problem);
        QVERIFY(!cause.isEmpty() && app.shownText("connectionText").contains(cause));
        QVERIFY(live.shows("pod/shop/stays"));

        putNode(live.cluster, "b");
        live.cluster.setDown(false);
        QTRY_VERIFY_WITH_TIMEOUT(live.shows("node/b") && app.shownText("connectionText").isEmpty(), patience);
    }

    void aForbiddenKindIsShownAsForbidden() {
        LiveWindow live;
        live.cluster.forbidden << "poddisruptionbudgets";
        live.app->clickButton("prod");
        live.app->clickButton("1 kind forbidden");
        QVERIFY(live.app->rowsOf("input").at(0).contains("PodDisruptionBudget could not be read: forbidden"));
    }

    void aScenarioConnectsOnlyOnTheUsersWord() {
#ifdef __SANITIZE_THREAD__
        QSKIP("Qt's file dialog has a thread of its own, whose locks TSan cannot see.");
#endif
        LiveWindow live;
        WindowDriver& app = *live.app;
        app.clickButton("prod");
        app.typeStep("delete pod goes");
        app.shortcut(Qt::Key_S, Qt::ControlModifier);
        app.chooseFile(live.files.path("live.whatif"));

        LiveWindow later;
        later.cluster.remove("pods", "goes");
        later.app->drop(live.files.path("live.whatif").toStdString());
        QVERIFY(later.app->shownText("offerText").contains("the context prod"));
        QCOMPARE(later.cluster.requests, 0);
        later.app->clickButton("Connect");
        QVERIFY(later.app->rowsOf("steps").at(0).contains("stale"));
        QVERIFY(!later.app->window.isWindowModified());
    }

    void aDeviceCodeIsShownAndTheWaitCanBeStopped() {
#ifdef __SANITIZE_THREAD__
        QSKIP("TSan cannot follow the way in which QProcess starts a program.");
#endif
        LiveWindow live("https", "{exec: {apiVersion: client.authentication.k8s.io/v1, interactiveMode: Never,"
                                 " command: sh, args: [-c, 'echo Enter the code AB12 >&2; exec sleep 600']}}");
        WindowDriver& app = *live.app;
        app.window.keeper().openCluster({.context = "prod"});
        QTRY_COMPARE_WITH_TIMEOUT(app.shownText("pluginOutput"), "Enter the code AB12", patience);
        app.clickButton("Stop loading");
        QVERIFY(app.find<QWidget>("welcome")->isVisible());
        QCOMPARE(app.shownText("noticeText"), "");
    }
};

} // namespace

REGISTER_TEST(LiveWindowTest)
#include "live_window_test.moc"
