#include "addons/descheduler/cycle.h"
#include "model/language.h"
#include "scheduler/taints.h"

#include <algorithm>

namespace whatif::strategies {
namespace {

struct SpreadOptions {
    StrategyScope scope;
    bool hard = true;
    bool soft = false;
    bool checksFit = true;
};

// A constraint with its matchLabelKeys filled in, and the pod whose selector and tolerations say which nodes count.
struct SpreadRule {
    SpreadConstraint constraint;
    ShapePtr shape;

    bool counts(const Node& node) const {
        return (!constraint.honorNodeAffinity || shape->selectsNode(node.meta.name, node.meta.labels)) &&
               (!constraint.honorTaints || !taintsRepel(node, *shape));
    }

    bool operator==(const SpreadRule& other) const {
        const PodSpec& own = shape->spec;
        const PodSpec& theirs = other.shape->spec;
        const bool sameNodes =
            own.nodeSelector == theirs.nodeSelector && own.nodeAffinity.required == theirs.nodeAffinity.required;
        return constraint == other.constraint && (!constraint.honorNodeAffinity || sameNodes) &&
               (!constraint.honorTaints || own.tolerations == theirs.tolerations);
    }
};

struct SpreadDomain {
    Symbol name;
    std::vector<NodeId> nodes;
    std::vector<PodId> pods; // the evictable ones that are not chosen yet
    std::int64_t size = 0;   // once the chosen pods have moved
};

// The pods to evict, each with the reason.
using SpreadVictims = std::map<PodId, std::string>;

std::vector<SpreadDomain> domainsOf(DeschedulingCycle& cycle, const SpreadRule& rule, const std::set<PodId>& inScope) {
    const Cluster& cluster = cycle.cluster();
    const Symbol key = rule.constraint.topologyKey;
    std::unordered_map<Symbol, SpreadDomain> byName;
    for (const NodeId id : cycle.nodes()) {
        if (const auto name = cluster[id].meta.labels.find(key); name && rule.counts(cluster[id])) {
            byName[*name].nodes.push_back(id);
        }
    }
    for (const PodId id : cluster.podsMatching(rule.shape->ns, rule.constraint.selector)) {
        const auto name = inScope.contains(id) ? cluster[cluster[id].node].meta.labels.find(key) : std::nullopt;
        if (name && cycle.isEvictable(id)) {
            byName[*name].pods.push_back(id);
        }
    }
    std::vector<SpreadDomain> domains;
    for (auto& [name, domain] : byName) {
        domain.name = name;
        domain.size = std::ssize(domain.pods);
        domains.push_back(std::move(domain));
    }
    return domains;
}

// The next to go is last.
void rankForMoving(DeschedulingCycle& cycle, std::vector<PodId>& pods, const std::set<PodId>& stuck) {
    std::ranges::sort(pods, std::greater(), [&](PodId id) {
        const Pod& pod = cycle.cluster()[id];
        const bool tied = !pod.spec().nodeSelector.empty() || pod.spec().nodeAffinity != NodeAffinity();
        return std::tuple(stuck.contains(id), tied, pod.shape->priority(), std::string_view(pod.name));
    });
}

class SpreadBalancer {
public:
    SpreadBalancer(DeschedulingCycle& cycle, const SpreadConstraint& constraint, std::vector<SpreadDomain> domains)
        : m_cycle(cycle), m_constraint(constraint), m_domains(std::move(domains)) {}

    // Pairs the fullest domain with the emptiest, and works inwards.
    void choose(bool checksFit, SpreadVictims& victims) {
        const auto [fewest, most] = std::ranges::minmax_element(m_domains, {}, &SpreadDomain::size);
        if (m_domains.empty() || most->size - fewest->size <= m_constraint.maxSkew) {
            return;
        }
        std::ranges::sort(m_domains, {}, [](const SpreadDomain& each) { return std::pair(each.size, each.name); });
        for (const SpreadDomain& domain : m_domains) {
            m_total += domain.size;
        }
        for (const SpreadDomain& domain : m_domains) {
            if (surplusOf(domain) < 0) {
                m_emptierNodes.insert(m_emptierNodes.end(), domain.nodes.begin(), domain.nodes.end());
            }
        }
        auto small = m_domains.begin();
        auto big = m_domains.end() - 1;
        while (small < big) {
            const std::int64_t moves = movesBetween(*big, *small);
            if (surplusOf(*big) <= 0) {
                --big;
            } else if (moves <= 0) {
                ++small;
            } else {
                move(*big, *small, moves, checksFit, victims);
            }
        }
    }

private:
    // Its distance from the mean, times the number of domains, which keeps it whole.
    std::int64_t surplusOf(const SpreadDomain& domain) const { return (domain.size * std::ssize(m_domains)) - m_total; }

    std::int64_t movesBetween(const SpreadDomain& big, const SpreadDomain& small) const {
        const auto up = [](std::int64_t amount, std::int64_t divisor) { return (amount + divisor - 1) / divisor; };
        return std::min({up(surplusOf(big), std::ssize(m_domains)), up(-surplusOf(small), std::ssize(m_domains)),
                         up(big.size - small.size - m_constraint.maxSkew, 2), std::int64_t{std::ssize(big.pods)}});
    }

    void move(SpreadDomain& big, SpreadDomain& small, std::int64_t moves, bool checksFit, SpreadVictims& victims) {
        std::set<PodId> stuck;
        for (const PodId id : checksFit ? big.pods : std::vector<PodId>()) {
            if (!m_cycle.fit().fitsAnotherOf(m_cycle.cluster()[id], m_emptierNodes)) {
                stuck.insert(id);
            }
        }
        rankForMoving(m_cycle, big.pods, stuck);
        const std::string reason =
            say("{} {} holds {} matching pods and {} holds {}, with a maxSkew of {}",
                shortKey(m_constraint.topologyKey), big.name, big.size, small.name, small.size, m_constraint.maxSkew);
        for (std::int64_t moved = 0; moved < moves; ++moved) {
            if (stuck.contains(big.pods.back())) {
                m_cycle.spare(big.pods.back(), say("it fits no node in an emptier domain (topologyBalanceNodeFit)"));
            } else {
                victims.emplace(big.pods.back(), reason);
            }
            big.pods.pop_back();
        }
        big.size -= moves;
        small.size += moves;
    }

    DeschedulingCycle& m_cycle;
    const SpreadConstraint& m_constraint;
    std::vector<SpreadDomain> m_domains;
    std::vector<NodeId> m_emptierNodes;
    std::int64_t m_total = 0;
};

void addRules(const Pod& pod, const SpreadOptions& options, std::vector<SpreadRule>& rules) {
    for (const SpreadConstraint& constraint : pod.spec().spread) {
        SpreadRule rule{constraint, pod.shape};
        rule.constraint.selector.narrowBy(constraint.matchLabelKeys, Operator::In, pod.labels());
        if ((constraint.hard ? options.hard : options.soft) && std::ranges::find(rules, rule) == rules.end()) {
            rules.push_back(std::move(rule));
        }
    }
}

void evenOut(DeschedulingCycle& cycle, const SpreadOptions& options) {
    std::set<PodId> inScope;
    std::set<const PodShape*> seen;
    std::map<Symbol, std::vector<SpreadRule>> rulesByNamespace;
    for (const NodeId node : cycle.nodes()) {
        for (const PodId id : cycle.podsOn(node, options.scope)) {
            inScope.insert(id);
            if (const Pod& pod = cycle.cluster()[id];
                !pod.spec().spread.empty() && seen.insert(pod.shape.get()).second) {
                addRules(pod, options, rulesByNamespace[pod.ns()]);
            }
        }
    }
    SpreadVictims victims;
    for (const auto& [ns, rules] : rulesByNamespace) {
        for (const SpreadRule& rule : rules) {
            SpreadBalancer(cycle, rule.constraint, domainsOf(cycle, rule, inScope)).choose(options.checksFit, victims);
        }
    }
    for (const auto& [id, reason] : victims) {
        cycle.evict(id, reason);
    }
}

} // namespace

DeschedulingStrategy violatingTopologySpread(const PolicyField& args) {
    args.expectOnly({"namespaces", "labelSelector", "constraints", "topologyBalanceNodeFit"});
    const std::vector<std::string> kinds = args["constraints"].texts({"DoNotSchedule", "ScheduleAnyway"});
    const SpreadOptions options{.scope = StrategyScope::read(args),
                                .hard = kinds.empty() || std::ranges::count(kinds, "DoNotSchedule") > 0,
                                .soft = std::ranges::count(kinds, "ScheduleAnyway") > 0,
                                .checksFit = args["topologyBalanceNodeFit"].flag(true)};
    return [options](DeschedulingCycle& cycle) { evenOut(cycle, options); };
}

} // namespace whatif::strategies
