#include <QTest>

#include "core/addons/policies.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

// Each has 4 cpu and 8Gi.
const std::string threeZones = node("a") + node("b", {.zone = "z2"}) + node("c", {.zone = "z3"});
const std::string taintedA = node("a", {.spec = "taints: [{key: k, value: v, effect: NoSchedule}]"});
const std::string running = "phase: Running, conditions: [{type: Ready, status: 'True'}]";

// The clock starts at noon, the latest timestamp.
const std::string noonNode = node("noon", {.meta = "creationTimestamp: '2026-03-01T12:00:00Z'"});

std::string bornAt(std::string_view time) {
    return fmt::format("creationTimestamp: '2026-03-01T{}:00Z'", time);
}

void strategyColumns() {
    QTest::addColumn<QString>("cluster");
    QTest::addColumn<QString>("evicted");
}

void strategyRow(const char* name, const std::string& cluster, const char* evicted) {
    QTest::newRow(name) << qt(cluster) << evicted;
}

void verifyOneCycle() {
    QFETCH(const QString, cluster);
    const Outcome outcome = play(cluster.toStdString(), "deschedule");
    QVERIFY2(outcome.steps[0].result == StepResult::Ok, outcome.headline.c_str());
    QTEST(evictedIn(outcome), "evicted");
}

} // namespace

class DeschedulerStrategiesTest : public QObject {
    Q_OBJECT

private slots:
    void removesDuplicates_data() {
        strategyColumns();
        const std::string policy = policyOf("RemoveDuplicates");
        strategyRow("3 over 3 nodes keep 1", threeZones + replicasOn("w", "aaa") + policy, "w-1 w-2");
        strategyRow("4 over 3 nodes keep 2", threeZones + replicasOn("w", "aaab") + policy, "w-2");
        strategyRow("2, 2 and 1 are even", threeZones + replicasOn("w", "aabbc") + policy, "");
        strategyRow("other owners are no copies", threeZones + replicasOn("w", "a") + replicasOn("x", "a") + policy,
                    "");
        strategyRow("one node matches",
                    threeZones + replicasOn("w", "aaa", {.spec = "nodeSelector: {kubernetes.io/hostname: a}"}) + policy,
                    "");
        strategyRow("a tainted node does not count", taintedA + node("b") + node("c") + replicasOn("w", "bbb") + policy,
                    "w-2");
        strategyRow("excluded owner",
                    threeZones + replicasOn("w", "aaa") +
                        policyOf("RemoveDuplicates", {"excludeOwnerKinds: [ReplicaSet]"}),
                    "");
        strategyRow("excluded namespace",
                    threeZones + replicasOn("w", "aaa") +
                        policyOf("RemoveDuplicates", {"namespaces: {exclude: [default]}"}),
                    "");
    }
    void removesDuplicates() { verifyOneCycle(); }

    void evensUtilization_data() {
        strategyColumns();
        const auto low = [](const std::string& more = {}) {
            return policyOf("LowNodeUtilization", {"thresholds: {cpu: 20}, targetThresholds: {cpu: 50}, " + more});
        };
        const PodParts eighth{.requests = "cpu: 500m"};
        const std::string pair = node("a") + node("b");
        const std::string full = replicasOn("w", "aaaaaaa", eighth);
        strategyRow("87.5% falls to 50%", pair + full + low(), "w-0 w-1 w-2");
        strategyRow("at the target is not over", pair + replicasOn("w", "aaaa", eighth) + low(), "");
        strategyRow("25% is not under", pair + full + replicasOn("x", "bb", eighth) + low(), "");
        strategyRow("20% is under, with 1200m of headroom",
                    pair + replicasOn("w", "aaaaaaaa", eighth) + replicasOn("x", "b", {.requests = "cpu: 800m"}) +
                        low(),
                    "w-0 w-1 w-2");
        strategyRow("a cordoned node is not under",
                    node("a") + node("b", {.spec = "unschedulable: true"}) + full + low(), "");
        strategyRow("no destination is tolerated", taintedA + node("b") + replicasOn("w", "bbbbbbb", eighth) + low(),
                    "");
        strategyRow("numberOfNodes", pair + full + low("numberOfNodes: 1"), "");
        strategyRow("evictionLimits", pair + full + low("evictionLimits: {node: 1}"), "w-0");
        strategyRow("evictableNamespaces", pair + full + low("evictableNamespaces: {exclude: [default]}"), "");
        strategyRow("priority, then QoS",
                    pair + replicasOn("high", "a", {.spec = "priority: 5"}) +
                        replicasOn("burst", "aaa", {.requests = "cpu: 1"}) + replicasOn("effort", "a") + low(),
                    "effort-0 burst-0");
        strategyRow("the most memory goes first",
                    threeZones + replicasOn("w", "aaaa", {.requests = "cpu: 1"}) +
                        replicasOn("x", "bbb", {.requests = "cpu: 1, memory: 1Gi"}) + low(),
                    "x-0 w-0");
        strategyRow("a mean of 43.75% and 20 more",
                    pair + full +
                        policyOf("LowNodeUtilization",
                                 {"useDeviationThresholds: true, thresholds: {cpu: 20}, targetThresholds: {cpu: 20}"}),
                    "w-0 w-1");
    }
    void evensUtilization() { verifyOneCycle(); }

    void emptiesNodes_data() {
        strategyColumns();
        const auto high = [](const std::string& more = {}) {
            return policyOf("HighNodeUtilization", {"thresholds: {cpu: 30}, " + more});
        };
        const PodParts eighth{.requests = "cpu: 500m"};
        strategyRow("the smallest first", threeZones + replicasOn("w", "aabcccc", eighth) + high(), "w-2 w-0 w-1");
        strategyRow("until the others are full", threeZones + replicasOn("w", "aabcccccc", eighth) + high(), "w-2 w-0");
        strategyRow("all are under", threeZones + replicasOn("w", "abc", eighth) + high(), "");
        const std::string mixed = threeZones + replicasOn("w", "acccc", eighth) + replicasOn("idle", "a");
        strategyRow("pods without requests too", mixed + high(), "idle-0 w-0");
        strategyRow("OnlyThresholdingResources", mixed + high("evictionModes: [OnlyThresholdingResources]"), "w-0");
    }
    void emptiesNodes() { verifyOneCycle(); }

    void restoresSpread_data() {
        strategyColumns();
        const auto spread = [](const std::string& args = {}) {
            return policyOf("RemovePodsViolatingTopologySpreadConstraint", {args});
        };
        const PodParts hard{.spec = spreads("w")};
        const PodParts soft{.spec =
                                "topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, "
                                "whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: w}}}]"};
        strategyRow("2, 1, 1 is within the skew", threeZones + replicasOn("w", "aabc", hard) + spread(), "");
        strategyRow("3, 3, 0 moves one of each", threeZones + replicasOn("w", "aaabbb", hard) + spread(), "w-0 w-3");
        strategyRow("6, 0, 0 moves 4", threeZones + replicasOn("w", "aaaaaa", hard) + spread(), "w-0 w-1 w-2 w-3");
        strategyRow("soft ones are left", threeZones + replicasOn("w", "aaa", soft) + spread(), "");
        strategyRow("unless asked for",
                    threeZones + replicasOn("w", "aaa", soft) + spread("constraints: [ScheduleAnyway]"), "w-0 w-1");
        const std::string closed = taintedA + node("b", {.zone = "z2"}) + replicasOn("w", "bbb", hard);
        strategyRow("it fits no emptier domain", closed + spread(), "");
        strategyRow("without that check", closed + spread("topologyBalanceNodeFit: false"), "w-0");
        strategyRow("protected pods are not counted",
                    threeZones +
                        replicasOn("w", "aaa", {.spec = spreads("w") + ", volumes: [{name: t, emptyDir: {}}]"}) +
                        spread(),
                    "");
    }
    void restoresSpread() { verifyOneCycle(); }

    void followsNodeAffinity_data() {
        strategyColumns();
        const auto affinity = [](const std::string& type) {
            return policyOf("RemovePodsViolatingNodeAffinity",
                            {"nodeAffinityType: [" + type + "DuringSchedulingIgnoredDuringExecution]"});
        };
        const PodParts needsB{.requests = "cpu: 1",
                              .spec = "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: "
                                      "{nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, "
                                      "operator: In, values: [b]}]}]}}}"};
        strategyRow("required", threeZones + replicasOn("w", "ab", needsB) + affinity("required"), "w-0");
        strategyRow("no node fits",
                    threeZones + replicasOn("w", "a", needsB) + replicasOn("x", "b", {.requests = "cpu: 4"}) +
                        affinity("required"),
                    "");
        strategyRow("a bare nodeSelector",
                    threeZones + replicasOn("w", "a", {.spec = "nodeSelector: {kubernetes.io/hostname: b}"}) +
                        affinity("required"),
                    "");
        strategyRow("preferred", threeZones + replicasOn("w", "ab", {.spec = prefers("b")}) + affinity("preferred"),
                    "w-0");
        strategyRow("the other type", threeZones + replicasOn("w", "a", {.spec = prefers("b")}) + affinity("required"),
                    "");
    }
    void followsNodeAffinity() { verifyOneCycle(); }

    void followsTaints_data() {
        strategyColumns();
        const auto taints = [](const std::string& args = {}) {
            return policyOf("RemovePodsViolatingNodeTaints", {args});
        };
        const std::string tainted = taintedA + node("b") + replicasOn("w", "ab");
        const std::string shunned =
            node("a", {.spec = "taints: [{key: k, effect: PreferNoSchedule}]"}) + node("b") + replicasOn("w", "a");
        strategyRow("untolerated",
                    tainted + replicasOn("x", "a", {.spec = "tolerations: [{operator: Exists}]"}) + taints(), "w-0");
        strategyRow("excluded by key", tainted + taints("excludedTaints: [k]"), "");
        strategyRow("another value is excluded", tainted + taints("excludedTaints: [k=other]"), "w-0");
        strategyRow("included by value", tainted + taints("includedTaints: [k=v]"), "w-0");
        strategyRow("not included", tainted + taints("includedTaints: [other]"), "");
        strategyRow("not selected", tainted + taints("labelSelector: {matchLabels: {app: x}}"), "");
        strategyRow("PreferNoSchedule", shunned + taints(), "");
        strategyRow("when included", shunned + taints("includePreferNoSchedule: true"), "w-0");
        strategyRow("a cordon",
                    node("a", {.spec = "unschedulable: true"}) + node("b") + replicasOn("w", "a") + taints(), "w-0");
        strategyRow("one node is too few", taintedA + replicasOn("w", "a") + taints(), "");
    }
    void followsTaints() { verifyOneCycle(); }

    void followsAntiAffinity_data() {
        strategyColumns();
        const std::string policy = policyOf("RemovePodsViolatingInterPodAntiAffinity");
        strategyRow("the last one stays", threeZones + replicasOn("w", "aaab", {.spec = avoids("w")}) + policy,
                    "w-0 w-1");
        strategyRow("only the pod with the term",
                    threeZones + replicasOn("w", "a") + replicasOn("x", "a", {.spec = avoids("w")}) + policy, "x-0");
        strategyRow("by zone",
                    threeZones + node("d") +
                        replicasOn("w", "abd", {.spec = avoids("w", "topology.kubernetes.io/zone")}) + policy,
                    "w-0");
        strategyRow("the lower priority",
                    threeZones + replicasOn("w", "a", {.spec = avoids("x") + ", priority: 9"}) +
                        replicasOn("x", "a", {.spec = avoids("w")}) + policy,
                    "x-0");
    }
    void followsAntiAffinity() { verifyOneCycle(); }

    void countsRestarts_data() {
        strategyColumns();
        const auto restarts = [](const std::string& more = {}) {
            return policyOf("RemovePodsHavingTooManyRestarts", {"podRestartThreshold: 10, " + more});
        };
        const std::string pods =
            threeZones +
            replicasOn("sum", "a",
                       {.status = running +
                                  ", containerStatuses: [{name: app, restartCount: 6}, {name: b, restartCount: 4}]"}) +
            replicasOn("init", "a",
                       {.status = running + ", containerStatuses: [{name: app, restartCount: 9}], "
                                            "initContainerStatuses: [{name: i, restartCount: 2}]"}) +
            replicasOn("loop", "a",
                       {.status = "phase: Running, containerStatuses: [{name: app, restartCount: 50, "
                                  "state: {waiting: {reason: CrashLoopBackOff}}}]"});
        strategyRow("summed, the most first", pods + restarts(), "loop-0 sum-0");
        strategyRow("with init containers", pods + restarts("includingInitContainers: true"), "loop-0 init-0 sum-0");
        strategyRow("by state", pods + restarts("states: [CrashLoopBackOff]"), "loop-0");
    }
    void countsRestarts() { verifyOneCycle(); }

    void limitsLifeTime_data() {
        strategyColumns();
        const auto life = [](const std::string& args) { return policyOf("PodLifeTime", {args}); };
        const std::string pods =
            threeZones + noonNode + replicasOn("hour", "a", {.meta = bornAt("11:00")}) +
            replicasOn("two", "a", {.meta = bornAt("10:00")}) +
            replicasOn(
                "three", "b",
                {.meta = bornAt("09:00"),
                 .status =
                     "phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: ErrImagePull}}}], "
                     "conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-03-01T11:30:00Z'}]"});
        strategyRow("older than, the oldest first", pods + life("maxPodLifeTimeSeconds: 3600"), "three-0 two-0");
        strategyRow("by phase", pods + life("maxPodLifeTimeSeconds: 60, states: [Running]"), "two-0 hour-0");
        strategyRow("by a container's reason", pods + life("states: [ErrImagePull]"), "three-0");
        strategyRow("by owner", pods + life("maxPodLifeTimeSeconds: 60, ownerKinds: {include: [Job]}"), "");
        strategyRow("unready for 30m",
                    pods +
                        life("conditions: [{type: Ready, status: 'False', minTimeSinceLastTransitionSeconds: 1800}]"),
                    "three-0");
        strategyRow(
            "not yet for 31m",
            pods + life("conditions: [{type: Ready, status: 'False', minTimeSinceLastTransitionSeconds: 1860}]"), "");
    }
    void limitsLifeTime() { verifyOneCycle(); }

    void removesFailedPods_data() {
        strategyColumns();
        const auto failed = [](const PolicyParts& parts = {}) { return policyOf("RemoveFailedPods", parts); };
        const std::string pods =
            threeZones + noonNode + replicasOn("well", "a", {.meta = bornAt("09:00")}) +
            replicasOn("old", "a", {.meta = bornAt("11:00"), .status = "phase: Failed, reason: NodeAffinity"}) +
            replicasOn(
                "young", "a",
                {.meta = bornAt("11:30"),
                 .status = "phase: Failed, containerStatuses: [{name: app, state: {terminated: {exitCode: 3}}}]"}) +
            observedPod("bare", "a", {.meta = bornAt("09:00"), .status = "phase: Failed"});
        strategyRow("an hour by default", pods + failed(), "old-0");
        strategyRow("a minute", pods + failed({"minPodLifetimeSeconds: 60"}), "old-0 young-0");
        strategyRow("by reason", pods + failed({"minPodLifetimeSeconds: 0, reasons: [NodeAffinity]"}), "old-0");
        strategyRow("by exit code", pods + failed({"minPodLifetimeSeconds: 0, exitCodes: [3]"}), "young-0");
        strategyRow("bare ones", pods + failed({"excludeOwnerKinds: [ReplicaSet]", "evictFailedBarePods: true"}),
                    "bare");
    }
    void removesFailedPods() { verifyOneCycle(); }

    void protectsPods_data() {
        strategyColumns();
        const auto with = [](const std::string& pods, const std::string& evictor = {}, const std::string& top = {}) {
            return taintedA + node("b") + pods + policyOf("RemovePodsViolatingNodeTaints", {"", evictor, top});
        };
        const std::string plain = replicasOn("w", "aa");
        const std::string local = replicasOn("w", "a", {.spec = "volumes: [{name: t, hostPath: {path: /t}}]"});
        const std::string critical = replicasOn("w", "a", {.spec = "priority: 2000000000"});
        const std::string daemon = observedPod("d", "a", {.meta = ownedBy("DaemonSet", "d")});
        const std::string shy =
            replicasOn("w", "a", {.meta = "annotations: {descheduler.alpha.kubernetes.io/prefer-no-eviction: ''}"});
        strategyRow("no owner", with(observedPod("p", "a")), "");
        strategyRow("annotated",
                    with(observedPod("p", "a", {.meta = "annotations: {descheduler.alpha.kubernetes.io/evict: ''}"})),
                    "p");
        strategyRow("local storage", with(local), "");
        strategyRow("the older switch", with(local, "evictLocalStoragePods: true"), "w-0");
        strategyRow("the newer one", with(local, "podProtections: {defaultDisabled: [PodsWithLocalStorage]}"), "w-0");
        strategyRow("a daemon", with(daemon), "");
        strategyRow("daemons allowed", with(daemon, "evictDaemonSetPods: true"), "d");
        strategyRow("critical", with(critical), "");
        strategyRow("which voids the threshold",
                    with(critical, "evictSystemCriticalPods: true, priorityThreshold: {value: 1}"), "w-0");
        strategyRow("strictly below",
                    with(plain + replicasOn("x", "a", {.spec = "priority: 5"}), "priorityThreshold: {value: 5}"),
                    "w-0 w-1");
        strategyRow("a named class",
                    with(plain + object("PriorityClass", "zero", "value: 0"), "priorityThreshold: {name: zero}"), "");
        strategyRow("claims", with(replicasOn("w", "a", {.spec = mounts("c")}), "ignorePvcPods: true"), "");
        strategyRow("no budget", with(plain, "podProtections: {extraEnabled: [PodsWithoutPDB]}"), "");
        strategyRow("minReplicas", with(plain + replicasOn("x", "a"), "minReplicas: 2"), "w-0 w-1");
        strategyRow("minPodAge",
                    with(noonNode + replicasOn("w", "a", {.status = running + ", startTime: '2026-03-01T11:55:00Z'"}) +
                             replicasOn("x", "a", {.status = running + ", startTime: '2026-03-01T11:50:00Z'"}),
                         "minPodAge: 10m"),
                    "x-0");
        strategyRow("a preference", with(shy), "w-0");
        strategyRow("made mandatory", with(shy, "noEvictionPolicy: Mandatory"), "");
        strategyRow("a budget", with(plain + budget("w", "minAvailable: 1")), "w-0");
        strategyRow("per node", with(plain, "", "maxNoOfPodsToEvictPerNode: 1"), "w-0");
        strategyRow("per namespace", with(plain, "", "maxNoOfPodsToEvictPerNamespace: 1"), "w-0");
        strategyRow("in all", with(plain, "", "maxNoOfPodsToEvictTotal: 0"), "");
        strategyRow("nodeSelector", with(plain + node("c"), "", "nodeSelector: 'kubernetes.io/hostname!=a'"), "");
    }
    void protectsPods() { verifyOneCycle(); }

    void checksNodeFit_data() {
        strategyColumns();
        const auto fitting = [](const std::string& rest) {
            return taintedA + rest + policyOf("RemovePodsViolatingNodeTaints", {.evictor = "nodeFit: true"});
        };
        const std::string big = replicasOn("w", "aa", {.requests = "cpu: 2"});
        strategyRow("nothing is reserved", fitting(node("b") + big + replicasOn("x", "b", {.requests = "cpu: 2"})),
                    "w-0 w-1");
        strategyRow("no room", fitting(node("b") + big + replicasOn("x", "b", {.requests = "cpu: 2001m"})), "");
        strategyRow("a cordon", fitting(node("b", {.spec = "unschedulable: true"}) + big), "");
        strategyRow("a selector", fitting(node("b") + replicasOn("w", "a", {.spec = "nodeSelector: {gpu: 'yes'}"})),
                    "");
        strategyRow("its anti-affinity", fitting(node("b") + replicasOn("w", "ab", {.spec = avoids("w")})), "");
        strategyRow("which it does not hold against itself",
                    fitting(node("b") + replicasOn("w", "a", {.spec = avoids("w", "topology.kubernetes.io/zone")})),
                    "w-0");
        strategyRow("not that of others",
                    fitting(node("b") + replicasOn("w", "a") + replicasOn("x", "b", {.spec = avoids("w")})), "w-0");
        strategyRow("nor spread", fitting(node("b", {.zone = "z2"}) + replicasOn("w", "abb", {.spec = spreads("w")})),
                    "w-0");
    }
    void checksNodeFit() { verifyOneCycle(); }
};

REGISTER_TEST(DeschedulerStrategiesTest)
#include "descheduler_strategies_test.moc"
