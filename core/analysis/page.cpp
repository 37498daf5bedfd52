#include "analysis/page.h"

#include "model/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace whatif {
namespace {

constexpr std::size_t narrowestWrap = 36;

std::size_t widthOf(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; }));
}

std::string markdownEscaped(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        escaped += std::string_view("\\`*_[]<>|&#~$@").find(c) != std::string_view::npos ? std::string{'\\', c}
                                                                                         : std::string(1, c);
    }
    return escaped;
}

} // namespace

std::string Page::painted(std::string_view text, Tone tone, bool bold) const {
    static constexpr std::array codes{"", ";32", ";31", ";33", ";2"};
    if (!m_coloured || (tone == Tone::Plain && !bold)) {
        return std::string(text);
    }
    return fmt::format("\x1b[{}{}m{}\x1b[0m", bold ? 1 : 0, codes[static_cast<std::size_t>(tone)], text);
}

void Page::separate() {
    m_text += m_text.empty() || m_text.ends_with("\n\n") ? "" : "\n";
}

void Page::hang(const std::string& prefix, std::size_t indent, std::string_view text, Tone tone) {
    const std::size_t room = std::max(narrowestWrap, m_width > indent ? m_width - indent : 0);
    std::vector<std::string> lines{""};
    for (const std::string& word : split(printable(text), ' ')) {
        if (!lines.back().empty() && widthOf(lines.back()) + 1 + widthOf(word) > room) {
            lines.emplace_back();
        }
        lines.back() += (lines.back().empty() ? "" : " ") + word;
    }
    m_text += prefix + joinEach(lines, "\n" + std::string(indent, ' '),
                                [&](const std::string& line) { return painted(line, tone); });
    m_text.erase(m_text.find_last_not_of(' ') + 1);
    m_text += '\n';
}

void Page::lead(const Cell& word, std::string_view text) {
    separate();
    if (m_markdown) {
        m_text += fmt::format("**{}** {}\n", markdownEscaped(word.text), markdownEscaped(text));
        return;
    }
    const std::string shown = printable(word.text);
    hang(painted(shown, word.tone, true) + "  ", widthOf(shown) + 2, text, Tone::Plain);
}

void Page::heading(std::string_view text) {
    separate();
    m_text += m_markdown ? fmt::format("### {}\n\n", markdownEscaped(text))
                         : painted(printable(text), Tone::Plain, true) + "\n";
}

void Page::paragraph(std::string_view text, Tone tone) {
    if (m_markdown) {
        separate();
        m_text += markdownEscaped(text) + "\n\n";
    } else {
        hang("  ", 2, text, tone);
    }
}

void Page::item(const Cell& mark, std::string_view text) {
    if (m_markdown) {
        m_text += fmt::format("- {}{}\n", mark.text == "·" ? "" : mark.text + " ", markdownEscaped(text));
    } else {
        hang(fmt::format("  {} ", painted(mark.text, mark.tone)), widthOf(mark.text) + 3, text, Tone::Plain);
    }
}

void Page::detail(std::string_view text) {
    if (m_markdown) {
        m_text += fmt::format("  - {}\n", markdownEscaped(text));
    } else {
        hang("    ", 4, text, Tone::Plain);
    }
}

void Page::code(std::string_view line) {
    if (!m_markdown) {
        m_text += "    " + printable(line) + "\n";
        return;
    }
    constexpr std::string_view closing = "```\n\n";
    if (m_text.ends_with(closing)) {
        m_text.resize(m_text.size() - closing.size());
    } else {
        separate();
        m_text += "```\n";
    }
    // Four spaces keep a line from closing the block.
    m_text +=
        fmt::format("{}{}\n{}", line.find("```") == std::string_view::npos ? "" : "    ", printable(line), closing);
}

void Page::table(const std::vector<std::string>& header, const std::vector<std::vector<Cell>>& rows, bool showHeader) {
    std::vector<std::vector<Cell>> all(showHeader || m_markdown ? 1 : 0);
    for (const std::string& title : all.empty() ? std::vector<std::string>() : header) {
        all.front().push_back({title, Tone::Quiet});
    }
    all.insert(all.end(), rows.begin(), rows.end());
    if (m_markdown) {
        separate();
        all.insert(all.begin() + 1, std::vector<Cell>(header.size(), {"---"}));
        for (const auto& row : all) {
            m_text += "| " + joinEach(row, " | ", [](const Cell& cell) { return markdownEscaped(cell.text); }) + " |\n";
        }
        m_text += '\n';
        return;
    }
    // One long cell may stick out; it does not push the whole column off the page.
    const std::size_t widestColumn = m_width * 3 / 5;
    std::vector<std::size_t> widths(header.size());
    for (const auto& row : all) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::size_t width = widthOf(printable(row[column].text));
            widths[column] = std::max(widths[column], width <= widestColumn ? width : 0);
        }
    }
    for (const auto& row : all) {
        std::string prefix = "  ";
        std::size_t indent = 2;
        for (std::size_t column = 0; column + 1 < row.size(); ++column) {
            const std::string shown = printable(row[column].text);
            indent += widths[column] + 2;
            prefix += painted(shown, row[column].tone) + (widthOf(shown) > widths[column]
                                                              ? "\n" + std::string(indent, ' ')
                                                              : std::string(widths[column] + 2 - widthOf(shown), ' '));
        }
        hang(prefix, indent, row.back().text, row.back().tone);
    }
}

} // namespace whatif
