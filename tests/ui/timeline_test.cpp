#include "support/registry.h"
#include "timeline/event_model.h"
#include "timeline/scrubber.h"
#include "ui/map_driver.h"

#include <QCheckBox>
#include <QPushButton>
#include <QTabWidget>

using namespace whatif;
using namespace whatif::ui;

namespace {

const OpenRequest twoDrains{.stepsFile = PROJECT_ROOT "/resources/examples/production-drain.txt"};

// All that a map shows of each node that is there, and its Pending pods.
QStringList summaryOf(const MapData& map) {
    QStringList lines;
    for (const NodeCard& card : map.cards) {
        std::map<std::uint32_t, int> looks;
        for (const PodTile& tile : map.tilesOf(card)) {
            if (tile.present()) {
                looks[tile.pod.index] = static_cast<int>(tile.look);
            }
        }
        QString line = QStringLiteral("%1 state %2 taints %3 cpu %4")
                           .arg(QString::fromStdString(card.name.str()))
                           .arg(static_cast<int>(card.state))
                           .arg(card.taints)
                           .arg(card.cpu);
        for (const auto& [pod, look] : looks) {
            line += QStringLiteral(" %1:%2").arg(pod).arg(look);
        }
        lines << (card.node.valid() ? line : QString());
    }
    for (const PodTile& tile : map.waiting) {
        lines << QStringLiteral("pending %1").arg(tile.pod.index);
    }
    lines.removeAll(QString());
    lines.sort();
    return lines;
}

std::size_t firstEvent(const MapDriver& app, EventType type) {
    std::size_t index = 0;
    while (app.outcome().events[index].type != type) {
        ++index;
    }
    return index;
}

void scrubTo(MapDriver& app, std::size_t moment) {
    app.find<Scrubber>()->setValue(static_cast<int>(moment));
    app.settle();
}

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    // The simulation's own states are the judge of the replay.
    void rewindingReachesTheStateAfterEachStep() {
        const std::vector<std::string> steps{
            "drain general-a2 --ignore-daemonsets",       "add node extra --like general-a1",
            "rollout restart deployment/web -n shop",     "taint node general-c2 team=db:NoExecute",
            "scale deployment/api -n shop --replicas=60", "delete node general-c3",
            "scale deployment/api -n shop --replicas=2",  "cordon extra"};
        MapDriver whole({.typedSteps = steps});
        const Scene& scene = *whole.document.scene();
        const std::vector<Stretch> stretches = stretchesOf(whole.outcome());
        for (std::size_t step = 0; step < steps.size(); ++step) {
            QCOMPARE(whole.outcome().steps[step].result, StepResult::Ok);
            Outcome part = whole.outcome();
            part.after = *stretches[step].start;
            part.events = {};
            for (std::size_t index = 0; index < stretches[step].firstEvent; ++index) {
                part.events.append(whole.outcome().events[index]);
            }
            MapData map = scene.map;
            rewindMap(map, whole.outcome(), scene.colours, stretches[step].firstEvent);
            QCOMPARE(summaryOf(map), summaryOf(buildMapData(part, part.after, scene.colours, nullptr,
                                                            changedPods(nullptr, part.after))));
        }
    }

    void theMapFollowsTheScrubber() {
        MapDriver app(twoDrains);
        auto* scrubber = app.find<Scrubber>();
        const QRect place = app.map().rectOf(app.object("pod/data/kafka-0"));
        app.click(scrubber, {scrubber->xOf(0), scrubber->height() - 8});
        QCOMPARE(app.card("general-a1").state, NodeCard::State::Working);
        QCOMPARE(app.card("general-a1").left, 0);
        app.press(scrubber, Qt::Key_Right);
        QCOMPARE(app.card("general-a1").state, NodeCard::State::Draining);
        scrubTo(app, firstEvent(app, EventType::Drained) + 1);
        QCOMPARE(app.card("general-a1").state, NodeCard::State::Drained);
        QCOMPARE(app.card("general-b1").refused, 0);
        QCOMPARE(app.map().rectOf(app.object("pod/data/kafka-0")), place);
        app.press(scrubber, Qt::Key_End);
        QVERIFY(!app.frame().settings.playhead);
        QCOMPARE(app.card("general-b1").state, NodeCard::State::DrainBlocked);

        app.clickButton("Before");
        QCOMPARE(scrubber->value(), 0);
        app.press(scrubber, Qt::Key_Right);
        QCOMPARE(app.document.side(), Side::After);
        QCOMPARE(app.frame().moment(), 1U);
        app.typeStep("uncordon general-a1");
        QVERIFY(!app.frame().settings.playhead);
        QCOMPARE(scrubber->value(), std::ssize(app.outcome().events));
    }

    void aRefusedDrainIsNotCalledBlocked() {
        MapDriver app({.typedSteps = {"drain general-a2"}});
        QCOMPARE(app.outcome().steps.at(0).result, StepResult::Refused);
        QCOMPARE(app.card("general-a2").state, NodeCard::State::Cordoned);
        const QAbstractItemModel* events = app.find<QAbstractItemView>("events")->model();
        const QString last = events->index(events->rowCount() - 1, EventModel::TextColumn).data().toString();
        QVERIFY(last.contains("drain refused"));
    }

    void aPodGlidesFromTheOneThatItReplacesAndBack() {
        MapDriver app(twoDrains);
        const std::size_t binding = firstEvent(app, EventType::Scheduled);
        const PodId pod = app.outcome().events[binding].pod;
        scrubTo(app, binding);
        scrubTo(app, binding + 1);
        const Glide there = app.frame().glides.at(0);
        QVERIFY(there.to == pod);
        QVERIFY(app.outcome().after[there.from].nodeName == "general-a1");
        QVERIFY(app.outcome().after[there.from].owner == app.outcome().after[pod].owner);
        scrubTo(app, binding);
        QVERIFY(app.frame().glides.at(0).from == pod && app.frame().glides.at(0).to == there.from);
    }

    void playRunsToTheEnd() {
        MapDriver app({.typedSteps = {"scale deployment/web -n shop --replicas=19"}});
        auto* play = app.find<QPushButton>("play");
        QTest::mouseClick(play, Qt::LeftButton);
        QCOMPARE(app.map().state().settings().playhead, std::optional<std::size_t>(0));
        QCOMPARE(play->accessibleName(), "Pause");
        QTRY_COMPARE_WITH_TIMEOUT(play->accessibleName(), "Play", 60'000);
        QVERIFY(!app.map().state().settings().playhead);
    }

    void theChartShowsReadyPodsAgainstTheBudget() {
        MapDriver app(twoDrains);
        QCOMPARE(app.find<Scrubber>()->series().name, "shop/search"); // which blocks the drain
        QCOMPARE(app.shownText("chartReadout"), "2 Ready, budget needs 2");
        scrubTo(app, 0);
        QCOMPARE(app.shownText("chartReadout"), "3 Ready, budget needs 2");

        app.typeStep("fail zone eu-west-1c");
        for (const BudgetOutcome& budget : budgetOutcomes(app.outcome())) {
            app.select(budget.budget);
            const std::vector<ReadySeries::Point>& points = app.find<Scrubber>()->series().points;
            const BudgetStatus& status = app.outcome().after[budget.budget].status;
            QCOMPARE(points.back().ready, status.currentHealthy);
            QCOMPARE(points.back().needed, status.desiredHealthy);
            QCOMPARE(std::ranges::min(points, {}, &ReadySeries::Point::ready).ready, budget.lowestHealthy);
        }
    }

    void anEventSaysWhyAndLeadsToItsObjectAndMoment() {
        MapDriver app(twoDrains);
        app.press(app.find<QCheckBox>("routineEvents"), Qt::Key_Space);
        const QAbstractItemModel* events = app.find<QAbstractItemView>("events")->model();
        for (int row = 0; row < events->rowCount(); ++row) {
            const QString text = events->index(row, EventModel::TextColumn).data().toString();
            QVERIFY2(text.contains(": ") || text.contains(" ("), qPrintable(text));
        }
        const std::size_t binding = firstEvent(app, EventType::Scheduled);
        app.clickRow("events", "it replaces one from general-a1", EventModel::TextColumn);
        QVERIFY(app.document.selection() == Selection(app.outcome().events[binding].pod));
        QCOMPARE(app.frame().moment(), binding + 1);
    }

    void changesPairEachPodWithItsLastReplacement() {
        const Files files;
        const QString bare = "---\n{apiVersion: v1, kind: Pod, metadata: {name: bare}, "
                             "spec: {nodeName: a-main-1, containers: [{name: main, image: app}]}}\n";
        MapDriver app(
            {.paths = {files.write("one.yaml",
                                   nodeManifest("a-main-1") + bare + deploymentManifest("web", 2, "1500m"))},
             .typedSteps = {"add node second --like a-main-1", "drain a-main-1 --force",
                            "add node third --like a-main-1", "drain second", "scale deployment/web --replicas=3"}});
        QStringList kinds = app.column("changes", "Change");
        kinds.removeAll("Node");
        QCOMPARE(kinds, QStringList({"Pending", "Lost", "Moved", "Moved"}));
        QCOMPARE(app.column("changes", "From").at(2), "a-main-1");
        QCOMPARE(app.column("changes", "To").at(2), "third");
        app.find<QTabWidget>("outcomeTabs")->setCurrentWidget(app.find<QWidget>("changes"));
        app.clickRow("changes", "Moved");
        QVERIFY(app.outcome().after[selected<Pod>(app.document.selection())].nodeName == "third");
    }

    void aRolloutPairsEachOldPodWithANewOne() {
        MapDriver app({.typedSteps = {"rollout restart deployment/web -n shop"}});
        const QStringList kinds = app.column("changes", "Change");
        QCOMPARE(kinds.count("Added") + kinds.count("Removed"), 0);
        QCOMPARE(kinds.count("Moved") + kinds.count("Replaced"), 18);
    }
};

} // namespace

REGISTER_TEST(TimelineTest)
#include "timeline_test.moc"
