#include "map/map_layout.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace whatif::ui {
namespace {

constexpr int groupGap = 10;
constexpr int groupPadding = 4;
constexpr double idealAspect = 1.45;
constexpr QSizeF largestFittedCell(520, 400);
constexpr double comfortableHeight = 170;
constexpr double widestCell = 720;
constexpr int smallestTile = 3;
constexpr int largestTile = 40;

// In rows, like words. Empty when they overflow.
std::vector<QRect> flow(std::span<const PodTile> tiles, const QRect& area, int height) {
    const int gap = std::clamp(height / 5, 1, 3);
    std::vector<QRect> rects;
    QPoint next;
    for (const PodTile& tile : tiles) {
        const int width =
            std::min(std::max(qRound(tile.width * static_cast<float>(height)), smallestTile), area.width());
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

} // namespace

MapLayout::MapLayout(const std::vector<int>& groupSizes, QSize viewport) : m_viewport(viewport) {
    if (groupSizes.empty()) {
        return;
    }
    const int cards = std::accumulate(groupSizes.begin(), groupSizes.end(), 0);
    const int mostRows = std::min(std::ranges::max(groupSizes), 3 * qRound(std::sqrt(cards)));
    const int mostShelves = std::min(static_cast<int>(groupSizes.size()), 2 * qRound(std::sqrt(groupSizes.size())));
    double bestScore = -1;
    for (int shelves = 1; shelves <= mostShelves; ++shelves) {
        for (int rows = 1; rows <= mostRows; ++rows) {
            std::vector<Block> blocks = arrange(groupSizes, rows, shelves);
            const QSizeF size = largestCell(blocks, viewport);
            // Zones compare best side by side, so another shelf has to earn its place.
            const double height = std::min(size.width() / idealAspect, size.height());
            const double score = (shelves == 1 ? height * 1.12 : std::min(height, comfortableHeight));
            if (score > bestScore) {
                bestScore = score;
                m_blocks = std::move(blocks);
                m_fittedCell = size;
            }
        }
    }
    m_fittedCell = m_fittedCell.boundedTo({m_fittedCell.height() * 2.6, m_fittedCell.width() * 1.15});
    place();
}

std::vector<MapLayout::Block> MapLayout::arrange(const std::vector<int>& groupSizes, int rows, int shelves) {
    std::vector<Block> blocks;
    int cards = 0;
    int columns = 0;
    for (const int count : groupSizes) {
        blocks.push_back({.firstCard = cards, .count = count, .columns = (count + rows - 1) / rows});
        cards += count;
        columns += blocks.back().columns;
    }
    const int columnsPerShelf = (columns + shelves - 1) / shelves;
    int shelf = 0;
    int used = 0;
    for (Block& block : blocks) {
        if (used >= columnsPerShelf) {
            ++shelf;
            used = 0;
        }
        block.shelf = shelf;
        used += block.columns;
    }
    return blocks;
}

std::vector<MapLayout::Shelf> MapLayout::shelvesOf(const std::vector<Block>& blocks) {
    std::vector<Shelf> shelves(blocks.empty() ? 0 : blocks.back().shelf + 1);
    for (const Block& block : blocks) {
        Shelf& shelf = shelves[block.shelf];
        ++shelf.blocks;
        shelf.columns += block.columns;
        shelf.rows = std::max(shelf.rows, block.rows());
    }
    return shelves;
}

QSizeF MapLayout::largestCell(const std::vector<Block>& blocks, QSize viewport) {
    double width = largestFittedCell.width();
    double spareHeight = viewport.height() + groupGap;
    int rows = 0;
    for (const Shelf& shelf : shelvesOf(blocks)) {
        const double spareWidth = viewport.width() + groupGap - shelf.blocks * (2 * groupPadding + groupGap);
        width = std::min(width, spareWidth / shelf.columns);
        spareHeight -= titleHeight + groupPadding + groupGap;
        rows += shelf.rows;
    }
    return QSizeF(width, std::min(largestFittedCell.height(), spareHeight / rows)).expandedTo({3, 3});
}

void MapLayout::place() {
    const std::vector<Shelf> shelves = shelvesOf(m_blocks);
    QPointF next;
    QRect all;
    int shelf = 0;
    for (Block& block : m_blocks) {
        if (block.shelf != shelf) {
            next = {0, next.y() + titleHeight + shelves[shelf].rows * cell().height() + groupPadding + groupGap};
            shelf = block.shelf;
        }
        const QSizeF size(block.columns * cell().width() + 2 * groupPadding,
                          titleHeight + shelves[shelf].rows * cell().height() + groupPadding);
        block.frame = QRectF(next, size).toRect();
        block.origin = next + QPointF(groupPadding, titleHeight);
        next.rx() += size.width() + groupGap;
        all |= block.frame;
    }
    const QPoint centring(std::max(0, m_viewport.width() - all.width()) / 2, 0);
    for (Block& block : m_blocks) {
        block.frame.translate(centring);
        block.origin += centring;
    }
    m_contentSize = all.size();
}

double MapLayout::maxZoom() const {
    return std::max(1.0, widestCell / m_fittedCell.width());
}

void MapLayout::setZoom(double zoom) {
    m_zoom = std::clamp(zoom, 1.0, maxZoom());
    place();
}

QPointF MapLayout::zoomAbout(double zoom, QPointF point) {
    if (m_blocks.empty()) {
        return point;
    }
    const Block& nearest = *std::ranges::min_element(m_blocks, {}, [&](const Block& block) {
        const QRectF frame = block.frame;
        return std::max(
            {frame.left() - point.x(), point.x() - frame.right(), frame.top() - point.y(), point.y() - frame.bottom()});
    });
    const QPointF offset = (point - nearest.origin) / m_zoom;
    setZoom(zoom);
    return nearest.origin + offset * m_zoom;
}

int MapLayout::gap() const {
    return std::clamp(static_cast<int>(cell().width() / 20), 1, 8);
}

QSize MapLayout::cardSize() const {
    return {static_cast<int>(cell().width()) - gap(), static_cast<int>(cell().height()) - gap()};
}

QRect MapLayout::cardRect(int card) const {
    const Block& block = *std::prev(std::ranges::upper_bound(m_blocks, card, {}, &Block::firstCard));
    const int column = (card - block.firstCard) % block.columns;
    const int row = (card - block.firstCard) / block.columns;
    // Each edge is rounded by itself, which keeps the gaps even where cards differ by a pixel.
    const auto corner = [&](int across, int down) {
        return QPoint(static_cast<int>(block.origin.x() + across * cell().width()) + gap() / 2,
                      static_cast<int>(block.origin.y() + down * cell().height()) + gap() / 2);
    };
    return {corner(column, row), corner(column + 1, row + 1) - QPoint(gap() + 1, gap() + 1)};
}

int MapLayout::cardAt(QPoint point) const {
    const std::vector<int> near = cardsIn(QRect(point, point));
    const auto found = std::ranges::find_if(near, [&](int card) { return cardRect(card).contains(point); });
    return found != near.end() ? *found : -1;
}

std::vector<int> MapLayout::cardsIn(const QRect& area) const {
    std::vector<int> cards;
    for (const Block& block : m_blocks) {
        if (!block.frame.intersects(area)) {
            continue;
        }
        const QRectF local = QRectF(area).translated(-block.origin);
        const int firstColumn = std::max(0, static_cast<int>(local.left() / cell().width()));
        const int lastColumn = std::min(block.columns - 1, static_cast<int>(local.right() / cell().width()));
        const int lastRow = std::min(block.rows() - 1, static_cast<int>(local.bottom() / cell().height()));
        for (int row = std::max(0, static_cast<int>(local.top() / cell().height())); row <= lastRow; ++row) {
            for (int column = firstColumn; column <= lastColumn && row * block.columns + column < block.count;
                 ++column) {
                cards.push_back(block.firstCard + row * block.columns + column);
            }
        }
    }
    return cards;
}

int MapLayout::neighbour(int card, QPoint direction) const {
    const QPoint from = cardRect(card).center();
    int best = card;
    int bestCost = std::numeric_limits<int>::max();
    for (int other = 0; other < m_blocks.back().firstCard + m_blocks.back().count; ++other) {
        const QPoint offset = cardRect(other).center() - from;
        const int ahead = QPoint::dotProduct(offset, direction);
        const int cost = ahead + 20 * (offset.manhattanLength() - ahead);
        if (ahead > 1 && cost < bestCost) {
            best = other;
            bestCost = cost;
        }
    }
    return best;
}

CardLayout::CardLayout(QSize size, std::span<const PodTile> yardstick) {
    if (size.width() < 72 || size.height() < 48) {
        return;
    }
    detail = size.width() >= 108 && size.height() >= 80 ? Detail::Full : Detail::Compact;
    const bool full = detail == Detail::Full;
    const bool roomy = size.width() >= 190 && size.height() >= 135;
    const int padding = full ? std::clamp(std::min(size.width() / 20, size.height() / 14), 6, 12) : 4;
    const int spacing = roomy ? 7 : 3;
    QRect rest = QRect({}, size).adjusted(padding, padding - 2, -padding, 1 - padding);
    const auto takeTop = [&](int height, int after) {
        const QRect part(rest.topLeft(), QSize(rest.width(), height));
        rest.setTop(rest.top() + height + after);
        return part;
    };
    title = takeTop(full ? 17 : 13, roomy ? 4 : 1);
    gauges = takeTop(full && size.height() >= 100 ? 17 : 3, spacing + 1);
    if (size.height() >= 62) {
        const int height = roomy ? 20 : 15;
        badge = QRect(rest.left(), rest.bottom() + 1 - height, rest.width(), height);
        rest.setBottom(badge.top() - 1 - spacing);
    }
    pods = rest;
    tileHeight = std::clamp(size.height() / 7, smallestTile, largestTile);
    while (tileHeight > smallestTile && !yardstick.empty() && flow(yardstick, pods, tileHeight).empty()) {
        --tileHeight;
    }
}

std::vector<QRect> CardLayout::placeTiles(std::span<const PodTile> tiles) const {
    for (int height = tileHeight; height >= smallestTile && !tiles.empty(); --height) {
        if (std::vector<QRect> rects = flow(tiles, pods, height); !rects.empty()) {
            return rects;
        }
    }
    return {};
}

} // namespace whatif::ui
