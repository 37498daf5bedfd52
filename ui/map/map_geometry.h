#pragma once

#include "map/map_frame.h"
#include "map/map_layout.h"

namespace whatif::ui {

// What is at a point of the map. A pod on a card gives both.
struct MapHit {
    int card = -1;
    const PodTile* tile = nullptr;
    const ZonalVolume* volume = nullptr;
    int zone = -1;    // its title
    int section = -1; // its title

    bool operator==(const MapHit&) const = default;
};

MapMetrics metricsFor(const MapFrame& frame, double textScale);
// The band under the zones, which holds the Pending pods.
int trayHeight(double textScale);

// Where each thing of a frame is in a viewport. It borrows the frame and the layout.
class MapGeometry {
public:
    MapGeometry(const MapFrame& frame, const MapLayout& layout, QPoint scrolled, QSize viewport);

    const MapFrame& frame() const { return m_frame; }
    const MapLayout& layout() const { return m_layout; }
    const CardLayout& parts() const { return m_parts; }
    int scaled(int length) const { return qRound(length * m_layout.metrics().textScale); }

    QRect area() const { return m_area; }
    QRect tray() const { return m_tray; }
    QRect cellRect(int cell) const { return m_layout.cellRect(cell).translated(-m_scrolled); }
    QRect cardRect(int card) const { return cellRect(m_frame.cellOf(card)); }
    std::vector<int> cellsIn(const QRect& rect) const { return m_layout.cellsIn(rect.translated(m_scrolled)); }
    QRect zoneRect(std::size_t zone) const { return m_layout.zoneRect(zone).translated(-m_scrolled); }
    // Titles stay in view for as long as what they name does. They are empty when it is not.
    QRect zoneHead(std::size_t zone) const;
    QRect zoneTitle(std::size_t zone) const;
    QRect sectionTitle(std::size_t section) const;

    // Of as many as have room; the rest fold into a count.
    std::vector<QRect> volumeRects(std::size_t zone) const;
    std::vector<QRect> waitingRects() const;
    // Its tile, or the middle of its card if that shows no tiles. Empty for a pod that is never on a node.
    QRect placedRect(PodId pod) const;
    // Its tile in the tray, or else the end of the row.
    QRect waitingRect(PodId pod) const;
    // Whichever of the two it has now.
    QRect podRect(PodId pod) const;

    MapHit hitAt(QPoint point) const;
    // The nearest card that way, or `card` itself at the edge.
    int neighbour(int card, QPoint direction) const;

private:
    QRect waitingRoom() const;
    MapHit hitInHead(std::size_t zone, QPoint point) const;

    const MapFrame& m_frame;
    const MapLayout& m_layout;
    QPoint m_scrolled;
    QRect m_area;
    QRect m_tray;
    CardLayout m_parts;
};

} // namespace whatif::ui
