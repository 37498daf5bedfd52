#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>

namespace whatif {

// A value, or a sentence for the user that says why there is none.
template <class T>
using Result = tl::expected<T, std::string>;

template <class... Args>
tl::unexpected<std::string> failure(fmt::format_string<Args...> text, Args&&... args) {
    return tl::unexpected<std::string>(fmt::format(text, std::forward<Args>(args)...));
}

} // namespace whatif
