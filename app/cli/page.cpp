#include "cli/page.h"

#include "cli/terminal.h"

#include <algorithm>
#include <cstdlib>

namespace whatif::cli {
namespace {

constexpr std::size_t widestPage = 120;

Page::Medium mediumFor(Format format) {
    Page::Medium medium{.markdown = format == Format::Markdown};
    if (const auto width = terminalWidth()) {
        const char* noColour = std::getenv("NO_COLOR");
        medium.coloured = noColour == nullptr || *noColour == '\0';
        medium.width = std::min(*width, widestPage);
    }
    return medium;
}

} // namespace

std::optional<std::size_t> terminalWidth() {
#ifndef _WIN32
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0) {
        return size.ws_col > 0 ? size.ws_col : 80;
    }
#endif
    return std::nullopt;
}

Page::Page(Format format) : whatif::Page(mediumFor(format)) {}

} // namespace whatif::cli
