#include "map/map_places.h"

#include "model/node_pools.h"

namespace whatif::ui {
namespace {

using ZoneKey = std::pair<MapGroup::Kind, Symbol>;
using SectionKey = std::pair<bool, Symbol>; // whether the label is missing, which sorts last, and its value

SectionKey keyOf(std::optional<Symbol> value) {
    return {!value, value.value_or(Symbol())};
}

std::optional<Symbol> valueOf(const Node* node, Symbol label) {
    if (node == nullptr || label != byPool) {
        return node != nullptr ? node->meta.labels.find(label) : std::nullopt;
    }
    const Label pool = poolOf(*node);
    return pool.key.empty() ? std::nullopt : std::optional(pool.value);
}

// The cards in their cells. `was` is this section among the former places.
std::vector<int> seat(const MapData& map, const std::vector<int>& cards, const MapPlaces& former, MapPlaces::Run was) {
    std::vector<int> cells;
    std::vector<int> newcomers;
    for (const int card : cards) {
        const auto found = former.cellByName.find(map.cards[card].name);
        if (found == former.cellByName.end() || found->second < was.first || found->second >= was.end()) {
            newcomers.push_back(card);
            continue;
        }
        cells.resize(std::max<std::size_t>(cells.size(), found->second - was.first + 1), -1);
        cells[found->second - was.first] = card;
    }
    auto next = newcomers.begin();
    for (int& cell : cells) {
        if (cell < 0 && next != newcomers.end()) {
            cell = *next++;
        }
    }
    cells.insert(cells.end(), next, newcomers.end());
    const bool mostlyGaps = cells.size() > 2 * cards.size() + 2;
    return mostlyGaps ? cards : cells;
}

} // namespace

MapPlaces::MapPlaces(const MapData& map, Symbol sectionLabel, const std::set<Symbol>& otherZones,
                     const MapPlaces* former)
    : label(sectionLabel) {
    std::map<ZoneKey, std::map<SectionKey, std::vector<int>>> members;
    std::size_t known = 0;
    for (const MapGroup& group : map.groups) {
        auto& zone = members[{group.kind, group.name}];
        for (int card = group.firstCard; card < group.firstCard + group.cardCount; ++card) {
            zone[keyOf(valueOf(map.cards[card].object, label))].push_back(card);
            known += former != nullptr ? former->cellByName.count(map.cards[card].name) : 0;
        }
    }
    for (const Symbol name : otherZones) {
        members.try_emplace({MapGroup::Kind::Zone, name}, std::map<SectionKey, std::vector<int>>{{keyOf({}), {}}});
    }

    continues = known > 0 && 2 * known >= std::min(map.cards.size(), former->cellByName.size());
    std::map<std::pair<ZoneKey, SectionKey>, Run> formerCells;
    for (const Section& section : continues && former->label == label ? former->sections : std::vector<Section>()) {
        const Zone& zone = former->zones[section.zone];
        formerCells[{{zone.kind, zone.name}, keyOf(section.value)}] = section.cells;
    }

    for (const auto& [zoneKey, zoneSections] : members) {
        const int firstCell = static_cast<int>(cardByCell.size());
        for (const auto& [sectionKey, cards] : zoneSections) {
            const auto was = formerCells.find({zoneKey, sectionKey});
            std::vector<int> cells = was != formerCells.end() ? seat(map, cards, *former, was->second) : cards;
            cells.resize(std::max<std::size_t>(cells.size(), 1), -1);
            sections.push_back({static_cast<int>(zones.size()),
                                sectionKey.first ? std::nullopt : std::optional(sectionKey.second),
                                {static_cast<int>(cardByCell.size()), static_cast<int>(cells.size())}});
            cardByCell.insert(cardByCell.end(), cells.begin(), cells.end());
        }
        zones.push_back({zoneKey.first, zoneKey.second, {firstCell, static_cast<int>(cardByCell.size()) - firstCell}});
    }
    for (int cell = 0; cell < std::ssize(cardByCell); ++cell) {
        if (cardByCell[cell] >= 0) {
            cellByName[map.cards[cardByCell[cell]].name] = cell;
        }
    }
}

std::vector<std::vector<int>> MapPlaces::shape() const {
    std::vector<std::vector<int>> sizes(zones.size());
    for (const Section& section : sections) {
        sizes[section.zone].push_back(section.cells.count);
    }
    return sizes;
}

std::vector<int> MapPlaces::cardsIn(Run cells) const {
    std::vector<int> cards(cardByCell.begin() + cells.first, cardByCell.begin() + cells.end());
    std::erase(cards, -1);
    return cards;
}

} // namespace whatif::ui
