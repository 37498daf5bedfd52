#include "model/text.h"

#include "model/language.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace whatif {
namespace {

constexpr std::size_t longestName = 320;
constexpr std::string_view wideStop = "。";

std::size_t endOfFirstSentence(const std::string& text) {
    const std::size_t narrow = text.find(". ");
    const std::size_t wide = text.find(wideStop);
    if (wide < narrow) {
        return wide + wideStop.size();
    }
    return narrow == std::string::npos ? text.size() : narrow + 1;
}

// Insertions, deletions, replacements and swaps of neighbours each cost one.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> older(to.size() + 1);
    std::vector<std::size_t> previous(to.size() + 1);
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= from.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

// The length in bytes of the unsafe character that starts the text, or 0.
std::size_t unsafeLength(std::string_view text) {
    const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0; };
    if (byte(0) < 0x20 || byte(0) == 0x7F) {
        return 1;
    }
    if (byte(0) == 0xC2 && byte(1) >= 0x80 && byte(1) <= 0x9F) {
        return 2;
    }
    const bool embedding = byte(1) == 0x80 && byte(2) >= 0xAA && byte(2) <= 0xAE;
    const bool isolate = byte(1) == 0x81 && byte(2) >= 0xA6 && byte(2) <= 0xA9;
    return byte(0) == 0xE2 && (embedding || isolate) ? 3 : 0;
}

} // namespace

std::string join(const std::vector<std::string>& items, std::string_view separator) {
    return joinEach(items, separator, [](const std::string& item) { return item; });
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.emplace_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.emplace_back(text);
    return parts;
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(),
                           [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
    return lower;
}

bool spelledAlike(std::string_view one, std::string_view other) {
    const auto bare = [](std::string_view text) {
        std::string letters = lowercase(text);
        std::erase_if(letters, [](char byte) { return byte == ' ' || byte == '-' || byte == '_'; });
        return letters;
    };
    return one == other || bare(one) == bare(other);
}

std::string listSome(const std::vector<std::string>& items, std::size_t limit) {
    if (items.size() < 2) {
        return items.empty() ? std::string() : items.front();
    }
    const bool cut = items.size() > limit;
    const auto leading = static_cast<std::ptrdiff_t>(cut ? limit : items.size() - 1);
    return say("{} and {}", join({items.begin(), items.begin() + leading}, say(", ")),
               cut ? say("{} more", items.size() - limit) : items.back());
}

std::string counted(std::int64_t count, std::string_view noun) {
    return formatTranslated(fmt::format("{{}} {}{}", noun, count == 1 ? "" : "s"), fmt::make_format_args(count));
}

std::string firstSentenceOf(const std::string& text) {
    return text.substr(0, endOfFirstSentence(text));
}

std::string afterFirstSentence(const std::string& text) {
    return text.substr(std::min(text.find_first_not_of(' ', endOfFirstSentence(text)), text.size()));
}

std::string asSentence(const std::string& text) {
    const bool ended = text.ends_with('.') || text.ends_with('?') || text.ends_with(wideStop) || text.ends_with("？");
    return ended ? text : say("{}.", text);
}

std::optional<double> parseReal(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(number) ? std::optional(number)
                                                                                             : std::nullopt;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::optional<std::string> nearestName(std::string_view typed, const std::vector<std::string>& candidates) {
    if (typed.size() > longestName) {
        return std::nullopt;
    }
    const std::string wanted = lowercase(typed);
    std::optional<std::string> best;
    std::size_t bestDistance = std::max<std::size_t>(2, typed.size() / 3) + 1;
    for (const std::string& candidate : candidates) {
        if (candidate.size() > wanted.size() + bestDistance) {
            continue;
        }
        const std::size_t distance = editDistance(wanted, lowercase(candidate));
        if (distance < bestDistance && distance < wanted.size()) {
            best = candidate;
            bestDistance = distance;
        }
    }
    return best;
}

std::string didYouMean(std::string_view typed, const std::vector<std::string>& candidates) {
    const auto nearest = nearestName(typed, candidates);
    return nearest ? say(" Did you mean {}?", *nearest) : std::string();
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const std::size_t length = unsafeLength(text);
        for (const char byte : text.substr(0, length)) {
            safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
        }
        if (length == 0) {
            safe += text.front();
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return safe;
}

} // namespace whatif
