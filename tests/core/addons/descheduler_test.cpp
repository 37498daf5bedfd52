#include <QTest>

#include "core/addons/policies.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string twoNodes = node("a") + node("b");
const std::string switchOn = "configure descheduler enabled=true\n";

std::string taintPolicy(const std::string& top = {}) {
    return policyOf("RemovePodsViolatingNodeTaints", {.top = top});
}

// w prefers b, which is full.
std::string hopelessPreference() {
    return twoNodes + replicasOn("w", "a", {.requests = "cpu: 1", .spec = prefers("b")}) +
           replicasOn("x", "b", {.requests = "cpu: 4"}) +
           policyOf("RemovePodsViolatingNodeAffinity",
                    {"nodeAffinityType: [preferredDuringSchedulingIgnoredDuringExecution]"});
}

} // namespace

class DeschedulerTest : public QObject {
    Q_OBJECT

private slots:
    void showsWherePodsLand() {
        const std::string pods =
            replicasOn("w", "aa", {.requests = "cpu: 2"}) + replicasOn("x", "b", {.requests = "cpu: 2"});
        const Outcome outcome = play(twoNodes + pods + taintPolicy(), "taint node a k:NoSchedule\ndeschedule");
        QCOMPARE(tableNamed(outcome, "descheduler", 1), "default/w-0|a|b|RemovePodsViolatingNodeTaints\n"
                                                        "default/w-1|a|Pending|RemovePodsViolatingNodeTaints");
        QCOMPARE(qt(outcome.steps[1].brief), "2 evicted: 1 moved, 1 Pending");
        const decltype(AddonReport::warnings) pendingCell{{1, 3}};
        QVERIFY(outcome.reports.at(0).warnings == pendingCell);
        QCOMPARE(verdictOf(outcome), "unsafe: workload-short");
        QVERIFY(
            logOf(outcome).contains("RemovePodsViolatingNodeTaints: it does not tolerate k:NoSchedule [descheduler]"));
    }

    void flagsAPodThatComesStraightBack() {
        const Outcome outcome = play(hopelessPreference(), "deschedule");
        QCOMPARE(tableNamed(outcome, "descheduler", 2), "a|a (straight back)|RemovePodsViolatingNodeAffinity");
        QCOMPARE(verdictOf(outcome), "safe: brief-outage descheduled-straight-back");
    }

    void endsAFightAtTheHorizon() {
        const Outcome outcome = play(hopelessPreference(), switchOn, {.horizon = 1000});
        QCOMPARE(timesOf(outcome, EventType::Evicted), "w-0@0 w@300 w@600 w@900");
        QCOMPARE(verdictOf(outcome), "unknown: brief-outage controllers-fight descheduled-straight-back");
    }

    void runsAtItsInterval_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("times");
        const std::string taint = "taint node a k:NoSchedule\n";
        QTest::newRow("off by default") << qt(taint) << "";
        QTest::newRow("one step, one cycle") << qt(taint + "deschedule") << "w-0@0";
        QTest::newRow("at once, then every 5m") << qt(taint + switchOn) << "w-0@0 w-1@300";
        QTest::newRow("on the next tick after a change")
            << qt(switchOn + "wait 1000s\n" + taint) << "w-0@1200 w-1@1500";
        QTest::newRow("every 2m") << qt(taint + "configure descheduler enabled=true interval=2m") << "w-0@0 w-1@120";
        QTest::newRow("until switched off") << qt(taint + switchOn + "configure descheduler enabled=false") << "w-0@0";
    }
    void runsAtItsInterval() {
        QFETCH(const QString, steps);
        const Outcome outcome =
            play(twoNodes + replicasOn("w", "aa") + taintPolicy("maxNoOfPodsToEvictTotal: 1"), steps.toStdString());
        QTEST(timesOf(outcome, EventType::Evicted), "times");
        QCOMPARE(verdictOf(outcome), "safe");
    }

    void sleepsUntilAPodComesOfAge() {
        const std::string cluster =
            twoNodes + deployment("w", 1) + policyOf("PodLifeTime", {"maxPodLifeTimeSeconds: 86400"});
        QCOMPARE(verdictOf(play(cluster, switchOn)), "safe");
        // It is 10 s old when the steps begin.
        QCOMPARE(timesOf(play(cluster, switchOn + "wait 25h"), EventType::Evicted), "w@86400");
    }

    void aShortLifeTimeIsNoFight() {
        const Outcome outcome =
            play(twoNodes + deployment("w", 1) + policyOf("PodLifeTime", {"maxPodLifeTimeSeconds: 400"}), switchOn);
        QVERIFY(timesOf(outcome, EventType::Evicted).count('@') > 3);
        QCOMPARE(outcome.verdict, Verdict::Unknown);
        QVERIFY2(!verdictOf(outcome).contains("controllers-fight"), qPrintable(verdictOf(outcome)));
    }

    void packsOnlyWithMostAllocated() {
        const PodParts eighth{.requests = "cpu: 500m, memory: 1Gi"};
        const std::string cluster = twoNodes + replicasOn("w", "a", eighth) + replicasOn("x", "bbbb", eighth) +
                                    policyOf("HighNodeUtilization", {"thresholds: {cpu: 20}"});
        const Outcome spread = play(cluster, "deschedule");
        QCOMPARE(placesOf(spread.after, "w"), "a");
        QVERIFY(qt(spread.findings.at(1).message).contains("scoringStrategy=MostAllocated"));
        const Outcome packed = play(cluster, "configure scheduler scoringStrategy=MostAllocated\ndeschedule");
        QCOMPARE(placesOf(packed.after, "w"), "b");
        QCOMPARE(verdictOf(packed), "safe: brief-outage");
    }

    // The autoscaler's threshold is below a's 12.5%, so it removes a only once the descheduler has emptied it.
    void emptiesANodeForTheAutoscaler() {
        const NodeParts grouped{.labels = "eks.amazonaws.com/nodegroup: g"};
        const PodParts eighth{.requests = "cpu: 500m, memory: 1Gi"};
        const std::string cluster = node("a", grouped) + node("b", grouped) + replicasOn("w", "a", eighth) +
                                    replicasOn("x", "bbbb", eighth) +
                                    policyOf("HighNodeUtilization", {"thresholds: {cpu: 20}"});
        const std::string steps = "configure scheduler scoringStrategy=MostAllocated\n"
                                  "configure cluster-autoscaler enabled=true scale-down-utilization-threshold=0.1\n";
        QCOMPARE(play(cluster, steps).after.nodes().size(), 2U);
        const Outcome outcome = play(cluster, steps + switchOn);
        QCOMPARE(outcome.after.nodes().size(), 1U);
        QCOMPARE(placesOf(outcome.after, "w"), "b");
    }

    void runsDescheduleBeforeBalance() {
        const std::string policy =
            "---\n{apiVersion: descheduler/v1alpha2, kind: DeschedulerPolicy, maxNoOfPodsToEvictTotal: 1, profiles: ["
            "{name: one, pluginConfig: [{name: RemoveDuplicates}], plugins: {balance: {enabled: [RemoveDuplicates]}}},"
            "{name: two, pluginConfig: [{name: RemovePodsViolatingNodeTaints}], "
            "plugins: {deschedule: {enabled: [RemovePodsViolatingNodeTaints]}}}]}\n";
        const std::string cluster =
            twoNodes + node("c", {.spec = "unschedulable: true"}) + replicasOn("w", "aa") + replicasOn("x", "c");
        QCOMPARE(evictedIn(play(cluster + policy, "deschedule")), "x-0");
    }

    void readsItsConfigMap() {
        const std::string map =
            "---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: descheduler, namespace: kube-system}\n"
            "data:\n  policy.yaml: |\n    apiVersion: descheduler/v1alpha2\n    kind: DeschedulerPolicy\n"
            "    profiles:\n    - name: p\n      pluginConfig: [{name: RemoveDuplicates}]\n"
            "      plugins: {balance: {enabled: [RemoveDuplicates]}}\n";
        const std::string cluster = twoNodes + replicasOn("w", "aa");
        QCOMPARE(evictedIn(play(cluster + map, "deschedule")), "w-1");
        QCOMPARE(evictedIn(play(cluster, applying(map) + "deschedule")), "w-1");
    }

    void namesWhatItCannotRun_data() {
        QTest::addColumn<QString>("policy");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const std::string& policy, const char* verdict, const char* words) {
            QTest::newRow(name) << qt(policy) << verdict << words;
        };
        const char* refused = "unsafe: step-refused";
        row("no policy", "", refused, "no DeschedulerPolicy");
        row("a strategy", policyOf("RemoveDuplicate"), "unknown", "Did you mean RemoveDuplicates?");
        row("an argument", policyOf("RemoveDuplicates", {"colour: red"}), "unknown",
            "RemoveDuplicates.colour is not modelled");
        row("the evictor's", policyOf("RemoveDuplicates", {.evictor = "nodefit: true"}), "unknown",
            "Did you mean nodeFit?");
        row("real usage",
            policyOf("LowNodeUtilization",
                     {"thresholds: {cpu: 1}, targetThresholds: {cpu: 2}, metricsUtilization: {source: Prometheus}"}),
            "unknown", "requests stand in");
        row("a missing class", policyOf("RemoveDuplicates", {.evictor = "priorityThreshold: {name: gold}"}), "unknown",
            "gold");
        row("no ages", replicasOn("w", "a") + policyOf("PodLifeTime", {"maxPodLifeTimeSeconds: 1"}), "unknown",
            "no creationTimestamp");
        row("crossed thresholds",
            policyOf("LowNodeUtilization", {"thresholds: {cpu: 60}, targetThresholds: {cpu: 50}"}), refused,
            "must not be above");
        row("past 100", policyOf("HighNodeUtilization", {"thresholds: {cpu: 101}"}), refused,
            "thresholds.cpu must be a number");
        row("a wrong type", policyOf("RemoveDuplicates", {"excludeOwnerKinds: Job"}), refused, "must be a list");
        row("both lists", policyOf("RemoveDuplicates", {"namespaces: {include: [a], exclude: [b]}"}), refused,
            "not both");
    }
    void namesWhatItCannotRun() {
        QFETCH(const QString, policy);
        QFETCH(const QString, words);
        const Outcome outcome = play(twoNodes + policy.toStdString(), "deschedule");
        QTEST(verdictOf(outcome), "verdict");
        QVERIFY2(qt(outcome.headline).contains(words), outcome.headline.c_str());
        QCOMPARE(verdictOf(play(twoNodes + policy.toStdString(), switchOn)), "unknown");
    }
};

REGISTER_TEST(DeschedulerTest)
#include "descheduler_test.moc"
