#include "map/map_painter.h"

#include "map/map_words.h"
#include "style/drawing.h"
#include "style/plain_text.h"

#include <QPainter>

#include <algorithm>

namespace whatif::ui {
namespace {

using Look = PodTile::Look;
using State = NodeCard::State;

void outline(QPainter& painter, const QRectF& rect, double radius, const QPen& pen) {
    const double inset = pen.widthF() / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void usePen(QPainter& painter, const QColor& colour, double width) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

QRectF centredSquare(const QRectF& rect, double share) {
    QRectF square(QPointF(), QSizeF(1, 1) * std::min({rect.width(), rect.height(), 22.0}) * share);
    square.moveCenter(rect.center());
    return square;
}

void paintArrival(QPainter& painter, const QRectF& rect, const QColor& colour) {
    const QRectF arrow = centredSquare(rect, 0.4);
    usePen(painter, colour, arrow.width() < 5 ? 1.1 : 1.5);
    painter.drawLine(arrow.topLeft(), arrow.bottomRight());
    painter.drawPolyline(QPolygonF({arrow.topRight(), arrow.bottomRight(), arrow.bottomLeft()}));
}

void paintSlash(QPainter& painter, const QRectF& rect, const QColor& colour, bool crossed = false) {
    const QRectF square = centredSquare(rect, 0.6);
    usePen(painter, colour, 1.5);
    painter.drawLine(square.bottomLeft(), square.topRight());
    if (crossed) {
        painter.drawLine(square.topLeft(), square.bottomRight());
    }
}

void paintTaintCorner(QPainter& painter, const QRectF& rect) {
    const double side = std::min({rect.width() / 2, rect.height() * 0.6, 11.0});
    const QPointF corner = rect.topRight();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xf0a22e));
    painter.drawPolygon(QPolygonF({corner, corner - QPointF(side, 0), corner + QPointF(0, side)}));
}

// Too small for signs: a pod that is not Ready is hollow, one that left is faint, and one that arrived has a dot.
void paintSmallTile(QPainter& painter, const QRect& rect, const PodTile& tile, const QColor& hue) {
    painter.fillRect(rect, tile.look == Look::Left ? blend(theme().card, hue, 0.45) : hue);
    if (tile.look != Look::Ready) {
        painter.fillRect(rect.adjusted(1, 1, -1, -1), theme().card);
    } else if (tile.arrived) {
        painter.fillRect(QRect(rect.center(), QSize(2, 2)), inkOn(hue));
    }
}

bool isCordoned(const NodeCard& card) {
    return card.state == State::Cordoned || card.state == State::Drained || card.state == State::DrainBlocked;
}

QColor heatOf(const NodeCard& card, const NodeJudgement* judgement) {
    const Theme& colours = theme();
    if (judgement != nullptr && judgement->feasible()) {
        return colours.ink(Tone::Good);
    }
    if (judgement != nullptr) {
        const bool onlyRoom =
            std::ranges::all_of(judgement->reasons, [](const Reason& reason) { return reason.gap < 1; });
        return onlyRoom ? blend(colours.card, colours.ink(Tone::Warning), 0.16)
                        : blend(colours.card, colours.ink(Tone::Bad), 0.42);
    }
    if (card.state == State::Down) {
        return colours.ink(Tone::Bad);
    }
    return isCordoned(card) || !card.node.valid() ? colours.card : colours.heat(card.fullest());
}

class MapPainter {
public:
    MapPainter(QPainter& painter, const Scene& scene, const MapLayout& layout, const MapOverlay& overlay)
        : m_painter(painter), m_scene(scene), m_layout(layout), m_overlay(overlay),
          m_parts(layout.cardSize(), scene.map.yardstick) {}

    void paint(const QRect& visible) {
        const std::size_t groups = m_scene.map.groups.size();
        for (std::size_t group = 0; group < groups; ++group) {
            drawBox(m_painter, m_layout.groupRect(group) & visible.adjusted(-9, -9, 9, 9), 8, m_colours.zone);
        }
        const std::vector<int> cards = m_layout.cardsIn(visible);
        for (const int index : cards) {
            if (m_parts.detail == Detail::Heat) {
                paintHeatCell(m_painter, m_layout.cardRect(index), m_scene.map.cards[index],
                              m_overlay.judgementOf(index), m_overlay.dimsCard(index));
            } else {
                paintCard(index);
            }
        }
        if (m_parts.detail == Detail::Heat) {
            paintHeatRings(cards);
        }
        for (std::size_t group = 0; group < groups; ++group) {
            paintGroupTitle(group, visible);
        }
    }

private:
    // They reach over the cells around, so they come last.
    void paintHeatRings(const std::vector<int>& cards) {
        for (const int index : cards) {
            if (index == m_overlay.selectedCard || index == m_overlay.cardOfSelectedPod) {
                paintRing(m_painter, m_layout.cardRect(index), Tone::Plain);
            } else if (m_scene.map.cards[index].refused > 0) {
                paintRing(m_painter, m_layout.cardRect(index), Tone::Bad);
            }
        }
    }

    // It stays in view for as long as its group does.
    void paintGroupTitle(std::size_t index, const QRect& visible) {
        const MapGroup& group = m_scene.map.groups[index];
        QRect band = m_layout.groupRect(index) & visible;
        if (band.height() < MapLayout::titleHeight) {
            return;
        }
        band.setHeight(MapLayout::titleHeight);
        if (band.top() != m_layout.groupRect(index).top()) {
            m_painter.fillRect(band, m_colours.zone);
        }
        QRectF rest = QRectF(band).adjusted(10, 6, -8, -4);
        rest.setLeft(rest.left() + 10 +
                     drawLine(m_painter, rest, groupTitle(group), TextStyle::Strong, m_colours.ink(Tone::Plain)));
        if (!m_overlay.subject.isEmpty() && rest.width() > 40) {
            const QString count = QString::number(m_overlay.subjectPodsByGroup[index]);
            const QString name = QFontMetrics(fontFor(TextStyle::TinyStrong))
                                     .elidedText(m_overlay.subject, Qt::ElideRight, qRound(rest.width()) - 40);
            drawPill(m_painter, rest, Tr::tr("%1: %2").arg(name, count), Tone::Accent, Qt::AlignRight);
            return;
        }
        const QString nodes = nodeCount(group.cardCount);
        for (const QString& text : {dotted({nodes, podCount(group.pods)}), nodes}) {
            if (textWidth(text, TextStyle::Tiny) <= rest.width()) {
                drawLine(m_painter, rest, text, TextStyle::Tiny, m_colours.ink(Tone::Muted), Qt::AlignRight);
                break;
            }
        }
    }

    void paintCard(int index) {
        const NodeCard& card = m_scene.map.cards[index];
        const QRect rect = m_layout.cardRect(index);
        const NodeJudgement* judgement = m_overlay.judgementOf(index);
        const Remark badge = badgeOf(m_scene, card, judgement);
        paintFrame(rect, card, index == m_overlay.selectedCard);
        m_painter.translate(rect.topLeft());
        paintTitle(card, judgement != nullptr && m_parts.badge.isEmpty() ? badge : Remark(), badge.text);
        if (card.node.valid()) {
            paintGauges(card);
        } else if (m_parts.gauges.height() > 10) {
            drawLine(m_painter, m_parts.gauges, Tr::tr("its room is not known"), TextStyle::Tiny,
                     m_colours.ink(Tone::Muted));
        }
        paintPods(card);
        if (!badge.text.isEmpty() && !m_parts.badge.isEmpty()) {
            paintBadge(badge);
        }
        m_painter.translate(-rect.topLeft());
    }

    // The words matter most, so the suffix and then the sign give way to them.
    void paintBadge(const Remark& badge) {
        const QString withSign = badge.tone == Tone::Warning ? badge.text : marked(badge.tone, badge.text);
        const QStringList choices{withSign + badge.suffix, withSign, badge.text};
        const auto fitting = std::find_if(choices.begin(), choices.end() - 1,
                                          [&](const QString& text) { return fitsPill(m_parts.badge, text); });
        drawPill(m_painter, m_parts.badge, *fitting, badge.tone);
    }

    void paintFrame(const QRect& rect, const NodeCard& card, bool isSelected) {
        const double radius = m_parts.detail == Detail::Full ? 6 : 3;
        if (card.state == State::Working) {
            drawBox(m_painter, rect, radius, m_colours.card, m_colours.line);
        } else {
            const bool down = card.state == State::Down;
            const bool bad = stateOf(card).tone == Tone::Bad;
            drawBox(m_painter, rect, radius,
                    down ? m_colours.wash(Tone::Bad) : blend(m_colours.zone, m_colours.card, 0.5));
            const QColor edge = bad ? m_colours.ink(Tone::Bad) : blend(m_colours.line, m_colours.ink(Tone::Muted), 0.6);
            const Qt::PenStyle broken = isCordoned(card) ? Qt::DashLine : Qt::DotLine;
            outline(m_painter, rect, radius, QPen(edge, bad ? 1.5 : 1, down ? Qt::SolidLine : broken));
        }
        if (card.taints > 0) {
            paintTaintCorner(m_painter, QRectF(rect).adjusted(0, 1, -1, 0));
        }
        if (isSelected) {
            outline(m_painter, rect, radius, QPen(m_colours.ink(Tone::Accent), 2));
        }
    }

    // A card too low for a badge shows the selected pod's answer where its name was.
    void paintTitle(const NodeCard& card, const Remark& instead, const QString& badge) {
        const bool full = m_parts.detail == Detail::Full;
        const TextStyle style = full ? TextStyle::SmallStrong : TextStyle::TinyStrong;
        QRectF rest = m_parts.title.adjusted(0, 0, card.taints > 0 ? -4 : 0, 0);
        if (!instead.text.isEmpty()) {
            drawLine(m_painter, rest, instead.text, style, m_colours.ink(instead.tone));
            return;
        }
        QString name = cardTitle(card);
        // Cloud nodes share a long domain, and differ at the end of what comes before it.
        if (textWidth(name, style) > rest.width() && !name.front().isDigit()) {
            name = name.section('.', 0, 0);
        }
        rest.setLeft(rest.left() + 4 +
                     drawLine(m_painter, rest, name, style, m_colours.ink(Tone::Plain), Qt::AlignLeft, Qt::ElideLeft));
        Remark note = stateOf(card);
        if ((note.text.isEmpty() || badge.contains(note.text)) && card.node.valid()) {
            note = {instanceTypeOf(m_scene.cluster()[card.node])};
        }
        const TextStyle noteStyle = note.tone == Tone::Muted ? TextStyle::Tiny : TextStyle::TinyStrong;
        if (textWidth(note.text, noteStyle) <= rest.width()) {
            drawLine(m_painter, rest, note.text, noteStyle, m_colours.ink(note.tone), Qt::AlignRight);
        }
    }

    void paintGauges(const NodeCard& card) {
        std::vector<std::pair<QString, float>> gauges{
            {Tr::tr("cpu"), card.cpu}, {Tr::tr("mem"), card.memory}, {Tr::tr("pods"), card.podSlots}};
        if (card.gpu) {
            gauges.emplace_back(Tr::tr("gpu"), *card.gpu);
        }
        const bool labelled = m_parts.gauges.height() > 10;
        const int gap = std::clamp(m_parts.gauges.width() / 26, 2, 10);
        const int pitch = (m_parts.gauges.width() + gap) / static_cast<int>(gauges.size());
        QRect slot(m_parts.gauges.topLeft(), QSize(pitch - gap, m_parts.gauges.height()));
        for (const auto& [name, share] : gauges) {
            drawBar(m_painter, labelled ? slot.adjusted(0, slot.height() - 4, 0, 0) : slot, share);
            if (labelled) {
                const QRect text = slot.adjusted(0, 0, 0, -6);
                const QColor ink = m_colours.ink(Tone::Muted);
                drawLine(m_painter, text, name, TextStyle::Tiny, ink, Qt::AlignLeft, Qt::ElideNone);
                if (slot.width() >= 54) {
                    drawLine(m_painter, text, Tr::tr("%1%").arg(qRound(share * 100)), TextStyle::Tiny, ink,
                             Qt::AlignRight);
                }
            }
            slot.translate(pitch, 0);
        }
    }

    void paintPods(const NodeCard& card) {
        const std::span<const PodTile> tiles = m_scene.map.tilesOf(card);
        const std::vector<QRect> rects = m_parts.placeTiles(tiles);
        if (rects.size() != tiles.size()) {
            drawLine(m_painter, m_parts.pods, podCount(card.pods()), TextStyle::Tiny, m_colours.ink(Tone::Muted));
            return;
        }
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            const PodTile& tile = tiles[index];
            paintTile(m_painter, rects[index], tile, labelOf(tile, rects[index]), m_overlay.dimsPod(tile.pod));
        }
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            if (tiles[index].pod == m_overlay.selectedPod) {
                paintRing(m_painter, rects[index], Tone::Plain);
            } else if (tiles[index].refused) {
                paintRing(m_painter, rects[index], Tone::Bad);
            }
        }
    }

    // The pod's name, or else its workload's, which only a large tile cuts short.
    QString labelOf(const PodTile& tile, const QRect& rect) const {
        const double room = rect.width() - 5 - (tile.arrived ? std::min(rect.height(), 18) - 4 : 0);
        if (rect.height() < 12 || room < 16) {
            return {};
        }
        const Pod& pod = m_scene.cluster()[tile.pod];
        const WorkloadId top = m_scene.colours.topOwnerOf(pod);
        const QString family = shown(m_scene.knows(top) ? m_scene.cluster()[top].meta.name.str() : pod.name);
        for (const QString& name : {shown(pod.name), family}) {
            if (textWidth(name, TextStyle::Tiny) <= room) {
                return name;
            }
        }
        return room >= 34 ? family : QString();
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const MapLayout& m_layout;
    const MapOverlay& m_overlay;
    const CardLayout m_parts;
    const Theme& m_colours = theme();
};

} // namespace

void paintMap(QPainter& painter, const QRect& visible, const Scene& scene, const MapLayout& layout,
              const MapOverlay& overlay) {
    MapPainter(painter, scene, layout, overlay).paint(visible);
}

void paintRing(QPainter& painter, const QRect& rect, Tone tone) {
    outline(painter, rect.adjusted(-3, -3, 3, 3), 4, QPen(theme().ink(tone), 2));
}

void paintTile(QPainter& painter, const QRect& rect, const PodTile& tile, const QString& label, bool dim) {
    const Theme& colours = theme();
    const QColor hue = blend(workloadColour(tile.colour), colours.card, dim ? 0.85 : 0);
    const bool solid = tile.look == Look::Ready;

    if (rect.height() < 8) {
        paintSmallTile(painter, rect, tile, hue);
        return;
    }
    const double radius = rect.height() < 20 ? 2.5 : 4;
    if (tile.look == Look::Left) {
        outline(painter, rect, radius, QPen(blend(hue, colours.ink(Tone::Plain), dim ? 0 : 0.2), 1, Qt::DashLine));
    } else if (tile.look == Look::Finished) {
        outline(painter, rect, radius, QPen(hue, 1));
    } else {
        drawBox(painter, rect, radius, solid ? hue : blend(colours.card, hue, 0.3), solid ? QColor() : hue);
    }
    const QColor ink = blend(solid ? inkOn(hue) : colours.ink(Tone::Muted), colours.card, dim ? 0.7 : 0);
    QRectF text = QRectF(rect).adjusted(2, 0, -2, 0);
    QRectF sign = rect;
    if (!label.isEmpty()) {
        sign.setWidth(std::min(rect.height(), 18));
    }
    if (tile.look == Look::Terminating || tile.look == Look::NotReady) {
        const bool terminating = tile.look == Look::Terminating;
        drawLine(painter, sign, terminating ? "×" : "!", TextStyle::TinyStrong, colours.ink(Tone::Plain),
                 Qt::AlignHCenter, Qt::ElideNone);
        text.setLeft(sign.right() - 2);
    } else if (tile.arrived && solid) {
        paintArrival(painter, sign, ink);
        text.setLeft(sign.right() - 2);
    }
    drawLine(painter, text, label, TextStyle::Tiny, ink, Qt::AlignHCenter);
}

void paintHeatCell(QPainter& painter, const QRect& rect, const NodeCard& card, const NodeJudgement* judgement,
                   bool dim) {
    const QColor fill = dim ? blend(heatOf(card, judgement), theme().zone, 0.88) : heatOf(card, judgement);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(rect, fill);
    if (dim) {
        return;
    }
    if (card.state == State::Down || isCordoned(card)) {
        paintSlash(painter, rect, inkOn(fill), card.state == State::Down);
    } else if (card.arrived > 0 && judgement == nullptr) {
        paintArrival(painter, rect, inkOn(fill));
    } else if (rect.width() >= 26 && rect.height() >= 14) {
        QString text = card.node.valid() ? QString::number(qRound(card.fullest() * 100)) : QStringLiteral("?");
        if (judgement != nullptr) {
            text = marked(judgement->feasible() ? Tone::Good : Tone::Bad, {}).trimmed();
        }
        drawLine(painter, rect, text, TextStyle::Tiny, blend(fill, inkOn(fill), 0.85), Qt::AlignHCenter, Qt::ElideNone);
    }
    if (card.taints > 0) {
        paintTaintCorner(painter, rect);
    }
}

} // namespace whatif::ui
