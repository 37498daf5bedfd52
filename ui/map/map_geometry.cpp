#include "map/map_geometry.h"

namespace whatif::ui {
namespace {

constexpr int titleHeight = 28;
constexpr int volumesHeight = 19;
constexpr int foldedCountWidth = 44;

// As wide as `widest` where there is room. When they do not fit at `narrowest`, the last give way to a count.
std::vector<QRect> rowOf(std::size_t count, const QRect& room, int narrowest, int widest, int countWidth) {
    constexpr int gap = 4;
    const int share = count == 0 ? widest : (room.width() + gap) / static_cast<int>(count) - gap;
    // Too narrow for a name, they may as well be as small as they can.
    const int width = share < 3.6 * narrowest ? narrowest : std::min(share, widest);
    const int fitting = share >= narrowest ? static_cast<int>(count) : (room.width() - countWidth) / (width + gap);
    std::vector<QRect> rects(std::max(fitting, 0));
    for (int index = 0; index < fitting; ++index) {
        rects[index] = {room.left() + index * (width + gap), room.top(), width, room.height()};
    }
    return rects;
}

// -1 when none holds the point.
int indexAt(const std::vector<QRect>& rects, QPoint point) {
    const auto found = std::ranges::find_if(rects, [&](const QRect& rect) { return rect.contains(point); });
    return found != rects.end() ? static_cast<int>(found - rects.begin()) : -1;
}

} // namespace

MapMetrics metricsFor(const MapFrame& frame, double textScale) {
    return {.textScale = textScale,
            .zoneHead = qRound(titleHeight * textScale) + (frame.hasVolumes ? qRound(volumesHeight * textScale) : 0),
            .sectionTitle = frame.places.label.empty() ? 0 : qRound(16 * textScale)};
}

int trayHeight(double textScale) {
    return qRound(27 * textScale);
}

MapGeometry::MapGeometry(const MapFrame& frame, const MapLayout& layout, QPoint scrolled, QSize viewport)
    : m_frame(frame), m_layout(layout), m_scrolled(scrolled),
      m_area(0, 0, viewport.width(), viewport.height() - trayHeight(layout.metrics().textScale)),
      m_tray(0, m_area.height(), viewport.width(), viewport.height() - m_area.height()),
      m_parts(layout.cardSize(), frame.map.yardstick, layout.metrics().textScale) {}

QRect MapGeometry::zoneHead(std::size_t zone) const {
    const QRect visible = zoneRect(zone) & m_area;
    const int height = m_layout.metrics().zoneHead;
    return visible.height() < height ? QRect() : QRect(visible.topLeft(), QSize(visible.width(), height));
}

QRect MapGeometry::zoneTitle(std::size_t zone) const {
    const QRect head = zoneHead(zone);
    return head.isEmpty() ? head : QRect(head.topLeft(), QSize(head.width(), scaled(titleHeight)));
}

QRect MapGeometry::sectionTitle(std::size_t section) const {
    const QRect head = zoneHead(m_frame.places.sections[section].zone);
    QRect visible = m_layout.sectionRect(section).translated(-m_scrolled) & m_area;
    visible.setTop(std::max(visible.top(), head.bottom()));
    const int height = m_layout.metrics().sectionTitle;
    return head.isEmpty() || visible.height() < height ? QRect()
                                                       : QRect(visible.topLeft(), QSize(visible.width(), height));
}

std::vector<QRect> MapGeometry::volumeRects(std::size_t zone) const {
    const QRect head = zoneHead(zone);
    if (head.isEmpty()) {
        return {};
    }
    const QRect room = head.adjusted(9, scaled(titleHeight), -8, -scaled(3));
    return rowOf(m_frame.zoneNotes[zone].volumes.size(), room, scaled(12), scaled(104), scaled(foldedCountWidth));
}

QRect MapGeometry::waitingRoom() const {
    return {scaled(78), m_tray.top() + scaled(6), m_tray.width() * 3 / 5 - scaled(78), scaled(17)};
}

std::vector<QRect> MapGeometry::waitingRects() const {
    return rowOf(m_frame.map.waiting.size(), waitingRoom(), scaled(14), scaled(76), scaled(foldedCountWidth));
}

QRect MapGeometry::placedRect(PodId pod) const {
    const int card = m_frame.cardOf(pod);
    if (card < 0) {
        return {};
    }
    const auto tiles = m_frame.map.tilesOf(m_frame.map.cards[card]);
    const std::vector<QRect> rects = m_parts.placeTiles(tiles);
    const std::size_t index = std::ranges::find(tiles, pod, &PodTile::pod) - tiles.begin();
    const QRect whole = cardRect(card);
    if (index < rects.size()) {
        return rects[index].translated(whole.topLeft());
    }
    QRect middle(QPoint(), whole.size().boundedTo({14, 10}));
    middle.moveCenter(whole.center());
    return middle;
}

QRect MapGeometry::waitingRect(PodId pod) const {
    const std::vector<QRect> rects = waitingRects();
    const auto inView = std::span(m_frame.map.waiting).first(rects.size());
    const std::size_t index = std::ranges::find(inView, pod, &PodTile::pod) - inView.begin();
    if (index < rects.size()) {
        return rects[index];
    }
    const QRect room = waitingRoom();
    return {rects.empty() ? room.left() : rects.back().right() + 4, room.top(), scaled(foldedCountWidth),
            room.height()};
}

QRect MapGeometry::podRect(PodId pod) const {
    return std::ranges::count(m_frame.map.waiting, pod, &PodTile::pod) > 0 ? waitingRect(pod) : placedRect(pod);
}

MapHit MapGeometry::hitInHead(std::size_t zone, QPoint point) const {
    if (const int index = indexAt(volumeRects(zone), point); index >= 0) {
        return {.volume = &m_frame.zoneNotes[zone].volumes[index]};
    }
    return {.zone = static_cast<int>(zone)};
}

MapHit MapGeometry::hitAt(QPoint point) const {
    if (!m_area.contains(point)) {
        const int index = indexAt(waitingRects(), point);
        return {.tile = index >= 0 ? &m_frame.map.waiting[index] : nullptr};
    }
    for (std::size_t zone = 0; zone < m_frame.places.zones.size(); ++zone) {
        if (zoneHead(zone).contains(point)) {
            return hitInHead(zone, point);
        }
    }
    for (std::size_t section = 0; section < m_frame.places.sections.size(); ++section) {
        if (sectionTitle(section).contains(point)) {
            return {.section = static_cast<int>(section)};
        }
    }
    const int cell = m_layout.cellAt(point + m_scrolled);
    const int card = cell >= 0 ? m_frame.places.cardByCell[cell] : -1;
    if (card < 0) {
        return {};
    }
    const auto tiles = m_frame.map.tilesOf(m_frame.map.cards[card]);
    const int index = indexAt(m_parts.placeTiles(tiles), point - cellRect(cell).topLeft());
    return {.card = card, .tile = index >= 0 && tiles[index].look != PodTile::Look::Awaited ? &tiles[index] : nullptr};
}

int MapGeometry::neighbour(int card, QPoint direction) const {
    const QPoint from = cardRect(card).center();
    int best = card;
    qint64 bestCost = std::numeric_limits<qint64>::max();
    for (int cell = 0; cell < std::ssize(m_frame.places.cardByCell); ++cell) {
        const QPoint offset = cellRect(cell).center() - from;
        const qint64 ahead = QPoint::dotProduct(offset, direction);
        const qint64 cost = ahead + 20 * (offset.manhattanLength() - ahead);
        if (m_frame.places.cardByCell[cell] >= 0 && ahead > 1 && cost < bestCost) {
            best = m_frame.places.cardByCell[cell];
            bestCost = cost;
        }
    }
    return best;
}

} // namespace whatif::ui
