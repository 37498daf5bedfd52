#include "addons/karpenter/karpenter.h"

#include "addons/addon.h"
#include "addons/karpenter/disruption.h"
#include "addons/karpenter/doubts.h"
#include "addons/karpenter/history.h"
#include "addons/karpenter/own_pools.h"
#include "addons/objects.h"
#include "addons/timers.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"

#include <algorithm>

namespace whatif::karpenter {
namespace {

constexpr Seconds batchTime = 1;
constexpr Seconds pollInterval = 10;
constexpr Seconds confirmationTime = 15;
constexpr Seconds nominationTime = 20;

// It also serves EKS Auto Mode, which is Karpenter with pools and node classes of its own.
class Karpenter final : public Cloneable<Karpenter, NodeAutoscaler> {
public:
    bool finalize(Simulation& simulation, NodeId id) {
        const NodePool* pool = running() ? m_catalog->poolOf(simulation.cluster()[id]) : nullptr;
        if (pool != nullptr && !pool->fromGroup && !removals().contains(id)) {
            simulation.actAs(addon(),
                             [&] { retire(simulation, id, say("a step deletes it"), pool->terminationGracePeriod); });
        }
        return running() && removals().contains(id);
    }

private:
    bool isAutoMode() const { return addon() == autoModeName; }

    std::shared_ptr<const Catalog> catalogFor(const Cluster& cluster, const std::vector<PodId>& waiting) const {
        return std::make_shared<const Catalog>(cluster, poolsOwnedBy(addon(), cluster, baseline(), m_poolsSeen),
                                               waiting);
    }

    // Steps may have changed or deleted a pool before it was first switched on.
    void catchUp(const Cluster& cluster) {
        for (const auto id : addonObjects(baseline(), "NodePool")) {
            const NodePool was = readNodePool(baseline(), baseline()[id]);
            if (!ownsPool(addon(), was, cluster)) {
                continue;
            }
            m_poolsSeen[was.name] = was.terminationGracePeriod;
            const AddonObject* object = findNodePool(cluster, was.name);
            const NodePool is = object != nullptr ? readNodePool(cluster, *object) : was;
            for (const NodeId node : cluster.nodes()) {
                if (cluster[node].meta.labels.valueOf(names::nodePool) == was.name) {
                    m_history.notePoolChange(cluster[node].meta.name, &was, &is);
                }
            }
        }
    }

    Timing refresh(const Simulation& simulation) override {
        const Cluster& cluster = simulation.cluster();
        if (!m_catalog) {
            m_history = History(cluster, simulation.now());
            catchUp(cluster);
        }
        const auto former = std::exchange(m_catalog, catalogFor(cluster, {}));
        if (former) {
            for (const NodeId id : cluster.nodes()) {
                m_history.notePoolChange(cluster[id].meta.name, former->poolOf(cluster[id]),
                                         m_catalog->poolOf(cluster[id]));
            }
            for (const Launch& each : launches()) {
                m_history.notePoolChange(each.name, former->poolOf(each.shape->node),
                                         m_catalog->poolOf(each.shape->node));
            }
        }
        for (const NodePool& pool : m_catalog->pools()) {
            if (findNodePool(cluster, pool.name) != nullptr) {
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
            m_history.notePodEvent(pod.node, simulation.now());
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
            m_catalog = catalogFor(simulation.cluster(), pods);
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
        noteLaunchDoubts(simulation, purchase, baseline());
        const auto amounts = [](const Resources& each) {
            return say("{} cpu and {}", formatAmount(names::cpu, each.cpu), formatAmount(names::memory, each.memory));
        };
        return launch(
            simulation, offering, fmt::format("{}-{}", purchase.pool->name, isAutoMode() ? "auto" : "k"), purchase.pods,
            say("{}; the cheapest of NodePool {} that holds {}{}", more, purchase.pool->name, amounts(requested),
                offering.daemons.empty() ? "" : say(", beside {} for DaemonSets", amounts(offering.overhead))));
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
        for (const auto claim : deletedAddonObjects(cluster, "NodeClaim")) {
            if (const NodeId node = nodeOfClaim(cluster, cluster[claim]); node.valid()) {
                finalize(simulation, node);
            }
        }
        std::optional<Seconds> next;
        for (const NodeId id : std::vector(cluster.nodes())) {
            const NodePool* pool = removals().contains(id) ? nullptr : m_catalog->poolOf(cluster[id]);
            const auto seen = m_poolsSeen.find(cluster[id].meta.labels.valueOf(names::nodePool));
            if (seen != m_poolsSeen.end() && !removals().contains(id) &&
                findNodePool(cluster, seen->first) == nullptr) {
                retire(simulation, id, say("its NodePool, {}, was deleted", seen->first), seen->second);
            } else if (pool != nullptr && pool->expireAfter && m_disrupts) {
                const Seconds end =
                    (cluster[id].meta.created > 0 ? cluster[id].meta.created : m_history.since()) + *pool->expireAfter;
                if (end > simulation.now()) {
                    keepEarlier(next, end);
                } else {
                    retire(simulation, id,
                           say("it has reached its expireAfter of {}", formatDuration(*pool->expireAfter)),
                           pool->terminationGracePeriod);
                }
            }
        }
        return next;
    }

    std::string whyBusy(const Cluster& cluster, NodeId id, const std::set<NodeId>& awaited) const {
        if (cluster[id].conditions.ready != Readiness::Ready || cluster[id].kubeletDown) {
            return say("it is not Ready");
        }
        if (isStarting(id)) {
            return say("it still has a startup taint");
        }
        return awaited.contains(id) ? say("pods are on their way to it") : "";
    }

    Disruption::Situation situationOf(const Simulation& simulation, const Trial& trial,
                                      const std::set<NodeId>& awaited) const {
        const Cluster& cluster = simulation.cluster();
        Disruption::Situation situation{.cluster = cluster,
                                        .outlook = trial,
                                        .catalog = *m_catalog,
                                        .now = simulation.now(),
                                        .horizon = simulation.options().horizon,
                                        .heedsPreferences = m_heedsPreferences,
                                        .spotToSpot = m_spotToSpot};
        for (const NodeId id : cluster.nodes()) {
            const Node& node = cluster[id];
            const StockedPool* pool = m_catalog->poolOf(node);
            if (pool != nullptr && removals().contains(id)) {
                ++situation.leaving[pool];
            } else if (pool != nullptr) {
                const bool isNew = id.index >= baseline().all<Node>().capacity();
                situation.members.push_back({.id = id,
                                             .pool = pool,
                                             .quietSince = m_history.quietSince(cluster, id),
                                             .drift = m_history.driftOf(node, *pool, m_catalog->prices()),
                                             .busy = whyBusy(cluster, id, awaited),
                                             .newUntil = isNew ? node.meta.created + nominationTime : 0});
            }
        }
        return situation;
    }

    void shrink(Simulation& simulation) override {
        const std::optional<Seconds> expiry = retireExpiredAndOrphans(simulation);
        // Were every expiry awaited, no run would ever end.
        alsoLookAt(simulation, expiry, expiry < m_history.since() + simulation.options().horizon);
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
        leaving.reserve(command.nodes.size());
        for (const NodeId id : command.nodes) {
            leaving.push_back(simulation.cluster()[id].meta.name.str());
        }
        std::vector<Symbol> replacements;
        replacements.reserve(command.replacements.size());
        for (const Purchase& purchase : command.replacements) {
            replacements.push_back(buy(simulation, purchase, say(", in place of {}", listSome(leaving))));
        }
        for (const NodeId id : command.nodes) {
            retire(simulation, id, command.why, m_catalog->poolOf(simulation.cluster()[id])->terminationGracePeriod,
                   replacements);
        }
    }

    void noteDoubts(Simulation& simulation) const override {
        // Whoever switched it off meant to see the steps without it.
        if (!AddonSettings(simulation.cluster(), addon().str()).isGiven("enabled")) {
            noteUnheededEdits(simulation, baseline(), addon().str());
        }
        if (isAutoMode()) {
            noteForeignVolumes(simulation, baseline());
        }
    }

    void noteGaps(Simulation& simulation) const override {
        noteStaticPools(simulation, *m_catalog);
        noteMissingPools(simulation, *m_catalog, m_poolsSeen, isAutoMode());
    }

    struct Proposal {
        Motive motive = Motive::Empty;
        std::vector<NodeId> nodes;
        Seconds due = 0;
    };

    std::shared_ptr<const Catalog> m_catalog;
    bool m_heedsPreferences = true;
    bool m_spotToSpot = false;
    bool m_disrupts = true;
    SeenPools m_poolsSeen;
    History m_history;
    FailedAttempts m_failed;
    std::optional<Proposal> m_proposal;
};

} // namespace

std::unique_ptr<Controller> makeKarpenter() {
    return std::make_unique<Karpenter>();
}

NodeId nodeOfClaim(const Cluster& cluster, const AddonObject& object) {
    return object.kindName == "NodeClaim"
               ? cluster.findNode(Symbol(ParsedJson(object.meta.json)["status"]["nodeName"].text))
               : NodeId();
}

bool finalizeNode(Simulation& simulation, NodeId id) {
    return std::ranges::any_of(std::array<std::string_view, 2>{"karpenter", autoModeName}, [&](std::string_view name) {
        auto* controller = dynamic_cast<Karpenter*>(simulation.addon(Symbol(name)));
        return controller != nullptr && controller->finalize(simulation, id);
    });
}

} // namespace whatif::karpenter
