#include "scheduler/cycle.h"

#include "model/text.h"

#include <algorithm>

namespace whatif {

Cycle::Cycle(const Cluster& cluster, const Profile& profile, NodeIndex& index, const Pod& pod)
    : m_profile(profile), m_shape(pod.shape),
      m_attempt{cluster, profile.settings, index, *m_shape, pod.owner, pod.nodeName},
      m_passedFixedFilters(cluster.all<Node>().capacity()) {
    for (const Profile::Entry& entry : profile.filters) {
        auto plugin = entry.plugin->filter(m_attempt);
        if (!plugin) {
            continue;
        }
        if (m_refusal.empty()) {
            m_refusal = plugin->refusal();
        }
        if (entry.plugin->ignoresOtherPods && m_leadingFixedFilters == m_filters.size()) {
            ++m_leadingFixedFilters;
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
    return m_attempt.index.searchOrder();
}

NodeView Cycle::view(NodeId node) const {
    return {node, cluster()[node], cluster().load(node), cluster().podsOn(node)};
}

NodeFailure Cycle::filterAlone(const NodeView& view) {
    const bool known = m_passedFixedFilters[view.id.index];
    for (std::size_t index = known ? m_leadingFixedFilters : 0; index < m_filters.size(); ++index) {
        if (const Rejection rejection = m_filters[index].plugin->check(view)) {
            return {index, rejection};
        }
        if (index + 1 == m_leadingFixedFilters) {
            m_passedFixedFilters[view.id.index] = true;
        }
    }
    return {};
}

std::vector<PodId> Cycle::nominatedAhead(const Node& node) const {
    std::vector<PodId> ahead;
    for (const PodId id : cluster().nominatedPods()) {
        const Pod& other = cluster()[id];
        if (id != m_subject && other.nominatedNodeName == node.meta.name &&
            other.shape->priority() >= m_shape->priority()) {
            ahead.push_back(id);
        }
    }
    return ahead;
}

template <class Judge>
auto Cycle::withPods(const NodeView& view, const std::vector<PodId>& extra, const Judge& judge) {
    NodeLoad load = view.load;
    std::vector<PodId> pods(view.pods.begin(), view.pods.end());
    for (const PodId id : extra) {
        load.add(*cluster()[id].shape, 1);
        pods.push_back(id);
        track(cluster()[id], view.id, PodTracker::Change::TrialAdded);
    }
    auto answer = judge(NodeView{view.id, view.node, load, pods});
    for (const PodId id : extra) {
        track(cluster()[id], view.id, PodTracker::Change::TrialRemoved);
    }
    return answer;
}

// A nominated pod may or may not arrive, so the node must do either way.
NodeFailure Cycle::filter(const NodeView& view) {
    if (const std::vector<PodId> ahead = nominatedAhead(view.node); !ahead.empty()) {
        if (const NodeFailure failure =
                withPods(view, ahead, [&](const NodeView& full) { return filterAlone(full); })) {
            return failure;
        }
    }
    return filterAlone(view);
}

std::vector<std::string> Cycle::messages(const NodeFailure& failure, const NodeView& view) const {
    std::vector<std::string> texts;
    int bit = 0;
    for (std::uint64_t codes = failure.rejection.codes; codes != 0; codes >>= 1U, ++bit) {
        if ((codes & 1U) != 0) {
            texts.push_back(m_filters[failure.filter].plugin->message(bit, view));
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
            std::ranges::move(plugin->explain(view), std::back_inserter(reasons));
        }
        for (Reason& reason : std::span(reasons).subspan(before)) {
            reason.plugin = entry.plugin->name;
        }
    }
    return reasons;
}

std::vector<Reason> Cycle::explain(NodeId node) {
    std::vector<Reason> reasons = everyFailure(view(node));
    const std::vector<PodId> ahead = nominatedAhead(cluster()[node]);
    if (ahead.empty()) {
        return reasons;
    }
    const std::string names = joinEach(ahead, ", ", [&](PodId id) { return cluster()[id].qualifiedName(); });
    for (Reason& reason : withPods(view(node), ahead, [&](const NodeView& full) { return everyFailure(full); })) {
        if (std::ranges::count(reasons, reason.cause, &Reason::cause) == 0) {
            reason.detail += fmt::format(", counting {}, nominated to this node", names);
            reasons.push_back(std::move(reason));
        }
    }
    return reasons;
}

std::vector<PluginScores> Cycle::score(std::span<const NodeId> nodes) {
    if (!m_scorers) {
        m_scorers.emplace();
        for (const Profile::Entry& entry : m_profile.scorers) {
            if (auto plugin = entry.plugin->scorer(m_attempt)) {
                m_scorers->push_back({entry, std::move(plugin)});
            }
        }
    }
    std::vector<PluginScores> all;
    for (const auto& [entry, plugin] : *m_scorers) {
        std::vector<std::int64_t> scores(nodes.size());
        plugin->score(nodes, scores);
        for (std::int64_t& score : scores) {
            score *= entry.weight;
        }
        all.push_back({entry.plugin->name, std::move(scores)});
    }
    return all;
}

void Cycle::track(const Pod& pod, NodeId node, PodTracker::Change change) {
    for (const auto& prepared : m_filters) {
        prepared.plugin->track(pod, node, change);
    }
    if (m_scorers && change == PodTracker::Change::Bound) {
        for (const auto& prepared : *m_scorers) {
            prepared.plugin->track(pod, node, change);
        }
    }
}

} // namespace whatif
