#pragma once

#include "document/snapshot.h"

#include <QSize>

namespace whatif {

constexpr int badUsageStatus = 2;

struct WindowArguments {
    ui::OpenRequest request{.example = ""};
    std::string lesson;   // a file, or the name of a bundled one
    bool welcome = false; // nothing is opened
    std::string screenshot;
    std::string script;
    std::string report;
    std::vector<std::string> mapOptions; // each NAME=VALUE
    std::string cycleStage;              // of the selected pod, such as Score; empty for no stepper
    std::string theme;                   // light or dark; empty for the one that is remembered
    std::string language;                // a locale or "system"; empty for the one that is remembered
    bool largeText = false;
    QSize size; // invalid when not given

    // It writes files and exits, with no display and no settings.
    bool headless() const { return !screenshot.empty() || !script.empty() || !report.empty(); }
};

// Or the status to exit with, once help, the version or a complaint has been printed.
tl::expected<WindowArguments, int> parseWindowArguments(int argc, char** argv);

} // namespace whatif
