#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scheduler/domain_counts.h"
#include "scheduler/plugin.h"
#include "scheduler/relations.h"
#include "scheduler/taints.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace whatif::plugins {
namespace {

// What the pod's Services and its controller select, taken together.
Selector defaultSelector(const Attempt& attempt) {
    const Cluster& cluster = attempt.cluster;
    Selector combined = Selector::everything();
    const auto include = [&](const Selector& selector) {
        std::ranges::copy(selector.requirements, std::back_inserter(combined.requirements));
    };
    for (const auto service : cluster.all<Service>().inNamespace(attempt.shape.ns)) {
        if (cluster[service].selector.matches(attempt.shape.labels)) {
            include(cluster[service].selector);
        }
    }
    if (cluster.all<Workload>().contains(attempt.owner)) {
        const Workload& owner = cluster[attempt.owner];
        if (owner.type == WorkloadKind::ReplicaSet || owner.type == WorkloadKind::StatefulSet ||
            owner.type == WorkloadKind::ReplicationController) {
            include(owner.selector);
        }
    }
    return combined;
}

bool usesSystemDefaults(const Attempt& attempt) {
    return attempt.shape.spec.spread.empty() && attempt.profile.systemSpreadDefaults;
}

std::vector<SpreadConstraint> constraintsOf(const Attempt& attempt, bool hard) {
    const bool own = !attempt.shape.spec.spread.empty();
    std::vector<SpreadConstraint> constraints = own ? attempt.shape.spec.spread : attempt.profile.defaultSpread;
    if (usesSystemDefaults(attempt)) {
        constraints = {{.maxSkew = 3, .topologyKey = names::hostname, .hard = false},
                       {.maxSkew = 5, .topologyKey = names::zone, .hard = false}};
    }
    std::erase_if(constraints, [&](const SpreadConstraint& constraint) { return constraint.hard != hard; });
    if (own || constraints.empty()) {
        // Before 1.34 the API server left these keys for the scheduler to merge.
        for (SpreadConstraint& constraint : constraints) {
            constraint.selector.narrowBy(constraint.matchLabelKeys, Operator::In, attempt.shape.labels);
        }
        return constraints;
    }
    const Selector selector = defaultSelector(attempt);
    for (SpreadConstraint& constraint : constraints) {
        constraint.selector = selector;
    }
    return selector.selectsAll() ? std::vector<SpreadConstraint>() : constraints;
}

// The pod's constraints of one kind, each with its count of matching pods by domain.
class Spread {
public:
    struct Rule {
        SpreadConstraint constraint;
        DomainCounts counts;
    };

    Spread(const Attempt& attempt, const std::vector<SpreadConstraint>& constraints, bool needsEveryKey)
        : m_attempt(attempt),
          m_choosesNodes(!attempt.shape.spec.nodeSelector.empty() || attempt.shape.spec.nodeAffinity.required.present) {
        for (const SpreadConstraint& constraint : constraints) {
            rules.push_back({constraint, DomainCounts(attempt.cluster.topology(constraint.topologyKey))});
            m_someLackKey |= needsEveryKey && !rules.back().counts.topology().coversAll;
        }
    }

    // Whether a trial could take a pod out of the counts.
    bool countsLowerPriority() const {
        const Cluster& cluster = m_attempt.cluster;
        return std::ranges::any_of(rules, [&](const Rule& rule) {
            return std::ranges::any_of(
                cluster.podsMatching(m_attempt.shape.ns, rule.constraint.selector),
                [&](PodId id) { return cluster[id].shape->priority() < m_attempt.shape.priority(); });
        });
    }

    bool someLackKey() const { return m_someLackKey; }

    bool lacksKey(NodeId node) const {
        return m_someLackKey &&
               std::ranges::any_of(rules, [&](const Rule& rule) { return !rule.counts.topology().covers(node); });
    }

    bool includes(const Rule& rule, NodeId id) const {
        const Node& node = m_attempt.cluster[id];
        return !lacksKey(id) &&
               (!m_choosesNodes || !rule.constraint.honorNodeAffinity ||
                m_attempt.shape.selectsNode(node.meta.name, node.meta.labels)) &&
               (!rule.constraint.honorTaints || !taintsRepel(node, m_attempt.shape));
    }

    // A trial goes by the selector alone, though the first count leaves out terminating pods and empty selectors.
    bool selects(const Rule& rule, const Pod& pod, bool trial) const {
        const Selector& selector = rule.constraint.selector;
        return pod.ns() == m_attempt.shape.ns && selector.matches(pod.labels()) &&
               (trial || (pod.occupies() && !pod.terminating() && !selector.selectsAll()));
    }

    template <class Visit>
    void forEachCountedPod(const Rule& rule, const Visit& visit) const {
        for (const PodId id : m_attempt.cluster.podIndex().candidates(m_attempt.shape.ns, rule.constraint.selector)) {
            if (const Pod& pod = m_attempt.cluster[id]; selects(rule, pod, false)) {
                visit(pod.node);
            }
        }
    }

    std::vector<Rule> rules;

private:
    const Attempt& m_attempt;
    bool m_choosesNodes;
    bool m_someLackKey = false;
};

class HardSpread final : public FilterOf<HardSpread> {
public:
    HardSpread(const Attempt& attempt, const std::vector<SpreadConstraint>& constraints)
        : m_spread(attempt, constraints, true) {
        for (Spread::Rule& rule : m_spread.rules) {
            m_spread.forEachCountedPod(
                rule, [&](NodeId node) { rule.counts.add(node, m_spread.includes(rule, node) ? 1 : 0); });
            const Topology& topology = rule.counts.topology();
            Domains domains{.counted = std::vector<bool>(topology.domains.size()),
                            .self = rule.constraint.selector.matches(attempt.shape.labels) ? 1 : 0};
            for (const NodeId node : attempt.cluster.nodes()) {
                const auto domain = static_cast<std::size_t>(topology.domainOf(node));
                if (topology.covers(node) && !domains.counted[domain] && m_spread.includes(rule, node)) {
                    domains.counted[domain] = true;
                    ++domains.size;
                    ++domains.withCount[rule.counts.at(node)];
                }
                if (std::cmp_equal(domains.size, topology.domains.size())) {
                    break;
                }
            }
            m_domains.push_back(std::move(domains));
            noteLeast(m_domains.size() - 1);
        }
    }

    // Nearly every pod has one constraint, and then the loop is worth leaving out.
    bool passesQuickly(const Cluster& cluster, NodeId node) const {
        const Spread::Rule& first = m_spread.rules.front();
        return m_spread.rules.size() == 1 && !m_spread.someLackKey() ? skewWithPod(0, node) <= first.constraint.maxSkew
                                                                     : !check({cluster, node});
    }

    Rejection check(const NodeView& view) const override {
        for (std::size_t index = 0; index < m_domains.size(); ++index) {
            const Spread::Rule& rule = m_spread.rules[index];
            if (!rule.counts.topology().covers(view.id)) {
                return {.codes = 2, .unresolvable = true};
            }
            if (skewWithPod(index, view.id) > rule.constraint.maxSkew) {
                return {.codes = 1};
            }
        }
        return {};
    }

    bool yieldsToPreemption() const override { return m_spread.countsLowerPriority(); }

    std::string message(int bit) const override {
        return fmt::format("node(s) didn't match pod topology spread constraints{}",
                           bit == 0 ? "" : " (missing required label)");
    }

    std::vector<Reason> explain(const NodeView& view) const override {
        std::vector<Reason> reasons;
        for (std::size_t index = 0; index < m_domains.size(); ++index) {
            const auto& [constraint, counts] = m_spread.rules[index];
            if (!counts.topology().covers(view.id)) {
                const std::string missing = say("no {} label", constraint.topologyKey);
                reasons.push_back(
                    {.brief = missing,
                     .detail = say("the pod spreads by {}, and the node has no such label", constraint.topologyKey),
                     .cause = missing,
                     .rule = Rule::TopologyLabel,
                     .key = constraint.topologyKey,
                     .wanted = {{constraint.topologyKey, Operator::Exists}}});
            } else if (const std::int64_t skew = skewWithPod(index, view.id); skew > constraint.maxSkew) {
                const auto [known, isNew] = m_uneven.try_emplace({index, counts.topology().domainOf(view.id)});
                if (isNew) {
                    known->second = uneven(index, view.id, skew);
                }
                reasons.push_back(known->second);
            }
        }
        return reasons;
    }

    void track(const Pod& pod, NodeId node, Change change) override {
        m_uneven.clear();
        for (std::size_t index = 0; index < m_domains.size(); ++index) {
            Spread::Rule& rule = m_spread.rules[index];
            if (m_spread.selects(rule, pod, change != Change::Bound) && m_spread.includes(rule, node)) {
                auto& withCount = m_domains[index].withCount;
                if (--withCount[rule.counts.at(node)] == 0) {
                    withCount.erase(rule.counts.at(node));
                }
                rule.counts.add(node, signOf(change));
                ++withCount[rule.counts.at(node)];
                noteLeast(index);
            }
        }
    }

private:
    struct Domains {
        std::vector<bool> counted;
        std::int32_t size = 0;
        std::map<std::int64_t, std::int32_t> withCount; // so that the least count is always at hand
        std::int64_t self = 0;
        std::int64_t least = 0; // as the skew takes it
    };

    bool tooFewDomains(std::size_t index) const {
        return m_domains[index].size < std::max(1, m_spread.rules[index].constraint.minDomains);
    }

    void noteLeast(std::size_t index) {
        m_domains[index].least = tooFewDomains(index) ? 0 : m_domains[index].withCount.begin()->first;
    }

    std::int64_t skewWithPod(std::size_t index, NodeId node) const {
        return m_spread.rules[index].counts.at(node) + m_domains[index].self - m_domains[index].least;
    }

    Reason uneven(std::size_t index, NodeId node, std::int64_t skew) const {
        const auto& [constraint, counts] = m_spread.rules[index];
        return {.brief = say("skew {} > {}", skew, constraint.maxSkew),
                .detail = say("one more in {} would make the skew {}, above maxSkew {} (pods with {}: {})",
                              counts.topology().nameOf(node), skew, constraint.maxSkew, constraint.selector.str(),
                              describeCounts(index, node)),
                .cause = say("too uneven a spread by {}", shortKey(constraint.topologyKey)),
                .gap = 0.95,
                .rule = Rule::Spread,
                .key = constraint.topologyKey,
                .amount = skew};
    }

    // Every domain when they are few; otherwise this node's and an emptiest one.
    std::string describeCounts(std::size_t index, NodeId node) const {
        constexpr std::int32_t mostListed = 8;
        const auto& [constraint, counts] = m_spread.rules[index];
        const Domains& domains = m_domains[index];
        const Topology& topology = counts.topology();
        std::vector<std::string> parts;
        if (domains.size > mostListed) {
            parts.push_back(say("{} has {}", topology.nameOf(node), counts.at(node)));
        }
        for (std::size_t domain = 0; domain < topology.domains.size(); ++domain) {
            if (domains.counted[domain] &&
                (domains.size <= mostListed || counts.ofDomain(domain) == domains.withCount.begin()->first)) {
                parts.push_back(say("{} has {}", topology.domains[domain], counts.ofDomain(domain)));
                if (domains.size > mostListed) {
                    break;
                }
            }
        }
        std::ranges::sort(parts);
        return join(parts, say(", ")) + (tooFewDomains(index)
                                             ? say("; with {} of minDomains {}, the least counts as 0",
                                                   counted(domains.size, "domain"), constraint.minDomains)
                                             : "");
    }

    Spread m_spread;
    std::vector<Domains> m_domains;
    mutable std::map<std::pair<std::size_t, std::int32_t>, Reason> m_uneven; // by rule and domain
};

class SoftSpread final : public Scorer {
public:
    SoftSpread(const Attempt& attempt, const std::vector<SpreadConstraint>& constraints)
        : m_spread(attempt, constraints, !usesSystemDefaults(attempt)),
          m_podsByNode(attempt.cluster.all<Node>().capacity()) {
        for (Spread::Rule& rule : m_spread.rules) {
            m_spread.forEachCountedPod(rule, [&](NodeId node) { count(rule, node); });
        }
    }

    void score(std::span<const NodeId> nodes, std::span<std::int64_t> scores) const override {
        if (!m_spread.someLackKey()) {
            scoreLabelled(nodes, scores);
            return;
        }
        std::vector<NodeId> labelled;
        std::ranges::copy_if(nodes, std::back_inserter(labelled),
                             [&](NodeId node) { return !m_spread.lacksKey(node); });
        std::vector<std::int64_t> theirs(labelled.size());
        scoreLabelled(labelled, theirs);
        auto next = theirs.begin();
        std::ranges::transform(nodes, scores.begin(),
                               [&](NodeId node) { return m_spread.lacksKey(node) ? 0 : *next++; });
    }

    void track(const Pod& pod, NodeId node, Change /*change*/) override {
        for (Spread::Rule& rule : m_spread.rules) {
            if (m_spread.selects(rule, pod, false)) {
                count(rule, node);
            }
        }
    }

private:
    static bool byHost(const Spread::Rule& rule) { return rule.constraint.topologyKey == names::hostname; }

    // As std::llround, which is a call that would cost more than the rest of the score.
    static std::int64_t rounded(double amount) {
        const auto whole = static_cast<std::int64_t>(amount);
        return whole + (amount - static_cast<double>(whole) >= 0.5 ? 1 : 0);
    }

    void scoreLabelled(std::span<const NodeId> nodes, std::span<std::int64_t> scores) const {
        if (nodes.empty()) {
            return;
        }
        m_crowding.assign(nodes.size(), 0);
        for (const Spread::Rule& rule : m_spread.rules) {
            const double weight = std::log(static_cast<double>(domainsAmong(rule, nodes) + 2));
            const double allowance = rule.constraint.maxSkew - 1;
            const bool perHost = byHost(rule);
            const Topology& topology = rule.counts.topology();
            for (std::size_t index = 0; index < nodes.size(); ++index) {
                if (const NodeId node = nodes[index]; topology.covers(node)) {
                    const std::int64_t pods = perHost ? m_podsByNode[node.index] : rule.counts.at(node);
                    m_crowding[index] += static_cast<double>(pods) * weight + allowance;
                }
            }
        }
        std::ranges::transform(m_crowding, scores.begin(), rounded);
        const auto [least, most] = rangeOf(scores);
        for (std::int64_t& score : scores) {
            score = most == 0 ? best : best * (most + least - score) / most;
        }
    }

    // Nodes without the label make one domain of their own here.
    static std::size_t domainsAmong(const Spread::Rule& rule, std::span<const NodeId> nodes) {
        if (byHost(rule)) {
            return nodes.size();
        }
        const Topology& topology = rule.counts.topology();
        const std::size_t possible = topology.domains.size() + (topology.coversAll ? 0 : 1);
        std::vector<std::uint8_t> seen(topology.domains.size() + 1);
        std::size_t count = 0;
        for (auto node = nodes.begin(); node != nodes.end() && count < possible; ++node) {
            count += 1 - std::exchange(seen[static_cast<std::size_t>(topology.domainOf(*node)) + 1], 1);
        }
        return count;
    }

    void count(Spread::Rule& rule, NodeId node) {
        if (byHost(rule)) {
            ++m_podsByNode[node.index];
        } else if (m_spread.includes(rule, node)) {
            rule.counts.add(node, 1);
        }
    }

    Spread m_spread;
    std::vector<std::int32_t> m_podsByNode;
    mutable std::vector<double> m_crowding; // only to spare an allocation
};

std::unique_ptr<Filter> makeSpreadFilter(const Attempt& attempt) {
    const auto constraints = constraintsOf(attempt, true);
    return constraints.empty() ? nullptr : std::make_unique<HardSpread>(attempt, constraints);
}

std::unique_ptr<Scorer> makeSpreadScorer(const Attempt& attempt) {
    const auto constraints = constraintsOf(attempt, false);
    return constraints.empty() ? nullptr : std::make_unique<SoftSpread>(attempt, constraints);
}

} // namespace

std::vector<SpreadTally> tallySpread(const Attempt& attempt) {
    std::vector<SpreadTally> tallies;
    if (usesSystemDefaults(attempt)) {
        return tallies;
    }
    for (const bool hard : {true, false}) {
        Spread spread(attempt, constraintsOf(attempt, hard), true);
        for (Spread::Rule& rule : spread.rules) {
            spread.forEachCountedPod(rule,
                                     [&](NodeId node) { rule.counts.add(node, spread.includes(rule, node) ? 1 : 0); });
            SpreadTally& tally = tallies.emplace_back(SpreadTally{rule.constraint, {}});
            for (const NodeId node : attempt.cluster.nodes()) {
                if (spread.includes(rule, node)) {
                    tally.domains[rule.counts.topology().nameOf(node)] = rule.counts.at(node);
                }
            }
        }
    }
    return tallies;
}

Plugin podTopologySpread() {
    return {.name = "PodTopologySpread", .filter = makeSpreadFilter, .scorer = makeSpreadScorer, .defaultWeight = 2};
}

} // namespace whatif::plugins
