#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scheduler/domain_counts.h"
#include "scheduler/plugin.h"
#include "scheduler/relations.h"

#include <algorithm>

namespace whatif::plugins {
namespace {

bool coversNamespace(const PodAffinityTerm& term, Symbol ownNamespace, Symbol ns, const Labels& namespaceLabels) {
    if (!term.namesNamespaces()) {
        return ns == ownNamespace;
    }
    return std::ranges::count(term.namespaces, ns) > 0 || term.namespaceSelector.matches(namespaceLabels);
}

// A term of the incoming pod, with its namespaces looked up once.
class OwnTerm {
public:
    OwnTerm(const Attempt& attempt, const PodAffinityTerm& written)
        : term(&written), counts(attempt.cluster.topology(written.topologyKey)) {
        if (!written.namespaceSelector.present) {
            m_namespaces = written.namespaces.empty() ? std::vector{attempt.shape.ns} : written.namespaces;
            std::ranges::sort(m_namespaces);
            m_namespaces.erase(std::unique(m_namespaces.begin(), m_namespaces.end()), m_namespaces.end());
            return;
        }
        // The scheduler also tries the selector on an empty set of labels, and a match there covers every namespace.
        const bool everywhere = written.namespaceSelector.matches({});
        for (const auto id : attempt.cluster.all<Namespace>().ids()) {
            const Meta& ns = attempt.cluster[id].meta;
            if (everywhere || coversNamespace(written, attempt.shape.ns, ns.name, ns.labels)) {
                m_namespaces.push_back(ns.name);
            }
        }
    }

    bool matches(const PodShape& other) const {
        return term->selector.matches(other.labels) && std::ranges::count(m_namespaces, other.ns) > 0;
    }

    std::vector<PodId> placedMatches(const Cluster& cluster) const {
        std::vector<PodId> found;
        for (const Symbol ns : m_namespaces) {
            std::ranges::copy_if(cluster.podsMatching(ns, term->selector), std::back_inserter(found),
                                 [&](PodId id) { return cluster[id].occupies(); });
        }
        return found;
    }

    const PodAffinityTerm* term;
    DomainCounts counts;

private:
    std::vector<Symbol> m_namespaces;
};

std::vector<OwnTerm> ownTerms(const Attempt& attempt, const std::vector<PodAffinityTerm>& terms) {
    std::vector<OwnTerm> prepared;
    prepared.reserve(terms.size());
    for (const PodAffinityTerm& term : terms) {
        prepared.emplace_back(attempt, term);
    }
    return prepared;
}

// What the terms of pods already placed say about the incoming pod, summed by domain.
class OthersTerms {
public:
    explicit OthersTerms(const Attempt& attempt)
        : m_attempt(attempt), m_namespaceLabels(attempt.cluster.namespaceLabels(attempt.shape.ns)) {}

    std::vector<PodId> placedAuthors() const {
        std::vector<PodId> authors = m_attempt.cluster.podIndex().withTermsAbout(m_attempt.shape.labels);
        std::erase_if(authors, [&](PodId id) { return !m_attempt.cluster[id].occupies(); });
        return authors;
    }

    bool applies(const PodAffinityTerm& term, const Pod& author) const {
        return term.selector.matches(m_attempt.shape.labels) &&
               coversNamespace(term, author.ns(), m_attempt.shape.ns, m_namespaceLabels);
    }

    void add(const PodAffinityTerm& term, const Pod& author, NodeId node, std::int64_t amount) {
        if (!applies(term, author)) {
            return;
        }
        auto sums = std::ranges::find_if(
            m_sums, [&](const DomainCounts& each) { return each.topology().key == term.topologyKey; });
        if (sums == m_sums.end()) {
            sums = m_sums.emplace(sums, m_attempt.cluster.topology(term.topologyKey));
        }
        sums->add(node, amount);
    }

    const std::vector<DomainCounts>& sums() const { return m_sums; }

    std::int64_t at(NodeId node) const {
        std::int64_t total = 0;
        for (const DomainCounts& sums : m_sums) {
            total += sums.at(node);
        }
        return total;
    }

private:
    const Attempt& m_attempt;
    Labels m_namespaceLabels;
    std::vector<DomainCounts> m_sums;
};

std::string placeOf(const Topology& topology, NodeId node) {
    return topology.key == names::hostname ? say("on this node")
                                           : say("in {} {}", shortKey(topology.key), topology.nameOf(node));
}

class RequiredTerms final : public FilterOf<RequiredTerms> {
public:
    explicit RequiredTerms(const Attempt& attempt)
        : m_attempt(attempt), m_attract(ownTerms(attempt, attempt.shape.spec.podAffinity.required)),
          m_repel(ownTerms(attempt, attempt.shape.spec.podAntiAffinity.required)), m_others(attempt) {
        const Cluster& cluster = attempt.cluster;
        if (!m_attract.empty()) {
            for (const PodId id : m_attract.front().placedMatches(cluster)) {
                trackAttracting(cluster[id], cluster[id].node, 1);
            }
        }
        for (OwnTerm& own : m_repel) {
            for (const PodId id : own.placedMatches(cluster)) {
                own.counts.add(cluster[id].node, 1);
            }
        }
        for (const PodId id : m_others.placedAuthors()) {
            trackAuthor(cluster[id], cluster[id].node, 1);
        }
    }

    bool passesEveryNode() const { return m_attract.empty() && m_repel.empty() && m_others.sums().empty(); }

    Rejection check(const NodeView& view) const override {
        for (const OwnTerm& own : m_attract) {
            if (unmet(own, view.id)) {
                return {.codes = 1, .unresolvable = true};
            }
        }
        for (const OwnTerm& own : m_repel) {
            if (own.counts.at(view.id) > 0) {
                return {.codes = 2};
            }
        }
        return Rejection::resolvableIf(m_others.at(view.id) > 0, 4);
    }

    bool judgesNodesAlone() const override {
        const auto byNode = [&](const DomainCounts& counts) {
            return counts.topology().domains.size() == m_attempt.cluster.nodes().size();
        };
        return m_attract.empty() && std::ranges::all_of(m_repel, byNode, &OwnTerm::counts) &&
               std::ranges::all_of(m_others.sums(), byNode);
    }

    std::string message(int bit) const override {
        static constexpr std::array texts{"node(s) didn't match pod affinity rules",
                                          "node(s) didn't match pod anti-affinity rules",
                                          "node(s) didn't satisfy existing pods anti-affinity rules"};
        return texts[static_cast<std::size_t>(bit)];
    }

    std::vector<Reason> explain(const NodeView& view) const override {
        std::vector<Reason> reasons;
        for (const OwnTerm& own : m_attract) {
            if (unmet(own, view.id)) {
                reasons.push_back(lonely(own, view.id));
            }
        }
        for (const OwnTerm& own : m_repel) {
            if (own.counts.at(view.id) > 0) {
                reasons.push_back(crowded(own, view));
            }
        }
        if (auto reason = unwelcome(view)) {
            reasons.push_back(std::move(*reason));
        }
        return reasons;
    }

    void track(const Pod& pod, NodeId node, Change change) override {
        trackAttracting(pod, node, signOf(change));
        for (OwnTerm& own : m_repel) {
            own.counts.add(node, own.matches(*pod.shape) ? signOf(change) : 0);
        }
        trackAuthor(pod, node, signOf(change));
    }

private:
    bool attractedTo(const PodShape& other) const {
        return std::ranges::all_of(m_attract, [&](const OwnTerm& own) { return own.matches(other); });
    }

    void trackAttracting(const Pod& pod, NodeId node, int sign) {
        if (attractedTo(*pod.shape)) {
            for (OwnTerm& own : m_attract) {
                own.counts.add(node, sign);
                m_attractions += own.counts.topology().covers(node) ? sign : 0;
            }
        }
    }

    void trackAuthor(const Pod& pod, NodeId node, int sign) {
        for (const PodAffinityTerm& term : pod.spec().podAntiAffinity.required) {
            m_others.add(term, pod, node, sign);
        }
    }

    // The first of a group of pods that attract each other may go anywhere.
    bool unmet(const OwnTerm& own, NodeId node) const {
        return !own.counts.topology().covers(node) ||
               (own.counts.at(node) <= 0 && !(m_attractions == 0 && attractedTo(m_attempt.shape)));
    }

    Reason lonely(const OwnTerm& own, NodeId node) const {
        const Topology& topology = own.counts.topology();
        const std::string wanted =
            joinEach(m_attract, say(" and "), [](const OwnTerm& each) { return each.term->selector.str(); });
        if (!topology.covers(node)) {
            const std::string missing = say("no {} label", topology.key);
            return {.brief = missing,
                    .detail = say("the pod's affinity goes by {}, and the node has no such label", topology.key),
                    .cause = missing,
                    .rule = Rule::TopologyLabel,
                    .key = topology.key,
                    .wanted = {{topology.key, Operator::Exists}}};
        }
        return {.brief = say("no {} pod near", wanted),
                .detail =
                    say("the pod must be near one with {}, and there is none {}", wanted, placeOf(topology, node)),
                .cause = say("no pod with {} nearby", wanted),
                .rule = Rule::Affinity,
                .key = topology.key,
                .wanted = own.term->selector.requirements};
    }

    // Calls `visit` with the node's pods, then with the placed suspects in its domain, until it returns true.
    template <class Suspects, class Visit>
    void findInDomain(const Topology& topology, const NodeView& view, const Suspects& suspects,
                      const Visit& visit) const {
        const Cluster& cluster = m_attempt.cluster;
        const auto found = [&](PodId id) { return !cluster[id].finished() && visit(id, cluster[id]); };
        if (!topology.covers(view.id) || std::ranges::any_of(view.pods(), found) ||
            topology.domains.size() == cluster.nodes().size()) {
            return;
        }
        for (const PodId id : suspects()) {
            if (topology.domainOf(cluster[id].node) == topology.domainOf(view.id) && found(id)) {
                return;
            }
        }
    }

    Reason crowded(const OwnTerm& own, const NodeView& view) const {
        const std::string selector = own.term->selector.str();
        Reason reason{.cause = say("anti-affinity to pods with {}", selector),
                      .gap = 0.95,
                      .rule = Rule::AntiAffinity,
                      .key = own.term->topologyKey,
                      .wanted = own.term->selector.requirements};
        const auto suspects = [&] { return own.placedMatches(m_attempt.cluster); };
        findInDomain(own.counts.topology(), view, suspects, [&](PodId id, const Pod& pod) {
            if (own.matches(*pod.shape)) {
                const std::int64_t others = own.counts.at(view.id) - 1;
                reason.other = id;
                reason.brief = say("avoids {}", pod.name);
                reason.detail =
                    say("the pod's anti-affinity to {} rules out {}{} {}", selector, pod.qualifiedName(),
                        others > 0 ? say(" and {} more", others) : "", placeOf(own.counts.topology(), view.id));
            }
            return !reason.brief.empty();
        });
        return reason;
    }

    // It leaves out pods that the pod's own terms repel: replicas do so both ways, and once is enough.
    std::optional<Reason> unwelcome(const NodeView& view) const {
        std::optional<Reason> reason;
        const auto suspects = [&] { return m_others.placedAuthors(); };
        for (const DomainCounts& sums : m_others.sums()) {
            if (reason || sums.at(view.id) <= 0) {
                continue;
            }
            findInDomain(sums.topology(), view, suspects, [&](PodId id, const Pod& author) {
                const auto& terms = author.spec().podAntiAffinity.required;
                const auto term = std::ranges::find_if(terms, [&](const PodAffinityTerm& each) {
                    return each.topologyKey == sums.topology().key && m_others.applies(each, author);
                });
                const auto repelsAuthor = [&](const OwnTerm& own) {
                    return own.matches(*author.shape) && own.counts.at(view.id) > 0;
                };
                if (term != terms.end() && std::ranges::none_of(m_repel, repelsAuthor)) {
                    reason = {.brief = say("repelled by {}", author.name),
                              .detail = say("{} {} has anti-affinity to pods with {}", author.qualifiedName(),
                                            placeOf(sums.topology(), view.id), term->selector.str()),
                              .cause = say("another pod's anti-affinity"),
                              .gap = 0.95,
                              .rule = Rule::Repelled,
                              .key = term->topologyKey,
                              .wanted = term->selector.requirements,
                              .other = id};
                }
                return reason.has_value();
            });
        }
        return reason;
    }

    const Attempt& m_attempt;
    std::vector<OwnTerm> m_attract;
    std::vector<OwnTerm> m_repel;
    OthersTerms m_others;
    std::int64_t m_attractions = 0;
};

class PreferredTerms final : public Scorer {
public:
    explicit PreferredTerms(const Attempt& attempt)
        : m_hardWeight(attempt.profile.hardPodAffinityWeight),
          m_attract(ownTerms(attempt, attempt.shape.spec.podAffinity.preferred)),
          m_repel(ownTerms(attempt, attempt.shape.spec.podAntiAffinity.preferred)), m_others(attempt) {
        for (auto* terms : {&m_attract, &m_repel}) {
            for (OwnTerm& own : *terms) {
                for (const PodId id : own.placedMatches(attempt.cluster)) {
                    own.counts.add(attempt.cluster[id].node, 1);
                }
            }
        }
        for (const PodId id : m_others.placedAuthors()) {
            trackAuthor(attempt.cluster[id], attempt.cluster[id].node);
        }
    }

    void score(std::span<const NodeId> nodes, std::span<std::int64_t> scores) const override {
        if (nodes.empty() || (m_attract.empty() && m_repel.empty() && m_others.sums().empty())) {
            return;
        }
        std::ranges::transform(nodes, scores.begin(), [&](NodeId node) {
            return m_others.at(node) + pullOf(m_attract, node) - pullOf(m_repel, node);
        });
        const auto [least, most] = rangeOf(scores);
        for (std::int64_t& score : scores) {
            const double share =
                most > least ? static_cast<double>(score - least) / static_cast<double>(most - least) : 0;
            score = static_cast<std::int64_t>(best * share);
        }
    }

    void track(const Pod& pod, NodeId node, Change /*change*/) override {
        for (auto* terms : {&m_attract, &m_repel}) {
            for (OwnTerm& own : *terms) {
                own.counts.add(node, own.matches(*pod.shape) ? 1 : 0);
            }
        }
        trackAuthor(pod, node);
    }

private:
    static std::int64_t pullOf(const std::vector<OwnTerm>& terms, NodeId node) {
        std::int64_t pull = 0;
        for (const OwnTerm& own : terms) {
            pull += own.term->weight * own.counts.at(node);
        }
        return pull;
    }

    void trackAuthor(const Pod& pod, NodeId node) {
        for (const PodAffinityTerm& term : pod.spec().podAffinity.required) {
            m_others.add(term, pod, node, m_hardWeight);
        }
        for (const PodAffinityTerm& term : pod.spec().podAffinity.preferred) {
            m_others.add(term, pod, node, term.weight);
        }
        for (const PodAffinityTerm& term : pod.spec().podAntiAffinity.preferred) {
            m_others.add(term, pod, node, -std::int64_t{term.weight});
        }
    }

    std::int64_t m_hardWeight;
    std::vector<OwnTerm> m_attract;
    std::vector<OwnTerm> m_repel;
    OthersTerms m_others;
};

std::unique_ptr<Scorer> makeNeighbourScorer(const Attempt& attempt) {
    const PodSpec& spec = attempt.shape.spec;
    const bool prefers = !spec.podAffinity.preferred.empty() || !spec.podAntiAffinity.preferred.empty();
    return prefers || !attempt.profile.ignorePreferredTermsOfExistingPods ? std::make_unique<PreferredTerms>(attempt)
                                                                          : nullptr;
}

} // namespace

std::vector<PodTie> findTies(const Attempt& attempt) {
    const auto forEachTerm = [](const PodSpec& spec, const auto& visit) {
        for (const bool attracts : {false, true}) {
            const PodAffinity& affinity = attracts ? spec.podAffinity : spec.podAntiAffinity;
            for (const bool required : {true, false}) {
                for (const PodAffinityTerm& term : required ? affinity.required : affinity.preferred) {
                    visit(term, attracts, required);
                }
            }
        }
    };
    std::vector<PodTie> ties;
    forEachTerm(attempt.shape.spec, [&](const PodAffinityTerm& term, bool attracts, bool required) {
        for (const PodId id : OwnTerm(attempt, term).placedMatches(attempt.cluster)) {
            ties.push_back({id, term.topologyKey, attracts, required, false});
        }
    });
    const OthersTerms others(attempt);
    for (const PodId id : others.placedAuthors()) {
        const Pod& author = attempt.cluster[id];
        forEachTerm(author.spec(), [&](const PodAffinityTerm& term, bool attracts, bool required) {
            // Another pod's required affinity only adds to a score.
            if (others.applies(term, author)) {
                ties.push_back({id, term.topologyKey, attracts, required && !attracts, true});
            }
        });
    }
    return ties;
}

Plugin interPodAffinity() {
    return {.name = "InterPodAffinity",
            .filter = [](const Attempt& attempt) -> std::unique_ptr<Filter> {
                return std::make_unique<RequiredTerms>(attempt);
            },
            .scorer = makeNeighbourScorer,
            .defaultWeight = 2};
}

} // namespace whatif::plugins
