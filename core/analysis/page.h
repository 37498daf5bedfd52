#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace whatif {

enum class Tone : std::uint8_t { Plain, Good, Bad, Warning, Quiet };

struct Cell {
    std::string text;
    Tone tone = Tone::Plain;
};

// A report for people, as terminal text or as Markdown. All that it is given is escaped for that medium.
class Page {
public:
    struct Medium {
        bool markdown = false;
        bool coloured = false;
        std::size_t width = 100;
    };

    explicit Page(Medium medium) : m_markdown(medium.markdown), m_coloured(medium.coloured), m_width(medium.width) {}

    // A strong word, then a sentence that hangs beside it.
    void lead(const Cell& word, std::string_view text);
    void heading(std::string_view text);
    void paragraph(std::string_view text, Tone tone = Tone::Plain);
    void item(const Cell& mark, std::string_view text);
    // The last column wraps. The header is shown only in Markdown when `showHeader` is false.
    void table(const std::vector<std::string>& header, const std::vector<std::vector<Cell>>& rows,
               bool showHeader = true);

    // More on the item above.
    void detail(std::string_view text);
    // A line to paste into a shell, which is never wrapped. Lines that follow one another share a block.
    void code(std::string_view line);

    const std::string& text() const { return m_text; }

private:
    std::string painted(std::string_view text, Tone tone, bool bold = false) const;
    void hang(const std::string& prefix, std::size_t indent, std::string_view text, Tone tone);
    void separate();

    bool m_markdown;
    bool m_coloured;
    std::size_t m_width;
    std::string m_text;
};

} // namespace whatif
