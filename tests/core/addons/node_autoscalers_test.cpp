#include <QTest>

#include "addons/addon.h"
#include "addons/capacity/turnover.h"
#include "analysis/autoscalers/comparison.h"
#include "analysis/sweep/sweep.h"
#include "analysis/upgrade/upgrade.h"
#include "core/addons/fleet.h"
#include "formats/text_file.h"
#include "simulation/simulation.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

Outcome playExample(std::string_view cluster, std::string_view scenario) {
    const std::string folder = PROJECT_ROOT "/resources/examples/";
    return simulate(baselineOf(valueOf(readTextFile(fmt::format("{}{}.yaml", folder, cluster)))),
                    valueOf(readSteps(fmt::format("{}addon-{}.whatif", folder, scenario))));
}

// Two zones with a node each, which its one pod keeps.
std::string busyPair(std::string_view autoscaler) {
    const bool pooled = autoscaler == "karpenter";
    const auto one = [&](const char* name, const char* zone) {
        return pooled ? poolNode(name, "c6a.large", zone) : groupNode(name, "c6a.large", "general", zone);
    };
    return (pooled ? nodePool("default") : "") + one("a", "z1") + one("b", "z2") +
           deployment("web", 2, {.requests = "cpu: 1500m"});
}

void addBothAutoscalers() {
    QTest::addColumn<std::string>("autoscaler");
    QTest::newRow("Cluster Autoscaler") << std::string("cluster-autoscaler");
    QTest::newRow("Karpenter") << std::string("karpenter");
}

} // namespace

// The node autoscalers beside one another, other add-ons and the analyses.
class NodeAutoscalersTest : public QObject {
    Q_OBJECT

private slots:
    void theExamplesDoWhatTheySay() {
        const Outcome scaled = playExample("node-group", "cluster-autoscaler");
        QCOMPARE(verdictOf(scaled), "safe");
        QCOMPARE(scaled.steps[2].checkpoint->cluster().nodes().size(), 5);
        QCOMPARE(fleetOf(scaled.after), "m5.xlarge, m5.xlarge");

        const Outcome consolidated = playExample("node-pool", "karpenter");
        QCOMPARE(verdictOf(consolidated), "safe");
        QCOMPARE(billOf(consolidated.before, Prices(consolidated.after)).perHour, 0.384);
        QVERIFY(billOf(consolidated.after, Prices(consolidated.after)).perHour < 0.384);

        const Outcome moved = playExample("node-group", "auto-mode");
        QCOMPARE(verdictOf(moved), "safe");
        QVERIFY(!placesOf(moved.after, "web").contains("general-a"));
        VERIFY_CONTAINS(placesOf(moved.after, "web"), "general-purpose-auto");
    }

    void theMigrationGoesThereAndBack() {
        const Outcome outcome = playExample("node-group", "migration");
        QCOMPARE(verdictOf(outcome), "safe");
        const Cluster& migrated = outcome.steps[5].checkpoint->cluster();
        QCOMPARE(placesOf(migrated, "web").count("default-k"), 6);
        QCOMPARE(placesOf(migrated, "log-agent").count("general"), 1);
        QCOMPARE(placesOf(outcome.after, "web").count("general"), 6);
        QVERIFY(!placesOf(outcome.after, "log-agent").contains("default-k"));
        for (const NodeTurnover& each : turnoverOf(outcome.before, outcome.after, outcome.events)) {
            const bool inGroup = outcome.after[each.node].meta.name.str().starts_with("general");
            for (const Symbol actor : {each.launchedBy, each.removedBy}) {
                QVERIFY(actor.empty() || actor == (inGroup ? "cluster-autoscaler" : "karpenter"));
            }
        }
    }

    void avoidsAShiftedZone_data() { addBothAutoscalers(); }
    void avoidsAShiftedZone() {
        QFETCH(std::string, autoscaler);
        const Outcome grown =
            playWith(autoscaler, busyPair(autoscaler), "shift zone z1\nscale deploy web --replicas=3");
        QCOMPARE(grown.after.nodes().size(), 3);
        QCOMPARE(grown.after[grown.after.nodes().back()].zone().str(), "z2");
        const Outcome idle = playWith(autoscaler, busyPair(autoscaler), "shift zone z1\nscale deploy web --replicas=0");
        QVERIFY(comingsAndGoings(idle).startsWith("-b@"));
        VERIFY_CONTAINS(allSaidIn(idle), "cannot remove a: its zone, z1, is under a zonal shift");
    }

    void aNodeOnItsWayAtTheHorizonIsUnknown_data() { addBothAutoscalers(); }
    void aNodeOnItsWayAtTheHorizonIsUnknown() {
        QFETCH(std::string, autoscaler);
        Options options = optionsWith(autoscaler);
        options.horizon = 30;
        const std::string cluster = busyPair(autoscaler) + deployment("huge", 0, {.requests = "cpu: 500"});
        const std::string grow = "scale deploy web --replicas=3";
        QCOMPARE(play(cluster, grow, options).verdict, Verdict::Unknown);
        QCOMPARE(play(cluster, grow + "\nscale deploy huge --replicas=1", options).verdict, Verdict::Unsafe);
    }

    void cannotLaunchANodeForItself_data() { addBothAutoscalers(); }
    void cannotLaunchANodeForItself() {
        QFETCH(std::string, autoscaler);
        const std::string cluster = busyPair(autoscaler) + deployment(autoscaler, 1);
        QCOMPARE(playWith(autoscaler, busyPair(autoscaler), "drain a b").verdict, Verdict::Safe);
        const Outcome outcome = playWith(autoscaler, cluster, "cordon a b\ndelete pods --all");
        QCOMPARE(verdictOf(outcome), "unsafe: autoscaler-halted workload-short");
        VERIFY_CONTAINS(allSaidIn(outcome), "has no Ready pod");
    }

    void waitsForAReadinessRule_data() { addBothAutoscalers(); }
    void waitsForAReadinessRule() {
        QFETCH(std::string, autoscaler);
        const std::string rule =
            "---\n{apiVersion: readiness.node.x-k8s.io/v1alpha1, kind: NodeReadinessRule, metadata: {name: cni}, spec: "
            "{nodeSelector: {}, conditions: [{type: Cni, requiredStatus: 'True'}], enforcementMode: continuous, "
            "taint: {key: readiness.k8s.io/cni, effect: NoSchedule}}}\n";
        const Outcome outcome = playWith(autoscaler + " node-readiness.report-after=5m", busyPair(autoscaler) + rule,
                                         "condition a b Cni=True\nscale deploy web --replicas=3");
        QCOMPARE(comingsAndGoings(outcome).count('+'), 1);
        QVERIFY(outcome.duration > 300);
        QCOMPARE(outcome.verdict, Verdict::Safe);
    }

    void theOthersAnswerWithoutAStep() {
        const std::string cluster =
            groupNode("a", "m5.large") + groupNode("b", "m5.large") + deployment("web", 2, {.requests = "cpu: 100m"}) +
            "---\n{apiVersion: autoscaling.k8s.io/v1, kind: VerticalPodAutoscaler, metadata: {name: web}, spec: "
            "{targetRef: {kind: Deployment, name: web}, updatePolicy: {updateMode: Initial}}, status: {recommendation: "
            "{containerRecommendations: [{containerName: app, target: {cpu: 5}}]}}}\n";
        QCOMPARE(verdictOf(playWith("", cluster, "")), "safe");
        const Outcome outcome = playWith("cluster-autoscaler", cluster, "");
        QCOMPARE(verdictOf(outcome), "unsafe: workload-short");
        QCOMPARE(outcome.reports.back().figures.at("after"), 0.096);
    }

    // A grace period of 5m makes the drains, one at a time, outlast the horizon.
    void aLongScaleDownIsNoFight() {
        std::string cluster =
            deployment("web", 20, {.requests = "cpu: 100m", .spec = "terminationGracePeriodSeconds: 300"});
        for (int index = 0; index < 20; ++index) {
            cluster += groupNode(fmt::format("n{}", index), "m5.large");
        }
        const Outcome outcome = playWith("cluster-autoscaler", cluster, "");
        QCOMPARE(verdictOf(outcome), "unknown");
        VERIFY_CONTAINS(qt(outcome.headline), "Cluster Autoscaler is still removing nodes");
    }

    void takesTheNodeThatTheDeschedulerEmpties() {
        const std::string policy =
            "---\n{apiVersion: descheduler/v1alpha2, kind: DeschedulerPolicy, profiles: [{name: p, "
            "plugins: {deschedule: {enabled: [RemovePodsViolatingNodeTaints]}}}]}\n";
        const std::string cluster = nodePool("default", {.disruption = "consolidationPolicy: WhenEmpty"}) + policy +
                                    poolNode("a", "m5.large") + groupNode("b", "m5.large") +
                                    tenant("web", "a", "cpu: 1");
        QCOMPARE(playWith("karpenter", cluster, "taint node a old:NoSchedule").after.nodes().size(), 2);
        const Outcome outcome = playWith("karpenter", cluster, "taint node a old:NoSchedule\ndeschedule");
        QCOMPARE(placesOf(outcome.after, "web"), "b");
        QCOMPARE(outcome.after.nodes().size(), 1);
    }

    void sweepsAndUpgradesUseIt_data() { addBothAutoscalers(); }
    void sweepsAndUpgradesUseIt() {
        QFETCH(std::string, autoscaler);
        const auto baseline = baselineOf(busyPair(autoscaler));
        for (const auto kind : {SweepKind::DrainNodes, SweepKind::FailZones}) {
            QCOMPARE(valueOf(sweep(baseline, {.kind = kind}, optionsWith(""))).rows.front().verdict, Verdict::Unsafe);
            QCOMPARE(valueOf(sweep(baseline, {.kind = kind}, optionsWith(autoscaler))).rows.front().verdict,
                     Verdict::Safe);
        }
        const UpgradePlan plan = valueOf(planUpgrade(simulate(baseline, {}, optionsWith(autoscaler)),
                                                     {.selector = "kubernetes.io/hostname", .advise = false}));
        QCOMPARE(plan.outcome.verdict, Verdict::Safe);
        QCOMPARE(placesOf(plan.outcome.after, "web"), "a-new-1 b-new-1");
    }

    void pricesComeFromTheUsersTable() {
        const std::string cluster = nodePool("default", {.requirements = ""}) + groupNode("a", "m5.large") +
                                    deployment("web", 0, {.requests = "cpu: 3"});
        Options options = optionsWith("karpenter cost.spot-discount=75");
        QVERIFY(chooseSetting(options.addons, **findAddon("cost"), "instance-types",
                              "instance_type,vcpu,memory_mib,usd_per_hour\nbig,8,16384,2\nsmall,4,8192,1\n"));
        const Outcome outcome = play(cluster, "scale deploy web --replicas=1", options);
        QCOMPARE(fleetOf(outcome.after), "m5.large, small spot");
        QCOMPARE(outcome.reports.back().figures.at("after"), 0.25);
        VERIFY_CONTAINS(allSaidIn(outcome), "Spot is assumed to be 75% cheaper");
        VERIFY_CONTAINS(allSaidIn(outcome), "leaves out 1 node before and 1 after");
        QVERIFY(playWith("", cluster, "cordon a").reports.empty());
    }

    // The group can only add another m5.2xlarge, at $0.384. Karpenter ends on a c6a.2xlarge and a c6a.large.
    void comparesTheTwo() {
        const std::string cluster = groupNode("a", "m5.2xlarge") + tenant("db", "a", "cpu: 7500m") +
                                    deployment("web", 0, {.requests = "cpu: 1"});
        const AutoscalerComparison comparison = valueOf(compareAutoscalers(
            baselineOf(cluster),
            valueOf(parseSteps("configure ca enabled=true max.general=2\nscale deploy web --replicas=1")),
            optionsWith("")));
        QStringList summaries;
        for (const AutoscalerRun& run : comparison.runs) {
            summaries << qt(fmt::format("{} {} +{} -{} waits {}", verdictName(run.outcome.verdict),
                                        formatPrice(run.after.perHour), run.launched, run.removed, run.longestWait));
        }
        QCOMPARE(summaries.join("; "),
                 "unsafe $0.384 +0 -0 waits 0; safe $0.768 +1 -0 waits 190; safe $0.3825 +2 -1 waits 61");
        QCOMPARE(qt(comparison.headline), "Both end safe. Karpenter ends $0.3855 an hour cheaper (50%).");
    }
};

REGISTER_TEST(NodeAutoscalersTest)
#include "node_autoscalers_test.moc"
