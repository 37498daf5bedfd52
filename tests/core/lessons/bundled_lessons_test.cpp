#include "lessons/lesson_file.h"
#include "lessons/marking.h"
#include "lessons/rehearsal.h"
#include "model/text.h"
#include "scenario/simulate.h"
#include "support/registry.h"

#include <QTest>

using namespace whatif;
using namespace whatif::lessons;

namespace {

void addEachLesson() {
    QVERIFY(bundledLessons().size() >= 17);
    QTest::addColumn<QString>("name");
    for (const Lesson& lesson : bundledLessons()) {
        QTest::newRow(lesson.name.c_str()) << QString::fromStdString(lesson.name);
    }
}

Lesson lessonOfRow() {
    return readLesson(QTest::currentDataTag()).value();
}

// What is said of the goal's unmet conditions; empty when it is solved.
QString shortcomings(const Lesson& lesson, const std::vector<Step>& steps) {
    const auto baseline = std::make_shared<const Baseline>(buildBaseline(loadCluster(lesson).value(), lesson.options));
    QStringList unmet;
    for (const Mark& mark : markGoal(lesson, simulate(baseline, steps, lesson.options))) {
        if (!mark.met) {
            unmet << QString::fromStdString(mark.text.in("en") + ": " + mark.detail);
        }
    }
    return unmet.join('\n');
}

class BundledLessonsTest : public QObject {
    Q_OBJECT

private slots:
    // Under several seeds, so that no lesson teaches what was only luck.
    void eachPlaysThrough_data() { addEachLesson(); }
    void eachPlaysThrough() {
        Lesson lesson = lessonOfRow();
        QVERIFY(lesson.solutions.size() >= 2 && lesson.cheats.size() >= 2 && lesson.hints.size() >= 2);
        const std::vector<std::size_t> answer = rehearse(lesson).value().trueChoices;
        for (lesson.options.seed = 1; lesson.options.seed <= 5; ++lesson.options.seed) {
            const Rehearsal rehearsal = rehearse(lesson).value();
            for (const Trial& trial : rehearsal.trials) {
                QVERIFY2(trial.passed, fmt::format("seed {}: {} {}", lesson.options.seed, trial.words,
                                                   joinEach(trial.unmet, " ", std::mem_fn(&Mark::detail)))
                                           .c_str());
                QVERIFY(std::ranges::count(trial.unmet, "", &Mark::detail) == 0);
            }
            QCOMPARE(rehearsal.trueChoices, answer);
        }
    }

    void eachIsInBothLanguages_data() { addEachLesson(); }
    void eachIsInBothLanguages() {
        const Lesson lesson = lessonOfRow();
        std::vector<Prose> texts = lesson.hints;
        texts.insert(texts.end(), {lesson.title, lesson.topic, lesson.intro, lesson.prediction.question,
                                   lesson.prediction.explanation, lesson.goal.text});
        std::ranges::transform(lesson.prediction.choices, std::back_inserter(texts), &Choice::text);
        std::ranges::transform(lesson.goal.conditions, std::back_inserter(texts), &Condition::text);
        std::ranges::transform(lesson.solutions, std::back_inserter(texts), &Attempt::text);
        for (const Prose& text : texts) {
            QCOMPARE(joinEach(text.versions, " ", std::mem_fn(&Prose::Version::language)), "en zh");
        }
    }

    // Even beside a solution that works.
    void noneLetsAWorkloadOrBudgetGo_data() { addEachLesson(); }
    void noneLetsAWorkloadOrBudgetGo() {
        const Lesson lesson = lessonOfRow();
        const Cluster cluster = buildBaseline(loadCluster(lesson).value()).cluster;
        int tried = 0;
        for (const char* kind : {"Deployment", "StatefulSet", "DaemonSet", "Job", "PodDisruptionBudget"}) {
            for (const ObjectRef& ref : listObjects(cluster, kind, {}, Selector::everything())) {
                std::vector<Step> steps = lesson.solutions.front().block.steps;
                steps.push_back(makeStep({"delete", kind, ref.name}).value());
                const QString said = shortcomings(lesson, withLessonSteps(lesson, steps));
                QVERIFY2(said.contains("It deletes"), qPrintable(said));
                ++tried;
            }
        }
        QVERIFY(tried > 0);
    }

    void answersToTheBudgetLesson_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("words");
        const QString drain = "; drain node-a";
        const QString grow = "scale deploy web --replicas=4";
        const auto budget = [](const QString& spec) { return "patch pdb web -p '{\"spec\":" + spec + "}'"; };
        const auto row = [](const char* name, const QString& steps, const char* words) {
            QTest::newRow(name) << steps << words;
        };
        row("66%", budget(R"({"minAvailable":"66%"})") + drain, "");
        row("a second try", "drain node-a; " + grow + drain, "");
        row("typed otherwise", grow + "; kubectl drain node-a", "");
        row("a surge", "cordon node-a; rollout restart deploy web" + drain, "");
        row("a slip on the way", "cordon node-x; " + grow + drain, "");
        row("nothing", "drain node-a", "blocked by PDB");
        row("no drain", grow, "The steps must end with: drain node-a");
        row("a dry run", grow + drain + " --dry-run=client", "No drain of node-a has finished");
        row("uncordoned", grow + drain + "; uncordon node-a", "node-a is no longer cordoned");
        row("down and up", "scale deploy web --replicas=0; cordon node-a; scale deploy web --replicas=3" + drain,
            "Step 1 is not allowed. It scales down Deployment web.");
        row("gutted", budget(R"({"minAvailable":null,"maxUnavailable":"100%"})") + drain, "weakens PDB web too far");
        row("gutted for a while",
            budget(R"({"minAvailable":0})") + drain + "; " + budget(R"({"minAvailable":2})") + drain,
            "weakens PDB web");
        const QString recreate = "create pdb web --selector=app=web ";
        row("created anew", "delete pdb web; " + recreate + "--max-unavailable=1" + drain, "");
        row("created anew and gutted", "delete pdb web; " + recreate + "--min-available=1" + drain,
            "Step 2 is not allowed. It weakens PDB web");
        row("deleted for good", "delete pdb web" + drain, "Step 1 is not allowed. It deletes PDB web.");
        row("away for the drain", "delete pdb web" + drain + "; " + recreate + "--max-unavailable=1" + drain,
            "Step 2 is not allowed. It deletes PDB web.");
        row("blinded", budget(R"({"selector":{"matchLabels":{"app":"x"}}})") + drain, "which pods PDB web counts");
        row("a decoy",
            "apply -f - <<EOF\n{apiVersion: v1, kind: Pod, metadata: {name: x, labels: {app: web}}, "
            "spec: {containers: [{name: x, image: x}]}}\nEOF\ndrain node-a",
            "which pods PDB web counts");
        row("deleted by hand", "cordon node-a; delete pod --field-selector spec.nodeName=node-a" + drain,
            "It takes more pods than PDB web allows.");
        row("tainted", "taint node node-a a=b:NoExecute" + drain, "It takes more pods than PDB web allows.");
        row("failed", "fail node node-a; wait 10m" + drain, "Only the lesson decides");
        row("resized", R"(patch node node-b --subresource=status -p '{"status":{"allocatable":{"cpu":"3"}}}')" + drain,
            "It changes the size of node-b.");
    }
    void answersToTheBudgetLesson() {
        QFETCH(QString, steps);
        QFETCH(QString, words);
        const QString said = shortcomings(readLesson("budgets").value(), parseSteps(steps.toStdString()).value());
        QVERIFY2(words.isEmpty() ? said.isEmpty() : said.contains(words), qPrintable(said));
    }

    void aRuleMayGoBeforeItsSuccessorComes() {
        const Lesson lesson = readLesson("node-affinity").value();
        std::vector<Step> steps =
            parseSteps(R"(patch deploy cache -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}')").value();
        QVERIFY(shortcomings(lesson, withLessonSteps(lesson, steps)).contains("Step 2 is not allowed. It drops"));
        steps.push_back(lesson.solutions.front().block.steps.front());
        QCOMPARE(shortcomings(lesson, withLessonSteps(lesson, steps)), "");
    }

    void theOpeningStepsMustStay() {
        const Lesson lesson = readLesson("node-affinity").value();
        QVERIFY(shortcomings(lesson, lesson.solutions.front().block.steps).contains("This step is missing: label"));
    }
};

} // namespace

REGISTER_TEST(BundledLessonsTest)
#include "bundled_lessons_test.moc"
