#pragma once

#include "map/map_data.h"

#include <QRect>

// The map's geometry, in pixels. Nothing here paints, and nothing depends on what is in the cards.
namespace whatif::ui {

struct MapMetrics {
    double textScale = 1;
    int zoneHead = 28;    // its title, and its volumes
    int sectionTitle = 0; // 0 when zones are not divided
};

// Zones on shelves, each with sections of equal cells. At zoom 1 all of it fits the viewport. Zooming grows the cells
// and leaves their arrangement, the titles and the margins as they are.
class MapLayout {
public:
    using Shape = std::vector<std::vector<int>>; // the cells of each section of each zone

    MapLayout() = default;
    // The rows and columns of `former` stay unless others would give much larger cells.
    MapLayout(const Shape& shape, QSize viewport, MapMetrics metrics = {}, const MapLayout* former = nullptr);

    const MapMetrics& metrics() const { return m_metrics; }
    double zoom() const { return m_zoom; }
    double maxZoom() const;
    // Keeps it between 1 and maxZoom().
    void setZoom(double zoom);
    // Sets the zoom, and returns where that takes the point.
    QPointF zoomAbout(double zoom, QPointF point);

    QSize contentSize() const { return m_contentSize; }
    QSize cardSize() const;
    QRect zoneRect(std::size_t zone) const { return m_plan.zones[zone].frame; }
    // With its title.
    QRect sectionRect(std::size_t section) const;
    QRect cellRect(int index) const;
    // -1 between cells.
    int cellAt(QPoint point) const;
    std::vector<int> cellsIn(const QRect& area) const;

private:
    // Sections lie in bands across their zone, and small ones share a band.
    struct Block {
        int zone = 0;
        int firstCell = 0;
        int count = 0;
        int columns = 1;
        int column = 0;
        int row = 0;
        int band = 0;
        QPointF origin; // of its first cell

        int rows() const { return (count + columns - 1) / columns; }
    };
    struct Zone {
        int columns = 1;
        int shelf = 0;
        QRect frame;
    };
    struct Shelf {
        int zones = 0;
        int columns = 0;
        int rows = 0;
        int bands = 0;
    };
    struct Plan {
        std::vector<Zone> zones;
        std::vector<Block> blocks;
        std::vector<Shelf> shelves;
        QSizeF cell{1, 1};
        double merit = -1;
    };

    std::vector<Zone> shelve(const Shape& shape, int rows, int shelves) const;
    Plan fill(const Shape& shape, std::vector<Zone> zones) const;
    void fit(Plan& plan) const;
    QSizeF cell() const { return m_plan.cell * m_zoom; }
    int gap() const;
    void place();

    QSize m_viewport;
    MapMetrics m_metrics;
    int m_leastColumns = 1; // so that a title has room
    Plan m_plan;
    double m_zoom = 1;
    QSize m_contentSize{0, 0};
};

// At Named, every tile is wide enough for its pod's name.
enum class Detail : std::uint8_t { Heat, Compact, Full, Named };

// The parts of a card, from its top left corner. A part that has no room is empty.
struct CardLayout {
    CardLayout(QSize size, std::span<const PodTile> yardstick, double textScale = 1);

    // Where each tile goes. A crowded card gets smaller tiles; under 3 px there are none, and the card shows a count.
    std::vector<QRect> placeTiles(std::span<const PodTile> tiles) const;

    Detail detail = Detail::Heat;
    QRect title;
    QRect gauges;
    QRect pods;
    QRect badge;
    int tileHeight = 0;
    int nameRoom = 0; // what each tile is wider by
    int lowestNamedTile = 0;
};

} // namespace whatif::ui
