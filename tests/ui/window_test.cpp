#include "panels/verdict_banner.h"
#include "support/registry.h"
#include "timeline/event_model.h"
#include "ui/map_driver.h"

#include <QCheckBox>

using namespace whatif;
using namespace whatif::ui;

namespace {

const OpenRequest deadlockingDrains{.stepsFile = PROJECT_ROOT "/resources/examples/production-drain.txt"};

// On the bundled example.
class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void selectingAPendingPodMarksEachNode() {
        MapDriver app;
        QVERIFY(app.rowsOf("pending").filter("analytics/reports").at(0).contains("cpu"));
        QVERIFY(!app.frame().judged);
        app.clickRow("pending", "analytics/reports");
        QVERIFY(app.frame().judged);
        for (const NodeCard& card : app.document.scene()->map.cards) {
            QVERIFY(app.map().describeAt(app.titleOf(card.name.str())).contains("✕"));
        }
        QVERIFY(app.details().contains("Nearest misses"));
        QVERIFY(app.details().contains("0/20 nodes are available"));
    }

    void drainFromTheMenuThenUndoAndRedo() {
        MapDriver app;
        const QRect place = app.map().rectOf(app.object("node/general-c3"));
        app.chooseFromMenu("general-a2", {"Drain"});
        QCOMPARE(app.lastStep(), "drain general-a2 --ignore-daemonsets");
        QCOMPARE(app.outcome().steps.at(0).result, StepResult::Ok);
        QCOMPARE(app.card("general-a2").state, NodeCard::State::Drained);
        QCOMPARE(app.card("general-a2").pods(), 3); // its DaemonSets'
        QVERIFY(app.card("general-a2").left > 0);
        QCOMPARE(app.map().rectOf(app.object("node/general-c3")), place);

        app.clickButton("Undo");
        QVERIFY(app.rowsOf("steps").empty());
        QVERIFY(!app.node("general-a2").unschedulable);
        app.clickButton("Redo");
        QVERIFY(app.node("general-a2").unschedulable);
    }

    void theExampleDeadlocksAndSaysWhere() {
        MapDriver app(deadlockingDrains);
        QVERIFY(app.find<VerdictBanner>()->accessibleName().startsWith("✕ Unsafe."));
        QVERIFY(app.rowsOf("steps").at(1).contains(" · 2 · ✕ blocked"));
        QCOMPARE(app.card("general-b1").state, NodeCard::State::DrainBlocked);
        QCOMPARE(app.card("general-b1").refused, 1);
        QVERIFY(app.rowsOf("pending").at(0).startsWith("shop/search"));
        app.click(app.find<VerdictBanner>());
        QVERIFY(app.find<RowList>("findings")->isVisible());
        QVERIFY(app.rowsOf("findings").join(' ').contains("shop/search"));
    }

    void aSafeVerdictShowsItsWarning() {
        const MapDriver app({.example = "zones", .typedSteps = {"shift zone zone-a"}});
        QCOMPARE(app.find<VerdictBanner>()->accessibleName(),
                 "✓ Safe. Warning: Service/default/cache has no Ready pod outside zone-a, so its calls still go there. "
                 "No pod moves.");
    }

    void beforeShowsTheSameCardsUntouched() {
        MapDriver app(deadlockingDrains);
        app.clickRow("pending", "shop/search");
        const int tiles = static_cast<int>(app.card("general-a1").tileCount);
        app.clickButton("Before");
        QCOMPARE(app.card("general-a1").state, NodeCard::State::Working);
        QCOMPARE(app.card("general-a1").pods(), tiles);
        QVERIFY(app.details().contains("only after the steps"));
        app.clickButton("After");
        QVERIFY(app.frame().judged);
    }

    void aMistypedStepIsShownInPlace() {
        MapDriver app;
        app.typeStep("drian general-a1");
        QVERIFY(app.shownText("stepProblem").contains("drian"));
        QVERIFY(app.document.steps().empty());
        app.typeStep("kubectl cordon general-a1");
        QCOMPARE(app.shownText("stepProblem"), "");
        QVERIFY(app.node("general-a1").unschedulable);
        app.chooseFromMenu("general-a1", {"Uncordon"});
        QVERIFY(!app.node("general-a1").unschedulable);
    }

    void eventsBudgetsAndWorkloadsLeadToTheirObjects() {
        MapDriver app(deadlockingDrains);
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
