#pragma once

#include "formats/input.h"

namespace whatif {

class Pseudonyms;

// What a snapshot must keep of an Input beside its objects, as JSON. With `pseudonyms`, it holds no name.
std::string snapshotRecord(const Input& input, Pseudonyms* pseudonyms);

// The member of a snapshot's List that holds its record.
constexpr std::string_view snapshotKey = "kubewhatif";

// Adds to `input` what the record says. The snapshot's own objects are those from `firstObject` on.
Result<void> restoreSnapshot(std::string_view recordJson, std::size_t firstObject, Input& input);

} // namespace whatif
