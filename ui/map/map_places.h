#pragma once

#include "map/map_data.h"

#include <set>

namespace whatif::ui {

// In place of a label: whichever names the node's pool. No label has a space in its key.
inline const Symbol byPool{"node pool"};

// Which cell of the map each card has. Zones hold runs of sections, one for each value of a label, and sections hold
// runs of cells. Given the former places, a node keeps its cell: one that has gone leaves a gap for the next to come.
struct MapPlaces {
    struct Run {
        int first = 0;
        int count = 0;

        int end() const { return first + count; }
    };
    struct Zone {
        MapGroup::Kind kind = MapGroup::Kind::Zone;
        Symbol name;
        Run cells;
    };
    struct Section {
        int zone = 0;
        std::optional<Symbol> value; // none for the nodes without the label
        Run cells;
    };

    MapPlaces() = default;
    // Each of `otherZones` gets a place even if it has no nodes.
    MapPlaces(const MapData& map, Symbol sectionLabel, const std::set<Symbol>& otherZones, const MapPlaces* former);

    // The cells of each section of each zone.
    std::vector<std::vector<int>> shape() const;
    std::vector<int> cardsIn(Run cells) const;

    Symbol label; // empty for one section to a zone
    std::vector<Zone> zones;
    std::vector<Section> sections;
    std::vector<int> cardByCell; // -1 for a gap
    std::unordered_map<Symbol, int> cellByName;
    bool continues = false; // the former places were of much the same nodes
};

} // namespace whatif::ui
