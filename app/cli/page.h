#pragma once

#include "cli/arguments.h"

namespace whatif::cli {

enum class Tone : std::uint8_t { Plain, Good, Bad, Warning, Quiet };

struct Cell {
    std::string text;
    Tone tone = Tone::Plain;
};

// A report for people, as terminal text or as Markdown. All that it is given is escaped for that medium.
class Page {
public:
    explicit Page(Format format);

    // A strong word, then a sentence that hangs beside it.
    void lead(const Cell& word, std::string_view text);
    void heading(std::string_view text);
    void paragraph(std::string_view text, Tone tone = Tone::Plain);
    void item(const Cell& mark, std::string_view text);
    // The last column wraps. The header is shown only in Markdown when `showHeader` is false.
    void table(const std::vector<std::string>& header, const std::vector<std::vector<Cell>>& rows,
               bool showHeader = true);

    const std::string& text() const { return m_text; }

private:
    std::string painted(std::string_view text, Tone tone, bool bold = false) const;
    void hang(const std::string& prefix, std::size_t indent, std::string_view text, Tone tone);
    void separate();

    bool m_markdown;
    bool m_coloured = false;
    std::size_t m_width = 100;
    std::string m_text;
};

} // namespace whatif::cli
