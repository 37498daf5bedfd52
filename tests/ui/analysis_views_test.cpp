#include "support/registry.h"
#include "ui/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QMenuBar>
#include <QPushButton>
#include <QTableView>

using namespace whatif;
using namespace whatif::ui;

namespace {

// Three nodes in three zones, where `pinned` can run only on node-a and a budget holds `single` on node-b.
const OpenRequest smallPool{
    .paths = {PROJECT_ROOT "/tests/conformance/cases/simulate/upgrade-plan-with-blocker/setup.yaml"}};

void trigger(const QWidget& within, const QString& text) {
    for (QAction* action : within.findChildren<QAction*>()) {
        if (action->text().remove('&') == text) {
            action->trigger();
            return;
        }
    }
    QFAIL(qPrintable("no entry says " + text));
}

void analyse(WindowDriver& app, const QString& entry) {
    trigger(*app.window.menuBar(), entry);
    app.settle();
}

QStringList linesOf(const WindowDriver& app, const QString& tab) {
    const QAbstractItemModel& model = *app.find<QTableView>(tab + "Table")->model();
    QStringList lines;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            cells << model.index(row, column).data().toString();
        }
        lines << cells.join('|');
    }
    return lines;
}

// With SCREENSHOTS set to a folder, for a person to look at.
void picture(WindowDriver& app, const QString& name, QWidget* widget = nullptr) {
    if (const QString folder = qEnvironmentVariable("SCREENSHOTS"); !folder.isEmpty()) {
        for (const ThemeMode mode : {ThemeMode::Dark, ThemeMode::Light}) {
            applyTheme(mode);
            const QPixmap whole = app.window.grabWhenSettled();
            (widget != nullptr ? widget->grab() : whole)
                .save(folder + "/" + name + (mode == ThemeMode::Dark ? "-dark.png" : ".png"));
        }
    }
}

class AnalysisViewsTest : public QObject {
    Q_OBJECT

private slots:
    void aRiskIsSelectedAndItsFixTried() {
        WindowDriver app(smallPool);
        analyse(app, "Latent risks");
        QCOMPARE(linesOf(app, "risks").size(), 1);
        app.clickRow("risksTable", "never allows");
        QVERIFY(app.document.selection() == app.object("PodDisruptionBudget/default/single"));
        QVERIFY(!isEmpty(app.document.selection()));
        picture(app, "risks");
        app.click(app.find<QPushButton>("risksTry"));
        QVERIFY(!app.document.steps().empty());
        QVERIFY(linesOf(app, "risks").filter("never allows").empty());

        app.document.undoStack().undo();
        app.settle();
        QCOMPARE(linesOf(app, "risks").filter("never allows").size(), 1);
        app.find<QComboBox>("risksViews")->setCurrentIndex(1);
        QCOMPARE(linesOf(app, "risks").back(), "Deployment/default/web|✓|–|–|–|✓|✓|–|✓");
        app.find<QComboBox>("risksViews")->setCurrentIndex(2);
        QVERIFY(linesOf(app, "risks").at(0).startsWith("old|3|1|"));
    }

    void aSweepColoursTheNodesUntilTheStepsChange() {
        WindowDriver app(smallPool);
        analyse(app, "Drain each node");
        QCOMPARE(app.document.nodeMarks()->byNode.at(Symbol("node-b")).tone, ui::Tone::Bad);
        app.clickRow("sweepTable", "node-b");
        QVERIFY(app.document.selection() == app.object("node/node-b"));

        app.document.addStep({"cordon", "node-c"});
        app.settle();
        QCOMPARE(app.shownText("sweepVerdict"), "Out of date");
        QVERIFY(!app.document.nodeMarks());
        QVERIFY(!app.find<QPushButton>("sweepExport")->isEnabled());
        app.document.undoStack().undo();
        app.settle();
        QVERIFY(app.document.nodeMarks());

        app.document.open(smallPool);
        app.settle();
        QVERIFY(!app.document.nodeMarks());
        QVERIFY(!app.find<QWidget>("sweepTab")->isVisible());
    }

    void aSweepCanBeCancelled() {
        WindowDriver app(smallPool);
        trigger(*app.window.menuBar(), "Fail each node");
        QCOMPARE(app.find<QPushButton>("sweepRun")->text(), "Cancel");
        app.find<QPushButton>("sweepRun")->click();
        app.settle();
        QCOMPARE(app.shownText("sweepVerdict"), "Not run");
        app.click(app.find<QPushButton>("sweepRun"));
        QCOMPARE(linesOf(app, "sweep").size(), 3);
    }

    void zonesGiveTheWorkloadTableAndAPage() {
        WindowDriver app(smallPool);
        analyse(app, "Fail each zone");
        QCOMPARE(linesOf(app, "sweep").back(), "default/web|3|2 → 2 → 2|2 → 2 → 2|2 → 2 → 2|blocked by spread");
        QTest::keyClicks(app.find<QLineEdit>("sweepMinimums"), "deploy/web=3");
        app.press(app.find<QLineEdit>("sweepMinimums"), Qt::Key_Return);
        QVERIFY(linesOf(app, "sweep").back().endsWith("needs 3"));
        trigger(*app.find<QPushButton>("sweepExport"), "Copy as Markdown");
        QVERIFY(QGuiApplication::clipboard()->text().contains("| Workload | Now | zone-a | zone-b | zone-c | Why |"));
    }

    void aSweepTakesASelectorAndANodeToCopy() {
        WindowDriver app(smallPool);
        analyse(app, "Drain each node");
        QTest::keyClicks(app.find<QLineEdit>("sweepSelector"), "topology.kubernetes.io/zone=zone-a");
        app.press(app.find<QLineEdit>("sweepSelector"), Qt::Key_Return);
        QCOMPARE(linesOf(app, "sweep").size(), 1);
        QTest::keyClicks(app.find<QLineEdit>("sweepLike"), "nowhere");
        app.press(app.find<QLineEdit>("sweepLike"), Qt::Key_Return);
        QVERIFY(linesOf(app, "sweep").empty());
    }

    void anUpgradeTakesAVersion() {
        WindowDriver app(smallPool);
        analyse(app, "Plan an upgrade…");
        app.find<QLineEdit>("upgradeToVersion")->setText("latest");
        QVERIFY(app.find<QLabel>("upgradeExtent")->text().contains("takes a version"));
        app.find<QLineEdit>("upgradeToVersion")->setText("1.99");
        QVERIFY(app.find<QLabel>("upgradeExtent")->text().startsWith("3 nodes"));
    }

    void anUpgradeShowsItsBlockersAndBecomesSteps() {
        WindowDriver app(smallPool);
        analyse(app, "Plan an upgrade…");
        auto* pool = app.find<QComboBox>("upgradePool");
        QCOMPARE(pool->currentText(), "pool=old");
        QVERIFY(app.shownText("upgradeExtent").contains("3 waves"));
        picture(app, "upgrade-dialog", pool->window());
        pool->setEditText("pool=odl");
        QVERIFY(app.shownText("upgradeExtent").contains("Did you mean pool=old?"));
        pool->setEditText("pool=old");
        app.clickButton("Plan");
        QCOMPARE(linesOf(app, "upgrade").size(), 2);
        QVERIFY(linesOf(app, "upgrade").at(0).endsWith("blocked for ever|2|Deployment/default/single"));
        app.clickRow("upgradeTable", "blocked for ever");
        picture(app, "upgrade");
        app.click(app.find<QPushButton>("upgradeTry"));
        QVERIFY(linesOf(app, "upgrade").filter("blocked for ever").empty());
        app.click(app.find<QPushButton>("upgradeOffer"));
        QCOMPARE(app.lastStep(), "delete node node-c");
        QCOMPARE(app.outcome().findings.at(0).object, "Deployment/default/pinned");
    }

    void anUpgradeIsComparedWithAnEarlierSnapshot() {
        const Files files;
        OpenRequest friday = smallPool;
        friday.paths.push_back(files.write("more.yaml", "{apiVersion: v1, kind: Pod, metadata: {name: debug}, spec: "
                                                        "{nodeName: node-c, containers: [{name: app, image: app}]}}"));
        WindowDriver app(friday);
        analyse(app, "Plan an upgrade…");
        app.find<QLineEdit>("upgradeSince")->setText(QString::fromStdString(smallPool.paths.front()));
        app.clickButton("Plan");
        const QStringList lines = linesOf(app, "upgrade");
        QVERIFY2(!lines.filter("never recreated|3|Pod/default/debug").empty(), qPrintable(lines.join('\n')));
        QVERIFY(lines.filter("single").empty());
    }

    void aChangeIsReviewedFromAFile() {
        const Files files;
        WindowDriver app(smallPool);
        analyse(app, "Review a change…");
        app.find<QLineEdit>("reviewNew")->setText("absent.yaml");
        app.clickButton("Review");
        QVERIFY(app.shownText("reviewVerdict").contains("Not run"));

        analyse(app, "Review a change…");
        app.find<QLineEdit>("reviewNew")
            ->setText(
                QString::fromStdString(files.write("new.yaml", "{apiVersion: policy/v1, kind: PodDisruptionBudget, "
                                                               "metadata: {name: web}, spec: {maxUnavailable: 0}}")));
        app.clickButton("Review");
        QCOMPARE(linesOf(app, "review").filter("budget never allows|audit|PodDisruptionBudget/default/web").size(), 1);
        QVERIFY(linesOf(app, "review").filter("single").empty());
        picture(app, "review");
    }

    void theExampleIsSweptByZone() {
        WindowDriver app;
        app.window.resize(1440, 900);
        analyse(app, "Fail each zone");
        const auto* table = app.find<QTableView>("sweepTable");
        const int roomForWhy =
            table->viewport()->width() - table->columnViewportPosition(table->model()->columnCount() - 1);
        QVERIFY(roomForWhy > table->fontMetrics().horizontalAdvance("blocked by pod affinity rules"));
        QCOMPARE(app.document.nodeMarks()->byNode.size(), app.outcome().after.nodes().size());
        picture(app, "zones");
    }
};

} // namespace

REGISTER_TEST(AnalysisViewsTest)
#include "analysis_views_test.moc"
