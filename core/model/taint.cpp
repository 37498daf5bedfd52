#include "model/taint.h"

#include "model/text.h"

#include <algorithm>
#include <array>

namespace whatif {
namespace {

constexpr std::array<std::string_view, 4> effectNames{"", "NoSchedule", "PreferNoSchedule", "NoExecute"};

} // namespace

std::string_view effectName(Effect effect) {
    return effectNames[static_cast<std::size_t>(effect)];
}

std::optional<Effect> parseEffect(std::string_view name) {
    const auto* found = std::ranges::find(effectNames, name);
    return found == effectNames.end() ? std::nullopt : std::optional(static_cast<Effect>(found - effectNames.begin()));
}

std::string Taint::str() const {
    return fmt::format("{}{}{}:{}", key, value.empty() ? "" : "=", value, effectName(effect));
}

bool Toleration::tolerates(const Taint& taint) const {
    if ((effect != Effect::Any && effect != taint.effect) || (!key.empty() && key != taint.key)) {
        return false;
    }
    if (match == Match::Equal || match == Match::Exists) {
        return match == Match::Exists || value == taint.value;
    }
    const auto bound = parseInteger(value.str());
    const auto actual = parseInteger(taint.value.str());
    return bound && actual && (match == Match::Gt ? *actual > *bound : *actual < *bound);
}

const Toleration* findToleration(const std::vector<Toleration>& tolerations, const Taint& taint) {
    const auto found = std::ranges::find_if(tolerations, [&](const Toleration& each) { return each.tolerates(taint); });
    return found == tolerations.end() ? nullptr : &*found;
}

} // namespace whatif
