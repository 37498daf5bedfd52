#include <QTest>

#include "core/support/clusters.h"
#include "model/random.h"
#include "model/text.h"
#include "scheduler/scheduler.h"
#include "simulation/simulation.h"
#include "support/registry.h"

#include <algorithm>

using namespace whatif;
using namespace whatif::testing;

namespace {

constexpr std::uint64_t seedCount = 100;

// A small, crowded cluster and things to do to it. Each draw is a statement of its own, so that a seed means the
// same under every compiler.
class Generator {
public:
    explicit Generator(std::uint64_t seed) : m_chance(seed), m_nodes(3 + m_chance.below(4)) {}

    std::string cluster() {
        std::string text =
            noBudgets() + object("PriorityClass", "high", "value: 100") +
            object("StorageClass", "zonal", "provisioner: disk, volumeBindingMode: WaitForFirstConsumer");
        for (std::size_t index = 0; index < m_nodes; ++index) {
            text += node(fmt::format("n{}", index),
                         {.zone = fmt::format("z{}", index % 3),
                          .room = oneOf({"cpu: 2, memory: 4Gi, pods: 5", "cpu: 4, memory: 4Gi, pods: 20",
                                         "cpu: 4, memory: 8Gi, pods: 20, example.com/gpu: 2"})});
        }
        for (const char* name : {"web", "api", "cache"}) {
            const PodParts parts = podParts(name);
            text += deployment(name, static_cast<int>(1 + m_chance.below(4)), parts);
            text += budget(name, oneOf({"minAvailable: 1", "maxUnavailable: 1", "maxUnavailable: 50%"}));
        }
        text += workload("StatefulSet", "db",
                         "replicas: 2, volumeClaimTemplates: [{metadata: {name: data}, spec: {storageClassName: zonal, "
                         "accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]",
                         podParts("db"));
        text += workload("Job", "etl", "parallelism: 2", podParts("etl"));
        text += pod("bare", podParts("bare"));
        return text + workload("DaemonSet", "agent", "", {.requests = "cpu: 100m"});
    }

    std::string steps() {
        std::string text;
        for (int count = 0; count < 6; ++count) {
            text += step() + "\n";
        }
        return text;
    }

    std::string drain() { return "drain " + someNode() + " --ignore-daemonsets --force"; }

    std::string oneOf(const std::vector<std::string>& choices) { return choices[m_chance.below(choices.size())]; }

private:
    std::string someNode() { return fmt::format("n{}", m_chance.below(m_nodes)); }

    PodParts podParts(const std::string& app) {
        const std::string other = oneOf({"web", "api", "db"});
        const std::string place = someNode();
        return {.requests = oneOf({"", "cpu: 500m", "cpu: 1, memory: 1Gi", "cpu: 250m, memory: 2Gi"}),
                .limits = oneOf({"", "", "", "", "memory: 2Gi", "example.com/gpu: 1"}),
                .spec = oneOf({"", avoids(app), avoids(other, "topology.kubernetes.io/zone"), spreads(app),
                               prefers(place), "nodeName: " + place, "priorityClassName: high",
                               "tolerations: [{operator: Exists}]", "terminationGracePeriodSeconds: 0",
                               "tolerations: [{key: spot, effect: NoExecute, tolerationSeconds: 900}]"})};
    }

    std::string step() {
        const std::string place = someNode();
        const std::string app = oneOf({"web", "api", "cache"});
        const std::string scalable = oneOf({"deployment/" + app, "statefulset/db"});
        const std::string replicas = std::to_string(m_chance.below(7));
        return oneOf({drain(),
                      "drain " + place + " --ignore-daemonsets --force --timeout=1m",
                      "cordon " + place,
                      "uncordon " + place,
                      "taint nodes " + place + " spot:NoExecute",
                      "label node " + place + " topology.kubernetes.io/zone=z0 --overwrite",
                      "label pods -l app=" + app + " app=stray --overwrite",
                      "scale " + scalable + " --replicas=" + replicas,
                      "rollout restart " + scalable,
                      "rollout restart daemonset/agent",
                      "set resources " + scalable + " --requests=cpu=1500m",
                      "delete pods -l app=" + app,
                      "delete pod db-0 --force --grace-period=0",
                      "delete " + scalable,
                      "delete node " + place,
                      "add node --like " + place,
                      "add node n0 --like " + place,
                      "evict -l app=" + app,
                      "fail node " + place,
                      "fail zone z1",
                      "recover node --all",
                      "condition " + place + " Ready=False",
                      "pressure " + place + " nodefs.available=1%",
                      "usage " + scalable + " memory=3Gi",
                      "configure scheduler strategy=MostAllocated",
                      "wait 1m",
                      "wait 6m"});
    }

    Random m_chance;
    std::size_t m_nodes;
};

struct Trial {
    std::string label;
    std::shared_ptr<const Baseline> baseline;
    std::vector<Step> steps;
    Outcome outcome;
};

Trial trialOf(std::uint64_t seed) {
    Generator generator(seed);
    const Options options{.seed = seed};
    Trial trial{.baseline = baselineOf(generator.cluster(), options)};
    const std::string steps = generator.steps();
    trial.label = fmt::format("seed {}:\n{}", seed, steps);
    trial.steps = valueOf(parseSteps(steps));
    trial.outcome = simulate(trial.baseline, trial.steps, options);
    return trial;
}

std::vector<const Cluster*> statesOf(const Outcome& outcome) {
    std::vector<const Cluster*> states{&outcome.before, &outcome.after};
    for (const StepOutcome& step : outcome.steps) {
        states.push_back(&step.checkpoint->cluster());
    }
    return states;
}

std::string describe(const Cluster& cluster) {
    std::string text;
    for (const NodeId id : cluster.nodes()) {
        const Node& each = cluster[id];
        text += fmt::format("{} {} {} {} {} {}\n", each.meta.name, each.meta.labels.str(), each.taints.size(),
                            each.kubeletDown, cluster.load(id).requested.cpu, cluster.podsOn(id).size());
    }
    for (const PodId id : cluster.pods()) {
        const Pod& each = cluster[id];
        text +=
            fmt::format("{} {} {} {} {}\n", each.name, each.labels().str(), each.nodeName, each.status(), each.ready);
    }
    for (const WorkloadId id : cluster.all<Workload>().ids()) {
        text += fmt::format("{} {} {}\n", cluster[id].key(), cluster[id].replicas, cluster.podsOf(id).size());
    }
    for (const BudgetId id : cluster.all<Budget>().ids()) {
        text += fmt::format("{} {}\n", cluster[id].meta.name, cluster[id].status.disruptionsAllowed);
    }
    return text;
}

std::string describe(const Outcome& outcome) {
    return (verdictOf(outcome) + logOf(outcome)).toStdString() + outcome.headline + describe(outcome.after);
}

std::string describe(const Judgement& judgement) {
    std::string text = judgement.message;
    for (const NodeJudgement& judged : judgement.nodes) {
        text += fmt::format("\n{} {} {}", judged.node.index, judged.total,
                            joinEach(judged.reasons, "; ", [](const Reason& reason) { return reason.detail; }));
    }
    return text;
}

std::vector<PodId> scan(const Cluster& cluster, const std::function<bool(const Pod&)>& wanted) {
    std::vector<PodId> found = cluster.pods();
    std::erase_if(found, [&](PodId id) { return !wanted(cluster[id]); });
    return found;
}

std::vector<PodId> sorted(std::vector<PodId> pods) {
    std::ranges::sort(pods);
    return pods;
}

bool fitsIn(const Resources& used, const Resources& room) {
    const Symbol gpu("example.com/gpu");
    return used.cpu <= room.cpu && used.memory <= room.memory && used.pods <= room.pods &&
           used.amountOf(gpu) <= room.amountOf(gpu);
}

std::vector<PodPlace> placesIn(const Cluster& cluster, std::size_t size) {
    std::vector<PodPlace> places(size);
    for (const PodId id : cluster.pods()) {
        places[id.index] = PodPlace::of(cluster[id]);
    }
    return places;
}

PodPlace unlessGone(const PodPlace& place) {
    return place.exists ? place : PodPlace{};
}

} // namespace

#define VERIFY_IN(trial, condition) QVERIFY2(condition, (trial).label.c_str())

class PropertiesTest : public QObject {
    Q_OBJECT

    std::vector<Trial> m_trials;

    static void verifyIndexes(const Trial& trial, const Cluster& cluster) {
        for (const NodeId id : cluster.nodes()) {
            const auto there = scan(cluster, [&](const Pod& each) { return each.nodeName == cluster[id].meta.name; });
            VERIFY_IN(trial, sorted(cluster.podsOn(id)) == there);
            NodeLoad load;
            for (const PodId each : there) {
                load.add(*cluster[each].shape, cluster[each].finished() ? 0 : 1);
            }
            const Resources& kept = cluster.load(id).requested;
            VERIFY_IN(trial, fitsIn(load.requested, kept) && fitsIn(kept, load.requested));
            VERIFY_IN(trial, load.scored == cluster.load(id).scored);
            const NodeTotals& totals = cluster.totals(id);
            VERIFY_IN(trial, cluster.spare(id).cpu == totals.allocatable.cpu - kept.cpu);
            VERIFY_IN(trial, totals.nominees == std::ssize(cluster.podsNominatedTo(cluster[id].meta.name)));
            VERIFY_IN(trial, std::ranges::all_of(there, [&](PodId each) {
                          return cluster[each].finished() || cluster[each].shape->priority() >= totals.lowestPriority;
                      }));
            VERIFY_IN(trial,
                      sorted(cluster.podsNominatedTo(cluster[id].meta.name)) == scan(cluster, [&](const Pod& each) {
                          return each.unscheduled() && each.nominatedNodeName == cluster[id].meta.name;
                      }));
        }
        for (const WorkloadId id : cluster.all<Workload>().ids()) {
            VERIFY_IN(trial,
                      sorted(cluster.podsOf(id)) == scan(cluster, [&](const Pod& each) { return each.owner == id; }));
        }
        for (const auto id : cluster.all<Claim>().ids()) {
            const Meta& claim = cluster[id].meta;
            VERIFY_IN(trial, sorted(cluster.podIndex().usingClaim(claim.ns, claim.name)) ==
                                 scan(cluster, [&](const Pod& each) {
                                     return std::ranges::count(each.spec().volumes, claim.name, &Volume::target) > 0;
                                 }));
        }
        for (const char* app : {"web", "api", "db", "stray"}) {
            const Labels labels{{Symbol("app"), Symbol(app)}};
            const Selector selector = Selector::equalTo(labels);
            VERIFY_IN(trial, sorted(cluster.podsMatching(Symbol("default"), selector)) ==
                                 scan(cluster, [&](const Pod& each) { return selector.matches(each.labels()); }));
            VERIFY_IN(trial, cluster.podIndex().withTermsAbout(labels) == scan(cluster, [&](const Pod& each) {
                                 const auto& terms = each.spec().podAntiAffinity.required;
                                 return !terms.empty() && terms.front().selector.matches(labels);
                             }));
        }
        VERIFY_IN(trial, sorted(cluster.barePodsIn(Symbol("default"))) ==
                             scan(cluster, [](const Pod& each) { return each.controller.empty(); }));
        for (const PodId id : cluster.pods()) {
            VERIFY_IN(trial, cluster.findPod(cluster[id].ns(), cluster[id].name) == id);
            VERIFY_IN(trial, cluster[id].shape->priority() >= cluster.lowestPriority());
        }
    }

private slots:
    void initTestCase() {
        for (std::uint64_t seed = 1; seed <= seedCount; ++seed) {
            m_trials.push_back(trialOf(seed));
        }
    }

    void trialsReachEveryKindOfEnd() {
        std::set<Verdict> verdicts;
        std::set<Mechanism> mechanisms;
        for (const Trial& trial : m_trials) {
            verdicts.insert(trial.outcome.verdict);
            for (std::size_t index = 0; index < trial.outcome.events.size(); ++index) {
                mechanisms.insert(trial.outcome.events[index].mechanism);
            }
        }
        QCOMPARE(verdicts.size(), 3U);
        QVERIFY(mechanisms.size() >= 10);
    }

    // A controller that fights another would make pods up to the limit of a run.
    void everyRunEndsWithoutChurning() {
        for (const Trial& trial : m_trials) {
            VERIFY_IN(trial, trial.outcome.steps.size() == trial.steps.size());
            VERIFY_IN(trial, trial.outcome.after.podCapacity() < 5000);
        }
    }

    // A pod with nodeName passes the scheduler by, and can be bound to a full node whose kubelet is down.
    void schedulerNeverOverfillsANode() {
        for (const Trial& trial : m_trials) {
            const Cluster& after = trial.outcome.after;
            std::vector<PodPlace> places = placesIn(trial.outcome.before, after.podCapacity());
            for (std::size_t index = 0; index < trial.outcome.events.size(); ++index) {
                const Event& event = trial.outcome.events[index];
                if (event.pod.valid()) {
                    places[event.pod.index] = event.after;
                }
                if (event.type != EventType::Scheduled) {
                    continue;
                }
                Resources used;
                for (PodId id{0}; id.index < places.size(); ++id.index) {
                    const PodPlace& place = places[id.index];
                    if (place.exists && place.node == event.node && place.phase != Phase::Failed) {
                        used.add(after[id].shape->requests);
                    }
                }
                VERIFY_IN(trial, fitsIn(used, after[event.node].allocatable));
            }
        }
    }

    void noBudgetGoesBelowZero() {
        for (const Trial& trial : m_trials) {
            VERIFY_IN(trial, !logOf(trial.outcome).contains("now allows -"));
            for (const Cluster* cluster : statesOf(trial.outcome)) {
                for (const BudgetId id : cluster->all<Budget>().ids()) {
                    VERIFY_IN(trial, (*cluster)[id].status.disruptionsAllowed >= 0);
                }
            }
        }
    }

    void drainsKeepAMetBudgetMet() {
        int evicting = 0;
        for (std::uint64_t seed = 1; seed <= seedCount; ++seed) {
            Generator generator(seed);
            const std::string cluster = generator.cluster();
            const std::string first = generator.drain();
            const Outcome outcome = play(cluster, first + "\n" + generator.drain(), {.seed = seed});
            if (logOf(outcome).contains("preemption")) {
                continue; // it may break a budget
            }
            evicting += timesOf(outcome, EventType::Evicted).isEmpty() ? 0 : 1;
            for (const auto& [id, lowestHealthy] : budgetOutcomes(outcome)) {
                const BudgetStatus& was = outcome.before[id].status;
                QVERIFY2(was.currentHealthy < was.desiredHealthy || lowestHealthy >= was.desiredHealthy,
                         qPrintable(QString::number(seed)));
            }
        }
        QVERIFY(evicting > 30);
    }

    void forkLeavesItsParentAlone() {
        for (const Trial& trial : m_trials) {
            const auto describeParents = [&] {
                return describe(trial.baseline->cluster) + describe(trial.outcome) +
                       joinEach(statesOf(trial.outcome), "", [](const Cluster* state) { return describe(*state); });
            };
            const std::string parents = describeParents();
            std::vector<Step> others = trial.steps;
            std::reverse(others.begin() + 2, others.end());
            simulate(trial.baseline, others, trial.outcome.options, &trial.outcome);
            VERIFY_IN(trial, describeParents() == parents);
        }
    }

    void sameSeedGivesSameOutcome() {
        for (const Trial& trial : m_trials) {
            VERIFY_IN(trial, describe(trialOf(trial.outcome.options.seed).outcome) == describe(trial.outcome));
        }
    }

    void resumingEqualsAFreshRun() {
        for (const Trial& trial : m_trials) {
            const Options& options = trial.outcome.options;
            std::vector<Step> others = trial.steps;
            std::reverse(others.begin() + static_cast<std::ptrdiff_t>(options.seed % others.size()), others.end());
            const Outcome earlier = simulate(trial.baseline, others, options);
            VERIFY_IN(trial,
                      describe(simulate(trial.baseline, trial.steps, options, &earlier)) == describe(trial.outcome));
        }
    }

    // A bare pod in its namespace makes a DaemonSet look at every node each time, and not only at those that changed.
    void daemonSetsActTheSameOnChangedNodesAlone() {
        const std::string daemons =
            workload("DaemonSet", "zonal", "",
                     {.requests = "cpu: 1", .spec = "nodeSelector: {topology.kubernetes.io/zone: z0}"});
        const std::string bystander = observedPod("bystander", "elsewhere", {.status = "phase: Succeeded"});
        for (std::uint64_t seed = 1; seed <= seedCount; ++seed) {
            Generator generator(seed);
            const std::string text = generator.cluster() + daemons;
            std::string steps = "delete pod bare --force --grace-period=0\n" + generator.steps();
            steps += "delete pods -l app=zonal\n" + generator.steps();
            QCOMPARE(logOf(play(text, steps, {.seed = seed})), logOf(play(text + bystander, steps, {.seed = seed})));
        }
    }

    void noPodIsLeftWaitingThatFits() {
        for (const Trial& trial : m_trials) {
            for (const Cluster* cluster : statesOf(trial.outcome)) {
                for (const PodId id : cluster->podsWhere(&Pod::unscheduled)) {
                    VERIFY_IN(trial, Scheduler(*cluster).judge(id).standing != Judgement::Standing::Fits);
                }
            }
        }
    }

    void indexesEqualARecount() {
        for (const Trial& trial : m_trials) {
            for (const Cluster* cluster : statesOf(trial.outcome)) {
                verifyIndexes(trial, *cluster);
            }
        }
    }

    void reusedSchedulerJudgesAsAFreshOne() {
        for (const Trial& trial : m_trials) {
            Cluster cluster = trial.outcome.after;
            Scheduler reused(cluster);
            Random chance(trial.outcome.options.seed);
            const std::vector<PodId> models = cluster.pods();
            for (int count = 0; count < 12 && !models.empty(); ++count) {
                const Pod& model = cluster[models[(count / 4 * 5) % models.size()]];
                Pod copy{.name = fmt::format("copy-{}", count), .shape = model.shape, .controller = model.controller};
                const PodId id = cluster.add(copy);
                VERIFY_IN(trial, describe(reused.judge(id)) == describe(Scheduler(cluster).judge(id)));
                if (const NodeId chosen = reused.decide(id, chance).node; chosen.valid()) {
                    copy.nodeName = cluster[chosen].meta.name;
                    cluster.update(id, std::move(copy));
                    reused.noteBound(id);
                }
            }
        }
    }

    void eventsLeadFromBeforeToAfter() {
        for (const Trial& trial : m_trials) {
            const Outcome& outcome = trial.outcome;
            std::vector<PodPlace> places = placesIn(outcome.before, outcome.after.podCapacity());
            for (std::size_t index = 0; index < outcome.events.size(); ++index) {
                const Event& event = outcome.events[index];
                VERIFY_IN(trial, index == 0 || outcome.events[index - 1].time <= event.time);
                if (event.pod.valid()) {
                    VERIFY_IN(trial, places[event.pod.index] == unlessGone(event.before));
                    places[event.pod.index] = unlessGone(event.after);
                }
            }
            VERIFY_IN(trial, places == placesIn(outcome.after, places.size()));
        }
    }

    void printedStepParsesBackToItself() {
        const std::vector<std::string> pieces{"a",  " ", "'",   "\"", "\\",    "$X", "`", "#",      "\n", "\t",
                                              "&&", ";", "EOF", "<<", "EOF\n", "|",  "{", "EOF_\n", "é"};
        for (std::uint64_t seed = 1; seed <= seedCount; ++seed) {
            Generator generator(seed);
            std::string awkward;
            for (std::uint64_t count = 0; count < seed % 8; ++count) {
                awkward += generator.oneOf(pieces);
            }
            std::vector<Step> steps = valueOf(parseSteps(generator.steps()));
            steps.push_back(valueOf(makeStep({"annotate", "node", "a", "note=" + awkward})));
            steps.push_back(valueOf(makeStep({"patch", "node", "a", "-p", awkward})));
            steps.push_back(valueOf(makeStep({"apply", "-f", "-"}, {.standardInput = awkward + "\n"})));
            const std::string script = joinEach(steps, "\n", [](const Step& step) { return step.print(); });
            QVERIFY2(valueOf(parseSteps(script)) == steps, script.c_str());
        }
    }
};

REGISTER_TEST(PropertiesTest)
#include "properties_test.moc"
