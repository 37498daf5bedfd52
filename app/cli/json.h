#pragma once

#include "cli/arguments.h"

#include <nlohmann/json.hpp>

namespace whatif::cli {

using Json = nlohmann::ordered_json;

// ASCII only, so that no control character reaches a terminal.
inline std::string dump(const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace) + "\n";
}

inline Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

template <class Range, class Convert>
Json arrayOf(const Range& items, const Convert& convert) {
    Json array = Json::array();
    for (const auto& item : items) {
        array.push_back(convert(item));
    }
    return array;
}

} // namespace whatif::cli
