#pragma once

#include "map/map_frame.h"
#include "rows/sorted_table.h"

// The map's data as tables. What the map dims, they leave out.
namespace whatif::ui {

TableData nodeTable(const std::shared_ptr<const MapFrame>& frame);
TableData podTable(const std::shared_ptr<const MapFrame>& frame);

} // namespace whatif::ui
