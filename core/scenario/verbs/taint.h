#pragma once

#include "model/result.h"
#include "model/taint.h"

namespace whatif::verbs {

struct TaintChanges {
    std::vector<Taint> added;
    std::vector<Taint> removed; // with Effect::Any, every effect of the key
};

inline bool sameSlot(const Taint& one, const Taint& other) {
    return one.key == other.key && (one.effect == other.effect || other.effect == Effect::Any);
}

// Each word is KEY=VALUE:EFFECT, or ends in a dash to remove.
Result<TaintChanges> parseTaintChanges(const std::vector<std::string>& words);

} // namespace whatif::verbs
