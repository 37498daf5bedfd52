#pragma once

#include "model/cluster.h"

#include <algorithm>
#include <span>

namespace whatif {
struct Outcome;
}

// What the map draws, in flat arrays: groups hold runs of cards, and cards hold runs of tiles.
namespace whatif::ui {

// Gives each topmost workload a number for workloadColour(): the largest get the clearest hues, and DaemonSets,
// which are everywhere, get greys. Steps do not change them.
class WorkloadColours {
public:
    WorkloadColours(const Cluster& before, const Cluster& after);

    WorkloadId topOwnerOf(const Pod& pod) const { return pod.owner.valid() ? m_tops[pod.owner.index] : WorkloadId(); }
    int of(WorkloadId workload) const { return m_numbers[m_tops[workload.index].index]; }
    int of(const Pod& pod) const;

private:
    std::vector<WorkloadId> m_tops;
    std::vector<int> m_numbers;
};

struct PodTile {
    enum class Look : std::uint8_t { Ready, NotReady, Terminating, Finished, Left };

    PodId pod;
    float width = 1; // in tile heights
    int colour = 0;
    Look look = Look::Ready;
    bool arrived = false;
    bool refused = false; // its eviction was, and it is still here
};

struct NodeCard {
    // Unseen is a node that pods name and the input lacks. Absent is one that exists only on the other side.
    enum class State : std::uint8_t { Working, Cordoned, Drained, DrainBlocked, Down, Absent, Unseen };

    NodeId node; // invalid when it is not on this side
    Symbol name;
    State state = State::Working;
    int taints = 0; // other than the one that a cordon adds

    // Shares of what is allocatable.
    float cpu = 0;
    float memory = 0;
    float podSlots = 0;
    std::optional<float> gpu;

    std::size_t firstTile = 0;
    std::size_t tileCount = 0;
    int left = 0;
    int arrived = 0;
    int refused = 0;

    int pods() const { return static_cast<int>(tileCount) - left; }
    float fullest() const { return std::max({cpu, memory, podSlots, gpu.value_or(0)}); }
};

struct MapGroup {
    enum class Kind : std::uint8_t { Zone, NoZone, Unseen };

    Kind kind = Kind::Zone;
    Symbol name;
    int firstCard = 0;
    int cardCount = 0;
    int pods = 0;
};

struct MapData {
    std::vector<MapGroup> groups;
    std::vector<NodeCard> cards;
    std::vector<PodTile> tiles;
    std::unordered_map<Symbol, int> cardByName;
    // The tiles of a busy node before the steps. All tiles are scaled so that these fit, and so compare in size.
    std::vector<PodTile> yardstick;

    std::span<const PodTile> tilesOf(const NodeCard& card) const {
        return std::span(tiles).subspan(card.firstTile, card.tileCount);
    }
    // -1 when there is none.
    int cardNamed(Symbol nodeName) const;
    std::vector<int> groupSizes() const;
};

// `cluster` is outcome.before or outcome.after. Both get the same cards, and a pod keeps its place on its card.
// Every pod that is not waiting for a node gets a tile.
MapData buildMapData(const Outcome& outcome, const Cluster& cluster, const WorkloadColours& colours);

} // namespace whatif::ui
