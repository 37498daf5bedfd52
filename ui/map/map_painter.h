#pragma once

#include "map/map_geometry.h"
#include "map/map_pen.h"

#include <unordered_set>

namespace whatif::ui {

// What a view adds to a frame for the time being.
struct MapTouches {
    std::set<Symbol> picked;
    int hoveredCard = -1;
    int cursorCard = -1;                       // of the keyboard, on a card that cannot be selected
    std::unordered_set<std::uint32_t> gliding; // pods that are not to be seen where they land, just yet
};

// All that is in the geometry's viewport.
void paintMap(MapPen& pen, const MapGeometry& geometry, const MapTouches& touches = {});
// For sizes above Detail::Heat.
void paintCard(MapPen& pen, const MapGeometry& geometry, const MapTouches& touches, int index, const QRect& rect);
// With the best label that it has room for.
void paintLabelledTile(MapPen& pen, const MapGeometry& geometry, const QRect& rect, const PodTile& tile);

} // namespace whatif::ui
