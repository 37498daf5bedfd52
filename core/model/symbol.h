#pragma once

#include <fmt/core.h>

#include <compare>
#include <string>
#include <string_view>

namespace whatif {

// An interned string: copying and testing for equality cost one pointer, and reading takes no lock.
// The text lives as long as the process, so names that churn (pod names, UIDs) stay plain strings.
class Symbol {
public:
    Symbol() = default;
    explicit Symbol(std::string_view text);

    const std::string& str() const { return m_text != nullptr ? *m_text : emptyText(); }
    bool empty() const { return m_text == nullptr; }
    std::size_t hash() const { return std::hash<const void*>{}(m_text); }

    bool operator==(const Symbol&) const = default;
    bool operator==(std::string_view text) const { return str() == text; }
    // By text, so that no order depends on what was interned first.
    std::strong_ordering operator<=>(const Symbol& other) const { return str() <=> other.str(); }

private:
    static const std::string& emptyText();

    const std::string* m_text = nullptr;
};

inline std::size_t mixHash(std::size_t seed, std::size_t value) {
    const unsigned long long mixed = (seed ^ value) * 0x9E3779B97F4A7C15ULL;
    return static_cast<std::size_t>(mixed ^ (mixed >> 29U));
}

} // namespace whatif

template <>
struct std::hash<whatif::Symbol> {
    std::size_t operator()(const whatif::Symbol& symbol) const { return symbol.hash(); }
};

template <>
struct fmt::formatter<whatif::Symbol> {
    static constexpr auto parse(format_parse_context& context) { return context.begin(); }
    static auto format(const whatif::Symbol& symbol, format_context& context) {
        return fmt::format_to(context.out(), "{}", symbol.str());
    }
};
