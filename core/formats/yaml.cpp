#include "formats/yaml.h"

#include "formats/json_text.h"
#include "formats/limits.h"
#include "formats/yaml_writer.h"

#include <fmt/core.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <array>
#include <istream>
#include <optional>
#include <utility>

namespace whatif {
namespace {

// Serves one document to yaml-cpp without copying it whole, and stops when the parser reads too far ahead.
class DocumentBuffer final : public std::streambuf {
public:
    DocumentBuffer(std::string_view document, const YamlJsonWriter& writer) : m_writer(writer) {
        // A bracket that opens a line might start a key, so yaml-cpp would hold every token up to its match.
        const bool flow = document.starts_with('{') || document.starts_with('[');
        // yaml-cpp accepts an unclosed quote if the input ends at the start of a line, so it ends in a comment.
        m_parts = {flow ? "--- " : "", document, document.ends_with('\n') ? "#" : "\n#"};
    }

    bool overran() const { return m_sinceEvent > limits::yamlLookahead; }

protected:
    int_type underflow() override {
        if (std::exchange(m_events, m_writer.eventCount()) != m_writer.eventCount() && !overran()) {
            m_sinceEvent = 0;
        }
        std::size_t filled = 0;
        for (std::string_view& part : m_parts) {
            const std::size_t copied = part.copy(m_block.data() + filled, m_block.size() - filled);
            part.remove_prefix(copied);
            filled += copied;
        }
        m_sinceEvent += filled;
        if (filled == 0 || overran()) {
            return traits_type::eof();
        }
        setg(m_block.data(), m_block.data(), m_block.data() + filled);
        return traits_type::to_int_type(m_block.front());
    }

private:
    const YamlJsonWriter& m_writer;
    std::array<std::string_view, 3> m_parts;
    std::array<char, 4096> m_block{};
    std::size_t m_events = 0;
    std::size_t m_sinceEvent = 0;
};

YamlError explain(const YAML::Exception& error, int firstLine, int lastLine, const YamlJsonWriter& writer) {
    if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) {
        return {writer.lastLine(), "invalid YAML: a quote that opens here or just below is never closed"};
    }
    const int line = error.mark.is_null() ? writer.lastLine() : std::min(firstLine + error.mark.line, lastLine);
    const bool layout = error.msg == YAML::ErrorMsg::MAP_VALUE || error.msg == YAML::ErrorMsg::END_OF_MAP ||
                        error.msg == YAML::ErrorMsg::END_OF_SEQ || error.msg == YAML::ErrorMsg::BLOCK_ENTRY;
    return {line, fmt::format("invalid YAML: {}{}", error.msg,
                              layout ? ": check the indentation, and quote a value that holds \": \"" : "")};
}

void convertDocument(std::string_view document, int firstLine, int lastLine, YamlJsonWriter& writer) {
    writer.startDocumentAt(firstLine);
    DocumentBuffer buffer(document, writer);
    std::istream stream(&buffer);
    std::optional<YamlError> failure;
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(writer)) {
        }
    } catch (const YAML::Exception& error) {
        failure = explain(error, firstLine, lastLine, writer);
    }
    if (buffer.overran()) {
        throw YamlError{firstLine, fmt::format("a single YAML value in this document is longer than {} MiB",
                                               limits::yamlLookahead / limits::mebibyte)};
    }
    if (failure) {
        throw YamlError(*failure);
    }
}

bool holdsNothing(std::string_view line) {
    line = skipBlanks(line);
    return line.empty() || line.starts_with('#');
}

// kubectl cuts the stream at these lines before it parses, which is why an alias cannot cross one.
bool isSeparator(std::string_view line, int number) {
    if (!line.starts_with("---") && !line.starts_with("...")) {
        return false;
    }
    if (line.starts_with("---") && !holdsNothing(line.substr(3))) {
        throw YamlError{number, "invalid YAML: only a comment may follow --- on its line"};
    }
    return holdsNothing(line.substr(3));
}

} // namespace

tl::expected<std::string, YamlError> yamlToJson(std::string_view yaml) {
    YamlJsonWriter writer;
    const char* start = nullptr; // of the document being gathered
    int firstLine = 0;
    int number = 0;
    try {
        while (!yaml.empty()) {
            const std::string_view line = yaml.substr(0, std::min(yaml.find('\n'), yaml.size() - 1) + 1);
            yaml.remove_prefix(line.size());
            if (isSeparator(line, ++number)) {
                if (start != nullptr) {
                    convertDocument({std::exchange(start, nullptr), line.data()}, firstLine, number - 1, writer);
                }
            } else if (start == nullptr && !holdsNothing(line) && !line.starts_with('%')) {
                start = line.data();
                firstLine = number;
            }
        }
        if (start != nullptr) {
            convertDocument({start, yaml.data()}, firstLine, number, writer);
        }
    } catch (const YamlError& error) {
        return tl::unexpected(error);
    }
    return writer.takeJson();
}

} // namespace whatif
