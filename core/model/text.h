#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace whatif {

template <class Range, class Format>
std::string joinEach(const Range& items, std::string_view separator, const Format& format) {
    std::string text;
    bool first = true;
    for (const auto& item : items) {
        text += first ? std::string_view() : separator;
        text += format(item);
        first = false;
    }
    return text;
}

std::string join(const std::vector<std::string>& items, std::string_view separator);
std::vector<std::string> split(std::string_view text, char separator);
std::string lowercase(std::string_view text);
// Case, spaces, dashes and underscores aside.
bool spelledAlike(std::string_view one, std::string_view other);

// "a, b and c", or "a, b and 4 more" past the limit.
std::string listSome(const std::vector<std::string>& items, std::size_t limit = 3);
// "1 pod", "3 pods". The noun is a literal, so that both can be translated.
std::string counted(std::int64_t count, std::string_view noun);

// Of a finding or an unknown: the part that says what, without the why or the advice.
std::string firstSentenceOf(const std::string& text);
std::string afterFirstSentence(const std::string& text);
// With a full stop, unless it has one.
std::string asSentence(const std::string& text);

std::optional<std::int64_t> parseInteger(std::string_view text);
// The whole text, as a finite number.
std::optional<double> parseReal(std::string_view text);

// The candidate that a typing mistake most likely meant, or nothing when none is close.
std::optional<std::string> nearestName(std::string_view typed, const std::vector<std::string>& candidates);
// " Did you mean X?", or an empty string.
std::string didYouMean(std::string_view typed, const std::vector<std::string>& candidates);

// Escapes control characters and bidirectional overrides, so that foreign text cannot drive a terminal.
std::string printable(std::string_view text);

} // namespace whatif
