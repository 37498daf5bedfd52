#include "formats/text_file.h"
#include "lessons/lesson_file.h"
#include "lessons/rehearsal.h"
#include "support/registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace whatif;
using namespace whatif::lessons;

namespace {

const std::string lessonFixture = PROJECT_ROOT "/tests/core/lessons/data/version-1.lesson.yaml";

QString fixtureText() {
    return QString::fromStdString(readTextFile(lessonFixture).value());
}

Result<Rehearsal> rehearseText(const QString& text) {
    return parseLesson(text.toStdString(), "my.yaml").and_then(rehearse);
}

class LessonFileTest : public QObject {
    Q_OBJECT

private slots:
    void version1IsRead() {
        const Lesson lesson = readLesson(lessonFixture).value();
        QVERIFY(lesson.ns == "shop" && lesson.options.seed == 7 && lesson.name.empty());
        QCOMPARE(lesson.title.in("zh_CN"), "唯一的副本");
        QCOMPARE(lesson.prediction.choices.at(0).text.in("en"), "1");
        QCOMPARE(lesson.goal.before.steps.at(0).command(), "label node node-b ready=yes");
        QCOMPARE(lesson.goal.after.lines, std::vector{28});
        QCOMPARE(lesson.goal.liberties.at(1).object.key(), "Deployment/shop/web");
        QCOMPARE(lesson.hints.size(), 2U);
        const Rehearsal rehearsal = rehearse(lesson).value();
        QVERIFY(rehearsal.sound());
        QCOMPARE(rehearsal.trueChoices, std::vector<std::size_t>{1});
    }

    void theExampleInTheManualIsSound() {
        const QString manual = QString::fromStdString(readTextFile(PROJECT_ROOT "/docs/lessons.md").value());
        const auto rehearsal = rehearseText(manual.section("```yaml\n", 1).section("```", 0, 0));
        QVERIFY2(rehearsal, rehearsal.error().c_str());
        QVERIFY(rehearsal->sound());
    }

    void aTextFallsBackToWhatIsThere() {
        const Prose prose{{{"fr", "fr"}, {"zh-TW", "tw"}, {"en", "en"}, {"zh", "zh"}}};
        QCOMPARE(prose.in("zh_TW"), "tw");
        QCOMPARE(prose.in("zh_CN"), "zh");
        QCOMPARE(prose.in("de_DE"), "en");
        QCOMPARE(Prose({{{"zh", "zh"}}}).in("en_GB"), "zh");
        QVERIFY(readLesson(lessonFixture)->intro.in("zh_CN").starts_with("`web` has"));
    }

    void theAnswerFollowsTheCluster() {
        const QString text = fixtureText().replace("minAvailable: 1", "minAvailable: 0");
        QCOMPARE(rehearseText(text)->trueChoices, std::vector<std::size_t>{0});
    }

    void isReadHoweverItWasSaved() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("week-3.yml").toStdString();
        for (const QString& text :
             {QChar(0xFEFF) + fixtureText().replace("\n", "\r\n"), fixtureText().replace('\n', '\r').prepend("\n"),
              "# Week 3\n---\n" + fixtureText()}) {
            QVERIFY(saveTextFile(path, text.toStdString()));
            QVERIFY(isLessonFile(path));
            QVERIFY(readLesson(path).and_then(rehearse).value().sound());
        }
        QVERIFY(!isLessonFile(PROJECT_ROOT "/resources/examples/small.yaml"));
        QVERIFY(!isLessonFile(PROJECT_ROOT "/resources"));
    }

    void aMistakeIsToldWithItsLine_data() {
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* right, const char* wrong, int line, const char* words) {
            QTest::addRow("line %d: %s", line, qPrintable(QString(wrong).simplified()))
                << right << wrong << line << words;
        };
        row("format: kubewhatif-lesson", "kind: Pod", 1, "it is not a lesson");
        row("version: 1\n", "version: 2\nvideo: x\n", 3, "upgrade to open it");
        row("version: 1\n", "version: one\n", 3, "version must be a whole number");
        row("topic:", "topik:", 5, "Did you mean topic?");
        row("topic: Budgets", "topic: [a]", 5, "topic must be text");
        row("topic: Budgets", "topic: a: b", 5, "invalid YAML");
        row("en: A lone replica", "en: Alone, at last", 4, "is not a language");
        row("seed: 7", "seed: -1", 10, "from 0 up");
        row("  question: How many drains finish?\n", "", 11, "prediction.question is missing");
        row("kubectl drain node-a", "kubectl drian node-a", 14, "drain");
        row("kubectl drain node-a", "kubectl drain node-x", 14, "\"node-x\" not found");
        row("kubectl drain node-a", "fail zone north", 14, "north");
        row("- text: 1", "- text: yes", 16, "put it in quotes");
        row("steps: ok", "steps: fine", 17, "ok, blocked, refused");
        row("{steps: ok, is: 1}", "{steps: ok}", 17, "needs either is");
        row("drained: node-a", "drained: node-c", 20, "\"node-c\" not found");
        row("is: false", "is: 2", 20, "true or false");
        row("pdb/shop/web", "deployment/web", 22, "must name a budget");
        row("before: label node node-b", "before: label node node-z", 26, "not found");
        row("lowestReady: deployment/web", "lowestRedy: deployment/web", 30, "Did you mean lowestReady?");
        row("lowestReady: deployment/web", "lowestReady: deployment/wbe", 30, "\"wbe\" not found");
        row("lowestReady: deployment/web", "lowestReady: web", 30, "KIND/NAME");
        row("text: No outage, ", "", 30, "text is missing");
        row("at: disk=ssd", "at: disk=sdd", 31, "no node matches");
        row("by: eviction", "by: evicton", 32, "Did you mean eviction?");
        row("atLeast: 512Mi", "atLeast: 512MB", 33, "quantity");
        row("key: disk", "key: rack", 34, "no node has the label");
        row("add-nodes", "add-node", 35, "Did you mean add-nodes?");
        row("configure scheduler", "configure karpentr", 35, "karpenter");
        row("steps: delete pdb web", "steps: delete pdb api", 44, "\"api\" not found");
        row("steps: delete pdb web", "steps: [delete pdb web]", 44, "one step a line");
        row("steps: delete pdb web", "steps: apply -f other.yaml", 44, "other.yaml");
        row("nodeSelector:", "nodeSelectr:", 64, "nodeSelectr");
        row("minAvailable: 1", "minAvailable: -1", 82, "minAvailable");
    }
    void aMistakeIsToldWithItsLine() {
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        QFETCH(int, line);
        QFETCH(QString, words);
        QVERIFY(fixtureText().contains(right));
        const auto rehearsal = rehearseText(fixtureText().replace(right, wrong));
        QVERIFY(!rehearsal);
        const QString message = QString::fromStdString(rehearsal.error());
        QVERIFY2(message.startsWith(QStringLiteral("my.yaml:%1: ").arg(line)) && message.contains(words),
                 qPrintable(message));
    }

    void aFileCutShortIsRefusedOrFaulty() {
        const QString text = fixtureText();
        for (qsizetype size = 0; size < text.indexOf("kind: PodDisruptionBudget"); size += 13) {
            const auto rehearsal = rehearseText(text.left(size));
            QVERIFY2(!rehearsal && rehearsal.error().starts_with("my.yaml:"), qPrintable(text.left(size).right(60)));
        }
    }

    void aFaultyLessonFailsItsRehearsal_data() {
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::newRow("No choice") << "verdict: unsafe" << "verdict: safe";
        QTest::newRow("Choices 1, 2") << "steps: ok" << "steps: blocked";
        QTest::newRow("The goal is met before") << "replicas: 1" << "replicas: 2";
        QTest::newRow("Solution 1 does not") << "--replicas=2" << "--replicas=1";
        QTest::newRow("Cheat 1 meets") << "delete pdb web" << "scale deployment web --replicas=3";
        QTest::newRow("is refused") << "delete pdb web" << "taint node node-a a:Never";
    }
    void aFaultyLessonFailsItsRehearsal() {
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        const Rehearsal rehearsal = rehearseText(fixtureText().replace(right, wrong)).value();
        QVERIFY(std::ranges::any_of(rehearsal.trials, [](const Trial& trial) {
            return !trial.passed && trial.words.find(QTest::currentDataTag()) != std::string::npos;
        }));
    }
};

} // namespace

REGISTER_TEST(LessonFileTest)
#include "lesson_file_test.moc"
