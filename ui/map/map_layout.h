#pragma once

#include "map/map_data.h"

#include <QRect>

// The map's geometry, in pixels. Nothing here paints, and nothing depends on what is in the cards.
namespace whatif::ui {

// Groups of equal cells, on shelves. At zoom 1 all of it fits the viewport. Zooming grows the cells and leaves
// their arrangement, the titles and the margins as they are.
class MapLayout {
public:
    static constexpr int titleHeight = 28;

    MapLayout() = default;
    MapLayout(const std::vector<int>& groupSizes, QSize viewport);

    double zoom() const { return m_zoom; }
    double maxZoom() const;
    // Keeps it between 1 and maxZoom().
    void setZoom(double zoom);
    // Sets the zoom, and returns where that takes the point.
    QPointF zoomAbout(double zoom, QPointF point);

    QSize contentSize() const { return m_contentSize; }
    QSize cardSize() const;
    QRect groupRect(std::size_t group) const { return m_blocks[group].frame; }
    QRect cardRect(int card) const;
    // -1 between cards.
    int cardAt(QPoint point) const;
    std::vector<int> cardsIn(const QRect& area) const;
    // The nearest card that way, or `card` itself at the edge.
    int neighbour(int card, QPoint direction) const;

private:
    struct Block {
        int firstCard = 0;
        int count = 0;
        int columns = 1;
        int shelf = 0;
        QRect frame;
        QPointF origin; // of its first cell

        int rows() const { return (count + columns - 1) / columns; }
    };
    struct Shelf {
        int blocks = 0;
        int columns = 0;
        int rows = 0;
    };

    static std::vector<Block> arrange(const std::vector<int>& groupSizes, int rows, int shelves);
    static std::vector<Shelf> shelvesOf(const std::vector<Block>& blocks);
    static QSizeF largestCell(const std::vector<Block>& blocks, QSize viewport);
    QSizeF cell() const { return m_fittedCell * m_zoom; }
    int gap() const;
    void place();

    std::vector<Block> m_blocks;
    QSize m_viewport;
    QSizeF m_fittedCell{1, 1};
    double m_zoom = 1;
    QSize m_contentSize{0, 0};
};

enum class Detail : std::uint8_t { Heat, Compact, Full };

// The parts of a card, from its top left corner. A part that has no room is empty.
struct CardLayout {
    CardLayout(QSize size, std::span<const PodTile> yardstick);

    // Where each tile goes. A crowded card gets smaller tiles; under 3 px there are none, and the card shows a count.
    std::vector<QRect> placeTiles(std::span<const PodTile> tiles) const;

    Detail detail = Detail::Heat;
    QRect title;
    QRect gauges;
    QRect pods;
    QRect badge;
    int tileHeight = 0;
};

} // namespace whatif::ui
