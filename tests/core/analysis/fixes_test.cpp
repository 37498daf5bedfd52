#include <QTest>

#include "core/analysis/fixing.h"
#include "formats/text_file.h"
#include "scenario/edit_steps.h"
#include "support/registry.h"

#include <QDir>

using namespace whatif;
using namespace whatif::testing;

class FixesTest : public QObject {
    Q_OBJECT

private slots:
    void offersTheLeastHarmfulFirst_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("kinds");
        QTest::addColumn<QString>("commands"); // of the first
        const auto addRow = [](const char* name, const std::string& cluster, const char* steps, const char* kinds,
                               const char* commands) {
            QTest::newRow(name) << qt(cluster + noBudgets()) << steps << kinds << commands;
        };
        const std::string tainted = "taints: [{key: team, value: ml, effect: NoSchedule}]";
        const std::string two = node("a") + node("b");
        addRow("a toleration joins those that there are",
               node("a", {.spec = tainted}) + deployment("web", 1, {.spec = "tolerations: [{key: old}]"}), "",
               "tolerate, remove-taint", "/spec/template/spec/tolerations/-");
        addRow("a pair, when one is not enough",
               node("a", {.spec = tainted}) + deployment("web", 1, {.spec = "nodeSelector: {disk: ssd}"}), "",
               "label-node+tolerate, drop-selector+tolerate, label-node+remove-taint", "label node a disk=ssd");
        addRow("a Job's waiting pod",
               node("a", {.spec = tainted}) +
                   observedPod("job-1", "", {.meta = ownedBy("Job", "job"), .status = "phase: Pending"}),
               "", "tolerate, remove-taint", "patch pod/job-1 -n default");
        addRow("a StatefulSet does not replace its Pending pod",
               node("a", {.spec = tainted}) + workload("StatefulSet", "db", "replicas: 2"), "",
               "tolerate, remove-taint", "; delete pod db-0 -n default");
        addRow("a bare pod", node("a", {.labels = "disk: ssd"}) + pod("debug", {.spec = "nodeSelector: {disk: sdd}"}),
               "", "correct-selector, label-node, drop-selector", "--recreate");
        addRow("larger than any node", node("a") + deployment("web", 1, {.requests = "cpu: 4500m"}), "",
               "lower-request, add-larger-node", "--requests=cpu=4");
        addRow("an old cordon", node("a", {.spec = "unschedulable: true"}) + deployment("web", 1), "",
               "uncordon, add-node", "uncordon a");
        addRow("never the scenario's own cordon", node("a") + deployment("web", 1), "drain a", "add-node",
               "add node --like a");
        addRow("a quota", two + object("ResourceQuota", "q", "spec: {hard: {pods: 1}}") + deployment("web", 1),
               "scale deploy/web --replicas=4", "raise-quota", "\"pods\":\"4\"");
        addRow("a gate", two + pod("held", {.spec = "schedulingGates: [{name: queue}]"}), "", "remove-gates",
               "schedulingGates");
        addRow("a flag", two + workload("DaemonSet", "agent", ""), "drain a", "drain-flags",
               "drain a --ignore-daemonsets");
        addRow("a flag and then a budget",
               two + workload("DaemonSet", "agent", "") + deployment("web", 1, {.spec = prefers("a")}) +
                   budget("web", "minAvailable: 1"),
               "drain a", "add-replica+drain-flags, drain-flags+loosen-budget",
               "--replicas=2; drain a --ignore-daemonsets");
        addRow("a DaemonSet that surges into its own room",
               node("a") + workload("DaemonSet", "agent",
                                    "updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}",
                                    {.requests = "cpu: 3"}),
               "set image ds/agent app=next", "rollout-strategy", "\"maxSurge\":0");
        addRow("a scheduler that has placed nothing", two + deployment("web", 1, {.spec = "schedulerName: absent"}), "",
               "default-scheduler", "default-scheduler");
        addRow("a finalizer",
               two +
                   observedPod("held", "a", {.meta = "finalizers: [example.com/x], " + ownedBy("ReplicaSet", "held")}),
               "drain a", "remove-finalizers", "\"finalizers\":null");
        addRow("a timeout", two + deployment("web", 1, {.spec = prefers("a")}), "drain a --timeout=5s", "drain-flags",
               "--timeout=0s");
        addRow("old pods that count in the spread",
               node("a", {.zone = "za"}) + node("b", {.zone = "zb", .room = "cpu: 4, memory: 8Gi, pods: 0"}) +
                   deployment("web", 1, {.spec = spreads("web")}),
               "set image deploy/web app=next", "spread-by-revision", "matchLabelKeys");
        std::string held = two;
        for (const std::string name : {"p", "q", "r", "s"}) {
            held += deployment(name, 1, {.spec = prefers("a")}) + budget(name, "minAvailable: 1");
        }
        addRow("every budget that holds a drain", held, "drain a", "add-replica+add-replica+add-replica+add-replica",
               "scale deployment/s");
    }
    void offersTheLeastHarmfulFirst() {
        QFETCH(const QString, cluster);
        QFETCH(const QString, steps);
        QFETCH(const QString, kinds);
        QFETCH(const QString, commands);
        const Outcome outcome = play(cluster.toStdString(), steps.toStdString(), {.assumeComplete = true});
        const std::vector<Fix> fixes =
            steps.isEmpty() ? findFixes(outcome, pendingPod(outcome.after)) : findFixes(outcome);
        QVERIFY2(kindsOf(fixes).startsWith(kinds), qPrintable(kindsOf(fixes)));
        VERIFY_CONTAINS(commandsOf(fixes.front()), commands);
        const Outcome mended = replayWith(outcome, fixes.front());
        QVERIFY2(mended.verdict != Verdict::Unsafe && unscheduledPods(mended.after).empty(), mended.headline.c_str());
    }

    void movesANeighbourOnlyIfItHasSomewhereToGo() {
        const auto kindsWith = [](const std::string& otherRoom) {
            const Outcome outcome =
                play(node("a") + node("b", {.room = otherRoom + ", memory: 8Gi, pods: 9"}) + noBudgets() +
                         observedPod("small", "a", {.requests = "cpu: 1", .meta = ownedBy("ReplicaSet", "small")}) +
                         pod("large", {.requests = "cpu: 4"}),
                     "");
            return kindsOf(findFixes(outcome, pendingPod(outcome.after)));
        };
        VERIFY_CONTAINS(kindsWith("cpu: 2"), "move-pod");
        QVERIFY(!kindsWith("cpu: 500m").contains("move-pod"));
    }

    void aFixForAPendingPodGoesBeforeTheStepThatItHoldsUp() {
        const Outcome outcome =
            playOn("drain-second-node-deadlocks", "drain node-a --ignore-daemonsets\ndrain node-b --ignore-daemonsets");
        const Fix fix = fixOfKind(findFixes(outcome, pendingPod(outcome.after)), "add-node");
        QVERIFY(fix.position <= 1);
        QCOMPARE(qt(fix.result), "web ends with 3 of 3 pods Ready. The drain finishes.");
        QCOMPARE(verdictOf(replayWith(outcome, fix)), "safe");
    }

    void aFixThatRestsOnWhatIsUnseenSaysSo() {
        const Outcome outcome = play(node("a") + deployment("web", 1), "drain a");
        VERIFY_CONTAINS(qt(findFixes(outcome).at(0).unknowns.at(0)), "PodDisruptionBudget");
    }

    // The conformance suite holds each of these against what Kubernetes did.
    void stillOffersTheRecordedFixes_data() {
        QTest::addColumn<QString>("name");
        const QStringList names = QDir(qt(recordingFolder(""))).entryList({"fix-*"});
        QVERIFY(names.size() >= 5);
        for (const QString& name : names) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }
    void stillOffersTheRecordedFixes() {
        QFETCH(const QString, name);
        const std::string folder = recordingFolder(name.toStdString());
        const std::vector<Step> recorded = valueOf(readSteps(folder + "/steps.txt"));
        const QStringList numbers =
            qt(valueOf(readTextFile(folder + "/steps.txt"))).section("# fix: ", 1).section('\n', 0, 0).split(' ');
        std::string unfixed;
        for (std::size_t index = 0; index < recorded.size(); ++index) {
            unfixed += numbers.contains(QString::number(index + 1)) ? "" : recorded[index].print() + "\n";
        }
        const Outcome outcome = playOn(name.toStdString(), unfixed);
        const std::vector<Fix> fixes = findFixes(outcome);
        QVERIFY2(std::ranges::any_of(fixes, [&](const Fix& fix) { return withFix(stepsOf(outcome), fix) == recorded; }),
                 qPrintable(qt(joinEach(fixes, "\n", [](const Fix& fix) { return commandsOf(fix).toStdString(); }))));
    }

    void aimsAPatchAtTheTopmostOwner_data() {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("expected");
        const auto addRow = [](const char* name, const std::string& cluster, const char* expected) {
            QTest::newRow(name) << qt(node("a") + cluster) << expected;
        };
        addRow("Deployment", deployment("web", 1),
               "0 patch deployment/web -n default -p '{\"spec\":{\"template\":{\"spec\":{\"hostname\":\"h\"}}}}'");
        addRow("CronJob",
               workload("CronJob", "report", "schedule: '0 0 1 1 0'") +
                   observedPod("p", "a", {.meta = ownedBy("CronJob", "report")}),
               "1 patch cronjob/report -n default -p "
               "'{\"spec\":{\"jobTemplate\":{\"spec\":{\"template\":{\"spec\":{\"hostname\":\"h\"}}}}}}'");
        addRow("bare pod", pod("p"), "3 patch pod/p -n default -p '{\"spec\":{\"hostname\":\"h\"}}' --recreate");
        addRow("absent owner", observedPod("p", "a", {.meta = ownedBy("ReplicaSet", "web")}),
               "ReplicaSet/default/web is not in the input, so there is nothing to edit.");
        addRow("operator", workload("StatefulSet", "db", "", {.meta = ownedBy("Database", "main")}),
               "StatefulSet/default/db belongs to Database main, which is not a kind that can be edited here. Make the "
               "change there.");
    }
    void aimsAPatchAtTheTopmostOwner() {
        QFETCH(const QString, cluster);
        const Cluster state = baselineOf(cluster.toStdString())->cluster;
        const auto edit = editTargetOf(state, state.pods().front()).and_then([&](const EditTarget& target) {
            return patchPods(state, target, "{\"spec\":{\"hostname\":\"h\"}}");
        });
        QTEST(qt(edit ? fmt::format("{} {}", static_cast<int>(edit->effect), edit->step.command()) : edit.error()),
              "expected");
    }

    void luckIsNotInTheNamesOfSimulatedPods() {
        const std::string cluster = node("a") + node("b") + deployment("web", 2) + noBudgets();
        const Cluster start = play(cluster, "").after;
        const Luck luck = tryOtherSeeds(play(cluster, "delete pod/" + start[start.pods().front()].name),
                                        {.runs = 5, .input = std::make_shared<const Input>(load(cluster))});
        QCOMPARE(luck.describe(luck.endings.at(0)), "safe in all 5 runs");
    }

    void luckNamesASeedThatShowsEachEnding() {
        const std::string cluster = node("a") + node("b") + deployment("web", 1) + budget("web", "minAvailable: 1");
        const LuckSearch search{.runs = 30, .input = std::make_shared<const Input>(load(cluster))};
        const Luck luck = tryOtherSeeds(play(cluster, "drain a"), search);
        QCOMPARE(luck.endings.size(), 2);
        QCOMPARE(luck.endings[0].runs + luck.endings[1].runs, 30);
        QCOMPARE(luck.describe(luck.endings[0]), fmt::format("blocked in {} of 30 runs", luck.endings[0].runs));
        QCOMPARE(verdictOf(play(cluster, "drain a", {.seed = luck.endings[0].seed})), "unsafe: step-blocked");
        QCOMPARE(verdictOf(play(cluster, "drain a", {.seed = luck.endings[1].seed})), "safe");

        LuckSearch slowly = search;
        slowly.oneCore = true;
        QCOMPARE(tryOtherSeeds(play(cluster, "drain a"), slowly).endings[0].runs, luck.endings[0].runs);
        const Luck sure = tryOtherSeeds(play(cluster, "cordon a"), search);
        QVERIFY(sure.certain());
        QCOMPARE(sure.describe(sure.endings[0]), "safe in all 30 runs");
    }
};

REGISTER_TEST(FixesTest)
#include "fixes_test.moc"
