#include "panels/verdict_banner.h"
#include "rows/row_painter.h"
#include "support/registry.h"
#include "ui/window_driver.h"

#include <QPlainTextEdit>

using namespace whatif;
using namespace whatif::ui;

namespace {

// The drain moves its pods to node-b, unless that is cordoned first.
const OpenRequest drainThenCordon{.example = "small", .typedSteps = {"drain node-a", "cordon node-b", "wait 1s"}};

QRect placeOfStep(const WindowDriver& app, int row) {
    const auto* steps = app.find<RowList>("steps");
    return steps->visualRect(steps->model()->index(row, 0));
}

QString verbsOf(const WindowDriver& app) {
    QStringList verbs;
    for (const StepOutcome& ran : app.outcome().steps) {
        verbs << QString::fromStdString(ran.step.verb);
    }
    return verbs.join(' ');
}

QPlainTextEdit* openEditor(const WindowDriver& app) {
    const QList<QPlainTextEdit*> editors = app.window.findChildren<QPlainTextEdit*>("stepEditor");
    return editors.empty() || !editors.back()->isVisible() ? nullptr : editors.back();
}

class StepListTest : public QObject {
    Q_OBJECT

private slots:
    void aDragReordersAndChangesTheOutcome() {
        WindowDriver app(drainThenCordon);
        QCOMPARE(app.outcome().steps.at(0).result, StepResult::Ok);
        QWidget* list = app.find<RowList>("steps")->viewport();
        const QPoint top(placeOfStep(app, 0).center().x(), 3);
        QTest::mousePress(list, Qt::LeftButton, {}, placeOfStep(app, 1).center());
        QTest::mouseMove(list, top);
        QTest::mouseRelease(list, Qt::LeftButton, {}, top);
        app.settle();
        QCOMPARE(verbsOf(app), "cordon drain wait");
        QCOMPARE(app.outcome().steps.at(1).result, StepResult::Blocked);
        app.shortcut(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(verbsOf(app), "drain cordon wait");
        app.shortcut(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(verbsOf(app), "cordon drain wait");
    }

    void keysMoveSwitchOffAndRemove() {
        WindowDriver app(drainThenCordon);
        app.clickRow("steps", "drain");
        for (int times = 0; times < 3; ++times) {
            app.shortcut(Qt::Key_Down, Qt::AltModifier);
        }
        QCOMPARE(verbsOf(app), "cordon wait drain");
        app.shortcut(Qt::Key_Space);
        QCOMPARE(verbsOf(app), "cordon wait");
        QCOMPARE(app.rowsOf("steps").at(2), "drain node-a · switched off");
        app.shortcut(Qt::Key_Home);
        app.shortcut(Qt::Key_Delete);
        app.shortcut(Qt::Key_Delete);
        QCOMPARE(app.rowsOf("steps").size(), 1);
        QVERIFY(app.find<VerdictBanner>()->accessibleName().contains("No step runs"));
    }

    void theSwitchTheCrossAndTheMenuWorkByMouse() {
        WindowDriver app(drainThenCordon);
        QWidget* list = app.find<RowList>("steps")->viewport();
        app.click(list, switchIn(placeOfStep(app, 0)).center());
        QVERIFY(!app.node("node-a").unschedulable);
        QVERIFY(app.rowsOf("steps").at(1).startsWith("cordon node-b · 1 · "));
        QCOMPARE(app.document.positionOfStep(0), 1U);
        app.click(list, removeButtonIn(placeOfStep(app, 1)).center());
        QCOMPARE(verbsOf(app), "wait");
        QContextMenuEvent event(QContextMenuEvent::Mouse, placeOfStep(app, 0).center(), {});
        QApplication::sendEvent(list, &event);
        app.chooseFromOpenMenu({"Switch on"});
        QCOMPARE(verbsOf(app), "drain wait");
    }

    void aStepIsEditedInPlace() {
        WindowDriver app(drainThenCordon);
        QTest::mouseDClick(app.find<RowList>("steps")->viewport(), Qt::LeftButton, {}, placeOfStep(app, 1).center());
        QCOMPARE(openEditor(app)->toPlainText(), "cordon node-b");
        QTest::keyClicks(openEditor(app), " --nod");
        app.press(openEditor(app), Qt::Key_Return);
        QVERIFY(app.shownText("stepEditorHint").contains("--nod"));
        openEditor(app)->selectAll();
        QTest::keyClicks(openEditor(app), "cordon node-c");
        app.press(openEditor(app), Qt::Key_Return);
        QVERIFY(openEditor(app) == nullptr);
        QVERIFY(app.node("node-c").unschedulable && !app.node("node-b").unschedulable);

        app.clickRow("steps", "wait");
        app.shortcut(Qt::Key_F2);
        QTest::keyClicks(openEditor(app), "0");
        app.shortcut(Qt::Key_Escape);
        QVERIFY(openEditor(app) == nullptr);
        QCOMPARE(app.lastStep(), "wait 1s");
    }

    void anEditedStepKeepsItsFile() {
        const Files files;
        const std::string path = files.write("ns.yaml", "{apiVersion: v1, kind: Namespace, metadata: {name: extra}}");
        WindowDriver app({.example = "small", .typedSteps = {"create -f " + path}});
        QFile::remove(files.path("ns.yaml"));
        app.clickRow("steps", "create");
        app.shortcut(Qt::Key_Return);
        QTest::keyClicks(openEditor(app), " --save-config");
        app.press(openEditor(app), Qt::Key_Return);
        QVERIFY(app.lastStep().endsWith("--save-config"));
        QVERIFY(app.outcome().after.all<Namespace>().find(Symbol("extra")) != nullptr);
    }

    void aRefusedDrainDoesNotReadAsBlocked() {
        const WindowDriver app({.typedSteps = {"drain general-a1"}, .select = "node/general-a1"});
        QVERIFY(app.rowsOf("steps").at(0).contains("✕ refused: "));
        const QString said = app.rowsOf("steps").at(0) + app.find<VerdictBanner>()->accessibleName() + app.details() +
                             app.map().describeAt(app.titleOf("general-a1"));
        QVERIFY2(!said.contains("blocked", Qt::CaseInsensitive), qPrintable(said));
    }
};

} // namespace

REGISTER_TEST(StepListTest)
#include "step_list_test.moc"
