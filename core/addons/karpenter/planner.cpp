#include "addons/karpenter/planner.h"

#include "addons/capacity/clauses.h"
#include "addons/karpenter/labels.h"
#include "addons/karpenter/preferences.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"
#include "scheduler/taints.h"

#include <algorithm>
#include <numeric>

namespace whatif::karpenter {
namespace {

// A pool's limits count its nodes like a resource.
Resources chargeFor(const Node& node) {
    Resources charge = node.capacity;
    charge.add({.extended = {{Symbol("nodes"), 1}}});
    return charge;
}

bool hasGpus(const NodeTemplate* offering) {
    return offering->node.capacity.amountOf(names::gpu) > 0;
}

auto sizeOf(const NodeTemplate* offering) {
    return std::pair(offering->node.capacity.cpu, offering->node.capacity.memory);
}

bool toleratesAll(const PodShape& shape, const std::vector<Taint>& taints) {
    return std::ranges::none_of(taints, [&](const Taint& taint) { return repels(taint, shape); });
}

// Those that are worth asking the scheduler about.
Offerings suiting(Offerings offerings, const PodShape& shape, const Resources& requested) {
    std::erase_if(offerings, [&](const NodeTemplate* offering) {
        return offering->roomFor(requested) < 1 || !shape.selectsNode({}, offering->node.meta.labels);
    });
    return offerings;
}

// The labels, other than the hostname, that the pod's rules and volumes tie its node to.
std::vector<Symbol> bindingKeys(const PodShape& shape) {
    std::vector<Symbol> keys;
    keys.reserve(shape.spec.spread.size());
    for (const SpreadConstraint& constraint : shape.spec.spread) {
        keys.push_back(constraint.hard ? constraint.topologyKey : names::hostname);
    }
    for (const PodAffinity* affinity : {&shape.spec.podAffinity, &shape.spec.podAntiAffinity}) {
        std::ranges::transform(affinity->required, std::back_inserter(keys), &PodAffinityTerm::topologyKey);
    }
    if (std::ranges::any_of(shape.spec.volumes, &Volume::usesClaim)) {
        keys.push_back(names::zone);
    }
    std::erase(keys, names::hostname);
    return keys;
}

bool agreeOn(const NodeTemplate* one, const NodeTemplate* other, const std::vector<Symbol>& keys) {
    return std::ranges::all_of(
        keys, [&](Symbol key) { return one->node.meta.labels.find(key) == other->node.meta.labels.find(key); });
}

} // namespace

Planner::Planner(Trial& trial, const Catalog& catalog, bool heedsPreferences)
    : m_trial(trial), m_catalog(catalog), m_heedsPreferences(heedsPreferences),
      m_closedZones(closedZones(trial.cluster())) {
    const bool limited =
        std::ranges::any_of(catalog.pools(), [](const NodePool& pool) { return !pool.limits.empty(); });
    for (const NodeId id : trial.cluster().nodes()) {
        const Node& node = trial.cluster()[id];
        ++m_zoneSizes[node.zone()];
        if (const StockedPool* pool = limited ? catalog.poolOf(node) : nullptr) {
            m_used[pool].add(chargeFor(node));
        }
    }
}

// A spread counts every domain that a pool could add a node to, and a new node is always an empty one.
void Planner::addEmptyDomains() {
    for (const StockedPool& pool : m_catalog.pools()) {
        for (const NodeTemplate* offering : standInsAmong(openOfferings(pool))) {
            m_trial.add({.node = offering->node});
        }
    }
}

std::vector<PodId> Planner::place(std::vector<PodId> pods, std::optional<std::size_t> mostNodes) {
    const Cluster& cluster = m_trial.cluster();
    sortLargestFirst(cluster, pods);
    if (std::ranges::any_of(pods, [&](PodId pod) { return !cluster[pod].spec().spread.empty(); })) {
        addEmptyDomains();
    }
    // A pod may wait for one that comes later, to which it has an affinity.
    for (bool again = true; again;) {
        std::vector<PodId> left;
        bool waits = false;
        for (const PodId pod : pods) {
            const bool likeTheLast = !left.empty() && cluster[left.back()].shape == cluster[pod].shape;
            if (likeTheLast || !placeOne(pod)) {
                left.push_back(pod);
                waits |= !cluster[pod].spec().podAffinity.required.empty();
            }
            if (mostNodes && (m_planned.size() > *mostNodes || (!left.empty() && !waits))) {
                return left;
            }
        }
        again = waits && left.size() < pods.size();
        pods = std::move(left);
    }
    return pods;
}

bool Planner::placeOne(PodId pod) {
    const ShapePtr own = m_trial.cluster()[pod].shape;
    const auto [forms, isNew] = m_forms.try_emplace(own, std::vector{own});
    if (isNew && m_heedsPreferences) {
        forms->second = relaxationsOf(own);
    }
    return std::ranges::any_of(forms->second, [&](const ShapePtr& form) {
        m_trial.disguise(pod, form);
        return m_trial.placeOnExisting(pod).valid() || placeOnPlanned(pod) ||
               std::ranges::any_of(m_catalog.pools(), [&](const StockedPool& pool) { return placeOnNew(pod, pool); });
    });
}

bool Planner::placeOnPlanned(PodId pod) {
    const ShapePtr shape = m_trial.cluster()[pod].shape;
    std::vector<std::size_t> order(m_planned.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return m_planned[index].pods.size(); });
    return std::ranges::any_of(order, [&](std::size_t index) {
        Planned& planned = m_planned[index];
        Resources requested = planned.requested;
        requested.add(shape->requests);
        return toleratesAll(*shape, planned.pool->taints) &&
               tryOn(planned, pod, suiting(planned.offerings, *shape, requested));
    });
}

Offerings Planner::openOfferings(const StockedPool& pool) const {
    Offerings open;
    for (const NodeTemplate& offering : pool.offerings) {
        if (pool.idle.empty() && std::ranges::count(m_closedZones, offering.node.zone()) == 0) {
            open.push_back(&offering);
        }
    }
    return open;
}

std::string Planner::exceededLimit(const StockedPool& pool, const NodeTemplate& offering) const {
    if (pool.limits.empty()) {
        return {};
    }
    const Resources most = Resources::from(pool.limits);
    const Resources used = m_used.contains(&pool) ? m_used.at(&pool) : Resources();
    const Resources charge = chargeFor(offering.node);
    for (const auto& [name, amount] : pool.limits) {
        if (used.amountOf(name) + charge.amountOf(name) > most.amountOf(name)) {
            return say("has {} of its limit of {} {} in use, and {} would add {}",
                       formatAmount(name, used.amountOf(name)), formatAmount(name, most.amountOf(name)), name,
                       describeMachine(offering.node), formatAmount(name, charge.amountOf(name)));
        }
    }
    return {};
}

bool Planner::placeOnNew(PodId pod, const StockedPool& pool) {
    const ShapePtr shape = m_trial.cluster()[pod].shape;
    Offerings offerings =
        toleratesAll(*shape, pool.taints) ? suiting(openOfferings(pool), *shape, shape->requests) : Offerings();
    // In a short table only GPU machines are very large, and packing would end on one of those.
    if (!std::ranges::all_of(offerings, hasGpus)) {
        std::erase_if(offerings, hasGpus);
    }
    std::erase_if(offerings, [&](const NodeTemplate* offering) { return !exceededLimit(pool, *offering).empty(); });
    Planned planned{{.pool = &pool}};
    if (!tryOn(planned, pod, std::move(offerings))) {
        if (planned.id.valid()) {
            m_trial.takeAway(planned.id);
        }
        return false;
    }
    m_used[&pool].add(chargeFor(std::ranges::max(planned.offerings, {}, sizeOf)->node));
    ++m_zoneSizes[planned.standIn->node.zone()];
    m_planned.push_back(std::move(planned));
    return true;
}

// The largest of each zone, capacity type and architecture: spot first, then the zone with the fewest nodes.
Offerings Planner::standInsAmong(const Offerings& offerings) {
    static const std::vector<Symbol> keys{names::zone, labels::capacityType, labels::arch};
    Offerings standIns;
    for (const NodeTemplate* offering : offerings) {
        const auto alike =
            std::ranges::find_if(standIns, [&](const auto* other) { return agreeOn(offering, other, keys); });
        if (alike == standIns.end()) {
            standIns.push_back(offering);
        } else {
            *alike = std::ranges::max(*alike, offering, {}, sizeOf);
        }
    }
    std::ranges::stable_sort(standIns, {}, [&](const NodeTemplate* each) {
        return std::pair(!isSpot(each->node), m_zoneSizes[each->node.zone()]);
    });
    return standIns;
}

bool Planner::tryOn(Planned& planned, PodId pod, Offerings offerings) {
    if (offerings.empty()) {
        return false;
    }
    const ShapePtr shape = m_trial.cluster()[pod].shape;
    std::vector<Symbol> keys = bindingKeys(*shape);
    const NodeTemplate* const former = planned.standIn;
    const auto standIn = [&](const NodeTemplate* offering) {
        if (!planned.id.valid()) {
            planned.id = m_trial.add(*offering);
        } else if (planned.standIn != offering) {
            m_trial.reshape(planned.id, *offering);
        }
        planned.standIn = offering;
    };
    Offerings refused;
    const auto accepts = [&](const NodeTemplate* offering) {
        const auto isAlike = [&](const NodeTemplate* other) { return agreeOn(offering, other, keys); };
        if (former != nullptr && std::ranges::any_of(refused, isAlike)) {
            return false;
        }
        standIn(offering);
        refused.push_back(offering);
        return m_trial.fits(pod, planned.id);
    };
    const bool stays = std::ranges::count(offerings, former) > 0 && accepts(former);
    if (!stays && std::ranges::none_of(standInsAmong(offerings), accepts)) {
        if (former != nullptr) {
            standIn(former);
        }
        return false;
    }
    // Another pod's anti-affinity can close a zone too.
    if (refused.front()->node.zone() != planned.standIn->node.zone()) {
        keys.push_back(names::zone);
    }
    std::erase_if(offerings, [&](const NodeTemplate* each) { return !agreeOn(each, planned.standIn, keys); });
    m_trial.bind(pod, planned.id);
    planned.offerings = std::move(offerings);
    planned.pods.push_back(pod);
    planned.requested.add(shape->requests);
    return true;
}

// One of each shape, judged beside all the others.
std::vector<PodId> Planner::podsThatStillFit(const Planned& planned) {
    std::vector<PodId> fitting;
    std::set<const PodShape*> judged;
    for (const PodId pod : planned.pods) {
        if (judged.insert(m_trial.cluster()[pod].shape.get()).second) {
            m_trial.unbind(pod);
            if (m_trial.fits(pod, planned.id)) {
                fitting.push_back(pod);
            }
            m_trial.bind(pod, planned.id);
        }
    }
    std::ranges::sort(fitting);
    return fitting;
}

std::vector<Purchase> Planner::purchases() {
    std::vector<Purchase> bought;
    for (Planned& planned : m_planned) {
        const std::vector<PodId> fitting = podsThatStillFit(planned);
        // The scheduler has seen the node in this zone, which is also the emptiest.
        std::erase_if(planned.offerings,
                      [&](const NodeTemplate* each) { return each->node.zone() != planned.standIn->node.zone(); });
        const auto first = std::ranges::find_if(planned.offerings, [&](const NodeTemplate* offering) {
            m_trial.reshape(planned.id, *offering);
            return offering == planned.standIn || std::ranges::includes(podsThatStillFit(planned), fitting);
        });
        bought.push_back({planned.pool, {first, planned.offerings.end()}, planned.pods});
    }
    return bought;
}

std::string Planner::whyNotPool(PodId pod, const StockedPool& pool) {
    const PodShape& shape = *m_trial.cluster()[pod].shape;
    const std::string name = fmt::format("NodePool {}", pool.name);
    if (pool.offerings.empty()) {
        return say("the requirements of {} match none of the {} in the instance table", name,
                   counted(std::ssize(m_catalog.prices().table().types), "type"));
    }
    Offerings open = openOfferings(pool);
    if (open.empty()) {
        return !pool.idle.empty() ? name + " " + pool.idle
                                  : say("every zone of {} has failed or is shifted away from", name);
    }
    const Offerings suited = suiting(open, shape, shape.requests);
    const NodeTemplate* nearest = !suited.empty() ? std::ranges::min(suited, {}, sizeOf)
                                                  : std::ranges::max(open, {}, [&](const NodeTemplate* each) {
                                                        return std::pair(shape.selectsNode({}, each->node.meta.labels),
                                                                         each->roomFor(shape.requests));
                                                    });
    const std::string limit = exceededLimit(pool, *nearest);
    const std::string objection = m_trial.objectionTo(pod, *nearest);
    if (!limit.empty() && (objection.empty() || (!suited.empty() && toleratesAll(shape, pool.taints)))) {
        return fmt::format("{} {}", name, limit);
    }
    const std::string closed = m_closedZones.empty()
                                   ? ""
                                   : say(" (nothing is launched in {})",
                                         joinEach(m_closedZones, say(" or "), [](Symbol zone) { return zone.str(); }));
    return say("on the nearest fit of {}, {} in {}, {}{}", name, describeMachine(nearest->node), nearest->node.zone(),
               objection.empty() ? say("the scheduler's rules leave no place") : objection, closed);
}

std::string Planner::whyNoPool(PodId pod) {
    if (!m_trial.takes(pod)) {
        return m_trial.objectionOfExisting(pod);
    }
    std::vector<std::string> clauses;
    for (const bool tolerated : {true, false}) {
        for (const StockedPool& pool : m_catalog.pools()) {
            if (toleratesAll(*m_trial.cluster()[pod].shape, pool.taints) == tolerated) {
                clauses.push_back(whyNotPool(pod, pool));
            }
        }
    }
    return clauses.empty() ? say("there is no NodePool") : joinSome(clauses);
}

} // namespace whatif::karpenter
