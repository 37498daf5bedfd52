#include <QTest>

#include "core/addons/scaling.h"
#include "model/names.h"
#include "model/text.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string twoCores = "target: {cpu: 2}, lowerBound: {cpu: 1500m}, upperBound: {cpu: 3}";

std::string vpaFor(std::string_view spec, std::string_view recommendation = twoCores) {
    return customObject(
        "autoscaling.k8s.io/v1", "VerticalPodAutoscaler", "api",
        fmt::format("spec: {{targetRef: {{apiVersion: apps/v1, kind: Deployment, name: api}}, {}}}, "
                    "status: {{recommendation: {{containerRecommendations: [{}]}}}}",
                    spec, recommendation.empty() ? "" : fmt::format("{{containerName: app, {}}}", recommendation)));
}

std::string apiPods(int replicas, const std::string& limits = {}) {
    return deployment("api", replicas, {.requests = "cpu: 1", .limits = limits});
}

// The millicores that each pod requests, with its limit; the seconds of the evictions; and the verdict.
QString sizesOf(const Outcome& outcome) {
    std::vector<std::string> words;
    for (const PodId id : outcome.after.pods()) {
        const Pod& pod = outcome.after[id];
        const auto limit = pod.spec().containers.front().limits.find(names::cpu);
        words.push_back(fmt::format("{}{}", pod.shape->requests.cpu, limit ? fmt::format("/{}", limit->milli()) : ""));
    }
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        if (const Event& event = outcome.events[index]; event.type == EventType::Evicted && event.addon == "vpa") {
            words.push_back(fmt::format("@{}", event.time));
        }
    }
    return qt(join(words, " ") + " ") + verdictOf(outcome);
}

} // namespace

class VpaTest : public QObject {
    Q_OBJECT

private slots:
    void followsItsRules_data() {
        addScalingColumns();
        const std::string two = roomyNode() + apiPods(2);
        const auto inMode = [](std::string_view mode) {
            return vpaFor(fmt::format("updatePolicy: {{updateMode: '{}'}}", mode));
        };
        const auto withPolicy = [](std::string_view policy) {
            return vpaFor(fmt::format("resourcePolicy: {{containerPolicies: [{{containerName: {}}}]}}", policy));
        };
        addScalingRow("one of two a minute", two + vpaFor(""), "wait 1s", "2000 2000 @0 @60 safe");
        addScalingRow("two of five", roomyNode() + apiPods(5) + inMode("Auto"), "wait 1s",
                      "2000 2000 2000 2000 2000 @0 @0 @60 @60 @120 safe");
        addScalingRow("within a budget", roomyNode() + apiPods(4) + vpaFor("") + budget("api", "maxUnavailable: 1"),
                      "wait 1s", "2000 2000 2000 2000 @0 @60 @120 @180 safe");
        addScalingRow("held by a budget", two + vpaFor("") + budget("api", "minAvailable: 2"), "wait 5m",
                      "1000 1000 safe");
        addScalingRow("a lone replica", roomyNode() + apiPods(1) + vpaFor(""), "wait 5m", "1000 safe");
        addScalingRow("unless it may", roomyNode() + apiPods(1) + vpaFor("updatePolicy: {minReplicas: 1}"), "wait 5m",
                      "2000 @0 safe: brief-outage");
        addScalingRow("Off", two + inMode("Off"), "scale deploy/api --replicas=3\nwait 5m", "1000 1000 1000 safe");
        addScalingRow("Initial", two + inMode("Initial"), "scale deploy/api --replicas=3\nwait 5m",
                      "1000 1000 2000 safe");
        addScalingRow("a step that takes no time evicts nothing", two + vpaFor(""), "cordon a", "1000 1000 safe");
        addScalingRow("within the bounds",
                      two + vpaFor("", "target: {cpu: 1200m}, lowerBound: {cpu: 1}, upperBound: {cpu: 2}"), "wait 5m",
                      "1000 1000 safe");
        addScalingRow("but old, and 10% off",
                      two + vpaFor("", "target: {cpu: 1200m}, lowerBound: {cpu: 1}, upperBound: {cpu: 2}"), "wait 13h",
                      "1200 1200 @43200 @43260 safe");
        addScalingRow("maxAllowed", two + withPolicy("'*', maxAllowed: {cpu: 1700m}"), "wait 5m",
                      "1700 1700 @0 @60 safe");
        addScalingRow("a container that is off", two + withPolicy("app, mode: 'Off'"), "wait 5m", "1000 1000 safe");
        addScalingRow("memory only", two + withPolicy("app, controlledResources: [memory]"), "wait 5m",
                      "1000 1000 safe");
        addScalingRow("the limit keeps its ratio", roomyNode() + apiPods(2, "cpu: 1500m") + vpaFor(""), "wait 5m",
                      "2000/3000 2000/3000 @0 @60 safe");
        addScalingRow("or caps the request",
                      roomyNode() + apiPods(2, "cpu: 1500m") + withPolicy("app, controlledValues: RequestsOnly"),
                      "wait 5m", "1500/1500 1500/1500 @0 @60 safe");
        addScalingRow("only downwards",
                      two + vpaFor("updatePolicy: {evictionRequirements: [{resources: [cpu], changeRequirement: "
                                   "TargetLowerThanRequests}]}"),
                      "wait 5m", "1000 1000 safe");
        addScalingRow("usage and 15%", two + vpaFor("", ""), "usage deploy/api cpu=2", "2300 2300 @0 @60 safe");
        addScalingRow("at least 25m", two + vpaFor("", ""), "usage deploy/api cpu=1m", "25 25 @0 @60 safe");
        addScalingRow("too large for the node",
                      node("a") + noBudgets() + apiPods(2) + vpaFor("", "target: {cpu: 5}, lowerBound: {cpu: 5}"),
                      "wait 5m", "1000 5000 @0 unsafe: workload-short");
        addScalingRow("a drained pod comes back larger",
                      node("a") + node("b", {.room = "cpu: 1500m, memory: 1Gi, pods: 9"}) + noBudgets() +
                          deployment("api", 1, {.requests = "cpu: 1", .spec = prefers("a")}) + inMode("Initial"),
                      "drain a", "2000 unsafe: workload-short");
        addScalingRow("in place", two + inMode("InPlaceOrRecreate"), "wait 5m", "2000 2000 safe");
        const std::string tight = node("a", {.room = "cpu: 2500m, memory: 1Gi, pods: 9"}) + noBudgets() + apiPods(2);
        // With one of two Pending, the tolerance forbids a resize of the other.
        addScalingRow("deferred for five minutes", tight + inMode("InPlaceOrRecreate"), "wait 1s",
                      "1000 2000 @300 unsafe: workload-short");
        addScalingRow("InPlace never evicts", tight + inMode("InPlace"), "wait 1h", "1000 1000 safe");
    }
    void followsItsRules() { QTEST(sizesOf(playScalingRow()), "expected"); }
};

REGISTER_TEST(VpaTest)
#include "vpa_test.moc"
