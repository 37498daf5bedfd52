#pragma once

#include <string>
#include <string_view>

namespace whatif {

// One rule that keeps a pod off one node.
struct Reason {
    std::string_view plugin;
    std::string brief;  // a few words for a badge: "short of 380m cpu"
    std::string detail; // a clause with the names and the arithmetic
    std::string cause;  // the same for every node that fails this way: "too little free cpu"
    double gap = 1;     // how far the node is from passing: under 1 when only room is lacking
};

} // namespace whatif
