#pragma once

#include "style/theme.h"

#include <QRectF>

class QPainter;

// The few shapes that the map and the lists share. All of them draw text as it is, never as markup.
namespace whatif::ui {

void drawBox(QPainter& painter, const QRectF& rect, double radius, const QColor& fill, const QColor& edge = {});
void drawBar(QPainter& painter, const QRectF& rect, double share);

double textWidth(const QString& text, TextStyle style);
int lineHeight(TextStyle style);
// One line, cut to fit and centred vertically. Returns the width that it took.
double drawLine(QPainter& painter, const QRectF& rect, const QString& text, TextStyle style, const QColor& colour,
                Qt::Alignment alignment = Qt::AlignLeft, Qt::TextElideMode elision = Qt::ElideRight);
// As wide as its text, at one end of `room`. Returns the width that it took.
double drawPill(QPainter& painter, const QRectF& room, const QString& text, Tone tone,
                Qt::Alignment alignment = Qt::AlignLeft);
// Wraps to the width of `room`, inside words if it must, and returns the height. With no painter it only measures.
int drawWrapped(QPainter* painter, const QRectF& room, QString text, TextStyle style, const QColor& colour,
                int maxLines = 200);

} // namespace whatif::ui
