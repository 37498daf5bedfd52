#pragma once

#include <QColor>
#include <QRect>

class QPainter;

namespace whatif::ui {

// As drawBox(), several times as quick, for a painter of pixels that is not scaled. A frame has thousands.
void drawQuickBox(QPainter& painter, const QRect& rect, int radius, const QColor& fill, const QColor& edge);

} // namespace whatif::ui
