#pragma once

#include "model/language.h"

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>

namespace whatif {

// A value, or a sentence for the user that says why there is none.
template <class T>
using Result = tl::expected<T, std::string>;

template <class... Args>
tl::unexpected<std::string> failure(fmt::format_string<Args...> text, Args&&... args) {
    return tl::unexpected<std::string>(formatTranslated(text, fmt::make_format_args(args...)));
}

// For Kubernetes' own messages, which are never translated.
template <class... Args>
tl::unexpected<std::string> failureAsIs(fmt::format_string<Args...> text, Args&&... args) {
    return tl::unexpected<std::string>(fmt::format(text, std::forward<Args>(args)...));
}

} // namespace whatif
