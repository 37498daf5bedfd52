#pragma once

#include "map/map_geometry.h"

namespace whatif::ui {

// Plain text, for a tooltip or a screen reader.
QString describeHit(const MapFrame& frame, const MapHit& hit);

} // namespace whatif::ui
