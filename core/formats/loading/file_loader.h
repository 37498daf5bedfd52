#pragma once

#include "formats/loading/intake.h"

namespace whatif {

// What is known of a file before it is read.
struct FileContext {
    std::string name;
    // What the layout of its dump says that it holds.
    std::string_view kind;
    Symbol ns;
    std::vector<Symbol> pathWords; // its name without the extension, then its folder's
    bool skipsIdleHooks = false;
};

// Adds the objects in YAML or JSON text, parsing one at a time. The text is UTF-8, and is changed on the way.
// Gives whether it held anything of Kubernetes, read or not.
Result<bool> loadFileText(std::string& text, const FileContext& file, Intake& intake);

} // namespace whatif
