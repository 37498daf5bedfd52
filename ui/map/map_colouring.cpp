#include "map/map_frame.h"
#include "simulation/qos.h"
#include "style/plain_text.h"

#include <QLocale>

namespace whatif::ui {
namespace {

using Look = PodTile::Look;

// Numbers of workloadColour().
enum Hue : std::int8_t { Blue = 0, Green = 1, Amber = 2, Violet = 3, Yellow = 14, Grey = -1, PaleGrey = -3 };

// What a tile is one of. The legend lists them by rank.
struct Category {
    std::int64_t rank = 0;
    QString name;
    std::optional<int> colour; // none to take the next free hue
};

Category statusCategory(const Pod& pod, Look look) {
    switch (look) {
    case Look::Ready:
        return {0, Tr::tr("Ready"), Green};
    case Look::Pending:
        return {1, Tr::tr("Pending"), Yellow};
    case Look::NotReady:
        return pod.trouble.empty() ? Category{2, Tr::tr("Not ready"), Amber}
                                   : Category{3, Tr::tr("Failing"), alarmColour};
    case Look::Terminating:
        return {4, Tr::tr("Terminating"), Violet};
    case Look::Finished:
        return pod.phase == Phase::Failed ? Category{3, Tr::tr("Failing"), alarmColour}
                                          : Category{5, Tr::tr("Completed"), Grey};
    default:
        return {6, Tr::tr("Gone"), PaleGrey};
    }
}

Category categorize(Colouring colouring, const Pod& pod, Look look) {
    if (colouring == Colouring::Namespace) {
        return {0, shown(pod.ns()), {}};
    }
    if (colouring == Colouring::Qos) {
        const QosClass qos = qosOf(pod.spec());
        const auto index = static_cast<int>(qos);
        return {-index, shown(qosName(qos)), std::array{Amber, Blue, Green}[index]};
    }
    if (colouring == Colouring::Priority) {
        const QString value = QLocale().toString(pod.shape->priority());
        const Symbol name = pod.spec().priorityClassName;
        return {-std::int64_t{pod.shape->priority()},
                name.empty() ? Tr::tr("priority %1").arg(value) : Tr::tr("%1: %2").arg(shown(name), value),
                {}};
    }
    return statusCategory(pod, look);
}

void listWorkloads(MapFrame& frame) {
    constexpr std::size_t mostListed = 300;
    const std::span<const WorkloadTally> all = frame.scene->workloads;
    frame.unlisted = all.size() - std::min(all.size(), mostListed);
    for (const WorkloadTally& tally : all.first(all.size() - frame.unlisted)) {
        frame.legend.push_back({frame.scene->colours.of(tally.workload),
                                shown(frame.cluster()[tally.workload].meta.name), tally.pods, tally.workload});
    }
}

// Pods that agree in these are of one category.
std::uintptr_t likenessOf(Colouring colouring, const Pod& pod, Look look) {
    if (colouring == Colouring::Status) {
        return static_cast<std::uintptr_t>(look) * 4 + (pod.trouble.empty() ? 0 : 2) +
               (pod.phase == Phase::Failed ? 1 : 0);
    }
    return reinterpret_cast<std::uintptr_t>(pod.shape.get());
}

void colourByCategory(MapFrame& frame, const NumbersByName& formerColours) {
    struct Tally {
        Category category;
        int pods = 0;
    };
    const Colouring colouring = frame.settings.colouring;
    std::map<QString, Tally> tallies;
    std::unordered_map<std::uintptr_t, Tally*> byLikeness;
    std::vector<std::pair<PodTile*, const Tally*>> sorted;
    for (auto* list : {&frame.map.tiles, &frame.map.waiting}) {
        for (PodTile& tile : *list) {
            const Pod& pod = frame.cluster()[tile.pod];
            Tally*& tally = byLikeness[likenessOf(colouring, pod, tile.look)];
            if (tally == nullptr) {
                const Category category = categorize(colouring, pod, tile.look);
                tally = &tallies.try_emplace(category.name, Tally{category}).first->second;
            }
            tally->pods += tile.present() ? 1 : 0;
            sorted.emplace_back(&tile, tally);
        }
    }

    std::vector<Tally*> order;
    order.reserve(tallies.size());
    for (auto& [name, tally] : tallies) {
        order.push_back(&tally);
    }
    std::ranges::stable_sort(order, {},
                             [](const Tally* tally) { return std::pair(tally->category.rank, -tally->pods); });
    std::vector<std::string> names(order.size());
    std::ranges::transform(order, names.begin(), [](const Tally* tally) { return tally->category.name.toStdString(); });
    frame.categoryColours = keepNumbers(names, formerColours);
    for (Tally* tally : order) {
        Category& category = tally->category;
        category.colour = category.colour.value_or(frame.categoryColours[category.name.toStdString()]);
        if (tally->pods > 0) {
            frame.legend.push_back({*category.colour, category.name, tally->pods, {}});
        }
    }
    for (const auto& [tile, tally] : sorted) {
        tile->colour = *tally->category.colour;
    }
}

// In the legend's order.
void mixCells(MapFrame& frame) {
    std::unordered_map<int, std::size_t> ranks;
    for (const ColourEntry& entry : frame.legend) {
        ranks.emplace(entry.colour, ranks.size());
    }
    for (std::size_t card = 0; card < frame.map.cards.size(); ++card) {
        std::vector<CardNotes::Band>& mix = frame.cardNotes[card].mix;
        for (const PodTile& tile : frame.map.tilesOf(frame.map.cards[card])) {
            if (!tile.present()) {
                continue;
            }
            const auto band = std::ranges::find(mix, tile.colour, &CardNotes::Band::colour);
            ++(band != mix.end() ? *band : mix.emplace_back(CardNotes::Band{tile.colour})).pods;
        }
        std::ranges::sort(mix, {}, [&](const CardNotes::Band& band) { return ranks[band.colour]; });
    }
}

} // namespace

void colourPods(MapFrame& frame, const MapFrame* former) {
    unsigned looks = 0;
    for (const PodTile& tile : frame.map.tiles) {
        if (const unsigned bit = 1U << static_cast<unsigned>(tile.look); (looks & bit) == 0) {
            looks |= bit;
            frame.looks.insert(tile.look);
        }
    }
    if (frame.settings.colouring == Colouring::Workload) {
        listWorkloads(frame);
        return;
    }
    const bool follows = former != nullptr && frame.places.continues;
    colourByCategory(frame, follows ? former->categoryColours : NumbersByName());
    mixCells(frame);
}

QString MapFrame::workloadOf(const Pod& pod) const {
    const WorkloadId top = scene->colours.topOwnerOf(pod);
    return shown(scene->knows(top) ? cluster()[top].meta.name.str() : pod.name);
}

QString MapFrame::categoryOf(const PodTile& tile) const {
    const Pod& pod = cluster()[tile.pod];
    return settings.colouring == Colouring::Workload ? workloadOf(pod)
                                                     : categorize(settings.colouring, pod, tile.look).name;
}

} // namespace whatif::ui
