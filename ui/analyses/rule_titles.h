#pragma once

#include <QString>

#include <string_view>

namespace whatif::ui {

// The rule of a finding as words: "rollout deadlock".
QString ruleTitle(std::string_view rule);

} // namespace whatif::ui
