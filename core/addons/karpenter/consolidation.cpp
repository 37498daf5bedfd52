#include "addons/karpenter/disruption.h"

#include "addons/capacity/clauses.h"
#include "model/language.h"
#include "model/node_pools.h"
#include "model/text.h"

#include <algorithm>

// The part of Disruption that moves pods, and weighs prices.
namespace whatif::karpenter {
namespace {

constexpr std::size_t mostConsolidatedAtOnce = 100;
// Karpenter's own search ends on a timeout.
constexpr std::size_t mostTriedSingly = 500;
constexpr std::size_t fewestCheaperSpotTypes = 15;
constexpr double leastBalance = 0.5;
constexpr double priceTolerance = 1e-9;

} // namespace

// The longest run from the head of the list that works, by halving.
std::optional<Command> Disruption::findSeveral(Candidates candidates) {
    candidates.resize(std::min(candidates.size(), mostConsolidatedAtOnce));
    std::vector<NodeId> nodes;
    std::ranges::transform(candidates, std::back_inserter(nodes),
                           [](const Candidate* each) { return each->member->id; });
    if (nodes == m_failed.several) {
        return std::nullopt;
    }
    std::optional<Command> best;
    for (std::ptrdiff_t fewest = 2, most = std::ssize(candidates); fewest <= most;) {
        const std::ptrdiff_t count = (fewest + most) / 2;
        if (Result<Command> command = consolidate({candidates.begin(), candidates.begin() + count})) {
            best = std::move(*command);
            fewest = count + 1;
        } else {
            most = count - 1;
        }
    }
    m_failed.several = best ? std::vector<NodeId>() : nodes;
    return best;
}

std::optional<Command> Disruption::findSingle(const Candidates& candidates) {
    std::size_t tried = 0;
    for (const Candidate* candidate : candidates) {
        const NodeId id = candidate->member->id;
        if (++tried > mostTriedSingly) {
            keep(*candidate, Motive::Underutilized,
                 {say("only the {} most promising nodes are tried", mostTriedSingly)});
            continue;
        }
        if (!m_failed.single.contains(id)) {
            Result<Command> command = consolidate({candidate});
            if (command) {
                return std::move(*command);
            }
            m_failed.single[id] = std::move(command.error());
        }
        keep(*candidate, Motive::Underutilized, {m_failed.single[id]});
    }
    return std::nullopt;
}

Result<Command> Disruption::relocate(const Candidates& candidates, Motive motive) const {
    Trial trial = m_situation.outlook;
    Command command{.motive = motive};
    std::vector<PodId> pods;
    for (const Candidate* candidate : candidates) {
        command.nodes.push_back(candidate->member->id);
        std::ranges::copy(trial.takeAway(candidate->member->id), std::back_inserter(pods));
    }
    Planner planner(trial, m_situation.catalog, m_situation.heedsPreferences);
    const std::size_t mostNodes = motive == Motive::Drifted ? pods.size() : 1;
    const std::vector<PodId> left = planner.place(pods, mostNodes);
    if (planner.plannedNodes() > mostNodes) {
        return failure("its pods would need more than one new node");
    }
    if (!left.empty()) {
        return failure("{} has nowhere to go: {}", trial.cluster()[left.front()].qualifiedName(),
                       candidates.size() == 1 ? planner.whyNoPool(left.front()) : "");
    }
    for (const PodId pod : pods) {
        if (const NodeId node = trial.cluster()[pod].node; trial.isExpected(node)) {
            return failure("its pods would need {}, which is not ready", trial.cluster()[node].meta.name);
        }
    }
    command.replacements = planner.purchases();
    return command;
}

Result<void> Disruption::checkReplacement(const Candidates& candidates, const Purchase& purchase, double price) const {
    const NodeTemplate& offering = *purchase.offerings.front();
    const std::string needs = say("no other node takes {}", describePods(m_situation.cluster, purchase.pods));
    const auto nodeOf = [&](const Candidate* each) -> const Node& { return m_situation.cluster[each->member->id]; };
    if (!offering.price || std::ranges::any_of(candidates, [](const Candidate* each) { return !each->price; })) {
        return failure("{}, and the instance table lacks the prices to weigh a replacement", needs);
    }
    if (*offering.price > price - priceTolerance) {
        return failure("{}, and the cheapest new one, {} at {}, saves nothing on its {}", needs,
                       describeMachine(offering.node), formatPrice(*offering.price), formatPrice(price));
    }
    const auto isTheSame = [&](const Candidate* each) {
        return instanceTypeOf(nodeOf(each)) == instanceTypeOf(offering.node) &&
               isSpot(nodeOf(each)) == isSpot(offering.node);
    };
    if (std::ranges::any_of(candidates, isTheSame)) {
        return failure("{}, and its replacement would be of the same type", needs);
    }
    if (!isSpot(offering.node) || !std::ranges::all_of(candidates, isSpot, nodeOf)) {
        return {};
    }
    if (!m_situation.spotToSpot) {
        return failure("{}, and spot is replaced by spot only with spot-to-spot on", needs);
    }
    std::set<Symbol> cheaper;
    for (const NodeTemplate* each : purchase.offerings) {
        if (isSpot(each->node) && each->price && *each->price < price) {
            cheaper.insert(instanceTypeOf(each->node));
        }
    }
    return candidates.size() > 1 || cheaper.size() >= fewestCheaperSpotTypes
               ? Result<void>()
               : failure("{}, and a spot replacement needs {} cheaper types to choose from, where there are {}", needs,
                         fewestCheaperSpotTypes, cheaper.size());
}

// `savedShare` is the share of the candidates' price that is saved.
Result<void> Disruption::checkBalance(const Candidates& candidates, double savedShare) const {
    struct Sums {
        double price = 0;
        double burden = 0;

        void add(const Candidate& candidate) {
            price += candidate.price.value_or(0);
            burden += candidate.burden;
        }
    };
    for (const StockedPool& pool : m_situation.catalog.pools()) {
        if (pool.policy != Policy::Balanced) {
            continue;
        }
        Sums whole;
        Sums chosen;
        for (const Candidate& each : m_all) {
            if (each.member->pool != &pool) {
                continue;
            }
            whole.add(each);
            if (std::ranges::count(candidates, &each) > 0) {
                chosen.add(each);
            }
        }
        if (chosen.price > 0 && savedShare * chosen.price / whole.price < leastBalance * chosen.burden / whole.burden) {
            return failure("it would save {:.0f}% of the cost of NodePool {} for {:.0f}% of its disruption, and "
                           "Balanced wants at least half as much",
                           100 * savedShare * chosen.price / whole.price, pool.name,
                           100 * chosen.burden / whole.burden);
        }
    }
    return {};
}

Result<Command> Disruption::consolidate(const Candidates& candidates) const {
    Result<Command> command = relocate(candidates, Motive::Underutilized);
    if (!command) {
        return command;
    }
    double price = 0;
    std::int64_t pods = 0;
    for (const Candidate* candidate : candidates) {
        price += candidate->price.value_or(0);
        pods += std::ssize(candidate->pods);
    }
    double saved = price;
    std::string where = say("the other nodes");
    for (const Purchase& purchase : command->replacements) {
        if (const auto sound = checkReplacement(candidates, purchase, price); !sound) {
            return tl::unexpected(sound.error());
        }
        saved -= *purchase.offerings.front()->price;
        where = say("{}one {}", std::ssize(purchase.pods) < pods ? say("the other nodes and ") : "",
                    describeMachine(purchase.offerings.front()->node));
    }
    if (const auto balanced = checkBalance(candidates, price > 0 ? saved / price : 1); !balanced) {
        return tl::unexpected(balanced.error());
    }
    command->why =
        say("{} {} on {}{}",
            candidates.size() == 1 ? say("its {}", counted(pods, "pod"))
                                   : say("the {} pods of {} nodes", pods, candidates.size()),
            pods == 1 ? "fits" : "fit", where, saved > 0 ? say(", which saves {} an hour", formatPrice(saved)) : "");
    return command;
}

} // namespace whatif::karpenter
