#pragma once

#include "analyses/sheets.h"

namespace whatif {
struct Audit;
struct Review;
struct Sweep;
struct UpgradePlan;
} // namespace whatif

namespace whatif::ui {

Presentation present(const Audit& audited);
Presentation present(const Sweep& swept);
Presentation present(const UpgradePlan& plan);
Presentation present(const Review& reviewed, const Step& change);

} // namespace whatif::ui
