#include "core/support/clusters.h"
#include "formats/text_file.h"
#include "scenario/scenario_file.h"
#include "support/registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string fixture = PROJECT_ROOT "/tests/core/scenario/data/version-1.whatif";

std::vector<StepEntry> entriesFrom(std::string_view text) {
    return entriesOf(parseSteps(text).value());
}

class ScenarioFileTest : public QObject {
    Q_OBJECT

private slots:
    void version1IsRead() {
        const Scenario scenario = readScenario(fixture).value();
        QVERIFY(scenario.source.paths.at(0).ends_with("/tests/core/scenario/data/dumps/prod.yaml"));
        QVERIFY(scenario.options ==
                Options({.seed = 7, .horizon = 1800, .startUpTime = 20, .strict = true, .assumeComplete = true}));
        QVERIFY(scenario.title == "Friday" && scenario.select == "node/node-a" && scenario.ns.str() == "shop");
        QVERIFY(!scenario.entries.at(1).enabled && scenario.entries.at(1).step.ns.str() == "batch");
        QVERIFY(scenario.entries.at(2).step.files.at(0).text.ends_with("{name: extra}\n"));
        QVERIFY(scenario.seenPods.contains("shop/web-0"));
        QCOMPARE(printScenario(scenario, fixture), readTextFile(fixture).value());
    }

    void asAFileOfStepsItGivesThoseThatAreOn() {
        const std::vector<Step> steps = readSteps(fixture).value();
        QCOMPARE(steps.size(), 3U);
        QCOMPARE(steps.at(1).verb, "apply");
    }

    void anyStepComesBackAsItWas() {
        const QTemporaryDir folder;
        Scenario scenario{.source = {.context = "arn:aws:eks/prod"},
                          .options = {.seed = UINT64_MAX},
                          .entries = entriesFrom("apply -f - <<'END'\nEOF\n$HOME\nEND\nget pods | grep web\n")};
        scenario.entries.push_back({makeStep({"annotate", "node", "a", "k=it's\r\n\x1b[0m \\ \"é\""}).value(), false});
        const std::string path = folder.filePath("s.whatif").toStdString();
        QVERIFY(saveScenario(scenario, path).has_value());
        QVERIFY(readScenario(path).value() == scenario);

        scenario.entries.front().step.files.front().text.assign(std::size_t{17} << 20U, 'x');
        QVERIFY(saveScenario(scenario, path).error().ends_with("16 MiB at most"));
        QVERIFY(readScenario(path).has_value());
    }

    void aFaultIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "\"version\": 1" << "\"version\": 2, \"more\": 1" << ":3: a newer kubewhatif";
        QTest::newRow("no version") << "\"version\": 1," << "" << "version must be";
        QTest::newRow("a dump") << "\"format\"" << "\"kind\"" << "it is not a scenario";
        QTest::newRow("syntax") << "\"Friday\"," << "\"Friday\"" << "s.whatif:5: ";
        QTest::newRow("misspelt") << "\"enabled\": false" << "\"enabld\": false" << ":12: a scenario has no field";
        QTest::newRow("type") << "\"enabled\": false" << "\"enabled\": \"no\"" << ":12: steps[1].enabled must be";
        QTest::newRow("seed") << "\"seed\": 7" << "\"seed\": -7" << ":8: options.seed";
        QTest::newRow("horizon") << "30m" << "soon" << ":8: options.horizon";
        QTest::newRow("two sources") << "{\"paths" << "{\"context\": \"c\", \"paths" << ":6: source must hold only one";
        QTest::newRow("verb") << "cordon node" << "cordn node" << ":11: \"cordn\" is not a step";
        QTest::newRow("two steps") << "cordon node-a" << "cordon a; cordon b" << ":11: steps[0].command must be one";
        QTest::newRow("another file") << "-f deploy" << "-f " PROJECT_ROOT "/README.md" << "does not hold its text";
    }
    void aFaultIsNamedWithItsLine() {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, message);
        const QString text = QString::fromStdString(readTextFile(fixture).value()).replace(from, to);
        const auto scenario = parseScenario(text.toStdString(), "s.whatif");
        QVERIFY(!scenario.has_value());
        QVERIFY2(QString::fromStdString(scenario.error()).contains(message), scenario.error().c_str());
    }

    void aStepIsStaleOnlyWhileAPodThatItOnceFoundIsGone() {
        const std::string rest = node("a") + noBudgets() + observedPod("stays", "a") + observedPod("too", "a");
        const auto both = baselineOf(rest + observedPod("goes", "a"));
        const auto entries = entriesFrom("label pod/goes k=v\nevict default/goes\ndelete pods stays goes --force "
                                         "--ignore-not-found\ndelete pod never\ndelete pod too\ndelete pod too");
        auto run = [&, pods = NamedPods()](const std::shared_ptr<const Baseline>& baseline) mutable {
            QStringList results;
            for (const StepOutcome& ran : replay(baseline, entries, pods).steps) {
                results << QString::fromStdString(
                    fmt::format("{} {}", ran.step.operands.back(), stepResultName(ran.result)));
            }
            return results.join(", ");
        };
        const QString atFirst = run(both);
        QCOMPARE(atFirst, "k=v ok, default/goes ok, goes ok, never refused, too ok, too refused");
        QCOMPARE(run(baselineOf(rest)), "stays ok, never refused, too ok, too refused");
        QCOMPARE(run(both), atFirst);
    }
};

} // namespace

REGISTER_TEST(ScenarioFileTest)
#include "scenario_file_test.moc"
