#include <QTest>

#include "formats/edit.h"
#include "formats/text_file.h"
#include "loading.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

Workload observedWorkload(std::string_view apiVersion, std::string_view kind, std::string_view rest) {
    return loadOne<Workload>(
        fmt::format("apiVersion: {}\nkind: {}\nmetadata:\n  name: web\n  uid: a\n{}", apiVersion, kind, rest));
}

} // namespace

class DecodeWorkloadTest : public QObject {
    Q_OBJECT

private slots:
    void fillsInRolloutDefaults() {
        const Workload deployment =
            observedWorkload("extensions/v1beta1", "Deployment", "status: {observedGeneration: 1}");
        QCOMPARE(deployment.type, WorkloadKind::Deployment);
        QCOMPARE(deployment.key(), "Deployment/default/web");
        QCOMPARE(deployment.replicas, 1);
        QVERIFY(!deployment.replicasGiven);
        QCOMPARE(deployment.rollout.maxSurge.str(), "25%");
        QCOMPARE(deployment.rollout.maxUnavailable.str(), "25%");
        QCOMPARE(deployment.observedPods, 0);
        QCOMPARE(*deployment.podTemplate.json, R"({"metadata":{},"spec":{}})");

        const Workload daemons =
            observedWorkload("apps/v1", "DaemonSet", "status: {currentNumberScheduled: 3, updatedNumberScheduled: 2}");
        QCOMPARE(daemons.rollout.maxSurge.str(), "0");
        QCOMPARE(daemons.rollout.maxUnavailable.str(), "1");
        QCOMPARE(daemons.observedPods, 3);
        QCOMPARE(daemons.observedUpdated, 2);
    }

    void readsAReplicaSet() {
        const Workload set = observedWorkload("apps/v1", "ReplicaSet", R"(
  annotations: {deployment.kubernetes.io/desired-replicas: "4", deployment.kubernetes.io/max-replicas: "5"}
spec: {replicas: 0, selector: {matchLabels: {app: web}, matchExpressions: [{key: old, operator: DoesNotExist}]}}
)");
        QCOMPARE(set.replicas, 0);
        QCOMPARE(set.selector.str(), "app=web,!old");
        QCOMPARE(set.sizedForReplicas, 4);
        QCOMPARE(set.sizedForMaximum, 5);
        QVERIFY(!set.observedPods);
    }

    void readsAReplicationController() {
        const Workload controller =
            observedWorkload("v1", "ReplicationController", "spec: {template: {metadata: {labels: {app: web}}}}");
        QCOMPARE(controller.type, WorkloadKind::ReplicationController);
        QCOMPARE(controller.selector.str(), "app=web");
    }

    void readsAStatefulSet() {
        const Workload set = observedWorkload("apps/v1", "StatefulSet", R"(
spec:
  podManagementPolicy: Parallel
  ordinals: {start: 5}
  updateStrategy: {rollingUpdate: {partition: 2}}
  persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}
  volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: 5Gi}}}}]
status: {currentRevision: web-1, updateRevision: web-2}
)");
        const StatefulSetFields& fields = set.statefulSet;
        QVERIFY(fields.parallel && fields.deleteClaimsWhenScaled && !fields.deleteClaimsWhenDeleted);
        QCOMPARE(fields.firstOrdinal, 5);
        QCOMPARE(fields.claimTemplates.at(0).name, "data");
        QCOMPARE(fields.claimTemplates.at(0).spec.size.str(), "5Gi");
        QCOMPARE(fields.currentRevision, "web-1");
        QCOMPARE(set.revision, "web-2");
        QCOMPARE(set.rollout.partition, 2);
    }

    void readsAJob() {
        const Workload job = observedWorkload("batch/v1", "Job", R"(
spec:
  parallelism: 3
  podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}
status: {active: 2, failed: 1, conditions: [{type: FailureTarget, status: "True"}]}
)");
        QCOMPARE(job.replicas, 3);
        QCOMPARE(job.observedPods, 2);
        QCOMPARE(job.job.failed, 1);
        QCOMPARE(job.job.backoffLimit, 6);
        QCOMPARE(job.job.failureRules.at(0).action, JobFields::FailureRule::Action::Ignore);
        QVERIFY(job.job.failureRules[0].onDisruption && job.job.replaceOnlyFailed && job.job.gaveUp);
        QVERIFY(!job.job.completions && !job.selector.present);
        QCOMPARE(observedWorkload("batch/v1", "Job", "").job.completions, 1);
    }

    void readsACronJobThroughItsTemplate() {
        const Workload cron = observedWorkload("batch/v1", "CronJob", R"(
spec:
  schedule: "@hourly"
  suspend: true
  concurrencyPolicy: Forbid
  jobTemplate: {spec: {parallelism: 2, backoffLimit: 0, template: {spec: {containers: [{image: report}]}}}}
)");
        QCOMPARE(cron.cronJob.schedule, "@hourly");
        QCOMPARE(cron.cronJob.concurrency, CronJobFields::Concurrency::Forbid);
        QVERIFY(cron.cronJob.suspended && !cron.job.suspended);
        QCOMPARE(cron.replicas, 2);
        QCOMPARE(cron.job.backoffLimit, 0);
        QCOMPARE(cron.podTemplate.shape->spec.containers.at(0).image, "report");
    }

    void digestsAWrittenAndAStoredTemplateAlike() {
        const Input input = valueOf(loadFiles({dataFile("written_and_stored.yaml")}));
        QCOMPARE(std::get<Workload>(input.objects.at(0).object).podTemplate.digest,
                 std::get<Workload>(input.objects.at(1).object).podTemplate.digest);
        QVERIFY(input.unknownFields.empty());
    }

    void digestFollowsRealChanges_data() {
        QTest::addColumn<bool>("changes");
        QTest::newRow("{metadata: {labels: {pod-template-hash: abc}}}") << false;
        QTest::newRow("{spec: {containers: [{name: app, env: [{name: TOKEN, value: hunter2}]}]}}") << false;
        QTest::newRow("{spec: {containers: [{name: app, env: [{name: TOKEN, value: hunter3}]}]}}") << true;
        QTest::newRow("{spec: {containers: [{name: app, resources: {requests: {cpu: 500m}}}]}}") << false;
        QTest::newRow("{spec: {containers: [{name: app, resources: {requests: {cpu: 501m}}}]}}") << true;
        QTest::newRow("{spec: {containers: [{name: app, imagePullPolicy: Always}]}}") << true;
        QTest::newRow("{spec: {terminationGracePeriodSeconds: 0}}") << true;
        QTest::newRow("{spec: {securityContext: {runAsUser: 0}}}") << true;
        QTest::newRow("{spec: {nodeSelector: {spot: ''}}}") << true;
        QTest::newRow("{metadata: {annotations: {kubectl.kubernetes.io/restartedAt: now}}}") << true;
    }
    void digestFollowsRealChanges() {
        const auto before = loadOne<Workload>(valueOf(readTextFile(dataFile("written_and_stored.yaml"))));
        const std::string patch = fmt::format("spec: {{template: {}}}", QTest::currentDataTag());
        const Object after = valueOf(decodeObject(valueOf(applyPatch(*before.meta.json, patch, PatchType::Strategic))));
        QTEST(std::get<Workload>(after).podTemplate.digest != before.podTemplate.digest, "changes");
    }
};

REGISTER_TEST(DecodeWorkloadTest)
#include "decode_workload_test.moc"
