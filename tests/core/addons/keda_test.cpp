#include <QTest>

#include "core/addons/scaling.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string lagTrigger =
    "{type: kafka, metadata: {topic: orders, lagThreshold: '10', activationLagThreshold: '5'}}";

std::string workerUnder(int replicas, std::string_view spec, std::string_view triggers = lagTrigger,
                        std::string_view meta = {}) {
    return roomyNode() + deployment("worker", replicas, {.requests = "cpu: 1"}) +
           customObject("keda.sh/v1alpha1", "ScaledObject", "worker",
                        fmt::format("spec: {{scaleTargetRef: {{name: worker}}, triggers: [{}], {}}}", triggers, spec),
                        meta);
}

} // namespace

class KedaTest : public QObject {
    Q_OBJECT

private slots:
    void followsItsRules_data() {
        addScalingColumns();
        const std::string idle = workerUnder(0, "");
        addScalingRow("at the activation threshold", idle, "metric deploy/worker kafka=5", "safe");
        addScalingRow("above it", idle, "metric deploy/worker kafka=6", "1@0 safe");
        addScalingRow("then as an HPA", idle, "metric so/worker orders=61", "1@0 4@15 7@30 safe");
        addScalingRow("the maximum", workerUnder(2, "maxReplicaCount: 3"), "metric deploy/worker s0=500",
                      "3@0 safe: autoscaler-at-maximum");
        addScalingRow("to zero after the cooldown", workerUnder(3, "cooldownPeriod: 60"),
                      "metric deploy/worker kafka=0", "0@60 safe");
        // It was last active at 60s.
        addScalingRow("activity restarts the cooldown", workerUnder(1, "cooldownPeriod: 60"),
                      "metric deploy/worker kafka=0\nwait 30s\nmetric deploy/worker kafka=9\nwait 30s\nmetric "
                      "deploy/worker kafka=0",
                      "0@120 safe");
        addScalingRow("zero is no outage, and breaks no budget",
                      workerUnder(1, "cooldownPeriod: 30") + budget("worker", "minAvailable: 1"),
                      "metric deploy/worker kafka=0\nwait 2m\nmetric deploy/worker kafka=9", "0@30 1@120 safe");
        addScalingRow("a minimum", workerUnder(5, "minReplicaCount: 2"), "metric deploy/worker kafka=0", "2@300 safe");
        addScalingRow("an idle count", workerUnder(2, "minReplicaCount: 2, idleReplicaCount: 0"),
                      "metric deploy/worker kafka=0\nwait 10m\nmetric deploy/worker kafka=6", "0@300 2@600 safe");
        addScalingRow("an initial cooldown", workerUnder(1, "cooldownPeriod: 10, initialCooldownPeriod: 200"),
                      "metric deploy/worker kafka=0", "0@200 safe");
        addScalingRow("without a figure nothing moves", workerUnder(3, ""), "wait 1h", "safe");
        addScalingRow("cpu alone never reaches zero",
                      workerUnder(3, "", "{type: cpu, metricType: Utilization, metadata: {value: '50'}}"),
                      "metric deploy/worker cpu=0", "1@300 safe");
        addScalingRow(
            "a Value",
            workerUnder(2, "maxReplicaCount: 4", "{type: prometheus, metricType: Value, metadata: {threshold: '100'}}"),
            "metric deploy/worker prometheus=150\nwait 10s\nmetric deploy/worker prometheus=100", "3@0 safe");
        addScalingRow("a silent second trigger",
                      workerUnder(1, "", lagTrigger + ", {type: redis, metadata: {listLength: '5'}}"),
                      "metric deploy/worker kafka=0", "unknown");
        addScalingRow("paused", workerUnder(2, "", lagTrigger, "annotations: {autoscaling.keda.sh/paused: 'true'}"),
                      "metric deploy/worker kafka=90", "safe");
        addScalingRow("paused at a count", idle,
                      "annotate so/worker autoscaling.keda.sh/paused-replicas=4\nmetric deploy/worker kafka=90",
                      "4@0 safe");
        const auto annotated = [](int replicas, std::string_view key) {
            return workerUnder(replicas, "", lagTrigger,
                               fmt::format("annotations: {{autoscaling.keda.sh/{}: 'true'}}", key));
        };
        addScalingRow("paused outwards", annotated(2, "paused-scale-out"), "metric deploy/worker kafka=90", "safe");
        addScalingRow("paused outwards at zero", annotated(0, "paused-scale-out"), "metric deploy/worker kafka=90",
                      "safe");
        addScalingRow("but not inwards", annotated(4, "paused-scale-out"), "metric deploy/worker kafka=20",
                      "2@300 safe");
        addScalingRow("paused inwards", annotated(2, "paused-scale-in"), "metric deploy/worker kafka=0", "safe");
        addScalingRow("but not outwards", annotated(2, "paused-scale-in"), "metric deploy/worker kafka=40", "4@0 safe");
        addScalingRow("forced to be active", annotated(0, "force-activation"), "metric deploy/worker kafka=0",
                      "1@0 safe");
        // The clock of a cluster of manifests starts at midnight.
        addScalingRow(
            "cron",
            workerUnder(
                0, "",
                "{type: cron, metadata: {timezone: UTC, start: 0 6 * * *, end: 0 7 * * *, desiredReplicas: '3'}}"),
            "wait 8h", "1@21600 3@21615 0@25500 safe");
        addScalingRow("its own HPA is not counted twice",
                      workerUnder(1, "") +
                          object("HorizontalPodAutoscaler", "keda-hpa-worker",
                                 "spec: {scaleTargetRef: {kind: Deployment, name: worker}, maxReplicas: 100}"),
                      "metric deploy/worker kafka=30", "3@0 safe");
        addScalingRow("another HPA",
                      workerUnder(1, "") +
                          object("HorizontalPodAutoscaler", "other",
                                 "spec: {scaleTargetRef: {kind: Deployment, name: worker}, maxReplicas: 100}"),
                      "metric deploy/worker kafka=30", "unknown");
        addScalingRow("a formula", workerUnder(1, "advanced: {scalingModifiers: {formula: a + b}}"),
                      "metric deploy/worker kafka=30", "unknown");
        addScalingRow("it may undo a scale", workerUnder(1, ""), "scale deploy/worker --replicas=0", "unknown");
        addScalingRow("deleted", workerUnder(1, ""), "metric deploy/worker kafka=0\ndelete scaledobject worker",
                      "safe");
    }
    void followsItsRules() { QTEST(scalingOf(playScalingRow()), "expected"); }
};

REGISTER_TEST(KedaTest)
#include "keda_test.moc"
