#pragma once

#include "model/meta.h"

#include <variant>

namespace whatif::ui {

using Selection = std::variant<std::monostate, PodId, NodeId, WorkloadId, BudgetId>;

inline bool isEmpty(const Selection& selection) {
    return std::holds_alternative<std::monostate>(selection);
}

// Invalid when something else is selected.
template <class T>
Id<T> selected(const Selection& selection) {
    const auto* id = std::get_if<Id<T>>(&selection);
    return id != nullptr ? *id : Id<T>();
}

template <class T>
Selection selectionOf(Id<T> id) {
    return id.valid() ? Selection(id) : Selection();
}

} // namespace whatif::ui
