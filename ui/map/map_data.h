#pragma once

#include "map/workload_colours.h"

#include <algorithm>
#include <map>
#include <span>

namespace whatif {
struct Outcome;
struct PodPlace;
} // namespace whatif

// What the map draws, in flat arrays: groups hold runs of cards, and cards hold runs of tiles.
namespace whatif::ui {

struct PodTile {
    // Awaited keeps the place of a pod that comes after the playhead.
    enum class Look : std::uint8_t { Ready, NotReady, Terminating, Finished, Left, Awaited, Pending };

    static Look lookAt(const PodPlace& place);

    PodId pod;
    float width = 1; // in tile heights
    int colour = 0;
    Look look = Look::Ready;
    bool arrived = false;
    bool refused = false; // its eviction was, and it is still here
    bool dim = false;     // by a search or a selection

    bool operator==(const PodTile&) const = default;
    bool present() const { return look != Look::Left && look != Look::Awaited; }
    bool active() const { return look == Look::Ready || look == Look::NotReady; }
};

struct NodeCard {
    // Unseen is a node that pods name and the input lacks. Absent is one that exists only on the other side.
    enum class State : std::uint8_t { Working, Cordoned, Draining, Drained, DrainBlocked, Down, Absent, Unseen };

    NodeId node; // invalid when it is not on this side
    Symbol name;
    State state = State::Working;
    const Node* object = nullptr; // an absent node's is from another moment; null for an unseen one
    int taints = 0;               // other than those that the state or the pressure stands for
    bool pressure = false;        // of memory, disk or process ids, or with no network

    // Of a node that an autoscaler launches or removes during the steps.
    Symbol launchedBy;
    Symbol removedBy;
    std::optional<double> price; // an hour
    bool toCome = false;         // it joins after the playhead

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
    int awaited = 0;

    // `drain` is the state to show if the node is cordoned.
    void measure(const Resources& requested, State drain);
    void count(std::span<const PodTile> tiles);

    bool operator==(const NodeCard&) const = default;
    bool launched() const { return !launchedBy.empty() && node.valid(); }
    bool removed() const { return !removedBy.empty() && !node.valid() && !toCome; }
    bool cordoned() const { return state >= State::Cordoned && state <= State::DrainBlocked; }
    int pods() const { return static_cast<int>(tileCount) - left - awaited; }
    float fullest() const { return std::max({cpu, memory, podSlots, gpu.value_or(0)}); }
};

struct MapGroup {
    enum class Kind : std::uint8_t { Zone, NoZone, Unseen };

    Kind kind = Kind::Zone;
    Symbol name;
    int firstCard = 0;
    int cardCount = 0;

    bool operator==(const MapGroup&) const = default;
};

struct MapData {
    std::vector<MapGroup> groups;
    std::vector<NodeCard> cards;
    std::vector<PodTile> tiles;
    std::vector<PodTile> waiting; // the Pending pods, those of the steps first, and then by id
    std::unordered_map<Symbol, int> cardByName;
    // The tiles of a busy node before the steps. All tiles are scaled so that these fit, and so compare in size.
    std::vector<PodTile> yardstick;
    double typicalCpu = 0;
    std::vector<Symbol> shiftedZones;

    bool operator==(const MapData&) const = default;
    PodTile tileOf(PodId id, const Pod& pod, const WorkloadColours& colours) const;
    std::span<PodTile> tilesOf(const NodeCard& card) {
        return std::span(tiles).subspan(card.firstTile, card.tileCount);
    }
    std::span<const PodTile> tilesOf(const NodeCard& card) const {
        return std::span(tiles).subspan(card.firstTile, card.tileCount);
    }
    // -1 when there is none.
    int cardNamed(Symbol nodeName) const;
};

// In order, the pods that only one of the two has, or that are drawn differently in them. All, without a former one.
std::vector<PodId> changedPods(const Cluster* former, const Cluster& cluster);

// `cluster` is outcome.before or outcome.after. Both get the same cards, and a pod keeps its place on its card.
// Every pod gets a tile. Those that have not changed are copied from `former`, a map in the same colours that started
// from the same outcome.before.
MapData buildMapData(const Outcome& outcome, const Cluster& cluster, const WorkloadColours& colours,
                     const MapData* former, const std::vector<PodId>& changed);

// Takes the map of outcome.after back to when `moment` of the events had happened. No tile changes its place.
void rewindMap(MapData& map, const Outcome& outcome, const WorkloadColours& colours, std::size_t moment);

// False for those that only repeat a cordon or a condition.
bool isOwnTaint(const NodeCard& card, const Taint& taint);

} // namespace whatif::ui
