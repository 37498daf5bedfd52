#include <QTest>

#include "core/support/clusters.h"
#include "model/names.h"
#include "scheduler/preemption_trial.h"
#include "scheduler/scheduler.h"
#include "scheduler/tally.h"
#include "support/registry.h"

#include <algorithm>

using namespace whatif;
using namespace whatif::testing;

namespace {

std::string anyOf(Random& chance, const std::vector<std::string>& choices) {
    return choices[chance.below(choices.size())];
}

// Enough nodes for the scheduler to sample them, and a workload of each kind of rule, none with a pod yet.
std::string sampledCluster(Random& chance) {
    std::string text = object("PriorityClass", "high", "value: 100");
    for (std::size_t index = 0, count = 130 + chance.below(60); index < count; ++index) {
        const std::string zone = anyOf(chance, {"z0", "z1", "z2"});
        const std::string room = anyOf(chance, {"cpu: 1, memory: 2Gi, pods: 2", "cpu: 2, memory: 8Gi, pods: 9",
                                                "cpu: 3, memory: 3Gi, pods: 9, example.com/gpu: 1"});
        const std::string labels = anyOf(chance, {"", "disk: ssd", "disk: ssd, rack: r1", "disk: ssd, rack: r2"});
        const std::string spec = anyOf(chance, {"", "", "", "", "", "", "", "", "unschedulable: true",
                                                "taints: [{key: spot, effect: PreferNoSchedule}]"});
        const std::string images = anyOf(chance, {"", "images: [{names: ['app:latest'], sizeBytes: 500000000}]"});
        text += node(fmt::format("n{}", index), {zone, room, labels, spec, "", images});
    }
    const std::string softSpread =
        "topologySpreadConstraints: [{maxSkew: 2, topologyKey: rack, whenUnsatisfiable: ScheduleAnyway, "
        "labelSelector: {matchLabels: {app: w6}}}]";
    const std::string softAffinity =
        "affinity: {podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 9, podAffinityTerm: "
        "{topologyKey: rack, labelSelector: {matchLabels: {app: w0}}}}]}}";
    const std::vector<std::string> rules{"",
                                         avoids("w1"),
                                         avoids("w0", "rack"),
                                         spreads("w3"),
                                         "nodeSelector: {disk: ssd}",
                                         "priorityClassName: high, " + prefers("n7"),
                                         softSpread,
                                         softAffinity};
    for (std::size_t index = 0; index < rules.size(); ++index) {
        const std::string requests = anyOf(chance, {"", "cpu: 300m", "cpu: 700m, memory: 1Gi", "cpu: 2500m"});
        const std::string limits = anyOf(chance, {"", "", "", "example.com/gpu: 1"});
        text += workload("ReplicaSet", fmt::format("w{}", index), "replicas: 0", {requests, limits, rules[index]});
    }
    return text;
}

// The same objects, with every index built anew.
Cluster rebuilt(const Cluster& cluster) {
    Cluster fresh = cluster;
    Node relabelled = cluster[cluster.nodes().front()];
    relabelled.meta.labels.set(Symbol("for"), Symbol("a-moment"));
    fresh.put(std::move(relabelled));
    fresh.put(cluster[cluster.nodes().front()]);
    return fresh;
}

// One node at a time, with nothing remembered but where the last search ended.
class PlainScheduler {
public:
    Decision decide(const Cluster& cluster, PodId id, Random& chance) {
        Cycle cycle(cluster, m_profiles.front(), cluster[id]);
        cycle.setSubject(id);
        const std::vector<NodeId>& order = cycle.candidates();
        if (!m_start) {
            m_start = chance.below(order.size());
        }
        std::vector<NodeId> feasible;
        ReasonTally tally;
        std::set<NodeId> resolvable;
        for (std::size_t tried = 0; tried < order.size() && feasible.size() < 100; ++tried) {
            const NodeId node = order[(*m_start)++ % order.size()];
            const NodeFailure failure = cycle.filter(cycle.view(node));
            failure ? tally.add(cycle.messages(failure)) : feasible.push_back(node);
            if (failure && !failure.rejection.unresolvable) {
                resolvable.insert(node);
            }
        }
        *m_start %= order.size();
        if (feasible.empty()) {
            return {.message = tally.sentence(order.size()), .preemption = preempt(cycle, resolvable, chance)};
        }
        if (feasible.size() == 1) {
            return {feasible.front()};
        }
        std::map<std::int64_t, std::vector<NodeId>> byTotal;
        const std::vector<PluginScores> scores = cycle.score(feasible);
        for (std::size_t index = 0; index < feasible.size(); ++index) {
            std::int64_t total = 0;
            for (const PluginScores& plugin : scores) {
                total += plugin.weighted[index];
            }
            byTotal[total].push_back(feasible[index]);
        }
        const std::vector<NodeId>& tied = byTotal.rbegin()->second;
        return {tied[chance.below(tied.size())]};
    }

private:
    static std::optional<PreemptionPlan> preempt(Cycle& cycle, const std::set<NodeId>& resolvable, Random& chance) {
        std::vector<NodeId> order = cycle.candidates();
        std::erase_if(order, [&](NodeId node) { return !resolvable.contains(node); });
        const std::size_t start = order.empty() ? 0 : chance.below(order.size());
        PreemptionTrial best;
        for (std::size_t tried = 0, found = 0; tried < order.size(); ++tried) {
            const PreemptionTrial trial = tryPreempting(cycle, order[(start + tried) % order.size()]);
            found += trial.plan ? 1 : 0;
            best = trial.plan && (!best.plan || trial.harm < best.harm) ? trial : best;
            if (found >= 100 && best.harm.budgetViolations == 0) {
                break;
            }
        }
        return best.plan;
    }

    std::vector<Profile> m_profiles = resolveProfiles(nullptr);
    std::optional<std::size_t> m_start;
};

void disturb(Cluster& cluster, Random& chance) {
    Node changed = cluster[cluster.nodes()[chance.below(cluster.nodes().size())]];
    switch (chance.below(6)) {
    case 0:
        changed.unschedulable = !changed.unschedulable;
        break;
    case 1:
        changed.taints = {{Symbol("spot"), {}, Effect::NoSchedule}};
        break;
    case 2:
        changed.meta.labels.set(names::zone, Symbol("z9"));
        break;
    case 3:
        changed.allocatable.cpu *= 2;
        break;
    case 4:
        changed.images.clear();
        break;
    default:
        changed.meta.name = Symbol(changed.meta.name.str() + "-twin");
    }
    cluster.put(std::move(changed));
}

Pod replicaOf(const Cluster& cluster, const Workload& owner) {
    return {.name = fmt::format("p{}", cluster.podCapacity()),
            .shape = owner.podTemplate.shape,
            .controller = owner.reference()};
}

ShapePtr rankedShape(const Cluster& cluster, std::size_t workload, std::int32_t priority, std::string_view cpu) {
    const PodShape& written = *cluster[cluster.all<Workload>().ids()[workload]].podTemplate.shape;
    PodSpec spec = written.spec;
    spec.priority = priority;
    spec.containers.front().requests = spec.containers.front().limits = {};
    spec.containers.front().requests.set(names::cpu, Quantity::parse(cpu).value());
    return makeShape(written.ns, written.labels, std::move(spec));
}

// With pods of several priorities, those of three apps under budgets.
void fillEveryNode(Cluster& cluster, Random& chance) {
    for (const NodeId node : std::vector(cluster.nodes())) {
        while (cluster.spare(node).cpu >= 500 && cluster.spare(node).pods > 0) {
            const auto priority = static_cast<std::int32_t>(chance.below(4)) * 4;
            cluster.add(Pod{.name = fmt::format("p{}", cluster.podCapacity()),
                            .shape = rankedShape(cluster, std::array{0, 0, 1, 3, 4}[chance.below(5)], priority, "500m"),
                            .nodeName = cluster[node].meta.name,
                            .started = chance.below(1000)});
        }
    }
    for (const char* app : {"w0", "w1", "w4"}) {
        cluster.put(
            Budget{{.name = Symbol(app), .ns = Symbol("default")}, Selector::equalTo({{Symbol("app"), Symbol(app)}})});
    }
}

// What a remembered trial rests on, other than the node itself.
void disturbVictims(Cluster& cluster, const PreemptionPlan& plan, Random& chance) {
    Budget budget = cluster[cluster.all<Budget>().ids()[chance.below(3)]];
    Pod victim = cluster[plan.victims.front()];
    switch (chance.below(6)) {
    case 0:
        budget.status.disruptionsAllowed = static_cast<std::int32_t>(chance.below(3));
        break;
    case 1:
        budget.selector = Selector::equalTo({{Symbol("app"), Symbol(anyOf(chance, {"w0", "w1", "w3", "w4"}))}});
        break;
    case 2:
        victim.started = 0;
        break;
    case 3:
        victim.gone = true;
        break;
    default:
        break;
    }
    cluster.put(std::move(budget));
    cluster.update(plan.victims.front(), std::move(victim));
}

} // namespace

class FastPathsTest : public QObject {
    Q_OBJECT

    int m_placed = 0;
    int m_refused = 0;
    int m_hopeless = 0;

    void placeReplicas(Cluster& cluster, Scheduler& fast, PlainScheduler& plain, Random& chance) {
        const auto& workloads = cluster.all<Workload>().ids();
        const Workload owner = cluster[workloads[chance.below(workloads.size())]];
        for (std::size_t count = 1 + chance.below(12); count > 0; --count) {
            Pod made = replicaOf(cluster, owner);
            const PodId id = cluster.add(made);
            Random sameChance = chance;
            const Decision expected = plain.decide(rebuilt(cluster), id, sameChance);
            const bool hopeless = fast.isHopeless(id);
            const Decision decision = fast.decide(id, chance);
            QVERIFY(!hopeless || (!expected.node.valid() && !decision.preemption));
            m_hopeless += hopeless ? 1 : 0;
            QCOMPARE(decision.node.index, expected.node.index);
            QCOMPARE(decision.message, expected.message);
            ++(decision.node.valid() ? m_placed : m_refused);
            if (decision.node.valid()) {
                made.nodeName = cluster[decision.node].meta.name;
                cluster.update(id, std::move(made));
                fast.noteBound(id);
            }
        }
    }

private slots:
    void batchesAndRememberedScoresDecideAsOneNodeAtATime() {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            Random chance(seed);
            Cluster cluster = baselineOf(sampledCluster(chance))->cluster;
            Scheduler fast(cluster);
            PlainScheduler plain;
            for (int round = 0; round < 30 && !QTest::currentTestFailed(); ++round) {
                placeReplicas(cluster, fast, plain, chance);
                disturb(cluster, chance);
                Pod nominee = replicaOf(cluster, cluster[cluster.all<Workload>().ids()[chance.below(4)]]);
                nominee.nominatedNodeName = cluster[cluster.nodes()[chance.below(100)]].meta.name;
                cluster.add(std::move(nominee));
            }
        }
        QVERIFY2(m_placed > 500 && m_refused > 20, fmt::format("{} and {}", m_placed, m_refused).c_str());
        QVERIFY(m_hopeless > 0);
    }

    void rememberedTrialsPreemptAsFreshOnes() {
        int plans = 0;
        int withoutPlan = 0;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            Random chance(seed);
            Cluster cluster = baselineOf(sampledCluster(chance))->cluster;
            fillEveryNode(cluster, chance);
            Scheduler fast(cluster);
            PlainScheduler plain;
            const ShapePtr shape = rankedShape(cluster, seed % 5, 10, "900m");
            const ShapePtr humble = rankedShape(cluster, 3, 0, "900m");
            for (int round = 0; round < 40; ++round) {
                Pod made{.name = fmt::format("p{}", cluster.podCapacity()), .shape = round % 10 == 9 ? humble : shape};
                const PodId id = cluster.add(made);
                Random sameChance = chance;
                const Decision expected = plain.decide(cluster, id, sameChance);
                const Decision decision = fast.decide(id, chance);
                QCOMPARE(decision.message, expected.message);
                QCOMPARE(decision.preemption.has_value(), expected.preemption.has_value());
                ++(expected.preemption ? plans : withoutPlan);
                if (expected.preemption && decision.preemption) {
                    QCOMPARE(decision.preemption->node.index, expected.preemption->node.index);
                    QVERIFY(decision.preemption->victims == expected.preemption->victims);
                    made.nominatedNodeName =
                        chance.below(2) == 0 ? cluster[expected.preemption->node].meta.name : Symbol();
                    disturbVictims(cluster, *expected.preemption, chance);
                } else if (decision.node.valid()) {
                    made.nodeName = cluster[decision.node].meta.name;
                }
                cluster.update(id, std::move(made));
            }
        }
        QVERIFY2(plans > 150 && withoutPlan > 30, fmt::format("{} and {}", plans, withoutPlan).c_str());
    }

    void indexedBudgetsEqualAScan() {
        const std::vector<std::string> keys{"app", "tier"};
        const std::vector<std::string> values{"a", "b", "c"};
        Random chance(1);
        Cluster cluster;
        std::size_t matches = 0;
        for (int round = 0; round < 600; ++round) {
            Selector selector = Selector::everything();
            Labels labels;
            for (std::size_t count = chance.below(3); count > 0; --count) {
                selector.requirements.push_back({Symbol(anyOf(chance, keys)),
                                                 static_cast<Operator>(chance.below(3)),
                                                 {Symbol(anyOf(chance, values)), Symbol(anyOf(chance, values))}});
                const Symbol key(anyOf(chance, keys));
                labels.set(key, Symbol(anyOf(chance, values)));
            }
            const Symbol ns(anyOf(chance, keys));
            const BudgetId id = cluster.put(Budget{{.name = Symbol(anyOf(chance, values)), .ns = ns}, selector});
            if (chance.below(4) == 0) {
                cluster.remove(id);
            }
            std::vector<BudgetId> scanned = cluster.all<Budget>().inNamespace(ns);
            std::erase_if(scanned, [&](BudgetId each) { return !cluster[each].selector.matches(labels); });
            QVERIFY(cluster.budgetsOf({.shape = makeShape(ns, labels, {})}) == scanned);
            matches += scanned.size();
        }
        QVERIFY(matches > 300);
    }

    // The first failure makes the node controller count its zones, and from then on it only keeps the counts up.
    void zonesKeptUpPaceTaintsAsZonesCountedLate() {
        std::string text = noBudgets() + node("spare", {.zone = "z9"});
        for (int index = 0; index < 9; ++index) {
            text += node(fmt::format("n{}", index), {.zone = fmt::format("z{}", index % 2)});
        }
        const auto taintsOf = [&](const std::string& steps) {
            const Outcome outcome = play(text, steps);
            std::vector<std::string> taints;
            for (std::size_t index = 0; index < outcome.events.size(); ++index) {
                if (const Event& event = outcome.events[index]; event.detail.starts_with("tainted")) {
                    taints.push_back(fmt::format("{}@{}", eventObject(event, outcome.after), event.time));
                }
            }
            std::erase_if(taints, [](const std::string& taint) { return taint.starts_with("spare"); });
            return taints;
        };
        std::set<std::vector<std::string>> endings;
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            Random chance(seed);
            std::string steps = "wait 5m\n";
            for (int count = 0; count < 4; ++count) {
                const std::string verb = anyOf(chance, {"delete node n{}", "add node --like n{}",
                                                        "label node n{} topology.kubernetes.io/zone=z0 --overwrite"});
                steps += fmt::format(fmt::runtime(verb), chance.below(9)) + "\n";
            }
            steps += "fail node -l 'kubernetes.io/hostname in (n0,n1,n2,n3,n4)'";
            QCOMPARE(taintsOf("condition spare Ready=False\nrecover node spare\n" + steps), taintsOf(steps));
            endings.insert(taintsOf(steps));
        }
        QVERIFY(endings.size() > 5);
    }
};

REGISTER_TEST(FastPathsTest)
#include "fast_paths_test.moc"
