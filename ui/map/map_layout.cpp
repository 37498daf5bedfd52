#include "map/map_layout.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace whatif::ui {
namespace {

constexpr int zoneGap = 10;
constexpr int zonePadding = 4;
constexpr double idealAspect = 1.45;
constexpr QSizeF largestFittedCell(620, 460);
constexpr double comfortableHeight = 170;
constexpr double widestCell = 1100;
constexpr double titleWidth = 84;
constexpr int smallestTile = 3;
constexpr int largestTile = 36;

int sumOf(const std::vector<int>& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

// In rows, like words. Empty when they overflow.
std::vector<QRect> flow(std::span<const PodTile> tiles, const QRect& area, int height, int extraWidth) {
    const int gap = std::clamp(height / 5, 1, 4);
    std::vector<QRect> rects;
    rects.reserve(tiles.size());
    QPoint next;
    for (const PodTile& tile : tiles) {
        const int wanted = extraWidth + qRound(tile.width * static_cast<float>(height));
        const int width = std::min(std::max(wanted, smallestTile), area.width());
        if (next.x() + width > area.width()) {
            next = {0, next.y() + height + gap};
        }
        if (next.y() + height > area.height()) {
            return {};
        }
        rects.emplace_back(area.topLeft() + next, QSize(width, height));
        next.rx() += width + gap;
    }
    return rects;
}

struct Flowed {
    int height = 0;
    std::vector<QRect> rects;
};

// At the greatest height from `highest` down to `lowest` at which the tiles fit. The height is 0 when there is none.
Flowed flowToFit(std::span<const PodTile> tiles, const QRect& area, int highest, int lowest, int extraWidth) {
    for (int height = highest; height >= lowest; --height) {
        if (std::vector<QRect> rects = flow(tiles, area, height, extraWidth); tiles.empty() || !rects.empty()) {
            return {height, std::move(rects)};
        }
    }
    return {};
}

} // namespace

MapLayout::MapLayout(const Shape& shape, QSize viewport, MapMetrics metrics, const MapLayout* former)
    : m_viewport(viewport.expandedTo({1, 1})), m_metrics(metrics) {
    if (shape.empty()) {
        return;
    }
    std::vector<int> sizes(shape.size());
    std::ranges::transform(shape, sizes.begin(), sumOf);
    const int cells = sumOf(sizes);
    const double likelyWidth = std::sqrt(idealAspect * m_viewport.width() * m_viewport.height() / cells);
    m_leastColumns = static_cast<int>(std::ceil(titleWidth * metrics.textScale / std::max(likelyWidth, 4.0)));

    const int mostRows = std::min(std::ranges::max(sizes), 3 * qRound(std::sqrt(cells)));
    const int mostShelves = std::min(static_cast<int>(shape.size()), 2 * qRound(std::sqrt(shape.size())));
    // Hundreds of zones would make the search slow, and it need not be so fine.
    for (int shelves = 1; shelves <= mostShelves; shelves += 1 + shelves / 8) {
        for (int rows = 1; rows <= mostRows; rows += 1 + rows / 40) {
            if (Plan plan = fill(shape, shelve(shape, rows, shelves)); plan.merit > m_plan.merit) {
                m_plan = std::move(plan);
            }
        }
    }
    if (former != nullptr && former->m_plan.zones.size() == shape.size()) {
        // Someone who changes the width wants it used. The height also changes by itself, as the banner does.
        const double tolerance = std::abs(former->m_viewport.width() - m_viewport.width()) < 20 ? 1.35 : 1.03;
        if (Plan kept = fill(shape, former->m_plan.zones); kept.merit * tolerance >= m_plan.merit) {
            m_plan = std::move(kept);
        }
    }
    m_plan.cell = m_plan.cell.boundedTo({m_plan.cell.height() * 3, m_plan.cell.width() * 1.6});
    place();
}

std::vector<MapLayout::Zone> MapLayout::shelve(const Shape& shape, int rows, int shelves) const {
    std::vector<Zone> zones;
    int columns = 0;
    for (const std::vector<int>& sections : shape) {
        zones.push_back({.columns = std::max(m_leastColumns, (sumOf(sections) + rows - 1) / rows)});
        columns += zones.back().columns;
    }
    const int columnsPerShelf = (columns + shelves - 1) / shelves;
    int shelf = 0;
    int used = 0;
    for (Zone& zone : zones) {
        if (used >= columnsPerShelf) {
            ++shelf;
            used = 0;
        }
        zone.shelf = shelf;
        used += zone.columns;
    }
    return zones;
}

MapLayout::Plan MapLayout::fill(const Shape& shape, std::vector<Zone> zones) const {
    Plan plan{.zones = std::move(zones)};
    plan.shelves.resize(plan.zones.back().shelf + 1);
    Block next;
    for (const std::vector<int>& sections : shape) {
        const Zone& zone = plan.zones[next.zone];
        int rows = 0;
        for (const int count : sections) {
            next.count = count;
            next.columns = std::min(zone.columns, std::max(count, m_leastColumns));
            if (next.column + next.columns > zone.columns) {
                next.column = 0;
                next.row = rows;
                ++next.band;
            }
            plan.blocks.push_back(next);
            rows = std::max(rows, next.row + next.rows());
            next.column += next.columns;
            next.firstCell += count;
        }
        Shelf& shelf = plan.shelves[zone.shelf];
        shelf = {shelf.zones + 1, shelf.columns + zone.columns, std::max(shelf.rows, rows),
                 std::max(shelf.bands, next.band + 1)};
        next = {.zone = next.zone + 1, .firstCell = next.firstCell};
    }
    fit(plan);
    return plan;
}

void MapLayout::fit(Plan& plan) const {
    double width = largestFittedCell.width() * m_metrics.textScale;
    double spareHeight = m_viewport.height() + zoneGap;
    int rows = 0;
    for (const Shelf& shelf : plan.shelves) {
        const double spareWidth = m_viewport.width() + zoneGap - shelf.zones * (2 * zonePadding + zoneGap);
        width = std::min(width, spareWidth / shelf.columns);
        spareHeight -= m_metrics.zoneHead + shelf.bands * m_metrics.sectionTitle + zonePadding + zoneGap;
        rows += shelf.rows;
    }
    const double height = std::min(largestFittedCell.height() * m_metrics.textScale, spareHeight / rows);
    if (height < 6 && width >= 6) {
        // There are too many titles to fit, so the map scrolls, and as little as it can.
        plan.cell = {width, width / idealAspect};
        plan.merit = 1 / (1 + rows * plan.cell.height() - spareHeight);
        return;
    }
    plan.cell = QSizeF(width, height).expandedTo({3, 3});
    // Zones compare best side by side, so another shelf has to earn its place.
    const double size = std::max(0.0, std::min(width / idealAspect, height));
    plan.merit = plan.shelves.size() == 1 ? size * 1.12 : std::min(size, comfortableHeight);
    plan.merit *= width < 6 ? 1e-9 : 1;
}

void MapLayout::place() {
    std::vector<QPointF> corners;
    QPointF next;
    QRect all;
    int shelf = 0;
    double height = 0;
    for (Zone& zone : m_plan.zones) {
        if (std::exchange(shelf, zone.shelf) != zone.shelf) {
            next = {0, next.y() + height + zoneGap};
        }
        const Shelf& own = m_plan.shelves[shelf];
        height = m_metrics.zoneHead + own.bands * m_metrics.sectionTitle + own.rows * cell().height() + zonePadding;
        const double width = zone.columns * cell().width() + 2 * zonePadding;
        zone.frame = QRectF(next, QSizeF(width, height)).toRect();
        corners.push_back(next + QPointF(zonePadding, m_metrics.zoneHead));
        next.rx() += width + zoneGap;
        all |= zone.frame;
    }
    const QPoint centring(std::max(0, m_viewport.width() - all.width()) / 2, 0);
    for (Zone& zone : m_plan.zones) {
        zone.frame.translate(centring);
    }
    for (Block& block : m_plan.blocks) {
        block.origin = corners[block.zone] + centring +
                       QPointF(block.column * cell().width(),
                               block.row * cell().height() + (block.band + 1) * m_metrics.sectionTitle);
    }
    m_contentSize = all.size();
}

double MapLayout::maxZoom() const {
    const double widest = widestCell * m_metrics.textScale;
    return std::max({1.0, widest / m_plan.cell.width(), widest / 2.2 / m_plan.cell.height()});
}

void MapLayout::setZoom(double zoom) {
    m_zoom = std::clamp(zoom, 1.0, maxZoom());
    place();
}

QPointF MapLayout::zoomAbout(double zoom, QPointF point) {
    if (m_plan.blocks.empty()) {
        return point;
    }
    const Block& nearest = *std::ranges::min_element(m_plan.blocks, {}, [&](const Block& block) {
        const QRectF frame = sectionRect(&block - m_plan.blocks.data());
        return std::max(
            {frame.left() - point.x(), point.x() - frame.right(), frame.top() - point.y(), point.y() - frame.bottom()});
    });
    const QPointF offset = (point - nearest.origin) / m_zoom;
    setZoom(zoom);
    return nearest.origin + offset * m_zoom;
}

int MapLayout::gap() const {
    return std::clamp(static_cast<int>((cell().width() + 12) / 19), 1, 8);
}

QSize MapLayout::cardSize() const {
    return {static_cast<int>(cell().width()) - gap(), static_cast<int>(cell().height()) - gap()};
}

QRect MapLayout::sectionRect(std::size_t section) const {
    const Block& block = m_plan.blocks[section];
    return QRectF(block.origin, QSizeF(block.columns * cell().width(), block.rows() * cell().height()))
        .toRect()
        .adjusted(0, -m_metrics.sectionTitle, 0, 0);
}

QRect MapLayout::cellRect(int index) const {
    const Block& block = *std::prev(std::ranges::upper_bound(m_plan.blocks, index, {}, &Block::firstCell));
    const int column = (index - block.firstCell) % block.columns;
    const int row = (index - block.firstCell) / block.columns;
    // Each edge is rounded by itself, which keeps the gaps even where cards differ by a pixel.
    const auto corner = [&](int across, int down) {
        return QPoint(static_cast<int>(block.origin.x() + across * cell().width()) + gap() / 2,
                      static_cast<int>(block.origin.y() + down * cell().height()) + gap() / 2);
    };
    return {corner(column, row), corner(column + 1, row + 1) - QPoint(gap() + 1, gap() + 1)};
}

int MapLayout::cellAt(QPoint point) const {
    const std::vector<int> near = cellsIn(QRect(point, point).adjusted(-1, -1, 1, 1));
    const auto found = std::ranges::find_if(near, [&](int index) { return cellRect(index).contains(point); });
    return found != near.end() ? *found : -1;
}

std::vector<int> MapLayout::cellsIn(const QRect& area) const {
    std::vector<int> cells;
    for (const Block& block : m_plan.blocks) {
        const QRectF local = QRectF(area).translated(-block.origin);
        const auto across = [&](double x) { return static_cast<int>(std::floor(x / cell().width())); };
        const auto down = [&](double y) { return static_cast<int>(std::floor(y / cell().height())); };
        const int lastColumn = std::min(block.columns - 1, across(local.right()));
        const int lastRow = std::min(block.rows() - 1, down(local.bottom()));
        for (int row = std::max(0, down(local.top())); row <= lastRow; ++row) {
            for (int column = std::max(0, across(local.left()));
                 column <= lastColumn && row * block.columns + column < block.count; ++column) {
                cells.push_back(block.firstCell + row * block.columns + column);
            }
        }
    }
    return cells;
}

CardLayout::CardLayout(QSize size, std::span<const PodTile> yardstick, double textScale) {
    const auto scaled = [&](int pixels) { return qRound(pixels * textScale); };
    const auto atLeast = [&](int width, int height) {
        return size.width() >= scaled(width) && size.height() >= scaled(height);
    };
    if (!atLeast(60, 40)) {
        return;
    }
    const bool full = atLeast(104, 76);
    const bool roomy = atLeast(190, 135);
    detail = full ? Detail::Full : Detail::Compact;
    const int padding = full ? std::clamp(std::min(size.width() / 20, size.height() / 14), 6, 12) : 4;
    const int spacing = roomy ? 7 : 3;
    QRect rest = QRect({}, size).adjusted(padding, padding - 2, -padding, 1 - padding);
    const auto takeTop = [&](int height, int after) {
        const QRect part(rest.topLeft(), QSize(rest.width(), height));
        rest.setTop(rest.top() + height + after);
        return part;
    };
    title = takeTop(scaled(full ? 17 : 13), roomy ? 4 : 1);
    gauges = takeTop(atLeast(104, 96) ? scaled(roomy ? 17 : 11) : 3, spacing + 1);
    if (atLeast(60, 64)) {
        const int height = scaled(roomy ? 20 : 15);
        badge = QRect(rest.left(), rest.bottom() + 1 - height, rest.width(), height);
        rest.setBottom(badge.top() - 1 - spacing);
    }
    pods = rest;

    lowestNamedTile = scaled(17);
    if (roomy) {
        tileHeight = flowToFit(yardstick, pods, scaled(largestTile), lowestNamedTile, scaled(68)).height;
    }
    if (tileHeight > 0) {
        detail = Detail::Named;
        nameRoom = scaled(68);
        return;
    }
    const int highest = std::clamp(size.height() / (full ? 6 : 5), smallestTile, scaled(largestTile));
    tileHeight = std::max(smallestTile, flowToFit(yardstick, pods, highest, smallestTile, 0).height);
}

std::vector<QRect> CardLayout::placeTiles(std::span<const PodTile> tiles) const {
    Flowed named = nameRoom > 0 ? flowToFit(tiles, pods, tileHeight, lowestNamedTile, nameRoom) : Flowed();
    return named.height > 0 ? std::move(named.rects) : flowToFit(tiles, pods, tileHeight, smallestTile, 0).rects;
}

} // namespace whatif::ui
