#pragma once

#include "map/lettering.h"
#include "map/map_frame.h"

#include <QPen>

namespace whatif::ui {

// The marks of the map. The legend draws its samples with the same.
class MapPen {
public:
    // Quick draws small things without smoothing them, as a screen needs. Fine is for a picture that may be enlarged.
    enum class Quality : std::uint8_t { Quick, Fine };

    // Such a heat cell has plain shapes in place of signs.
    static bool isTiny(QSize cell, double scale) {
        return cell.width() < qRound(14 * scale) || cell.height() < qRound(12 * scale);
    }

    MapPen(QPainter& painter, Lettering& lettering, Quality quality = Quality::Quick);

    QPainter& painter() { return m_painter; }
    const Theme& colours() const { return m_colours; }
    QColor hueOf(const PodTile& pod) const;
    QColor inkOf(const PodLink& tie) const;

    double width(const QString& line, TextStyle style) { return m_lettering.width(line, style); }
    double text(const QRectF& rect, const QString& line, TextStyle style, const QColor& colour,
                Qt::Alignment alignment = Qt::AlignLeft, Qt::TextElideMode elision = Qt::ElideRight) {
        return m_lettering.draw(m_painter, rect, line, style, colour, alignment, elision);
    }
    // At one end of `room`. The words matter most, so the suffix and then the sign give way. Returns its width.
    int pill(const QRect& room, const Remark& remark, const QString& sign, const QColor& fill,
             Qt::Alignment alignment = Qt::AlignLeft);

    void box(const QRect& rect, int radius, const QColor& fill, const QColor& edge = {});
    void outline(const QRectF& rect, double radius, const QPen& pen);
    void ring(const QRect& rect, const QColor& colour, double thickness = 2);
    void bar(const QRect& rect, float share);
    void taintCorner(const QRect& rect);
    void pressureCorner(const QRect& rect);

    // Returns the room that its sign leaves for a label.
    QRect tile(const QRect& rect, const PodTile& pod);
    QColor labelInk(const PodTile& pod) const;
    void volume(const QRect& rect, const PodTile& user);
    // Cells differ by a pixel, so their signs go by the size that they have in common.
    void heatCell(const QRect& rect, QSize commonSize, const NodeCard& card, const CardNotes& notes);
    void link(QPointF from, QPointF to, const PodLink& tie);

private:
    void stroke(const QColor& colour, double thickness, bool smooth = true);
    void arrival(const QRectF& rect, const QColor& colour);
    void slash(const QRect& rect, const QColor& colour, bool crossed);
    void corner(QPoint tip, QPoint inwards, int side, const QColor& colour);
    void smallTile(const QRect& rect, const PodTile& pod);
    void cellBox(const QRect& rect, const QColor& fill);
    void markCell(const QRect& rect, const NodeCard& card, const QColor& fill, bool lettered);
    QColor answerCell(const QRect& rect, const Answer& answer);
    QColor loadCell(const QRect& rect, const NodeCard& card, const CardNotes& notes);

    QPainter& m_painter;
    Lettering& m_lettering;
    bool m_quick;
    bool m_tiny = false; // the heat cell being drawn
    const Theme& m_colours = theme();
    double m_scale = textScale();
};

} // namespace whatif::ui
