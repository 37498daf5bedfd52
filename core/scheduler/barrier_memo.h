#pragma once

#include "model/symbol.h"

#include <array>
#include <cstdint>

namespace whatif {

// Remembers a number that follows from a node's taints and cordon alone, and is 0 for a node with neither.
// Thousands of nodes share a few barriers, and reading a node is what costs.
class BarrierMemo {
public:
    template <class Work>
    std::int64_t get(Symbol barrier, const Work& work) const {
        if (barrier.empty()) {
            return 0;
        }
        Entry& entry = m_entries[mixHash(0, barrier.hash()) % m_entries.size()];
        if (entry.barrier != barrier) {
            entry = {barrier, work()};
        }
        return entry.answer;
    }

private:
    struct Entry {
        Symbol barrier;
        std::int64_t answer = 0;
    };

    mutable std::array<Entry, 32> m_entries;
};

} // namespace whatif
