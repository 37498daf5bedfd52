#include "analysis/sweep/sweep.h"

#include "analysis/maintenance.h"
#include "analysis/parallel.h"
#include "analysis/report_parts.h"
#include "analysis/sweep/additions.h"
#include "analysis/sweep/zone_losses.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scenario/addon_findings.h"
#include "scenario/object_ref.h"
#include "simulation/simulation.h"

namespace whatif {
namespace {

// Nodes are sought for the worst targets, and then tried on all.
constexpr std::size_t mostMishaps = 8;

std::vector<Symbol> nodesIn(const Cluster& cluster, Symbol zone) {
    std::vector<Symbol> nodes;
    for (const NodeId id : cluster.nodes()) {
        if (cluster[id].zone() == zone) {
            nodes.push_back(cluster[id].meta.name);
        }
    }
    return nodes;
}

// What an operator does once the nodes are known to be dead, so that their pods can be replaced.
void cleanUp(Run& run, Symbol zone) {
    std::vector<std::string> words{"taint", "nodes"};
    std::ranges::transform(nodesIn(run.state().cluster(), zone), std::back_inserter(words), &Symbol::str);
    words.insert(words.end(), {names::outOfService.str() + "=nodeshutdown:NoExecute", "--overwrite"});
    run.play(stepOf(std::move(words)));
    run.letTimersRun();
}

int countNewlyPending(const Cluster& before, const Cluster& after) {
    int count = 0;
    for (PodId id{static_cast<std::uint32_t>(before.podCapacity())}; id.index < after.podCapacity(); ++id.index) {
        count += after[id].unscheduled() && !belongsToNode(after[id]) ? 1 : 0;
    }
    return count;
}

// Every row's drain is its first step, so "Step/1" would not tell one row's trouble from another's.
void nameBlockers(SweepRow& row, const Simulation& end) {
    const Cluster& cluster = end.cluster();
    std::vector<Finding> named;
    for (const Holdup& holdup : end.record().holdups) {
        const std::string object =
            holdup.budget.valid() ? keyOf(cluster[holdup.budget]) : cluster.workloadKeyOf(cluster[holdup.pod]);
        const bool refused = holdup.kind == Holdup::Kind::TwoBudgets || holdup.kind == Holdup::Kind::NeedsFlag;
        if (holdup.kind != Holdup::Kind::Waited && std::ranges::count(named, object, &Finding::object) == 0) {
            named.push_back({refused ? "step-refused" : "step-blocked", Severity::Error, object,
                             say("The drain {}: {}.", refused ? say("fails") : say("does not end"), holdup.cause)});
        }
    }
    if (!named.empty()) {
        std::erase_if(row.findings, [](const Finding& finding) { return finding.object.starts_with("Step/"); });
        row.findings.insert(row.findings.begin(), named.begin(), named.end());
    }
}

// An outage that ends does not make a sweep unsafe, but nobody should have to look for it.
std::string describeInterruptions(const std::vector<SweepRow>& rows) {
    std::set<std::string> interrupted;
    for (const SweepRow& row : rows) {
        for (const Finding& finding : row.findings) {
            if (finding.rule == "brief-outage") {
                interrupted.insert(finding.object);
            }
        }
    }
    return interrupted.empty() ? ""
                               : say(" But {} would have no Ready pod for a while.",
                                     listSome({interrupted.begin(), interrupted.end()}));
}

class Sweeper {
public:
    Sweeper(const std::shared_ptr<const Baseline>& baseline, const SweepRequest& request, const Options& options,
            const Progress& progress)
        : m_request(request), m_options(options), m_progress(progress), m_start(baseline, options, progress.cancel),
          m_cluster(m_start.state().cluster()), m_result{.kind = request.kind, .source = describeSource(*baseline)} {}

    Result<Sweep> run() {
        const auto ready = readMinimums(m_cluster, m_request.minimums, m_request.ns)
                               .map([&](Minimums minimums) { m_minimums = std::move(minimums); })
                               .and_then([&] { return findModel(); })
                               .and_then([&] { return byZone() ? listZones() : listNodes(); });
        if (!ready) {
            return tl::unexpected(ready.error());
        }
        playAll(m_start, m_result.rows, byZone() ? say("Failing each zone") : say("Trying each node"));
        if (m_request.findAdditions && !m_progress.cancelled()) {
            reinforce();
        }
        conclude();
        return m_progress.cancelled() ? failure("the sweep was cancelled") : Result<Sweep>(std::move(m_result));
    }

private:
    bool byZone() const { return m_request.kind == SweepKind::FailZones; }

    Result<void> findModel() {
        if (m_request.like.empty()) {
            return {};
        }
        m_model = m_cluster.findNode(Symbol(m_request.like));
        return findObject(m_cluster, *findKind("node"), {}, m_request.like).map([](const ObjectRef&) {});
    }

    Result<void> listNodes() {
        const auto nodes = selectNodes(m_cluster, m_request.selector);
        for (const NodeId id : nodes.value_or(std::vector<NodeId>())) {
            const std::string& name = m_cluster[id].meta.name.str();
            const auto step = m_request.kind == SweepKind::FailNodes ? makeStep({"fail", "node", name})
                                                                     : drainStep({name}, m_request.drainFlags);
            if (!step) {
                return tl::unexpected(step.error());
            }
            m_result.rows.push_back({.target = name, .step = *step});
        }
        return nodes || m_cluster.nodes().empty() ? Result<void>() : tl::unexpected(nodes.error());
    }

    Result<void> listZones() {
        std::set<Symbol> zones;
        for (const NodeId id : m_cluster.nodes()) {
            const Node& node = m_cluster[id];
            if (!node.zone().empty()) {
                zones.insert(node.zone());
            } else {
                m_result.nodesWithoutZone.push_back(node.meta.name.str());
            }
        }
        std::ranges::sort(m_result.nodesWithoutZone);
        for (const Symbol zone : zones) {
            m_result.rows.push_back({.target = zone.str(), .step = stepOf({"fail", "zone", zone.str()})});
        }
        return {};
    }

    void playAll(const Run& start, std::vector<SweepRow>& rows, std::string_view activity) const {
        std::atomic<std::int64_t> done = 0;
        m_progress.report(activity, 0, std::ssize(rows));
        forEachInParallel(rows.size(), m_progress.cancel, [&](std::size_t index) {
            rows[index] = play(start, rows[index].target, rows[index].step);
            m_progress.report(activity, ++done, std::ssize(rows));
        });
    }

    SweepRow play(Run run, const std::string& target, const Step& step) const {
        run.play(step);
        const Outcome outcome = run.finish();
        SweepRow row{.target = target,
                     .nodes = {Symbol(target)},
                     .step = step,
                     .verdict = outcome.verdict,
                     .headline = outcome.headline,
                     .findings = outcome.findings,
                     .duration = outcome.duration};
        if (run.cancelled()) {
            return row;
        }
        addDistinct(row.unknowns, outcome.unknowns);
        nameBlockers(row, run.state());
        row.shortWorkloads = shortWorkloadsOf(outcome);
        for (const auto& [id, lowest] : outcome.lowestHealthy) {
            if (const Budget& budget = m_cluster[id]; lowest < budget.status.desiredHealthy) {
                row.brokenBudgets[keyOf(budget)] = {.desired = budget.status.currentHealthy, .ready = lowest};
            }
        }
        if (byZone()) {
            row.nodes = nodesIn(outcome.after, Symbol(target));
            run.letTimersRun();
            cleanUp(run, Symbol(target));
            row.losses = findLosses(outcome, run.state().cluster(), row.nodes, m_minimums);
            doubtUnzonedNodes(row, outcome.after);
        }
        row.newlyPending = countNewlyPending(outcome.before, byZone() ? run.state().cluster() : outcome.after);
        if (const std::vector<Finding> below = findBelowMinimum(outcome, m_minimums); !below.empty()) {
            row.findings.insert(row.findings.begin(), below.begin(), below.end());
            row.verdict = Verdict::Unsafe;
            row.headline = below.front().message;
        }
        return row;
    }

    // A node without the label may well stand in the zone that fails.
    void doubtUnzonedNodes(SweepRow& row, const Cluster& after) const {
        std::vector<std::string> reliedOn = m_result.nodesWithoutZone;
        std::erase_if(reliedOn, [&](const std::string& name) {
            return std::ranges::none_of(after.podsNaming(Symbol(name)),
                                        [&](PodId id) { return after[id].active() && !belongsToNode(after[id]); });
        });
        if (reliedOn.empty() || m_options.assumeComplete) {
            return;
        }
        row.unknowns.push_back(
            say("Pods run on nodes without a zone, which may fail with any: {}.", listSome(reliedOn)));
        if (row.verdict == Verdict::Safe) {
            row.verdict = Verdict::Unknown;
            row.headline = row.unknowns.back();
        }
    }

    void reinforce() {
        std::vector<const SweepRow*> worst;
        for (const SweepRow& row : m_result.rows) {
            if (row.newlyPending > 0) {
                worst.push_back(&row);
            }
        }
        if (worst.empty()) {
            return;
        }
        std::ranges::stable_sort(worst, std::greater(), &SweepRow::newlyPending);
        worst.resize(std::min(worst.size(), mostMishaps));
        std::vector<Mishap> mishaps;
        for (const SweepRow* row : worst) {
            const Symbol zone(byZone() ? row->target : "");
            mishaps.push_back({zone, [row, zone](Run& run) {
                                   run.play(row->step);
                                   run.letTimersRun();
                                   if (!zone.empty()) {
                                       cleanUp(run, zone);
                                   }
                               }});
        }
        m_progress.report(say("Looking for nodes to add"));
        Reinforcement& found = m_result.reinforcement.emplace(findAdditions(m_start, mishaps, m_model));
        if (found.nodes > 0 && !m_progress.cancelled()) {
            Run added = m_start;
            added.play(found.steps);
            found.rows = m_result.rows;
            playAll(Run(baselineAfter(added.finish()), m_options, m_progress.cancel), found.rows,
                    say("Trying again with more nodes"));
        }
    }

    void conclude() {
        std::vector<std::string> unknowns;
        for (const SweepRow& row : m_result.rows) {
            m_result.verdict = worseOf(m_result.verdict, row.verdict);
            unknowns.insert(unknowns.end(), row.unknowns.begin(), row.unknowns.end());
        }
        addDistinct(m_result.unknowns, unknowns);
        if (m_result.rows.empty()) {
            m_result.verdict = Verdict::Unknown;
            m_result.unknowns.push_back(m_cluster.nodes().empty()
                                            ? say("The input holds no nodes.")
                                            : say("No node has the label {}, so no zone can fail.", names::zone));
        }
        m_result.headline = m_result.rows.empty() ? m_result.unknowns.front() : headline();
        m_result.assumptions = assumptions();
    }

    std::string headline() const {
        std::map<Verdict, std::vector<std::string>> targets;
        std::set<std::string> down;
        for (const SweepRow& row : m_result.rows) {
            targets[row.verdict].push_back(row.target);
            for (const WorkloadLoss& loss : row.losses) {
                if (!loss.survives()) {
                    down.insert(loss.workload);
                }
            }
        }
        const std::string all = counted(std::ssize(m_result.rows), byZone() ? "zone" : "node");
        const std::string_view act = m_request.kind == SweepKind::DrainNodes ? say("drained") : say("lost");
        const std::vector<std::string>& worst = targets[m_result.verdict];
        if (m_result.verdict == Verdict::Safe) {
            return say("Any one of {} can be {}, and no workload or budget ends worse off.{}", all, act,
                       describeInterruptions(m_result.rows));
        }
        if (m_result.verdict == Verdict::Unknown) {
            return say("No harm was found, but for {} of {} that is not certain. {}", worst.size(), all,
                       m_result.unknowns.front());
        }
        std::string text = say("{} of {} cannot be {} without harm: {}.", worst.size(), all, act, listSome(worst));
        if (byZone()) {
            text += down.empty() ? say(" Every workload keeps its minimum of Ready pods.")
                                 : say(" {} not survive: {}.",
                                       down.size() == 1 ? say("1 workload does") : say("{} workloads do", down.size()),
                                       listSome({down.begin(), down.end()}));
        }
        return text;
    }

    std::vector<std::string> assumptions() const {
        std::vector<std::string> stated;
        if (m_request.kind == SweepKind::DrainNodes && !m_result.rows.empty()) {
            stated.push_back(say("Each node is drained alone, from the same start: kubectl {}.",
                                 drainStep({"NODE"}, m_request.drainFlags)->command()));
        } else {
            stated.emplace_back(
                say("A lost node turns unreachable and is never deleted. Its pods are evicted when their "
                    "tolerations expire, by default after five minutes."));
        }
        if (byZone()) {
            stated.push_back(say("Cleanup is the taint {} on the dead nodes. A workload survives if it has a "
                                 "Ready pod after failover, or keeps the minimum given for it throughout.",
                                 names::outOfService));
        }
        const Outcome atRest = m_start.finish();
        stated.push_back(say("{} A new pod is Ready after {}, and ties fall as with seed {}.",
                             describeActingAddons(atRest), formatDuration(m_options.startUpTime), m_options.seed));
        if (std::string off = describeAddonsOff(atRest); !off.empty()) {
            stated.push_back(std::move(off));
        }
        stated.emplace_back(say("Traffic, data replication and the control plane were not assessed."));
        return stated;
    }

    const SweepRequest& m_request;
    const Options& m_options;
    const Progress& m_progress;
    Run m_start;
    const Cluster& m_cluster;
    Sweep m_result;
    Minimums m_minimums;
    NodeId m_model;
};

} // namespace

Result<Sweep> sweep(const std::shared_ptr<const Baseline>& baseline, const SweepRequest& request,
                    const Options& options, const Progress& progress) {
    return Sweeper(baseline, request, options, progress).run();
}

} // namespace whatif
