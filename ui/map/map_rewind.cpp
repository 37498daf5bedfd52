#include "addons/zonal_shift/zonal_shift.h"
#include "map/map_data.h"
#include "scenario/outcome.h"
#include "timeline/replay.h"

#include <unordered_set>

namespace whatif::ui {
namespace {

using Look = PodTile::Look;
using State = NodeCard::State;

bool takesRoom(const PodTile& tile) {
    return tile.present() && tile.look != Look::Finished;
}

class Rewind {
public:
    Rewind(const Outcome& outcome, std::span<const PodTile> waitingAtEnd, std::size_t moment)
        : m_outcome(outcome), m_pods(outcome.after.podCapacity()), m_nodes(outcome.after.all<Node>().capacity()) {
        for (const PodTile& tile : waitingAtEnd) {
            m_pods[tile.pod.index].waitsAtEnd = true;
        }
        const std::vector<Stretch> stretches = stretchesOf(outcome);
        m_stretch = *std::find_if(stretches.begin(), stretches.end() - 1,
                                  [&](const Stretch& stretch) { return stretch.endEvent > moment; });
        for (std::size_t index = 0; index < moment; ++index) {
            recall(outcome.events[index], index >= m_stretch.firstEvent);
        }
        for (std::size_t index = outcome.events.size(); index-- > moment;) {
            undo(outcome.events[index], index < m_stretch.endEvent);
        }
        m_begun = moment > m_stretch.firstEvent;
        for (NodeId id{0}; id.index < m_nodes.size(); ++id.index) {
            const NodePast& node = m_nodes[id.index];
            const bool joined = node.known || id.index < outcome.before.all<Node>().capacity();
            if (!joined) {
                m_toCome.insert(outcome.after[id].meta.name);
            } else if (node.changesLeft > 0 && !m_stretch.end->all<Node>().contains(id)) {
                m_leaving[outcome.after[id].meta.name] = id;
            }
        }
    }

    // A step changes the cluster's settings as it begins.
    const Cluster& settings() const { return m_begun ? *m_stretch.end : *m_stretch.start; }

    void restore(NodeCard& card, std::span<PodTile> tiles) const {
        const bool lasts = card.node.valid();
        Resources requested = lasts ? m_outcome.after.load(card.node).requested : Resources();
        for (PodTile& tile : tiles) {
            const PodPast& pod = m_pods[tile.pod.index];
            const bool counted = lasts && takesRoom(tile);
            tile.look = pod.unborn || pod.unbound ? Look::Awaited : pod.look.value_or(tile.look);
            tile.refused = pod.refused && tile.active();
            if (takesRoom(tile) != counted) {
                requested.add(m_outcome.after[tile.pod].shape->requests, counted ? -1 : 1);
            }
        }
        const bool isFresh = restoreNode(card);
        card.count(tiles);
        const auto drain = m_drains.find(card.node.index);
        card.measure(requested, drain != m_drains.end() ? drain->second : State::Cordoned);
        if (isFresh) {
            card.state = State::Working;
            card.taints = 0;
        }
    }

    // A pod that is bound as soon as it is made never waits.
    bool waits(PodId id) const {
        const PodPast& past = m_pods[id.index];
        if (past.unbound) {
            return !past.unborn && (past.turnedAway || id.index < m_outcome.before.podCapacity());
        }
        return past.look ? !past.unborn && past.look == Look::NotReady && m_outcome.after[id].nodeName.empty()
                         : past.waitsAtEnd;
    }

private:
    struct PodPast {
        std::optional<Look> look; // unless it is as at the end
        bool unborn = false;
        bool unbound = false;
        bool turnedAway = false;
        bool refused = false;
        bool waitsAtEnd = false;
    };

    struct NodePast {
        bool known = false;   // an event has told of it
        bool changed = false; // in this step
        int changesLeft = 0;  // in this step
    };

    bool hasChanged(NodeId node) const { return node.valid() && m_nodes[node.index].changed; }

    // Events do not hold a node's state, so from its first change in a step it is as the step leaves it. One that the
    // step removes stays until then. True for one that the step also made, whose only known state is still to come.
    bool restoreNode(NodeCard& card) const {
        const NodeId atStart = m_stretch.start->findNode(card.name);
        if (const auto leaving = m_leaving.find(card.name); leaving != m_leaving.end()) {
            card.node = leaving->second;
            const bool early = m_nodes[card.node.index].changesLeft > 1;
            const bool asAtStart = atStart == card.node && (early || !hasChanged(atStart));
            card.object = &(asAtStart ? *m_stretch.start : m_outcome.after)[card.node];
            return early && !asAtStart;
        }
        const NodeId atEnd = m_stretch.end->findNode(card.name);
        const bool changed = hasChanged(atStart) || hasChanged(atEnd);
        card.node = changed ? atEnd : atStart;
        card.object = card.node.valid() ? &(changed ? *m_stretch.end : *m_stretch.start)[card.node] : card.object;
        card.toCome = !card.node.valid() && m_toCome.contains(card.name);
        return false;
    }

    void recall(const Event& event, bool inThisStep) {
        if (event.type == EventType::EvictionRefused) {
            m_pods[event.pod.index].refused = true;
        } else if (event.type == EventType::Unschedulable) {
            m_pods[event.pod.index].turnedAway = true;
        } else if (event.type == EventType::Drained || event.type == EventType::Blocked) {
            m_drains[event.node.index] = event.type == EventType::Drained ? State::Drained : State::DrainBlocked;
        } else if (event.type == EventType::Scheduled) {
            m_drains.erase(event.node.index);
        } else if (event.type == EventType::NodeChanged) {
            m_nodes[event.node.index] = {.known = true, .changed = inThisStep};
        }
    }

    void undo(const Event& event, bool inThisStep) {
        if (event.pod.valid() && event.before != event.after) {
            PodPast& pod = m_pods[event.pod.index];
            pod.look = PodTile::lookAt(event.before);
            pod.unborn |= event.type == EventType::Created;
            pod.unbound |= event.type == EventType::Scheduled;
        } else if (inThisStep && (event.type == EventType::Drained || event.type == EventType::Blocked)) {
            m_drains[event.node.index] = State::Draining;
        } else if (inThisStep && event.type == EventType::NodeChanged) {
            ++m_nodes[event.node.index].changesLeft;
        }
    }

    const Outcome& m_outcome;
    Stretch m_stretch;
    std::vector<PodPast> m_pods;
    std::vector<NodePast> m_nodes;
    std::unordered_set<Symbol> m_toCome;
    std::unordered_map<Symbol, NodeId> m_leaving; // there now, and gone by the end of the step
    bool m_begun = false;
    std::unordered_map<std::uint32_t, State> m_drains;
};

} // namespace

void rewindMap(MapData& map, const Outcome& outcome, const WorkloadColours& colours, std::size_t moment) {
    const Rewind past(outcome, map.waiting, moment);
    for (NodeCard& card : map.cards) {
        past.restore(card, map.tilesOf(card));
    }
    map.shiftedZones = shiftedZones(past.settings());
    map.waiting.clear();
    for (PodId id{0}; id.index < outcome.after.podCapacity(); ++id.index) {
        if (past.waits(id)) {
            map.waiting.push_back(map.tileOf(id, outcome.after[id], colours));
            map.waiting.back().look = Look::Pending;
        }
    }
    std::ranges::stable_partition(map.waiting,
                                  [&](const PodTile& tile) { return tile.pod.index >= outcome.before.podCapacity(); });
}

} // namespace whatif::ui
