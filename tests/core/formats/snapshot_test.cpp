#include <QTest>

#include "analysis/agreement.h"
#include "analysis/explain.h"
#include "core/support/clusters.h"
#include "formats/pseudonyms.h"
#include "formats/scrub.h"
#include "formats/snapshot.h"
#include "formats/text_file.h"
#include "formats/yaml.h"
#include "formats/yaml_output.h"
#include "model/random.h"
#include "support/registry.h"

#include <QDirIterator>
#include <QTemporaryDir>

using namespace whatif;
using namespace whatif::testing;

namespace {

const Options complete{.assumeComplete = true};

Input reloaded(const Input& input, const SnapshotOptions& options = {}) {
    return load(valueOf(writeSnapshot(input, options)));
}

// Answers in terms of ids and numbers alone, which no renaming may change.
QStringList answersOf(const Input& input) {
    constexpr std::size_t mostDrained = 4;
    const auto baseline = std::make_shared<const Baseline>(buildBaseline(input, complete));
    const Cluster& cluster = baseline->cluster;
    const Agreement agreement = checkAgreement(cluster);
    QStringList answers{qt(fmt::format("{} checked, {} differ, {} gaps, {} missing, {} rejected", agreement.checked,
                                       agreement.differing.size(), baseline->gaps.size(), baseline->missing.size(),
                                       baseline->rejected.size()))};
    Explainer explainer(cluster);
    for (const PodId id : unscheduledPods(cluster)) {
        for (const NodeJudgement& judged : explainer.explain(id).judgement.nodes) {
            answers << qt(fmt::format("pod {} on {}: {} reasons, score {}", id.index, judged.node.index,
                                      judged.reasons.size(), judged.total));
        }
    }
    std::vector<std::string> scenarios{"drain -l kubernetes.io/hostname --ignore-daemonsets --force"};
    for (std::size_t index = 0; index < std::min(mostDrained, cluster.nodes().size()); ++index) {
        const Symbol name = cluster[cluster.nodes()[index]].meta.name;
        scenarios.push_back(fmt::format("drain {} --ignore-daemonsets", name));
        scenarios.push_back(fmt::format("fail node {}", name));
    }
    for (const std::string& steps : scenarios) {
        const Outcome outcome = simulate(baseline, valueOf(parseSteps(steps)), complete);
        QString answer = verdictOf(outcome);
        for (const PodId id : outcome.after.pods()) {
            answer += QStringLiteral(" %1@%2").arg(id.index).arg(outcome.after[id].node.index);
        }
        answers << answer;
    }
    return answers;
}

std::string webWith(std::string_view password) {
    return fmt::format(R"(---
apiVersion: apps/v1
kind: Deployment
metadata: {{name: web}}
spec:
  selector: {{matchLabels: {{app: web}}}}
  template:
    metadata: {{labels: {{app: web}}}}
    spec: {{containers: [{{name: app, image: app, env: [{{name: PASSWORD, value: {}}}]}}]}}
)",
                       password);
}

} // namespace

class SnapshotTest : public QObject {
    Q_OBJECT

private slots:
    void changesNoAnswer_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("example") << PROJECT_ROOT "/resources/examples/production.yaml";
        QDirIterator files(PROJECT_ROOT "/tests/conformance/cases", {"snapshot.json", "setup.yaml"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            QTest::newRow(qPrintable(path.section('/', -2))) << path;
        }
    }
    void changesNoAnswer() {
        QFETCH(QString, path);
        const Input input = valueOf(loadFiles({path.toStdString()}));
        const QStringList answers = answersOf(input);
        QCOMPARE(answersOf(reloaded(input, {SnapshotFormat::Yaml})), answers);
        QCOMPARE(answersOf(reloaded(input, {.anonymize = true})), answers);
    }

    void opensFormatVersion1() {
        const std::string text = valueOf(readTextFile(dataFile("snapshot_v1.json")));
        const Input input = load(text);
        QCOMPARE(input.objects.size(), 3);
        QCOMPARE(qt(input.origin.cluster), "staging");
        QCOMPARE(input.origin.minorVersion, 33);
        QVERIFY(input.origin.allNamespaces);
        QCOMPARE(input.origin.denied, (std::vector<DeniedKind>{{"ResourceQuota", "forbidden", {"shop"}}}));
        QCOMPARE(input.origin.gaps, std::vector<std::string>{"One page was left out."});
        QVERIFY(input.listedKinds.contains("PodDisruptionBudget"));
        QCOMPARE(qt(input.rejected.at(0).object), "Pod/shop/typo");
        QCOMPARE(qt(input.events.at(0).message), "0/1 nodes are available: 1 Insufficient cpu.");
        QCOMPARE(input.skippedKinds.at("Prometheus"), 2);
        QCOMPARE(qt(formatTimestamp(input.latestTimestamp)), "2026-03-01T12:00:00Z");
        QVERIFY(std::get<Workload>(input.objects.at(1).object).lastApplied);
        // The digest is part of the format: manifests are compared with it.
        VERIFY_CONTAINS(qt(text), qt(scrubbed("fast", "MODE")));
        QCOMPARE(valueOf(writeSnapshot(reloaded(input, {SnapshotFormat::Yaml}))), valueOf(writeSnapshot(input)));
    }

    void refusesWhatItCannotTrust() {
        const QString text = qt(valueOf(readTextFile(dataFile("snapshot_v1.json"))));
        const auto errorWith = [&](const QString& from, const QString& to) {
            return errorOf(loadText(QString(text).replace(from, to).toStdString(), "s.json"));
        };
        VERIFY_CONTAINS(errorWith("\"version\": 1", "\"version\": 2"), "format version 2");
        VERIFY_CONTAINS(errorWith("\"gaps\"", "\"gasp\""), "damaged");
        const std::string yaml = valueOf(writeSnapshot(load(text.toStdString()), {SnapshotFormat::Yaml}));
        QVERIFY(!loadText(yaml.substr(0, yaml.rfind("\n- ")), "s.yaml"));
    }

    void recordsThatBudgetsWereLookedForUntilItIsFiltered() {
        const std::string cluster = node("a") + node("b") + deployment("web", 2);
        const auto verdictOn = [](const std::string& text) { return verdictOf(play(text, "drain a")); };
        QCOMPARE(verdictOn(valueOf(writeSnapshot(load(cluster)))), "unknown");
        QCOMPARE(verdictOn(valueOf(writeSnapshot(load(cluster + noBudgets())))), "safe");
        QStringList lines =
            qt(valueOf(writeSnapshot(load(budget("web", "minAvailable: 2") + cluster + noBudgets())))).split('\n');
        lines.removeIf([](const QString& line) { return line.contains("minAvailable"); });
        QCOMPARE(verdictOn(lines.join('\n').toStdString()), "unknown");
    }

    void aManifestRollsOnlyWhenItsSecretChanged() {
        const std::string snapshot = valueOf(writeSnapshot(load(node("a") + noBudgets() + webWith("hunter2"))));
        QVERIFY(!qt(snapshot).contains("hunter2"));
        QCOMPARE(play(snapshot, applying(webWith("hunter2"))).after.podCapacity(), 1);
        QCOMPARE(play(snapshot, applying(webWith("hunter3"))).after.podCapacity(), 2);
    }

    void anonymizingLeavesNoName() {
        Input input = valueOf(loadFiles({dataFile("names_everywhere.yaml")}));
        input.origin = {.cluster = "acme", .denied = {{"Pod", "acme is down", {"acme"}}}, .gaps = {"acme is left out"}};
        input.warnings = {"acme"};
        QCOMPARE(input.rejected.size(), 1);
        const QString text = qt(valueOf(writeSnapshot(input, {.anonymize = true})));
        for (const char* secret : {"acme", "123456789012", "172.31", "172-31", "2600:", "Müller"}) {
            QVERIFY2(!text.contains(secret, Qt::CaseInsensitive),
                     qPrintable(text.mid(text.indexOf(secret, 0, Qt::CaseInsensitive) - 80, 160)));
        }
        QCOMPARE(answersOf(load(text.toStdString())), answersOf(input));
    }

    void pseudonymsAreDistinctAndSortAsTheNamesDid() {
        const std::vector<std::string> parts{"kube", "web", "0", "12",   "a",   "system", "default",
                                             "-",    "-",   "-", "7c9f", "zzz", "x"};
        Random chance(7);
        std::set<std::string> names;
        while (names.size() < 3000) {
            std::string name;
            for (int count = 0; count < 4; ++count) {
                name += parts[chance.below(parts.size())];
            }
            names.insert(name);
        }
        Pseudonyms pseudonyms;
        for (const std::string& name : names) {
            pseudonyms.rename(name);
        }
        pseudonyms.assign();
        std::string last;
        for (const std::string& name : names) {
            const std::string renamed = pseudonyms.rename(name);
            QVERIFY2(last < renamed, fmt::format("{} {}", name, renamed).c_str());
            last = renamed;
        }
    }

    void yamlReadsBackAsItWas() {
        const std::string json = valueOf(readTextFile(dataFile("hard_for_yaml.json")));
        JsonDocument document;
        const std::string compact = document.parse(json)->compact();
        const std::string yaml = jsonToYaml(*document.parse(json));
        VERIFY_CONTAINS(qt(yaml), "\nd: 500m\n");
        QCOMPARE(qt(document.parse(yamlToJson(yaml).value())->compact()), qt(compact));
    }

    void aFailedSaveNamesTheFile() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("s.json").toStdString();
        QVERIFY(saveTextFile(path, "one"));
        QCOMPARE(valueOf(readTextFile(path)), "one");
        VERIFY_CONTAINS(errorOf(saveTextFile(path + "/below", "two")), "s.json/below: cannot save it");
    }
};

REGISTER_TEST(SnapshotTest)
#include "snapshot_test.moc"
