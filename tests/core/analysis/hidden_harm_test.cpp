#include <QTest>

#include "core/analysis/fixing.h"
#include "scenario/run.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

namespace {

const std::string twoPlainNodes = node("a") + node("b") + noBudgets();

std::string budgetReporting(std::string_view name, int healthy, int allowed) {
    return object("PodDisruptionBudget", name,
                  fmt::format("spec: {{minAvailable: 1, selector: {{matchLabels: {{app: web}}}}}}, status: "
                              "{{currentHealthy: {}, desiredHealthy: 1, expectedPods: 2, disruptionsAllowed: {}}}",
                              healthy, allowed),
                  fmt::format("uid: {}", name));
}

std::string twoHealthyPods() {
    const PodParts parts{.app = "web", .meta = ownedBy("ReplicaSet", "web")};
    return node("a") + node("b") + observedPod("web-0", "a", parts) + observedPod("web-1", "b", parts);
}

} // namespace

// Harm that no Pending pod and no blocked step of the simulation shows.
class HiddenHarmTest : public QObject {
    Q_OBJECT

private slots:
    void aTemplateThatIsNotTriedYetMustFit() {
        const auto verdictWith = [](std::string_view kind, std::string_view spec, const std::string& requests) {
            return verdictOf(play(twoPlainNodes + workload(kind, "w", spec),
                                  applying(workload(kind, "w", spec, {.requests = requests}))));
        };
        QCOMPARE(verdictWith("CronJob", "schedule: '0 0 1 1 0'", "cpu: 5"), "unsafe: template-does-not-fit");
        QCOMPARE(verdictWith("CronJob", "schedule: '0 0 1 1 0'", "cpu: 4"), "safe");
        QCOMPARE(verdictWith("CronJob", "schedule: '0 0 1 1 0', suspend: true", "cpu: 5"),
                 "safe: template-does-not-fit");
        QCOMPARE(verdictWith("StatefulSet", "updateStrategy: {type: OnDelete}", "cpu: 5"),
                 "unsafe: template-does-not-fit");
        const Outcome paused =
            play(twoPlainNodes + deployment("w", 2), "rollout pause deploy/w\nset resources deploy/w --requests=cpu=5");
        QCOMPARE(verdictOf(paused), "unsafe: template-does-not-fit");
    }

    // Seen on Kubernetes 1.34: the drain hung until the budget was annotated.
    void aBudgetWithAStaleStatusMayRefuse() {
        const Options complete{.assumeComplete = true};
        const Outcome stale = play(twoHealthyPods() + budgetReporting("web", 0, 0), "drain a", complete);
        QCOMPARE(stale.verdict, Verdict::Unknown);
        VERIFY_CONTAINS(qt(stale.headline), "PDB default/web reports 0 healthy pods");
        QCOMPARE(play(twoHealthyPods() + budgetReporting("web", 2, 1), "drain a", complete).verdict, Verdict::Safe);
        QCOMPARE(
            play(twoHealthyPods() + budgetReporting("web", 0, 0), "annotate pdb web a=b\ndrain a", complete).verdict,
            Verdict::Safe);
    }

    void aStaleStatusOutlastsManifestsAndEarlierSteps() {
        const Options complete{.assumeComplete = true};
        const std::string cluster = twoHealthyPods() + budgetReporting("web", 0, 0);
        const Outcome beside = play(cluster + deployment("other", 1) + object("PriorityClass", "p", "value: 1") +
                                        observedPod("more", "b", {.app = "more"}),
                                    "scale deploy/other --replicas=0\ndrain a", complete);
        VERIFY_CONTAINS(qt(beside.headline), "PDB default/web reports 0 healthy pods");
        const auto later = baselineAfter(play(cluster, "label node a x=y", complete));
        QCOMPARE(simulate(later, parseSteps("drain a").value(), complete).verdict, Verdict::Unknown);
    }

    void partingTwoBudgetsHasAStaleOneRecounted() {
        int recounts = 0;
        for (const std::string& budgets : {budgetReporting("one", 2, 1) + budgetReporting("two", 0, 0),
                                           budgetReporting("one", 0, 0) + budgetReporting("two", 2, 1)}) {
            const Outcome outcome = play(twoHealthyPods() + budgets, "drain a", {.assumeComplete = true});
            const Fix fix = fixOfKind(findFixes(outcome), "narrow-budget");
            QCOMPARE(replayWith(outcome, fix).verdict, Verdict::Safe);
            recounts += commandsOf(fix).contains("recount=now") ? 1 : 0;
        }
        QCOMPARE(recounts, 1);
    }
};

REGISTER_TEST(HiddenHarmTest)
#include "hidden_harm_test.moc"
