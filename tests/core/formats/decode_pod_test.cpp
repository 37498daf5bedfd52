#include <QTest>

#include "formats/edit.h"
#include "formats/scrub.h"
#include "loading.h"
#include "model/names.h"
#include "model/text.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

Pod podWith(std::string_view rest) {
    return loadOne<Pod>(fmt::format("apiVersion: v1\nkind: Pod\nmetadata: {{name: web, uid: a}}\n{}", rest));
}

} // namespace

class DecodePodTest : public QObject {
    Q_OBJECT

private slots:
    void readsMetadataAndStatus() {
        const auto pod = loadOne<Pod>(R"(
apiVersion: v1
kind: Pod
metadata:
  name: web-0
  namespace: shop
  uid: 000000ff-1111-2222-3333-444444444444
  labels: {app: web}
  annotations: {controller.kubernetes.io/pod-deletion-cost: "-5", kubernetes.io/config.mirror: a}
  creationTimestamp: 1970-01-01T00:00:10Z
  deletionTimestamp: 1970-01-01T00:01:00Z
  finalizers: [example.com/hold]
  ownerReferences:
  - {apiVersion: v1, kind: ConfigMap, name: other}
  - {apiVersion: apps/v1, kind: StatefulSet, name: web, controller: true}
spec: {nodeName: a}
status:
  phase: Running
  startTime: 1970-01-01T00:00:20Z
  nominatedNodeName: b
  conditions:
  - {type: Ready, status: "True", lastTransitionTime: 1970-01-01T00:00:30Z}
  - {type: DisruptionTarget, status: "True", reason: PreemptionByScheduler}
  containerStatuses: [{restartCount: 2}, {restartCount: 7}]
)");
        QCOMPARE(pod.qualifiedName(), "shop/web-0");
        QCOMPARE(pod.labels().str(), "app=web");
        QCOMPARE(pod.controller, (OwnerRef{Symbol("apps"), Symbol("StatefulSet"), Symbol("web")}));
        QCOMPARE(pod.nodeName, "a");
        QCOMPARE(pod.nominatedNodeName, "b");
        QCOMPARE(pod.uidRank, 255U);
        QCOMPARE(pod.deletionCost, -5);
        QCOMPARE(pod.created, 10);
        QCOMPARE(pod.started, 20);
        QCOMPARE(pod.readySince, 30);
        QCOMPARE(pod.deleteBy, 60);
        QCOMPARE(pod.restarts, 7);
        QCOMPARE(pod.phase, Phase::Running);
        QVERIFY(pod.ready && pod.observed && pod.mirror && pod.heldByFinalizer && pod.preempted);
    }

    void namesWhatKeepsAPodFromStarting() {
        const auto waiting = [](std::string_view list, std::string_view reason) {
            return podWith(fmt::format("status:\n  {}:\n  - state: {{waiting: {{reason: {}}}}}", list, reason)).trouble;
        };
        QCOMPARE(waiting("containerStatuses", "CrashLoopBackOff"), "CrashLoopBackOff");
        QCOMPARE(waiting("initContainerStatuses", "ImagePullBackOff"), "ImagePullBackOff");
        QCOMPARE(waiting("containerStatuses", "ContainerCreating"), "");
        QCOMPARE(waiting("containerStatuses", "PodInitializing"), "");
        QCOMPARE(podWith("status: {phase: Failed, reason: Evicted}").trouble, "Evicted");
        QCOMPARE(
            *podWith("status: {conditions: [{type: PodScheduled, status: 'False', message: full}]}").observedMessage,
            "full");
    }

    void readsResourcesAsWritten() {
        const Pod pod = podWith(R"(
spec:
  overhead: {cpu: 10m}
  initContainers: [{name: proxy, restartPolicy: Always, resources: {requests: {cpu: 0.1}}}]
  containers:
  - resources: {requests: {cpu: 1500u, memory: 1e3}, limits: {nvidia.com/gpu: 1}}
    ports: [{containerPort: 80, hostPort: 8080, hostIP: 0.0.0.0}]
)");
        QCOMPARE(pod.shape->requests.cpu, 112);
        QCOMPARE(pod.shape->requests.memory, 1000);
        QCOMPARE(pod.shape->requests.amountOf(Symbol("nvidia.com/gpu")), 0);
        QCOMPARE(pod.spec().containers[0].limits.amountOf(Symbol("nvidia.com/gpu")).str(), "1");
        QCOMPARE(pod.shape->hostPorts, (std::vector{ContainerPort{80, 8080, Symbol("TCP"), {}}}));
        QCOMPARE(pod.spec().schedulerName, names::defaultScheduler);
        QCOMPARE(pod.spec().gracePeriod, 30);
        QVERIFY(pod.spec().tolerations.empty() && !pod.spec().priority && !pod.spec().preempts);
    }

    void countsTheLargerSideOfAResize() {
        const std::string resizing = R"(
spec: {containers: [{name: app, resources: {requests: {cpu: 4, memory: 1}}}]}
status:
  containerStatuses: [{name: app, resources: {requests: {cpu: 1, memory: 2}}, allocatedResources: {cpu: 2}}]
)";
        QCOMPARE(podWith(resizing).shape->requests.cpu, 4000);
        QCOMPARE(podWith(resizing).shape->requests.memory, 2);
        QCOMPARE(podWith(resizing + "  conditions: [{type: PodResizePending, reason: Infeasible}]").shape->requests.cpu,
                 2000);
    }

    void readsPlacementRules() {
        const Pod pod = podWith(R"(
spec:
  preemptionPolicy: Never
  schedulingGates: [{name: quota}]
  tolerations: [{key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 0}]
  topologySpreadConstraints:
  - {maxSkew: 2, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway, nodeTaintsPolicy: Honor, matchLabelKeys: [a]}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions: [{key: cores, operator: Gt, values: ["4"]}]
        - matchFields: [{key: metadata.name, operator: NotIn, values: [a]}]
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 9, podAffinityTerm: {topologyKey: zone, labelSelector: {matchLabels: {app: web}}, namespaceSelector: {}}}
)");
        const PodSpec& spec = pod.spec();
        QCOMPARE(spec.preempts, false);
        QCOMPARE(spec.schedulingGates.at(0), "quota");
        QCOMPARE(spec.tolerations.at(0),
                 (Toleration{Symbol("a"), Toleration::Match::Exists, {}, Effect::NoExecute, 0}));
        QCOMPARE(spec.spread.at(0), (SpreadConstraint{.maxSkew = 2,
                                                      .topologyKey = Symbol("zone"),
                                                      .hard = false,
                                                      .honorTaints = true,
                                                      .matchLabelKeys = {Symbol("a")}}));
        QCOMPARE(spec.nodeAffinity.required.str(), "cores>4, or metadata.name!=a");
        const PodAffinityTerm& term = spec.podAntiAffinity.preferred.at(0);
        QCOMPARE(term.weight, 9);
        QCOMPARE(term.selector.str(), "app=web");
        QVERIFY(term.namespaceSelector.selectsAll());
    }

    void keepsTheVolumesThatMatter() {
        const Pod pod = podWith(R"(
spec:
  volumes:
  - {name: token, projected: {}}
  - {name: bare}
  - {name: data, persistentVolumeClaim: {claimName: db}}
  - {name: cache, ephemeral: {volumeClaimTemplate: {spec: {storageClassName: fast}}}}
  - {name: ebs, awsElasticBlockStore: {volumeID: vol-1, readOnly: true}}
  - {name: pd, gcePersistentDisk: {pdName: disk-1, readOnly: true}}
)");
        const std::vector<Volume>& volumes = pod.spec().volumes;
        QCOMPARE(qt(joinEach(volumes, " ", [](const Volume& v) { return fmt::format("{}={}", v.name, v.target); })),
                 "bare= data=db cache=web-cache ebs=awsElasticBlockStore:vol-1 pd=gcePersistentDisk:disk-1");
        QCOMPARE(volumes[0].source, Volume::Source::EmptyDir);
        QCOMPARE(volumes[2].claimTemplate.storageClass, Symbol("fast"));
        QCOMPARE(volumes[3].driver, "ebs.csi.aws.com");
        QVERIFY(!volumes[3].shareable && volumes[4].shareable);
    }

    void sharesShapesAmongReplicas() {
        const Input input = load(R"(
kind: PodList
items:
- {metadata: {name: a, uid: a}, spec: {nodeName: one, containers: [{image: app}]}}
- {metadata: {name: b, uid: b}, spec: {nodeName: two, containers: [{image: app}]}}
- {metadata: {name: c, uid: c}, spec: {nodeName: two, containers: [{image: other}]}}
)");
        const auto shape = [&](std::size_t index) { return std::get<Pod>(input.objects.at(index).object).shape.get(); };
        QCOMPARE(shape(0), shape(1));
        QVERIFY(shape(0) != shape(2));
    }

    void scrubsWhatMayBeSecret() {
        const Input input = load(R"(
apiVersion: v1
kind: Pod
metadata:
  name: web
  annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter2, team: shop}
  managedFields: [{manager: hunter2}]
spec:
  initContainers: [{name: setup, image: app, command: [hunter2], envv: [{value: hunter2}]}]
  containers:
  - name: app
    image: app
    args: [hunter2, other]
    env: [{name: PASSWORD, value: hunter2}]
    livenessProbe: {httpGet: {port: 80, httpHeaders: [{name: Authorization, value: hunter2}]}}
    lifecycle: {preStop: {exec: {command: [hunter2]}}}
)");
        const std::string json = *std::get<Pod>(input.objects.at(0).object).json;
        QVERIFY2(!qt(json).contains("hunter2"), json.c_str());
        VERIFY_CONTAINS(qt(json), R"("annotations":{"team":"shop"})");
        VERIFY_CONTAINS(qt(json), "PASSWORD");
        QCOMPARE(qt(json).count("scrubbed:"), 6);
        QCOMPARE(qt(json).count(qt(scrubbed("hunter2", "app"))), 2);
        QCOMPARE(qt(json).count(qt(scrubbed("hunter2", "PASSWORD"))), 1);
        QCOMPARE(qt(json).count(qt(scrubbed("hunter2", "setup"))), 1);
        QCOMPARE(*std::get<Pod>(valueOf(decodeObject(json))).json, json);
    }

    void keepsSecretsOutOfMessages() {
        const QString message = errorOf(decodeObject("{kind: Pod, spec: {containers: [{args: --password=hunter2}]}}"));
        VERIFY_CONTAINS(message, "spec.containers[0].args: expected a list");
        QVERIFY(!message.contains("hunter2"));
    }
};

REGISTER_TEST(DecodePodTest)
#include "decode_pod_test.moc"
