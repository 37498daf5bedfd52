#include "scenario/shell_words.h"

#include "model/language.h"
#include "model/text.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace whatif {
namespace {

bool isWordCharacter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

std::string replaced(std::string_view text, char character, std::string_view replacement) {
    return joinEach(text, "", [&](char c) { return c == character ? std::string(replacement) : std::string(1, c); });
}

class ScriptReader {
public:
    explicit ScriptReader(std::string_view script) {
        for (std::size_t index = 0; index < script.size(); ++index) {
            if (script[index] != '\r') {
                m_text += script[index];
            } else if (script.substr(index + 1, 1) != "\n") {
                m_text += '\n';
            }
        }
        m_text += '\n';
    }

    tl::expected<std::vector<ShellCommand>, ShellError> read() {
        while (m_at < m_text.size() && !m_error) {
            readNext();
        }
        if (!m_error) {
            endLine();
        }
        return m_error ? tl::expected<std::vector<ShellCommand>, ShellError>(tl::unexpect, *m_error)
                       : std::move(m_commands);
    }

private:
    struct Announcement {
        std::string delimiter;
        bool stripTabs = false;
        bool expands = false; // its delimiter is not quoted
        int line = 0;
        std::optional<std::size_t> command;
    };

    char take() {
        m_command.coloured = m_command.coloured || (m_word && m_text.compare(m_at, 2, "\x1b[") == 0);
        m_line += m_text[m_at] == '\n' ? 1 : 0;
        return m_text[m_at++];
    }

    bool skip(std::string_view wanted) {
        const bool found = std::string_view(m_text).substr(m_at).starts_with(wanted);
        for (std::size_t count = 0; found && count < wanted.size(); ++count) {
            take();
        }
        return found;
    }

    std::string& word() {
        m_command.line = m_command.line == 0 ? m_line : m_command.line;
        return m_word ? *m_word : m_word.emplace();
    }

    void readNext() {
        if (skip("\\\n")) {
            return;
        }
        // A no-break space comes with text that was copied from a web page.
        if (skip(" ") || skip("\t") || skip("\xC2\xA0")) {
            endWord();
        } else if (skip("\n")) {
            endLine();
        } else if (skip("&&") || skip(";")) {
            endCommand();
        } else if (skip("<<")) {
            endWord();
            m_stripTabs = skip("-");
            m_awaitsDelimiter = true;
            const char first = m_text[m_text.find_first_not_of(" \t", m_at)];
            m_expands = first != '\'' && first != '"' && first != '\\';
        } else if (!m_word && skip("#")) {
            m_at = m_text.find('\n', m_at);
        } else {
            readWordPart();
        }
    }

    void readWordPart() {
        std::string& text = word();
        const char c = take();
        if (c == '\'' || c == '"') {
            readQuoted(c);
        } else if (c == '$' && skip("'")) {
            readEscaped();
        } else if (c == '\\') {
            text += take();
        } else if (c == '|' || c == '<' || c == '>' || c == '&') {
            m_word = text.empty() ? std::nullopt : m_word;
            endWord();
            noteUnsupported(std::string(1, c));
            m_command.words.emplace_back(1, c);
        } else {
            noteExpansion(c);
            text += c;
        }
    }

    void readQuoted(char quote) {
        const int opened = m_line;
        while (m_at < m_text.size()) {
            const char c = take();
            if (c == quote) {
                return;
            }
            const bool escapes = quote == '"' && c == '\\' && m_at < m_text.size() &&
                                 std::string_view("\"\\$`\n").find(m_text[m_at]) != std::string_view::npos;
            if (quote == '"' && !escapes) {
                noteExpansion(c);
            }
            if (!escapes || !skip("\n")) {
                word() += escapes ? take() : c;
            }
        }
        m_error = {opened, say("the quote {} is never closed", quote)};
    }

    // Of bash's $'...'.
    void readEscaped() {
        const int opened = m_line;
        while (m_at + 1 < m_text.size()) {
            const char c = take();
            if (c == '\'') {
                return;
            }
            word() += c == '\\' ? takeEscape() : c;
        }
        m_error = {opened, say("the quote $' is never closed")};
    }

    char takeEscape() {
        constexpr std::string_view letters = R"(ntre\'")";
        constexpr std::string_view meanings = "\n\t\r\x1b\\'\"";
        const char letter = take();
        const std::string_view digits = std::string_view(m_text).substr(m_at, letter == 'x' ? 2 : 0);
        std::uint8_t byte = 0;
        if (const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
            read.ec == std::errc()) {
            m_at += read.ptr - digits.data();
            return static_cast<char>(byte);
        }
        if (letters.find(letter) == std::string_view::npos) {
            noteUnsupported({'\\', letter});
            return letter;
        }
        return meanings[letters.find(letter)];
    }

    void noteExpansion(char c) {
        const char next = m_at < m_text.size() ? m_text[m_at] : ' ';
        if (c == '`' || (c == '$' && (isWordCharacter(next) || next == '(' || next == '{'))) {
            noteUnsupported(m_text.substr(m_at - 1, m_text.find_first_of(" \"\n", m_at) - m_at + 1));
        }
    }

    void noteUnsupported(std::string syntax) {
        if (m_command.unsupported.empty()) {
            m_command.unsupported = std::move(syntax);
        }
    }

    void endWord() {
        if (!m_word) {
            return;
        }
        if (std::exchange(m_awaitsDelimiter, false)) {
            m_delimiter = std::move(m_word);
        } else {
            m_command.words.push_back(std::move(*m_word));
        }
        m_word.reset();
    }

    void endCommand() {
        endWord();
        if (m_delimiter) {
            m_announced.push_back({*std::exchange(m_delimiter, std::nullopt), m_stripTabs, m_expands, m_command.line,
                                   m_command.words.empty() ? std::nullopt : std::optional(m_commands.size())});
        }
        if (!m_command.words.empty()) {
            m_commands.push_back(std::move(m_command));
        }
        m_command = {};
    }

    // A here-document starts on the next line, whatever else follows its command on this one.
    void endLine() {
        endCommand();
        for (const Announcement& announced : std::exchange(m_announced, {})) {
            std::string body = readHereDocument(announced);
            if (announced.command) {
                m_commands[*announced.command].hereDocument = std::move(body);
            }
        }
    }

    std::string readHereDocument(const Announcement& announced) {
        std::string body;
        while (m_at < m_text.size()) {
            while (announced.stripTabs && skip("\t")) {
            }
            const std::string line = m_text.substr(m_at, m_text.find('\n', m_at) + 1 - m_at);
            skip(line);
            if (line.substr(0, line.find_last_not_of(" \t\n") + 1) == announced.delimiter) {
                return body;
            }
            if (announced.expands && line.find('$') != std::string::npos && !m_error) {
                m_error = {m_line - 1, say("a shell would expand the $ here, and nothing is ever run. Write "
                                           "the value out, or keep the $ with <<'{}'",
                                           announced.delimiter)};
            }
            body += line;
        }
        m_error = {announced.line, say("the here-document has no closing {} line", announced.delimiter)};
        return body;
    }

    std::string m_text;
    std::size_t m_at = 0;
    int m_line = 1;
    std::vector<ShellCommand> m_commands;
    ShellCommand m_command;
    std::optional<std::string> m_word;
    std::optional<std::string> m_delimiter;
    std::vector<Announcement> m_announced;
    bool m_awaitsDelimiter = false;
    bool m_stripTabs = false;
    bool m_expands = false;
    std::optional<ShellError> m_error;
};

} // namespace

tl::expected<std::vector<ShellCommand>, ShellError> splitScript(std::string_view script) {
    return ScriptReader(script).read();
}

std::string shellQuoted(std::string_view word) {
    const auto plain = [](char c) {
        return isWordCharacter(c) || std::string_view("-./:=,@%+").find(c) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, plain)) {
        return std::string(word);
    }
    if (printable(word) == word) {
        return "'" + replaced(word, '\'', R"('\'')") + "'";
    }
    const std::string escaped = replaced(replaced(word, '\\', R"(\\)"), '\'', R"(\')");
    return "$'" + printable(replaced(replaced(escaped, '\n', R"(\n)"), '\t', R"(\t)")) + "'";
}

std::string hereDocument(std::string_view text) {
    std::string delimiter = "EOF";
    while (text.find(delimiter) != std::string::npos) {
        delimiter += "_";
    }
    return fmt::format(" <<'{0}'\n{1}{2}{0}", delimiter, text, text.empty() || text.ends_with('\n') ? "" : "\n");
}

std::string shellInput(std::string_view text) {
    const std::string lines = joinEach(split(text, '\n'), "\n", [](const std::string& line) {
        return line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0));
    });
    const std::string flat = replaced(replaced(lines, '\n', " "), '\t', " ");
    return printable(flat) == flat ? hereDocument(lines) : " <<<" + shellQuoted(lines);
}

std::string shellComment(std::string_view text) {
    return joinEach(split(text, '\n'), "\n",
                    [](const std::string& line) { return line.empty() ? std::string("#") : "# " + printable(line); });
}

} // namespace whatif
