#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace whatif {

// An exact Kubernetes quantity, to nine decimal places. Arithmetic saturates at the 64-bit range.
class Quantity {
public:
    enum class Format : std::uint8_t { Decimal, Binary, Exponent };

    Quantity() = default;
    static Quantity fromUnits(std::int64_t units, Format format = Format::Decimal);
    static Quantity fromMilli(std::int64_t milli, Format format = Format::Decimal);
    static std::optional<Quantity> parse(std::string_view text);

    // Both round away from zero.
    std::int64_t units() const;
    std::int64_t milli() const;
    // What the API server stores in a resource list.
    Quantity roundedToMilli() const;
    bool isZero() const { return m_units == 0 && m_nanos == 0; }
    // The canonical form: 1.5Gi is 1536Mi.
    std::string str() const;

    // A zero takes the other side's format, as in Kubernetes.
    Quantity& operator+=(const Quantity& other);
    Quantity& operator-=(const Quantity& other);
    friend Quantity operator+(Quantity left, const Quantity& right) { return left += right; }
    friend Quantity operator-(Quantity left, const Quantity& right) { return left -= right; }
    bool operator==(const Quantity& other) const { return m_units == other.m_units && m_nanos == other.m_nanos; }
    std::strong_ordering operator<=>(const Quantity& other) const {
        return m_units != other.m_units ? m_units <=> other.m_units : m_nanos <=> other.m_nanos;
    }

private:
    std::int64_t m_units = 0;
    std::int32_t m_nanos = 0; // never of the opposite sign to m_units
    Format m_format = Format::Decimal;
};

} // namespace whatif
