#pragma once

#include "simulation/controller.h"

namespace whatif::karpenter {

inline constexpr std::string_view autoModeName = "eks-auto-mode";

std::unique_ptr<Controller> makeKarpenter();

} // namespace whatif::karpenter
