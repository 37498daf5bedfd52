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
        : m_outcome(outcome), m_cluster(cluster), m_colours(colours) {}

    MapData build() {
        m_map.typicalCpu = medianCpuRequest(m_outcome.before);
        if (&m_cluster == &m_outcome.after) {
            readEvents();
        }
        findPlaces();
        for (const auto& [key, places] : m_groups) {
            m_map.groups.push_back(
                {key.first, key.second, static_cast<int>(m_map.cards.size()), static_cast<int>(places.size())});
            for (const auto& [order, name] : places) {
                addCard(name);
            }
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
            } else if (event.type == EventType::Scheduled) {
                m_drains.erase(event.node.index);
            }
        }
    }

    bool existedBefore(PodId id) const { return id.index < m_outcome.before.podCapacity(); }

    // Of every moment, even those that the steps both add and delete. This side's is the one that counts.
    void findNodes() {
        const auto firstAdded = static_cast<std::uint32_t>(m_outcome.before.all<Node>().capacity());
        for (NodeId id{firstAdded}; id.index < m_outcome.after.all<Node>().capacity(); ++id.index) {
            m_nodes[m_outcome.after[id].meta.name] = &m_outcome.after[id];
        }
        for (const Cluster* side : {&m_outcome.before, &m_outcome.after, &m_cluster}) {
            for (const NodeId id : side->nodes()) {
                m_nodes[(*side)[id].meta.name] = &(*side)[id];
            }
        }
    }

    void findPlaces() {
        findNodes();
        for (const auto& [name, node] : m_nodes) {
            m_podsByPlace.try_emplace(name);
        }
        for (PodId id{0}; id.index < m_cluster.podCapacity(); ++id.index) {
            const Pod& pod = m_cluster[id];
            const bool noTrace = pod.gone && (pod.nodeName.empty() || (existedBefore(id) && m_outcome.before[id].gone));
            if (pod.unscheduled()) {
                m_map.waiting.push_back(m_map.tileOf(id, pod, m_colours));
            } else if (!noTrace) {
                m_podsByPlace[pod.nodeName].push_back(id);
            }
        }
        std::ranges::stable_partition(m_map.waiting, [&](const PodTile& tile) { return !existedBefore(tile.pod); });
        for (const auto& [name, pods] : m_podsByPlace) {
            std::pair group(MapGroup::Kind::Unseen, Symbol());
            if (const Node* node = m_nodes[name]) {
                group = {node->zone().empty() ? MapGroup::Kind::NoZone : MapGroup::Kind::Zone, node->zone()};
            }
            m_groups[group].emplace(naturalOrderKey(name.str()), name);
        }
    }

    PodTile tileOf(PodId id, const Pod& pod) const {
        PodTile tile = m_map.tileOf(id, pod, m_colours);
        tile.arrived = !existedBefore(id) || m_outcome.before[id].nodeName != pod.nodeName;
        tile.refused = pod.active() && m_refused.contains(id.index);
        return tile;
    }

    static void sortTiles(std::span<PodTile> tiles) {
        std::ranges::sort(tiles, {}, [](const PodTile& tile) {
            return tile.arrived ? std::tuple(true, 0.0F, 0, tile.pod)
                                : std::tuple(false, -tile.width, tile.colour, tile.pod);
        });
    }

    void addCard(Symbol name) {
        const std::vector<PodId>& pods = m_podsByPlace[name];
        NodeCard card{.node = m_cluster.findNode(name),
                      .name = name,
                      .object = m_nodes[name],
                      .firstTile = m_map.tiles.size(),
                      .tileCount = pods.size()};
        for (const PodId id : pods) {
            m_map.tiles.push_back(tileOf(id, m_cluster[id]));
        }
        sortTiles(m_map.tilesOf(card));
        card.count(m_map.tilesOf(card));
        const auto drain = m_drains.find(card.node.index);
        card.measure(card.node.valid() ? m_cluster.load(card.node).requested : Resources(),
                     drain != m_drains.end() ? drain->second : State::Cordoned);
        m_map.cardByName[name] = static_cast<int>(m_map.cards.size());
        m_map.cards.push_back(card);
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
    std::unordered_map<Symbol, const Node*> m_nodes;
    std::unordered_set<std::uint32_t> m_refused;
    std::unordered_map<std::uint32_t, State> m_drains;
    std::unordered_map<Symbol, std::vector<PodId>> m_podsByPlace;
    std::map<std::pair<MapGroup::Kind, Symbol>, std::map<std::string, Symbol>> m_groups;
    MapData m_map;
};

} // namespace

NumbersByName keepNumbers(const std::vector<std::string>& names, const NumbersByName& former) {
    NumbersByName numbers;
    std::unordered_set<int> taken;
    for (const std::string& name : names) {
        if (const auto kept = former.find(name); kept != former.end()) {
            numbers.insert(*kept);
            taken.insert(kept->second);
        }
    }
    int next = 0;
    for (const std::string& name : names) {
        while (taken.contains(next)) {
            ++next;
        }
        next += numbers.emplace(name, next).second ? 1 : 0;
    }
    return numbers;
}

WorkloadColours::WorkloadColours(const Cluster& before, const Cluster& after, const WorkloadColours* former)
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
    std::erase_if(order, [&](std::uint32_t index) { return m_tops[index].index != index; });
    std::vector<std::string> hued;
    std::vector<std::string> grey;
    for (const std::uint32_t index : order) {
        const Workload& workload = after[WorkloadId{index}];
        (workload.type == WorkloadKind::DaemonSet ? grey : hued).push_back(workload.key());
    }
    m_hues = keepNumbers(hued, former != nullptr ? former->m_hues : NumbersByName());
    m_greys = keepNumbers(grey, former != nullptr ? former->m_greys : NumbersByName());
    for (const std::uint32_t index : order) {
        const Workload& workload = after[WorkloadId{index}];
        m_numbers[index] =
            workload.type == WorkloadKind::DaemonSet ? -1 - m_greys[workload.key()] : m_hues[workload.key()];
    }
}

int WorkloadColours::of(const Pod& pod) const {
    return pod.owner.valid() ? of(pod.owner) : static_cast<int>(std::hash<std::string>()(pod.name) % 1000);
}

int MapData::cardNamed(Symbol nodeName) const {
    const auto found = cardByName.find(nodeName);
    return found != cardByName.end() ? found->second : -1;
}

PodTile MapData::tileOf(PodId id, const Pod& pod, const WorkloadColours& colours) const {
    // Where no pod has a request, all are wide enough for a name.
    const double size = typicalCpu > 0 ? static_cast<double>(pod.shape->requests.cpu) / typicalCpu : 2.5;
    return {.pod = id,
            .width = static_cast<float>(std::min(0.35 + 1.25 * size, 9.0)),
            .colour = colours.of(pod),
            .look = pod.unscheduled() ? PodTile::Look::Pending : PodTile::lookAt(PodPlace::of(pod))};
}

PodTile::Look PodTile::lookAt(const PodPlace& place) {
    if (!place.exists) {
        return Look::Left;
    }
    if (place.phase == Phase::Succeeded || place.phase == Phase::Failed) {
        return Look::Finished;
    }
    if (place.terminating) {
        return Look::Terminating;
    }
    return place.ready ? Look::Ready : Look::NotReady;
}

void NodeCard::count(std::span<const PodTile> tiles) {
    left = arrived = refused = awaited = 0;
    for (const PodTile& tile : tiles) {
        left += tile.look == PodTile::Look::Left ? 1 : 0;
        awaited += tile.look == PodTile::Look::Awaited ? 1 : 0;
        arrived += tile.arrived && tile.present() ? 1 : 0;
        refused += tile.refused ? 1 : 0;
    }
}

void NodeCard::measure(const Resources& requested, State drain) {
    if (!node.valid()) {
        state = object != nullptr ? State::Absent : State::Unseen;
        cpu = memory = podSlots = 0;
        taints = 0;
        pressure = false;
        return;
    }
    cpu = shareOf(requested.cpu, object->allocatable.cpu);
    memory = shareOf(requested.memory, object->allocatable.memory);
    podSlots = shareOf(requested.pods, object->allocatable.pods);
    gpu = gpuShare(requested, object->allocatable);
    const NodeConditions& conditions = object->conditions;
    pressure =
        conditions.memoryPressure || conditions.diskPressure || conditions.pidPressure || conditions.networkUnavailable;
    state = object->unschedulable ? drain : State::Working;
    if (object->kubeletDown || conditions.ready != Readiness::Ready) {
        state = State::Down;
    }
    taints = static_cast<int>(
        std::ranges::count_if(object->taints, [&](const Taint& taint) { return isOwnTaint(*this, taint); }));
}

bool isOwnTaint(const NodeCard& card, const Taint& taint) {
    static const std::array ofPressure{names::memoryPressure, names::diskPressure, names::pidPressure,
                                       names::networkUnavailable};
    if (taint.key == names::notReady || taint.key == names::unreachable) {
        return card.state != State::Down;
    }
    if (taint.key == names::unschedulable) {
        return !card.object->unschedulable;
    }
    return !card.pressure || std::ranges::count(ofPressure, taint.key) == 0;
}

MapData buildMapData(const Outcome& outcome, const Cluster& cluster, const WorkloadColours& colours) {
    return MapBuilder(outcome, cluster, colours).build();
}

} // namespace whatif::ui
