#include "analysis/page.h"
#include "analysis/sweep/sweep.h"
#include "core/support/clusters.h"
#include "core/support/disks.h"
#include "model/text.h"
#include "scenario/run.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string threeZones = node("a", {.zone = "za"}) + node("b", {.zone = "zb"}) + node("c", {.zone = "zc"});
const SweepRequest eachZone{.kind = SweepKind::FailZones};

Sweep swept(const std::string& text, const SweepRequest& request = {}, const Options& options = {}) {
    return valueOf(sweep(baselineOf(text, options), request, options));
}

QString verdicts(const std::vector<SweepRow>& rows) {
    return qt(joinEach(rows, " ",
                       [](const SweepRow& row) { return row.target + ":" + std::string(verdictName(row.verdict)); }));
}

// "2 → 3 → 3 out-of-room"
QString cellOf(const Sweep& result, const std::string& zone, const std::string& workload) {
    const SweepRow& row = *std::ranges::find(result.rows, zone, &SweepRow::target);
    const auto loss = std::ranges::find(row.losses, workload, &WorkloadLoss::workload);
    return loss == row.losses.end()
               ? "-"
               : qt(describeMoments(*loss) + " " + joinEach(loss->causes, " ", lossCauseName)).trimmed();
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void aDrainIsBlockedOnlyWhereTheBudgetsPodRuns() {
        const Sweep result =
            swept(threeZones + deployment("web", 1, {.spec = prefers("b")}) + budget("web", "minAvailable: 1"));
        QCOMPARE(verdicts(result.rows), "a:safe b:unsafe c:safe");
        QCOMPARE(result.verdict, Verdict::Unsafe);
        QCOMPARE(result.rows[1].findings.at(0).object, "PodDisruptionBudget/default/web");
        QVERIFY(qt(result.rows[1].findings[0].message).contains("minAvailable 1 of 1 leaves none to spare"));
        QVERIFY(!result.reinforcement);
    }

    void nothingMovesBackToAZoneThatRecoversSoTheNextLossCostsMore() {
        const std::string text = threeZones + deployment("web", 3) + noBudgets();
        const Outcome recovered = play(text, "fail zone za\nwait 10m\nrecover zone za");
        const QString places = placesOf(recovered.after, "web");
        QVERIFY2(places == "b b c" || places == "b c c", qPrintable(places));
        const std::string fuller = places == "b b c" ? "zb" : "zc";
        const Sweep second =
            valueOf(sweep(baselineAfter(recovered), {.kind = SweepKind::FailZones, .minimums = {"2"}}, {}));
        QCOMPARE(cellOf(second, "za", "Deployment/default/web"), "-");
        QCOMPARE(cellOf(second, fuller, "Deployment/default/web"), "1 → 3 → 3");
        QCOMPARE(second.verdict, Verdict::Unsafe);
        QCOMPARE(swept(text, {.kind = SweepKind::FailZones, .minimums = {"2"}}).verdict, Verdict::Safe);
    }

    void everyRowIsWhatSimulateGives() {
        const auto baseline =
            baselineOf(threeZones + deployment("web", 3, {.requests = "cpu: 3"}) + pod("lone") + noBudgets());
        for (const SweepKind kind : {SweepKind::DrainNodes, SweepKind::FailNodes, SweepKind::FailZones}) {
            for (const SweepRow& row : valueOf(sweep(baseline, {.kind = kind}, {})).rows) {
                const Outcome alone = simulate(baseline, {row.step});
                QCOMPARE(row.verdict, alone.verdict);
                QVERIFY(row.findings == alone.findings);
            }
        }
    }

    void unknownNeverBecomesSafe() {
        const std::string noSignOfBudgets = threeZones + deployment("web", 3);
        QCOMPARE(verdicts(swept(noSignOfBudgets).rows), "a:unknown b:unknown c:unknown");
        QCOMPARE(swept(noSignOfBudgets, eachZone).verdict, Verdict::Unknown);
        QCOMPARE(swept(noSignOfBudgets, {}, {.assumeComplete = true}).verdict, Verdict::Safe);
        QCOMPARE(swept(deployment("web", 1) + noBudgets()).verdict, Verdict::Unknown);

        const std::string scaler =
            object("HorizontalPodAutoscaler", "web",
                   "spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}}");
        const Outcome scaled = play(noSignOfBudgets + noBudgets() + scaler, "scale deploy/web --replicas=5");
        QCOMPARE(valueOf(sweep(baselineAfter(scaled), {}, {})).verdict, Verdict::Unknown);
    }

    void nodesWithoutAZoneAreCalledOut() {
        const std::string stray = object("Node", "stray", "status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}");
        QCOMPARE(swept(stray + noBudgets(), eachZone).verdict, Verdict::Unknown);
        const Sweep result =
            swept(threeZones + stray + deployment("web", 4, {.requests = "cpu: 2"}) + noBudgets(), eachZone);
        QCOMPARE(result.nodesWithoutZone, std::vector<std::string>{"stray"});
        QCOMPARE(verdicts(result.rows), "za:unknown zb:unknown zc:unknown");
    }

    void aDeadZoneStillCountsForSpread() {
        const auto with = [](std::string_view more) {
            return swept(threeZones + deployment("web", 3, {.spec = spreads("web", more)}) + noBudgets(), eachZone);
        };
        const Sweep plain = with("");
        QCOMPARE(cellOf(plain, "zc", "Deployment/default/web"), "2 → 2 → 2 blocked-by-spread");
        QVERIFY(plain.rows[2].survives());
        QCOMPARE(plain.verdict, Verdict::Unsafe);
        QCOMPARE(plain.reinforcement->nodes, 0);
        QCOMPARE(cellOf(with("nodeTaintsPolicy: Honor"), "zc", "Deployment/default/web"), "2 → 3 → 3");
        QCOMPARE(with("nodeTaintsPolicy: Honor, minDomains: 3").verdict, Verdict::Unsafe);
    }

    void eachLossHasItsThreeMomentsAndItsClass() {
        const Sweep result = swept(
            threeZones + deployment("dns", 2, {.spec = prefers("a")}) +
                workload("StatefulSet", "queue", "replicas: 1", {.spec = prefers("a")}) + zonalDisk("data", "za") +
                deployment("files", 1, {.spec = mounts("data")}) + pod("debug", {.spec = prefers("a")}) +
                deployment("pinned", 1, {.spec = "nodeSelector: {topology.kubernetes.io/zone: za}"}) +
                deployment("patient", 1,
                           {.spec = prefers("a") + ", tolerations: [{key: node.kubernetes.io/unreachable, operator: "
                                                   "Exists, effect: NoExecute}]"}) +
                workload("DaemonSet", "agent", "") + noBudgets(),
            eachZone);
        QCOMPARE(cellOf(result, "za", "Deployment/default/dns"), "0 → 2 → 2 all-in-zone");
        QCOMPARE(cellOf(result, "za", "StatefulSet/default/queue"), "0 → 0 → 1 all-in-zone stuck-statefulset");
        QCOMPARE(cellOf(result, "za", "Deployment/default/files"), "0 → 0 → 0 all-in-zone pinned-by-disk");
        QCOMPARE(cellOf(result, "za", "Deployment/default/pinned"), "0 → 0 → 0 all-in-zone no-suitable-node");
        QCOMPARE(cellOf(result, "za", "Deployment/default/patient"), "0 → 0 → 1 all-in-zone never-evicted");
        QCOMPARE(cellOf(result, "za", "Pod/default/debug"), "0 → 0 → 0 all-in-zone never-recreated");
        QCOMPARE(cellOf(result, "za", "DaemonSet/default/agent"), "-");
        QCOMPARE(cellOf(result, "zb", "Deployment/default/dns"), "-");
        QCOMPARE(verdicts(result.rows), "za:unsafe zb:safe zc:safe");
        QCOMPARE(result.table().back().workload, "Deployment/default/dns"); // the only one to survive
    }

    void victimsInHealthyZonesAreListed() {
        const Sweep result = swept(
            node("a", {.zone = "za"}) + node("b", {.zone = "zb"}) + object("PriorityClass", "high", "value: 100") +
                deployment("api", 1, {.requests = "cpu: 3", .spec = "priorityClassName: high, " + prefers("a")}) +
                deployment("batch", 1, {.requests = "cpu: 3", .spec = prefers("b")}) + noBudgets(),
            eachZone);
        QCOMPARE(cellOf(result, "za", "Deployment/default/batch"), "1 → 0 → 0 out-of-room preempted");
    }

    void aNamedMinimumMustHoldThroughout() {
        const std::string text = node("a", {.zone = "za"}) + node("b", {.zone = "zb"}) + noBudgets() +
                                 deployment("db", 4, {.spec = spreads("db", "nodeTaintsPolicy: Honor")});
        const auto asking = [&](const std::string& minimum) {
            return sweep(baselineOf(text), {.kind = SweepKind::FailZones, .minimums = {minimum}}, {});
        };
        QCOMPARE(valueOf(asking("deploy/db=2")).verdict, Verdict::Safe);
        QCOMPARE(valueOf(asking("50%")).verdict, Verdict::Safe);
        const Sweep quorum = valueOf(asking("Deployment/default/db=quorum"));
        QCOMPARE(qt(quorum.rows[0].headline), "Deployment/default/db must keep 3 Ready pods, and falls to 2.");
        QVERIFY(!quorum.rows[0].survives());
        QVERIFY(qt(asking("deploy/bd=2").error()).contains("not found"));
        QVERIFY(!asking("deploy/db=many"));
    }

    // Six full nodes lose two with a zone, so any two zones must gain two between them: one node in each.
    void theNodesToAddServeWhicheverZoneFails() {
        std::string text = deployment("web", 12, {.requests = "cpu: 2"}) + noBudgets();
        for (const std::string zone : {"za", "zb", "zc"}) {
            text += node(zone + "-1", {.zone = zone}) + node(zone + "-2", {.zone = zone});
        }
        const Sweep result = swept(text, eachZone);
        QCOMPARE(cellOf(result, "za", "Deployment/default/web"), "8 → 8 → 8 out-of-room");
        QCOMPARE(result.reinforcement->nodes, 3);
        QCOMPARE(verdicts(result.reinforcement->rows), "za:safe zb:safe zc:safe");
        const Outcome added = simulate(baselineOf(text), result.reinforcement->steps);
        QCOMPARE(valueOf(sweep(baselineAfter(added), eachZone, {})).verdict, Verdict::Safe);
        QCOMPARE(swept(text).reinforcement->nodes, 1);
    }

    void aGpuNodeIsNotAddedForPodsThatUseNone() {
        const std::string gpu = node("gpu", {.room = "cpu: 64, memory: 64Gi, pods: 110, nvidia.com/gpu: 1"}) +
                                deployment("train", 1, {.requests = "cpu: 64"}) + noBudgets();
        const Sweep result = swept(gpu + node("a") + deployment("web", 4, {.requests = "cpu: 1"}),
                                   {.selector = "kubernetes.io/hostname=a"});
        QCOMPARE(result.reinforcement->steps.at(0).value("like"), "a");
    }

    void aDrainNeedsItsNodeInTheDisksZone() {
        const Sweep result =
            swept(threeZones + zonalDisk("data", "zc") + deployment("db", 1, {.spec = mounts("data")}) + noBudgets());
        QCOMPARE(verdicts(result.rows), "a:safe b:safe c:unsafe");
        QVERIFY(qt(result.reinforcement->additions.at(0)).endsWith("in zone zc"));
    }

    void itReportsProgressAndCanBeCancelled() {
        const auto cancel = std::make_shared<std::atomic<bool>>();
        const Progress progress{cancel, [&](std::string_view, std::int64_t done, std::int64_t total) {
                                    *cancel = *cancel || (done == 1 && total == 3);
                                }};
        QVERIFY(!sweep(baselineOf(threeZones + deployment("web", 3)), eachZone, {}, progress));
    }

    void thePageStatesItsAssumptions() {
        Page page({.markdown = true});
        writeSweep(page, swept(threeZones + deployment("web", 3) + noBudgets(), eachZone));
        QVERIFY(qt(page.text()).contains("| Deployment/default/web | 3 | 2 → 3 → 3 | 2 → 3 → 3 | 2 → 3 → 3 |"));
        QVERIFY(qt(page.text()).contains("Traffic, data replication and the control plane were not assessed."));
    }
};

REGISTER_TEST(SweepTest)
#include "sweep_test.moc"
