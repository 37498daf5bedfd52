#include "map/map_frame.h"

#include "model/names.h"

#include <unordered_set>

namespace whatif::ui {
namespace {

constexpr std::size_t mostGlides = 150;

// Those that its labels or its affinity name, or that of the one node that it is on.
std::set<Symbol> zonesOf(const Cluster& cluster, const PersistentVolume& volume) {
    std::set<Symbol> zones;
    for (const Symbol key : {names::zone, names::betaZone}) {
        const QString listed = QString::fromStdString(volume.meta.labels.valueOf(key).str());
        for (const QString& zone : listed.split(QStringLiteral("__"))) {
            zones.emplace(zone.toStdString());
        }
    }
    for (const NodeSelectorTerm& term : volume.nodeAffinity.terms) {
        for (const Requirement& rule : term.expressions) {
            for (const Symbol value : rule.op == Operator::In ? rule.values : std::vector<Symbol>()) {
                const Node* host = rule.key == names::hostname ? cluster.all<Node>().find(value) : nullptr;
                zones.insert(host != nullptr ? host->zone() : Symbol());
                zones.insert(rule.key.str().ends_with("/zone") ? value : Symbol());
            }
        }
    }
    zones.erase(Symbol());
    return zones;
}

using VolumesByZone = std::map<Symbol, std::vector<ZonalVolume>>;

VolumesByZone findVolumes(const Cluster& cluster) {
    VolumesByZone volumes;
    for (const auto id : cluster.all<PersistentVolume>().ids()) {
        const PersistentVolume& volume = cluster[id];
        const std::vector<PodId>& users = cluster.podIndex().usingClaim(volume.claimNamespace, volume.claimName);
        for (const Symbol zone : zonesOf(cluster, volume)) {
            volumes[zone].push_back({&volume, {.pod = users.empty() ? PodId() : users.back()}});
        }
    }
    return volumes;
}

// Each takes the look of its pod's tile. Those of the selected pod and of Pending ones come first, so they never fold.
void dressVolumes(MapFrame& frame) {
    std::unordered_map<std::uint32_t, const PodTile*> tiles;
    for (const ZoneNotes& zone : frame.zoneNotes) {
        for (const ZonalVolume& volume : zone.volumes) {
            tiles[volume.user.pod.index] = nullptr;
        }
    }
    for (const auto* list : {&frame.map.tiles, &frame.map.waiting}) {
        for (const PodTile& tile : *list) {
            if (const auto found = tiles.find(tile.pod.index); found != tiles.end() && tile.present()) {
                found->second = &tile;
            }
        }
    }
    for (ZoneNotes& zone : frame.zoneNotes) {
        for (ZonalVolume& volume : zone.volumes) {
            const PodTile* tile = tiles[volume.user.pod.index];
            volume.user = tile != nullptr ? *tile : PodTile{.colour = -1, .look = PodTile::Look::Left};
        }
        std::ranges::stable_sort(zone.volumes, {}, [&](const ZonalVolume& volume) {
            return std::tuple(!volume.user.pod.valid(), volume.user.pod != frame.selectedPod,
                              volume.user.look != PodTile::Look::Pending, volume.user.dim);
        });
    }
}

void placeCards(MapFrame& frame, const MapFrame* former) {
    const Outcome& outcome = *frame.scene->outcome;
    VolumesByZone volumes = findVolumes(frame.cluster());
    VolumesByZone otherSide = findVolumes(frame.scene->side == Side::After ? outcome.before : outcome.after);
    std::set<Symbol> zones;
    for (const VolumesByZone* side : {&volumes, &otherSide}) {
        for (const auto& [zone, list] : *side) {
            zones.insert(zone);
        }
    }
    frame.hasVolumes = !zones.empty();
    if (former != nullptr && former->scene == frame.scene && former->places.label == frame.settings.groupLabel) {
        frame.places = former->places;
        frame.places.continues = true;
    } else {
        frame.places = MapPlaces(frame.scene->map, frame.settings.groupLabel, zones,
                                 former != nullptr ? &former->places : nullptr);
    }
    frame.sectionCounts.resize(frame.places.sections.size());
    for (const MapPlaces::Zone& zone : frame.places.zones) {
        ZoneNotes& notes = frame.zoneNotes.emplace_back(ZoneNotes{.volumes = std::move(volumes[zone.name])});
        notes.shifted = std::ranges::count(frame.map.shiftedZones, zone.name) > 0;
        for (const int card : frame.places.cardsIn(zone.cells)) {
            notes.nodes += frame.map.cards[card].state != NodeCard::State::Absent ? 1 : 0;
            notes.pods += frame.map.cards[card].pods();
        }
    }
}

Answer::Weight weightOf(const NodeMarks& marks, const NodeMarks::Mark& mark) {
    if (mark.strength || (mark.tone == Tone::Bad && !marks.ofSelectedPod)) {
        return Answer::Weight::Whole;
    }
    return mark.tone == Tone::Bad || mark.tone == Tone::Warning ? Answer::Weight::Half : Answer::Weight::Dot;
}

void applyMarks(MapFrame& frame) {
    for (const auto& [name, mark] : frame.marks->byNode) {
        if (const int card = frame.map.cardNamed(name); card >= 0) {
            frame.cardNotes[card].answer = {.remark = {mark.text, mark.tone},
                                            .sign = mark.sign.isEmpty() ? marked(mark.tone, {}).trimmed() : mark.sign,
                                            .weight = weightOf(*frame.marks, mark),
                                            .strength = mark.strength.value_or(1),
                                            .graded = mark.strength.has_value()};
        }
    }
}

// Where the former picture stood in this one's events. Nothing when it showed another story.
std::optional<std::size_t> formerMoment(const MapFrame& frame, const MapFrame& former) {
    const Outcome& now = *frame.scene->outcome;
    const Outcome& then = *former.scene->outcome;
    if (&now == &then) {
        return former.moment();
    }
    const bool addsSteps = now.baseline == then.baseline && now.steps.size() > then.steps.size() &&
                           std::equal(then.steps.begin(), then.steps.end(), now.steps.begin(),
                                      [](const auto& one, const auto& other) { return one.step == other.step; });
    return addsSteps ? std::optional(stretchesOf(now)[then.steps.size()].firstEvent) : std::nullopt;
}

// The first pods that are placed or turned away by these events.
std::vector<PodId> podsOnTheMove(const Outcome& outcome, std::size_t first, std::size_t end) {
    std::vector<PodId> pods;
    std::unordered_set<std::uint32_t> seen;
    for (std::size_t index = first; index < end && pods.size() < mostGlides; ++index) {
        const Event& event = outcome.events[index];
        const bool moves = event.type == EventType::Scheduled || event.type == EventType::Unschedulable;
        if (moves && seen.insert(event.pod.index).second) {
            pods.push_back(event.pod);
        }
    }
    return pods;
}

// Null when the pod does not wait. The tray may hold a whole zone's pods, so this relies on its order.
const PodTile* waitingTile(const MapFrame& frame, PodId pod) {
    const auto orderOf = [&](PodId id) { return std::pair(id.index < frame.scene->outcome->before.podCapacity(), id); };
    const auto found = std::ranges::lower_bound(frame.map.waiting, orderOf(pod), {},
                                                [&](const PodTile& tile) { return orderOf(tile.pod); });
    return found != frame.map.waiting.end() && found->pod == pod ? &*found : nullptr;
}

const PodTile* findTile(const MapFrame& frame, PodId pod) {
    const int card = frame.cardOf(pod);
    const auto tiles = card >= 0 ? frame.map.tilesOf(frame.map.cards[card]) : std::span<const PodTile>();
    const auto found = std::ranges::find(tiles, pod, &PodTile::pod);
    return found != tiles.end() ? &*found : waitingTile(frame, pod);
}

void findGlides(MapFrame& frame, const MapFrame& former) {
    const std::optional<std::size_t> then = formerMoment(frame, former);
    if (!then || frame.scene->side == Side::Before) {
        return;
    }
    const std::size_t now = frame.moment();
    const bool forwards = *then < now;
    const MapFrame& earlier = forwards ? former : frame;
    const MapFrame& later = forwards ? frame : former;
    for (const PodId pod : podsOnTheMove(*frame.scene->outcome, std::min(*then, now), std::max(*then, now))) {
        const PodTile* tile = findTile(frame, pod);
        const PodId start =
            waitingTile(earlier, pod) != nullptr ? PodId() : frame.scene->successions.predecessorOf(pod);
        const PodId finish = waitingTile(later, pod) != nullptr ? PodId() : pod;
        if (tile != nullptr && start != finish) {
            frame.glides.push_back({{.pod = pod, .colour = tile->colour, .dim = tile->dim},
                                    forwards ? start : finish,
                                    forwards ? finish : start});
        }
    }
}

} // namespace

MapFrame::MapFrame(MapSources sources, const MapFrame* former)
    : MapSources(std::move(sources)), map(scene->map), cardNotes(map.cards.size()) {
    if (scene->side == Side::Before || settings.playhead >= scene->outcome->events.size()) {
        settings.playhead.reset();
    }
    if (settings.playhead) {
        rewindMap(map, *scene->outcome, scene->colours, *settings.playhead);
    }
    placeCards(*this, former);
    colourPods(*this, former);
    applySearch(*this);
    applySelection(*this);
    if (marks && !judged) {
        applyMarks(*this);
    }
    if (hasVolumes) {
        dressVolumes(*this);
    }
    if (former != nullptr) {
        findGlides(*this, *former);
    }
}

std::size_t MapFrame::moment() const {
    return scene->side == Side::Before ? 0 : settings.playhead.value_or(scene->outcome->events.size());
}

int MapFrame::cardOf(PodId pod) const {
    const bool placed = scene->knows(pod) && (!cluster()[pod].nodeName.empty() || cluster()[pod].finished());
    return placed ? map.cardNamed(cluster()[pod].nodeName) : -1;
}

} // namespace whatif::ui
