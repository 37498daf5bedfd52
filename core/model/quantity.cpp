#include "model/quantity.h"

#include "model/text.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

namespace whatif {
namespace {

// The range is symmetric, so negating never overflows.
constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
constexpr std::int32_t nanosPerUnit = 1'000'000'000;
constexpr std::int32_t nanosPerMilli = 1'000'000;
constexpr int nanoDigits = 9;

constexpr std::array<std::string_view, 10> decimalSuffixes{"n", "u", "m", "", "k", "M", "G", "T", "P", "E"};
constexpr std::array<std::string_view, 7> binarySuffixes{"", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"};

struct Suffix {
    Quantity::Format format = Quantity::Format::Decimal;
    std::int64_t powerOfTen = 0;
    std::int64_t powerOf1024 = 0;
};

std::optional<Suffix> parseSuffix(std::string_view text) {
    if (const auto* found = std::ranges::find(decimalSuffixes, text); found != decimalSuffixes.end()) {
        return Suffix{.powerOfTen = (found - decimalSuffixes.begin()) * 3 - nanoDigits};
    }
    if (const auto* found = std::ranges::find(binarySuffixes, text); found != binarySuffixes.end()) {
        return Suffix{.format = Quantity::Format::Binary, .powerOf1024 = found - binarySuffixes.begin()};
    }
    const auto exponent = text.starts_with('e') || text.starts_with('E') ? parseInteger(text.substr(1)) : std::nullopt;
    if (!exponent) {
        return std::nullopt;
    }
    constexpr std::int64_t limit = std::numeric_limits<std::int32_t>::max();
    return Suffix{.format = Quantity::Format::Exponent, .powerOfTen = std::clamp(*exponent, -limit, limit)};
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

// Long multiplication keeps a mantissa of any length exact.
void multiplyBy1024(std::string& digits) {
    int carry = 0;
    for (std::size_t place = digits.size(); place > 0; --place) {
        char& digit = digits[place - 1];
        carry += (digit - '0') * 1024;
        digit = static_cast<char>('0' + carry % 10);
        carry /= 10;
    }
    if (carry != 0) {
        digits.insert(0, std::to_string(carry));
    }
}

// The number that the digits at [from, to) spell, where places outside the string hold zeros. Nothing on overflow.
std::optional<std::int64_t> digitsBetween(std::string_view digits, std::int64_t from, std::int64_t to) {
    std::int64_t value = 0;
    for (std::int64_t place = from; place < to; ++place) {
        const int digit = place >= 0 && place < std::ssize(digits) ? digits[static_cast<std::size_t>(place)] - '0' : 0;
        if (value > (largest - digit) / 10) {
            return std::nullopt;
        }
        value = value * 10 + digit;
    }
    return value;
}

bool sumOverflows(std::int64_t left, std::int64_t right) {
    return right > 0 ? left > largest - right : left < -largest - right;
}

std::int64_t saturatingSum(std::int64_t left, std::int64_t right) {
    if (sumOverflows(left, right)) {
        return right > 0 ? largest : -largest;
    }
    return left + right;
}

std::int32_t divideAwayFromZero(std::int32_t value, std::int32_t divisor) {
    return (value + (value < 0 ? 1 - divisor : divisor - 1)) / divisor;
}

} // namespace

Quantity Quantity::fromUnits(std::int64_t units, Format format) {
    Quantity quantity;
    quantity.m_units = std::max(units, -largest);
    quantity.m_format = format;
    return quantity;
}

Quantity Quantity::fromMilli(std::int64_t milli, Format format) {
    Quantity quantity = fromUnits(milli / 1000, format);
    quantity.m_nanos = static_cast<std::int32_t>(milli % 1000) * nanosPerMilli;
    return quantity;
}

std::optional<Quantity> Quantity::parse(std::string_view text) {
    if (text.empty()) {
        return std::nullopt;
    }
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
    std::string digits(takeDigits(text));
    std::int64_t decimals = 0;
    if (text.starts_with('.')) {
        text.remove_prefix(1);
        const std::string_view fraction = takeDigits(text);
        digits += fraction;
        decimals = std::ssize(fraction);
    }
    const auto suffix = parseSuffix(text);
    if (!suffix) {
        return std::nullopt;
    }
    // Kubernetes reads a missing number as zero, so a bare "Mi" is valid.
    digits.erase(0, digits.find_first_not_of('0'));
    if (digits.empty()) {
        return fromUnits(0, suffix->format);
    }
    for (std::int64_t power = 0; power < suffix->powerOf1024; ++power) {
        multiplyBy1024(digits);
    }

    const std::int64_t point = std::ssize(digits) - decimals + suffix->powerOfTen;
    const auto units = digitsBetween(digits, 0, point);
    Quantity magnitude = fromUnits(units.value_or(largest), suffix->format);
    if (magnitude.m_units != largest) {
        magnitude.m_nanos = static_cast<std::int32_t>(digitsBetween(digits, point, point + nanoDigits).value_or(0));
        if (static_cast<std::int64_t>(digits.find_last_not_of('0')) >= point + nanoDigits) {
            Quantity oneNano = fromUnits(0, suffix->format);
            oneNano.m_nanos = 1;
            magnitude += oneNano;
        }
    }
    if (magnitude.m_format == Format::Binary && magnitude.m_units == 0) {
        magnitude.m_format = Format::Decimal;
    }
    return negative ? Quantity() - magnitude : magnitude;
}

std::int64_t Quantity::units() const {
    return saturatingSum(m_units, divideAwayFromZero(m_nanos, nanosPerUnit));
}

std::int64_t Quantity::milli() const {
    if (std::abs(m_units) > largest / 1000) {
        return m_units > 0 ? largest : -largest;
    }
    return saturatingSum(m_units * 1000, divideAwayFromZero(m_nanos, nanosPerMilli));
}

Quantity Quantity::roundedToMilli() const {
    return fromUnits(m_units, m_format) + fromMilli(divideAwayFromZero(m_nanos, nanosPerMilli), m_format);
}

std::string Quantity::str() const {
    if (isZero()) {
        return "0";
    }
    std::size_t suffix = 0;
    if (m_format == Format::Binary && m_nanos == 0 && std::abs(m_units) >= 1024) {
        std::int64_t mantissa = m_units;
        for (; mantissa % 1024 == 0; ++suffix) {
            mantissa /= 1024;
        }
        return std::to_string(mantissa).append(binarySuffixes[suffix]);
    }
    std::string digits = std::to_string(std::abs(m_units)) + std::to_string(std::abs(m_nanos) + nanosPerUnit).substr(1);
    digits.erase(0, digits.find_first_not_of('0'));
    for (; digits.ends_with("000"); ++suffix) {
        digits.resize(digits.size() - 3);
    }
    const int exponent = static_cast<int>(suffix) * 3 - nanoDigits;
    std::string text = m_units < 0 || m_nanos < 0 ? "-" : "";
    text += digits;
    if (m_format == Format::Exponent && exponent != 0) {
        return text + 'e' + std::to_string(exponent);
    }
    return text.append(decimalSuffixes[suffix]);
}

Quantity& Quantity::operator+=(const Quantity& other) {
    if (isZero()) {
        m_format = other.m_format;
    }
    const bool overflows = sumOverflows(m_units, other.m_units);
    const std::int32_t nanos = overflows ? 0 : m_nanos + other.m_nanos;
    m_units = saturatingSum(saturatingSum(m_units, other.m_units), nanos / nanosPerUnit);
    m_nanos = nanos % nanosPerUnit;
    if ((m_units > 0 && m_nanos < 0) || (m_units < 0 && m_nanos > 0)) {
        const int sign = m_units > 0 ? 1 : -1;
        m_units -= sign;
        m_nanos += sign * nanosPerUnit;
    }
    if (std::abs(m_units) == largest) {
        m_nanos = 0;
    }
    return *this;
}

Quantity& Quantity::operator-=(const Quantity& other) {
    Quantity negated = other;
    negated.m_units = -other.m_units;
    negated.m_nanos = -other.m_nanos;
    return *this += negated;
}

} // namespace whatif
