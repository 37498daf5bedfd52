#include "map/quick_box.h"

#include "style/drawing.h"

#include <QPainter>

#include <cmath>
#include <map>

namespace whatif::ui {
namespace {

// Faint corner pixels pass for a small radius.
void drawNearlySquare(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& edge) {
    QColor outer = edge.isValid() ? edge : fill;
    painter.fillRect(rect.adjusted(1, 0, -1, 0), outer);
    painter.fillRect(QRect(rect.left(), rect.top() + 1, 1, rect.height() - 2), outer);
    painter.fillRect(QRect(rect.right(), rect.top() + 1, 1, rect.height() - 2), outer);
    outer.setAlpha(90);
    painter.fillRect(QRect(rect.left(), rect.top(), rect.width(), 1), outer);
    painter.fillRect(QRect(rect.left(), rect.bottom(), rect.width(), 1), outer);
    if (edge.isValid()) {
        painter.fillRect(rect.adjusted(1, 1, -1, -1), fill);
    }
}

// A box that is nothing but its four corners, each `side` long.
const QImage& cornersOf(int side, int radius, const QColor& fill, const QColor& edge, int pixelRatio) {
    constexpr std::size_t mostKept = 2000;
    thread_local std::map<std::tuple<QRgb, QRgb, int, int, int>, QImage> kept;
    if (kept.size() > mostKept) {
        kept.clear();
    }
    QImage& image = kept[{fill.rgba(), edge.isValid() ? edge.rgba() : 0, side, radius, pixelRatio}];
    if (image.isNull()) {
        image = QImage(QSize(2 * side, 2 * side) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(pixelRatio);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        drawBox(painter, QRect(0, 0, 2 * side, 2 * side), radius, fill, edge);
    }
    return image;
}

} // namespace

void drawQuickBox(QPainter& painter, const QRect& rect, int radius, const QColor& fill, const QColor& edge) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (radius <= 2) {
        drawNearlySquare(painter, rect, fill, edge);
        return;
    }
    const int side = radius + (edge.isValid() ? 1 : 0);
    const double ratio = painter.device()->devicePixelRatio();
    // At a fraction of a pixel, the pieces would not meet.
    if (ratio != std::floor(ratio) || std::min(rect.width(), rect.height()) < 2 * side) {
        drawBox(painter, rect, radius, fill, edge);
        return;
    }
    const QImage& corners = cornersOf(side, radius, fill, edge, static_cast<int>(ratio));
    const int pixels = corners.width() / 2;
    for (const int column : {0, 1}) {
        for (const int row : {0, 1}) {
            painter.drawImage(rect.topLeft() + QPoint(column * (rect.width() - side), row * (rect.height() - side)),
                              corners, QRect(column * pixels, row * pixels, pixels, pixels));
        }
    }
    const QRect across = rect.adjusted(0, side, 0, -side);
    const QRect down = rect.adjusted(side, 0, -side, 0);
    painter.fillRect(across, fill);
    painter.fillRect(down.left(), down.top(), down.width(), side, fill);
    painter.fillRect(down.left(), across.bottom() + 1, down.width(), side, fill);
    if (edge.isValid()) {
        painter.fillRect(down.left(), down.top(), down.width(), 1, edge);
        painter.fillRect(down.left(), down.bottom(), down.width(), 1, edge);
        painter.fillRect(across.left(), across.top(), 1, across.height(), edge);
        painter.fillRect(across.right(), across.top(), 1, across.height(), edge);
    }
}

} // namespace whatif::ui
