#include "map/map_pen.h"

#include "map/quick_box.h"
#include "style/drawing.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace whatif::ui {
namespace {

using Look = PodTile::Look;
using State = NodeCard::State;

constexpr QRgb taintColour = 0xf0a22e;

QRectF centredSquare(const QRectF& rect, double share) {
    QRectF square(QPointF(), QSizeF(1, 1) * std::min({rect.width(), rect.height(), 22.0}) * share);
    square.moveCenter(rect.center());
    return square;
}

} // namespace

MapPen::MapPen(QPainter& painter, Lettering& lettering, Quality quality)
    : m_painter(painter), m_lettering(lettering), m_quick(quality == Quality::Quick) {
    lettering.refresh();
}

QColor MapPen::hueOf(const PodTile& pod) const {
    const QColor hue = pod.colour == alarmColour ? QColor(0xdd3b4b) : workloadColour(pod.colour);
    return pod.dim ? blend(hue, m_colours.card, 0.85) : hue;
}

QColor MapPen::inkOf(const PodLink& tie) const {
    const Tone other = tie.kind == PodLink::Kind::Attracts ? Tone::Good : Tone::Accent;
    return m_colours.ink(tie.kind == PodLink::Kind::Repels ? Tone::Bad : other);
}

int MapPen::pill(const QRect& room, const Remark& remark, const QString& sign, const QColor& fill,
                 Qt::Alignment alignment) {
    constexpr int leastPadding = 3;
    const TextStyle style = room.height() < 20 * m_scale ? TextStyle::TinyStrong : TextStyle::SmallStrong;
    const QString withSign = sign.isEmpty() ? remark.text : sign + ' ' + remark.text;
    const std::array choices{withSign + remark.suffix, withSign, remark.text};
    const QString& words = *std::find_if(choices.begin(), choices.end() - 1, [&](const QString& choice) {
        return width(choice, style) + 2 * leastPadding <= room.width();
    });
    const int wanted = static_cast<int>(std::ceil(width(words, style)));
    const int padding = std::max(leastPadding, std::min((room.width() - wanted) / 2, room.height() * 2 / 5));
    QRect shape(room.topLeft(), QSize(std::min(room.width(), wanted + 2 * padding), room.height()));
    if (alignment.testFlag(Qt::AlignRight)) {
        shape.moveRight(room.right());
    }
    box(shape, shape.height() / 2, fill);
    text(shape.adjusted(padding, 0, -padding, 0), words, style, m_colours.ink(remark.tone));
    return shape.width();
}

void MapPen::box(const QRect& rect, int radius, const QColor& fill, const QColor& edge) {
    m_quick ? drawQuickBox(m_painter, rect, radius, fill, edge) : drawBox(m_painter, rect, radius, fill, edge);
}

void MapPen::outline(const QRectF& rect, double radius, const QPen& pen) {
    const double inset = pen.widthF() / 2;
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(pen);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void MapPen::ring(const QRect& rect, const QColor& colour, double thickness) {
    const double reach = thickness + 1;
    outline(QRectF(rect).adjusted(-reach, -reach, reach, reach), 4, QPen(colour, thickness));
}

void MapPen::bar(const QRect& rect, float share) {
    QRect used = rect;
    used.setWidth(std::max(2, qRound(static_cast<float>(rect.width()) * std::min(share, 1.0F))));
    box(rect, std::min(2, rect.height() / 2), m_colours.line);
    if (share > 0) {
        box(used, std::min(2, rect.height() / 2), m_colours.gauge(share));
    }
}

void MapPen::stroke(const QColor& colour, double thickness, bool smooth) {
    m_painter.setRenderHint(QPainter::Antialiasing, smooth);
    m_painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.setBrush(Qt::NoBrush);
}

void MapPen::corner(QPoint tip, QPoint inwards, int side, const QColor& colour) {
    m_painter.setRenderHint(QPainter::Antialiasing, !m_quick || side > 7);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    const std::array points{tip, tip + QPoint(inwards.x() * side, 0), tip + QPoint(0, inwards.y() * side)};
    m_painter.drawConvexPolygon(points.data(), points.size());
}

void MapPen::taintCorner(const QRect& rect) {
    corner({rect.right() + 1, rect.top()}, {-1, 1}, std::min({rect.width() / 2, rect.height() * 2 / 3, 11}),
           taintColour);
}

void MapPen::pressureCorner(const QRect& rect) {
    corner({rect.right() + 1, rect.bottom() + 1}, {-1, -1}, std::min({rect.width() * 2 / 3, rect.height() * 3 / 4, 13}),
           m_colours.ink(Tone::Bad));
}

void MapPen::arrival(const QRectF& rect, const QColor& colour) {
    const QRectF arrow = centredSquare(rect, 0.4);
    stroke(colour, arrow.width() < 5 ? 1 : 1.5, !m_quick || arrow.width() >= 4);
    m_painter.drawLine(arrow.topLeft(), arrow.bottomRight());
    m_painter.drawPolyline(QPolygonF({arrow.topRight(), arrow.bottomRight(), arrow.bottomLeft()}));
}

void MapPen::slash(const QRect& rect, const QColor& colour, bool crossed) {
    const QRectF square = centredSquare(rect, 0.6);
    stroke(colour, square.width() < 10 ? 1 : 1.5);
    m_painter.drawLine(square.bottomLeft(), square.topRight());
    if (crossed) {
        m_painter.drawLine(square.topLeft(), square.bottomRight());
    }
}

// Too small for signs: a pod that is not Ready is hollow, one that left is faint, and one that arrived has a dot.
void MapPen::smallTile(const QRect& rect, const PodTile& pod) {
    const QColor hue = hueOf(pod);
    m_painter.fillRect(rect, pod.look == Look::Left ? blend(m_colours.card, hue, 0.45) : hue);
    if (pod.look != Look::Ready) {
        m_painter.fillRect(rect.adjusted(1, 1, -1, -1), m_colours.card);
    } else if (pod.arrived) {
        m_painter.fillRect(QRect(rect.center(), QSize(2, 2)), inkOn(hue));
    }
}

QColor MapPen::labelInk(const PodTile& pod) const {
    if (pod.dim) {
        return blend(m_colours.ink(Tone::Muted), m_colours.card, 0.6);
    }
    const Tone pale = pod.present() && pod.look != Look::Finished ? Tone::Plain : Tone::Muted;
    return pod.look == Look::Ready ? inkOn(hueOf(pod)) : m_colours.ink(pale);
}

QRect MapPen::tile(const QRect& rect, const PodTile& pod) {
    if (rect.height() < 8) {
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        smallTile(rect, pod);
        return {};
    }
    const QColor hue = hueOf(pod);
    const int radius = rect.height() < 17 ? 2 : 4;
    if (pod.look == Look::Left) {
        outline(rect, radius, QPen(blend(hue, m_colours.ink(Tone::Plain), pod.dim ? 0 : 0.2), 1, Qt::DashLine));
    } else if (pod.look == Look::Ready) {
        box(rect, radius, hue);
    } else {
        box(rect, radius, blend(m_colours.card, hue, pod.look == Look::Finished ? 0 : 0.3), hue);
    }

    const bool marked = pod.look == Look::Terminating || pod.look == Look::NotReady;
    if (!marked && !(pod.arrived && pod.look == Look::Ready)) {
        return rect.adjusted(3, 0, -2, 0);
    }
    const int signWidth = std::min(rect.height(), qRound(15 * m_scale));
    const bool beside = rect.width() >= signWidth + 20 * m_scale && rect.height() >= 12 * m_scale;
    const QRect sign = beside ? QRect(rect.topLeft(), QSize(signWidth, rect.height())) : rect;
    if (marked) {
        text(sign, pod.look == Look::Terminating ? QStringLiteral("×") : QStringLiteral("!"), TextStyle::TinyStrong,
             labelInk(pod), Qt::AlignHCenter, Qt::ElideNone);
    } else {
        arrival(sign, labelInk(pod));
    }
    return beside ? rect.adjusted(signWidth - 1, 0, -2, 0) : QRect();
}

void MapPen::volume(const QRect& rect, const PodTile& user) {
    const QColor hue = hueOf(user);
    const QRectF body = QRectF(rect).adjusted(0.5, 1.5, -0.5, -1.5);
    const double lid = body.height() * 0.36;
    stroke(blend(hue, m_colours.ink(Tone::Plain), user.dim ? 0 : 0.3), 1);
    m_painter.setBrush(user.present() && user.look != Look::Pending ? hue : m_colours.zone);
    m_painter.drawRoundedRect(body, body.width() / 2, lid / 2);
    m_painter.setBrush(blend(m_painter.brush().color(), m_colours.card, 0.6));
    m_painter.drawEllipse(QRectF(body.topLeft(), QSizeF(body.width(), lid)));
}

void MapPen::cellBox(const QRect& rect, const QColor& fill) {
    if (!m_tiny) {
        box(rect, 2, fill);
    } else {
        m_painter.fillRect(rect, fill);
    }
}

QColor MapPen::answerCell(const QRect& rect, const Answer& answer) {
    const QColor ink = m_colours.ink(answer.remark.tone);
    const bool whole = answer.weight == Answer::Weight::Whole;
    const QColor fill = blend(m_colours.card, ink, whole ? 0.25 + 0.7 * answer.strength : 0.13);
    cellBox(rect, fill);
    if (!m_tiny && !answer.sign.isEmpty()) {
        text(rect, answer.sign, TextStyle::TinyStrong, whole ? inkOn(fill) : ink, Qt::AlignHCenter, Qt::ElideNone);
    } else if (answer.weight == Answer::Weight::Half) {
        m_painter.fillRect(rect.adjusted(2, 2, -2, -2),
                           answer.remark.tone == Tone::Warning ? QColor(taintColour) : ink);
    } else if (!whole) {
        m_painter.fillRect(QRect(rect.center(), QSize(2, 2)), blend(m_colours.card, ink, 0.7));
    }
    return fill;
}

QColor MapPen::loadCell(const QRect& rect, const NodeCard& card, const CardNotes& notes) {
    QColor fill = card.cordoned() || !card.node.valid() ? m_colours.card : m_colours.heat(card.fullest());
    fill = card.state == State::Down ? blend(m_colours.card, m_colours.ink(Tone::Bad), 0.3) : fill;
    if (notes.mix.empty() || card.state == State::Down) {
        cellBox(rect, card.state == State::Absent ? blend(m_colours.zone, fill, 0.4) : fill);
        return fill;
    }
    // From the right, where the rare ones are, each of which gets a pixel or two.
    int end = rect.width();
    int pods = card.pods();
    for (auto band = notes.mix.rbegin(); band != notes.mix.rend() && end > 0; ++band) {
        pods -= band->pods;
        const int start =
            std::max(0, std::min(end - (notes.mix.size() > 4 ? 0 : 2), rect.width() * pods / card.pods()));
        m_painter.fillRect(QRect(rect.left() + start, rect.top(), end - start, rect.height()),
                           hueOf({.colour = band->colour}));
        end = start;
    }
    return hueOf({.colour = notes.mix.front().colour});
}

void MapPen::markCell(const QRect& rect, const NodeCard& card, const QColor& fill, bool lettered) {
    const bool down = card.state == State::Down;
    if (down || card.cordoned()) {
        slash(rect, down ? m_colours.ink(Tone::Bad) : inkOn(fill), down);
    } else if (card.launched() || card.removed()) {
        const QRectF sign = centredSquare(rect, 0.6);
        const QPointF middle = sign.center();
        stroke(card.launched() ? inkOn(fill) : m_colours.ink(Tone::Warning), sign.width() < 10 ? 1 : 1.5, false);
        m_painter.drawLine(QPointF(sign.left(), middle.y()), QPointF(sign.right(), middle.y()));
        if (card.launched()) {
            m_painter.drawLine(QPointF(middle.x(), sign.top()), QPointF(middle.x(), sign.bottom()));
        }
    } else if (lettered && card.state != State::Absent) {
        const QString share = card.node.valid() ? QString::number(qRound(card.fullest() * 100)) : QStringLiteral("?");
        text(rect, card.arrived > 0 ? QChar(0x2198) + share : share, TextStyle::Tiny, blend(fill, inkOn(fill), 0.85),
             Qt::AlignHCenter, Qt::ElideNone);
    } else if (card.arrived > 0 && !m_tiny) {
        arrival(rect, inkOn(fill));
    } else if (card.arrived > 0) {
        m_painter.fillRect(QRect(rect.center(), QSize(2, 2)), inkOn(fill));
    }
}

void MapPen::heatCell(const QRect& rect, QSize commonSize, const NodeCard& card, const CardNotes& notes) {
    m_tiny = isTiny(commonSize, m_scale);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    if (notes.dim) {
        m_painter.fillRect(rect, blend(m_colours.heat(card.fullest()), m_colours.zone, 0.88));
        return;
    }
    const bool answered = !notes.answer.remark.text.isEmpty();
    const QColor fill = answered ? answerCell(rect, notes.answer) : loadCell(rect, card, notes);
    const bool lettered = commonSize.width() >= 27 * m_scale && commonSize.height() >= 14 * m_scale;
    if (!answered) {
        markCell(rect, card, fill, lettered && notes.mix.empty());
    }
    if (card.taints > 0) {
        taintCorner(rect);
    }
    if (card.pressure) {
        pressureCorner(rect);
    }
}

// A bar across the end repels, a dot attracts, and an arrow leads to a replacement.
void MapPen::link(QPointF from, QPointF to, const PodLink& tie) {
    if (tie.kind == PodLink::Kind::Predecessor) {
        std::swap(from, to);
    }
    const QPointF along = to - from;
    const QPointF bend = (from + to) / 2 + QPointF(along.y(), -along.x()) * (along.x() < 0 ? -0.14 : 0.14);
    QPainterPath path(from);
    path.quadTo(bend, to);
    QColor ink = inkOf(tie);
    ink.setAlpha(tie.kind <= PodLink::Kind::Attracts ? 200 : 140);
    stroke(ink, tie.required ? 1.4 : 1);
    const QPen solid = m_painter.pen();
    m_painter.setPen(QPen(ink, solid.widthF(), tie.required ? Qt::SolidLine : Qt::DashLine));
    m_painter.drawPath(path);

    const QLineF last = QLineF(to, bend).unitVector();
    const QPointF back = QPointF(last.dx(), last.dy()) * 7;
    const QPointF aside(back.y() * 0.6, -back.x() * 0.6);
    stroke(inkOf(tie), 2);
    m_painter.setBrush(inkOf(tie));
    if (tie.kind == PodLink::Kind::Repels) {
        m_painter.drawLine(to + aside, to - aside);
    } else if (tie.kind == PodLink::Kind::Attracts) {
        m_painter.drawEllipse(to, 2.2, 2.2);
    } else {
        m_painter.drawPolygon(QPolygonF({to, to + back + aside * 0.7, to + back - aside * 0.7}));
    }
}

} // namespace whatif::ui
