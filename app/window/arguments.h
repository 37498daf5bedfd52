#pragma once

#include "document/snapshot.h"

#include <QSize>

namespace whatif {

constexpr int badUsageStatus = 2;

struct WindowArguments {
    ui::OpenRequest request;
    std::string screenshot;
    std::string theme; // light or dark; empty to follow the desktop
    QSize size;        // invalid when not given
};

// Or the status to exit with, once help, the version or a complaint has been printed.
tl::expected<WindowArguments, int> parseWindowArguments(int argc, char** argv);

} // namespace whatif
