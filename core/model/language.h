#pragma once

#include <fmt/core.h>

#include <functional>
#include <map>
#include <string>
#include <string_view>

// Our own sentences, in the window's language. scripts/translations collects the literals that are given to say(),
// sayLater(), failure() and counted(). What comes back is for people: decide nothing by it.
namespace whatif {

// From English to another language.
using Catalogue = std::map<std::string, std::string, std::less<>>;

// Null is English. Threads read a catalogue without a lock and keep pointers into it, so it must never be changed or
// freed.
void installCatalogue(const Catalogue* catalogue);
std::string formatTranslated(fmt::string_view english, fmt::format_args arguments);

// Not for a static, which would keep the language of its first use.
const char* say(const char* english);

// A translation may reorder the arguments, as {1} {0}, and leave out one that is only English grammar, as {0:.0}.
template <class First, class... Rest>
std::string say(fmt::format_string<First, Rest...> english, First&& first, Rest&&... rest) {
    return formatTranslated(english, fmt::make_format_args(first, rest...));
}

// Marks the text of a constant, for translated() to look up when it is shown.
constexpr const char* sayLater(const char* english) {
    return english;
}

std::string translated(std::string_view english);

} // namespace whatif
