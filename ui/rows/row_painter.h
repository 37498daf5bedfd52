#pragma once

#include "rows/row.h"

#include <QRect>

class QPainter;

namespace whatif::ui {

// Returns the height that the row takes at the width of `rect`. With no painter it only measures.
int paintRow(QPainter* painter, const QRect& rect, const Row& row);

// Of a step.
QRect removeButtonIn(const QRect& rect);
QRect switchIn(const QRect& rect);

} // namespace whatif::ui
