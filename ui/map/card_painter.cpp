#include "map/map_painter.h"
#include "model/language.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

using State = NodeCard::State;

// For a card that has no room for a badge.
Remark signOf(const NodeCard& card) {
    if (card.state == State::Down) {
        return {QStringLiteral("✕"), Tone::Bad};
    }
    const Remark turnover = turnoverWords(card);
    return turnover.text.isEmpty() ? Remark()
                                   : Remark{card.launched() ? QStringLiteral("+") : QStringLiteral("−"), turnover.tone};
}

class CardPainter {
public:
    CardPainter(MapPen& pen, const MapGeometry& geometry, int index, const QRect& rect)
        : m_pen(pen), m_geometry(geometry), m_frame(geometry.frame()), m_parts(geometry.parts()),
          m_card(m_frame.map.cards[index]), m_notes(m_frame.cardNotes[index]), m_rect(rect) {}

    void paint(const MapTouches& touches) {
        const bool answered = !m_notes.answer.remark.text.isEmpty();
        const Remark badge = answered ? m_notes.answer.remark : badgeOf(m_card);
        paintFrame(answered);
        if (answered && m_parts.badge.isEmpty()) {
            // A card too low for a badge shows the answer in its title, where a reason takes the name's place.
            const bool refuses = m_frame.judged && badge.tone != Tone::Good;
            const QString words = refuses ? badge.text : cardTitle(m_card);
            m_pen.text(at(m_parts.title), m_notes.answer.sign + ' ' + words, TextStyle::TinyStrong, ink(badge.tone),
                       Qt::AlignLeft, refuses ? Qt::ElideRight : Qt::ElideMiddle);
        } else {
            paintTitle(m_parts.badge.isEmpty() ? QString() : badge.text);
        }
        if (m_card.node.valid()) {
            paintGauges();
        } else if (m_parts.gauges.height() > 10 && m_card.state == State::Unseen) {
            m_pen.text(at(m_parts.gauges), Tr::tr("its room is not known"), TextStyle::Tiny, ink(Tone::Muted));
        } else if (m_parts.gauges.height() > 10 && m_card.removed()) {
            m_pen.text(at(m_parts.gauges), dotted({machineOf(*m_card.object), hourlyPrice(m_card.price)}),
                       TextStyle::Tiny, ink(Tone::Muted));
        }
        paintPods(touches);
        if (!badge.text.isEmpty() && !m_parts.badge.isEmpty() && !m_notes.dim) {
            const QString ownSign = badge.tone == Tone::Bad ? QStringLiteral("✕") : QString();
            const int taken = m_pen.pill(at(m_parts.badge), badge, answered ? m_notes.answer.sign : ownSign,
                                         isTinted() ? m_colours.card : m_colours.wash(badge.tone));
            paintPrice(at(m_parts.badge).adjusted(taken + 4, 0, 0, 0));
        }
    }

private:
    QRect at(const QRect& part) const { return part.translated(m_rect.topLeft()); }
    QColor ink(Tone tone) const { return blend(m_colours.ink(tone), m_colours.card, m_notes.dim ? 0.6 : 0); }
    bool isTinted() const { return m_notes.answer.weight == Answer::Weight::Whole && !m_notes.dim; }

    void paintPrice(const QRect& room) {
        const QString price = m_card.launched() ? hourlyPrice(m_card.price) : QString();
        if (m_pen.width(price, TextStyle::Tiny) <= room.width()) {
            m_pen.text(room, price, TextStyle::Tiny, ink(Tone::Muted), Qt::AlignRight);
        }
    }

    void paintFrame(bool answered) {
        const int radius = m_parts.detail == Detail::Compact ? 2 : 6;
        const QColor faded = blend(m_colours.zone, m_colours.card, 0.5);
        QColor fill = m_card.state == State::Working && !m_notes.dim ? m_colours.card : faded;
        QColor edge = m_notes.dim ? faded : m_colours.line;
        if (answered && isTinted()) {
            const QColor tone = m_colours.ink(m_notes.answer.remark.tone);
            const double strength = m_notes.answer.strength;
            fill = blend(m_colours.card, tone, m_notes.answer.graded ? 0.04 + 0.3 * strength : 0.11);
            edge = blend(m_colours.card, tone, 0.3 + 0.4 * strength);
        } else if (m_card.state == State::Down && !m_notes.dim) {
            fill = m_colours.wash(Tone::Bad);
        } else if (m_card.launched() && !m_notes.dim) {
            edge = blend(m_colours.card, ink(Tone::Good), 0.75);
        }
        if (m_card.state == State::Working || m_notes.dim) {
            m_pen.box(m_rect, radius, fill, edge);
        } else {
            const bool bad = stateOf(m_card).tone == Tone::Bad;
            const Qt::PenStyle broken = m_card.cordoned() ? Qt::DashLine : Qt::DotLine;
            m_pen.box(m_rect, radius, fill);
            m_pen.outline(m_rect, radius,
                          QPen(bad ? ink(Tone::Bad) : blend(m_colours.line, ink(Tone::Muted), 0.6),
                               bad && radius > 2 ? 1.5 : 1, m_card.state == State::Down ? Qt::SolidLine : broken));
        }
        if (m_card.taints > 0 && !m_notes.dim) {
            m_pen.taintCorner(m_rect.adjusted(0, 1, -1, 0));
        }
        if (m_card.pressure && !m_notes.dim) {
            m_pen.pressureCorner(m_rect.adjusted(0, 0, -1, -1));
        }
    }

    // For the end of the title: the state, unless that would repeat the badge, or else a count or the machine.
    Remark noteBeside(const QString& badge) const {
        if (Remark state = stateOf(m_card); !state.text.isEmpty() && !badge.contains(state.text)) {
            return state;
        }
        if (const Remark& count = m_notes.domainCount; !count.text.isEmpty()) {
            return {.text = count.text, .tone = Tone::Accent, .brief = count.brief};
        }
        return {m_card.object == nullptr || m_card.removed() ? QString() : machineOf(*m_card.object)};
    }

    void paintTitle(const QString& badge) {
        const TextStyle style = m_parts.detail == Detail::Compact ? TextStyle::TinyStrong : TextStyle::SmallStrong;
        QRectF rest = at(m_parts.title).adjusted(0, 0, m_card.taints > 0 ? -4 : 0, 0);
        if (const Remark sign = signOf(m_card); !sign.text.isEmpty() && m_parts.badge.isEmpty()) {
            rest.setLeft(rest.left() + 2 + m_pen.text(rest, sign.text, style, ink(sign.tone)));
        }
        QString name = cardTitle(m_card);
        // Cloud nodes share a long domain, and differ at the end of what comes before it.
        if (m_pen.width(name, style) > rest.width() && !name.front().isDigit()) {
            name = name.section('.', 0, 0);
        }
        rest.setLeft(rest.left() + 5 + m_pen.text(rest, name, style, ink(Tone::Plain), Qt::AlignLeft, Qt::ElideLeft));
        Remark note = noteBeside(badge);
        const TextStyle noteStyle = note.tone == Tone::Muted ? TextStyle::Tiny : TextStyle::TinyStrong;
        if (!note.brief.isEmpty() && m_pen.width(note.text, noteStyle) > rest.width()) {
            note.text = note.brief;
        }
        if (m_pen.width(note.text, noteStyle) <= rest.width()) {
            m_pen.text(rest, note.text, noteStyle, ink(note.tone), Qt::AlignRight);
        }
    }

    // A low row has each name beside its bar, and a high one has it above, with the share.
    void paintGauges() {
        const std::array names{Tr::tr("cpu"), Tr::tr("mem"), Tr::tr("pods"), Tr::tr("gpu")};
        const std::array shares{m_card.cpu, m_card.memory, m_card.podSlots, m_card.gpu.value_or(0)};
        const int count = m_card.gpu ? 4 : 3;
        const QRect row = at(m_parts.gauges);
        const int gap = std::clamp(row.width() / 30, 2, 12);
        const bool stacked = row.height() >= m_geometry.scaled(17);
        const bool beside = !stacked && row.height() > 10;
        const auto labelOf = [&](int index) {
            return row.width() >= count * m_geometry.scaled(40) ? names[index] : names[index].left(1);
        };
        const auto labelWidth = [&](int index) {
            return beside ? qRound(m_pen.width(labelOf(index), TextStyle::Tiny)) + 3 : 0;
        };
        int spare = row.width() + gap;
        for (int index = 0; index < count; ++index) {
            spare -= labelWidth(index) + gap;
        }
        QRect bar(row.left(), stacked ? row.bottom() - 3 : row.center().y(), spare / count, std::min(row.height(), 4));
        for (int index = 0; index < count; ++index) {
            const QRect words(bar.left(), row.top(), bar.width(), row.height() - (stacked ? 6 : 0));
            if (stacked || beside) {
                m_pen.text(words, labelOf(index), TextStyle::Tiny, ink(Tone::Muted), Qt::AlignLeft, Qt::ElideNone);
            }
            if (stacked && bar.width() >= m_geometry.scaled(52)) {
                m_pen.text(words, QString::number(qRound(shares[index] * 100)) + '%', TextStyle::Tiny, ink(Tone::Muted),
                           Qt::AlignRight);
            }
            bar.translate(labelWidth(index), 0);
            m_pen.bar(bar, m_notes.dim ? 0 : shares[index]);
            bar.translate(bar.width() + gap, 0);
        }
    }

    void paintPods(const MapTouches& touches) {
        const std::span<const PodTile> tiles = m_frame.map.tilesOf(m_card);
        const std::vector<QRect> rects = m_parts.placeTiles(tiles);
        if (rects.size() != tiles.size()) {
            m_pen.text(at(m_parts.pods), podCount(m_card.pods()), TextStyle::Tiny, ink(Tone::Muted));
            return;
        }
        for (std::size_t index = 0; index < tiles.size(); ++index) {
            const PodTile& tile = tiles[index];
            if (tile.look != PodTile::Look::Awaited && !touches.gliding.contains(tile.pod.index)) {
                paintLabelledTile(m_pen, m_geometry, at(rects[index]), tile);
            }
        }
        for (std::size_t index = 0; index < tiles.size() && m_card.refused > 0; ++index) {
            if (tiles[index].refused) {
                m_pen.ring(at(rects[index]), m_colours.ink(Tone::Bad));
            }
        }
    }

    MapPen& m_pen;
    const MapGeometry& m_geometry;
    const MapFrame& m_frame;
    const CardLayout& m_parts;
    const NodeCard& m_card;
    const CardNotes& m_notes;
    QRect m_rect;
    const Theme& m_colours = m_pen.colours();
};

// The pod's name, or else that without the hash of its template, or else its workload's.
QString nameFor(MapPen& pen, const QString& pod, const QString& workload, TextStyle style, int room) {
    const QString brief = pod.startsWith(workload) ? workload + QChar(0x2026) + pod.section('-', -1) : pod;
    for (const QString& name : {pod, brief}) {
        // Hardly a name has narrower letters than this, and measuring that of each pod would be slow.
        if (name.size() * 4 <= room && pen.width(name, style) <= room) {
            return name;
        }
    }
    return workload;
}

} // namespace

void paintCard(MapPen& pen, const MapGeometry& geometry, const MapTouches& touches, int index, const QRect& rect) {
    CardPainter(pen, geometry, index, rect).paint(touches);
}

void paintLabelledTile(MapPen& pen, const MapGeometry& geometry, const QRect& rect, const PodTile& tile) {
    QRect room = pen.tile(rect, tile);
    if (rect.height() < geometry.scaled(12) || room.width() < geometry.scaled(16)) {
        return;
    }
    const MapFrame& frame = geometry.frame();
    const Pod& pod = frame.cluster()[tile.pod];
    const QColor ink = pen.labelInk(tile);
    const bool byWorkload = frame.settings.colouring == Colouring::Workload;
    const QString category = tile.look == PodTile::Look::Pending ? frame.workloadOf(pod) : frame.categoryOf(tile);
    if (rect.height() >= geometry.scaled(27) && room.width() >= geometry.scaled(56)) {
        const int line = geometry.scaled(12);
        const QRect second(room.left() + 2, rect.center().y() + 1, room.width() - 2, line);
        pen.text(second, byWorkload ? shown(describeRequests(*pod.shape)).remove(QStringLiteral(" memory")) : category,
                 TextStyle::Tiny, blend(ink, pen.hueOf(tile), tile.look == PodTile::Look::Ready ? 0.18 : 0));
        pen.text(second.translated(0, -line),
                 nameFor(pen, shown(pod.name), frame.workloadOf(pod), TextStyle::TinyStrong, second.width()),
                 TextStyle::TinyStrong, ink);
    } else if (room.width() >= geometry.scaled(32) || pen.width(category, TextStyle::Tiny) <= room.width()) {
        // Where colour is not by workload, the label says what the colour does.
        const bool isNumbered =
            pod.name.size() < static_cast<std::size_t>(category.size()) + 5; // as a StatefulSet's are
        const bool named = byWorkload && (isNumbered || geometry.parts().detail == Detail::Named);
        pen.text(room, named ? nameFor(pen, shown(pod.name), category, TextStyle::Tiny, room.width()) : category,
                 TextStyle::Tiny, ink, Qt::AlignHCenter);
    }
}

} // namespace whatif::ui
