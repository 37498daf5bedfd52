// engine_benchmarks [Google Benchmark's flags] FILE, where FILE is from tests/conformance/large.py.
// Each case checks that the work was done, and its size follows the cluster's.

#include "analysis/explain.h"
#include "analysis/sweep/sweep.h"
#include "scenario/simulate.h"

#include <benchmark/benchmark.h>

#include <cstdio>

namespace whatif {
namespace {

using BaselinePtr = std::shared_ptr<const Baseline>;
using benchmark::State;

std::vector<Step> stepsOf(const std::string& text) {
    return parseSteps(text).value();
}

std::int64_t nodeCount(const Baseline& baseline) {
    return std::ssize(baseline.cluster.nodes());
}

std::int64_t countEvents(const Outcome& outcome, EventType type) {
    std::int64_t count = 0;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        count += outcome.events[index].type == type ? 1 : 0;
    }
    return count;
}

// The time is of the whole simulation, from the loaded cluster to the verdict.
void timeSimulation(State& state, const BaselinePtr& baseline, const std::string& text, EventType counted,
                    std::int64_t atLeast, const Options& options = {}) {
    const std::vector<Step> steps = stepsOf(text);
    Outcome outcome;
    while (state.KeepRunning()) {
        outcome = simulate(baseline, steps, options);
    }
    state.counters["pods"] = static_cast<double>(countEvents(outcome, counted));
    if (countEvents(outcome, counted) < atLeast) {
        state.SkipWithError(fmt::format("too few pods: {}", outcome.headline).c_str());
    }
}

void burst(State& state, const BaselinePtr& baseline, const char* rule) {
    const std::int64_t pods = nodeCount(*baseline) * 4 / 5;
    timeSimulation(state, baseline, fmt::format("scale deployment/{} -n burst --replicas={}", rule, pods),
                   EventType::Scheduled, pods);
}

// As the window does it: one more step on a cluster that has settled. Each round takes another node.
void oneStep(State& state, const BaselinePtr& baseline, const char* pattern) {
    const Outcome settled = simulate(baseline, {}, {});
    std::vector<std::vector<Step>> rounds;
    for (const NodeId node : baseline->cluster.nodes()) {
        rounds.push_back(stepsOf(fmt::format(fmt::runtime(pattern), baseline->cluster[node].meta.name)));
    }
    for (std::size_t round = 0; state.KeepRunning(); round += 37) {
        const Outcome outcome = simulate(baseline, rounds[round % rounds.size()], {}, &settled);
        if (outcome.verdict != Verdict::Safe) {
            state.SkipWithError(outcome.headline.c_str());
        }
    }
}

std::string oversizedPods(std::int64_t count, std::string_view cpu) {
    return fmt::format("set resources deployment/plain -n burst --requests=cpu={}\n"
                       "scale deployment/plain -n burst --replicas={}",
                       cpu, count);
}

// Of a Pending pod that each node is too full for, or of a running one.
void explainPod(State& state, const BaselinePtr& baseline, bool pending) {
    const Cluster cluster = simulate(baseline, stepsOf(oversizedPods(1, "15")), {}).after;
    const PodId pod{static_cast<std::uint32_t>(cluster.podCapacity() - (pending ? 1 : 2))};
    while (state.KeepRunning()) {
        const Explanation explanation = Explainer(cluster).explain(pod);
        if (std::ssize(explanation.judgement.nodes) != nodeCount(*baseline) ||
            explanation.standing != (pending ? Standing::Unschedulable : Standing::Running)) {
            state.SkipWithError(explanation.summary.c_str());
        }
    }
}

// Kubernetes taints one node every ten seconds, so the horizon is long enough for them all.
void failZone(State& state, const BaselinePtr& baseline) {
    const Symbol zone = baseline->cluster[baseline->cluster.nodes().front()].zone();
    timeSimulation(state, baseline, fmt::format("fail zone {}", zone), EventType::Created, nodeCount(*baseline) * 9,
                   {.horizon = Seconds{24} * 3600});
}

void sweepNodes(State& state, const BaselinePtr& baseline) {
    while (state.KeepRunning()) {
        const Sweep swept = sweep(baseline, {}, {}).value();
        if (swept.verdict != Verdict::Safe || std::ssize(swept.rows) != nodeCount(*baseline)) {
            state.SkipWithError(swept.headline.c_str());
        }
    }
}

// Gives each pod that `chosen` picks a label of its own, and so a shape of its own.
BaselinePtr withOwnShapes(const Baseline& baseline, Cluster cluster, bool (*chosen)(const Pod&)) {
    for (const PodId id : cluster.podsWhere(chosen)) {
        Pod pod = cluster[id];
        Labels labels = pod.labels();
        labels.set(Symbol("own"), Symbol(pod.name));
        pod.shape = makeShape(pod.ns(), std::move(labels), pod.spec());
        cluster.update(id, std::move(pod));
    }
    const auto changed = std::make_shared<Baseline>(baseline);
    changed->cluster = std::move(cluster);
    return changed;
}

void fitNowhere(State& state, const BaselinePtr& baseline) {
    timeSimulation(state, baseline, oversizedPods(nodeCount(*baseline), "15"), EventType::Unschedulable,
                   nodeCount(*baseline));
}

// Each of them is tried on every node at the start, and again when the drain frees room.
void drainBesideUnlikePending(State& state, const BaselinePtr& baseline) {
    const Cluster crowded = simulate(baseline, stepsOf(oversizedPods(nodeCount(*baseline), "15")), {}).after;
    timeSimulation(state, withOwnShapes(*baseline, crowded, [](const Pod& pod) { return pod.unscheduled(); }),
                   "drain node-0001 --ignore-daemonsets", EventType::Scheduled, 1);
}

void explainUnlikePending(State& state, const BaselinePtr& baseline) {
    const Cluster crowded = simulate(baseline, stepsOf(oversizedPods(nodeCount(*baseline), "15")), {}).after;
    const BaselinePtr unlike = withOwnShapes(*baseline, crowded, [](const Pod& pod) { return pod.unscheduled(); });
    const std::vector<PodId> pods = unscheduledPods(unlike->cluster);
    while (state.KeepRunning()) {
        if (explainEach(unlike->cluster, pods, 10).back().standing != Standing::Unschedulable) {
            state.SkipWithError("the last pod fits");
        }
    }
}

// Budgets soon hold every drain, since the pods that spread by zone have nowhere to go.
void drainZone(State& state, const BaselinePtr& baseline) {
    const Symbol zone = baseline->cluster[baseline->cluster.nodes().front()].zone();
    timeSimulation(state, baseline, fmt::format("drain -l topology.kubernetes.io/zone={} --ignore-daemonsets", zone),
                   EventType::Evicted, nodeCount(*baseline) * 8);
}

void preempt(State& state, const BaselinePtr& baseline) {
    const std::int64_t pods = nodeCount(*baseline) / 5;
    timeSimulation(state, baseline,
                   R"(patch deployment/plain -n burst -p '{"spec":{"template":{"spec":{"priorityClassName":)"
                   R"("system-cluster-critical"}}}}')"
                   "\n" +
                       oversizedPods(pods, "10"),
                   EventType::Nominated, pods * 9 / 10);
}

void failZoneOfUnlikePods(State& state, const BaselinePtr& baseline) {
    failZone(state, withOwnShapes(*baseline, baseline->cluster, [](const Pod&) { return true; }));
}

// The pods that end Pending outrank all the others, so each looks for victims, and in vain.
void failZoneOfRankedPods(State& state, const BaselinePtr& baseline) {
    const auto ranked = std::make_shared<Baseline>(*baseline);
    ShapePool shapes;
    for (const PodId id : baseline->cluster.podsWhere([](const Pod& pod) { return pod.spec().spread.empty(); })) {
        Pod pod = baseline->cluster[id];
        PodSpec spec = pod.spec();
        spec.priority = -1;
        pod.shape = shapes.share(pod.ns(), pod.labels(), std::move(spec));
        ranked->cluster.update(id, std::move(pod));
    }
    failZone(state, ranked);
}

// A hundred drains, one at a time, and then each undone.
void stepsAndUndo(State& state, const BaselinePtr& baseline) {
    constexpr std::size_t count = 100;
    const Outcome settled = simulate(baseline, {}, {});
    while (state.KeepRunning()) {
        Outcome outcome = settled;
        std::vector<Step> steps;
        while (steps.size() < count) {
            steps.push_back(stepsOf(fmt::format("drain node-{:04} --ignore-daemonsets", steps.size() * 3)).front());
            outcome = simulate(baseline, steps, {}, &outcome);
        }
        state.counters["pods"] = static_cast<double>(countEvents(outcome, EventType::Evicted));
        while (!steps.empty()) {
            steps.pop_back();
            outcome = simulate(baseline, steps, {}, &outcome);
        }
    }
}

void settle(State& state, const BaselinePtr& baseline) {
    const std::vector<Step> steps = stepsOf("get nodes");
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(simulate(baseline, steps, {}));
    }
}

void registerAll(const BaselinePtr& baseline) {
    const auto add = [&](const std::string& name, auto body, auto... arguments) {
        // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps it
        benchmark::RegisterBenchmark(name.c_str(), body, baseline, arguments...)
            ->Unit(benchmark::kMillisecond)
            ->MeasureProcessCPUTime()
            ->UseRealTime();
    };
    add("settle", settle);
    for (const char* rule : {"plain", "spread", "anti-affinity", "soft-anti-affinity"}) {
        add(fmt::format("burst/{}", rule), burst, rule);
    }
    add("step/taint", oneStep, "taint nodes {} maintenance=soon:NoSchedule");
    add("step/label", oneStep, "label nodes {} maintenance=soon");
    add("step/drain", oneStep, "drain {} --ignore-daemonsets");
    add("explain/pending", explainPod, true);
    add("explain/running", explainPod, false);
    add("zone", failZone);
    add("sweep", sweepNodes);
    add("bad/fit-nowhere", fitNowhere);
    add("bad/unlike-pending", drainBesideUnlikePending);
    add("bad/explain-unlike-pending", explainUnlikePending);
    add("bad/drain-zone", drainZone);
    add("bad/preempt", preempt);
    add("bad/unlike-zone", failZoneOfUnlikePods);
    add("bad/ranked-zone", failZoneOfRankedPods);
    add("bad/steps-and-undo", stepsAndUndo);
}

} // namespace
} // namespace whatif

int main(int argc, char** argv) try {
    benchmark::Initialize(&argc, argv);
    if (argc != 2) {
        std::fputs("Usage: engine_benchmarks [--benchmark_filter=REGEX] FILE\n", stderr);
        return 2;
    }
    auto input = whatif::loadFiles({argv[1]});
    if (!input) {
        std::fprintf(stderr, "%s\n", input.error().c_str());
        return 2;
    }
    whatif::registerAll(std::make_shared<const whatif::Baseline>(whatif::buildBaseline(std::move(*input))));
    benchmark::RunSpecifiedBenchmarks();
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
