#include "support/registry.h"
#include "ui/form_driver.h"

#include <QHeaderView>
#include <QTableView>
#include <QTextBlock>

using namespace whatif;
using namespace whatif::ui;

namespace {

const char* const stuckPod = R"(
apiVersion: v1
kind: Node
metadata: {name: a, uid: 0000000a}
status: {allocatable: {cpu: "2", memory: 8Gi, pods: "30"}}
---
apiVersion: v1
kind: Pod
metadata: {name: stuck, namespace: shop, uid: 0000000b}
spec:
  nodeName: a
  overhead: {cpu: 250m}
  containers: [{name: app, image: app, resources: {requests: {cpu: 500m}}}]
status:
  phase: Pending
  containerStatuses: [{name: app, state: {waiting: {reason: ImagePullBackOff, message: no such image}}}]
---
apiVersion: v1
kind: Event
metadata: {name: stuck.1, namespace: shop, uid: 0000000c}
type: Warning
reason: FailedMount
message: the volume is attached elsewhere
involvedObject: {kind: Pod, namespace: shop, name: stuck, uid: 0000000b}
)";

QStringList columnOf(const QTableView& grid, const QString& title) {
    QStringList cells;
    const QAbstractItemModel& model = *grid.model();
    for (int column = 0; column < model.columnCount(); ++column) {
        for (int row = 0; model.headerData(column, Qt::Horizontal) == title && row < model.rowCount(); ++row) {
            cells << model.index(row, column).data().toString();
        }
    }
    return cells;
}

// Types over the first place where the YAML says `old`. Returns its line.
int retype(FormDriver& app, const QString& old, const QString& text) {
    auto* yaml = app.find<QPlainTextEdit>("yaml");
    yaml->moveCursor(QTextCursor::Start);
    const int line = yaml->find(old) ? yaml->textCursor().blockNumber() + 1 : 0;
    QTest::keyClicks(yaml, text);
    app.settle();
    return line;
}

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void requestsAreSummedOutWithTheirOrigins() {
        FormDriver app;
        app.select(app.podsOf("db").front());
        VERIFY_CONTAINS(app.details(), "proxy · sidecar · 50m cpu (copied from its limit)");
        VERIFY_CONTAINS(app.details(), "cpu · 100m + 50m = 150m");
        VERIFY_CONTAINS(app.details(), "memory · 1Gi while an init container runs (later only 256Mi)");
        VERIFY_CONTAINS(app.details(), "Burstable");
        VERIFY_CONTAINS(app.details(), "to go if its node runs short of memory");
    }

    void aPlacedPodSaysHowItsNodeScores() {
        FormDriver app;
        app.typeStep("scale deployment/api -n shop --replicas=0");
        app.typeStep("scale deployment/api -n shop --replicas=1");
        app.select(app.podsOf("api").front());
        VERIFY_CONTAINS(app.details(), "Its node wins with");
    }

    void aPendingPodShowsItsSpreadAndTheSchedulersText() {
        FormDriver app;
        app.typeStep("scale deployment/db -n shop --replicas=3");
        app.select(app.document.scene()->pending.front());
        VERIFY_CONTAINS(app.details(), "b · skew would be 3 · 2 pods");
        VERIFY_CONTAINS(app.details(), "fewer domains than its minimum of 2");
        VERIFY_CONTAINS(app.details(), "0/4 nodes are available");
    }

    void aStuckPodShowsWhatTheClusterSaid() {
        const Files files;
        FormDriver app(files.write("stuck.yaml", stuckPod));
        app.select(app.object("pod/shop/stuck"));
        VERIFY_CONTAINS(app.details(), "app: ImagePullBackOff: no such image");
        VERIFY_CONTAINS(app.details(), "FailedMount · the volume is attached elsewhere");
        VERIFY_CONTAINS(app.details(), "500m + 250m overhead = 750m");
    }

    void workloadsNodesAndBudgetsShowTheirSums() {
        FormDriver app;
        app.select(app.object("deployment/shop/web"));
        VERIFY_CONTAINS(app.details(), "a · 2 pods\nb · 0 pods");
        app.select(app.object("pdb/shop/web"));
        VERIFY_CONTAINS(app.details(), "100% of 2, rounded up = 2");
        VERIFY_CONTAINS(app.details(), "2 healthy − 2 needed = 0");
        app.clickRow("details", "web-");
        QVERIFY(selected<Pod>(app.document.selection()).valid());
        app.select(app.object("node/g1"));
        VERIFY_CONTAINS(app.details(), "gpu=true:NoSchedule");
        VERIFY_CONTAINS(app.details(), "2 free");
    }

    void anAnnotationStaysText() {
        FormDriver app;
        app.select(app.object("deployment/shop/web"));
        VERIFY_CONTAINS(app.details(), "<img src=x> ");
        VERIFY_CONTAINS(app.details(), "[31m $(id)");
        QVERIFY(!app.details().contains('\x1b'));
        app.showTab("YAML");
        const QString yaml = app.find<QPlainTextEdit>("yaml")->toPlainText();
        VERIFY_CONTAINS(yaml, "<img src=x> ");
        QVERIFY(!yaml.contains('\x1b') && !yaml.contains("hunter2"));
    }

    void theGridPutsTheNearestMissFirstAndSorts() {
        FormDriver app;
        app.select(app.podsOf("train").front());
        app.showTab("Nodes × rules");
        auto* grid = app.find<QTableView>("ruleGrid");
        const NodeId nearest = app.document.explanation()->judgement.nodes.front().node;
        QCOMPARE(columnOf(*grid, "Node").front().toStdString(), app.after()[nearest].meta.name.str());
        QCOMPARE(columnOf(*grid, "Taints").filter("✕").size(), 1);
        QCOMPARE(columnOf(*grid, "Node affinity").filter("✕").size(), 3);
        app.click(grid->horizontalHeader()->viewport(), {10, 5});
        QCOMPARE(columnOf(*grid, "Node").join(' '), "a1 a2 b1 g1");
        app.click(grid->horizontalHeader()->viewport(), {10, 5});
        QCOMPARE(columnOf(*grid, "Node").join(' '), "g1 b1 a2 a1");

        app.select(app.podsOf("api").front());
        QCOMPARE(columnOf(*grid, "Taints score").join(','), ",300,300,300");
        grid->setCurrentIndex(grid->model()->index(0, 0));
        app.press(grid, Qt::Key_Space);
        QVERIFY(columnOf(*grid, "Node").front().startsWith("a1"));
        app.press(grid, Qt::Key_Return);
        QVERIFY(app.document.selection() == app.object("node/a1"));
    }

    void editedYamlBecomesAPatchOfTheWorkload() {
        FormDriver app;
        app.select(app.podsOf("web").front());
        app.showTab("YAML");
        retype(app, "hostname: a1", "hostname: a2");
        VERIFY_CONTAINS(app.says(), "rolls its 2 pods");
        // The draft outlasts another selection and another outcome.
        app.select(app.object("node/a1"));
        app.typeStep("scale deployment/web -n shop --replicas=3");
        app.select(app.object("deployment/shop/web"));
        app.press(app.find<QPlainTextEdit>("yaml"), Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(app.lastPatch(), inTemplate("{'nodeSelector':{'kubernetes.io/hostname':'a2'}}"));
        QCOMPARE(app.placesOf("web"), "a2 a2 a2");
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("yaml")->toPlainText(), "replicas: 3");
    }

    void yamlProblemsNameTheirLine() {
        FormDriver app;
        app.select(app.object("deployment/shop/web"));
        app.showTab("YAML");
        const std::vector<std::array<QString, 3>> slips{{"cpu: 200m", "cpu: lots", "not a quantity"},
                                                        {"replicas: 2", "replicas: -1", "spec.replicas"},
                                                        {"replicas: 2", "replicas: a: b", ""},
                                                        {"image: ", "imagee: ", "has no field"},
                                                        {"name: web", "name: other", "cannot change metadata.name"}};
        for (const auto& [old, text, cause] : slips) {
            const int line = retype(app, old, text);
            VERIFY_CONTAINS(app.says(), QString("✕ Line %1: ").arg(line));
            VERIFY_CONTAINS(app.says(), cause);
            app.clickButton("Add step");
            app.clickButton("Revert");
        }
        // A renamed container is a new one, whose patch would have to spell out its scrubbed values.
        retype(app, "name: app", "name: main");
        VERIFY_CONTAINS(app.says(), "was scrubbed");
        QVERIFY(app.document.steps().empty());
    }
};

} // namespace

REGISTER_TEST(InspectorTest)
#include "inspector_test.moc"
