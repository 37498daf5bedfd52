#include "map/map_painter.h"

#include "style/plain_text.h"

#include <QLocale>
#include <QPainter>

namespace whatif::ui {
namespace {

// More would hide the map. The other pods still get a ring.
constexpr std::size_t mostHardLines = 10;
constexpr std::size_t mostSoftLines = 6;

QString moreOf(std::size_t count) {
    return '+' + QLocale().toString(static_cast<qulonglong>(count));
}

// Where a line from the middle of `rect` towards `other` leaves it.
QPointF edgeTowards(const QRectF& rect, QPointF other) {
    const QPointF along = other - rect.center();
    const double reach =
        std::max(std::abs(along.x()) / (rect.width() / 2 + 4), std::abs(along.y()) / (rect.height() / 2 + 4));
    return rect.center() + along / std::max(reach, 1.0);
}

class MapPainter {
public:
    MapPainter(MapPen& pen, const MapGeometry& geometry, const MapTouches& touches)
        : m_pen(pen), m_geometry(geometry), m_frame(geometry.frame()), m_touches(touches) {}

    void paint() {
        const QRect area = m_geometry.area();
        m_pen.painter().fillRect(area, m_colours.canvas);
        for (std::size_t zone = 0; zone < m_frame.zoneNotes.size(); ++zone) {
            if (const QRect rect = m_geometry.zoneRect(zone); rect.intersects(area)) {
                m_pen.box(rect & area.adjusted(-9, -9, 9, 9), 8, groundOf(zone),
                          m_frame.zoneNotes[zone].shifted ? ink(Tone::Warning) : QColor());
            }
        }
        std::vector<std::pair<int, QRect>> cards;
        for (const int cell : m_geometry.cellsIn(area)) {
            if (const int card = m_frame.places.cardByCell[cell]; card >= 0) {
                cards.emplace_back(card, m_geometry.cellRect(cell));
            }
        }
        for (const auto& [card, rect] : cards) {
            if (m_heat) {
                m_pen.heatCell(rect, m_geometry.layout().cardSize(), m_frame.map.cards[card], m_frame.cardNotes[card]);
            } else {
                paintCard(m_pen, m_geometry, m_touches, card, rect);
            }
        }
        // They reach over the cells around, so they come after all of them.
        for (const auto& [card, rect] : cards) {
            paintRings(card, rect);
        }
        ringLinkedPods();
        for (std::size_t section = 0; section < m_frame.sectionCounts.size(); ++section) {
            paintSectionTitle(section);
        }
        for (std::size_t zone = 0; zone < m_frame.zoneNotes.size(); ++zone) {
            paintZoneHead(zone);
        }
        paintTray();
        paintLinks();
    }

private:
    QColor ink(Tone tone) const { return m_colours.ink(tone); }

    QColor groundOf(std::size_t zone) const {
        return m_frame.zoneNotes[zone].shifted ? m_colours.shiftedZone : m_colours.zone;
    }

    void paintRings(int index, const QRect& rect) {
        const NodeCard& card = m_frame.map.cards[index];
        const bool picked = !m_touches.picked.empty() && m_touches.picked.contains(card.name);
        const bool current = index == m_frame.selectedCard || index == m_touches.cursorCard;
        if (m_heat && picked) {
            frameCell(rect, ink(Tone::Plain));
        }
        if (m_heat && (current || card.refused > 0 || index == m_touches.hoveredCard)) {
            const Tone other = card.refused > 0 ? Tone::Bad : Tone::Muted;
            m_pen.ring(rect, ink(current ? Tone::Plain : other), current || card.refused > 0 ? 2 : 1);
        } else if (!m_heat && (picked || current || index == m_touches.hoveredCard)) {
            m_pen.outline(rect, m_geometry.parts().detail == Detail::Compact ? 2 : 6,
                          QPen(ink(Tone::Accent), picked || current ? 2 : 1));
        }
    }

    void ringLinkedPods() {
        const bool large = m_geometry.parts().detail >= Detail::Full;
        for (const PodLink& link : m_frame.links) {
            const int card = m_frame.cardOf(link.pod);
            const QRect rect = card >= 0 ? m_geometry.cardRect(card) : QRect();
            if (!rect.intersects(m_geometry.area()) || (!link.required && !large)) {
                continue;
            }
            if (m_heat) {
                frameCell(rect, m_pen.inkOf(link));
            } else {
                m_pen.ring(m_geometry.placedRect(link.pod), m_pen.inkOf(link), 1);
            }
        }
    }

    // There may be thousands, so it has to be cheap.
    void frameCell(const QRect& rect, const QColor& colour) {
        QPainter& painter = m_pen.painter();
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(colour);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect.adjusted(0, 0, -1, -1));
    }

    void paintSectionTitle(std::size_t index) {
        const QRect band = m_geometry.sectionTitle(index);
        if (band.isEmpty()) {
            return;
        }
        const MapPlaces::Section& section = m_frame.places.sections[index];
        m_pen.painter().fillRect(band.adjusted(1, 0, -1, 0), groundOf(section.zone));
        QRectF rest = band.adjusted(6, 1, -6, 0);
        const Remark& count = m_frame.sectionCounts[index];
        const QString tally = count.text.isEmpty()
                                  ? QLocale().toString(std::ssize(m_frame.places.cardsIn(section.cells)))
                                  : count.text + count.suffix;
        const double tallyWidth =
            m_pen.text(rest, tally, count.text.isEmpty() ? TextStyle::Tiny : TextStyle::TinyStrong, ink(count.tone),
                       Qt::AlignRight);
        rest.setRight(rest.right() - tallyWidth - 4);
        const double taken = m_pen.text(rest, sectionTitle(m_frame.places.label, section.value), TextStyle::TinyStrong,
                                        ink(Tone::Muted), Qt::AlignLeft, Qt::ElideMiddle);
        const QRectF rule(rest.left() + taken + 5, band.center().y() + 1, rest.width() - taken - 6, 1);
        if (rule.width() > 0) {
            m_pen.painter().fillRect(rule.toRect(), blend(m_colours.zone, ink(Tone::Muted), 0.25));
        }
    }

    void paintZoneHead(std::size_t index) {
        const QRect head = m_geometry.zoneHead(index);
        if (head.isEmpty()) {
            return;
        }
        if (head.top() != m_geometry.zoneRect(index).top()) {
            m_pen.painter().fillRect(head, groundOf(index));
        }
        const MapPlaces::Zone& zone = m_frame.places.zones[index];
        const ZoneNotes& notes = m_frame.zoneNotes[index];
        QRect rest = m_geometry.zoneTitle(index).adjusted(10, 6, -8, -4);
        const double taken = m_pen.text(rest, zoneTitle(zone.kind, zone.name), TextStyle::Strong, ink(Tone::Plain),
                                        Qt::AlignLeft, zone.name.empty() ? Qt::ElideRight : Qt::ElideLeft);
        rest.setLeft(rest.left() + qRound(taken) + 8);
        if (notes.shifted && rest.width() > 16) {
            const Remark shifted{Tr::tr("shifted"), Tone::Warning, Tr::tr(" away")};
            rest.setLeft(rest.left() + m_pen.pill(rest, shifted, {}, m_colours.card) + 6);
        }
        if (!notes.count.text.isEmpty()) {
            paintCount(rest, notes.count);
        } else {
            const QString nodes = nodeCount(notes.nodes);
            for (const QString& text : {dotted({nodes, podCount(notes.pods)}), nodes}) {
                if (m_pen.width(text, TextStyle::Tiny) <= rest.width()) {
                    m_pen.text(rest, text, TextStyle::Tiny, ink(Tone::Muted), Qt::AlignRight);
                    break;
                }
            }
        }
        paintVolumes(index);
    }

    void paintCount(const QRect& room, Remark count) {
        if (!count.brief.isEmpty() &&
            m_pen.width(count.text + count.suffix, TextStyle::TinyStrong) + 8 > room.width()) {
            count.text = count.brief;
        }
        if (room.width() > 16) {
            m_pen.pill(room, count, {}, m_colours.card, Qt::AlignRight);
        }
    }

    void paintVolumes(std::size_t zone) {
        const std::vector<ZonalVolume>& volumes = m_frame.zoneNotes[zone].volumes;
        const std::vector<QRect> rects = m_geometry.volumeRects(zone);
        for (std::size_t index = 0; index < rects.size(); ++index) {
            const auto& [volume, user] = volumes[index];
            const QRect drum(rects[index].topLeft(), QSize(m_geometry.scaled(12), rects[index].height()));
            const bool own = user.pod.valid() && user.pod == m_frame.selectedPod;
            m_pen.volume(drum, user);
            if (const QRect rest = rects[index].adjusted(drum.width() + 4, 0, 0, 0); rest.width() > 30) {
                m_pen.text(rest, shown(volume->claimName.empty() ? volume->meta.name : volume->claimName),
                           own ? TextStyle::TinyStrong : TextStyle::Tiny, ink(own ? Tone::Plain : Tone::Muted),
                           Qt::AlignLeft, Qt::ElideLeft);
            }
            if (own) {
                m_pen.ring(drum.adjusted(0, 1, 0, -1), ink(Tone::Plain), 1.5);
                m_ownVolumes.push_back(drum);
            }
        }
        paintFolded(rects, volumes.size());
    }

    void paintFolded(const std::vector<QRect>& rects, std::size_t all) {
        if (!rects.empty() && rects.size() < all) {
            m_pen.text(QRect(rects.back().topRight() + QPoint(5, 0), QSize(200, rects.back().height())),
                       moreOf(all - rects.size()), TextStyle::TinyStrong, ink(Tone::Muted));
        }
    }

    QString status() const {
        QStringList parts;
        if (!m_touches.picked.empty()) {
            parts << Tr::tr("%1 selected").arg(nodeCount(std::ssize(m_touches.picked)));
        }
        if (!m_frame.searchProblem.isEmpty()) {
            return marked(Tone::Bad, m_frame.searchProblem);
        }
        if (!m_frame.settings.search.empty()) {
            const auto nodes = static_cast<qint64>(m_frame.matchingNodes);
            const qint64 pods = std::ssize(m_frame.matches) - nodes;
            const QString found = dotted({nodes > 0 ? nodeCount(nodes) : "", pods > 0 ? podCount(pods) : ""});
            parts << (found.isEmpty() ? Tr::tr("nothing matches") : Tr::tr("found %1").arg(found));
        }
        if (const auto moment = m_frame.settings.playhead) {
            const Seconds time = *moment == 0 ? 0 : m_frame.scene->outcome->events[*moment - 1].time;
            parts << Tr::tr("as it was at %1").arg(describeTime(time));
        }
        return dotted(parts << m_frame.spreadRule);
    }

    void paintTray() {
        const QRect tray = m_geometry.tray();
        m_pen.painter().fillRect(tray, m_colours.canvas);
        const std::vector<PodTile>& waiting = m_frame.map.waiting;
        const std::vector<QRect> rects = m_geometry.waitingRects();
        const QRect end = m_geometry.waitingRect({});
        QRect line(3, end.top(), tray.width() - 5, end.height());
        const QString count = Tr::tr("%1 Pending").arg(QLocale().toString(std::ssize(waiting)));
        const double taken = waiting.empty()
                                 ? m_pen.text(line, Tr::tr("No pod is Pending"), TextStyle::Tiny, ink(Tone::Muted))
                                 : m_pen.text(line, count, TextStyle::TinyStrong, ink(Tone::Warning));
        for (std::size_t index = 0; index < rects.size(); ++index) {
            if (!m_touches.gliding.contains(waiting[index].pod.index)) {
                paintLabelledTile(m_pen, m_geometry, rects[index], waiting[index]);
            }
        }
        paintFolded(rects, waiting.size());
        line.setLeft(std::max(qRound(taken), rects.size() < waiting.size() ? end.right() : end.left()) + 12);
        m_pen.text(line, status(), TextStyle::TinyStrong,
                   ink(m_frame.searchProblem.isEmpty() ? Tone::Accent : Tone::Bad), Qt::AlignRight);
    }

    void paintLinks() {
        const QRect own = m_frame.selectedPod.valid() ? m_geometry.podRect(m_frame.selectedPod) : QRect();
        if (own.isEmpty()) {
            return;
        }
        const auto join = [&](const QRect& other, const PodLink& link) {
            if (!other.isEmpty() && other != own) {
                m_pen.link(edgeTowards(own, QRectF(other).center()), edgeTowards(other, QRectF(own).center()), link);
            }
        };
        std::size_t hard = 0;
        std::size_t soft = 0;
        for (const PodLink& link : m_frame.links) {
            if (link.required ? ++hard <= mostHardLines : ++soft <= mostSoftLines) {
                join(m_geometry.podRect(link.pod), link);
            }
        }
        for (const QRect& drum : m_ownVolumes) {
            join(drum, {.kind = PodLink::Kind::Attracts});
        }
        const bool waits = own != m_geometry.placedRect(m_frame.selectedPod);
        if (waits || m_geometry.area().contains(own.center())) {
            m_pen.ring(m_heat && !waits ? m_geometry.cardRect(m_frame.cardOf(m_frame.selectedPod)) : own,
                       ink(Tone::Plain));
        }
    }

    MapPen& m_pen;
    const MapGeometry& m_geometry;
    const MapFrame& m_frame;
    const MapTouches& m_touches;
    const Theme& m_colours = m_pen.colours();
    const bool m_heat = m_geometry.parts().detail == Detail::Heat;
    std::vector<QRect> m_ownVolumes;
};

} // namespace

void paintMap(MapPen& pen, const MapGeometry& geometry, const MapTouches& touches) {
    MapPainter(pen, geometry, touches).paint();
}

} // namespace whatif::ui
