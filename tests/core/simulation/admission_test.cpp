#include <QTest>

#include "core/support/clusters.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

std::string limitRange(std::string_view item) {
    return object("LimitRange", "range", fmt::format("spec: {{limits: [{{{}}}]}}", item));
}

std::string quota(std::string_view hard, std::string_view more = {}) {
    return object("ResourceQuota", "q", fmt::format("spec: {{hard: {{{}}}, {}}}", hard, more));
}

const std::string high = object("PriorityClass", "high", "value: 100, preemptionPolicy: Never");
const std::string kata = object("RuntimeClass", "kata",
                                "handler: kata, overhead: {podFixed: {cpu: 250m}}, scheduling: {nodeSelector: "
                                "{sandbox: kata}, tolerations: [{key: sandbox, operator: Exists}]}");

ShapePtr admitted(const std::string& policies, const PodParts& parts) {
    const auto baseline = baselineOf(policies + pod("p", parts));
    return baseline->cluster[podNamed(baseline->cluster, "p")].shape;
}

} // namespace

class AdmissionTest : public QObject {
    Q_OBJECT

private slots:
    void answersAsTheApiServer_data() {
        QTest::addColumn<QString>("policies");
        QTest::addColumn<QString>("manifest");
        QTest::addColumn<QString>("message");
        const auto addRow = [](const char* name, const std::string& policies, const PodParts& parts,
                               const std::string& reason) {
            QTest::newRow(name) << qt(policies) << qt(pod("p", parts))
                                << qt(reason.empty() ? "" : "pods \"p\" is forbidden: " + reason);
        };
        addRow("below min", limitRange("type: Container, min: {cpu: 200m}"), {.requests = "cpu: 100m"},
               "minimum cpu usage per Container is 200m, but request is 100m");
        addRow("above max", limitRange("type: Container, max: {memory: 1Gi}"), {.limits = "memory: 1.5Gi"},
               "maximum memory usage per Container is 1Gi, but limit is 1536Mi");
        addRow("at both bounds", limitRange("type: Container, min: {cpu: 1}, max: {cpu: 1}"), {.limits = "cpu: 1"}, "");
        addRow("no request", limitRange("type: Pod, min: {cpu: 1}"), {},
               "minimum cpu usage per Pod is 1.  No request is specified");
        addRow("no limit", limitRange("type: Pod, max: {cpu: 1}"), {},
               "maximum cpu usage per Pod is 1.  No limit is specified");
        addRow("ratio", limitRange("type: Container, maxLimitRequestRatio: {cpu: 2}"),
               {.requests = "cpu: 200m", .limits = "cpu: 500m"},
               "cpu max limit to request ratio per Container is 2, but provided ratio is 2.500000");

        const std::string used = observedPod("used", "a", {.requests = "cpu: 1500m, memory: 1Gi"});
        addRow("exceeded", used + quota("requests.memory: 1Gi, cpu: 2, pods: 5"), {.requests = "cpu: 1, memory: 1Mi"},
               "exceeded quota: q, requested: cpu=1,requests.memory=1Mi, used: cpu=1500m,requests.memory=1Gi, "
               "limited: cpu=2,requests.memory=1Gi");
        addRow("filled exactly", used + quota("cpu: 2"), {.requests = "cpu: 500m"}, "");
        addRow("finished pods are free", observedPod("done", "a", {.status = "phase: Succeeded"}) + quota("pods: 1"),
               {}, "");
        addRow("unspecified", quota("requests.cpu: 2, limits.memory: 1Gi"), {},
               "failed quota: q: must specify limits.memory for: app; requests.cpu for: app");
        addRow("specified by a LimitRange", quota("limits.cpu: 2") + limitRange("type: Container, max: {cpu: 1}"), {},
               "");
        addRow("specified at pod level", quota("cpu: 2"), {.spec = "resources: {requests: {cpu: 1}}"}, "");
        addRow("extended", quota("requests.example.com/gpu: 1"), {.limits = "example.com/gpu: 2"},
               "exceeded quota: q, requested: requests.example.com/gpu=2, used: requests.example.com/gpu=0, "
               "limited: requests.example.com/gpu=1");
        addRow("overhead is charged", kata + quota("cpu: 1"), {.requests = "cpu: 1", .spec = "runtimeClassName: kata"},
               "exceeded quota: q, requested: cpu=1250m, used: cpu=0, limited: cpu=1");

        const std::string none = "exceeded quota: q, requested: pods=1, used: pods=0, limited: pods=0";
        const std::string byClass =
            high + quota("pods: 0", "scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, "
                                    "values: [high]}]}");
        addRow("BestEffort", quota("pods: 0", "scopes: [BestEffort]"), {}, none);
        addRow("not BestEffort", quota("pods: 0", "scopes: [BestEffort]"), {.requests = "cpu: 1"}, "");
        addRow("Terminating", quota("pods: 0", "scopes: [Terminating]"), {.spec = "activeDeadlineSeconds: 9"}, none);
        addRow("every scope must match", quota("pods: 0", "scopes: [Terminating, BestEffort]"), {}, "");
        addRow("of the class", byClass, {.spec = "priorityClassName: high"}, none);
        addRow("of no class", byClass, {}, "");

        addRow("unknown class", high, {.spec = "priorityClassName: low"}, "no PriorityClass with name low was found");
        addRow("own priority", high, {.spec = "priorityClassName: high, priority: 5"},
               "the integer value of priority (5) must not be provided in pod spec; priority admission controller "
               "computed 100 from the given PriorityClass name");
        addRow("unknown runtime", kata, {.spec = "runtimeClassName: gvisor"},
               "pod rejected: RuntimeClass \"gvisor\" not found");
        addRow("own overhead", kata, {.spec = "runtimeClassName: kata, overhead: {cpu: 1}"},
               "pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead");
        addRow("selector conflict", kata, {.spec = "runtimeClassName: kata, nodeSelector: {sandbox: none}"},
               "conflict: runtimeClass.scheduling.nodeSelector[sandbox] = kata; pod.spec.nodeSelector[sandbox] = none");
    }
    void answersAsTheApiServer() {
        QFETCH(const QString, policies);
        QFETCH(const QString, manifest);
        const Outcome outcome = play(node("a") + policies.toStdString(), applying(manifest.toStdString()));
        QTEST(qt(outcome.steps.front().message), "message");
    }

    void limitRangeFillsOnlyWhatIsAbsent() {
        const std::string range = limitRange("type: Container, default: {cpu: 2}, defaultRequest: {cpu: 300m}");
        QCOMPARE(admitted(range, {})->requests.cpu, 300);
        QCOMPARE(admitted(range, {.limits = "cpu: 1"})->requests.cpu, 1000);
        QCOMPARE(
            admitted(range, {.requests = "cpu: 100m", .spec = "initContainers: [{name: i, image: i}]"})->requests.cpu,
            300);
        QCOMPARE(admitted(limitRange("type: Container, max: {cpu: 2}"), {})->requests.cpu, 2000);
        VERIFY_CONTAINS(qt(play(range, applying(pod("p", {.requests = "cpu: 3"}))).headline),
                        "must be less than or equal to cpu limit of 2");
    }

    void classesFillInThePod() {
        const std::string classes = high + kata + object("PriorityClass", "usual", "value: 7, globalDefault: true");
        QCOMPARE(admitted(classes, {})->priority(), 7);
        QCOMPARE(admitted(classes, {.spec = "priorityClassName: system-node-critical"})->priority(), 2'000'001'000);
        QVERIFY(admitted(classes, {.spec = "priorityClassName: high"})->spec.preempts == false);

        const std::string sandbox =
            node("plain") +
            node("kata", {.labels = "sandbox: kata", .spec = "taints: [{key: sandbox, effect: NoSchedule}]"});
        const auto baseline = baselineOf(classes + sandbox + pod("p", {.spec = "runtimeClassName: kata"}));
        QCOMPARE(placesOf(baseline->cluster, "p"), "kata");
        QCOMPARE(baseline->cluster.load(baseline->cluster.findNode(Symbol("kata"))).requested.cpu, 250);
    }

    void addsOnlyTheMissingDefaultTolerations() {
        const auto countWith = [](const std::string& toleration) {
            return admitted("", {.spec = "tolerations: [" + toleration + "]"})->spec.tolerations.size();
        };
        QCOMPARE(countWith(""), 2U);
        QCOMPARE(countWith("{operator: Exists}"), 1U);
        QCOMPARE(countWith("{operator: Exists, effect: NoSchedule}"), 3U);
        QCOMPARE(countWith("{key: node.kubernetes.io/unreachable, operator: Exists}"), 2U);
    }

    void controllerRetriesWhenTheQuotaGrows() {
        const Outcome outcome =
            play(node("a") + quota("pods: 1") + deployment("web", 3), "patch quota q -p '{spec: {hard: {pods: 2}}}'");
        QCOMPARE(placesOf(outcome.before, "web"), "a");
        QCOMPARE(placesOf(outcome.after, "web"), "a a");
    }
};

REGISTER_TEST(AdmissionTest)
#include "admission_test.moc"
