#pragma once

#include "analyses/sheets.h"

namespace whatif {
struct Audit;
struct AutoscalerComparison;
struct Review;
struct Sweep;
struct UpgradePlan;
} // namespace whatif

// Each is in a file of its own, present_NAME.cpp.
namespace whatif::ui {

Presentation present(const Audit& audited);
Presentation present(const AutoscalerComparison& comparison);
Presentation present(const Sweep& swept);
// With `earlier`, the blockers that have come or gone since that plan are shown first.
Presentation present(const UpgradePlan& plan, const UpgradePlan* earlier = nullptr);
Presentation present(const Review& reviewed, const Step& change);

} // namespace whatif::ui
