#pragma once

#include "formats/pulse.h"

#include <tl/expected.hpp>

#include <string>
#include <string_view>
#include <vector>

// Finds the way around JSON text without parsing it, so that a large List can be parsed an item at a time.
// Every view that comes back lies within the text that was given.
namespace whatif {

struct SyntaxError {
    const char* at = nullptr;
    std::string cause;
};

// One top-level value.
struct JsonOutline {
    struct Member {
        std::string_view key; // as written
        std::string_view json;
    };

    std::string_view whole;
    std::vector<Member> members; // the first hundred
    // The array of items, brackets included: the value itself or its member "items". Empty when it has none.
    std::string_view itemArray;
    std::vector<std::string_view> items;
    // A second "kind", the mark of two documents that were joined with no separator.
    const char* repeatedKind = nullptr;

    // The value with its items left out.
    std::string envelope() const;
    SyntaxError diagnoseEnvelope() const;
};

std::string_view skipBlanks(std::string_view json);

// Outlines the value that the text starts with. Only the punctuation between items is checked.
tl::expected<JsonOutline, SyntaxError> outlineJson(std::string_view json, const Pulse& pulse = {});

// Why JsonDocument refused the text.
SyntaxError diagnoseJson(std::string_view json);

// Where a field such as spec.containers[0].resources.limits[cpu] is written, or else the nearest field around it.
const char* locateField(std::string_view json, std::string_view path);

} // namespace whatif
