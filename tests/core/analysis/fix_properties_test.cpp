#include <QTest>

#include "core/analysis/fixing.h"
#include "model/random.h"
#include "simulation/workload_state.h"
#include "support/registry.h"

#include <set>

using namespace whatif;
using namespace whatif::testing;

namespace {

// Small clusters that are often in trouble, each with steps that may make more.
class Trouble {
public:
    explicit Trouble(std::uint64_t seed) : m_chance(seed) {
        cluster = noBudgets() + object("PriorityClass", "high", "value: 100");
        for (std::size_t index = 0, count = 2 + m_chance.below(3); index < count; ++index) {
            cluster += node(fmt::format("n{}", index),
                            {.zone = pick({"z1", "z2", "z3"}),
                             .room = pick({"cpu: 2, memory: 4Gi, pods: 20", "cpu: 4, memory: 8Gi, pods: 20",
                                           "cpu: 4, memory: 8Gi, pods: 3"}),
                             .labels = pick({"", "disk: ssd", "disk: hdd"}),
                             .spec = pick({"", "", "", "", "taints: [{key: team, value: a, effect: NoSchedule}]",
                                           "unschedulable: true"})});
        }
        for (const std::string name : {"web", "api", "db"}) {
            addWorkload(name);
        }
        cluster += pick({"", "", pod("debug", {.requests = "cpu: 1500m", .spec = rulesOf("web")})});
        cluster += pick({"", "", workload("DaemonSet", "agent", "", {.requests = "cpu: 300m"})});
        cluster += pick({"", "", "", "", object("ResourceQuota", "cap", "spec: {hard: {pods: 6}}")});
        steps =
            pick({"", "drain n0", "drain n0 --ignore-daemonsets --force",
                  "drain n0 --ignore-daemonsets --force\ndrain n1 --ignore-daemonsets --force",
                  "set image deploy/web app=next", "scale deploy/web --replicas=6", "fail node n1", "delete node n0"});
    }

    std::string cluster;
    std::string steps;

private:
    std::string pick(const std::vector<std::string>& choices) { return choices[m_chance.below(choices.size())]; }

    std::string rulesOf(const std::string& app) {
        std::vector<std::string> rules{
            pick({"", "", avoids(app), avoids("db")}), pick({"", "", spreads(app), spreads(app, "minDomains: 3")}),
            pick({"", "", "", "nodeSelector: {disk: ssd}", "nodeSelector: {disktype: ssd}"})};
        std::erase(rules, "");
        return join(rules, ", ");
    }

    void addWorkload(const std::string& name) {
        cluster += workload(
            name == "db" ? "StatefulSet" : "Deployment", name, fmt::format("replicas: {}", 1 + m_chance.below(3)),
            {.requests = pick({"cpu: 100m", "cpu: 700m", "cpu: 1200m, memory: 3Gi", "cpu: 100m", "cpu: 5"}),
             .spec = rulesOf(name)});
        cluster += pick({"", budget(name, "minAvailable: 1"), budget(name, "maxUnavailable: 1"),
                         budget(name, "maxUnavailable: 0")});
    }

    Random m_chance;
};

// It is worked out from the final state alone, apart from the search's own idea of a goal.
bool isMended(const Finding& fault, const Fix& fix, const Outcome& mended) {
    if (fault.object.starts_with("Step/")) {
        const std::size_t step = std::stoul(fault.object.substr(5)) - 1 + fix.steps.size() - fix.replaced;
        return mended.steps.at(step).result == StepResult::Ok;
    }
    if (fault.object.starts_with(Budget::kind)) {
        return std::ranges::count(mended.findings, fault.object, &Finding::object) == 0;
    }
    const Cluster& cluster = mended.after;
    if (fault.object.starts_with("Pod/")) {
        return cluster[podNamed(cluster, "debug")].ready;
    }
    const std::vector<std::string> parts = split(fault.object, '/');
    const WorkloadId id = cluster.all<Workload>().idOf(Symbol(parts[1]), Symbol(parts[2]), Symbol(parts[0]));
    const WorkloadHealth health = healthOf(cluster, id);
    return !health.rollingOut && health.ready >= health.desired &&
           std::ranges::none_of(cluster.podsUnder(id), [&](PodId each) { return cluster[each].unscheduled(); });
}

std::int64_t removals(const Outcome& outcome, Mechanism mechanism) {
    std::int64_t count = 0;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        count += outcome.events[index].mechanism == mechanism && outcome.events[index].before.node.valid() ? 1 : 0;
    }
    return count;
}

std::vector<Finding> faultsOf(const Outcome& outcome) {
    std::map<std::string, Finding> faults;
    for (const Finding& finding : outcome.findings) {
        if (finding.severity == Severity::Error) {
            faults[finding.object] = finding;
        }
    }
    for (const PodId id : unscheduledPods(outcome.after)) {
        const std::string key = outcome.after.workloadKeyOf(outcome.after[id]);
        faults[key].object = key;
    }
    std::vector<Finding> list;
    std::ranges::transform(faults, std::back_inserter(list), [](const auto& entry) { return entry.second; });
    return list;
}

// Empty when the fix is as good as its word.
std::string brokenClaim(const Outcome& outcome, const Finding& fault, const Fix& fix) {
    const Outcome mended = replayWith(outcome, fix);
    const std::string effects = join(fix.sideEffects, " ");
    for (std::size_t index = 0; index < fix.steps.size(); ++index) {
        const StepOutcome& step = mended.steps[fix.position + index];
        if (step.result != StepResult::Ok || step.step.command().starts_with("delete pdb") ||
            step.step.has("disable-eviction")) {
            return "its step " + step.step.command();
        }
    }
    for (const Finding& finding : mended.findings) {
        const bool isNew = std::ranges::count(outcome.findings, finding.object, &Finding::object) == 0;
        if (finding.severity == Severity::Error && isNew && !finding.object.starts_with("Step/") &&
            effects.find(finding.object.substr(finding.object.rfind('/'))) == std::string::npos) {
            return "it is silent on " + finding.message;
        }
    }
    if (removals(mended, Mechanism::Preemption) > removals(outcome, Mechanism::Preemption) &&
        effects.find("Preempts") == std::string::npos) {
        return "it is silent on preemption";
    }
    if (mended.verdict != fix.verdict || (mended.verdict == Verdict::Unknown && fix.unknowns.empty())) {
        return "its verdict";
    }
    return isMended(fault, fix, mended) ? "" : "it does not work";
}

} // namespace

class FixPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void everyOfferedFixDoesWhatItClaims() {
        std::set<std::string> kinds;
        int offered = 0;
        int combined = 0;
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            const Trouble trouble(seed);
            const Outcome outcome = play(trouble.cluster, trouble.steps, {.seed = seed});
            for (const Finding& fault : faultsOf(outcome)) {
                const std::vector<Fix> fixes = findFixes(outcome, fault);
                QVERIFY(fixes.size() <= 3);
                for (const Fix& fix : fixes) {
                    const std::string broken = brokenClaim(outcome, fault, fix);
                    QVERIFY2(broken.empty(),
                             fmt::format("seed {}, {}, \"{}\": {}", seed, fault.object, fix.summary, broken).c_str());
                    kinds.insert(fix.kinds.begin(), fix.kinds.end());
                    ++offered;
                    combined += fix.kinds.size() > 1 ? 1 : 0;
                }
            }
        }
        qInfo("%d fixes, %d of them combined, of the kinds %s", offered, combined,
              join({kinds.begin(), kinds.end()}, " ").c_str());
        QVERIFY(offered > 200 && combined > 50 && kinds.size() >= 16);
    }

    void theSearchIsDeterministicAndCanBeCancelled() {
        const Outcome outcome =
            play(node("a") + deployment("web", 3, {.requests = "cpu: 3"}), "scale deploy/web --replicas=4");
        const std::vector<Fix> fixes = findFixes(outcome);
        QCOMPARE(commandsOf(fixes.at(0)), "add node --like a --count 3");
        QCOMPARE(kindsOf(findFixes(outcome)), kindsOf(fixes));
        QCOMPARE(findFixes(outcome, {.mostFixes = 1}).size(), 1);
        QVERIFY(findFixes(outcome, {.mostTrials = 0}).empty());
        QVERIFY(findFixes(outcome, {.cancel = std::make_shared<std::atomic<bool>>(true)}).empty());
    }
};

REGISTER_TEST(FixPropertiesTest)
#include "fix_properties_test.moc"
