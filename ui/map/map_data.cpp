#include "map/map_data.h"

#include "model/names.h"
#include "scenario/outcome.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace whatif::ui {
namespace {

using State = NodeCard::State;

float shareOf(std::int64_t used, std::int64_t room) {
    if (room <= 0) {
        return used > 0 ? 1 : 0;
    }
    return static_cast<float>(static_cast<double>(used) / static_cast<double>(room));
}

std::optional<float> gpuShare(const Resources& requested, const Resources& allocatable) {
    std::optional<float> fullest;
    for (const auto& [name, amount] : allocatable.extended) {
        if (amount > 0 && name.str().find("gpu") != std::string::npos) {
            fullest = std::max(fullest.value_or(0), shareOf(requested.amountOf(name), amount));
        }
    }
    return fullest;
}

PodTile::Look lookOf(const Pod& pod) {
    if (pod.gone) {
        return PodTile::Look::Left;
    }
    if (!pod.active()) {
        return pod.finished() ? PodTile::Look::Finished : PodTile::Look::Terminating;
    }
    return pod.ready ? PodTile::Look::Ready : PodTile::Look::NotReady;
}

// Pads each number, so that node-2 comes before node-10.
std::string naturalOrderKey(const std::string& name) {
    std::string key;
    for (std::size_t start = 0; start < name.size();) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789", start), name.size()) - start;
        key.append(digits > 0 && digits < 8 ? 8 - digits : 0, '0').append(name, start, digits + 1);
        start += digits + 1;
    }
    return key + name;
}

double medianCpuRequest(const Cluster& cluster) {
    std::vector<std::int64_t> requests;
    for (const PodId id : cluster.pods()) {
        if (const std::int64_t cpu = cluster[id].shape->requests.cpu; cpu > 0) {
            requests.push_back(cpu);
        }
    }
    if (requests.empty()) {
        return 0;
    }
    const auto middle = requests.begin() + std::ssize(requests) / 2;
    std::ranges::nth_element(requests, middle);
    return static_cast<double>(*middle);
}

class MapBuilder {
public:
    MapBuilder(const Outcome& outcome, const Cluster& cluster, const WorkloadColours& colours)
        : m_outcome(outcome), m_cluster(cluster), m_colours(colours), m_typicalCpu(medianCpuRequest(outcome.before)) {}

    MapData build() {
        if (&m_cluster == &m_outcome.after) {
            readEvents();
        }
        findPlaces();
        for (const auto& [key, places] : m_groups) {
            MapGroup group{key.first, key.second, static_cast<int>(m_map.cards.size()),
                           static_cast<int>(places.size())};
            for (const auto& [order, name] : places) {
                addCard(name, group.kind == MapGroup::Kind::Unseen);
                group.pods += m_map.cards.back().pods();
            }
            m_map.groups.push_back(group);
        }
        chooseYardstick();
        return std::move(m_map);
    }

private:
    void readEvents() {
        for (std::size_t index = 0; index < m_outcome.events.size(); ++index) {
            const Event& event = m_outcome.events[index];
            if (event.type == EventType::EvictionRefused) {
                m_refused.insert(event.pod.index);
            } else if (event.type == EventType::Drained) {
                m_drains[event.node.index] = State::Drained;
            } else if (event.type == EventType::Blocked) {
                m_drains[event.node.index] = State::DrainBlocked;
            }
        }
    }

    bool existedBefore(PodId id) const { return id.index < m_outcome.before.podCapacity(); }

    const Node* findNode(Symbol name) const {
        for (const Cluster* side : {&m_cluster, &m_outcome.after, &m_outcome.before}) {
            if (const Node* node = side->all<Node>().find(name)) {
                return node;
            }
        }
        return nullptr;
    }

    void findPlaces() {
        for (const Cluster* side : {&m_outcome.before, &m_outcome.after}) {
            for (const NodeId id : side->nodes()) {
                m_podsByPlace.try_emplace((*side)[id].meta.name);
            }
        }
        for (PodId id{0}; id.index < m_cluster.podCapacity(); ++id.index) {
            const Pod& pod = m_cluster[id];
            const bool noTrace = pod.gone && (pod.nodeName.empty() || (existedBefore(id) && m_outcome.before[id].gone));
            if (!noTrace && !pod.unscheduled()) {
                m_podsByPlace[pod.nodeName].push_back(id);
            }
        }
        for (const auto& [name, pods] : m_podsByPlace) {
            std::pair group(MapGroup::Kind::Unseen, Symbol());
            if (const Node* node = findNode(name)) {
                group = {node->zone().empty() ? MapGroup::Kind::NoZone : MapGroup::Kind::Zone, node->zone()};
            }
            m_groups[group].emplace(naturalOrderKey(name.str()), name);
        }
    }

    PodTile tileOf(PodId id, const Pod& pod) const {
        // Where no pod has a request, all are wide enough for a name.
        const double size = m_typicalCpu > 0 ? static_cast<double>(pod.shape->requests.cpu) / m_typicalCpu : 2.5;
        return {.pod = id,
                .width = static_cast<float>(std::min(0.35 + 1.25 * size, 9.0)),
                .colour = m_colours.of(pod),
                .look = lookOf(pod),
                .arrived = !existedBefore(id) || m_outcome.before[id].nodeName != pod.nodeName,
                .refused = pod.active() && m_refused.contains(id.index)};
    }

    static void sortTiles(std::span<PodTile> tiles) {
        std::ranges::sort(tiles, {}, [](const PodTile& tile) {
            return tile.arrived ? std::tuple(true, 0.0F, 0, tile.pod)
                                : std::tuple(false, -tile.width, tile.colour, tile.pod);
        });
    }

    void addCard(Symbol name, bool unseen) {
        NodeCard card{.node = m_cluster.findNode(name), .name = name, .firstTile = m_map.tiles.size()};
        for (const PodId id : m_podsByPlace[name]) {
            const PodTile& tile = m_map.tiles.emplace_back(tileOf(id, m_cluster[id]));
            const bool left = tile.look == PodTile::Look::Left;
            ++card.tileCount;
            card.left += left ? 1 : 0;
            card.arrived += tile.arrived && !left ? 1 : 0;
            card.refused += tile.refused ? 1 : 0;
        }
        sortTiles(std::span(m_map.tiles).subspan(card.firstTile));
        card.state = unseen ? State::Unseen : State::Absent;
        if (card.node.valid()) {
            describeNode(card);
        }
        m_map.cardByName[name] = static_cast<int>(m_map.cards.size());
        m_map.cards.push_back(card);
    }

    void describeNode(NodeCard& card) const {
        const Node& node = m_cluster[card.node];
        const Resources& requested = m_cluster.load(card.node).requested;
        card.cpu = shareOf(requested.cpu, node.allocatable.cpu);
        card.memory = shareOf(requested.memory, node.allocatable.memory);
        card.podSlots = shareOf(requested.pods, node.allocatable.pods);
        card.gpu = gpuShare(requested, node.allocatable);
        card.taints = static_cast<int>(
            std::ranges::count_if(node.taints, [](const Taint& taint) { return taint.key != names::unschedulable; }));
        card.state = State::Working;
        if (node.kubeletDown || node.conditions.ready != Readiness::Ready) {
            card.state = State::Down;
        } else if (node.unschedulable) {
            const auto drain = m_drains.find(card.node.index);
            card.state = drain != m_drains.end() && card.arrived == 0 ? drain->second : State::Cordoned;
        }
    }

    void chooseYardstick() {
        const Cluster& before = m_outcome.before;
        std::vector<std::pair<float, Symbol>> totals;
        for (const NodeCard& card : m_map.cards) {
            float total = 0;
            for (const PodId id : before.podsNaming(card.name)) {
                total += tileOf(id, before[id]).width;
            }
            totals.emplace_back(total, card.name);
        }
        if (totals.empty()) {
            return;
        }
        const auto busy = totals.begin() + std::ssize(totals) * 9 / 10;
        std::ranges::nth_element(totals, busy);
        for (const PodId id : before.podsNaming(busy->second)) {
            m_map.yardstick.push_back(tileOf(id, before[id]));
        }
        sortTiles(m_map.yardstick);
    }

    const Outcome& m_outcome;
    const Cluster& m_cluster;
    const WorkloadColours& m_colours;
    double m_typicalCpu;
    std::unordered_set<std::uint32_t> m_refused;
    std::unordered_map<std::uint32_t, State> m_drains;
    std::unordered_map<Symbol, std::vector<PodId>> m_podsByPlace;
    std::map<std::pair<MapGroup::Kind, Symbol>, std::map<std::string, Symbol>> m_groups;
    MapData m_map;
};

} // namespace

WorkloadColours::WorkloadColours(const Cluster& before, const Cluster& after)
    : m_numbers(after.all<Workload>().capacity()) {
    for (WorkloadId id{0}; id.index < m_numbers.size(); ++id.index) {
        m_tops.push_back((id.index < before.all<Workload>().capacity() ? before : after).topOwnerOf(id));
    }
    std::vector<std::int64_t> cpu(m_numbers.size());
    for (const PodId id : before.pods()) {
        if (const WorkloadId top = topOwnerOf(before[id]); top.valid()) {
            cpu[top.index] += before[id].shape->requests.cpu + 1;
        }
    }
    std::vector<std::uint32_t> order(m_numbers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::uint32_t index) { return std::pair(-cpu[index], index); });
    int hues = 0;
    int greys = 0;
    for (const std::uint32_t index : order) {
        if (m_tops[index].index == index) {
            m_numbers[index] = after[WorkloadId{index}].type == WorkloadKind::DaemonSet ? --greys : hues++;
        }
    }
}

int WorkloadColours::of(const Pod& pod) const {
    return pod.owner.valid() ? of(pod.owner) : static_cast<int>(std::hash<std::string>()(pod.name) % 1000);
}

int MapData::cardNamed(Symbol nodeName) const {
    const auto found = cardByName.find(nodeName);
    return found != cardByName.end() ? found->second : -1;
}

std::vector<int> MapData::groupSizes() const {
    std::vector<int> sizes(groups.size());
    std::ranges::transform(groups, sizes.begin(), &MapGroup::cardCount);
    return sizes;
}

MapData buildMapData(const Outcome& outcome, const Cluster& cluster, const WorkloadColours& colours) {
    return MapBuilder(outcome, cluster, colours).build();
}

} // namespace whatif::ui
