#pragma once

#include "model/symbol.h"
#include "model/time.h"

#include <vector>

namespace whatif {

// Any is a toleration's empty effect.
enum class Effect : std::uint8_t { Any, NoSchedule, PreferNoSchedule, NoExecute };

std::string_view effectName(Effect effect);
std::optional<Effect> parseEffect(std::string_view name);

struct Taint {
    Symbol key;
    Symbol value;
    Effect effect = Effect::NoSchedule;

    bool blocksScheduling() const { return effect == Effect::NoSchedule || effect == Effect::NoExecute; }
    // key=value:Effect
    std::string str() const;
    bool operator==(const Taint&) const = default;
};

struct Toleration {
    // Gt and Lt exist only behind a feature gate of 1.35 and later.
    enum class Match : std::uint8_t { Equal, Exists, Gt, Lt };

    Symbol key;
    Match match = Match::Equal;
    Symbol value;
    Effect effect = Effect::Any;
    std::optional<Seconds> seconds;

    bool tolerates(const Taint& taint) const;
    bool operator==(const Toleration&) const = default;
};

// The first toleration that covers the taint, or null.
const Toleration* findToleration(const std::vector<Toleration>& tolerations, const Taint& taint);

} // namespace whatif
