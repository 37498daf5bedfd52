#include "stepper/stepper.h"
#include "support/registry.h"
#include "ui/map_driver.h"

#include <QTabWidget>

using namespace whatif;
using namespace whatif::ui;

namespace {

class StepperTest : public QObject {
    Q_OBJECT

    OpenRequest threeNodes() const {
        const QString cluster = nodeManifest("a-main-1") + nodeManifest("a-main-2") + nodeManifest("b-spare-1") +
                                deploymentManifest("web", 1, "1", ", nodeSelector: {karpenter.sh/nodepool: main}") +
                                deploymentManifest("giant", 1, "9");
        return {.paths = {m_files.write("cluster.yaml", cluster)}, .example = ""};
    }

    Files m_files;

private slots:
    void walksTheMapFromQueueToBinding() {
        MapDriver app(threeNodes());
        app.select(app.podOf("deployment/default/web"));
        app.shortcut(Qt::Key_J, Qt::ControlModifier);
        QVERIFY(app.shownText("stageTitle").contains("PreEnqueue/SchedulingGates"));
        QVERIFY(app.notes("b-spare-1").answer.remark.text.isEmpty());

        app.clickRow("stages", "Filter/TaintToleration");
        QCOMPARE(app.notes("b-spare-1").answer.remark.tone, Tone::Good);
        app.clickButton("Next");
        QVERIFY(app.shownText("stageStory").endsWith("It removes 1 node, which leaves 2."));
        QCOMPARE(app.notes("b-spare-1").answer.remark.tone, Tone::Bad);
        QVERIFY(app.rowsOf("stageDetails").join('\n').contains("b-spare-1"));
        app.clickButton("Next");
        QCOMPARE(app.notes("b-spare-1").answer.remark.tone, Tone::Muted);

        app.clickRow("stages", "Score/TaintToleration");
        QCOMPARE(app.notes("a-main-1").answer.remark.text, "score 300");
        QVERIFY(app.find<QWidget>("scoreBars")->isVisible());
        app.clickRow("stages", "Select");
        QVERIFY(app.shownText("stageStory").startsWith("2 nodes tie at"));
        app.clickRow("stages", "Bind/DefaultBinder");
        const Pod& web = app.outcome().after[app.podOf("deployment/default/web")];
        QCOMPARE(app.notes(web.nodeName.str()).answer.remark.text, "bound");

        app.find<QTabWidget>("outcomeTabs")->setCurrentIndex(0);
        app.settle();
        QCOMPARE(app.notes(web.nodeName.str()).answer.remark.text, "runs here");
    }

    void keepsItsStageThroughAnEdit() {
        MapDriver app(threeNodes());
        app.select(app.podOf("deployment/default/web"));
        showStepper(app.window, "filter/nodeaffinity");
        app.settle();
        app.typeStep("label node b-spare-1 karpenter.sh/nodepool=main --overwrite");
        QVERIFY(app.shownText("stageTitle").endsWith("Filter/NodeAffinity"));
        QVERIFY(app.shownText("stageStory").endsWith("It removes no node."));
    }

    void endsAtTheSchedulersMessageForAPodThatFitsNowhere() {
        MapDriver app(threeNodes());
        app.select(app.podOf("deployment/default/giant"));
        showStepper(app.window, "Requeue");
        app.settle();
        QVERIFY(app.rowsOf("stageDetails").join('\n').startsWith("0/3 nodes are available: 3 Insufficient cpu."));
        app.select(app.object("node/a-main-1"));
        QVERIFY(app.shownText("stageTitle").isEmpty());
        QVERIFY(app.notes("a-main-1").answer.remark.text.isEmpty());
    }
};

} // namespace

REGISTER_TEST(StepperTest)
#include "stepper_test.moc"
