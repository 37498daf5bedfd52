#include "language/languages.h"
#include "style/plain_text.h"
#include "support/registry.h"
#include "timeline/event_model.h"
#include "ui/window_driver.h"

#include <QTextDocument>

using namespace whatif;
using namespace whatif::ui;

namespace {

QString nodeYaml(const QString& name) {
    return QStringLiteral("---\n{apiVersion: v1, kind: Node, metadata: {name: '%1', uid: u1},"
                          " status: {allocatable: {cpu: '2', memory: 4Gi, pods: '110'}}}\n")
        .arg(name);
}

QString podYaml(const QString& name, const QString& node, const QString& phase, const QString& cpu = "100m") {
    return QStringLiteral("---\n{apiVersion: v1, kind: Pod, metadata: {name: '%1'}, status: {phase: %3}, spec: {"
                          "nodeName: '%2', containers: [{name: c, image: i, resources: {requests: {cpu: '%4'}}}]}}\n")
        .arg(name, node, phase, cpu);
}

QString asRendered(const QString& toolTip) {
    QTextDocument rendered;
    rendered.setHtml(toolTip);
    return rendered.toPlainText();
}

const QString budgetsOfOneNamespace = R"(
{"apiVersion": "v1", "kind": "List", "kubewhatif": {"version": 1, "objects": 1,
 "denied": [{"kind": "PodDisruptionBudget", "reason": "forbidden", "readOnlyIn": ["shop"]}],
 "allNamespaces": true, "anonymized": false, "applied": [], "cluster": "", "gaps": [], "listedKinds": [],
 "minorVersion": null, "rejected": [], "skippedKinds": {}, "time": "1970-01-01T00:00:00Z",
 "unknownFields": {}, "warnings": []},
 "items": [{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"}}]})";

// On input other than the example.
class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyLanguage("en"); }

    void everyPodIsOnTheMapOrInThePendingList() {
        const QString yaml = nodeYaml("n10") + nodeYaml("n2") + podYaml("placed", "n2", "Running") +
                             podYaml("done", "n2", "Succeeded") + podYaml("astray", "elsewhere", "Running") +
                             podYaml("never", "", "Failed") + podYaml("huge", "", "Pending", "64");
        WindowDriver app({.paths = {m_files.write("odd.yaml", yaml)}});
        const MapData& map = app.document.scene()->map;
        QCOMPARE(map.groups.size(), 2U);
        QCOMPARE(map.groups[0].kind, MapGroup::Kind::NoZone);
        QCOMPARE(map.groups[1].kind, MapGroup::Kind::Unseen);
        QVERIFY(map.cards[0].name == "n2");
        QCOMPARE(map.tiles.size(), 4U);
        QCOMPARE(app.rowsOf("pending").size(), 1);
        app.click(app.map().viewport(), app.map().rectOf(app.object("pod/default/astray")).center());
        QVERIFY(app.details().contains("elsewhere (not in the input)"));
    }

    void thousandsOfPendingPodsAreListed() {
        QString yaml = nodeYaml("a");
        for (int index = 0; index < 5000; ++index) {
            yaml += podYaml(QStringLiteral("p%1").arg(10000 + index), "", "Pending", QString::number(3 + index));
        }
        WindowDriver app({.paths = {m_files.write("many.yaml", yaml)}});
        auto* pending = app.find<RowList>("pending");
        QCOMPARE(pending->rows().rowCount(), 5000);
        QVERIFY(!app.document.causeOf(app.document.scene()->pending[2500]).has_value());
        app.clickRow("pending", "p10000");
        app.press(pending, Qt::Key_End);
        app.press(pending, Qt::Key_Return);
        QVERIFY(pending->rows().rowAt(4999).detail.contains("cpu"));
        QVERIFY(app.details().startsWith("p14999"));
    }

    void aNodeThatCameAndWentCanStillBeSelected() {
        WindowDriver app({.paths = {m_files.write("one.yaml", nodeYaml("a"))}, .typedSteps = {"add node --like a"}});
        const NodeId added = app.outcome().after.nodes().back();
        const QString name = shown(app.outcome().after[added].meta.name);
        app.typeStep("delete node " + name);
        app.clickRow("events", name, EventModel::TextColumn);
        QVERIFY(app.details().startsWith(name + " · absent"));
        QCOMPARE(app.shownText("stepProblem"), "");
    }

    void aBrokenFileIsNamedAndWhatWasOpenStays() {
        WindowDriver app;
        app.drop(m_files.write("broken.yaml", "apiVersion: v1\nkind: [Pod\n"));
        QVERIFY(app.shownText("noticeText").contains("broken.yaml"));
        QVERIFY(app.document.snapshot()->isExample);
    }

    void droppedFilesOpenAsAClusterOrAsSteps() {
        WindowDriver app({.typedSteps = {"cordon general-a1"}});
        app.drop(m_files.write("small.yaml", nodeYaml("a")));
        QCOMPARE(app.shownText("clusterName"), "small.yaml");
        QVERIFY(!app.document.undoStack().canUndo());
        app.drop(m_files.write("steps.txt", "cordon a\n"));
        QVERIFY(app.node("a").unschedulable);
    }

    void reloadingKeepsTheStepsTheirHistoryAndTheSelection() {
        const QString kept = nodeYaml("a") + podYaml("kept", "a", "Running");
        WindowDriver app({.paths = {m_files.write("now.yaml", kept + podYaml("goes", "a", "Running"))},
                          .select = "pod/default/kept"});
        app.typeStep("delete pod goes");
        app.typeStep("delete pod never");
        m_files.write("now.yaml", nodeYaml("b") + podYaml("first", "b", "Running") + kept);
        app.shortcut(Qt::Key_F5);
        QCOMPARE(app.outcome().after.nodes().size(), 2U);
        QVERIFY(app.document.selection() == app.object("pod/default/kept"));
        QVERIFY(app.rowsOf("steps").at(0).contains("stale, so left out: default/goes is gone"));
        QVERIFY(app.rowsOf("steps").at(1).contains(" · 1 · ✕ refused"));
        app.clickButton("Undo");
        QCOMPARE(app.rowsOf("steps").size(), 1);

        m_files.write("now.yaml", "kind: [Pod\n");
        app.shortcut(Qt::Key_F5);
        QVERIFY(app.shownText("noticeText").contains("now.yaml"));
        QCOMPARE(app.outcome().after.nodes().size(), 2U);
    }

    void aMissingKindIsNamedAndCanBeAssumedEmpty() {
        const QString yaml = nodeYaml("a") + nodeYaml("b") +
                             "---\n{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {replicas: 2,"
                             " selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}},"
                             " spec: {containers: [{name: c, image: i}]}}}}\n" +
                             podYaml("done", "b", "Succeeded");
        WindowDriver app({.paths = {m_files.write("partial.yaml", yaml)}, .typedSteps = {"drain a"}});
        QCOMPARE(app.outcome().verdict, Verdict::Unknown);
        app.clickButton("missing");
        QVERIFY(app.find<RowList>("input")->isVisible());
        QVERIFY(app.rowsOf("input").join(' ').contains("No PodDisruptionBudget in the input"));
        app.press(app.find<QAbstractButton>("inputSwitch"), Qt::Key_Space);
        QCOMPARE(app.outcome().verdict, Verdict::Safe);
        app.chooseFromMenuBar("Cluster", {"Assume that the input is complete"});
        QCOMPARE(app.outcome().verdict, Verdict::Unknown);
        QVERIFY(!app.find<QAbstractButton>("inputSwitch")->isChecked());
    }

    void aForbiddenKindIsCalledSoInChineseToo() {
        applyLanguage("zh_CN");
        WindowDriver app({.paths = {m_files.write("shop.json", budgetsOfOneNamespace)}});
        app.clickButton("1 个类别无权读取");
        QVERIFY(app.find<RowList>("input")->isVisible());
    }

    void aBadStepOrSelectionStillOpensTheCluster() {
        const WindowDriver badStep({.typedSteps = {"drian a"}});
        QVERIFY(badStep.shownText("noticeText").contains("drian"));
        QVERIFY(badStep.document.upToDate());
        const WindowDriver badName({.select = "node/nowhere"});
        QVERIFY(badName.shownText("noticeText").contains("node/nowhere"));
        const WindowDriver goodName({.select = "pod/data/kafka-1"});
        QVERIFY(goodName.details().startsWith("kafka-1"));
    }

    void markupStaysText() {
        const QString markup = "<img src=x>&amp;%1";
        const QString yaml = nodeYaml(markup) + podYaml(markup, "", "Pending", "64");
        WindowDriver app({.paths = {m_files.write(markup + ".yaml", yaml)}});
        app.typeStep(markup);
        app.clickRow("pending", markup);
        QVERIFY(app.details().startsWith(markup));
        const QModelIndex first = app.find<RowList>("pending")->model()->index(0, 0);
        QVERIFY(asRendered(first.data(Qt::ToolTipRole).toString()).contains(markup));
        QVERIFY(asRendered(plainToolTip(app.map().describeAt(app.titleOf(markup.toStdString())))).startsWith(markup));
        QVERIFY(asRendered(app.find<QLabel>("clusterName")->toolTip()).startsWith(markup));

        app.chooseFromMenu(markup.toStdString(), {});
        QCOMPARE(QApplication::activePopupWidget()->actions().front()->text(), "<img src=x>&&amp;%1");
        app.chooseFromOpenMenu({"Cordon"});
        QVERIFY(app.rowsOf("steps").at(0).contains(markup));
        for (const QLabel* label : app.window.findChildren<QLabel*>()) {
            QVERIFY2(!label->text().contains('<') || label->textFormat() == Qt::PlainText, qPrintable(label->text()));
        }
    }

    void controlCharactersAreSpeltOut() {
        QVERIFY(!shown("a\x1b[31m").contains(QChar(0x1b)));
        QCOMPARE(shownLines("a\nb"), "a\nb");
    }

private:
    Files m_files;
};

} // namespace

REGISTER_TEST(OpeningTest)
#include "opening_test.moc"
