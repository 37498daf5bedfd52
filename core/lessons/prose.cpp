#include "lessons/prose.h"

#include "model/text.h"

#include <algorithm>

namespace whatif::lessons {
namespace {

std::string_view languageOf(std::string_view locale) {
    return locale.substr(0, locale.find_first_of("-_"));
}

} // namespace

std::string Prose::in(std::string_view locale) const {
    const auto distance = [&](const Version& version) {
        if (spelledAlike(version.language, locale)) {
            return 0;
        }
        if (languageOf(version.language) == languageOf(locale)) {
            return version.language == languageOf(locale) ? 1 : 2;
        }
        return languageOf(version.language) == "en" ? 3 : 4;
    };
    return empty() ? std::string() : std::ranges::min_element(versions, {}, distance)->text;
}

bool isLanguageTag(std::string_view text) {
    const std::string_view language = languageOf(text);
    return (language.size() == 2 || language.size() == 3) &&
           std::ranges::all_of(language, [](char c) { return c >= 'a' && c <= 'z'; });
}

} // namespace whatif::lessons
