#pragma once

#include "timeline/story.h"

namespace whatif::ui {

// The Ready pods of a workload or a budget, as the events change them.
struct ReadySeries {
    struct Point {
        std::size_t moment = 0;
        int ready = 0;
        int needed = -1; // by the budget; -1 when there is none
    };

    ReadySeries() = default;
    // For a selection without pods, that of the workload that fares worst. A budget that covers more than the
    // workload is charted whole, since that is what it counts.
    ReadySeries(const Story& story, const Selection& selection);

    const Point& at(std::size_t moment) const;

    QString name;
    std::vector<Point> points; // empty when there is nothing to chart
};

} // namespace whatif::ui
