#include "formats/yaml_blocks.h"

#include "formats/limits.h"

#include <algorithm>
#include <optional>

namespace whatif {
namespace {

// Well within the 1,024 characters that YAML allows a key.
constexpr std::size_t longestSimpleLine = 900;

bool isPrintableAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

bool startsPlainScalar(std::string_view text) {
    const char c = text.front();
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '/' || c == '_' ||
           c == '$' || (c == '.' && !text.starts_with("...")) ||
           (c == '-' && text.size() > 1 && text[1] != ' ' && !text.starts_with("---"));
}

bool startsWithIndicator(std::string_view text, char indicator) {
    return text.front() == indicator && (text.size() == 1 || text[1] == ' ');
}

// Up to the colon of a key, or to the end. Nothing when the text is no plain scalar, or needs more than copying.
std::optional<std::string_view> leadingPlainScalar(std::string_view text) {
    if (text.empty() || text.size() > longestSimpleLine || !startsPlainScalar(text)) {
        return std::nullopt;
    }
    std::size_t end = 1;
    for (; end < text.size() && !startsWithIndicator(text.substr(end), ':'); ++end) {
        if (text[end] < ' ' || text[end] > '~' || text[end] == '#') {
            return std::nullopt;
        }
    }
    return text[end - 1] == ' ' ? std::nullopt : std::optional(text.substr(0, end));
}

std::optional<std::string_view> leadingKey(std::string_view text) {
    const auto scalar = leadingPlainScalar(text);
    return scalar && scalar->size() < text.size() ? scalar : std::nullopt;
}

struct InlineValue {
    enum class Form : std::uint8_t { Plain, Quoted, EmptyMap, EmptyList };

    Form form = Form::Plain;
    std::string_view text;
};

std::optional<InlineValue> inlineValueOf(std::string_view text) {
    using enum InlineValue::Form;
    if (const auto plain = leadingPlainScalar(text)) {
        return plain->size() == text.size() ? std::optional(InlineValue{Plain, text}) : std::nullopt;
    }
    if (text == "{}" || text == "[]") {
        return InlineValue{text == "{}" ? EmptyMap : EmptyList};
    }
    if (text.size() < 2 || text.size() > longestSimpleLine || (text.front() != '"' && text.front() != '\'')) {
        return std::nullopt;
    }
    const std::string_view inside = text.substr(1, text.size() - 2);
    const bool simple = text.find(text.front(), 1) == text.size() - 1 && isPrintableAscii(inside) &&
                        inside.find('\\') == std::string_view::npos;
    return simple ? std::optional(InlineValue{Quoted, inside}) : std::nullopt;
}

class BlockReader {
public:
    BlockReader(std::string_view document, int firstLine, YamlJsonWriter& writer, const EntryConverter& convertEntry,
                const Pulse& pulse)
        : m_rest(document), m_line{.number = firstLine - 1}, m_writer(writer), m_convertEntry(convertEntry),
          m_pulse(pulse) {}

    void read() {
        advance();
        require(seesCollection());
        readCollection();
        require(m_line.indent < 0);
        m_writer.OnDocumentEnd();
    }

private:
    struct Line {
        std::string_view text; // from the indentation, or the dash, to the line's end
        int indent = -1;       // negative after the last line
        int number = 0;
    };

    void require(bool sure) const {
        if (!sure) {
            throw YamlError{m_line.number, "not plain block style"};
        }
    }

    // To the next line that is neither blank nor a comment.
    void advance() {
        constexpr int linesBetweenPulses = 256;
        while (!m_rest.empty()) {
            require(++m_line.number % linesBetweenPulses != 0 || !m_pulse || m_pulse(m_rest.data()));
            std::string_view text = m_rest.substr(0, m_rest.find('\n'));
            const bool ended = text.size() < m_rest.size();
            m_rest.remove_prefix(text.size() + (ended ? 1 : 0));
            text.remove_suffix(ended && text.ends_with('\r') ? 1 : 0);
            const std::size_t indent = text.find_first_not_of(' ');
            require(text.size() < limits::yamlLookahead / 2);
            if (indent != std::string_view::npos && text[indent] != '#') {
                m_line = {text.substr(indent), static_cast<int>(indent), m_line.number};
                return;
            }
            require(std::ranges::none_of(text, [](unsigned char c) { return c < ' ' && c != '\t'; }));
        }
        m_line = {m_rest, -1, m_line.number};
    }

    bool sees(char indicator) const { return m_line.indent >= 0 && startsWithIndicator(m_line.text, indicator); }
    bool seesCollection() const { return m_line.indent >= 0 && (sees('-') || leadingKey(m_line.text)); }

    void readCollection() {
        const bool isMap = !sees('-');
        const int indent = m_line.indent;
        m_writer.openAt(m_line.number, isMap);
        while (m_line.indent == indent && (isMap || sees('-'))) {
            isMap ? readMember() : readItem();
        }
        require(m_line.indent <= indent);
        m_writer.close();
    }

    void readMember() {
        const Line first = m_line;
        const auto key = leadingKey(first.text);
        require(key || first.text.starts_with('"') || first.text.starts_with('\'') || sees('?'));
        advance();
        if (key && first.text.size() == key->size() + 1) {
            const bool nested = m_line.indent > first.indent || (m_line.indent == first.indent && sees('-'));
            if (!nested || seesCollection()) {
                m_writer.scalarAt(first.number, *key, true);
                nested ? readCollection() : m_writer.scalarAt(first.number, "null", true);
                return;
            }
        } else if (key && m_line.indent <= first.indent) {
            if (const auto value = inlineValueOf(first.text.substr(key->size() + 2))) {
                m_writer.scalarAt(first.number, *key, true);
                write(*value, first.number);
                return;
            }
        }
        while (m_line.indent > first.indent || (m_line.indent == first.indent && (sees('-') || sees(':')))) {
            advance();
        }
        handOver(first);
    }

    void readItem() {
        const Line first = m_line;
        const std::string_view content = first.text.substr(std::min<std::size_t>(2, first.text.size()));
        if (leadingKey(content)) {
            m_line = {content, first.indent + 2, first.number};
            readCollection();
            return;
        }
        advance();
        if (const auto value = m_line.indent <= first.indent ? inlineValueOf(content) : std::nullopt) {
            write(*value, first.number);
            return;
        }
        while (m_line.indent > first.indent) {
            advance();
        }
        handOver(first);
    }

    void write(const InlineValue& value, int line) {
        using enum InlineValue::Form;
        if (value.form == Plain || value.form == Quoted) {
            m_writer.scalarAt(line, value.text, value.form == Plain);
        } else {
            m_writer.openAt(line, value.form == EmptyMap);
            m_writer.close();
        }
    }

    // The entry from `first` up to the current line, in its own column.
    void handOver(const Line& first) {
        const std::string_view lines(first.text.data(), m_line.text.data() - std::max(m_line.indent, 0));
        require(lines.size() < limits::yamlLookahead / 2);
        m_convertEntry(std::string(static_cast<std::size_t>(first.indent), ' ').append(lines), first.number);
    }

    std::string_view m_rest;
    Line m_line;
    YamlJsonWriter& m_writer;
    const EntryConverter& m_convertEntry;
    const Pulse& m_pulse;
};

} // namespace

void convertBlocks(std::string_view document, int firstLine, YamlJsonWriter& writer, const EntryConverter& convertEntry,
                   const Pulse& pulse) {
    BlockReader(document, firstLine, writer, convertEntry, pulse).read();
}

} // namespace whatif
