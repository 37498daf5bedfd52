#include "model/language.h"
#include "scheduler/label_mismatch.h"
#include "scheduler/plugin.h"

#include <algorithm>
#include <set>

namespace whatif::plugins {
namespace {

// The names that a term's metadata.name In requirements leave; nothing when it has no such requirement.
std::optional<std::vector<Symbol>> namesAllowedBy(const NodeSelectorTerm& term) {
    std::optional<std::vector<Symbol>> allowed;
    for (const Requirement& field : term.fields) {
        if (field.op == Operator::In) {
            allowed = allowed.value_or(field.values);
            std::erase_if(*allowed, [&](Symbol name) { return !field.accepts(name); });
        }
    }
    return allowed;
}

Reason mismatchReason(Rule rule, std::string_view source, const NodeSelector& selector, const Node& node) {
    const auto [wanted, actual, unmet] = closestMismatch(selector, node);
    return {.brief = say("needs {}", wanted),
            .detail = say("{} needs {}, and the node has {}", source, selector.str(), actual),
            .cause = say("no match for {}", selector.str()),
            .rule = rule,
            .key = unmet.empty() ? Symbol() : unmet.front().key,
            .wanted = unmet};
}

class RequiredAffinity final : public FilterOf<RequiredAffinity> {
public:
    explicit RequiredAffinity(const Attempt& attempt)
        : m_shape(attempt.shape), m_enforced(attempt.profile.addedAffinity.required),
          m_matched(attempt.cluster.all<Node>().capacity()) {
        shortlistByName(attempt.cluster);
    }

    Rejection check(const NodeView& view) const override {
        Match& match = m_matched[view.id.index];
        if (match == Match::Untried) {
            const Meta& node = view.node.meta;
            match = !m_enforced.matches(node.name, node.labels)   ? Match::NotEnforced
                    : m_shape.selectsNode(node.name, node.labels) ? Match::Both
                                                                  : Match::NotOwn;
        }
        return Rejection::unresolvableIf(match != Match::Both, match == Match::NotEnforced ? 2 : 1);
    }

    bool judgesNodesAlone() const override { return true; }

    std::string message(int bit) const override {
        return bit == 0 ? "node(s) didn't match Pod's node affinity/selector"
                        : "node(s) didn't match scheduler-enforced node affinity";
    }

    std::vector<Reason> explain(const NodeView& view) const override {
        const Meta& node = view.node.meta;
        std::vector<Reason> reasons;
        if (!m_enforced.matches(node.name, node.labels)) {
            reasons.push_back(
                mismatchReason(Rule::NodeAffinity, say("the scheduler's profile"), m_enforced, view.node));
        }
        for (const Requirement& wanted : Selector::equalTo(m_shape.spec.nodeSelector).requirements) {
            if (!wanted.matches(node.labels)) {
                reasons.push_back(mismatchReason(Rule::NodeSelector, say("the pod's nodeSelector"),
                                                 {true, {{.expressions = {wanted}}}}, view.node));
            }
        }
        if (const NodeSelector& required = m_shape.spec.nodeAffinity.required;
            !required.matches(node.name, node.labels)) {
            reasons.push_back(mismatchReason(Rule::NodeAffinity, say("the pod's node affinity"), required, view.node));
        }
        return reasons;
    }

private:
    enum class Match : std::uint8_t { Untried, Both, NotOwn, NotEnforced };

    void shortlistByName(const Cluster& cluster) {
        const std::vector<NodeSelectorTerm>& terms = m_shape.spec.nodeAffinity.required.terms;
        std::set<Symbol> named;
        for (const NodeSelectorTerm& term : terms) {
            const auto allowed = namesAllowedBy(term);
            if (!allowed) {
                return;
            }
            named.insert(allowed->begin(), allowed->end());
        }
        if (terms.empty()) {
            return;
        }
        if (named.empty()) {
            refuse("pod affinity terms conflict");
        }
        std::vector<NodeId> nodes;
        for (const Symbol name : named) {
            if (const NodeId node = cluster.findNode(name); node.valid()) {
                nodes.push_back(node);
            }
        }
        restrictTo(std::move(nodes));
    }

    const PodShape& m_shape;
    const NodeSelector& m_enforced;
    mutable std::vector<Match> m_matched; // one answer serves all the replicas
};

class PreferredAffinity final : public Scorer {
public:
    PreferredAffinity(const Cluster& cluster, std::vector<PreferredNodeTerm> terms)
        : m_cluster(cluster), m_terms(std::move(terms)) {}

    void score(std::span<const NodeId> nodes, std::span<std::int64_t> scores) const override {
        for (std::size_t index = 0; index < nodes.size(); ++index) {
            const Meta& node = m_cluster[nodes[index]].meta;
            for (const auto& [weight, term] : m_terms) {
                scores[index] += term.matches(node.name, node.labels) ? weight : 0;
            }
        }
        normalize(scores);
    }

private:
    const Cluster& m_cluster;
    std::vector<PreferredNodeTerm> m_terms;
};

std::unique_ptr<Filter> makeAffinityFilter(const Attempt& attempt) {
    const PodSpec& spec = attempt.shape.spec;
    const bool restricted = !spec.nodeSelector.empty() || spec.nodeAffinity.required.present ||
                            attempt.profile.addedAffinity.required.present;
    return restricted ? std::make_unique<RequiredAffinity>(attempt) : nullptr;
}

std::unique_ptr<Scorer> makeAffinityScorer(const Attempt& attempt) {
    std::vector<PreferredNodeTerm> terms = attempt.shape.spec.nodeAffinity.preferred;
    std::ranges::copy(attempt.profile.addedAffinity.preferred, std::back_inserter(terms));
    return terms.empty() ? nullptr : std::make_unique<PreferredAffinity>(attempt.cluster, std::move(terms));
}

} // namespace

Plugin nodeAffinity() {
    return {.name = "NodeAffinity", .filter = makeAffinityFilter, .scorer = makeAffinityScorer, .defaultWeight = 2};
}

} // namespace whatif::plugins
