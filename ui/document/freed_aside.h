#pragma once

#include <memory>

// Freeing a large cluster takes long enough to be felt, and any view may be the last to let go of it.
namespace whatif::ui {

// Lets go of it on a thread that does nothing else.
void freeAside(std::shared_ptr<const void> owned);

// The same object, which is freed there once the last copy of this pointer has gone.
template <class T>
std::shared_ptr<const T> freedAside(std::shared_ptr<const T> owned) {
    const T* object = owned.get();
    return {object, [held = std::move(owned)](const T*) mutable { freeAside(std::move(held)); }};
}

template <class T, class... Arguments>
std::shared_ptr<const T> makeFreedAside(Arguments&&... arguments) {
    return freedAside(std::make_shared<const T>(std::forward<Arguments>(arguments)...));
}

// At its end, waits for all that has been let go. A watch must not still be running as the program exits.
struct FreeingGuard {
    ~FreeingGuard();
};

} // namespace whatif::ui
