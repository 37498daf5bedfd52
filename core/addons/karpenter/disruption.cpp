#include "addons/karpenter/disruption.h"

#include "addons/capacity/clauses.h"
#include "addons/objects.h"
#include "addons/timers.h"
#include "addons/zonal_shift/zonal_shift.h"
#include "model/language.h"
#include "model/text.h"
#include "simulation/eviction.h"

#include <algorithm>
#include <limits>

namespace whatif::karpenter {
namespace {

constexpr std::string_view doNotDisrupt = "karpenter.sh/do-not-disrupt";
constexpr Seconds forEver = Seconds{1} << 50;

double burdenOf(const Pod& pod) {
    return std::clamp(1 + pod.deletionCost / 0x1p27 + pod.shape->priority() / 0x1p25, 0.0, 10.0);
}

std::string whyBudgetHolds(const Cluster& cluster, const Pod& pod) {
    const EvictionAnswer answer = judgeEviction(cluster, pod);
    if (answer.status == EvictionAnswer::Status::TooManyRequests) {
        return pod.qualifiedName() + " " + describeExhausted(cluster[answer.budget]);
    }
    return answer.status == EvictionAnswer::Status::Error ? say("{} is under two PDBs", pod.qualifiedName()) : "";
}

} // namespace

Seconds protectedUntil(const Pod& pod) {
    const auto mark = annotationOf(pod.json, doNotDisrupt);
    const auto duration = mark ? parseDuration(*mark) : std::nullopt;
    if (duration) {
        return pod.started.value_or(pod.created) + *duration;
    }
    return mark == "true" ? forEver : 0;
}

Disruption::Disruption(Situation situation, FailedAttempts& failed)
    : m_situation(std::move(situation)), m_failed(failed) {
    const Cluster& cluster = m_situation.cluster;
    for (const Member& member : m_situation.members) {
        Candidate& candidate = m_all.emplace_back(
            Candidate{&member, movablePodsOn(cluster, member.id), m_situation.catalog.prices().of(cluster[member.id])});
        for (const PodId pod : candidate.pods) {
            candidate.burden += burdenOf(cluster[pod]);
        }
    }
    std::ranges::stable_sort(
        m_all, {}, [](const Candidate& each) { return std::pair(-each.price.value_or(0) / each.burden, each.burden); });
}

bool Disruption::waitsUntil(Seconds moment) {
    if (moment <= m_situation.now || moment >= forEver) {
        return moment >= forEver;
    }
    keepEarlier(m_nextEnd, moment);
    return !m_ignoresWaits;
}

std::string Disruption::whyUntouchable(const Candidate& candidate, Motive motive) {
    const Cluster& cluster = m_situation.cluster;
    const Node& node = cluster[candidate.member->id];
    if (annotationOf(node.meta.json, doNotDisrupt) == "true") {
        return say("it is annotated do-not-disrupt");
    }
    const bool beta = candidate.member->pool->beta;
    if (beta && motive != Motive::Drifted &&
        annotationOf(node.meta.json, "karpenter.sh/do-not-consolidate") == "true") {
        return say("it is annotated do-not-consolidate");
    }
    if (isShifted(cluster, node.zone())) {
        return say("its zone, {}, is under a zonal shift", node.zone());
    }
    if (motive == Motive::Drifted && candidate.member->pool->terminationGracePeriod) {
        return {};
    }
    for (const PodId id : cluster.podsOn(candidate.member->id)) {
        const Pod& pod = cluster[id];
        if (pod.active() && waitsUntil(protectedUntil(pod))) {
            return say("{} is annotated do-not-disrupt", pod.qualifiedName());
        }
        if (beta && pod.active() && annotationOf(pod.json, "karpenter.sh/do-not-evict") == "true") {
            return say("{} is annotated do-not-evict", pod.qualifiedName());
        }
        if (std::string held = belongsToNode(pod) ? "" : whyBudgetHolds(cluster, pod); !held.empty()) {
            return held;
        }
    }
    return {};
}

std::optional<KeptNode> Disruption::whyNotConsolidated(const Candidate& candidate, Motive motive) {
    const StockedPool& pool = *candidate.member->pool;
    if (pool.replicas || !pool.consolidateAfter) {
        return KeptNode{
            say("NodePool {} {}", pool.name, pool.replicas ? say("is static") : say("has consolidateAfter: Never"))};
    }
    if (motive == Motive::Underutilized && pool.policy == Policy::WhenEmpty) {
        return KeptNode{say("it has {}, and NodePool {} consolidates only WhenEmpty",
                            counted(std::ssize(candidate.pods), "pod"), pool.name)};
    }
    if (waitsUntil(candidate.member->quietSince + *pool.consolidateAfter)) {
        return KeptNode{say("a pod came or went less than {} ago, its pool's consolidateAfter",
                            formatDuration(*pool.consolidateAfter))};
    }
    return std::nullopt;
}

std::optional<KeptNode> Disruption::whyNotEligible(const Candidate& candidate, Motive motive) {
    if (!candidate.member->busy.empty()) {
        return KeptNode{candidate.member->busy};
    }
    if (waitsUntil(candidate.member->newUntil)) {
        return KeptNode{say("it has only just joined")};
    }
    if (auto kept = motive == Motive::Drifted ? std::nullopt : whyNotConsolidated(candidate, motive)) {
        return kept;
    }
    const std::string held = whyUntouchable(candidate, motive);
    return held.empty() ? std::nullopt : std::optional(KeptNode{held, true});
}

Disruption::Candidates Disruption::eligible(Motive motive) {
    Candidates found;
    for (const Candidate& candidate : m_all) {
        const Member& member = *candidate.member;
        if (motive == Motive::Drifted ? member.drift.empty() : candidate.pods.empty() != (motive == Motive::Empty)) {
            continue;
        }
        if (std::optional<KeptNode> kept = whyNotEligible(candidate, motive)) {
            keep(candidate, motive, std::move(*kept));
        } else {
            found.push_back(&candidate);
        }
    }
    return found;
}

// The first reason is the one that counts, and drift comes before consolidation.
void Disruption::keep(const Candidate& candidate, Motive motive, KeptNode kept) {
    if (motive == Motive::Drifted) {
        m_kept[candidate.member->id] = {say("it has drifted ({}), but {}", candidate.member->drift, kept.reason), true};
    } else {
        m_kept.try_emplace(candidate.member->id, std::move(kept));
    }
}

Disruption::Allowance Disruption::allowanceOf(const StockedPool& pool, Motive motive) {
    const auto leaving = m_situation.leaving.contains(&pool) ? m_situation.leaving.at(&pool) : 0;
    std::int32_t size = leaving;
    std::int32_t down = leaving;
    for (const Member& member : m_situation.members) {
        size += member.pool == &pool ? 1 : 0;
        down += member.pool == &pool && m_situation.cluster[member.id].conditions.ready != Readiness::Ready ? 1 : 0;
    }
    Allowance least{std::numeric_limits<std::int64_t>::max()};
    for (const DisruptionBudget& budget : pool.budgets) {
        const std::int64_t allowed = std::max(0, budget.nodes.roundedUp(size) - down);
        if (allowed >= least.nodes || (!budget.motives.empty() && std::ranges::count(budget.motives, motive) == 0)) {
            continue;
        }
        if (!budget.schedule || waitsUntil(budget.activeUntil(m_situation.now, m_situation.horizon).value_or(0))) {
            least = {allowed, say("the budget of NodePool {} ({}) allows {} at once{}", pool.name, budget.str(),
                                  counted(budget.nodes.roundedUp(size), "node"),
                                  down > 0 ? say(", with {} leaving or not Ready", down) : "")};
        }
    }
    return least;
}

// Those that may each go alone or, with `together`, all at once.
Disruption::Candidates Disruption::withinBudgets(const Candidates& candidates, Motive motive, bool together) {
    std::map<const StockedPool*, Allowance> allowances;
    Candidates within;
    for (const Candidate* candidate : candidates) {
        const StockedPool* pool = candidate->member->pool;
        Allowance& left = allowances.contains(pool) ? allowances[pool] : allowances[pool] = allowanceOf(*pool, motive);
        if (left.nodes > 0) {
            within.push_back(candidate);
            left.nodes -= together ? 1 : 0;
        } else if (!together || motive == Motive::Empty) {
            keep(*candidate, motive, {left.why, true});
        }
    }
    return within;
}

std::optional<Command> Disruption::find() {
    std::optional<Command> command = findEmpty(eligible(Motive::Empty));
    command = command ? command : findDrifted();
    if (command) {
        return command;
    }
    const Candidates candidates = eligible(Motive::Underutilized);
    command = findSeveral(withinBudgets(candidates, Motive::Underutilized, true));
    return command ? command : findSingle(withinBudgets(candidates, Motive::Underutilized, false));
}

std::optional<Command> Disruption::confirm(Motive motive, const std::vector<NodeId>& nodes) {
    Candidates candidates = eligible(motive);
    std::erase_if(candidates, [&](const Candidate* each) { return std::ranges::count(nodes, each->member->id) == 0; });
    if (motive == Motive::Empty) {
        return findEmpty(candidates);
    }
    if (withinBudgets(candidates, motive, true).size() != nodes.size()) {
        return std::nullopt;
    }
    Result<Command> command = consolidate(candidates);
    return command ? std::optional(std::move(*command)) : std::nullopt;
}

std::optional<Seconds> Disruption::nextChance() {
    if (!m_nextEnd) {
        return std::nullopt;
    }
    KeptNodes whileWaiting = std::exchange(m_kept, {});
    m_ignoresWaits = true;
    if (!find()) {
        return std::nullopt; // and the reasons just found are the lasting ones
    }
    m_kept = std::move(whileWaiting);
    return m_nextEnd;
}

std::optional<Command> Disruption::findEmpty(const Candidates& candidates) {
    Command command{.motive = Motive::Empty, .why = say("it is empty")};
    for (const Candidate* candidate : withinBudgets(candidates, Motive::Empty, true)) {
        command.nodes.push_back(candidate->member->id);
    }
    return command.nodes.empty() ? std::nullopt : std::optional(std::move(command));
}

std::optional<Command> Disruption::findDrifted() {
    Candidates drifted = withinBudgets(eligible(Motive::Drifted), Motive::Drifted, false);
    std::ranges::stable_partition(drifted, [](const Candidate* each) { return each->pods.empty(); });
    for (const Candidate* candidate : drifted) {
        Result<Command> command = relocate({candidate}, Motive::Drifted);
        if (command) {
            command->why = say("it has drifted: {}", candidate->member->drift);
            return std::move(*command);
        }
        keep(*candidate, Motive::Drifted, {command.error()});
    }
    return std::nullopt;
}

} // namespace whatif::karpenter
