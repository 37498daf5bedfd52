#include "scheduler/cycle.h"

#include "model/language.h"
#include "model/text.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace whatif {
namespace {

constexpr std::int64_t unscored = std::numeric_limits<std::int64_t>::min();

} // namespace

Cycle::Cycle(const Cluster& cluster, const Profile& profile, const Pod& pod)
    : m_profile(profile), m_shape(pod.shape), m_attempt{cluster, profile.settings, *m_shape, pod.owner, pod.nodeName} {
    for (const Profile::Entry& entry : profile.filters) {
        auto plugin = entry.plugin->filter(m_attempt);
        if (!plugin) {
            continue;
        }
        if (m_refusal.empty()) {
            m_refusal = plugin->refusal();
        }
        m_filters.push_back({entry, std::move(plugin)});
    }
}

const std::vector<NodeId>& Cycle::candidates() const {
    for (const auto& [entry, plugin] : m_filters) {
        if (plugin->shortlist()) {
            return *plugin->shortlist();
        }
    }
    return cluster().searchOrder();
}

std::vector<std::string_view> Cycle::activeFilters() const {
    std::vector<std::string_view> active;
    active.reserve(m_filters.size());
    for (const auto& prepared : m_filters) {
        active.push_back(prepared.entry.plugin->name);
    }
    return active;
}

NodeFailure Cycle::filterAlone(const NodeView& view) const {
    for (std::uint32_t index = 0; index < m_filters.size(); ++index) {
        if (const Rejection rejection = m_filters[index].plugin->check(view)) {
            return {index, rejection};
        }
    }
    return {};
}

std::vector<PodId> Cycle::nominatedAhead(NodeId node) const {
    std::vector<PodId> ahead;
    if (cluster().totals(node).nominees > 0) {
        const Symbol name = cluster()[node].meta.name;
        std::ranges::copy_if(cluster().podsNominatedTo(name), std::back_inserter(ahead), [&](PodId id) {
            return id != m_subject && cluster()[id].shape->priority() >= m_shape->priority();
        });
    }
    return ahead;
}

template <class Judge>
auto Cycle::withPods(const NodeView& view, const std::vector<PodId>& extra, const Judge& judge) {
    NodeLoad load = view.load;
    std::vector<PodId> pods = view.pods();
    for (const PodId id : extra) {
        load.add(*cluster()[id].shape, 1);
        pods.push_back(id);
        track(cluster()[id], view.id, PodTracker::Change::TrialAdded);
    }
    auto answer = judge(NodeView(cluster(), view.id, load, &pods));
    for (const PodId id : extra) {
        track(cluster()[id], view.id, PodTracker::Change::TrialRemoved);
    }
    return answer;
}

NodeFailure Cycle::filterWithNominated(const NodeView& view) {
    const std::vector<PodId> ahead = nominatedAhead(view.id);
    return ahead.empty() ? NodeFailure()
                         : withPods(view, ahead, [&](const NodeView& full) { return filterAlone(full); });
}

// A nominated pod may or may not arrive, so the node must do either way.
NodeFailure Cycle::filter(const NodeView& view) {
    const NodeFailure failure = filterWithNominated(view);
    return failure ? failure : filterAlone(view);
}

void Cycle::sift(std::vector<NodeId>& nodes) {
    for (const auto& prepared : m_filters) {
        prepared.plugin->sift(cluster(), nodes);
    }
    if (cluster().hasNominations()) {
        std::erase_if(
            nodes, [&](NodeId node) { return cluster().totals(node).nominees > 0 && filterWithNominated(view(node)); });
    }
}

std::vector<FailedNode> Cycle::diagnose(std::vector<NodeId>& nodes) {
    std::vector<FailedNode> failed;
    failed.reserve(nodes.size());
    if (cluster().hasNominations()) {
        std::erase_if(nodes, [&](NodeId node) {
            const NodeFailure failure =
                cluster().totals(node).nominees > 0 ? filterWithNominated(view(node)) : NodeFailure();
            if (failure) {
                failed.push_back({node, failure});
            }
            return static_cast<bool>(failure);
        });
    }
    for (std::uint32_t index = 0; index < m_filters.size(); ++index) {
        m_filters[index].plugin->diagnose(cluster(), nodes, index, failed);
    }
    return failed;
}

// Backwards, since the last filters rule out whole domains at little cost.
bool Cycle::passesNoNode() const {
    std::vector<NodeId> left = m_refusal.empty() ? candidates() : std::vector<NodeId>();
    for (std::size_t index = m_filters.size(); index > 0; --index) {
        m_filters[index - 1].plugin->sift(cluster(), left);
    }
    return left.empty();
}

void Cycle::siftForPreemption(std::vector<NodeId>& nodes) const {
    for (const auto& prepared : m_filters) {
        if (!prepared.plugin->yieldsToPreemption()) {
            prepared.plugin->sift(cluster(), nodes);
        }
    }
}

bool Cycle::judgesNodesAlone() const {
    return std::ranges::all_of(m_filters, [](const auto& prepared) { return prepared.plugin->judgesNodesAlone(); });
}

std::vector<std::string> Cycle::messages(const NodeFailure& failure) const {
    std::vector<std::string> texts;
    int bit = 0;
    for (std::uint64_t codes = failure.rejection.codes; codes != 0; codes >>= 1U, ++bit) {
        if ((codes & 1U) != 0) {
            texts.push_back(m_filters[failure.filter].plugin->message(bit));
        }
    }
    return texts;
}

std::vector<Reason> Cycle::everyFailure(const NodeView& view) const {
    std::vector<Reason> reasons;
    for (const auto& [entry, plugin] : m_filters) {
        const std::size_t before = reasons.size();
        if (const std::string& refusal = plugin->refusal(); !refusal.empty()) {
            if (std::ranges::count(reasons, refusal, &Reason::detail) == 0) {
                const Rule rule = entry.plugin->name.starts_with("Volume") ? Rule::Claim : Rule::Other;
                reasons.push_back({.brief = refusal, .detail = refusal, .cause = refusal, .rule = rule});
            }
        } else if (plugin->check(view)) {
            std::vector<Reason> more = plugin->explain(view);
            if (reasons.empty()) {
                reasons = std::move(more);
            } else {
                std::ranges::move(more, std::back_inserter(reasons));
            }
        }
        for (Reason& reason : std::span(reasons).subspan(before)) {
            reason.plugin = entry.plugin->name;
        }
    }
    return reasons;
}

std::vector<Reason> Cycle::explain(NodeId node) {
    std::vector<Reason> reasons = everyFailure(view(node));
    const std::vector<PodId> ahead = nominatedAhead(node);
    if (ahead.empty()) {
        return reasons;
    }
    const std::string names = joinEach(ahead, ", ", [&](PodId id) { return cluster()[id].qualifiedName(); });
    for (Reason& reason : withPods(view(node), ahead, [&](const NodeView& full) { return everyFailure(full); })) {
        if (std::ranges::count(reasons, reason.cause, &Reason::cause) == 0) {
            reason.detail += say(", counting {}, nominated to this node", names);
            reasons.push_back(std::move(reason));
        }
    }
    return reasons;
}

const std::vector<Cycle::Prepared<Scorer>>& Cycle::scorers() {
    if (!m_scorers) {
        m_scorers.emplace();
        for (const Profile::Entry& entry : m_profile.scorers) {
            if (auto plugin = entry.plugin->scorer(m_attempt)) {
                m_scorers->push_back({entry, std::move(plugin)});
            }
        }
    }
    return *m_scorers;
}

std::vector<PluginScores> Cycle::score(std::span<const NodeId> nodes) {
    std::vector<PluginScores> all;
    for (const auto& [entry, plugin] : scorers()) {
        std::vector<std::int64_t> scores(nodes.size());
        plugin->score(nodes, scores);
        for (std::int64_t& score : scores) {
            score *= entry.weight;
        }
        all.push_back({entry.plugin->name, std::move(scores)});
    }
    return all;
}

void Cycle::addScores(std::span<const NodeId> nodes, bool alone, std::span<std::int64_t> totals) {
    std::vector<std::int64_t> scores(nodes.size());
    for (const auto& [entry, plugin] : scorers()) {
        if (entry.plugin->scoresNodesAlone == alone) {
            plugin->score(nodes, scores);
            const std::int64_t weight = entry.weight;
            for (std::size_t index = 0; index < scores.size(); ++index) {
                totals[index] += weight * std::exchange(scores[index], 0);
            }
        }
    }
}

void Cycle::addRememberedScores(std::span<const NodeId> nodes, std::span<std::int64_t> totals) {
    m_ownScores.resize(cluster().all<Node>().capacity(), unscored);
    std::vector<NodeId> stale;
    std::ranges::copy_if(nodes, std::back_inserter(stale),
                         [&](NodeId node) { return m_ownScores[node.index] == unscored; });
    std::vector<std::int64_t> fresh(stale.size());
    addScores(stale, true, fresh);
    for (std::size_t index = 0; index < stale.size(); ++index) {
        m_ownScores[stale[index].index] = fresh[index];
    }
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        totals[index] += m_ownScores[nodes[index].index];
    }
}

std::vector<std::int64_t> Cycle::totalScores(std::span<const NodeId> nodes) {
    std::vector<std::int64_t> totals(nodes.size());
    if (std::exchange(m_scoredBefore, true)) {
        addRememberedScores(nodes, totals);
    } else {
        addScores(nodes, true, totals);
    }
    addScores(nodes, false, totals);
    return totals;
}

void Cycle::track(const Pod& pod, NodeId node, PodTracker::Change change) {
    for (const auto& prepared : m_filters) {
        prepared.plugin->track(pod, node, change);
    }
    if (m_scorers && change == PodTracker::Change::Bound) {
        for (const auto& prepared : *m_scorers) {
            prepared.plugin->track(pod, node, change);
        }
        if (!m_ownScores.empty()) {
            m_ownScores[node.index] = unscored;
        }
    }
}

} // namespace whatif
