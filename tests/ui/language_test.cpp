#include "analysis/audit/audit.h"
#include "analysis/luck.h"
#include "language/languages.h"
#include "language/window_host.h"
#include "lessons/lesson_file.h"
#include "lessons/rehearsal.h"
#include "lessons/session.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/simulate.h"
#include "sharing/report.h"
#include "sharing/scenario_keeper.h"
#include "support/registry.h"
#include "ui/window_driver.h"
#include "welcome/welcome_page.h"

using namespace whatif;
using namespace whatif::ui;

namespace {

// All that a run decides, and none of its words.
class Decisions {
public:
    explicit Decisions(const Scenario& scenario) {
        const OpenRequest request{.example = scenario.source.example, .ns = scenario.ns, .options = scenario.options};
        const auto baseline = makeSnapshot(request, readSource(request, {}).value())->baseline;
        std::vector<Step> steps;
        std::ranges::transform(scenario.entries, std::back_inserter(steps), &StepEntry::step);
        const Outcome outcome = simulate(baseline, steps, scenario.options);
        headline = QString::fromStdString(outcome.headline);
        add("verdict {}, {} unknowns, {} events in {}s", static_cast<int>(outcome.verdict), outcome.unknowns.size(),
            outcome.events.size(), outcome.duration);
        for (const StepOutcome& step : outcome.steps) {
            add("step {}", static_cast<int>(step.result));
        }
        for (const Finding& finding : outcome.findings) {
            add("finding {} {}", finding.rule, finding.object);
        }
        for (const Luck::Ending& ending : tryOtherSeeds(outcome, {.runs = 2}).endings) {
            add("{} in {} runs", ending.name(), ending.runs);
        }
        addFixes(findFixes(outcome));
        addPods(outcome);
        if (steps.empty()) {
            for (const Risk& risk : audit(baseline, scenario.options).risks) {
                add("risk {} {}", risk.finding.rule, risk.finding.object);
                addFixes(risk.fixes);
            }
        }
    }

    QString headline;
    QStringList lines;

private:
    template <class... Args>
    void add(fmt::format_string<Args...> text, Args&&... args) {
        lines << QString::fromStdString(fmt::format(text, std::forward<Args>(args)...));
    }

    void addFixes(const std::vector<Fix>& fixes) {
        for (const Fix& fix : fixes) {
            add("fix {}", joinEach(fix.steps, "; ", [](const Step& step) { return step.command(); }));
        }
    }

    void addPods(const Outcome& outcome) {
        Explainer explainer(outcome.after);
        bool first = true;
        for (PodId id{0}; id.index < outcome.after.podCapacity(); ++id.index) {
            const Pod& pod = outcome.after[id];
            add("pod {} on {}", pod.qualifiedName(), pod.nodeName);
            if (pod.unscheduled()) {
                add("{}: {}", causeName(explainer.explain(id).cause), explainer.message(id));
                addFixes(std::exchange(first, false) ? findFixes(outcome, id) : std::vector<Fix>());
            }
        }
    }
};

void chooseLanguage(const WindowHost& host, const QString& name) {
    for (QAction* action : host.window().menuBar()->findChildren<QAction*>()) {
        if (action->text() == name) {
            action->trigger();
        }
    }
    QCoreApplication::processEvents();
    host.window().grabWhenSettled();
}

QString firstMenuOf(const WindowHost& host) {
    return host.window().menuBar()->actions().front()->text();
}

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyLanguage("en"); }

    void localesFindTheirLanguage() {
        for (const QString locale : {"zh", "zh_CN", "zh_CN.UTF-8", "zh_SG", "zh-Hans", "zh-Hans-HK"}) {
            QCOMPARE(languageAmong({locale}), "zh_CN");
        }
        QCOMPARE(languageAmong({"de_DE", "zh_CN", "en_GB"}), "zh_CN");
        QCOMPARE(languageAmong({"en_GB", "zh_CN"}), "en");
        QCOMPARE(languageAmong({"zh_TW", "de", "C", "system", ""}), "");
        QCOMPARE(languageName("zh_CN"), "简体中文");
    }

    void aTranslationMayReorderAndLeaveOut() {
        static const Catalogue catalogue{
            {"{} {} on {}", "{2}: {0}{1:.0}"}, {"{} pods", "{} Pods"}, {"{} wrong", "{1} falsch"}};
        installCatalogue(&catalogue);
        QCOMPARE(say("{} {} on {}", 2, "are", "a"), "a: 2");
        QCOMPARE(counted(2, "pod"), "2 Pods");
        QCOMPARE(counted(1, "pod"), "1 pod");
        QCOMPARE(say("{} wrong", 1), "1 wrong");
    }

    void sentencesEndInEitherLanguage() {
        QCOMPARE(firstSentenceOf("It is v1.2. Why. So."), "It is v1.2.");
        QCOMPARE(afterFirstSentence("It is v1.2. Why. So."), "Why. So.");
        QCOMPARE(firstSentenceOf("它是 v1.2。原因. So."), "它是 v1.2。");
        QCOMPARE(afterFirstSentence("它是 v1.2。原因。"), "原因。");
        QCOMPARE(afterFirstSentence("One."), "");
    }

    void examplesAreDecidedAlikeInBothLanguages() {
        std::vector<Scenario> examples = bundledExamples();
        std::ranges::copy(addonExamples(), std::back_inserter(examples));
        for (const char* steps : {"drain general-a1 --ignore-daemonsets; drain general-b1 --ignore-daemonsets",
                                  "drain general-a1 --ignore-daemonsets --timeout=1s", "fail zone eu-west-1b"}) {
            examples.push_back({.title = steps,
                                .source = {.example = "production"},
                                .entries = entriesOf(parseSteps(steps, {}).value())});
        }
        QStringList all;
        for (const Scenario& example : examples) {
            applyLanguage("en");
            const Decisions english(example);
            applyLanguage("zh_CN");
            const Decisions chinese(example);
            QVERIFY2(chinese.headline.contains("。"), example.title.c_str());
            QVERIFY2(!english.headline.contains("。"), example.title.c_str());
            QCOMPARE(chinese.lines, english.lines);
            all += english.lines;
        }
        for (const QString seen : {"^finding ", "^risk ", "^fix .*--timeout=0s", ": 0/3 nodes are available"}) {
            QVERIFY2(!all.filter(QRegularExpression(seen)).empty(), qPrintable(seen));
        }
    }

    void switchingKeepsTheWork() {
        const Files files;
        const auto settings = std::make_shared<Settings>(files.path("settings"));
        settings->setLanguage("en");
        Document document;
        const WindowHost host(document, settings);
        host.window().show();
        host.window().keeper().start({.example = "production", .select = "node/general-b1"});
        host.window().grabWhenSettled();
        QVERIFY(document.addTypedSteps("drain general-a1 --ignore-daemonsets"));
        QVERIFY(document.addTypedSteps("drain general-b1 --ignore-daemonsets"));
        host.window().grabWhenSettled();
        const Selection selection = document.selection();
        const std::string english = document.scene()->outcome->headline;

        chooseLanguage(host, "简体中文");
        QCOMPARE(firstMenuOf(host), "文件(&F)");
        QCOMPARE(QLocale().language(), QLocale::Chinese);
        QVERIFY(host.window().findChild<MapView*>()->isVisible());
        QVERIFY(document.upToDate());
        QVERIFY(document.scene()->outcome->headline.starts_with("腾空 general-b1"));
        QCOMPARE(document.steps().size(), 2U);
        QVERIFY(!isEmpty(selection) && document.selection() == selection);
        QVERIFY(host.window().keeper().modified());
        QCOMPARE(Settings(files.path("settings")).language(), "zh_CN");

        chooseLanguage(host, "English");
        QCOMPARE(firstMenuOf(host), "&File");
        QCOMPARE(document.scene()->outcome->headline, english);
        document.undoStack().undo();
        QCOMPARE(document.steps().size(), 1U);
    }

    void aReportInChineseKeepsTheStyleOfItsVerdict() {
        applyLanguage("zh_CN");
        const OpenRequest request{.example = "small"};
        const auto snapshot = makeSnapshot(request, readSource(request, {}).value());
        const Outcome outcome = simulate(snapshot->baseline, parseSteps("cordon absent", {}).value(), request.options);
        QVERIFY(writeReport(*snapshot, outcome, {}, ReportFormat::Html).contains("<p class=\"verdict unsafe\">"));
    }

    void lessonsAreMarkedAlikeInChinese() {
        applyLanguage("zh_CN");
        for (const lessons::Lesson& lesson : lessons::bundledLessons()) {
            const auto rehearsal = lessons::rehearse(lesson);
            QVERIFY2(rehearsal && rehearsal->sound(), lesson.name.c_str());
        }
    }

    void switchingKeepsTheLesson() {
        Document document;
        const WindowHost host(document, std::make_shared<Settings>());
        host.window().show();
        host.window().lessonSession().open("budgets");
        host.window().grabWhenSettled();
        host.window().lessonSession().predict(1);
        host.window().lessonSession().startTask();
        QVERIFY(document.addTypedSteps("wait 1m"));
        host.window().grabWhenSettled();
        const std::vector<StepEntry> entries = document.entries();

        chooseLanguage(host, "简体中文");
        const LessonSession& session = host.window().lessonSession();
        QCOMPARE(session.lesson()->name, "budgets");
        QCOMPARE(session.record().stage, LessonStage::Working);
        QCOMPARE(session.record().choice, 1);
        QVERIFY(document.entries() == entries);
        QVERIFY(!session.marks().empty());
    }

    void theWelcomePageSwitchesToo() {
        Document document;
        const auto settings = std::make_shared<Settings>();
        QCOMPARE(settings->language(), "");
        const WindowHost host(document, settings);
        host.window().show();
        chooseLanguage(host, "简体中文");
        QVERIFY(host.window().findChild<WelcomePage*>()->isVisible());
        host.window().keeper().openExample(bundledExamples().back());
        host.window().grabWhenSettled();
        QCOMPARE(host.window().keeper().opened().title, bundledExamples().back().title);
    }
};

} // namespace

REGISTER_TEST(LanguageTest)
#include "language_test.moc"
