#include "model/time.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>

namespace whatif {
namespace {

constexpr Seconds secondsPerDay = 86400;
constexpr double roundingNoise = 1e-10;   // so that 1.1h is not a hair over 3960s
constexpr double longestDuration = 9.2e9; // Go counts nanoseconds in 64 bits

int digitsAt(std::string_view text, std::size_t start, std::size_t length) {
    int value = 0;
    for (const char digit : text.substr(start, length)) {
        if (digit < '0' || digit > '9') {
            return -1;
        }
        value = value * 10 + (digit - '0');
    }
    return value;
}

std::optional<Seconds> zoneOffset(std::string_view zone) {
    if (zone == "Z") {
        return 0;
    }
    if (zone.size() != 6 || (zone[0] != '+' && zone[0] != '-') || zone[3] != ':') {
        return std::nullopt;
    }
    const Seconds hours = digitsAt(zone, 1, 2);
    const Seconds minutes = digitsAt(zone, 4, 2);
    if (hours < 0 || minutes < 0) {
        return std::nullopt;
    }
    return (zone[0] == '-' ? -1 : 1) * (hours * 3600 + minutes * 60);
}

} // namespace

std::optional<Seconds> parseDuration(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, double>, 6> units{
        {{"ns", 1e-9}, {"us", 1e-6}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"h", 3600}}};
    if (text == "0") {
        return 0;
    }
    double total = 0;
    do {
        const std::size_t digits = text.find_first_not_of("0123456789.");
        double amount = 0;
        if (digits == 0 || digits == std::string_view::npos ||
            std::from_chars(text.data(), text.data() + digits, amount).ptr != text.data() + digits) {
            return std::nullopt;
        }
        text.remove_prefix(digits);
        const auto* unit = std::ranges::find_if(units, [&](const auto& each) { return text.starts_with(each.first); });
        if (unit == units.end()) {
            return std::nullopt;
        }
        total += amount * unit->second;
        text.remove_prefix(unit->first.size());
    } while (!text.empty());
    return total > longestDuration ? std::nullopt
                                   : std::optional(static_cast<Seconds>(std::ceil(total - roundingNoise)));
}

std::string formatDuration(Seconds duration) {
    std::string text;
    if (duration >= 3600) {
        text += fmt::format("{}h", duration / 3600);
    }
    if (duration % 3600 >= 60) {
        text += fmt::format("{}m", duration % 3600 / 60);
    }
    if (duration % 60 != 0 || text.empty()) {
        text += fmt::format("{}s", duration % 60);
    }
    return text;
}

std::optional<Seconds> parseTimestamp(std::string_view text) {
    if (text.size() < 20 || text[4] != '-' || text[7] != '-' || text[10] != 'T' || text[13] != ':' || text[16] != ':') {
        return std::nullopt;
    }
    const int year = digitsAt(text, 0, 4);
    const std::chrono::year_month_day date{std::chrono::year(year),
                                           std::chrono::month(static_cast<unsigned>(digitsAt(text, 5, 2))),
                                           std::chrono::day(static_cast<unsigned>(digitsAt(text, 8, 2)))};
    const Seconds hour = digitsAt(text, 11, 2);
    const Seconds minute = digitsAt(text, 14, 2);
    const Seconds second = digitsAt(text, 17, 2);
    const std::size_t zone = text[19] == '.' ? text.find_first_not_of("0123456789", 20) : 19;
    const auto offset = zoneOffset(text.substr(std::min(zone, text.size())));
    if (!offset || year < 0 || !date.ok() || hour < 0 || hour > 23 || minute < 0 || minute > 59 || second < 0 ||
        second > 59) {
        return std::nullopt;
    }
    const Seconds days = std::chrono::sys_days(date).time_since_epoch().count();
    return days * secondsPerDay + hour * 3600 + minute * 60 + second - *offset;
}

std::string formatTimestamp(Seconds moment) {
    const std::chrono::sys_seconds point{std::chrono::seconds(moment)};
    const auto midnight = std::chrono::floor<std::chrono::days>(point);
    const std::chrono::year_month_day date(midnight);
    const Seconds rest = (point - midnight).count();
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), rest / 3600,
                       rest % 3600 / 60, rest % 60);
}

} // namespace whatif
