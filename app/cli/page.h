#pragma once

#include "analysis/page.h"
#include "cli/arguments.h"

namespace whatif::cli {

// A page for standard output: as wide as its terminal, and coloured on one.
class Page : public whatif::Page {
public:
    explicit Page(Format format);
};

} // namespace whatif::cli
