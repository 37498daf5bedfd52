#include <QTest>

#include "formats/kinds.h"
#include "formats/schema.h"
#include "loading.h"
#include "model/names.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

// The text goes on inside metadata for as long as it is indented.
template <class T>
T observed(std::string_view rest, std::string_view kind = T::kind) {
    return loadOne<T>(fmt::format("kind: {}\nmetadata:\n  name: a\n  uid: a\n{}", kind, rest));
}

} // namespace

class DecodeClusterTest : public QObject {
    Q_OBJECT

private slots:
    void readsANode() {
        const auto node = observed<Node>(R"(
spec: {unschedulable: true, taints: [{key: gpu, value: a100, effect: NoSchedule}]}
status:
  capacity: {cpu: 4, pods: 110}
  conditions: [{type: Ready, status: Unknown}, {type: DiskPressure, status: "True"}]
  images: [{names: [app, "app:1"], sizeBytes: 9}]
  nodeInfo: {kubeletVersion: v1.34.3}
)");
        QVERIFY(node.unschedulable && node.kubeletDown && node.meta.observed);
        QCOMPARE(node.taints.at(0).str(), "gpu=a100:NoSchedule");
        QCOMPARE(node.allocatable.cpu, 4000);
        QCOMPARE(node.conditions, (NodeConditions{.ready = Readiness::Unknown, .diskPressure = true}));
        QCOMPARE(node.images.at(1), (NodeImage{Symbol("app:1"), 9}));
        QCOMPARE(node.kubeletVersion, "v1.34.3");
        QCOMPARE(observed<Node>("").conditions.ready, Readiness::Ready);
    }

    void readsABudget() {
        const auto budget = observed<Budget>(R"(
spec: {maxUnavailable: 30%, selector: {}, unhealthyPodEvictionPolicy: AlwaysAllow}
status: {currentHealthy: 1, desiredHealthy: 2, expectedPods: 3, conditions: [{type: DisruptionAllowed, reason: SyncFailed}]}
)");
        QCOMPARE(budget.maxUnavailable->str(), "30%");
        QVERIFY(!budget.minAvailable && budget.selector.selectsAll() && budget.alwaysAllowUnhealthy &&
                budget.hasStatus);
        QCOMPARE(budget.status, (BudgetStatus{1, 2, 3, 0, true}));
        QVERIFY(!observed<Budget>("apiVersion: policy/v1beta1\nspec: {selector: {}}").selector.present);
    }

    void readsSmallKinds() {
        QCOMPARE(observed<Namespace>("").meta.labels.str(), "kubernetes.io/metadata.name=a");
        QCOMPARE(observed<Service>("spec: {selector: {app: web}}").selector.str(), "app=web");
        QVERIFY(!observed<Service>("spec: {selector: {}}").selector.present);
        const auto priority = observed<PriorityClass>("value: 7\nglobalDefault: true\npreemptionPolicy: Never");
        QVERIFY(priority.value == 7 && priority.globalDefault && !priority.preempts);
        const auto runtime =
            observed<RuntimeClass>("overhead: {podFixed: {cpu: 1}}\nscheduling: {nodeSelector: {a: b}}");
        QCOMPARE(runtime.overhead.amountOf(names::cpu).str(), "1");
        QCOMPARE(runtime.nodeSelector.str(), "a=b");
        const auto autoscaler = observed<PodAutoscaler>("spec: {maxReplicas: 9, scaleTargetRef: {name: web}}");
        QVERIFY(autoscaler.minReplicas == 1 && autoscaler.maxReplicas == 9 && autoscaler.target.name == "web");
        const auto metrics = observed<PodMetrics>("containers: [{name: app, usage: {cpu: 1200000n}}]");
        QCOMPARE(metrics.containers.at(0).usage.amountOf(names::cpu).str(), "2m");
    }

    void readsLimitsAndQuotas() {
        const auto range =
            observed<LimitRange>("spec: {limits: [{type: Container, max: {cpu: 2}, min: {memory: 1Mi}}]}");
        QCOMPARE(range.items.at(0).defaultLimit.amountOf(names::cpu).str(), "2");
        QCOMPARE(range.items.at(0).defaultRequest.amountOf(names::cpu).str(), "2");
        QCOMPARE(range.items.at(0).defaultRequest.amountOf(names::memory).str(), "1Mi");
        const auto quota = observed<ResourceQuota>(R"(
spec:
  hard: {pods: 5}
  scopes: [BestEffort]
  scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}
)");
        QCOMPARE(quota.hard.amountOf(names::pods).units(), 5);
        QCOMPARE((Selector{true, quota.scopes}.str()), "BestEffort,PriorityClass=high");
    }

    void findsWebhooksThatTouchPods() {
        const auto configuration = observed<WebhookConfiguration>(R"(
webhooks:
- rules: [{operations: [CREATE], apiGroups: [""], resources: [pods/eviction]}]
  clientConfig: {service: {namespace: db, name: operator}}
- rules: [{operations: ["*"], apiGroups: ["*"], resources: ["*"]}]
  failurePolicy: Ignore
- rules: [{operations: [UPDATE], apiGroups: [""], resources: [pods, pods/eviction]}]
)",
                                                                  "MutatingWebhookConfiguration");
        const auto& hooks = configuration.hooks;
        QCOMPARE(configuration.kindName, "MutatingWebhookConfiguration");
        QVERIFY(hooks.at(0).onEviction && !hooks[0].onPodCreation && hooks[0].failsClosed);
        QVERIFY(hooks[0].serviceName == "operator" && hooks[0].namespaceSelector.selectsAll());
        QVERIFY(!hooks.at(1).onEviction && hooks[1].onPodCreation && !hooks[1].failsClosed);
        QVERIFY(!hooks.at(2).onEviction && !hooks[2].onPodCreation);
    }

    void readsClaimsAndVolumes() {
        const auto claim = observed<Claim>(R"(
  annotations: {pv.kubernetes.io/bind-completed: "yes", volume.beta.kubernetes.io/storage-class: beta}
spec: {storageClassName: fast, volumeName: pv, volumeMode: Block, accessModes: [ReadWriteOncePod]}
)");
        QVERIFY(claim.bound() && claim.spec.block);
        QCOMPARE(claim.spec.storageClass, Symbol("beta"));
        QCOMPARE(claim.spec.accessModes, AccessModes{.readWriteOncePod = true});
        QCOMPARE(observed<Claim>("spec: {storageClassName: ''}").spec.storageClass, Symbol());
        QVERIFY(!observed<Claim>("").spec.storageClass);

        const auto volume = observed<PersistentVolume>(R"(
spec:
  capacity: {storage: 8Gi}
  claimRef: {namespace: db, name: data}
  awsElasticBlockStore: {volumeID: vol-1}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a]}]}]}}
status: {phase: Bound}
)");
        QCOMPARE(volume.capacity.str(), "8Gi");
        QCOMPARE(volume.nodeAffinity.str(), "zone=a");
        QVERIFY(volume.driver == "ebs.csi.aws.com" && volume.handle == "vol-1");
        QVERIFY(volume.claimNamespace == "db" && volume.claimName == "data" && !volume.available);
    }

    void readsStorageDrivers() {
        const auto storageClass = observed<StorageClass>(R"(
  annotations: {storageclass.kubernetes.io/is-default-class: "true"}
volumeBindingMode: WaitForFirstConsumer
allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a, b]}]}]
)");
        QVERIFY(storageClass.isDefault && storageClass.waitForFirstConsumer);
        QCOMPARE(storageClass.allowedTopologies.str(), "zone in (a,b)");
        QCOMPARE(observed<CsiNode>("spec: {drivers: [{allocatable: {count: 25}}]}").drivers.at(0).attachLimit, 25);
        QVERIFY(observed<CsiDriver>("spec: {storageCapacity: true}").tracksCapacity);
        QCOMPARE(observed<StorageCapacity>("capacity: 9Gi\nmaximumVolumeSize: 2Gi").largestVolume->str(), "2Gi");
        QCOMPARE(observed<VolumeAttachment>("spec: {source: {persistentVolumeName: pv}}").volumeName, "pv");
    }

    void readsSchedulerProfiles() {
        const std::string header = "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n";
        QCOMPARE(loadOne<SchedulerConfiguration>(header).profiles.at(0).name, names::defaultScheduler);
        const auto configuration = loadOne<SchedulerConfiguration>(header + R"(
percentageOfNodesToScore: 40
profiles:
- schedulerName: packing
  plugins: {score: {enabled: [{name: NodeResourcesFit, weight: 5}], disabled: [{name: "*"}]}}
  pluginConfig:
  - {name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated, resources: [{name: cpu}]}}}
  - {name: InterPodAffinity, args: {hardPodAffinityWeight: 0}}
  - {name: PodTopologySpread, args: {defaultingType: List}}
)");
        const SchedulerProfile& profile = configuration.profiles.at(0);
        QCOMPARE(profile.percentageOfNodesToScore, 40);
        QCOMPARE(profile.plugins.at(0).name, "score");
        QCOMPARE(profile.plugins[0].enabled.at(0).weight, 5);
        QCOMPARE(profile.plugins[0].disabled.at(0), "*");
        QCOMPARE(profile.strategy, SchedulerProfile::Strategy::MostAllocated);
        QCOMPARE(profile.fitResources.at(0).weight, 1);
        QCOMPARE(profile.hardPodAffinityWeight, 0);
        QVERIFY(!profile.systemSpreadDefaults);
    }

    void readsEvictionThresholds() {
        const auto kubelet = loadOne<KubeletConfiguration>(R"(
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
cgroupDriver: systemd
evictionHard: {memory.available: 500Mi, imagefs.available: 0%}
evictionSoft: {nodefs.available: 12.5%}
evictionSoftGracePeriod: {nodefs.available: 1m30s}
evictionPressureTransitionPeriod: 0s
memoryThrottlingFactor: 0.8
featureGates: {MemoryQoS: true}
)");
        QCOMPARE(kubelet.hard.value().size(), 1U);
        QCOMPARE(kubelet.hard->at(0).amount.str(), "500Mi");
        QCOMPARE(kubelet.soft.at(0).share, 0.125);
        QCOMPARE(kubelet.soft[0].softFor, 90);
        QCOMPARE(kubelet.pressureTransitionPeriod, 300);
        QCOMPARE(kubelet.memoryThrottlingFactor, 0.8);
    }

    void readsEveryRecordThatIsAnObject() {
        for (const RecordDefinition& record : recordDefinitions()) {
            // A ConfigMap is read by what it holds, and not for its kind.
            const bool isRead = kindNamed(record.name) != nullptr || record.name == "ConfigMap";
            QVERIFY2(record.fields.starts_with("+Object") == isRead, qPrintable(qt(record.name)));
        }
    }

    void knowsEveryFieldThatARealClusterWrites() {
        const Input input = valueOf(loadFiles({PROJECT_ROOT "/tests/conformance/cases/simulate/zone-lost"}));
        QVERIFY(input.objects.size() > 20);
        QVERIFY(input.unknownFields.empty() && input.rejected.empty());
    }
};

REGISTER_TEST(DecodeClusterTest)
#include "decode_cluster_test.moc"
