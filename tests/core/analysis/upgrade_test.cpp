#include "analysis/page.h"
#include "analysis/upgrade/upgrade.h"
#include "core/support/clusters.h"
#include "core/support/disks.h"
#include "model/language.h"
#include "model/text.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

std::string oldNode(std::string_view name, NodeParts parts = {}) {
    parts.labels = "pool: old";
    return node(name, parts);
}

const std::string oldPool = oldNode("a", {.zone = "za"}) + oldNode("b", {.zone = "zb"}) + oldNode("c", {.zone = "zc"});

Result<UpgradePlan> attempt(const std::string& text, UpgradeRequest request = {}, const Options& options = {}) {
    request.selector = request.selector.empty() ? "pool=old" : request.selector;
    return planUpgrade(play(text, "", options), request);
}

UpgradePlan planned(const std::string& text, const UpgradeRequest& request = {}, const Options& options = {}) {
    return valueOf(attempt(text, request, options));
}

// Each as "CLASS OWNER'S-NAME @FIRST-WAVE".
QStringList blockersOf(const UpgradePlan& plan, Severity least = Severity::Error) {
    QStringList lines;
    for (const Blocker& blocker : plan.blockers) {
        if (blocker.severity <= least) {
            lines << qt(fmt::format("{} {} @{}", blockerClassName(blocker.kind), split(blocker.owner, '/').back(),
                                    blocker.waves.empty() ? 0 : blocker.waves.front()));
        }
    }
    return lines;
}

QString wavesOf(const UpgradePlan& plan) {
    return qt(joinEach(plan.waves, " ", [](const Wave& wave) { return join(wave.nodes, "+"); }));
}

} // namespace

class UpgradeTest : public QObject {
    Q_OBJECT

private slots:
    void aPlanIsOrdinarySteps() {
        const std::string text = oldPool + deployment("web", 3) + budget("web", "maxUnavailable: 1") +
                                 workload("DaemonSet", "agent", "", {.spec = "volumes: [{name: tmp, emptyDir: {}}]"});
        const UpgradePlan plan = planned(text, {.surge = "1", .maxUnavailable = "1"});
        QCOMPARE(qt(joinEach(plan.steps, "; ", [](const Step& step) { return step.command(); })),
                 "add node --like a; drain a b --ignore-daemonsets --delete-emptydir-data --force; delete node a b; "
                 "add node --like b; "
                 "add node --like c; drain c --ignore-daemonsets --delete-emptydir-data --force; delete node c");
        QCOMPARE(verdictOf(plan.outcome), "safe");
        QCOMPARE(placesOf(plan.outcome.after, "agent"), "a-new-1 b-new-1 c-new-1");
        QCOMPARE(logOf(simulate(baselineOf(text), plan.steps)), logOf(plan.outcome));
    }

    // Each wave: 180 s for the node, and 30 s for the evicted pod to stop.
    void theDurationIsEstimated() {
        const UpgradePlan plan = planned(oldPool + deployment("web", 3) + noBudgets(), {.cordonFirst = true});
        QCOMPARE(plan.strategy.duration, 3 * (180 + 30));
        QCOMPARE(qt(plan.outcome.headline), "Replacing 3 nodes in 3 waves takes about 10m30s, with 3 evictions.");
    }

    void oneRunMeetsEveryBlocker() {
        const std::string twin =
            object("PodDisruptionBudget", "twin", "spec: {maxUnavailable: 1, selector: {matchLabels: {app: twice}}}");
        const UpgradePlan plan =
            planned(oldPool + deployment("single", 1, {.spec = prefers("a")}) + budget("single", "minAvailable: 1") +
                    deployment("twice", 2, {.spec = prefers("b")}) + budget("twice", "maxUnavailable: 1") + twin +
                    pod("bare", {.spec = prefers("b")}) +
                    deployment("pinned", 1, {.spec = "nodeSelector: {kubernetes.io/hostname: c}"}) +
                    deployment("cache", 1, {.spec = prefers("c") + ", volumes: [{name: tmp, emptyDir: {}}]"}));
        QCOMPARE(blockersOf(plan, Severity::Warning),
                 QStringList({"blocked for ever single @1", "blocked for ever twice @2", "nowhere to go pinned @3",
                              "never recreated bare @2", "drops to zero ready cache @3", "loses local data cache @3"}));
        QCOMPARE(plan.outcome.verdict, Verdict::Unsafe);
        QCOMPARE(plan.strategy.blockers, 4);
    }

    void theReportKeepsATranslatedClassWhole() {
        const UpgradePlan plan = planned(oldPool + deployment("single", 1) + noBudgets(), {.advise = false});
        static const Catalogue catalogue{{"drops to zero ready", "就绪数降为零"}};
        Page page(Page::Medium{});
        installCatalogue(&catalogue);
        writeUpgrade(page, plan);
        installCatalogue(nullptr);
        VERIFY_CONTAINS(qt(page.text()), "就绪数降为零: Deployment/default/single");
    }

    void dataInAHostPathGoesWithItsNode() {
        const auto losesData = [](std::string_view type, bool readOnly) {
            const std::string spec = fmt::format(
                "spec: {{selector: {{matchLabels: {{app: db}}}}, template: {{metadata: {{labels: {{app: db}}}}, "
                "spec: {{volumes: [{{name: data, hostPath: {{path: /srv, type: {}}}}}], containers: [{{name: app, "
                "image: app, volumeMounts: [{{name: data, mountPath: /data, readOnly: {}}}]}}]}}}}}}",
                type, readOnly);
            const UpgradePlan plan =
                planned(oldPool + object("Deployment", "db", spec) + noBudgets(), {.advise = false});
            return std::ranges::count(plan.blockers, BlockerClass::LosesLocalData, &Blocker::kind) > 0;
        };
        QVERIFY(losesData("Directory", false));
        QVERIFY(!losesData("Directory", true));
        QVERIFY(!losesData("Socket", false));
    }

    void aRefusedDrainHidesNothing() {
        const UpgradePlan plan =
            planned(oldPool + pod("bare", {.spec = prefers("a")}) + deployment("single", 1, {.spec = prefers("a")}) +
                        budget("single", "minAvailable: 1"),
                    {.drainFlags = {"--force=false"}});
        QCOMPARE(blockersOf(plan),
                 QStringList({"blocked for ever bare @1", "blocked for ever single @1", "never recreated bare @1"}));
    }

    void aTimeoutFailsOrForces() {
        const std::string text =
            oldPool + deployment("single", 1, {.spec = prefers("c")}) + budget("single", "minAvailable: 1");
        const UpgradePlan forced = planned(
            text, {.cordonFirst = true, .drainFlags = {"--timeout=15m"}, .forceOnTimeout = true, .advise = false});
        QCOMPARE(blockersOf(forced), QStringList({"blocked for ever single @3", "breaks a budget single @3"}));
        QCOMPARE(forced.waves[2].duration, 180 + 900 + 30);

        const std::string slow =
            oldPool + deployment("slow", 3, {.spec = prefers("c") + ", terminationGracePeriodSeconds: 600"}) +
            noBudgets();
        QCOMPARE(blockersOf(planned(slow, {.drainFlags = {"--timeout=5m"}})), QStringList{"waits slow @3"});
    }

    void noNodeIsLeftInTheDisksZone() {
        const std::string text =
            oldPool + zonalDisk("data", "zc") + deployment("db", 1, {.spec = mounts("data")}) + noBudgets();
        QCOMPARE(planned(text).outcome.verdict, Verdict::Safe);
        QCOMPARE(blockersOf(planned(text, {.zones = {"za", "za", "zb"}})), QStringList{"nowhere to go db @3"});
    }

    void newNodesMayDiffer() {
        const std::string text = oldPool +
                                 deployment("web", 6, {.requests = "cpu: 1500m", .spec = "nodeSelector: {pool: old}"}) +
                                 noBudgets();
        const auto with = [&](const std::string& flag) {
            return planned(text, {.nodeFlags = {flag}, .advise = false}).outcome;
        };
        QCOMPARE(with("--allocatable=cpu=3").verdict, Verdict::Safe);
        QCOMPARE(placesOf(with("--allocatable=cpu=2900m").after, "web"), "- - - a-new-1 b-new-1 c-new-1");
        QCOMPARE(placesOf(with("--allocatable=pods=1").after, "web"), "- - - a-new-1 b-new-1 c-new-1");
        for (const std::string flag : {"--label=pool=new", "--label=pool-", "--taint=arch=arm:NoSchedule"}) {
            QCOMPARE(placesOf(with(flag).after, "web"), "- - - - - -");
        }
    }

    // The pod prefers a to b and b to c, so it is always on the next node to go.
    void cordoningFirstMovesAPodOnce() {
        const std::string ladder = joinEach(std::array{"a", "a, b", "a, b, c"}, ", ", [](const char* nodes) {
            return fmt::format("{{weight: 100, preference: {{matchExpressions: [{{key: kubernetes.io/hostname, "
                               "operator: In, values: [{}]}}]}}}}",
                               nodes);
        });
        const std::string spec =
            "affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [" + ladder + "]}}";
        const UpgradePlan plan =
            planned(oldPool + deployment("single", 1, {.spec = spec}) + noBudgets(), {.surge = "0"});
        QCOMPARE(plan.evictions.at(0).evictions, 3);
        QCOMPARE(plan.evictions[0].pods, 1);
        QCOMPARE(qt(plan.alternatives.at(0).flags), "--surge 0 --max-unavailable 1 --cordon-first");
        QCOMPARE(plan.alternatives[0].evictions, 1);
    }

    // Two nodes gone at once leave no room for the second pod, and its budget then holds the drain.
    void itFindsBatchesThatFinish() {
        const std::string text =
            oldPool + oldNode("d") + deployment("web", 4, {.requests = "cpu: 3"}) + budget("web", "maxUnavailable: 1");
        const UpgradeRequest request{.maxUnavailable = "4"};
        const UpgradePlan plan = planned(text, request);
        QCOMPARE(verdictOf(plan.outcome), "safe: order-matters");
        QCOMPARE(wavesOf(plan), "a b c d");
        QCOMPARE(simulate(baselineOf(text), plan.steps).verdict, Verdict::Safe);
        QCOMPARE(planned(text, {.maxUnavailable = "4", .order = UpgradeOrder::Name}).outcome.verdict, Verdict::Unsafe);
        QCOMPARE(planned(text, request, {.strict = true}).outcome.verdict, Verdict::Unsafe);
    }

    // The disk's zone gets its new node only as the successor of b, so b must go before a.
    void itFindsAnOrderThatFinishes() {
        const std::string text = oldNode("a", {.zone = "za"}) + oldNode("b", {.zone = "zb"}) + zonalDisk("data", "za") +
                                 deployment("db", 2, {.spec = mounts("data")}) + budget("db", "minAvailable: 1");
        const UpgradePlan plan = planned(text, {.zones = {"zb", "za"}});
        QCOMPARE(wavesOf(plan), "b a");
        QVERIFY(plan.reordered);
    }

    void aLaterBlockageIsTracedToAnEarlierPendingPod() {
        const std::string text =
            oldPool + deployment("web", 3, {.spec = avoids("web")}) + budget("web", "maxUnavailable: 1");
        const UpgradePlan plan = planned(text, {.nodeFlags = {"--taint=new=true:NoSchedule"}, .advise = false});
        QCOMPARE(blockersOf(plan), QStringList({"blocked for ever web @2", "nowhere to go web @1"}));
        QVERIFY(qt(plan.blockers[0].message).endsWith("Wave 1 left a pod of it Pending."));
    }

    void aWaveThatHoldsEveryReplicaIsAnOutage() {
        const std::string text = oldNode("a") + oldNode("b") + deployment("web", 2) + noBudgets();
        QCOMPARE(blockersOf(planned(text, {.surge = "2"}), Severity::Warning),
                 QStringList{"drops to zero ready web @1"});
        QCOMPARE(planned(text, {.surge = "2", .order = UpgradeOrder::Name}, {.strict = true}).outcome.verdict,
                 Verdict::Unsafe);
    }

    void aHalfUpgradedPoolGoesOnFromTheCordonedNode() {
        const auto running = [](std::string_view version) {
            return fmt::format("nodeInfo: {{kubeletVersion: {}}}", version);
        };
        const std::string text =
            oldNode("a", {.status = running("v1.34.1")}) + oldNode("b", {.status = running("v1.33.5")}) +
            oldNode("c", {.spec = "unschedulable: true", .status = running("v1.33.4")}) + noBudgets();
        QCOMPARE(wavesOf(planned(text)), "c b");
        QCOMPARE(planned(text).alreadyUpgraded, std::vector<std::string>{"a"});
        QCOMPARE(wavesOf(planned(text, {.toVersion = "1.33.5"})), "c a");
        QCOMPARE(wavesOf(planned(text, {.toVersion = "1.3"})), "c a b");
    }

    void unknownNeverBecomesSafe() {
        const UpgradePlan plan = planned(oldPool + deployment("web", 3));
        QCOMPARE(plan.outcome.verdict, Verdict::Unknown);
        QCOMPARE(plan.blockers.at(0).kind, BlockerClass::Unknown);
        QCOMPARE(plan.alternatives.at(0).verdict, Verdict::Unknown);
    }

    void aFixClearsTheWholeUpgrade() {
        const std::string text = oldPool + deployment("single", 1) + budget("single", "minAvailable: 1");
        const UpgradePlan plan = planned(text);
        QVERIFY(!plan.blockers.at(0).fixes.empty());
        for (const Fix& fix : plan.blockers[0].fixes) {
            const UpgradePlan again =
                valueOf(planUpgrade(simulate(baselineOf(text), fix.steps), {.selector = "pool=old"}));
            QCOMPARE(again.outcome.verdict, Verdict::Safe);
            QCOMPARE(qt(blockersOnlyIn(plan, again).at(0).object), "PodDisruptionBudget/default/single");
        }
    }

    void aLargePoolGetsFixesAndAnOrder() {
        std::string pool;
        for (int index = 0; index < 201; ++index) {
            pool += oldNode(fmt::format("n{:03}", index));
        }
        const std::string held = pool + deployment("p", 1) + budget("p", "minAvailable: 1") + deployment("q", 1) +
                                 budget("q", "minAvailable: 1");
        const UpgradePlan plan = planned(held, {.surge = "25%"});
        std::vector<Step> steps = plan.blockers.at(0).fixes.at(0).steps;
        std::ranges::copy(plan.blockers.at(1).fixes.at(0).steps, std::back_inserter(steps));
        const auto mended = planUpgrade(simulate(baselineOf(held), steps), {.selector = "pool=old", .surge = "25%"});
        QCOMPARE(valueOf(mended).outcome.verdict, Verdict::Safe);

        // Its pods need a node each, so with over 3 of the 201 away one stays Pending and the budget holds the next.
        const UpgradePlan ordered =
            planned(pool + deployment("web", 198, {.spec = avoids("web")}) + budget("web", "maxUnavailable: 1"),
                    {.maxUnavailable = "8"});
        QVERIFY(ordered.reordered);
        QCOMPARE(verdictOf(ordered.outcome), "safe: order-matters");
    }

    void newNodesMayShutOutWhatHasNoPodToEvict() {
        const std::string text = oldPool + noBudgets() + workload("DaemonSet", "agent", "") +
                                 workload("CronJob", "nightly", "schedule: '0 0 1 1 0'");
        const UpgradePlan plan = planned(text, {.nodeFlags = {"--taint=team=a:NoSchedule"}});
        QCOMPARE(verdictOf(plan.outcome), "unsafe: shut-out template-does-not-fit");
        QCOMPARE(blockersOf(plan), QStringList{"nowhere to go nightly @0"});
        QCOMPARE(verdictOf(planned(text, {.nodeFlags = {"--label=team=a"}}).outcome), "safe");
    }

    void mereCopiesShutOutWhatNamesAnOldNode() {
        const auto verdictWith = [](std::string_view kind, std::string_view spec, const std::string& rule) {
            return verdictOf(planned(oldPool + noBudgets() + workload(kind, "w", spec, {.spec = rule})).outcome);
        };
        const std::string pinned = "nodeSelector: {kubernetes.io/hostname: b}";
        const std::string yearly = "schedule: '0 0 1 1 0'";
        QCOMPARE(verdictWith("CronJob", yearly, pinned), "unsafe: template-does-not-fit");
        QCOMPARE(verdictWith("CronJob", yearly, "nodeName: b"), "unsafe: template-does-not-fit");
        QCOMPARE(verdictWith("CronJob", yearly, "nodeSelector: {pool: old}"), "safe");
        QCOMPARE(verdictWith("Deployment", "replicas: 0", pinned), "safe: template-does-not-fit");
        VERIFY_CONTAINS(verdictWith("DaemonSet", "", pinned), "shut-out");
    }

    void aRequestThatMakesNoSenseSaysWhy() {
        const auto problem = [](const UpgradeRequest& request) { return qt(attempt(oldPool, request).error()); };
        QCOMPARE(problem({.selector = "pool=odl"}), "no node matches pool=odl. Did you mean pool=old?");
        QVERIFY(problem({.surge = "0", .maxUnavailable = "0"}).contains("at least 1"));
        QVERIFY(problem({.surge = "-1"}).contains("a count or a percentage"));
        QVERIFY(problem({.drainFlags = {"--timeout=5"}}).contains("--timeout"));
        QVERIFY(problem({.like = "z"}).contains("not found"));
        QVERIFY(problem({.nodeFlags = {"--allocatable=memroy=1Gi"}}).contains("Did you mean memory?"));
        QVERIFY(problem({.nodeFlags = {"--label=a=b,pol-"}}).contains("Did you mean pool?"));
        QVERIFY(problem({.nodeFlags = {"--taint=gpu:NoSchedule-"}}).contains("to drop"));
        QVERIFY(problem({.toVersion = "latest"}).contains("--to-version"));
    }

    void aZoneThatNothingIsInMayBeASlip() {
        const std::string text = oldPool + deployment("web", 3) + noBudgets();
        const Outcome slip = planned(text, {.zones = {"za", "zbb"}}).outcome;
        QCOMPARE(verdictOf(slip), "unknown: new-zone");
        QVERIFY(qt(slip.headline).contains("Did you mean zb?"));
        QCOMPARE(verdictOf(planned(text, {.zones = {"zd"}}, {.assumeComplete = true}).outcome), "safe: new-zone");
        QCOMPARE(verdictOf(planned(text + zonalDisk("data", "zd"), {.zones = {"zd"}}).outcome), "safe");
        QCOMPARE(verdictOf(planned(text, {.maxUnavailable = "3", .zones = {"zc", "za"}}).outcome).left(4), "safe");
    }
};

REGISTER_TEST(UpgradeTest)
#include "upgrade_test.moc"
