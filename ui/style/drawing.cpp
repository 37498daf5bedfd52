#include "style/drawing.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace whatif::ui {

void drawBox(QPainter& painter, const QRectF& rect, double radius, const QColor& fill, const QColor& edge) {
    const double inset = edge.isValid() ? 0.5 : 0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge.isValid() ? QPen(edge) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

void drawBar(QPainter& painter, const QRectF& rect, double share) {
    const Theme& colours = theme();
    QRectF used = rect;
    used.setWidth(share > 0 ? std::max(2.0, rect.width() * std::min(share, 1.0)) : 0);
    drawBox(painter, rect, rect.height() / 2, colours.line);
    drawBox(painter, used, rect.height() / 2, colours.gauge(static_cast<float>(share)));
}

double textWidth(const QString& text, TextStyle style) {
    return std::ceil(QFontMetricsF(fontFor(style)).horizontalAdvance(text)) + 1;
}

int lineHeight(TextStyle style) {
    return qRound(fontFor(style).pixelSize() * 1.42);
}

double drawLine(QPainter& painter, const QRectF& rect, const QString& text, TextStyle style, const QColor& colour,
                Qt::Alignment alignment, Qt::TextElideMode elision) {
    if (text.isEmpty() || rect.width() <= 0) {
        return 0;
    }
    painter.setFont(fontFor(style));
    painter.setPen(colour);
    QRectF used;
    painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(text, elision, rect.width()), &used);
    return used.width();
}

double drawPill(QPainter& painter, const QRectF& room, const QString& text, Tone tone, Qt::Alignment alignment) {
    constexpr double leastPadding = 3;
    const TextStyle style = room.height() < 20 ? TextStyle::TinyStrong : TextStyle::SmallStrong;
    const double wanted = textWidth(text, style);
    const double padding = std::clamp((room.width() - wanted) / 2, leastPadding, room.height() * 0.42);
    QRectF pill = room;
    pill.setWidth(std::min(room.width(), wanted + 2 * padding));
    if (alignment.testFlag(Qt::AlignRight)) {
        pill.moveRight(room.right());
    }
    drawBox(painter, pill, pill.height() / 2, theme().wash(tone));
    drawLine(painter, pill.adjusted(padding, 0, -padding, 0), text, style, theme().ink(tone));
    return pill.width();
}

int drawWrapped(QPainter* painter, const QRectF& room, QString text, TextStyle style, const QColor& colour,
                int maxLines) {
    if (text.isEmpty()) {
        return 0;
    }
    // Names and flags are full of dashes, and are not to be broken at them.
    text.replace('-', QStringLiteral("-\u2060")).replace('\n', QChar::LineSeparator);
    if (style == TextStyle::Code) {
        // A long KEY=VALUE:Effect or patch is better broken at its joints than anywhere.
        static const QRegularExpression joint(R"(([=:,])(?=\S))");
        text.replace(joint, QStringLiteral("\\1\u200b"));
    }
    QTextLayout layout(text, fontFor(style));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    const int height = lineHeight(style);
    int count = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && count < maxLines; line = layout.createLine()) {
        line.setLineWidth(room.width());
        const QRectF rect(room.left(), room.top() + count * height, room.width(), height);
        const bool last = ++count == maxLines;
        if (painter != nullptr) {
            const QString part = text.mid(line.textStart(), last ? -1 : line.textLength());
            drawLine(*painter, rect,
                     QString(part).replace(QChar::LineSeparator, ' ').remove(QChar(0x2060)).remove(QChar(0x200b)),
                     style, colour, Qt::AlignLeft, last ? Qt::ElideRight : Qt::ElideNone);
        }
    }
    layout.endLayout();
    return count * height;
}

} // namespace whatif::ui
