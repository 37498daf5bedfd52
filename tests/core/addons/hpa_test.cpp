#include <QTest>

#include "core/addons/scaling.h"
#include "formats/text_file.h"
#include "simulation/simulation.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string halfOfCpu =
    "{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}";
const std::string hundredAPod =
    "{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 100}}}";

std::string hpaFor(std::string_view metrics, std::string_view more = {}, std::string_view status = {},
                   std::string_view name = "web") {
    return object(
        "HorizontalPodAutoscaler", name,
        fmt::format("spec: {{scaleTargetRef: {{apiVersion: apps/v1, kind: Deployment, name: web}}, maxReplicas: 20, "
                    "metrics: [{}], {}}}, status: {{{}}}",
                    metrics, more, status));
}

// Each pod requests one core, so at a target of 50% the replicas are twice the load.
std::string webUnder(int replicas, const std::string& autoscaler) {
    return roomyNode() + deployment("web", replicas, {.requests = "cpu: 1, memory: 1Gi"}) + autoscaler;
}

} // namespace

class HpaTest : public QObject {
    Q_OBJECT

private slots:
    void followsItsRules_data() {
        addScalingColumns();
        const std::string four = webUnder(4, hpaFor(halfOfCpu));
        addScalingRow("the ratio, rounded up", four, "metric deploy/web cpu=2600m", "6@0 safe");
        addScalingRow("within the tolerance", four, "metric deploy/web cpu=2.2", "safe");
        addScalingRow("past the tolerance", four, "metric deploy/web cpu=2.24", "5@0 safe");
        addScalingRow("a tolerance of its own", four, "configure hpa tolerance=0.3\nmetric deploy/web cpu=2.5", "safe");
        addScalingRow("at most double", webUnder(1, hpaFor(halfOfCpu)), "metric deploy/web cpu=9",
                      "4@0 8@15 16@30 18@45 safe");
        addScalingRow("the maximum", four, "metric deploy/web cpu=50", "8@0 16@15 20@30 safe: autoscaler-at-maximum");
        addScalingRow("down after five minutes", four, "metric hpa/web cpu=1", "2@300 safe");
        addScalingRow("a dip is ridden out", four, "metric deploy/web cpu=1\nwait 4m\nmetric deploy/web cpu=2", "safe");
        addScalingRow("the window counts from the fall", four,
                      "metric deploy/web cpu=4\nwait 10m\nmetric deploy/web cpu=1", "8@0 2@900 safe");
        addScalingRow("the minimum", webUnder(4, hpaFor(halfOfCpu, "minReplicas: 3")), "metric deploy/web cpu=0",
                      "3@300 safe");
        addScalingRow("up to the minimum without a figure", webUnder(1, hpaFor(halfOfCpu, "minReplicas: 3")),
                      "cordon a\nuncordon a", "3@0 safe");
        addScalingRow("v1",
                      webUnder(4, customObject("autoscaling/v1", "HorizontalPodAutoscaler", "web",
                                               "spec: {scaleTargetRef: {kind: Deployment, name: web}, maxReplicas: 9, "
                                               "targetCPUUtilizationPercentage: 25}")),
                      "metric deploy/web cpu=1.5", "6@0 safe");
        addScalingRow("80% of cpu by default", webUnder(4, hpaFor("")), "metric deploy/web cpu=4", "5@0 safe");
        addScalingRow("usage", four, "usage deploy/web cpu=750m", "6@0 safe");
        addScalingRow("usage after a load", four, "metric deploy/web cpu=2\nusage deploy/web cpu=1", "8@15 safe");
        addScalingRow("its status, once time passes",
                      webUnder(4, hpaFor(hundredAPod, "",
                                         "currentReplicas: 4, currentMetrics: [{type: External, external: {metric: "
                                         "{name: queue}, current: {averageValue: 150}}}]")),
                      "wait 1m", "6@0 safe");
        const std::string two = webUnder(4, hpaFor(halfOfCpu + ", " + hundredAPod));
        addScalingRow("the larger of two", two, "metric deploy/web cpu=3 queue=700", "7@0 safe");
        addScalingRow("up on one of two", two, "metric deploy/web queue=700", "7@0 unknown");
        addScalingRow("never down on one of two", two, "metric deploy/web queue=100", "unknown");
        addScalingRow(
            "a rate",
            webUnder(
                2, hpaFor(hundredAPod, "behavior: {scaleUp: {policies: [{type: Pods, value: 3, periodSeconds: 60}]}}")),
            "metric deploy/web queue=1000", "5@0 8@60 10@120 safe");
        addScalingRow("a share, rounded up",
                      webUnder(10, hpaFor(hundredAPod, "behavior: {scaleDown: {stabilizationWindowSeconds: 0, "
                                                       "policies: [{type: Percent, value: 25, periodSeconds: 60}]}}")),
                      "metric deploy/web queue=300", "7@0 5@60 3@120 safe");
        addScalingRow("a window upwards",
                      webUnder(2, hpaFor(hundredAPod, "behavior: {scaleUp: {stabilizationWindowSeconds: 120}}")),
                      "metric deploy/web queue=1000", "6@120 10@135 safe");
        addScalingRow("never down", webUnder(4, hpaFor(hundredAPod, "behavior: {scaleDown: {selectPolicy: Disabled}}")),
                      "metric deploy/web queue=1", "safe");
        addScalingRow("zero means hands off", four, "scale deploy/web --replicas=0\nmetric deploy/web cpu=9", "safe");
        addScalingRow("it undoes a scale", four, "metric deploy/web cpu=2\nscale deploy/web --replicas=9", "4@15 safe");
        addScalingRow("it may undo a scale", four, "scale deploy/web --replicas=9", "unknown");
        addScalingRow("switched off", four, "configure hpa enabled=false\nmetric deploy/web cpu=3", "safe");
        addScalingRow("and on again", four,
                      "configure hpa enabled=off\nmetric deploy/web cpu=3\nwait 1m\nconfigure HPA enabled=true",
                      "6@60 safe");
        addScalingRow("an edit counts from its next turn", four,
                      "metric deploy/web cpu=2\nwait 35s\npatch hpa web -p '{spec: {minReplicas: 7}}'", "7@45 safe");
        addScalingRow("a misspelt metric", four, "metric deploy/web cpus=3", "unsafe: step-refused");
        addScalingRow("no autoscaler", webUnder(4, ""), "metric deploy/web cpu=3", "safe: load-unread");
        addScalingRow("two autoscalers", four + hpaFor(halfOfCpu, "", "", "other"), "metric deploy/web cpu=3",
                      "safe: autoscaler-idle");
        addScalingRow("no request", roomyNode() + deployment("web", 2) + hpaFor(halfOfCpu), "metric deploy/web cpu=3",
                      "safe: autoscaler-idle");
        addScalingRow("replicas that stay Pending",
                      node("a") + noBudgets() + deployment("web", 4, {.requests = "cpu: 1"}) + hpaFor(halfOfCpu),
                      "metric deploy/web cpu=5", "8@0 10@15 unsafe: workload-short");
    }
    void followsItsRules() { QTEST(scalingOf(playScalingRow()), "expected"); }

    void saysWhy() {
        const Outcome outcome = play(webUnder(2, hpaFor(halfOfCpu)), "metric deploy/web cpu=5");
        QVERIFY2(logOf(outcome).contains("2 to 4: cpu is 250% of requests against a target of 50%, which asks for 10; "
                                         "one step goes up to 4 [hpa]"),
                 qPrintable(logOf(outcome)));
        QCOMPARE(outcome.reports.at(0).rows.at(0).at(3), "10");
    }

    void leavesTheBaselineAsItIsUnlessAskedFor() {
        const std::string cluster = webUnder(1, hpaFor(halfOfCpu, "minReplicas: 3"));
        QCOMPARE(scalingOf(play(cluster, "")), "safe");
        const Outcome asked = play(cluster, "", {.addons = {{"hpa", {{"enabled", "true"}}}}});
        QCOMPARE(scalingOf(asked), "3@0 safe");
        QCOMPARE(placesOf(asked.before, "web"), "a");
    }

    void aLoadLeadsToNodesAndBack() {
        const std::string folder = PROJECT_ROOT "/resources/examples/";
        const auto baseline = baselineOf(readTextFile(folder + "autoscaling.yaml").value());
        const Outcome outcome = simulate(baseline, readSteps(folder + "addon-chain.whatif").value());
        QCOMPARE(verdictOf(outcome), "safe");
        const Cluster& atPeak = outcome.steps.at(2).checkpoint->cluster();
        QCOMPARE(placesOf(atPeak, "web").split(' ').size(), 34); // 10 cores at 60% of 500m
        QVERIFY(!placesOf(atPeak, "web").startsWith('-') && atPeak.nodes().size() > 3);
        QVERIFY(!timesOf(outcome, EventType::Unschedulable).isEmpty());
        QCOMPARE(placesOf(outcome.after, "web").split(' ').size(), 3);
        QCOMPARE(outcome.after.nodes().size(), 3U);
    }

    void aResumedRunIsTheSame() {
        const auto baseline = baselineOf(webUnder(2, hpaFor(halfOfCpu)));
        const auto steps = parseSteps("metric deploy/web cpu=8\nwait 20s\nmetric deploy/web cpu=1\nwait 1m").value();
        const Outcome half = simulate(baseline, {steps.begin(), steps.begin() + 2});
        QCOMPARE(logOf(simulate(baseline, steps, {}, &half)), logOf(simulate(baseline, steps)));
    }
};

REGISTER_TEST(HpaTest)
#include "hpa_test.moc"
