#pragma once

#include "map/map_layout.h"
#include "map/map_overlay.h"
#include "style/theme.h"

class QPainter;

namespace whatif::ui {

// Paints what lies in `visible`, which is in the layout's coordinates, as the painter is.
void paintMap(QPainter& painter, const QRect& visible, const Scene& scene, const MapLayout& layout,
              const MapOverlay& overlay);

// The key to the map draws its samples with these.
void paintRing(QPainter& painter, const QRect& rect, Tone tone);
void paintTile(QPainter& painter, const QRect& rect, const PodTile& tile, const QString& label = {}, bool dim = false);
void paintHeatCell(QPainter& painter, const QRect& rect, const NodeCard& card, const NodeJudgement* judgement = nullptr,
                   bool dim = false);

} // namespace whatif::ui
