#include "addons/addon_steps.h"
#include "editors/step_completion.h"
#include "map/map_state.h"
#include "sharing/report.h"
#include "support/registry.h"
#include "ui/form_driver.h"
#include "welcome/welcome_page.h"

#include <QCheckBox>

using namespace whatif;
using namespace whatif::ui;

namespace {

class AddonDriver : public FormDriver {
public:
    explicit AddonDriver(const std::string& example)
        : FormDriver(PROJECT_ROOT "/resources/examples/" + example + ".yaml") {}

    void run(const std::string& steps) {
        QVERIFY(document.addTypedSteps(steps).has_value());
        settle();
    }
    QStringList commands() const {
        QStringList lines;
        for (const StepEntry& entry : document.entries()) {
            lines << QString::fromStdString(entry.step.command());
        }
        return lines;
    }
    void flip(const QString& title) { click(control<QCheckBox>(title), {6, 8}); }
    QString cellsOf(const QString& table) const {
        const QAbstractItemModel* model = find<QAbstractItemView>(table)->model();
        QString text;
        for (int row = 0; row < model->rowCount(); ++row) {
            for (int column = 0; column < model->columnCount(); ++column) {
                text += model->index(row, column).data().toString() + '|';
            }
            text += '\n';
        }
        return text;
    }
    const MapFrame& frameAt(std::optional<std::size_t> moment) {
        map().state().movePlayhead(moment);
        settle();
        return *map().state().frame();
    }
};

const std::string peak = "scale deployment web -n shop --replicas=24";

class AddonViewsTest : public QObject {
    Q_OBJECT

private slots:
    void settingsEditTheStepThatGivesThem_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("expected");
        QTest::newRow("goes first") << "wait 1m" << "enabled=true"
                                    << "configure cluster-autoscaler enabled=true; wait 1m";
        QTest::newRow("after other settings")
            << "configure hpa enabled=false; wait 1m" << "max.a=2"
            << "configure hpa enabled=false; configure cluster-autoscaler max.a=2; wait 1m";
        QTest::newRow("back to the default") << "wait 1m; configure ca Enabled=true" << "enabled=false" << "wait 1m";
        QTest::newRow("others stay") << "configure ca enabled=true max-size=4" << "max-size=5"
                                     << "configure ca enabled=true max-size=5";
        QTest::newRow("taken back") << "configure ca max.a=2 max.b=3" << "max.a=" << "configure ca max.b=3";
        QTest::newRow("the last of two") << "configure ca enabled=true; wait 1m; configure ca enabled=true"
                                         << "enabled=false"
                                         << "configure ca enabled=true; wait 1m; configure ca enabled=false";
        QTest::newRow("nothing to say") << "wait 1m" << "enabled=false" << "wait 1m";
    }
    void settingsEditTheStepThatGivesThem() {
        QFETCH(const QString, steps);
        QFETCH(const QString, change);
        QFETCH(const QString, expected);
        const auto entries =
            withSettings(entriesOf(parseSteps(steps.toStdString()).value()), {}, **findAddon("ca"),
                         {{change.section('=', 0, 0).toStdString(), change.section('=', 1).toStdString()}});
        QVERIFY(entries == entriesOf(parseSteps(expected.toStdString()).value()));
    }

    void anAddonThatIsOffIsNamedAndSwitchedOn() {
        AddonDriver app("node-pool");
        app.run(peak);
        QCOMPARE(app.outcome().verdict, Verdict::Unsafe);
        VERIFY_CONTAINS(writeReport(*app.document.snapshot(), app.outcome(), {}, ReportFormat::Markdown),
                        "Karpenter is in the cluster");
        app.click(app.control("Switch on Karpenter"));
        QCOMPARE(app.commands().front(), "configure karpenter enabled=true");
        QVERIFY(app.document.scene()->pending.empty());
        QVERIFY(!app.find<QWidget>("addonsOff")->isVisible());

        app.showTab("Add-ons");
        QCOMPARE(app.control("Karpenter")->accessibleDescription(), "in the cluster");
        QCOMPARE(app.control("Descheduler")->accessibleDescription(), "absent");
        app.flip("Karpenter");
        QCOMPARE(app.commands().size(), 1);
        QVERIFY(app.find<QWidget>("addonsOff")->isVisible());
        app.shortcut(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.control<QCheckBox>("Karpenter")->isChecked());
    }

    void theSettingsFormComesFromTheTable() {
        AddonDriver app("node-group");
        app.run(peak);
        app.showTab("Add-ons");
        for (const Addon& addon : allAddons()) {
            if (!addon.settings.empty()) {
                app.click(app.control("Settings of " + QString::fromStdString(std::string(addon.title))));
                QCOMPARE(app.preview(), "");
                VERIFY_CONTAINS(app.says(), QString::fromStdString(std::string(addon.settings.back().help)));
                app.clickButton("Cancel");
            }
        }
        app.click(app.control("Settings of Cluster Autoscaler"));
        app.flip("Switched on");
        app.type("scan-interval", "often");
        VERIFY_CONTAINS(app.says(), "scan-interval: takes a duration");
        app.type("scan-interval", "");
        app.type("Name for max.GROUP", "general");
        app.type("max.GROUP", "4");
        app.submit();
        QCOMPARE(app.commands().front(), "configure cluster-autoscaler enabled=true max.general=4");
        QCOMPARE(app.after().nodes().size(), 4);

        app.click(app.control("Settings of Cluster Autoscaler"));
        QCOMPARE(app.textOf("max.GROUP"), "4");
        app.click(app.control("Remove this row", -1));
        app.clickButton("Change step");
        QCOMPARE(app.commands().front(), "configure cluster-autoscaler enabled=true");
    }

    void nodesComeAndGoWithThePlayhead() {
        AddonDriver app("node-pool");
        app.run("configure karpenter enabled=true;" + peak + "; wait 10m; scale deployment web -n shop --replicas=4");
        const Outcome& outcome = app.outcome();
        std::map<NodeId, std::vector<std::size_t>> changes;
        for (std::size_t index = 0; index < outcome.events.size(); ++index) {
            if (outcome.events[index].type == EventType::NodeChanged) {
                changes[outcome.events[index].node].push_back(index);
            }
        }
        int launched = 0;
        int removed = 0;
        for (const auto& [node, moments] : changes) {
            const auto cardAt = [&, name = outcome.after[node].meta.name](std::size_t moment) {
                const MapData& map = app.frameAt(moment).map;
                return map.cards[map.cardNamed(name)];
            };
            if (node.index >= outcome.before.all<Node>().capacity()) {
                ++launched;
                QCOMPARE(stateOf(cardAt(moments.front())).text, "not there yet");
                VERIFY_CONTAINS(describeCard(cardAt(moments.front() + 1)),
                                QRegularExpression(R"(launched by Karpenter · \w+\.\w+.* · \$[\d.]+/h)"));
            }
            if (!outcome.after.all<Node>().contains(node)) {
                ++removed;
                QVERIFY(cardAt(moments.back()).node.valid());
                VERIFY_CONTAINS(describeCard(cardAt(moments.back() + 1)), "removed by Karpenter");
            }
        }
        QVERIFY(launched > 0 && removed > 0);
        VERIFY_CONTAINS(app.cellsOf("events"), QRegularExpression(R"(\|karpenter\|[^|\[]* is launched[^|\[]*\|)"));
        app.showTab(QStringLiteral("Reports (%1)").arg(outcome.reports.size()));
        app.clickButton("Cost per hour");
        VERIFY_CONTAINS(app.find<QLabel>("reportSummary")->text(), "before, and $");
        VERIFY_CONTAINS(writeReport(*app.document.snapshot(), outcome, {}, ReportFormat::Html),
                        "<h2>Cost per hour</h2>");
    }

    void theAutoscalersAreComparedAndEitherIsMapped() {
        AddonDriver app("node-group");
        app.run(peak);
        app.chooseFromMenuBar("Add-ons", {"Compare the node autoscalers"});
        app.settle();
        const QString launched = app.cellsOf("comparisonTable").section("Nodes launched|", 1).section('\n', 0, 0);
        QCOMPARE(launched.section('|', 0, 0), "0");
        int column = 0;
        for (const QString title : {"Cluster Autoscaler", "Karpenter"}) {
            app.click(app.control("Run the steps with " + title + " alone"));
            const auto count = std::ranges::count_if(app.document.scene()->map.cards,
                                                     [](const NodeCard& card) { return !card.launchedBy.empty(); });
            QVERIFY(count > 0);
            ++column;
            QCOMPARE(QString::number(count), launched.section('|', column, column));
        }
    }

    void aZoneIsShiftedAndTrafficIsReported() {
        AddonDriver app("zones");
        app.chooseFromMenuBar("Add-ons", {"Add traffic…"});
        app.type("From", "deployment/default/web");
        app.type("To", "service/default/api");
        app.submit();
        VERIFY_CONTAINS(app.cellsOf("report"), " ms|");
        app.chooseFromMenuBar("Add-ons", {"Shift a zone…"});
        app.choose("Zone", "zone-b");
        app.submit();
        QCOMPARE(app.lastStep(), "shift zone zone-b");
        QVERIFY(!app.frameAt(0).zoneNotes[1].shifted);
        QVERIFY(app.frameAt({}).zoneNotes[1].shifted);
        QVERIFY(!app.frameAt({}).zoneNotes[0].shifted);
        app.pickFromEditMenu({"Change a zone", "zone-b", "End the zonal shift"});
        QVERIFY(!app.frameAt({}).zoneNotes[1].shifted);
    }

    void aLoadAndAConditionAreSetInForms() {
        AddonDriver app("autoscaling");
        const Selection web = app.object("deployment/shop/web");
        const auto replicas = [&] { return app.after()[selected<Workload>(web)].replicas; };
        const auto earlier = replicas();
        app.change(web, {"Load…"});
        QCOMPARE(app.textOf("Metric"), "cpu");
        app.type("Total", "8");
        app.submit();
        QCOMPARE(app.lastStep(), "metric deployment/web -n shop cpu=8");
        QVERIFY(replicas() > earlier);

        const NodeId node = app.after().nodes().front();
        app.change(node, {"Condition…"});
        app.submit();
        QCOMPARE(app.after()[node].conditions.ready, Readiness::NotReady);
    }

    void aDescheduledPodLeadsFromItsReportToTheMap() {
        AddonDriver app("descheduler");
        app.chooseFromMenuBar("Add-ons", {"Run the descheduler once"});
        app.showTab(QStringLiteral("Reports (%1)").arg(app.outcome().reports.size()));
        app.clickRow("report", "straight back", 3);
        QVERIFY(app.after()[selected<Pod>(app.document.selection())].gone);
    }

    void theirStepsAreCompleted() {
        const std::vector<std::array<QString, 3>> cases{
            {"node-group", "configure karp", "configure karpenter "},
            {"node-group", "configure karpenter en", "configure karpenter enabled=true "},
            {"node-group", "configure ca max.", "configure ca max.general="},
            {"zones", "shift ", "shift zone "},
            {"zones", "shift zone ", "shift zone zone-a "},
            {"zones", "traffic web service/default/a", "traffic web service/default/api "},
            {"autoscaling", "metric deployment/mai", "metric deployment/mailer -n shop "},
            {"autoscaling", "metric deployment mailer -n shop ", "metric deployment mailer -n shop outbox="},
            {"node-readiness", "condition node-a ", "condition node-a example.com/AgentReady=True"}};
        for (const auto& [example, typed, expected] : cases) {
            const auto snapshot = makeSnapshot({}, readSource({.example = example.toStdString()}, {}).value());
            const Completion completion = completeStep(snapshot->baseline->cluster, Symbol("default"), typed);
            QCOMPARE(typed.left(completion.start) + completion.words.value(0), expected);
        }
    }

    void everyAddonExampleOpensFromTheWelcomePage() {
        WindowDriver app(std::make_shared<Settings>());
        QVERIFY(addonExamples().size() >= 10);
        for (const Scenario& example : addonExamples()) {
            app.clickButton("Autoscalers and more");
            app.chooseFromOpenMenu({QString::fromStdString(example.title)});
            QCOMPARE(app.shownText("noticeText"), "");
            QVERIFY(app.document.entries() == example.entries);
            QVERIFY(std::ranges::count(app.outcome().steps, StepResult::Refused, &StepOutcome::result) == 0);
            app.shortcut(Qt::Key_N, Qt::ControlModifier);
        }
    }
};

} // namespace

REGISTER_TEST(AddonViewsTest)
#include "addon_views_test.moc"
