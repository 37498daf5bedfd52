#include "addons/addon.h"
#include "addons/karpenter/disruption.h"
#include "addons/karpenter/labels.h"
#include "addons/objects.h"
#include "formats/decode.h"
#include "model/names.h"
#include "model/text.h"
#include "scheduler/node_pools.h"

#include <algorithm>

namespace whatif::karpenter {
namespace {

constexpr std::string_view autoModeName = "eks-auto-mode";
constexpr Seconds batchTime = 1;
constexpr Seconds pollInterval = 10;
constexpr Seconds confirmationTime = 15;
constexpr Seconds nominationTime = 20;

// What the NodeClaims in the input say of their nodes.
struct ClaimFacts {
    bool drifted = false;
    std::optional<Seconds> lastPodEvent;
};

std::map<Symbol, ClaimFacts> readClaims(const Cluster& cluster) {
    std::map<Symbol, ClaimFacts> claims;
    for (const auto id : addonObjects(cluster, "NodeClaim")) {
        const ParsedJson claim(cluster[id].meta.json);
        claims[symbolOf(claim["status"]["nodeName"])] = {conditionHolds(claim["status"], "Drifted"),
                                                         decodeTime(claim["status"]["lastPodEventTime"])};
    }
    return claims;
}

// A label that the node lacks says nothing, since a file may leave out those that Karpenter would have set.
std::string brokenRequirement(const Node& node, const NodePool& pool, const Prices& prices) {
    for (const Requirement& rule : pool.fromGroup ? std::vector<Requirement>() : pool.requirements) {
        std::optional<Symbol> value = node.meta.labels.find(rule.key);
        if (const InstanceType* type = value ? nullptr : prices.table().find(instanceTypeOf(node))) {
            value = labelsOf(*type, pool.autoMode).find(rule.key);
        }
        if (value && !rule.accepts(value)) {
            return fmt::format("NodePool {} wants {}, and it has {}", pool.name, rule.str(), *value);
        }
    }
    return {};
}

// It also serves EKS Auto Mode, which is Karpenter with pools and node classes of its own.
class Karpenter final : public Cloneable<Karpenter, NodeAutoscaler> {
    bool isAutoMode() const { return addon() == autoModeName; }

    std::vector<NodePool> ownPools(const Cluster& cluster) const {
        const AddonSettings settings(cluster, addon().str());
        const bool shares = AddonSettings(cluster, autoModeName).enabled();
        std::vector<NodePool> pools;
        const auto isTaken = [&](Symbol name) { return std::ranges::count(pools, name, &NodePool::name) > 0; };
        for (const auto id : addonObjects(cluster, "NodePool")) {
            pools.push_back(readNodePool(cluster, cluster[id]));
        }
        for (const std::string& name : isAutoMode() ? split(settings.text("pools"), ',') : std::vector<std::string>()) {
            if (name != "none" && !isTaken(Symbol(name))) {
                pools.push_back(builtInPool(name));
            }
        }
        const bool takesGroups = !isAutoMode() && settings.isOn("all-nodes");
        for (const NodeGroup& group : takesGroups ? nodeGroupsOf(*m_atStart, *m_atStart) : std::vector<NodeGroup>()) {
            if (!isTaken(group.label.value) && !m_poolsSeen.contains(group.label.value)) {
                pools.push_back(poolLike(group));
            }
        }
        std::erase_if(pools, [&](const NodePool& pool) { return shares && pool.autoMode != isAutoMode(); });
        return pools;
    }

    Timing refresh(const Simulation& simulation) override {
        const Cluster& cluster = simulation.cluster();
        if (!m_atStart) {
            m_atStart = std::make_shared<const Cluster>(cluster);
            m_claims = std::make_shared<const std::map<Symbol, ClaimFacts>>(readClaims(cluster));
            m_since = simulation.now();
        }
        const auto former =
            std::exchange(m_catalog, std::make_shared<const Catalog>(cluster, ownPools(cluster), std::vector<PodId>()));
        if (former) {
            rememberDigests(cluster, *former);
        }
        for (const NodePool& pool : m_catalog->pools()) {
            if (cluster.all<AddonObject>().find({}, pool.name, Symbol("NodePool")) != nullptr) {
                m_poolsSeen[pool.name] = pool.terminationGracePeriod;
            }
        }
        const AddonSettings settings(cluster, addon().str());
        m_heedsPreferences = settings.text("preference-policy") == "respect";
        m_spotToSpot = settings.isOn("spot-to-spot");
        m_disrupts = settings.isOn("disruption");
        m_failed = {};
        return {batchTime, pollInterval, settings.duration("node-start-time")};
    }

    // Nodes keep the template that they were made from, so changing it back ends their drift.
    void rememberDigests(const Cluster& cluster, const Catalog& former) {
        const auto remember = [&](Symbol name, const Node& node) {
            const NodePool* was = former.poolOf(node);
            const NodePool* is = m_catalog->poolOf(node);
            if (was != nullptr && is != nullptr && was->digest != is->digest) {
                m_madeFrom.try_emplace(name, was->digest);
            }
        };
        for (const NodeId id : cluster.nodes()) {
            remember(cluster[id].meta.name, cluster[id]);
        }
        for (const Launch& each : launches()) {
            remember(each.name, each.shape->node);
        }
    }

    // The first search is made here, so that every fork of a sweep has its failures already.
    void start(Simulation& simulation) override {
        NodeAutoscaler::start(simulation);
        if (m_disrupts) {
            const Trial trial = outlook(simulation.cluster());
            Disruption(situationOf(simulation, trial, {}), m_failed).find();
        }
    }

    void podChanged(Simulation& simulation, PodId id, const Pod& before) override {
        NodeAutoscaler::podChanged(simulation, id, before);
        const Cluster& cluster = simulation.cluster();
        const Pod& pod = cluster[id];
        const bool moved = before.occupies() != pod.occupies() || before.terminating() != pod.terminating();
        if (!pod.node.valid() || (!moved && before.shape == pod.shape)) {
            return;
        }
        if (moved && !belongsToNode(pod)) {
            m_lastPodEvent[pod.node] = simulation.now();
        }
        if (!pod.occupies() && !cluster[pod.node].unschedulable && !removals().contains(pod.node)) {
            m_failed = {};
        }
        m_failed.single.erase(pod.node);
        m_failed.several.clear();
    }

    void nodeChanged(Simulation& simulation, NodeId id, const Node* before) override {
        NodeAutoscaler::nodeChanged(simulation, id, before);
        const Node& node = simulation.cluster()[id];
        if (before == nullptr || node.taints.size() < before->taints.size() ||
            node.meta.labels != before->meta.labels) {
            m_failed = {};
        }
        if (!m_catalog->knowsZone(node.zone())) {
            refreshSoon();
        }
    }

    // The outlook without the nodes that are leaving, and the pods that need a place in it.
    std::vector<PodId> podsOnTheMove(Simulation& simulation, Trial& trial) {
        std::vector<PodId> pods = unschedulablePods(simulation);
        for (const auto& [id, removal] : removals()) {
            std::ranges::copy(trial.takeAway(id), std::back_inserter(pods));
        }
        return pods;
    }

    void grow(Simulation& simulation) override {
        Trial trial = outlook(simulation.cluster());
        const std::vector<PodId> pods = podsOnTheMove(simulation, trial);
        if (pods.empty()) {
            return;
        }
        if (std::ranges::any_of(m_catalog->pools(), &StockedPool::takesAnyValue)) {
            m_catalog = std::make_shared<const Catalog>(simulation.cluster(), ownPools(simulation.cluster()), pods);
        }
        Planner planner(trial, *m_catalog, m_heedsPreferences);
        const std::vector<PodId> left = planner.place(pods);
        const std::vector<Purchase> purchases = planner.purchases();
        for (const PodId pod : pods) {
            expectOn(trial, pod);
        }
        for (const Purchase& purchase : purchases) {
            buy(simulation, purchase, "");
        }
        // A plan charges a pool for its largest choice, so the next one may find room for more.
        if (purchases.empty()) {
            declineAll(simulation, left, [&](PodId pod) { return planner.whyNoPool(pod); });
        }
    }

    Symbol buy(Simulation& simulation, const Purchase& purchase, const std::string& more) {
        const NodeTemplate& offering = *purchase.offerings.front();
        Resources requested;
        for (const PodId pod : purchase.pods) {
            requested.add(simulation.cluster()[pod].shape->requests);
        }
        for (const Symbol key : purchase.pool->assumedMet) {
            simulation.noteUnknown(fmt::format("NodePool {} has a requirement on {}, which the instance table does not "
                                               "hold, so its new nodes are only assumed to meet it.",
                                               purchase.pool->name, key));
        }
        const auto amounts = [](const Resources& each) {
            return fmt::format("{} cpu and {}", formatAmount(names::cpu, each.cpu),
                               formatAmount(names::memory, each.memory));
        };
        return launch(
            simulation, offering, fmt::format("{}-{}", purchase.pool->name, isAutoMode() ? "auto" : "k"), purchase.pods,
            fmt::format("{}; the cheapest of NodePool {} that holds {}{}", more, purchase.pool->name,
                        amounts(requested),
                        offering.daemons.empty() ? "" : ", beside " + amounts(offering.overhead) + " for DaemonSets"));
    }

    void retire(Simulation& simulation, NodeId id, std::string reason, std::optional<Seconds> forceAfter,
                std::vector<Symbol> replacements = {}) {
        remove(simulation, {.node = id,
                            .reason = std::move(reason),
                            .taint = {Symbol("karpenter.sh/disrupted"), {}, Effect::NoSchedule},
                            .replacements = std::move(replacements),
                            .forceAfter = forceAfter,
                            .evictsTolerating = false,
                            .sparedUntil = protectedUntil});
    }

    // These heed no budget, and wait for no replacement. Returns when the next expires.
    std::optional<Seconds> retireExpiredAndOrphans(Simulation& simulation) {
        const Cluster& cluster = simulation.cluster();
        std::optional<Seconds> next;
        for (const NodeId id : std::vector(cluster.nodes())) {
            const NodePool* pool = removals().contains(id) ? nullptr : m_catalog->poolOf(cluster[id]);
            const auto seen = m_poolsSeen.find(cluster[id].meta.labels.valueOf(names::nodePool));
            if (seen != m_poolsSeen.end() && !removals().contains(id) &&
                cluster.all<AddonObject>().find({}, seen->first, Symbol("NodePool")) == nullptr) {
                retire(simulation, id, fmt::format("its NodePool, {}, was deleted", seen->first), seen->second);
            } else if (pool != nullptr && pool->expireAfter && m_disrupts) {
                const Seconds end =
                    (cluster[id].meta.created > 0 ? cluster[id].meta.created : m_since) + *pool->expireAfter;
                if (end > simulation.now()) {
                    keepEarlier(next, end);
                } else {
                    retire(simulation, id,
                           fmt::format("it has reached its expireAfter of {}", formatDuration(*pool->expireAfter)),
                           pool->terminationGracePeriod);
                }
            }
        }
        return next;
    }

    Seconds quietSince(const Cluster& cluster, NodeId id) const {
        if (const auto seen = m_lastPodEvent.find(id); seen != m_lastPodEvent.end()) {
            return seen->second;
        }
        const auto claim = m_claims->find(cluster[id].meta.name);
        std::optional<Seconds> latest = claim == m_claims->end() ? std::nullopt : claim->second.lastPodEvent;
        for (const PodId pod : latest ? std::vector<PodId>() : movablePodsOn(cluster, id)) {
            latest = std::max(latest.value_or(0), cluster[pod].created);
        }
        return std::max(latest > 0 ? *latest : m_since, cluster[id].meta.created);
    }

    std::string driftOf(const Node& node, const NodePool& pool) const {
        if (const auto made = m_madeFrom.find(node.meta.name);
            made != m_madeFrom.end() && made->second != pool.digest) {
            return fmt::format("the template or the node class of NodePool {} has changed", pool.name);
        }
        const auto claim = m_claims->find(node.meta.name);
        return claim != m_claims->end() && claim->second.drifted ? "its NodeClaim says so"
                                                                 : brokenRequirement(node, pool, m_catalog->prices());
    }

    Disruption::Situation situationOf(const Simulation& simulation, const Trial& trial,
                                      const std::set<NodeId>& awaited) const {
        const Cluster& cluster = simulation.cluster();
        Disruption::Situation situation{
            cluster,     trial, *m_catalog, {}, {}, simulation.now(), simulation.options().horizon, m_heedsPreferences,
            m_spotToSpot};
        for (const NodeId id : cluster.nodes()) {
            const Node& node = cluster[id];
            const StockedPool* pool = m_catalog->poolOf(node);
            if (pool != nullptr && removals().contains(id)) {
                ++situation.leaving[pool];
            } else if (pool != nullptr) {
                Member member{id, pool, quietSince(cluster, id), driftOf(node, *pool)};
                member.busy = awaited.contains(id) ? "pods are on their way to it" : "";
                member.busy = isStarting(id) ? "it still has a startup taint" : member.busy;
                member.busy =
                    node.conditions.ready != Readiness::Ready || node.kubeletDown ? "it is not Ready" : member.busy;
                member.newUntil =
                    id.index >= m_atStart->all<Node>().capacity() ? node.meta.created + nominationTime : 0;
                situation.members.push_back(std::move(member));
            }
        }
        return situation;
    }

    void shrink(Simulation& simulation) override {
        const std::optional<Seconds> expiry = retireExpiredAndOrphans(simulation);
        // Were every expiry awaited, no run would ever end.
        alsoLookAt(simulation, expiry, expiry < m_since + simulation.options().horizon);
        if (m_disrupts) {
            lookAgainAt(simulation,
                        m_proposal && simulation.now() < m_proposal->due ? m_proposal->due : disrupt(simulation));
        }
    }

    // Returns when to look again, even if nothing changes.
    std::optional<Seconds> disrupt(Simulation& simulation) {
        Trial trial = outlook(simulation.cluster());
        std::vector<PodId> moving = podsOnTheMove(simulation, trial);
        sortLargestFirst(simulation.cluster(), moving);
        std::set<NodeId> awaited;
        for (const PodId pod : moving) {
            awaited.insert(trial.placeOnExisting(pod));
        }
        for (const auto& [id, removal] : removals()) {
            for (const Symbol name : removal.terms().replacements) {
                awaited.insert(simulation.cluster().findNode(name));
            }
        }
        FailedAttempts passing; // what fails while pods and nodes are on the move may work afterwards
        const bool calm = launches().empty() && removals().empty();
        Disruption disruption(situationOf(simulation, trial, awaited), calm ? m_failed : passing = m_failed);
        const std::optional<Proposal> proposal = std::exchange(m_proposal, {});
        std::optional<Command> command =
            proposal ? disruption.confirm(proposal->motive, proposal->nodes) : std::nullopt;
        const bool confirmed = command.has_value();
        command = confirmed ? command : disruption.find();
        std::optional<Seconds> next;
        if (!command) {
            next = disruption.nextChance();
        } else if (confirmed || command->motive == Motive::Drifted) {
            carryOut(simulation, *command);
        } else {
            next = simulation.now() + confirmationTime;
            m_proposal = {command->motive, command->nodes, *next};
        }
        setKept(disruption.takeKept());
        return next;
    }

    void carryOut(Simulation& simulation, const Command& command) {
        std::vector<std::string> leaving;
        for (const NodeId id : command.nodes) {
            leaving.push_back(simulation.cluster()[id].meta.name.str());
        }
        std::vector<Symbol> replacements;
        for (const Purchase& purchase : command.replacements) {
            replacements.push_back(buy(simulation, purchase, ", in place of " + listSome(leaving)));
        }
        for (const NodeId id : command.nodes) {
            retire(simulation, id, command.why, m_catalog->poolOf(simulation.cluster()[id])->terminationGracePeriod,
                   replacements);
        }
    }

    void noteGaps(Simulation& simulation) const override {
        const Cluster& cluster = simulation.cluster();
        std::set<std::string> absent;
        for (const NodeId id : cluster.nodes()) {
            const Symbol name = cluster[id].meta.labels.valueOf(names::nodePool);
            const bool isOwn = cluster[id].meta.labels.has(Symbol("eks.amazonaws.com/compute-type")) == isAutoMode();
            if (!name.empty() && isOwn && m_catalog->poolOf(cluster[id]) == nullptr && !m_poolsSeen.contains(name) &&
                cluster.all<AddonObject>().find({}, name, Symbol("NodePool")) == nullptr) {
                absent.insert(name.str());
            }
        }
        for (const std::string& name : absent) {
            simulation.noteUnknown(
                fmt::format("NodePool {} has nodes, but is not in the input, so what becomes of them is "
                            "unknown. Add it (kubectl get nodepools -o yaml).",
                            name));
        }
        if (m_catalog->pools().empty() && m_poolsSeen.empty()) {
            simulation.note(
                {"no-node-pool",
                 Severity::Info,
                 {},
                 "There is no NodePool, so Karpenter does nothing. Apply one, or take each node group for one "
                 "with: configure karpenter all-nodes=true"});
        }
    }

    struct Proposal {
        Motive motive = Motive::Empty;
        std::vector<NodeId> nodes;
        Seconds due = 0;
    };

    std::shared_ptr<const Catalog> m_catalog;
    std::shared_ptr<const Cluster> m_atStart;
    std::shared_ptr<const std::map<Symbol, ClaimFacts>> m_claims; // by node
    Seconds m_since = 0;
    bool m_heedsPreferences = true;
    bool m_spotToSpot = false;
    bool m_disrupts = true;
    std::map<Symbol, std::optional<Seconds>> m_poolsSeen; // each with its terminationGracePeriod
    std::map<Symbol, std::size_t> m_madeFrom;             // by node: its pool's digest before that first changed
    std::map<NodeId, Seconds> m_lastPodEvent;
    FailedAttempts m_failed;
    std::optional<Proposal> m_proposal;
};

std::vector<AddonSetting> settingsWith(AddonSetting own) {
    using Type = AddonSetting::Type;
    return {
        std::move(own),
        {"node-start-time", Type::Duration, "1m", "assumed, from a launch to a Ready node"},
        {"disruption", Type::Boolean, "true", "whether it consolidates, replaces drifted nodes and expires old ones"},
        {"spot-to-spot", Type::Boolean, "false", "the feature gate SpotToSpotConsolidation"},
        {"preference-policy",
         Type::Choice,
         "respect",
         "whether a pod's preferences are first tried as rules",
         {"respect", "ignore"}}};
}

Result<void> checkBuiltInPools(std::string_view text) {
    const auto isKnown = [](const std::string& name) { return name == "general-purpose" || name == "system"; };
    return text == "none" || std::ranges::all_of(split(text, ','), isKnown)
               ? Result<void>()
               : failure("it is general-purpose, system, both with a comma, or none");
}

bool hasPoolOrNode(const Cluster& cluster, bool autoMode) {
    static const Symbol computeType("eks.amazonaws.com/compute-type");
    return std::ranges::any_of(cluster.nodes(),
                               [&](NodeId id) {
                                   const Labels& own = cluster[id].meta.labels;
                                   return own.has(names::nodePool) && (own.valueOf(computeType) == "auto") == autoMode;
                               }) ||
           std::ranges::any_of(addonObjects(cluster, "NodePool"),
                               [&](auto id) { return readNodePool(cluster, cluster[id]).autoMode == autoMode; });
}

std::unique_ptr<Controller> makeKarpenter() {
    return std::make_unique<Karpenter>();
}

} // namespace
} // namespace whatif::karpenter

namespace whatif::addons {

Addon karpenter() {
    return {.name = "karpenter",
            .title = "Karpenter",
            .kinds = {"EC2NodeClass"},
            .sharedKinds = {"NodePool", "NodeClaim"},
            .workloads = {"karpenter"},
            .isPresent = [](const Cluster& cluster) { return karpenter::hasPoolOrNode(cluster, false); },
            .settings = karpenter::settingsWith({"all-nodes", AddonSetting::Type::Boolean, "false",
                                                 "take each node group for a NodePool too, as a comparison does"}),
            .makeController = karpenter::makeKarpenter};
}

Addon eksAutoMode() {
    return {.name = karpenter::autoModeName,
            .title = "EKS Auto Mode",
            .aliases = {"auto-mode"},
            .kinds = {"NodeClass"},
            .sharedKinds = {"NodePool", "NodeClaim"},
            .isPresent = [](const Cluster& cluster) { return karpenter::hasPoolOrNode(cluster, true); },
            .settings = karpenter::settingsWith({"pools",
                                                 AddonSetting::Type::Text,
                                                 "general-purpose,system",
                                                 "the built-in NodePools that are switched on",
                                                 {},
                                                 karpenter::checkBuiltInPools}),
            .makeController = karpenter::makeKarpenter};
}

} // namespace whatif::addons
