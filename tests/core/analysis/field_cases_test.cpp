#include <QTest>

#include "analysis/audit/audit.h"
#include "core/analysis/fixing.h"
#include "formats/text_file.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string drainA = "drain node-a --ignore-daemonsets\n";

QString notesOf(const Explanation& explanation) {
    return qt(join(explanation.notes, " "));
}

QString findingsOf(const Outcome& outcome) {
    return qt(joinEach(outcome.findings, "\n", [](const Finding& finding) { return finding.message; }));
}

// The outcome with the fix of that kind for its first error.
Outcome mendedBy(const Outcome& outcome, std::string_view kinds) {
    return replayWith(outcome, fixOfKind(findFixes(outcome), kinds));
}

std::string webhook(std::string_view resource) {
    return object(
        "ValidatingWebhookConfiguration", "policy",
        fmt::format("webhooks: [{{name: policy.example.com, sideEffects: None, admissionReviewVersions: [v1], "
                    "clientConfig: {{service: {{namespace: default, name: policy}}}}, rules: [{{operations: "
                    "[CREATE], apiGroups: [''], apiVersions: [v1], resources: [{}]}}]}}]",
                    resource));
}

} // namespace

// Each is the shape of a failure that was reported in public, most of them on a recorded cluster.
class FieldCasesTest : public QObject {
    Q_OBJECT

private slots:
    // kubernetes/kubernetes#130427
    void theEventHidesTheSecondRule() {
        const Outcome outcome = playOn("gpu-freed-but-neighbour-remains", "");
        const Explanation explanation = explainPending(outcome.after);
        QVERIFY(explanation.judgement.message.find("anti-affinity") == std::string::npos);
        VERIFY_CONTAINS(qt(explanation.summary), "which its anti-affinity forbids");
        VERIFY_CONTAINS(qt(explanation.summary), "(short of 1 nvidia.com/gpu), so mending one alone is not enough");
        VERIFY_CONTAINS(notesOf(explanation), "is held by default/trainer-");
        QCOMPARE(explanation.pools.size(), 2);
        QCOMPARE(explanation.pools[0].nearest.reasons.size(), 2);
        QCOMPARE(explanation.pools[1].nodes, 3);
        const Fix fix = fixOfKind(findFixes(outcome, explanation.pod), "add-node");
        QCOMPARE(placesOf(replayWith(outcome, fix).after, "inference"), "node-d-new-1");
    }

    // kubernetes/kubernetes#116118
    void anUnusableNodeCountsAsAnEmptyDomain() {
        const Outcome outcome = playOn("spread-counts-tainted-node", "scale deployment web --replicas=7");
        VERIFY_CONTAINS(qt(outcome.headline), "sends it to node-d, which still counts");
        VERIFY_CONTAINS(qt(outcome.headline), "node-d has 0, node-a has 1, node-b has 1 and node-c has 1");
        QVERIFY(kindsOf(findFixes(outcome)).startsWith("honor-taints"));
        const QString places = placesOf(mendedBy(outcome, "honor-taints").after, "web");
        QCOMPARE(places.count("node-"), 7);
        QVERIFY(!places.contains("node-d"));
    }

    // dell/csm#319, cozystack/cozystack#3358
    void aRuleNamesALabelThatNoNodeHas() {
        const Outcome outcome = playOn("rule-names-missing-label", "apply -f workloads.yaml");
        VERIFY_CONTAINS(qt(outcome.headline),
                        "0 of 3 nodes have that key; the closest key is node-role.kubernetes.io/control-plane");
        const Outcome selecting = mendedBy(outcome, "correct-selector");
        VERIFY_CONTAINS(qt(selecting.headline),
                        "No node matches its topologyKey topology.kubernetes.io/zone. 0 of 3 nodes");
        QCOMPARE(verdictOf(mendedBy(selecting, "topology-key")), "safe");
    }

    // kubernetes/website#57244
    void thePodIsBiggerThanItsYaml() {
        const std::string initContainers =
            "initContainers: [{name: proxy, image: p, restartPolicy: Always, resources: {requests: {cpu: 100m}}}, "
            "{name: migrate, image: m, resources: {limits: {cpu: 200m}}}]";
        const Outcome outcome = play(node("a", {.room = "cpu: 250m, memory: 1Gi, pods: 9"}) + noBudgets() +
                                         deployment("web", 1, {.requests = "cpu: 100m", .spec = initContainers}),
                                     "");
        const Explanation explanation = explainPending(outcome.after);
        QCOMPARE(notesOf(explanation),
                 "Its 300m cpu is 100m for sidecar proxy + 200m for init container migrate (its limit, as "
                 "it sets no request), while it starts; its containers then need only 200m.");
        const Fix fix = fixOfKind(findFixes(outcome, explanation.pod), "lower-request");
        VERIFY_CONTAINS(qt(fix.summary), "of migrate in Deployment default/web from 200m to 150m");
        QCOMPARE(placesOf(replayWith(outcome, fix).after, "web"), "a");
    }

    // eksctl-io/eksctl#3840
    void idleNodesHaveNoPodSlots() {
        const Outcome outcome = playOn("pod-slots-run-out", "scale deployment web --replicas=5");
        VERIFY_CONTAINS(qt(outcome.headline), "Both nodes are out of pod slots");
        VERIFY_CONTAINS(notesOf(explainPending(outcome.after)), "DaemonSets take 2 of the 4 slots");
        const Fix fix = fixOfKind(findFixes(outcome), "add-node");
        VERIFY_CONTAINS(commandsOf(fix), "--count 2");
        QCOMPARE(verdictOf(replayWith(outcome, fix)), "safe");
    }

    // aws/karpenter-provider-aws#9269
    void theDaemonSetPodLostTheRace() {
        const Outcome outcome = playOn("daemonset-finds-node-full", "apply -f agent.yaml");
        VERIFY_CONTAINS(qt(outcome.headline), "it can run only on node-a, which is short of 100m cpu");
        VERIFY_CONTAINS(qt(outcome.headline), "More nodes will not help.");
        const std::vector<Fix> fixes = findFixes(outcome);
        QVERIFY(!kindsOf(fixes).contains("add-node"));
        const Fix fix = fixOfKind(fixes, "raise-priority");
        VERIFY_CONTAINS(qt(join(fix.sideEffects, " ")), "Preempts default/filler-");
        QCOMPARE(placesOf(replayWith(outcome, fix).after, "agent"), "node-a node-b");
    }

    // kubernetes/kubernetes#126879
    void aHostPortThatWasNeverDeclared() {
        const Outcome outcome = playOn("rollout-host-network-deadlock", "set image deployment/proxy app=proxy:2");
        VERIFY_CONTAINS(qt(outcome.headline), "rollout deadlock");
        VERIFY_CONTAINS(qt(outcome.headline),
                        QRegularExpression("default/proxy-\\S+ holds host port 8080/TCP .with hostNetwork"));
        QCOMPARE(verdictOf(mendedBy(outcome, "rollout-strategy")), "safe: brief-outage");
    }

    // freelawproject/courtlistener#3245
    void noNodeIsLeftInTheDisksZone() {
        const Outcome outcome =
            playOn("upgrade-leaves-zone-without-node", "drain node-c --ignore-daemonsets\ndelete node node-c");
        VERIFY_CONTAINS(qt(outcome.headline),
                        "claim data-db-2 is bound to volume disk-c, which is in zone zone-c, and no node is there");
        const Fix fix = fixOfKind(findFixes(outcome), "add-node");
        VERIFY_CONTAINS(qt(fix.summary), "Add 1 node like node-a in zone zone-c");
        QCOMPARE(fix.position, 0);
        QCOMPARE(verdictOf(replayWith(outcome, fix)), "safe");
    }

    // linode/linode-blockstorage-csi-driver#182
    void pendingButAlreadyScheduled() {
        const auto baseline = baselineOf(
            node("a", {.meta = "uid: u"}) + node("b") + noBudgets() +
            observedPod("db-7", "a", {.app = "db", .meta = ownedBy("ReplicaSet", "db"), .status = "phase: Pending"}) +
            object(
                "Event", "e",
                "type: Warning, reason: FailedAttachVolume, message: too many volumes attached, "
                "involvedObject: {kind: Pod, namespace: default, name: db-7}, lastTimestamp: '2025-01-01T00:00:00Z'"));
        Explainer explainer(baseline->cluster);
        Explanation explanation = explainer.explain(podNamed(baseline->cluster, "db-7"));
        adoptReportedCause(explanation, clusterWordOn(*baseline, explanation.pod, explainer));
        QCOMPARE(explanation.standing, Standing::NotStarting);
        QCOMPARE(qt(explanation.summary),
                 "It has a node, a, and is not running yet. Scheduling is not the cause. The cluster "
                 "reports FailedAttachVolume: too many volumes attached");
        const Outcome outcome = simulate(baseline, {}, {.assumeComplete = true});
        const Fix fix = fixOfKind(findFixes(outcome, explanation.pod), "leave-node");
        QCOMPARE(placesOf(replayWith(outcome, fix).after, "db"), "b");
        VERIFY_CONTAINS(qt(join(fix.unknowns, " ")), "only assumed to start");
    }

    // istio/istio#12602
    void aBudgetThatCanNeverBeMet() {
        const Outcome outcome = playOn("drain-single-replica-budget", drainA);
        VERIFY_CONTAINS(qt(outcome.headline), "never ends");
        VERIFY_CONTAINS(qt(outcome.headline), "minAvailable 1 of 1 leaves none to spare");
        QCOMPARE(kindsOf(findFixes(outcome)), "add-replica, loosen-budget");
        QCOMPARE(verdictOf(mendedBy(outcome, "add-replica")), "safe");

        const std::string scaler =
            object("HorizontalPodAutoscaler", "gateway",
                   "spec: {maxReplicas: 5, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: gateway}}");
        const Fix fix =
            fixOfKind(findFixes(playOn("drain-single-replica-budget", applying(scaler) + drainA)), "add-replica");
        VERIFY_CONTAINS(qt(join(fix.sideEffects, " ")), "The HPA gateway would undo that");
        VERIFY_CONTAINS(commandsOf(fix), "\"minReplicas\":2");
    }

    // kubernetes/kubernetes#75957
    void twoBudgetsOnOnePod() {
        const Outcome outcome = playOn("drain-overlapping-budgets", drainA);
        QCOMPARE(outcome.steps[0].result, StepResult::Refused);
        VERIFY_CONTAINS(qt(outcome.headline), "more than one PodDisruptionBudget");
        const Fix fix = findFixes(outcome).at(0);
        VERIFY_CONTAINS(qt(fix.summary), "Narrow PDB default/front (tier=front) to leave app=web to PDB web (app=web)");
        QCOMPARE(verdictOf(replayWith(outcome, fix)), "safe");
    }

    // atlassian-labs/cyclops#34
    void brokenPodsHoldTheNode() {
        const Outcome outcome = playOn("drain-unready-pods", drainA);
        VERIFY_CONTAINS(qt(outcome.headline), "is not Ready");
        QCOMPARE(kindsOf(findFixes(outcome)), "always-allow");
        QCOMPARE(mendedBy(outcome, "always-allow").steps.back().result, StepResult::Ok);

        const PodParts crashing{
            .app = "web",
            .meta = ownedBy("ReplicaSet", "web"),
            .status = "phase: Running, containerStatuses: [{name: app, state: {waiting: {reason: CrashLoopBackOff}}}]"};
        const Outcome looping = play(node("a") + node("b") + observedPod("web-1", "a", crashing) +
                                         observedPod("web-2", "a", crashing) + budget("web", "maxUnavailable: 1"),
                                     "drain a", {.assumeComplete = true});
        const Fix fix = fixOfKind(findFixes(looping), "always-allow");
        QCOMPARE(fix.verdict, Verdict::Unknown);
        VERIFY_CONTAINS(qt(join(fix.unknowns, " ")), "only assumed to start");
    }

    // kubernetes/kubernetes#106127
    void theDrainItselfMakesThePendingPod() {
        const Outcome outcome = playOn("spread-counts-drained-node", drainA + "drain node-b --ignore-daemonsets");
        VERIFY_CONTAINS(qt(outcome.headline), QRegularExpression("node-b never ends.*web-\\S+ is Pending .*spread"));
        VERIFY_CONTAINS(findingsOf(outcome),
                        "sends it to node-a, which still counts although it cannot go there (cordoned)");
        const Fix fix = findFixes(outcome).at(0);
        QCOMPARE(fix.position, 1);
        QCOMPARE(verdictOf(replayWith(outcome, fix)), "safe");
        QCOMPARE(verdictOf(mendedBy(playOn("spread-counts-drained-node", drainA), "delete-node")), "safe");
    }

    // kubernetes/kops#7958
    void theSameWorkloadIsMovedAgainAndAgain() {
        const std::string drains = drainA + "drain node-b --ignore-daemonsets";
        QCOMPARE(timesOf(playOn("drain-moves-pod-again", drains), EventType::Evicted).count('@'), 2);
        QCOMPARE(
            timesOf(playOn("drain-moves-pod-again", "cordon node-a node-b\n" + drains), EventType::Evicted).count('@'),
            1);
    }

    // Azure/AKS#4720, gke-labs/pod-migration#16
    void aWebhookHasTheLastWord() {
        const std::string service =
            object("Service", "policy", "spec: {selector: {app: policy}, ports: [{port: 443}]}");
        const std::string cluster =
            node("a") + node("b") + noBudgets() + deployment("policy", 1, {.spec = prefers("a")}) + service;
        const Outcome denied = play(cluster + webhook("pods/eviction"), "drain a");
        QCOMPARE(denied.verdict, Verdict::Unknown);
        VERIFY_CONTAINS(qt(denied.headline), "policy.example.com");
        const Outcome lost = play(cluster + webhook("pods"), "drain a");
        QVERIFY(lost.verdict != Verdict::Safe);
        VERIFY_CONTAINS(findingsOf(lost) + qt(join(lost.unknowns, " ")), "policy.example.com");

        const auto unprepared =
            baselineOf(node("a") + node("b") + noBudgets() + deployment("policy", 1) + service + webhook("pods"));
        const Fix fix = audit(unprepared, {}).risks.at(0).fixes.at(0);
        for (const std::string name : {"a", "b"}) {
            std::vector<Step> steps = fix.steps;
            steps.push_back(valueOf(makeStep({"drain", name})));
            QCOMPARE(verdictOf(simulate(unprepared, steps)), "safe");
        }
    }

    // kubernetes/kubernetes#123019
    void theSpreadRulePreventsRecovery() {
        const Outcome outcome = playOn("zone-lost", "fail zone zone-a");
        VERIFY_CONTAINS(qt(outcome.headline),
                        "sends it to zone-a, which still counts although it cannot go there (node-a: unreachable)");
        QVERIFY(!kindsOf(findFixes(outcome)).contains("add-node"));
        QVERIFY(!placesOf(mendedBy(outcome, "honor-taints").after, "web").contains("- "));

        const Outcome capped = playOn("zone-lost-min-domains", "fail zone zone-c");
        VERIFY_CONTAINS(qt(capped.headline), "counts only 2 domains of minDomains 3");
        QCOMPARE(verdictOf(mendedBy(capped, "min-domains")), "safe");
    }

    // kubernetes/kubernetes#74689
    void failoverIsLateOrNeverComes() {
        const Outcome outcome = playOn("node-failure-default-tolerations", "fail node node-a");
        VERIFY_CONTAINS(qt(outcome.headline), "db-0 stays Terminating on the unreachable node node-a");
        QVERIFY(outcome.duration > 300);
        const Fix fix = fixOfKind(findFixes(outcome), "out-of-service");
        VERIFY_CONTAINS(qt(join(fix.sideEffects, " ")), "known to be off");
        QCOMPARE(placesOf(replayWith(outcome, fix).after, "db"), "node-b");
    }

    // kubernetes/kubernetes#98215
    void theRolloutEndsSkewed() {
        const Outcome outcome =
            playOn("rollout-ends-skewed", valueOf(readTextFile(recordingFolder("rollout-ends-skewed") + "/steps.txt")));
        QCOMPARE(placesOf(outcome.after, "web"), "node-a node-a");
        VERIFY_CONTAINS(findingsOf(outcome),
                        "web ends with 2 pods in zone-a and 0 in zone-b, though its maxSkew is 1. Its old pods count");
        // Its twin has the matchLabelKeys that the finding advises.
        QCOMPARE(placesOf(outcome.after, "api"), "node-a node-b");
    }

    // argoproj/argo-cd#16627
    void theRolloutNeverEnds() {
        const Outcome outcome = playOn("rollout-stuck-on-anti-affinity", "set image deployment/web app=web:2");
        VERIFY_CONTAINS(qt(outcome.headline), "rollout deadlock: it needs an old pod to go, and none may go first "
                                              "(maxUnavailable 25% of 3 rounds down to 0)");
        QVERIFY(kindsOf(findFixes(outcome)).startsWith("rollout-strategy, add-node"));
        QCOMPARE(verdictOf(mendedBy(outcome, "rollout-strategy")), "safe");
    }

    // kubernetes/website#40839, kubernetes/kubernetes#101167
    void evictedHasSeveralMeanings() {
        const Outcome tainted = playOn("noexecute-ignores-budget", "taint nodes node-a maintenance=true:NoExecute");
        VERIFY_CONTAINS(findingsOf(tainted), "(NoExecute taint; budgets do not apply)");
        const Finding breach = *std::ranges::find(tainted.findings, "budget-broken", &Finding::rule);
        const Fix fix = findFixes(tainted, breach).at(0);
        QVERIFY2(fix.position == 0 && !kindsOf({fix}).contains("loosen-budget"), fix.summary.c_str());
        QVERIFY(!verdictOf(replayWith(tainted, fix)).contains("budget-broken"));

        const std::string cluster = node("a") + noBudgets() + object("PriorityClass", "high", "value: 100") +
                                    pod("vip", {.requests = "memory: 1Gi", .spec = "priorityClassName: high"}) +
                                    pod("lowly", {.requests = "memory: 1Gi"});
        const std::string pressure = "pressure a memory.available=50Mi";
        const Outcome measured = play(cluster, "usage pod/vip memory=2Gi\nusage pod/lowly memory=500Mi\n" + pressure);
        QVERIFY2(timesOf(measured, EventType::Failed).startsWith("vip@"), qPrintable(logOf(measured)));
        // Asking for what it uses puts it behind the pod of lower priority.
        const Outcome honest = play(node("a") + noBudgets() + object("PriorityClass", "high", "value: 100") +
                                        pod("vip", {.requests = "memory: 2Gi", .spec = "priorityClassName: high"}) +
                                        pod("lowly", {.requests = "memory: 1Gi"}),
                                    "usage pod/vip memory=2Gi\nusage pod/lowly memory=500Mi\n" + pressure);
        QCOMPARE(placesOf(honest.after, "vip"), "a");
        const Outcome unmeasured = play(cluster, pressure);
        QCOMPARE(unmeasured.verdict, Verdict::Unknown);
        QCOMPARE(placesOf(unmeasured.after, "vip"), "a");
    }
};

REGISTER_TEST(FieldCasesTest)
#include "field_cases_test.moc"
