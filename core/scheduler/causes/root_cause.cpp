#include "scheduler/causes/root_cause.h"

#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scheduler/causes/unmet_demand.h"
#include "scheduler/relations.h"

#include <algorithm>
#include <set>

namespace whatif {
namespace {

using Kind = Cause::Kind;

// "with disk=ssd", "without the label spot"
std::string withLabels(const Reason& reason) {
    if (reason.wanted.size() == 1 && reason.wanted.front().values.empty()) {
        const Requirement& wanted = reason.wanted.front();
        return wanted.op == Operator::Exists ? say("with the label {}", wanted.key)
                                             : say("without the label {}", wanted.key);
    }
    return say("with {}", labelsIn(reason));
}

std::string listed(const std::set<std::string>& items, std::string_view conjunction) {
    const std::vector<std::string> all(items.begin(), items.end());
    return all.size() == 2 ? join(all, conjunction) : listSome(all, 2);
}

std::string stateName(Symbol taintKey) {
    if (taintKey == names::unschedulable || taintKey == names::notReady) {
        return taintKey == names::notReady ? say("not Ready") : say("cordoned");
    }
    return taintKey == names::unreachable ? say("unreachable") : say("marked {}", shortKey(taintKey));
}

// Puts a funnel into words.
class Narrator {
public:
    Narrator(const Cluster& cluster, const Pod& pod, const Judgement& judgement)
        : m_cluster(cluster), m_pod(pod), m_judgement(judgement), m_funnel(judgement),
          m_nearest(*m_funnel.left.front()) {}

    Cause tell() const {
        if (m_funnel.last.example == nullptr) {
            return {Kind::Full, say("no node fits"), m_judgement.message};
        }
        const Reason& reason = reasonOn(m_nearest);
        if (reason.rule == Rule::Claim) {
            return claimCauseOf(m_cluster, m_pod, reason.detail);
        }
        if (reason.rule < Rule::Taint) {
            return unmetDemandOf(m_cluster, m_pod, m_funnel, reason);
        }
        Cause cause = obstacle(reason);
        if (const std::string more = whatElse(); !more.empty()) {
            cause.aside = more;
        } else if (isDaemon() && cause.aside.empty()) {
            cause.aside = say("More nodes will not help.");
        }
        return cause;
    }

private:
    const Node& nodeOf(const NodeJudgement& judged) const { return m_cluster[judged.node]; }
    Symbol nearestName() const { return nodeOf(m_nearest).meta.name; }
    bool alone() const { return m_funnel.left.size() == 1; }
    bool isDaemon() const { return workloadKindOf(m_pod.controller) == WorkloadKind::DaemonSet; }

    const Reason& reasonOn(const NodeJudgement& judged) const {
        return *std::ranges::find_if(judged.reasons, [&](const Reason& each) { return m_funnel.last.covers(each); });
    }

    // What `name` makes of each reason of the last sieve, over the nodes that were left.
    template <class Name>
    std::set<std::string> collect(const Name& name) const {
        std::set<std::string> found;
        for (const NodeJudgement* judged : m_funnel.left) {
            for (const Reason& reason : judged->reasons) {
                if (m_funnel.last.covers(reason)) {
                    found.insert(name(reason));
                }
            }
        }
        return found;
    }

    std::string spreadScope(Symbol key) const {
        std::set<std::string> domains;
        for (const NodeJudgement* judged : m_funnel.left) {
            domains.insert(nodeOf(*judged).meta.labels.valueOf(key).str());
        }
        return key == names::hostname
                   ? say("Its spread rule allows only the nodes with the fewest of its pods")
                   : say("Its spread rule leaves only {} {}", shortKey(key), listed(domains, say(" or ")));
    }

    std::string scopeOf(const Sieve& sieve) const {
        const Reason& reason = *sieve.example;
        const std::string nodes = counted(static_cast<std::int64_t>(sieve.rejected), "node");
        switch (reason.rule) {
        case Rule::VolumeReach:
            return say("Its disk (claim {}) is {}", reason.key, placeOf(reason));
        case Rule::NodeSelector:
        case Rule::NodeAffinity:
        case Rule::TopologyLabel:
            return say("It needs a node {}", withLabels(reason));
        case Rule::Resource:
            return say("It needs a node with {}", reason.key);
        case Rule::NodeState:
            return say("It cannot use {} ({})", nodes, stateName(reason.key));
        case Rule::Affinity:
            return say("It must be near a pod with {}", labelsIn(reason));
        case Rule::Spread:
            return spreadScope(reason.key);
        default:
            return say("It cannot use {} ({})", nodes, reason.cause);
        }
    }

    // The rule that did most to narrow the choice. A taint on nodes that would not do anyway is not worth the words.
    const Sieve* scope() const {
        const auto weight = [&](const Sieve& sieve) {
            const bool decisive = std::ranges::any_of(m_judgement.nodes, [&](const NodeJudgement& judged) {
                return std::ranges::all_of(judged.reasons, [&](const Reason& each) { return sieve.covers(each); });
            });
            const bool lasting = sieve.rule() < Rule::Taint && sieve.rule() != Rule::TopologyLabel;
            return std::tuple(decisive || lasting, sieve.rule() == Rule::VolumeReach,
                              lasting || sieve.rule() > Rule::Size, sieve.rejected);
        };
        const auto chosen = std::ranges::max_element(m_funnel.narrowing, {}, weight);
        return chosen != m_funnel.narrowing.end() && std::get<0>(weight(*chosen)) ? &*chosen : nullptr;
    }

    // "Its disk is in zone c, and both nodes open to it " and then the predicate, in the right number.
    // The verb is English grammar: a translation leaves it out, and says it in the rest.
    std::string sentence(std::string_view one, std::string_view many, const std::string& rest) const {
        if (isDaemon() && alone()) {
            return say("As a DaemonSet pod it can run only on {}, which {} {}.", nearestName(), one, rest);
        }
        const std::string_view open = m_funnel.narrowing.empty() ? "" : say(" open to it");
        std::string subject = alone()                     ? say("the only node{}, {},", open, nearestName())
                              : m_funnel.left.size() == 2 ? say("both nodes{}", open)
                                                          : say("all {} nodes{}", m_funnel.left.size(), open);
        if (const Sieve* sieve = scope()) {
            subject = say("{}, and {}", scopeOf(*sieve), subject);
        } else if (subject.front() >= 'a' && subject.front() <= 'z') {
            subject.front() = static_cast<char>(subject.front() - 'a' + 'A');
        }
        return say("{} {} {}.", subject, alone() ? one : many, rest);
    }

    // For a brief: " in zone c", when a disk or the DaemonSet decides where.
    std::string where() const {
        const Sieve* sieve = scope();
        if (sieve != nullptr && sieve->rule() == Rule::VolumeReach) {
            return say(" {}, where its disk is", placeOf(*sieve->example));
        }
        return alone() ? say(" on {}", nearestName()) : "";
    }

    std::string onNearest(const Reason& reason) const {
        return alone() ? say(": {}", reason.detail) : say("; on {}, {}", nearestName(), reason.detail);
    }

    std::string whatElse() const {
        std::vector<std::string> others;
        for (const Reason& reason : m_nearest.reasons) {
            if (!m_funnel.last.covers(reason)) {
                others.push_back(reason.brief);
            }
        }
        return others.empty() ? std::string()
                              : say("{} also fails {} ({}), so mending one alone is not enough.", nearestName(),
                                    others.size() == 1 ? say("a second rule") : say("other rules"), listSome(others));
    }

    Cause obstacle(const Reason& reason) const {
        switch (reason.rule) {
        case Rule::Taint:
            return tainted(reason);
        case Rule::NodeState: {
            const std::string states =
                listed(collect([](const Reason& each) { return stateName(each.key); }), say(" or "));
            return {Kind::Closed, say("every node it could use is {}", states), sentence("is", "are", states)};
        }
        case Rule::Size:
            return tooLarge(reason);
        case Rule::Spread:
            return uneven(reason);
        case Rule::Affinity:
            return {Kind::Neighbours, reason.cause,
                    sentence("lacks", "lack",
                             say("what its affinity requires: a pod with {} {}", labelsIn(reason),
                                 reason.key == names::hostname ? say("on the same node")
                                                               : say("in the same {}", shortKey(reason.key))))};
        case Rule::AntiAffinity:
            return crowded(reason);
        case Rule::Repelled:
        case Rule::HostPort:
        case Rule::VolumeInUse:
            return {reason.rule == Rule::VolumeInUse ? Kind::Volume : Kind::Neighbours, reason.cause,
                    sentence("is", "are", say("ruled out{}", onNearest(reason)))};
        default:
            return full(reason);
        }
    }

    Cause tainted(const Reason& reason) const {
        const std::set<std::string> taints = collect([](const Reason& each) { return each.taint; });
        const std::string named = listed(taints, say(" or "));

        return {Kind::Closed, say("untolerated taint {}", named),
                sentence("has", "have",
                         taints.size() > 1
                             ? say("a taint that it does not tolerate: {}", named)
                             : say("the taint {}, which it does not tolerate{}", named, reason.nearMiss))};
    }

    Cause tooLarge(const Reason& reason) const {
        const Symbol name = reason.key;
        const auto sizeOf = [&](const NodeJudgement* judged) { return nodeOf(*judged).allocatable.amountOf(name); };
        const NodeJudgement* largest = std::ranges::max(m_funnel.left, {}, sizeOf);
        const std::string need = fmt::format("{} {}", formatAmount(name, m_pod.shape->requests.amountOf(name)), name);
        const std::string most = formatAmount(name, sizeOf(largest));
        if (m_funnel.narrowing.empty()) {
            return {Kind::TooLarge, say("larger than any node ({})", need),
                    say("It is larger than any node: it needs {}, and the largest, {}, has {} even when empty.", need,
                        nodeOf(*largest).meta.name, most)};
        }
        return {Kind::TooLarge, say("larger than any node it can use ({})", need),
                sentence("is", "are",
                         say("too small even when empty: it needs {}, and {} has {}", need,
                             alone() ? say("that") : say("the largest"), most))};
    }

    Cause crowded(const Reason& reason) const {
        const std::string neighbour = say("a pod with {}{}, which its anti-affinity forbids", labelsIn(reason),
                                          reason.other.valid() ? say(" ({}{})", alone() ? "" : say("such as "),
                                                                     m_cluster[reason.other].qualifiedName())
                                                               : "");
        return {Kind::Neighbours, reason.cause,
                reason.key == names::hostname
                    ? sentence("already runs", "already run", neighbour)
                    : sentence("shares", "share", say("a {} with {}", shortKey(reason.key), neighbour))};
    }

    Cause uneven(const Reason& reason) const {
        constexpr std::size_t mostCounts = 5;
        const Relations relations = relationsOf(m_cluster, m_cluster.findPod(m_pod.ns(), m_pod.name));
        const SpreadTally& tally = *std::ranges::find(
            relations.spread, reason.key, [](const SpreadTally& each) { return each.constraint.topologyKey; });
        std::vector<std::pair<Symbol, std::int64_t>> domains(tally.domains.begin(), tally.domains.end());
        std::ranges::stable_sort(domains, {}, [](const auto& domain) { return domain.second; });
        std::vector<std::string> counts;
        std::ranges::transform(domains, std::back_inserter(counts),
                               [](const auto& domain) { return say("{} has {}", domain.first, domain.second); });
        const std::string rule = say("Its spread by {} (maxSkew {})", shortKey(reason.key), tally.constraint.maxSkew);
        if (std::ssize(domains) < tally.constraint.minDomains) {
            return {Kind::Spread,
                    say("its spread by {} has {} of minDomains {}", shortKey(reason.key), domains.size(),
                        tally.constraint.minDomains),
                    say("{} counts only {} of minDomains {}, so none may hold more than {}: {}.", rule,
                        counted(std::ssize(domains), "domain"), tally.constraint.minDomains,
                        counted(tally.constraint.maxSkew, "pod"), listSome(counts, mostCounts))};
        }
        const auto emptiest = std::ranges::find_if(m_judgement.nodes, [&](const NodeJudgement& judged) {
            const auto domain = tally.domains.find(nodeOf(judged).meta.labels.valueOf(reason.key));
            return domain != tally.domains.end() && domain->second == domains.front().second;
        });
        const Symbol domain = nodeOf(*emptiest).meta.labels.valueOf(reason.key);
        const Reason& closed = emptiest->reasons.front();
        const std::string why = closed.rule == Rule::NodeState ? stateName(closed.key) : closed.brief;
        return {Kind::Spread, say("its spread rule sends it to {}, where it cannot go", domain),
                say("{} sends it to {}, which still counts although it cannot go there ({}{}).", rule, domain,
                    reason.key == names::hostname ? "" : say("{}: ", nodeOf(*emptiest).meta.name), why),
                say("Of the pods with {}, {}.", tally.constraint.selector.str(), listSome(counts, mostCounts))};
    }

    // The reason by which the node lacks this resource, or null.
    static const Reason* lackOf(const NodeJudgement& judged, const Reason& like) {
        const auto found = std::ranges::find(judged.reasons, like.cause, &Reason::cause);
        return found == judged.reasons.end() ? nullptr : &*found;
    }

    Cause full(const Reason& first) const {
        const auto common = std::ranges::find_if(m_nearest.reasons, [&](const Reason& reason) {
            return m_funnel.last.covers(reason) && std::ranges::all_of(m_funnel.left, [&](const NodeJudgement* judged) {
                       return lackOf(*judged, reason) != nullptr;
                   });
        });
        if (common == m_nearest.reasons.end()) {
            const std::string lacking = listed(collect([](const Reason& each) {
                                                   return each.rule == Rule::Room       ? each.key.str()
                                                          : each.rule == Rule::PodSlots ? say("pod slots")
                                                                                        : say("volume slots");
                                               }),
                                               say(" or "));
            return {Kind::Full, say("too little free {}{}", lacking, where()),
                    sentence("is", "are", say("short of {}", lacking)),
                    say("The nearest miss is {}: {}.", nearestName(), first.detail)};
        }
        if (common->rule == Rule::PodSlots) {
            return {Kind::Full, common->cause + where(),
                    sentence("is", "are",
                             say("out of pod slots: {} allows only {}, whatever their size", nearestName(),
                                 counted(nodeOf(m_nearest).allocatable.pods, "pod")))};
        }
        if (common->rule == Rule::VolumeSlots) {
            return {Kind::Volume, common->cause + where(),
                    sentence("is", "are", say("out of volume slots{}", onNearest(*common)))};
        }
        if (alone()) {
            std::vector<std::string> details;
            for (const Reason& reason : m_nearest.reasons) {
                if (reason.rule == Rule::Room) {
                    details.push_back(reason.detail);
                }
            }
            return {Kind::Full, common->brief + where(), sentence("is", "are", join(details, say("; and ")))};
        }
        return shortEverywhere(*common);
    }

    Cause shortEverywhere(const Reason& reason) const {
        const Symbol name = reason.key;
        const std::int64_t need = m_pod.shape->requests.amountOf(name);
        std::int64_t free = 0;
        for (const NodeJudgement* judged : m_funnel.left) {
            free += std::max<std::int64_t>(0, need - lackOf(*judged, reason)->amount);
        }
        Cause cause{Kind::Full, say("too little free {}{}", name, where()),
                    sentence("is", "are",
                             say("short of {}: it needs {}, and the nearest, {}, lacks {}", name,
                                 formatAmount(name, need), nearestName(), formatAmount(name, reason.amount)))};
        if (free >= need) {
            cause.kind = Kind::Fragmented;
            cause.brief = say("no single node has {} {} free{}", formatAmount(name, need), name, where());
            cause.aside =
                say("Together they have {} {} free, so the room is fragmented.", formatAmount(name, free), name);
        }
        return cause;
    }

    const Cluster& m_cluster;
    const Pod& m_pod;
    const Judgement& m_judgement;
    Funnel m_funnel;
    const NodeJudgement& m_nearest;
};

} // namespace

std::string_view causeName(Cause::Kind kind) {
    static constexpr std::array<std::string_view, 16> kinds{
        "",       "gated",           "other-scheduler", "nominated", "no-nodes", "claim",      "missing-label",
        "volume", "contradiction",   "closed",          "too-large", "spread",   "neighbours", "fragmented",
        "full",   "rollout-deadlock"};
    return kinds[static_cast<std::size_t>(kind)];
}

Cause rootCauseOf(const Cluster& cluster, const Pod& pod, const Judgement& judgement) {
    return Narrator(cluster, pod, judgement).tell();
}

} // namespace whatif
