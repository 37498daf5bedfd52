#include "formats/yaml_scalar.h"

#include "formats/json.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace whatif {
namespace {

constexpr std::array<std::string_view, 11> trueWords{"y",  "Y",  "yes",  "Yes",  "YES", "on",
                                                     "On", "ON", "true", "True", "TRUE"};
constexpr std::array<std::string_view, 11> falseWords{"n",   "N",   "no",    "No",    "NO",   "off",
                                                      "Off", "OFF", "false", "False", "FALSE"};
constexpr std::array<std::string_view, 12> nonFiniteWords{".inf",  ".Inf",  ".INF",  "+.inf", "+.Inf", "+.INF",
                                                          "-.inf", "-.Inf", "-.INF", ".nan",  ".NaN",  ".NAN"};

bool isOneOf(std::string_view text, const auto& words) {
    constexpr std::size_t longest = 5;
    return text.size() <= longest && std::ranges::find(words, text) != words.end();
}

struct SignedDigits {
    bool negative = false;
    std::string numerals;
};

// A number without its sign and its underscores; nothing for text that cannot start one.
std::optional<SignedDigits> signedDigits(std::string_view text) {
    if (text.substr(0, 1).find_first_of("0123456789+-.") != 0) {
        return std::nullopt;
    }
    SignedDigits number{text.starts_with('-'), std::string(text)};
    std::erase(number.numerals, '_');
    number.numerals.erase(0, number.negative || text.starts_with('+') ? 1 : 0);
    return number.numerals.find_first_of("0123456789.") == 0 ? std::optional(number) : std::nullopt;
}

int takeBase(std::string_view& numerals) {
    static constexpr std::array<std::pair<std::string_view, int>, 6> prefixes{
        {{"0x", 16}, {"0X", 16}, {"0o", 8}, {"0O", 8}, {"0b", 2}, {"0B", 2}}};
    for (const auto& [marker, base] : prefixes) {
        if (numerals.starts_with(marker)) {
            numerals.remove_prefix(marker.size());
            return base;
        }
    }
    return numerals.starts_with('0') ? 8 : 10;
}

std::optional<std::string> asInteger(const SignedDigits& number) {
    constexpr std::uint64_t mostNegative = std::uint64_t{1} << 63U;
    std::string_view numerals = number.numerals;
    const int base = takeBase(numerals);
    std::uint64_t magnitude = 0;
    const auto [end, error] = std::from_chars(numerals.data(), numerals.data() + numerals.size(), magnitude, base);
    if (error != std::errc() || end != numerals.data() + numerals.size() ||
        (number.negative && magnitude > mostNegative)) {
        return std::nullopt;
    }
    return std::string(number.negative && magnitude != 0 ? "-" : "").append(std::to_string(magnitude));
}

// A number too large for a double, such as the commit hash 12e4567, stays a string.
std::optional<double> asReal(const SignedDigits& number) {
    const char* last = number.numerals.data() + number.numerals.size();
    double magnitude = 0;
    const auto [end, error] = std::from_chars(number.numerals.data(), last, magnitude);
    if (error != std::errc() || end != last) {
        return std::nullopt;
    }
    return number.negative ? -magnitude : magnitude;
}

} // namespace

std::optional<std::string> resolvePlainScalar(std::string_view text) {
    if (isOneOf(text, trueWords)) {
        return "true";
    }
    if (isOneOf(text, falseWords)) {
        return "false";
    }
    const auto number = signedDigits(text);
    if (!number) {
        return std::nullopt;
    }
    if (auto integer = asInteger(*number)) {
        return integer;
    }
    const auto real = asReal(*number);
    return real ? std::optional(formatReal(*real)) : std::nullopt;
}

bool isNonFinite(std::string_view text) {
    return isOneOf(text, nonFiniteWords);
}

std::string resolvePlainKey(std::string_view text) {
    const auto number = signedDigits(text);
    if (const auto real = number && !asInteger(*number) ? asReal(*number) : std::nullopt) {
        // kubectl prints such a key at single precision.
        std::array<char, 32> numerals{};
        const auto written = std::to_chars(numerals.data(), numerals.data() + numerals.size(),
                                           static_cast<float>(*real), std::chars_format::general);
        return {numerals.data(), written.ptr};
    }
    return resolvePlainScalar(text).value_or(std::string(text));
}

} // namespace whatif
