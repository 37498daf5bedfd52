#pragma once

#include "map/map_frame.h"

#include <QImage>

// The whole map with a title and its legend, whatever the zoom, and with cards for as many nodes as a picture can hold.
namespace whatif::ui {

QImage drawMapImage(const MapFrame& frame, const QString& title);
QByteArray drawMapSvg(const MapFrame& frame, const QString& title);

} // namespace whatif::ui
