#include "model/node.h"

#include "model/names.h"

#include <algorithm>

namespace whatif {

Symbol Node::zone() const {
    return meta.labels.find(names::zone).value_or(meta.labels.valueOf(names::betaZone));
}

bool Node::hasTaint(Symbol key, Effect effect) const {
    return std::ranges::any_of(taints, [&](const Taint& taint) { return taint.key == key && taint.effect == effect; });
}

} // namespace whatif
