#pragma once

#include "formats/input.h"

namespace whatif {

class Pseudonyms;

// What a snapshot must keep of an Input beside its objects, as JSON. With `pseudonyms`, it holds no name.
std::string snapshotRecord(const Input& input, Pseudonyms* pseudonyms);

} // namespace whatif
