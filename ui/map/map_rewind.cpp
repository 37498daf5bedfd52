#include "map/map_data.h"
#include "scenario/outcome.h"
#include "timeline/replay.h"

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
        : m_outcome(outcome), m_pods(outcome.after.podCapacity()),
          m_changedNodes(outcome.after.all<Node>().capacity()) {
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
    }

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
        // Events do not hold a node's state, so from its first change in a step it is as the step leaves it.
        const NodeId atStart = m_stretch.start->findNode(card.name);
        const NodeId atEnd = m_stretch.end->findNode(card.name);
        const bool changed = hasChanged(atStart) || hasChanged(atEnd);
        const Cluster& cluster = changed ? *m_stretch.end : *m_stretch.start;
        card.node = changed ? atEnd : atStart;
        card.object = card.node.valid() ? &cluster[card.node] : card.object;
        card.count(tiles);
        const auto drain = m_drains.find(card.node.index);
        card.measure(requested, drain != m_drains.end() ? drain->second : State::Cordoned);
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

    bool hasChanged(NodeId node) const { return node.valid() && m_changedNodes[node.index]; }

    void recall(const Event& event, bool inThisStep) {
        if (event.type == EventType::EvictionRefused) {
            m_pods[event.pod.index].refused = true;
        } else if (event.type == EventType::Unschedulable) {
            m_pods[event.pod.index].turnedAway = true;
        } else if (event.type == EventType::Drained || event.type == EventType::Blocked) {
            m_drains[event.node.index] = event.type == EventType::Drained ? State::Drained : State::DrainBlocked;
        } else if (event.type == EventType::Scheduled) {
            m_drains.erase(event.node.index);
        } else if (event.type == EventType::NodeChanged && inThisStep) {
            m_changedNodes[event.node.index] = true;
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
        }
    }

    const Outcome& m_outcome;
    Stretch m_stretch;
    std::vector<PodPast> m_pods;
    std::vector<bool> m_changedNodes;
    std::unordered_map<std::uint32_t, State> m_drains;
};

} // namespace

void rewindMap(MapData& map, const Outcome& outcome, const WorkloadColours& colours, std::size_t moment) {
    const Rewind past(outcome, map.waiting, moment);
    for (NodeCard& card : map.cards) {
        past.restore(card, map.tilesOf(card));
    }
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
