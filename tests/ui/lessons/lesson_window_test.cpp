#include "formats/text_file.h"
#include "lessons/lesson_file.h"
#include "lessons/session.h"
#include "support/registry.h"
#include "ui/window_driver.h"

#include <QRadioButton>

using namespace whatif;
using namespace whatif::ui;

namespace {

const std::string teachersFile = PROJECT_ROOT "/tests/core/lessons/data/version-1.lesson.yaml";

class Learner : public WindowDriver {
public:
    explicit Learner(const QString& folder = {}) : WindowDriver(std::make_shared<Settings>(folder)) {}

    void predict(int choice) {
        click(window.findChildren<QRadioButton*>().at(choice)->parentWidget());
        clickButton("Run it and see");
    }
    void reachTask(const QString& title) {
        clickButton(title);
        predict(0);
        clickButton("On to the task");
    }
    QString commands() const {
        QStringList lines;
        for (const Step& step : document.steps()) {
            lines << QString::fromStdString(step.command());
        }
        return lines.join("; ");
    }
    // Of the labels that can be seen.
    QString labels(const QString& within = "lessonPanel") const {
        QStringList texts;
        for (const QWidget* part : window.findChildren<QWidget*>(within)) {
            for (const QLabel* label : part->findChildren<QLabel*>()) {
                texts << (label->isVisible() ? label->text() : QString());
            }
        }
        return texts.join(' ').simplified();
    }
    bool solved() const { return find<QWidget>("lessonSolved")->isVisible(); }
};

class LessonWindowTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void nothingGivesThePredictionAway() {
        Learner app;
        app.clickButton("Two out of three");
        for (const char* name : {"budgets", "inspector", "outcomeTabs", "lessonExplanation", "lessonChecklist"}) {
            QVERIFY2(!app.find<QWidget>(name)->isVisible(), name);
        }
        app.chooseFromMenu("node-a", {"Cordon"});
        QCOMPARE(app.commands(), "");
        QCOMPARE(app.shownText("toast"), "Make your prediction first.");
        app.clickButton("Run it and see");
        QCOMPARE(app.commands(), "");

        app.predict(0);
        QCOMPARE(app.outcome().steps.at(0).result, StepResult::Blocked);
        QVERIFY(app.shownText("predictionVerdict").startsWith("Not what you expected"));
        QVERIFY2(app.labels().contains("The drain never finishes</p> ✓ What happened"), qPrintable(app.labels()));
        QVERIFY(app.find<QWidget>("budgets")->isVisible());

        app.clickButton("Start over");
        QCOMPARE(app.commands(), "");
        app.predict(2);
        QCOMPARE(app.shownText("predictionVerdict"), "You were right.");
    }

    void theChecklistFollowsTheSteps() {
        Learner app;
        app.reachTask("Two out of three");
        QVERIFY(app.labels("lessonChecklist").contains("No drain of node-a has finished."));
        QVERIFY(!app.find<QWidget>("fixes")->isVisible());
        app.typeStep("delete pdb web");
        QCOMPARE(app.commands(), "delete pdb web; drain node-a");
        QVERIFY(!app.solved() && app.labels("lessonChecklist").contains("It deletes PDB web."));
        app.shortcut(Qt::Key_Z, Qt::ControlModifier);
        app.clickButton("Reset the steps");
        QCOMPARE(app.commands(), "drain node-a");
        app.typeStep("scale deployment web --replicas=4");
        QVERIFY(app.solved() && !app.labels("lessonChecklist").contains("✕"));
        app.clickButton("Undo");
        QVERIFY(!app.solved());
    }

    void hintsComeOneAtATime() {
        Learner app;
        app.reachTask("Two out of three");
        QCOMPARE(app.labels("lessonHint") + app.labels("lessonSolution"), "");
        app.clickButton("Hint 1 of 2");
        QVERIFY(app.labels("lessonHint").contains("either number") && !app.labels("lessonHint").contains("Rules"));
        app.clickButton("Hint 2 of 2");
        QVERIFY(app.labels("lessonHint").contains("Rules"));
    }

    void everyLessonLeadsToTheNext() {
        Learner app;
        app.clickButton("1. Which node");
        for (const lessons::Lesson& lesson : lessons::bundledLessons()) {
            QCOMPARE(app.shownText("lessonTitle").toStdString(), lesson.title.in("en"));
            app.predict(0);
            app.clickButton("On to the task");
            QVERIFY(!app.solved());
            app.clickButton("Solution");
            app.clickButton("Try these steps");
            QVERIFY2(app.solved(), lesson.name.c_str());
            if (&lesson != &lessons::bundledLessons().back()) {
                app.clickButton("Go on");
            }
        }
        app.shortcut(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(app.shownText("lessonProgress"),
                 QStringLiteral("%1 of %1 solved").arg(lessons::bundledLessons().size()));
    }

    void progressOutlastsTheWindow() {
        const Files files;
        {
            Learner app(files.path(""));
            app.reachTask("Two out of three");
            app.clickButton("Hint 1");
            app.typeStep("scale deployment web --replicas=4");
            QVERIFY(app.window.close());
        }
        Learner app(files.path(""));
        QVERIFY(app.shownText("lessonProgress").startsWith("1 of "));
        app.clickButton("Two out of three");
        QCOMPARE(app.commands(), "scale deployment web --replicas=4; drain node-a");
        QVERIFY(app.solved() && !app.labels("lessonHint").isEmpty());
        QVERIFY(!app.document.undoStack().canUndo());
    }

    void version1OfTheProgressIsRead() {
        const Files files;
        QVERIFY(QFile::copy(PROJECT_ROOT "/tests/ui/data/lessons-version-1.ini", files.path("lessons.ini")));
        const LessonProgress progress(files.path(""));
        const LessonRecord expected{LessonStage::Working,
                                    2,
                                    1,
                                    true,
                                    true,
                                    entriesOf(parseSteps("scale deployment web --replicas=4; drain node-a").value())};
        QVERIFY(progress.of(lessons::readLesson("budgets").value()) == expected);
        QVERIFY(progress.of(lessons::readLesson("drain").value()) == LessonRecord());
    }

    void newerProgressIsLeftAlone() {
        const Files files;
        const QString newer = "[General]\nversion=2\n\n[budgets]\nsolved=true\n";
        files.write("lessons.ini", newer);
        {
            Learner app(files.path(""));
            QVERIFY(app.shownText("lessonProgress").startsWith("0 of "));
            app.reachTask("Two out of three");
        }
        QCOMPARE(files.read("lessons.ini"), newer);
    }

    void aTeachersFileOpensEveryWay() {
        Learner app;
        app.clickButton("Open a lesson");
        app.chooseFile(QString::fromStdString(teachersFile));
        QCOMPARE(app.shownText("lessonTitle"), "A lone replica");
        QVERIFY(app.labels().contains("&lt;b&gt;budget"));

        app.chooseFromMenuBar("File", {"Open lesson", "3. Plenty of CPU in all"});
        QCOMPARE(app.shownText("lessonTitle"), "Plenty of CPU in all");
        const Files files;
        const QString text = QString::fromStdString(readTextFile(teachersFile).value());
        app.drop(files.write("week-3.yaml", text));
        app.predict(1);
        app.clickButton("On to the task");
        app.typeStep("scale deployment web --replicas=2");
        QVERIFY(app.solved());

        app.drop(files.write("week-4.yaml", QString(text).replace("topic:", "topik:")));
        QVERIFY(app.shownText("noticeText").contains("week-4.yaml:5: topik"));
        QVERIFY(app.solved());
    }

    void anotherClusterEndsTheLesson() {
        Learner app;
        app.clickButton("Two out of three");
        app.drop(PROJECT_ROOT "/resources/examples/small.yaml");
        QVERIFY(!app.find<QWidget>("lessonPanel")->isVisible() && app.find<QWidget>("inspector")->isVisible());
        app.typeStep("drain node-a");
        app.typeStep("cordon node-b");
        QCOMPARE(app.commands(), "drain node-a; cordon node-b");

        app.chooseFromMenuBar("File", {"Open lesson", "9. A plain drain"});
        QVERIFY(QApplication::activeModalWidget() != nullptr);
        app.clickButton("Discard");
        QCOMPARE(app.shownText("lessonTitle"), "A plain drain");
    }

    void theLessonSpeaksTheWindowsLanguage() {
        QLocale::setDefault(QLocale(QLocale::Chinese, QLocale::China));
        Learner app;
        app.clickButton("三个里留两个");
        QVERIFY(app.labels().contains("腾空永远无法完成"));
    }
};

} // namespace

REGISTER_TEST(LessonWindowTest)
#include "lesson_window_test.moc"
