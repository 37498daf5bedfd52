#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace whatif::lessons {

// One text, in each language that its author gave.
struct Prose {
    struct Version {
        std::string language; // "en", "zh-TW"; empty for a text that names none
        std::string text;
    };

    std::vector<Version> versions;

    static Prose of(std::string text) { return {{{"", std::move(text)}}}; }
    bool empty() const { return versions.empty(); }
    // For a locale such as zh_CN: its own version, or else its language's, or else the English, or else the first.
    std::string in(std::string_view locale) const;
};

// "zh" or "pt-BR".
bool isLanguageTag(std::string_view text);

} // namespace whatif::lessons
