#include "analysis/walk/cycle_walk.h"

#include "scheduler/cycle.h"
#include "scheduler/scheduler.h"

#include <algorithm>

namespace whatif {
namespace {

class Walker {
public:
    Walker(const Cluster& cluster, PodId pod, NodeId formerNode)
        : m_cluster(cluster), m_id(pod), m_pod(cluster[pod]), m_formerNode(formerNode), m_scheduler(cluster) {}

    CycleWalk walk() && {
        const Profile* profile = m_scheduler.profileOf(m_pod);
        if (profile == nullptr) {
            return {};
        }
        Judgement judgement = m_scheduler.judge(m_id);
        for (NodeJudgement& judged : judgement.nodes) {
            m_walk.nodes.push_back({std::move(judged)});
        }
        m_left = m_walk.nodes.size();
        m_walk.message = std::move(judgement.message);
        m_walk.preemption = std::move(judgement.preemption);
        m_walk.mayPreempt = judgement.preemptionBar == PreemptionBar::None;
        m_walk.gated = judgement.standing == Judgement::Standing::Gated;
        add(ExtensionPoint::PreEnqueue, profile->honorsGates ? "SchedulingGates" : "");
        if (m_walk.gated) {
            return std::move(m_walk);
        }
        queue();
        Cycle& cycle = m_scheduler.cycleFor(m_id);
        filter(cycle);
        if (m_left == 0) {
            giveUp(cycle);
        } else {
            choose(cycle);
            bind();
        }
        return std::move(m_walk);
    }

private:
    void add(ExtensionPoint point, std::string_view plugin = {}) {
        m_walk.stages.push_back({.point = point, .plugin = plugin, .left = m_left});
    }

    template <class TurnsDown>
    void removeNodes(const TurnsDown& turnsDown) {
        CycleStage& stage = m_walk.stages.back();
        for (WalkedNode& each : m_walk.nodes) {
            if (!each.removedAt && turnsDown(each.node)) {
                each.removedAt = m_walk.stages.size() - 1;
                ++stage.removed;
            }
        }
        stage.left = m_left -= stage.removed;
    }

    void queue() {
        const auto rank = [&](PodId id) {
            return std::tuple(-std::int64_t{m_cluster[id].shape->priority()}, m_cluster[id].created, id);
        };
        // A pod that is placed again joins the queue now, behind its equals.
        const auto own = m_formerNode.valid()
                             ? std::tuple(std::get<0>(rank(m_id)), std::numeric_limits<Seconds>::max(), m_id)
                             : rank(m_id);
        for (const PodId other : m_cluster.podsWhere(&Pod::unscheduled)) {
            if (other != m_id && rank(other) < own && m_scheduler.takes(m_cluster[other])) {
                m_walk.ahead.push_back(other);
            }
        }
        std::ranges::sort(m_walk.ahead, {}, rank);
        add(ExtensionPoint::QueueSort, "PrioritySort");
    }

    void filter(Cycle& cycle) {
        const std::vector<std::string_view> active = cycle.activeFilters();
        for (const Profile::Entry& entry : cycle.profile().filters) {
            if (std::ranges::count(active, entry.plugin->name) == 0) {
                m_walk.idleFilters.push_back(entry.plugin->name);
            }
        }
        m_walk.refusal = cycle.refusal();
        const std::set<NodeId> candidates(cycle.candidates().begin(), cycle.candidates().end());
        add(ExtensionPoint::PreFilter);
        removeNodes([&](NodeId node) { return !m_walk.refusal.empty() || !candidates.contains(node); });

        std::map<NodeId, std::string_view> firstObjector;
        for (const NodeId node : m_left > 0 ? candidates : std::set<NodeId>()) {
            if (const NodeFailure failure = cycle.filter(cycle.view(node))) {
                firstObjector[node] = cycle.pluginOf(failure);
            }
        }
        for (const std::string_view plugin : active) {
            if (m_left > 0) {
                add(ExtensionPoint::Filter, plugin);
                removeNodes([&](NodeId node) { return firstObjector[node] == plugin; });
            }
        }
        const std::size_t wanted =
            feasibleNodesWanted(candidates.size(), cycle.profile().settings.percentageOfNodesToScore);
        m_walk.sampled = m_left > wanted ? std::optional(wanted) : std::nullopt;
    }

    void giveUp(const Cycle& cycle) {
        if (cycle.profile().preempts && !m_walk.nodes.empty()) {
            add(ExtensionPoint::PostFilter, "DefaultPreemption");
        }
        add(ExtensionPoint::Requeue);
    }

    void choose(const Cycle& cycle) {
        const auto feasible = std::span(m_walk.nodes).first(m_left);
        const NodeId nominated = m_cluster.findNode(m_pod.nominatedNodeName);
        m_walk.takesNomination = std::ranges::count(feasible, nominated, &WalkedNode::node) > 0;
        if (m_left > 1 && !m_walk.takesNomination) {
            for (const NodeJudgement::Score& score : feasible.front().scores) {
                add(ExtensionPoint::Score, score.plugin);
                m_walk.stages.back().weight =
                    std::ranges::find(cycle.profile().scorers, score.plugin, [](const Profile::Entry& entry) {
                        return entry.plugin->name;
                    })->weight;
            }
        }
        const auto leaders = feasible.first(
            static_cast<std::size_t>(std::ranges::count(feasible, feasible.front().total, &WalkedNode::total)));
        const bool staysPut = std::ranges::count(leaders, m_formerNode, &WalkedNode::node) > 0;
        m_walk.tied = m_walk.takesNomination ? 1 : leaders.size();
        m_walk.chosen = m_walk.takesNomination ? nominated : staysPut ? m_formerNode : leaders.front().node;
        add(ExtensionPoint::Select);
    }

    void bind() {
        const bool hasClaims = std::ranges::any_of(m_pod.spec().volumes, &Volume::usesClaim);
        add(ExtensionPoint::Reserve, hasClaims ? "VolumeBinding" : "");
        add(ExtensionPoint::Permit);
        if (hasClaims) {
            add(ExtensionPoint::PreBind, "VolumeBinding");
        }
        add(ExtensionPoint::Bind, "DefaultBinder");
    }

    const Cluster& m_cluster;
    PodId m_id;
    const Pod& m_pod;
    NodeId m_formerNode;
    Scheduler m_scheduler;
    CycleWalk m_walk;
    std::size_t m_left = 0;
};

} // namespace

std::string CycleStage::name() const {
    static constexpr std::array<std::string_view, 12> points{"PreEnqueue", "QueueSort", "PreFilter", "Filter",
                                                             "PostFilter", "Requeue",   "Score",     "Select",
                                                             "Reserve",    "Permit",    "PreBind",   "Bind"};
    return fmt::format("{}{}{}", points[static_cast<std::size_t>(point)], plugin.empty() ? "" : "/", plugin);
}

const Reason* WalkedNode::objectionOf(std::string_view plugin) const {
    const auto own = std::ranges::find(reasons, plugin, &Reason::plugin);
    return own != reasons.end() ? &*own : feasible() ? nullptr : &reasons.front();
}

std::int64_t WalkedNode::totalOfFirst(std::size_t count) const {
    std::int64_t sum = 0;
    for (const Score& score : std::span(scores).first(count)) {
        sum += score.weighted;
    }
    return sum;
}

std::size_t CycleWalk::scoresAt(std::size_t stage) const {
    return static_cast<std::size_t>(
        std::ranges::count(std::span(stages).first(stage + 1), ExtensionPoint::Score, &CycleStage::point));
}

CycleWalk walkCycle(Cluster cluster, PodId pod) {
    const NodeId formerNode = cluster[pod].node;
    cluster.unbind(pod);
    return Walker(cluster, pod, formerNode).walk();
}

} // namespace whatif
