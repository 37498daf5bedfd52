#include <QTest>

#include "addons/objects.h"
#include "addons/running.h"
#include "core/addons/scaling.h"
#include "formats/snapshot.h"
#include "scenario/addon_findings.h"
#include "scenario/scenario_file.h"
#include "support/registry.h"

#include <QDir>

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string guardedQueue = customObject(
    "keda.sh/v1alpha1", "ScaledObject", "zebra",
    "spec: {scaleTargetRef: {name: zebra}, triggers: [{type: rabbitmq, metadata: {value: '5', queueName: walrus, "
    "host: 'amqp://me:s3cret@mq', password: '1234567'}}]}");

const std::string policyInMap = R"(---
apiVersion: v1
kind: ConfigMap
metadata: {name: descheduler}
data:
  token: s3cret
  policy.yaml: |
    apiVersion: descheduler/v1alpha2
    kind: DeschedulerPolicy
    profiles:
    - name: walrus
      pluginConfig: [{name: PodLifeTime, args: {maxPodLifeTimeSeconds: 600, namespaces: {include: [zebra]}}}]
      plugins: {deschedule: {enabled: [PodLifeTime]}}
)";

std::string snapshotText(const Input& input, bool anonymize) {
    return writeSnapshot(input, {.anonymize = anonymize}).value();
}

// The verdict, and how many pods and nodes there are at the end.
std::string endingOf(Input input, const std::vector<Step>& steps, const Options& options) {
    const Outcome outcome =
        simulate(std::make_shared<const Baseline>(buildBaseline(std::move(input), options)), steps, options);
    return fmt::format("{} {} {}", verdictName(outcome.verdict), outcome.after.pods().size(),
                       outcome.after.nodes().size());
}

} // namespace

// What all add-ons share: switches, settings, objects and snapshots.
class AddonsTest : public QObject {
    Q_OBJECT

private slots:
    void takesFlagsAsTheyAreTyped() {
        AddonChoices choices;
        QVERIFY(chooseByFlag(choices, "KEDA,VerticalPodAutoscaler", false));
        QVERIFY(chooseByFlag(choices, "hpa.sync-period=30s", true));
        const AddonChoices expected{{"hpa", {{"enabled", "true"}, {"syncPeriod", "30s"}}},
                                    {"keda", {{"enabled", "false"}}},
                                    {"vpa", {{"enabled", "false"}}}};
        QVERIFY(choices == expected);
        QCOMPARE(qt(chooseByFlag(choices, "kedda", true).error()), "\"kedda\" is not an add-on. Did you mean keda?");
        QVERIFY(qt(chooseByFlag(choices, "hpa.syncPeriod=30", true).error()).contains("takes a duration"));
        QVERIFY(qt(chooseByFlag(choices, "hpa.tolerance=nan", true).error()).contains("takes a number"));
        QVERIFY(qt(chooseByFlag(choices, "hpa.tolerence=1", true).error()).contains("Did you mean tolerance?"));

        const Scenario scenario{.options = {.addons = expected}};
        QVERIFY(parseScenario(printScenario(scenario, "a.whatif"), "a.whatif").value().options == scenario.options);
    }

    void everyDefaultIsAValidSetting() {
        for (const Addon& addon : allAddons()) {
            QCOMPARE(findAddon(addon.title).value(), &addon);
            for (const AddonSetting& setting : addon.settings) {
                AddonChoices choices;
                QVERIFY2(setting.fallback.empty() || chooseSetting(choices, addon, setting.key, setting.fallback),
                         std::string(setting.key).c_str());
            }
        }
    }

    void aRefusedSettingChangesNothing() {
        const Outcome outcome = play(roomyNode(), "configure vpa enabled=false margin=lots");
        QCOMPARE(verdictOf(outcome), "unsafe: step-refused");
        QVERIFY(AddonSettings(outcome.after, "vpa").enabled());
    }

    void oneThatIsPresentButOffIsNamed() {
        const Outcome outcome = play(roomyNode() + guardedQueue, "configure keda enabled=false");
        QCOMPARE(verdictOf(outcome), "safe");
        QCOMPARE(qt(describeAddonsOff(outcome)),
                 "KEDA is in the cluster, and switched off here; --with keda simulates it.");
        QCOMPARE(qt(describeAddonsOff(play(roomyNode(), "configure keda enabled=false"))), "");
    }

    void aDescheduleStepIsNotCalledOff() {
        const std::string cluster = roomyNode() + policyInMap;
        QVERIFY(describeAddonsOff(play(cluster, "wait 1s")).starts_with("Descheduler is in the cluster"));
        QVERIFY(describeAddonsOff(play(cluster, "deschedule"))
                    .starts_with("The descheduler runs only at a deschedule step"));
    }

    void aFightEndsAtTheHorizon() {
        const std::string cluster =
            node("a") + node("b") + noBudgets() + deployment("web", 4, {.spec = prefers("a")}) +
            "---\n{apiVersion: descheduler/v1alpha2, kind: DeschedulerPolicy, profiles: [{name: p, "
            "pluginConfig: [{name: RemoveDuplicates}], plugins: {balance: {enabled: [RemoveDuplicates]}}}]}\n";
        const Outcome outcome = play(cluster, "configure descheduler enabled=true");
        QVERIFY(outcome.verdict != Verdict::Safe);
        const auto fight = std::ranges::find(outcome.findings, "controllers-fight", &Finding::rule);
        QVERIFY2(fight != outcome.findings.end(), qPrintable(verdictOf(outcome)));
        QCOMPARE(fight->object, "Deployment/default/web");
        QVERIFY(qt(fight->message).contains("descheduler", Qt::CaseInsensitive));
    }

    void objectsCanBeEdited() {
        const Outcome outcome =
            play(roomyNode() + policyInMap, applying(guardedQueue) +
                                                "\nlabel so zebra a=b\nannotate scaledobjects.keda.sh/zebra c=d\n"
                                                "patch so zebra --type merge -p '{spec: {maxReplicaCount: 7}}'\n"
                                                "delete cm descheduler\ndelete cm other");
        QCOMPARE(verdictOf(outcome), "safe");
        QCOMPARE(outcome.after.all<AddonObject>().ids().size(), 1U);
        const Meta& meta = outcome.after[addonObjects(outcome.after, "ScaledObject").at(0)].meta;
        QCOMPARE(qt(meta.labels.str() + annotationOf(meta.json, "c").value_or("")), "a=bd");
        QCOMPARE(ParsedJson(meta.json)["spec"]["maxReplicaCount"].int32(), 7);
    }

    void aMalformedObjectNamesItsPlace_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("field");
        const auto row = [](const char* field, const std::string& text) { QTest::newRow(field) << qt(text) << field; };
        row("spec.weight", customObject("karpenter.sh/v1beta1", "NodePool", "a", "spec: {weight: heavy}"));
        row("spec.updatePolicy.updateMode", customObject("autoscaling.k8s.io/v1", "VerticalPodAutoscaler", "a",
                                                         "spec: {updatePolicy: {updateMode: Off}}"));
        row("spec.triggers",
            customObject("keda.sh/v1alpha1", "ScaledObject", "a", "spec: {scaleTargetRef: {name: a}}"));
        row("spec.metrics[0].resource",
            object("HorizontalPodAutoscaler", "a", "spec: {maxReplicas: 2, metrics: [{type: Resource}]}"));
        row("data[priorities]",
            object("ConfigMap", "cluster-autoscaler-priority-expander", "data: {priorities: 'high: a'}"));
        row("maxNoOfPodsToEvictTotal",
            "---\n{apiVersion: descheduler/v1alpha2, kind: DeschedulerPolicy, maxNoOfPodsToEvictTotal: all}");
    }
    void aMalformedObjectNamesItsPlace() {
        QFETCH(QString, text);
        QFETCH(QString, field);
        const RejectedObject rejected = loadText(text.toStdString(), "a.yaml").value().rejected.at(0);
        QCOMPARE(qt(rejected.where), "a.yaml:2");
        QVERIFY2(qt(rejected.message).contains(field), rejected.message.c_str());
    }

    void aSnapshotLeaksNothing() {
        const Input input =
            loadText(guardedQueue + policyInMap + object("ConfigMap", "own", "data: {a: s3cret}"), "a.yaml").value();
        const QString plain = qt(snapshotText(input, false));
        QVERIFY(plain.contains("walrus") && !plain.contains("s3cret") && !plain.contains("1234567"));
        const QString hidden = qt(snapshotText(input, true));
        QVERIFY2(!hidden.contains("walrus") && !hidden.contains("zebra") && hidden.count("PodLifeTime") == 3,
                 qPrintable(hidden));
        QCOMPARE(loadText(hidden.toStdString(), "b.json").value().objects.size(), 2U);
    }

    void aKindThatCouldNotBeReadBearsOnlyOnItsAddon() {
        const auto ending = [](const std::string& more, const Options& options) {
            Input input = loadText(roomyNode() + deployment("web", 1) + more, "a.yaml").value();
            input.origin.denied.push_back({"ScaledObject", "forbidden"});
            return qt(endingOf(std::move(input), parseSteps("scale deploy/web --replicas=2").value(), options));
        };
        QCOMPARE(ending("", {}), "safe 2 1");
        QCOMPARE(ending("", {.addons = {{"keda", {{"enabled", "true"}}}}}), "unknown 2 1");
        QCOMPARE(ending(deployment("keda-operator", 1), {}), "unknown 3 1");
        QCOMPARE(ending(deployment("keda-operator", 1), {.addons = {{"keda", {{"enabled", "false"}}}}}), "safe 3 1");
    }

    // An anonymised cluster has other names, so it is given only the steps that name nothing in it.
    void everyExampleEndsTheSameFromASnapshot() {
        const QDir folder(PROJECT_ROOT "/resources/examples");
        for (const QFileInfo& file : folder.entryInfoList({"addon-*.whatif"})) {
            const Scenario scenario = readScenario(file.filePath().toStdString()).value();
            const Input input =
                loadFiles({folder.filePath(qt(scenario.source.example + ".yaml")).toStdString()}).value();
            const auto reloaded = [&](bool anonymize) {
                return loadText(snapshotText(input, anonymize), "a.json").value();
            };
            const auto steps = readSteps(file.filePath().toStdString()).value();
            QCOMPARE(qt(endingOf(reloaded(false), steps, scenario.options)),
                     qt(endingOf(input, steps, scenario.options)));

            Options everything = scenario.options;
            const Cluster cluster = buildBaseline(input).cluster;
            for (const Addon& addon : allAddons()) {
                if (isPresent(addon, cluster)) {
                    everything.addons[std::string(addon.name)]["enabled"] = "true";
                }
            }
            const auto nameless = parseSteps("delete pods --all -A\nwait 20m").value();
            QCOMPARE(file.fileName() + qt(endingOf(reloaded(true), nameless, everything)),
                     file.fileName() + qt(endingOf(input, nameless, everything)));
        }
    }
};

REGISTER_TEST(AddonsTest)
#include "addons_test.moc"
