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

Page::Page(Format format) : whatif::Page(mediumFor(format)) {}

} // namespace whatif::cli
