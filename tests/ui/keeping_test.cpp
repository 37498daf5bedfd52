#include "sharing/scenario_keeper.h"
#include "support/registry.h"
#include "ui/window_driver.h"
#include "welcome/welcome_page.h"

#include <QDir>

using namespace whatif;
using namespace whatif::ui;

namespace {

const QString oneNode = "{apiVersion: v1, kind: Node, metadata: {name: node-a, uid: u1}}\n";

bool asks() {
    return QApplication::activeModalWidget() != nullptr;
}

// The welcome page, scenario files, and all the ways in which steps could be lost.
class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void everyExampleOpensFromTheWelcomePage() {
        WindowDriver app(std::make_shared<Settings>());
        QVERIFY(bundledExamples().size() >= 2);
        for (const Scenario& example : bundledExamples()) {
            app.clickButton(QString::fromStdString(example.title));
            QCOMPARE(app.shownText("noticeText"), "");
            QCOMPARE(app.shownText("descriptionText"), QString::fromStdString(example.description));
            QVERIFY(app.document.entries() == example.entries);
            QVERIFY(std::ranges::count(app.outcome().steps, StepResult::Refused, &StepOutcome::result) == 0);
            QVERIFY(app.shownText("clusterFacts").endsWith("read-only"));
            app.shortcut(Qt::Key_N, Qt::ControlModifier);
        }
        app.clickButton("Three nodes");
        QCOMPARE(app.rowsOf("pending").size(), 1);
    }

    void aSavedScenarioMovesWithItsDumpAndComesBackFromTheRecentFiles() {
        const Files files;
        QDir(files.path("")).mkdir("here");
        const auto settings = std::make_shared<Settings>();
        WindowDriver app(settings);
        app.clickButton("Open a file");
        app.chooseFile(QString::fromStdString(files.write("here/dump.yaml", oneNode)));
        app.typeStep("cordon node-a");
        app.press(app.find<QAbstractButton>("findingsSwitch"), Qt::Key_Space);
        QVERIFY(app.window.isWindowModified());
        app.shortcut(Qt::Key_S, Qt::ControlModifier);
        app.chooseFile(files.path("here/friday"));
        QVERIFY(!app.window.isWindowModified());
        QVERIFY(app.window.close());

        QDir(files.path("")).rename("here", "there");
        WindowDriver moved(settings);
        moved.drop(files.path("there/friday.whatif").toStdString());
        QVERIFY(moved.node("node-a").unschedulable && moved.outcome().options.strict);
        QVERIFY(moved.window.close());
        WindowDriver again(settings);
        again.clickButton("friday.whatif");
        QVERIFY(again.node("node-a").unschedulable);
        QVERIFY(!again.window.isWindowModified());
    }

    void closingAsksAndOnlyASaveThatWorkedLetsItClose() {
        const Files files;
        WindowDriver app({.example = "small"});
        app.typeStep("cordon node-a");
        QVERIFY(!app.window.close());
        app.clickButton("Cancel");
        QVERIFY(app.window.isVisible());

        // No file can have the name of a folder.
        app.shortcut(Qt::Key_S, Qt::ControlModifier);
        app.chooseFile(files.path("kept.whatif"));
        QFile::remove(files.path("kept.whatif"));
        QDir().mkdir(files.path("kept.whatif"));
        app.typeStep("cordon node-b");
        app.window.close();
        app.clickButton("Save");
        QVERIFY(app.shownText("noticeText").contains("cannot save"));

        QDir().rmdir(files.path("kept.whatif"));
        app.window.close();
        app.clickButton("Save");
        QVERIFY(!app.window.isVisible());
        QVERIFY(files.read("kept.whatif").contains("cordon node-b"));
    }

    void anotherClusterTakesTheStepsOrDropsThemOnlyWhenTold() {
        const Files files;
        WindowDriver app({.example = "small"});
        app.typeStep("cordon node-a");
        app.drop(files.write("broken.yaml", "kind: [Pod"));
        app.clickButton("Discard");
        QCOMPARE(app.lastStep(), "cordon node-a");

        app.drop(files.write("one.yaml", oneNode));
        app.clickButton("Keep the steps");
        QCOMPARE(app.shownText("clusterName"), "one.yaml");
        QVERIFY(app.node("node-a").unschedulable && app.window.isWindowModified());
        app.drop(files.write("two.yaml", oneNode));
        app.clickButton("Discard");
        QVERIFY(app.document.entries().empty());
        app.drop(files.write("three.yaml", oneNode));
        QVERIFY(!asks());
    }

    void aScenarioWhoseSourceIsMissingKeepsItsSteps() {
        const Files files;
        WindowDriver app(std::make_shared<Settings>());
        app.drop(PROJECT_ROOT "/tests/core/scenario/data/version-1.whatif");
        QVERIFY(app.shownText("noticeText").contains("prod.yaml"));
        QVERIFY(app.shownText("offerText").contains("4 steps"));
        app.drop(files.write("one.yaml", oneNode));
        QCOMPARE(app.document.entries().size(), 4U);
        QVERIFY(app.node("node-a").unschedulable && app.window.isWindowModified());
        QCOMPARE(app.shownText("offerText"), "");
    }

    void aNewerScenarioIsRefusedAndWhatWasOpenStays() {
        const Files files;
        WindowDriver app({.example = "small", .typedSteps = {"cordon node-a"}});
        app.drop(files.write("next.whatif", R"({"format": "kubewhatif-scenario", "version": 2})"));
        QVERIFY(app.shownText("noticeText").contains("a newer kubewhatif"));
        QCOMPARE(app.lastStep(), "cordon node-a");
    }

    void unsavedStepsOutliveAWindowThatWasNeverClosed() {
        const auto settings = std::make_shared<Settings>();
        const auto copies = [&] { return QDir(settings->recoveryFolder()).entryList({"*.whatif"}).size(); };
        const auto started = [&] {
            auto app = std::make_unique<WindowDriver>(settings);
            app->window.keeper().offerRecovery();
            app->settle();
            return app;
        };
        auto first = started();
        first->clickButton("Three nodes");
        first->typeStep("cordon node-b");
        QTRY_COMPARE(copies(), 1);
        QCOMPARE(started()->shownText("offerText"), "");
        first.reset();

        const auto second = started();
        second->clickButton("Recover the steps");
        QVERIFY(second->node("node-b").unschedulable);
        QCOMPARE(copies(), 1);
        second->window.close();
        second->clickButton("Discard");
        QCOMPARE(copies(), 0);
    }
};

} // namespace

REGISTER_TEST(KeepingTest)
#include "keeping_test.moc"
