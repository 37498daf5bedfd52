#include "editors/step_dialog.h"
#include "panels/verdict_banner.h"
#include "rows/row_painter.h"
#include "support/registry.h"
#include "timeline/event_model.h"
#include "ui/window_driver.h"

#include <QCheckBox>
#include <QComboBox>

using namespace whatif;
using namespace whatif::ui;

namespace {

const OpenRequest withDrains{.stepsFile = PROJECT_ROOT "/resources/examples/production-drain.txt"};

const NodeCard& cardOf(const WindowDriver& app, std::string_view name) {
    const MapData& map = app.document.scene()->map;
    return map.cards[map.cardNamed(Symbol(name))];
}

// On the bundled example.
class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void selectingAPendingPodMarksEachNode() {
        WindowDriver app;
        QVERIFY(app.rowsOf("pending").filter("analytics/reports").at(0).contains("cpu"));
        QVERIFY(!app.map().marksReasons());
        app.clickRow("pending", "analytics/reports");
        QVERIFY(app.map().marksReasons());
        for (const NodeCard& card : app.document.scene()->map.cards) {
            QVERIFY(app.map().describeAt(app.titleOf(card.name.str())).contains("✕"));
        }
        QVERIFY(app.details().contains("Nearest misses"));
        QVERIFY(app.details().contains("0/20 nodes are available"));
    }

    void drainFromTheMenuThenUndoAndRedo() {
        WindowDriver app;
        const QRect place = app.map().rectOf(app.object("node/general-c3"));
        app.chooseFromMenu("general-a2", {"Drain"});
        QCOMPARE(app.lastStep(), "drain general-a2 --ignore-daemonsets");
        QCOMPARE(app.outcome().steps.at(0).result, StepResult::Ok);
        QCOMPARE(cardOf(app, "general-a2").state, NodeCard::State::Drained);
        QCOMPARE(cardOf(app, "general-a2").pods(), 3); // its DaemonSets'
        QVERIFY(cardOf(app, "general-a2").left > 0);
        QCOMPARE(app.map().rectOf(app.object("node/general-c3")), place);

        app.clickButton("Undo");
        QVERIFY(app.rowsOf("steps").empty());
        QVERIFY(!app.node("general-a2").unschedulable);
        app.clickButton("Redo");
        QVERIFY(app.node("general-a2").unschedulable);
    }

    void theExampleDeadlocksAndSaysWhere() {
        WindowDriver app;
        app.clickButton("Try two drains");
        QVERIFY(app.find<VerdictBanner>()->accessibleName().startsWith("✕ Unsafe."));
        QVERIFY(app.rowsOf("steps").at(1).contains(" · 2 · ✕ blocked"));
        QCOMPARE(cardOf(app, "general-b1").state, NodeCard::State::DrainBlocked);
        QCOMPARE(cardOf(app, "general-b1").refused, 1);
        QVERIFY(app.rowsOf("pending").at(0).startsWith("shop/search"));
        app.clickButton("finding");
        QVERIFY(app.find<RowList>("findings")->isVisible());
        QVERIFY(app.rowsOf("findings").join(' ').contains("shop/search"));
    }

    void beforeShowsTheSameCardsUntouched() {
        WindowDriver app(withDrains);
        app.clickRow("pending", "shop/search");
        const int tiles = static_cast<int>(cardOf(app, "general-a1").tileCount);
        app.clickButton("Before");
        QCOMPARE(cardOf(app, "general-a1").state, NodeCard::State::Working);
        QCOMPARE(cardOf(app, "general-a1").pods(), tiles);
        QVERIFY(app.details().contains("only after the steps"));
        app.clickButton("After");
        QVERIFY(app.map().marksReasons());
    }

    void stepsAreRemovedByMouseAndByKey() {
        WindowDriver app(withDrains);
        app.clickRow("pending", "shop/search");
        auto* steps = app.find<RowList>("steps");
        app.click(steps->viewport(), removeButtonIn(steps->visualRect(steps->model()->index(0, 0))).center());
        QVERIFY(!app.node("general-a1").unschedulable);
        QCOMPARE(app.outcome().steps.at(0).result, StepResult::Ok);
        app.clickRow("steps", "general-b1");
        app.press(steps, Qt::Key_Delete);
        QVERIFY(app.outcome().steps.empty());
        QVERIFY(isEmpty(app.document.selection()));
    }

    void aMistypedStepIsShownInPlace() {
        WindowDriver app;
        app.typeStep("drian general-a1");
        QVERIFY(app.shownText("stepProblem").contains("drian"));
        QVERIFY(app.document.steps().empty());
        app.typeStep("kubectl cordon general-a1");
        QCOMPARE(app.shownText("stepProblem"), "");
        QVERIFY(app.node("general-a1").unschedulable);
        app.chooseFromMenu("general-a1", {"Uncordon"});
        QVERIFY(!app.node("general-a1").unschedulable);
    }

    void theTaintDialogValidatesAndTheMenuRemoves() {
        WindowDriver app;
        app.chooseFromMenu("general-c2", {"Add taint…"});
        QTest::keyClicks(app.find<QLineEdit>("key"), "bad key");
        app.clickButton("Add step");
        QVERIFY(app.shownText("problem").contains("Key"));
        QVERIFY(app.document.steps().empty());

        app.find<QLineEdit>("key")->selectAll();
        QTest::keyClicks(app.find<QLineEdit>("key"), "team");
        QTest::keyClicks(app.find<QLineEdit>("value"), "db");
        app.press(app.find<QComboBox>("effect"), Qt::Key_End);
        QCOMPARE(app.shownText("preview"), "kubectl taint node general-c2 team=db:NoExecute");
        app.clickButton("Add step");
        QVERIFY(cardOf(app, "general-c2").left > 0);

        app.chooseFromMenu("general-c2", {"Remove taint", "team=db:NoExecute"});
        QVERIFY(app.node("general-c2").taints.empty());
    }

    void aLabelLetsAPendingPodIn() {
        WindowDriver app;
        app.chooseFromMenu("general-c4", {"Add or change label…"});
        QTest::keyClicks(app.find<QLineEdit>("key"), "eks.amazonaws.com/node-group");
        QTest::keyClicks(app.find<QLineEdit>("value"), "general");
        app.press(app.find<QLineEdit>("value"), Qt::Key_Return);
        QVERIFY(app.rowsOf("pending").filter("log-archiver").empty());
        QCOMPARE(cardOf(app, "general-c4").arrived, 1);
        app.chooseFromMenu("general-c1", {"Remove label", "disk=nvme"});
        QVERIFY(!app.node("general-c1").meta.labels.has(Symbol("disk")));
    }

    void theDrainDialogPassesItsFlags() {
        WindowDriver app;
        app.chooseFromMenu("general-a2", {"Drain with flags…"});
        app.press(app.find<QCheckBox>("ignore-daemonsets"), Qt::Key_Space);
        QTest::keyClicks(app.find<QLineEdit>("timeout"), "5");
        QVERIFY(app.shownText("problem").contains("Timeout"));
        QTest::keyClicks(app.find<QLineEdit>("timeout"), "m");
        app.clickButton("Add step");
        QCOMPARE(app.lastStep(), "drain general-a2 --timeout=5m");
        QCOMPARE(app.outcome().steps.at(0).result, StepResult::Refused);
    }

    void theMapSelectsByClickAndByKey() {
        WindowDriver app;
        const Selection kafka = app.object("pod/data/kafka-0");
        app.click(app.map().viewport(), app.map().rectOf(kafka).center());
        QVERIFY(app.document.selection() == kafka);
        QVERIFY(app.details().contains("Burstable"));
        app.click(app.map().viewport(), app.titleOf("spot-a1"));
        QVERIFY(app.details().contains("spot=true:NoSchedule"));
        const QRect before = app.map().rectOf(app.document.selection());
        app.press(&app.map(), Qt::Key_Up);
        QVERIFY(app.map().rectOf(app.document.selection()).bottom() < before.top());
    }

    void theWheelZoomsAndADragPans() {
        WindowDriver app;
        const Selection node = app.object("node/general-b3");
        const QRect fitted = app.map().rectOf(node);
        QWheelEvent wheel(fitted.center(), {}, {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(app.map().viewport(), &wheel);
        app.settle();
        const QRect zoomed = app.map().rectOf(node);
        QVERIFY(zoomed.width() > 2 * fitted.width() && zoomed.contains(fitted.center()));

        QTest::mousePress(app.map().viewport(), Qt::LeftButton, {}, {200, 200});
        QTest::mouseMove(app.map().viewport(), {150, 170});
        QTest::mouseRelease(app.map().viewport(), Qt::LeftButton, {}, {150, 170});
        QCOMPARE(app.map().rectOf(node), zoomed.translated(-50, -30));
        QVERIFY(isEmpty(app.document.selection()));
        app.clickButton("Fit");
        QCOMPARE(app.map().rectOf(node), fitted);
    }

    void eventsBudgetsAndWorkloadsLeadToTheirObjects() {
        WindowDriver app(withDrains);
        const std::string_view refused = eventTypeName(EventType::EvictionRefused);
        app.clickRow("events", QString::fromUtf8(refused.data(), std::ssize(refused)), EventModel::TypeColumn);
        QVERIFY(app.details().contains("Its eviction was refused"));
        const QAbstractItemModel* events = app.find<QAbstractItemView>("events")->model();
        QVERIFY(events->rowCount() < std::ssize(app.outcome().events));
        app.press(app.find<QCheckBox>("routineEvents"), Qt::Key_Space);
        QCOMPARE(events->rowCount(), std::ssize(app.outcome().events));
        app.clickRow("budgets", "shop/search");
        QVERIFY(app.details().contains("maxUnavailable 1"));
        app.clickRow("workloads", "shop/search");
        QVERIFY(app.details().contains("2 of 3 ready"));
    }
};

} // namespace

REGISTER_TEST(WindowTest)
#include "window_test.moc"
