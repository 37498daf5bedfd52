#pragma once

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <cstddef>
#include <memory>

namespace whatif {

// Asks for large pages under a container's room, before it is filled. Faults on small ones are a tenth of a large load.
template <class Container>
void preferLargePages([[maybe_unused]] Container& container) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t largePage = std::size_t{2} << 20U;
    void* start = container.data();
    std::size_t bytes = container.capacity() * sizeof(*container.data());
    if (std::align(largePage, largePage, start, bytes) != nullptr) {
        madvise(start, bytes - bytes % largePage, MADV_HUGEPAGE);
    }
#endif
}

} // namespace whatif
