#include "formats/yaml.h"

#include "formats/json_text.h"
#include "formats/limits.h"
#include "formats/yaml_blocks.h"
#include "model/language.h"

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
    DocumentBuffer(std::string_view document, const YamlJsonWriter& writer, const Pulse& pulse)
        : m_writer(writer), m_pulse(pulse) {
        // A bracket that opens a line might start a key, so yaml-cpp would hold every token up to its match.
        const bool flow = document.starts_with('{') || document.starts_with('[');
        // yaml-cpp accepts an unclosed quote if the input ends at the start of a line, so it ends in a comment.
        m_parts = {flow ? "--- " : "", document, document.ends_with('\n') ? "#" : "\n#"};
    }

    bool overran() const { return m_sinceEvent > limits::yamlLookahead; }
    bool stopped() const { return m_stopped; }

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
        m_stopped = m_stopped || (m_pulse && !m_pulse(m_parts[1].data()));
        if (filled == 0 || overran() || m_stopped) {
            return traits_type::eof();
        }
        setg(m_block.data(), m_block.data(), m_block.data() + filled);
        return traits_type::to_int_type(m_block.front());
    }

private:
    const YamlJsonWriter& m_writer;
    const Pulse& m_pulse;
    std::array<std::string_view, 3> m_parts;
    std::array<char, 4096> m_block{};
    std::size_t m_events = 0;
    std::size_t m_sinceEvent = 0;
    bool m_stopped = false;
};

// The line of that number, counted from 0, with the line before it.
std::string_view linesUpTo(std::string_view document, int number) {
    const auto nextLine = [&](std::size_t from) {
        return std::min(document.find('\n', from), document.size() - 1) + 1;
    };
    std::size_t start = 0;
    for (int skipped = 1; skipped < number; ++skipped) {
        start = nextLine(start);
    }
    return document.substr(start, nextLine(number > 0 ? nextLine(start) : start) - start);
}

// yaml-cpp names the token that it tripped on, which is seldom the cause.
std::string_view likelyCause(std::string_view lines, std::string_view complaint) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 5> suspects{{
        {"{{", sayLater(": if {{ }} marks a template, render it first")},
        {"```", sayLater(": remove the Markdown fence")},
        {"\t", sayLater(": indent with spaces, not tabs")},
        {"\xC2\xA0", sayLater(": there is a no-break space here, as in text copied from a web page")},
        {" // ", sayLater(": a comment starts with #, and JSON has none")},
    }};
    for (const auto& [suspect, cause] : suspects) {
        if (lines.find(suspect) != std::string_view::npos) {
            return cause;
        }
    }
    const bool layout = complaint == YAML::ErrorMsg::MAP_VALUE || complaint == YAML::ErrorMsg::END_OF_MAP ||
                        complaint == YAML::ErrorMsg::END_OF_SEQ || complaint == YAML::ErrorMsg::BLOCK_ENTRY;
    return layout ? sayLater(": check the indentation, and quote a value that holds \": \"") : "";
}

YamlError explain(const YAML::Exception& error, std::string_view document, int firstLine,
                  const YamlJsonWriter& writer) {
    if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) {
        return {writer.lastLine(), say("invalid YAML: a quote that opens here or just below is never closed")};
    }
    const auto lastLine = static_cast<int>(std::count(document.begin(), document.end() - 1, '\n'));
    const int line = std::clamp(error.mark.line, 0, lastLine);
    return {firstLine + line,
            say("invalid YAML: {}{}", error.msg, translated(likelyCause(linesUpTo(document, line), error.msg)))};
}

void parseWithLibrary(std::string_view document, int firstLine, YamlJsonWriter& writer, const Pulse& pulse) {
    DocumentBuffer buffer(document, writer, pulse);
    std::istream stream(&buffer);
    std::optional<YamlError> failure;
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(writer)) {
        }
    } catch (const YAML::Exception& error) {
        failure = explain(error, document, firstLine, writer);
    } catch (const YamlError& error) {
        failure = error;
    }
    if (buffer.stopped()) {
        throw YamlError{firstLine, "stopped"};
    }
    if (buffer.overran()) {
        throw YamlError{firstLine, say("a single YAML value in this document is longer than {} MiB",
                                       limits::yamlLookahead / limits::mebibyte)};
    }
    if (failure) {
        throw YamlError(*failure);
    }
}

void convertDocument(std::string_view document, int firstLine, YamlJsonWriter& writer, const Pulse& pulse,
                     YamlReading reading) {
    writer.startDocumentAt(firstLine);
    // A cluster writes no boolean as a letter, but PyYAML drops the quotes from "y" and "n" when it saves a dump again.
    writer.setLettersAreText(document.find(" uid: ") != std::string_view::npos);
    if (reading == YamlReading::Quick) {
        const auto convertEntry = [&](std::string_view lines, int line) {
            writer.startEntryAt(line);
            parseWithLibrary(lines, line, writer, {});
            writer.endEntry();
        };
        try {
            convertBlocks(document, firstLine, writer, convertEntry, pulse);
            return;
        } catch (const YamlError&) {
            writer.restartDocument(); // the library has the last word, on faults too
        }
    }
    parseWithLibrary(document, firstLine, writer, pulse);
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
        throw YamlError{number, say("invalid YAML: only a comment may follow --- on its line")};
    }
    return holdsNothing(line.substr(3));
}

// Finds where `kubectl get -o yaml >> file` added to a file, which leaves no separator. kubectl would read only the
// last of such documents, and so does the writer for manifests; of a cluster's objects that would lose the rest.
class AppendedOutput {
public:
    bool startsAt(std::string_view line) {
        if (line.starts_with("apiVersion:")) {
            const bool again = m_sawVersion && m_observed;
            m_sawVersion = true;
            m_observed = false;
            return again;
        }
        m_observed = m_observed || (m_sawVersion && (line.starts_with("items:") || line.starts_with("  uid: ")));
        return false;
    }

private:
    bool m_sawVersion = false;
    bool m_observed = false;
};

} // namespace

tl::expected<std::string, YamlError> yamlToJson(std::string_view yaml, const Pulse& pulse, YamlReading reading) {
    if (yaml.find('\n') == std::string_view::npos && yaml.find('\r') != std::string_view::npos) {
        // YAML also ends a line at a lone carriage return, which yaml-cpp does not.
        std::string mended(yaml);
        std::ranges::replace(mended, '\r', '\n');
        return yamlToJson(
            mended, [&](const char* reached) { return !pulse || pulse(yaml.data() + (reached - mended.data())); },
            reading);
    }
    YamlJsonWriter writer;
    const char* start = nullptr; // of the document being gathered
    int firstLine = 0;
    int number = 0;
    AppendedOutput appended;
    try {
        while (!yaml.empty()) {
            const std::string_view line = yaml.substr(0, std::min(yaml.find('\n'), yaml.size() - 1) + 1);
            yaml.remove_prefix(line.size());
            const bool separator = isSeparator(line, ++number);
            appended = separator ? AppendedOutput() : appended;
            if ((appended.startsAt(line) || separator) && start != nullptr) {
                convertDocument({std::exchange(start, nullptr), line.data()}, firstLine, writer, pulse, reading);
            }
            if (!separator && start == nullptr && !holdsNothing(line) && !line.starts_with('%')) {
                start = line.data();
                firstLine = number;
            }
        }
        if (start != nullptr) {
            convertDocument({start, yaml.data()}, firstLine, writer, pulse, reading);
        }
    } catch (const YamlError& error) {
        return tl::unexpected(error);
    }
    return writer.takeJson();
}

} // namespace whatif
