#include <QTest>

#include "core/support/clusters.h"
#include "formats/snapshot.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

class SnapshotPrivacyTest : public QObject {
    Q_OBJECT

private slots:
    void holdsNoPasswordOfAUrlOrOfARecordedCommand() {
        const Input input = load(
            observedPod("web", "a",
                        {.spec = "volumes: [{name: v, gitRepo: {repository: 'https://me:s3cret@s3cret@git/a@b'}}]",
                         .meta = "annotations: {kubernetes.io/change-cause: 'kubectl set env pod/web KEY=s3cret', "
                                 "db: 'redis://:s3cret@db:6379 ssh://me@host:22 http://host:80/a@b'}"}) +
            "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: descheduler}, data: {policy.yaml: \"apiVersion: "
            "descheduler/v1alpha2\\nkind: DeschedulerPolicy\\nprometheus:\\n  url: https://me:s3cret@prom\\n\"}}\n");
        for (const SnapshotFormat format : {SnapshotFormat::Json, SnapshotFormat::Yaml}) {
            const std::string text = valueOf(writeSnapshot(input, {.format = format}));
            QVERIFY2(!qt(text).contains("s3cret"), text.c_str());
            for (const char* kept : {"@git/a@b", "@db:6379 ssh://me@host:22 http://host:80/a@b", "@prom"}) {
                VERIFY_CONTAINS(qt(text), kept);
            }
            const Input again = load(text);
            QCOMPARE(again.objects.size(), 2U);
            QCOMPARE(qt(valueOf(writeSnapshot(again, {.format = format}))), qt(text));
        }
    }

    void anonymizingKeepsTheWordsThatAddonsRead() {
        const Input input = load(
            "---\n{apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: acme, uid: a}, spec: {template: "
            "{spec: "
            "{requirements: [{key: karpenter.k8s.aws/instance-cpu-manufacturer, operator: In, values: [intel]}, "
            "{key: karpenter.k8s.aws/instance-hypervisor, operator: In, values: [nitro]}, "
            "{key: karpenter.k8s.aws/instance-gpu-name, operator: In, values: [h100]}, "
            "{key: node.kubernetes.io/instance-type, operator: In, values: [p5.48xlarge]}]}}}}\n"
            "---\n{apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: acme, uid: b}, "
            "spec: {amiSelectorTerms: [{alias: bottlerocket@latest}]}}\n"
            "---\n{apiVersion: descheduler/v1alpha2, kind: DeschedulerPolicy, profiles: [{name: acme, pluginConfig: "
            "[{name: RemoveDuplicates, args: {excludeOwnerKinds: [Rollout], namespaces: {exclude: [acme]}}}]}]}\n");
        const QString text = qt(valueOf(writeSnapshot(input, {.anonymize = true})));
        QVERIFY2(!text.contains("acme"), qPrintable(text));
        for (const char* kept : {"instance-cpu-manufacturer", "intel", "instance-hypervisor", "nitro", "h100",
                                 "p5.48xlarge", "bottlerocket@latest", "Rollout"}) {
            VERIFY_CONTAINS(text, kept);
        }
    }

    void anonymizingLeavesNoMadeUpWord() {
        const Input input = load(
            node("a", {.meta = "uid: acme", .status = "nodeInfo: {kubeletVersion: v1.33.1+acme}"}) +
            observedPod("web", "a",
                        {.spec = "readinessGates: [{conditionType: acmegate}], hostAliases: [{ip: '2001:4815::1'}], "
                                 "securityContext: {seLinuxOptions: {type: acme_t}}, volumes: [{name: v, flexVolume: "
                                 "{driver: a/b, options: {acme: x, type: acme, password: '48151623'}}}]",
                         .meta = "annotations: {pin: '48151623'}",
                         .status = "phase: Running, reason: AcmeSaysSo, conditions: [{type: acmegate, status: 'True', "
                                   "reason: AcmeOpen}, {type: PodReadyToStartContainers, status: 'True'}], "
                                   "containerStatuses: [{name: app, state: {waiting: {reason: CrashLoopBackOff}}}]"}) +
            object("PodDisruptionBudget", "b", "status: {disruptedPods: {acme: '2026-01-01T00:00:00Z'}}", "uid: b") +
            object("PersistentVolume", "v", "spec: {mountOptions: ['password=48151623']}", "uid: c") +
            "---\n{apiVersion: apps.acme.io/v1, kind: StatefulSet, metadata: {name: s}}\n"
            "---\n{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: [{plugins: "
            "{score: {enabled: [{name: AcmeScore}, {name: NodeResourcesBalancedAllocation}]}}}]}\n");
        const QString text = qt(valueOf(writeSnapshot(input, {.anonymize = true})));
        QVERIFY2(!text.contains("acme", Qt::CaseInsensitive) && !text.contains("4815"), qPrintable(text));
        for (const char* kept :
             {"PodReadyToStartContainers", "CrashLoopBackOff", "NodeResourcesBalancedAllocation", "v1.33.1"}) {
            VERIFY_CONTAINS(text, kept);
        }
        QCOMPARE(load(text.toStdString()).objects.size(), input.objects.size());
    }
};

REGISTER_TEST(SnapshotPrivacyTest)
#include "snapshot_privacy_test.moc"
