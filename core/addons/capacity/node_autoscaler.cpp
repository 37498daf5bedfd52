#include "addons/capacity/node_autoscaler.h"

#include "addons/addon.h"
#include "addons/capacity/clauses.h"
#include "addons/timers.h"
#include "model/language.h"
#include "model/node_pools.h"
#include "model/text.h"

#include <algorithm>
#include <utility>

namespace whatif {
namespace {

constexpr int mostLaunches = 5000;
constexpr int mostLaunchesForAPod = 5;
constexpr std::size_t mostFindingsOfAKind = 5;

enum AutoscalerTimer : std::uint8_t { GrowTimer, ShrinkTimer, LookAgainTimer, ArrivalTimer, DeadlineTimer };

bool hasLivePod(const Cluster& cluster, WorkloadId id) {
    return std::ranges::any_of(cluster.podsUnder(id), [&](PodId each) {
        const Pod& pod = cluster[each];
        return pod.healthy() && (pod.node.valid() ? !cluster[pod.node].kubeletDown : pod.observed);
    });
}

} // namespace

void NodeAutoscaler::start(Simulation& simulation) {
    m_programs = programsOf(**findAddon(addon().str()), simulation.cluster());
    std::erase_if(m_programs, [&](WorkloadId id) { return !hasLivePod(simulation.cluster(), id); });
    m_waiting.clear();
    for (const PodId id : simulation.cluster().pods()) {
        if (simulation.cluster()[id].unscheduled()) {
            m_waiting.insert(id);
        }
    }
    refreshSoon();
    refreshIfStale(simulation);
}

void NodeAutoscaler::podChanged(Simulation& simulation, PodId id, const Pod& /*before*/) {
    m_changed = true;
    if (simulation.cluster()[id].unscheduled()) {
        m_waiting.insert(id);
    } else {
        m_waiting.erase(id);
        m_answers.erase(id);
        m_declined.erase(id);
    }
}

void NodeAutoscaler::nodeChanged(Simulation& /*simulation*/, NodeId /*id*/, const Node* /*before*/) {
    m_changed = true;
}

void NodeAutoscaler::workloadChanged(Simulation& simulation, WorkloadId id) {
    m_changed = true;
    m_stale |= simulation.cluster()[id].type == WorkloadKind::DaemonSet;
}

void NodeAutoscaler::objectChanged(Simulation& /*simulation*/, std::string_view kind, const Meta& /*meta*/) {
    m_changed |= kind != PodMetrics::kind;
    m_stale |= kind != PodMetrics::kind && kind != Claim::kind && kind != PersistentVolume::kind &&
               kind != CsiNode::kind && kind != Budget::kind;
}

void NodeAutoscaler::refreshIfStale(const Simulation& simulation) {
    if (std::exchange(m_stale, false)) {
        m_timing = refresh(simulation);
    }
}

bool NodeAutoscaler::work(Simulation& simulation) {
    refreshIfStale(simulation);
    if (m_arrivals.hasClosedNodes()) {
        m_arrivals.openNodes(simulation);
    } else if (std::exchange(m_changed, false)) {
        m_arrivals.forgetStarted(simulation.cluster());
        advanceRemovals(simulation);
        setTimers(simulation);
    } else if (std::exchange(m_growDue, false)) {
        look(simulation, true);
    } else if (std::exchange(m_shrinkDue, false)) {
        look(simulation, false);
    } else {
        return false;
    }
    return true;
}

std::string NodeAutoscaler::whyHalted(const Cluster& cluster) const {
    const bool runs =
        m_programs.empty() || std::ranges::any_of(m_programs, [&](WorkloadId id) { return hasLivePod(cluster, id); });
    return runs ? "" : say("its own {} has no Ready pod", cluster[m_programs.front()].key());
}

void NodeAutoscaler::look(Simulation& simulation, bool growing) {
    simulation.clock().cancel(timerFor(0, growing ? GrowTimer : ShrinkTimer));
    const std::string halted = whyHalted(simulation.cluster());
    if (halted.empty()) {
        growing ? grow(simulation) : shrink(simulation);
    } else if (growing) {
        declineAll(simulation, unschedulablePods(simulation),
                   [&](PodId /*pod*/) -> const std::string& { return halted; });
    } else {
        setKept({});
    }
}

void NodeAutoscaler::setTimers(Simulation& simulation) const {
    Clock& clock = simulation.clock();
    if ((!m_waiting.empty() || !m_removals.empty()) && !clock.isSet(timerFor(0, GrowTimer))) {
        clock.set(timerFor(0, GrowTimer), m_timing.batch, Pace::Long);
    }
    if (!clock.isSet(timerFor(0, ShrinkTimer))) {
        clock.set(timerFor(0, ShrinkTimer), m_timing.scan, Pace::Long);
    }
    std::optional<Seconds> deadline;
    for (const auto& [id, removal] : m_removals) {
        keepEarlier(deadline, removal.nextDeadline());
    }
    setOrCancel(simulation, timerFor(0, ArrivalTimer), m_arrivals.nextDue(simulation.now()), true);
    setOrCancel(simulation, timerFor(0, DeadlineTimer), deadline);
}

void NodeAutoscaler::lookAgainAt(Simulation& simulation, std::optional<Seconds> moment) const {
    setOrCancel(simulation, timerFor(0, LookAgainTimer), moment);
}

void NodeAutoscaler::alsoLookAt(Simulation& simulation, std::optional<Seconds> moment, bool awaited) const {
    setOrCancel(simulation, timerFor(1, LookAgainTimer), moment, awaited);
}

// A look is taken in work(), once the scheduler has acted on whatever else happened in this instant.
void NodeAutoscaler::onTimer(Simulation& simulation, Timer timer) {
    if (timer.purpose <= LookAgainTimer) {
        (timer.purpose == GrowTimer ? m_growDue : m_shrinkDue) = true;
        return;
    }
    m_arrivals.advance(simulation);
    m_changed = true;
}

std::vector<PodId> NodeAutoscaler::unschedulablePods(Simulation& simulation) {
    std::vector<PodId> pods;
    for (const PodId id : m_waiting) {
        const Pod& pod = simulation.cluster()[id];
        if (belongsToNode(pod) || !pod.nominatedNodeName.empty() || !simulation.scheduler().takes(pod)) {
            continue;
        }
        if (const auto tries = m_launchesFor.find(id);
            tries != m_launchesFor.end() && tries->second > mostLaunchesForAPod) {
            decline(simulation, id,
                    say("{} were launched for it, and the scheduler put it on none", counted(tries->second, "node")));
        } else {
            pods.push_back(id);
        }
    }
    return pods;
}

void NodeAutoscaler::expectOn(const Trial& trial, PodId pod) {
    const NodeId node = trial.cluster()[pod].node;
    if (m_waiting.contains(pod) && node.valid()) {
        m_declined.erase(pod);
        m_answers[pod] = std::make_shared<const std::string>(
            say("it expects it to fit on {}{}", trial.cluster()[node].meta.name,
                isStarting(node)         ? say(", once that loses its startup taints")
                : trial.isExpected(node) ? say(", which has yet to join")
                                         : say(", once the nodes that are changing have settled")));
    }
}

void NodeAutoscaler::decline(Simulation& simulation, PodId pod, const std::string& reason) {
    const Pod& subject = simulation.cluster()[pod];
    if (m_waiting.contains(pod)) {
        m_answers[pod] = std::make_shared<const std::string>(reason);
        m_declined.insert(pod);
    }
    if (m_loggedRefusals.insert(simulation.cluster().workloadKeyOf(subject) + reason).second) {
        const PodPlace place = PodPlace::of(subject);
        simulation.log({.pod = pod,
                        .workload = subject.owner,
                        .before = place,
                        .after = place,
                        .detail = say("no node is launched for it: {}", reason)});
    }
}

void NodeAutoscaler::declineAll(Simulation& simulation, const std::vector<PodId>& pods,
                                const std::function<std::string(PodId)>& reasonOf) {
    ShapePtr shape;
    std::string reason;
    for (const PodId pod : pods) {
        if (simulation.cluster()[pod].shape != shape) {
            shape = simulation.cluster()[pod].shape;
            reason = reasonOf(pod);
        }
        decline(simulation, pod, reason);
    }
}

Symbol NodeAutoscaler::launch(Simulation& simulation, const NodeTemplate& shape, const std::string& prefix,
                              const std::vector<PodId>& pods, const std::string& reason) {
    if (m_serial >= mostLaunches) {
        simulation.noteUnknown(
            say("More nodes are wanted than the {} that an autoscaler launches in one run.", mostLaunches));
        return {};
    }
    Symbol name;
    do {
        name = Symbol(fmt::format("{}{}", prefix, ++m_serial));
    } while (simulation.cluster().findNode(name).valid());
    for (const PodId pod : pods) {
        ++m_launchesFor[pod];
        m_declined.erase(pod);
    }
    const std::string purpose =
        pods.empty() ? reason : say("for {}{}", describePods(simulation.cluster(), pods), reason);
    simulation.log(
        {.type = EventType::Scaled, .detail = say("{} is launched: {}, {}", name, shape.describe(), purpose)});
    m_arrivals.add({name, std::make_shared<const NodeTemplate>(shape), simulation.now() + m_timing.boot, purpose});
    m_changed = true;
    return name;
}

void NodeAutoscaler::remove(Simulation& simulation, Removal::Terms terms) {
    if (const NodeId node = terms.node; !m_removals.contains(node)) {
        m_removals.emplace(node, Removal(simulation, std::move(terms)));
    }
}

void NodeAutoscaler::advanceRemovals(Simulation& simulation) {
    const auto takesPods = [&](Symbol name) {
        const NodeId id = simulation.cluster().findNode(name);
        return id.valid() && !isStarting(id);
    };
    for (auto each = m_removals.begin(); each != m_removals.end();) {
        Removal& removal = each->second;
        const Removal::State state =
            removal.advance(simulation, std::ranges::all_of(removal.terms().replacements, takesPods));
        if (state == Removal::State::Underway) {
            ++each;
        } else {
            each = m_removals.erase(each);
            removalEnded(simulation, state);
        }
    }
}

void NodeAutoscaler::conclude(Simulation& simulation, const Cluster& /*before*/) {
    noteDoubts(simulation);
    if (!running()) {
        return;
    }
    noteGaps(simulation);
    const std::string_view title = (*findAddon(addon().str()))->title;
    if (const std::string halted = whyHalted(simulation.cluster()); !halted.empty()) {
        simulation.note(
            {"autoscaler-halted", Severity::Warning, {}, say("{} adds and removes no node: {}.", title, halted)});
    }
    concludePending(simulation, title);
    for (const auto& [id, removal] : m_removals) {
        if (const std::string holdup = removal.holdup(simulation); !holdup.empty()) {
            const Symbol name = simulation.cluster()[id].meta.name;
            simulation.note({"node-removal-stuck", Severity::Warning, "Node/" + name.str(),
                             say("{} has not finished removing {}, which it began as {}: {}.", title, name,
                                 removal.terms().reason, holdup)});
        }
    }
    concludeKept(simulation, title);
}

void NodeAutoscaler::concludePending(Simulation& simulation, std::string_view title) const {
    const Cluster& cluster = simulation.cluster();
    std::map<std::string, std::vector<PodId>> byWorkload;
    for (const auto& [pod, answer] : m_answers) {
        byWorkload[cluster.workloadKeyOf(cluster[pod])].push_back(pod);
    }
    for (const auto& [workload, pods] : byWorkload) {
        simulation.note(
            {"no-node-launched", Severity::Info, workload,
             say("{} launches no node for {}: {}.", title, describePods(cluster, pods), *m_answers.at(pods.front()))});
    }
}

void NodeAutoscaler::concludeKept(Simulation& simulation, std::string_view title) const {
    if (!m_kept) {
        return;
    }
    AddonReport report{.name = addon().str() + "-kept",
                       .title = say("Nodes that {} keeps", title),
                       .columns = {say("Node"), say("Pool"), say("Why")}};
    for (const bool blocked : {true, false}) {
        for (const auto& [id, kept] : *m_kept) {
            const Node& node = simulation.cluster()[id];
            if (kept.blocked != blocked || !simulation.cluster().all<Node>().contains(id) || m_removals.contains(id)) {
                continue;
            }
            report.rows.push_back({node.meta.name.str(), poolOf(node).value.str(), kept.reason});
            if (blocked && report.rows.size() <= mostFindingsOfAKind) {
                simulation.note({"node-removal-blocked", Severity::Info, "Node/" + node.meta.name.str(),
                                 say("{} cannot remove {}: {}.", title, node.meta.name, kept.reason)});
            }
        }
    }
    if (!report.rows.empty()) {
        simulation.record().reports.push_back(std::move(report));
    }
}

} // namespace whatif
