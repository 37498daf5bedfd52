#include "map/map_data.h"

#include "addons/capacity/prices.h"
#include "addons/capacity/turnover.h"
#include "addons/zonal_shift/zonal_shift.h"
#include "model/names.h"
#include "scenario/outcome.h"

#include <algorithm>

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
    MapBuilder(const Outcome& outcome, const Cluster& cluster, const WorkloadColours& colours, const MapData* former,
               const std::vector<PodId>& changed)
        : m_outcome(outcome), m_cluster(cluster), m_colours(colours), m_former(former), m_changed(changed),
          m_isChanged(std::max<std::size_t>(cluster.podCapacity(), changed.empty() ? 0 : changed.back().index + 1)),
          m_refused(cluster.podCapacity()) {
        for (const PodId id : changed) {
            m_isChanged[id.index] = true;
        }
    }

    MapData build() {
        m_map.typicalCpu = m_former != nullptr ? m_former->typicalCpu : medianCpuRequest(m_outcome.before);
        if (&m_cluster == &m_outcome.after) {
            readEvents();
        }
        findNodes();
        sortOutPods();
        m_map.tiles.reserve(m_cluster.podCapacity());
        m_map.cardByName.reserve(m_sites.size());
        for (const Site* site : sitesInOrder()) {
            if (m_map.groups.empty() || std::pair(m_map.groups.back().kind, m_map.groups.back().name) != site->group) {
                m_map.groups.push_back({site->group.first, site->group.second, static_cast<int>(m_map.cards.size())});
            }
            ++m_map.groups.back().cardCount;
            addCard(*site);
        }
        if (&m_cluster == &m_outcome.after) {
            markTurnover();
        }
        m_map.shiftedZones = shiftedZones(m_cluster);
        m_map.yardstick = m_former != nullptr ? m_former->yardstick : chooseYardstick();
        return std::move(m_map);
    }

private:
    // What becomes a card.
    struct Site {
        Symbol name;
        const Node* node = nullptr;
        const NodeCard* former = nullptr;
        std::vector<PodId> changedPods;
        std::pair<MapGroup::Kind, Symbol> group{MapGroup::Kind::Unseen, {}};
        std::string order;
    };

    void readEvents() {
        for (std::size_t index = 0; index < m_outcome.events.size(); ++index) {
            const Event& event = m_outcome.events[index];
            if (event.type == EventType::EvictionRefused) {
                m_refused[event.pod.index] = true;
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

    bool isKept(const PodTile& tile) const { return !m_isChanged[tile.pod.index]; }

    // Of every moment, even those that the steps both add and delete. This side's is the one that counts.
    void findNodes() {
        m_sites.reserve(m_outcome.after.all<Node>().capacity());
        const auto firstAdded = static_cast<std::uint32_t>(m_outcome.before.all<Node>().capacity());
        for (NodeId id{firstAdded}; id.index < m_outcome.after.all<Node>().capacity(); ++id.index) {
            m_sites[m_outcome.after[id].meta.name].node = &m_outcome.after[id];
        }
        for (const Cluster* side :
             {&m_cluster == &m_outcome.after ? &m_outcome.before : &m_outcome.after, &m_cluster}) {
            for (const NodeId id : side->nodes()) {
                m_sites[(*side)[id].meta.name].node = &(*side)[id];
            }
        }
    }

    void sortOutPods() {
        const auto kept = [this](const PodTile& tile) { return isKept(tile); };
        if (m_former != nullptr) {
            std::ranges::copy_if(m_former->waiting, std::back_inserter(m_map.waiting), kept);
            for (const MapGroup& group : m_former->groups) {
                for (const NodeCard& card : std::span(m_former->cards).subspan(group.firstCard, group.cardCount)) {
                    if (std::ranges::any_of(m_former->tilesOf(card), kept)) {
                        Site& site = m_sites[card.name];
                        site.former = &card;
                        site.group = site.node == card.object ? std::pair(group.kind, group.name) : site.group;
                    }
                }
            }
        }
        for (const PodId id : m_changed) {
            if (id.index >= m_cluster.podCapacity()) {
                break;
            }
            const Pod& pod = m_cluster[id];
            const bool noTrace = pod.gone && (pod.nodeName.empty() || (existedBefore(id) && m_outcome.before[id].gone));
            if (pod.unscheduled()) {
                m_map.waiting.push_back(m_map.tileOf(id, pod, m_colours));
            } else if (!noTrace) {
                m_sites[pod.nodeName].changedPods.push_back(id);
            }
        }
        std::ranges::sort(m_map.waiting, {},
                          [&](const PodTile& tile) { return std::pair(existedBefore(tile.pod), tile.pod); });
    }

    std::vector<const Site*> sitesInOrder() {
        std::vector<const Site*> sites;
        sites.reserve(m_sites.size());
        for (auto& [name, site] : m_sites) {
            site.name = name;
            site.order = naturalOrderKey(name.str());
            if (site.node != nullptr && site.group.first == MapGroup::Kind::Unseen) {
                const Symbol zone = site.node->zone();
                site.group = {zone.empty() ? MapGroup::Kind::NoZone : MapGroup::Kind::Zone, zone};
            }
            sites.push_back(&site);
        }
        std::ranges::sort(sites, [](const Site* one, const Site* other) {
            return one->group != other->group ? one->group < other->group : one->order < other->order;
        });
        return sites;
    }

    PodTile tileOf(PodId id, const Pod& pod) const {
        PodTile tile = m_map.tileOf(id, pod, m_colours);
        tile.arrived = !existedBefore(id) || m_outcome.before[id].nodeName != pod.nodeName;
        return tile;
    }

    static void sortTiles(std::span<PodTile> tiles) {
        std::ranges::sort(tiles, {}, [](const PodTile& tile) {
            return tile.arrived ? std::tuple(true, 0.0F, 0, tile.pod)
                                : std::tuple(false, -tile.width, tile.colour, tile.pod);
        });
    }

    void addCard(const Site& site) {
        NodeCard card{.node = m_cluster.findNode(site.name),
                      .name = site.name,
                      .object = site.node,
                      .firstTile = m_map.tiles.size()};
        if (site.former != nullptr) {
            std::ranges::copy_if(m_former->tilesOf(*site.former), std::back_inserter(m_map.tiles),
                                 [this](const PodTile& tile) { return isKept(tile); });
        }
        for (const PodId id : site.changedPods) {
            m_map.tiles.push_back(tileOf(id, m_cluster[id]));
        }
        card.tileCount = m_map.tiles.size() - card.firstTile;
        if (!site.changedPods.empty()) {
            sortTiles(m_map.tilesOf(card));
        }
        for (PodTile& tile : m_map.tilesOf(card)) {
            tile.refused = m_refused[tile.pod.index] && tile.active();
        }
        card.count(m_map.tilesOf(card));
        const auto drain = m_drains.find(card.node.index);
        card.measure(card.node.valid() ? m_cluster.load(card.node).requested : Resources(),
                     drain != m_drains.end() ? drain->second : State::Cordoned);
        m_map.cardByName[site.name] = static_cast<int>(m_map.cards.size());
        m_map.cards.push_back(card);
    }

    void markTurnover() {
        std::optional<Prices> prices;
        for (const NodeTurnover& turnover : turnoverOf(m_outcome.before, m_cluster, m_outcome.events)) {
            const Node& node = m_cluster[turnover.node];
            NodeCard& card = m_map.cards[m_map.cardNamed(node.meta.name)];
            card.launchedBy = turnover.launchedBy;
            card.removedBy = turnover.removedBy;
            card.price = (prices ? *prices : prices.emplace(m_cluster)).of(node);
        }
    }

    std::vector<PodTile> chooseYardstick() const {
        const Cluster& before = m_outcome.before;
        std::vector<std::pair<float, Symbol>> totals;
        for (const NodeCard& card : m_map.cards) {
            float total = 0;
            for (const PodId id : before.podsNaming(card.name)) {
                total += tileOf(id, before[id]).width;
            }
            if (total > 0 || before.findNode(card.name).valid()) {
                totals.emplace_back(total, card.name);
            }
        }
        if (totals.empty()) {
            return {};
        }
        const auto busy = totals.begin() + std::ssize(totals) * 9 / 10;
        std::ranges::nth_element(totals, busy);
        std::vector<PodTile> tiles;
        for (const PodId id : before.podsNaming(busy->second)) {
            tiles.push_back(tileOf(id, before[id]));
        }
        sortTiles(tiles);
        return tiles;
    }

    const Outcome& m_outcome;
    const Cluster& m_cluster;
    const WorkloadColours& m_colours;
    const MapData* m_former;
    const std::vector<PodId>& m_changed;
    std::vector<bool> m_isChanged;
    std::vector<bool> m_refused;
    std::unordered_map<std::uint32_t, State> m_drains;
    std::unordered_map<Symbol, Site> m_sites;
    MapData m_map;
};

} // namespace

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

std::vector<PodId> changedPods(const Cluster* former, const Cluster& cluster) {
    const auto drawnAlike = [](const Pod& one, const Pod& other) {
        return PodPlace::of(one) == PodPlace::of(other) && one.nodeName == other.nodeName && one.shape == other.shape &&
               one.owner == other.owner && one.name == other.name;
    };
    const std::size_t had = former != nullptr ? former->podCapacity() : 0;
    const std::size_t common = std::min(had, cluster.podCapacity());
    std::vector<PodId> changed;
    for (PodId id{0}; id.index < std::max(had, cluster.podCapacity()); ++id.index) {
        // Forks share what neither has changed, so the addresses settle nearly all of them.
        if (id.index >= common || (&(*former)[id] != &cluster[id] && !drawnAlike((*former)[id], cluster[id]))) {
            changed.push_back(id);
        }
    }
    return changed;
}

MapData buildMapData(const Outcome& outcome, const Cluster& cluster, const WorkloadColours& colours,
                     const MapData* former, const std::vector<PodId>& changed) {
    return MapBuilder(outcome, cluster, colours, former, changed).build();
}

} // namespace whatif::ui
