#include "formats/loading/dump_text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstring>
#include <span>

namespace whatif {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::string_view logsStart = "==== START logs ";
constexpr std::string_view decimalDigits = "0123456789";

constexpr auto errorOpenings = std::to_array<std::string_view>(
    {"Error from server", "error: ", "Error: ", "Unable to connect to the server", "The connection to the server "});

constexpr auto remarkOpenings = std::to_array<std::string_view>(
    {"Warning: ", "warning: ", "WARNING: ", "WARN[", "\x1B[33;1mWarning:", "No resources found",
     "Cluster info dumped to ", "Flag --", "Kubeconfig user entry is using ", "Pulled: ", "Digest: sha256:", "$ ",
     "+ kubectl "});

bool startsWithAny(std::string_view line, std::span<const std::string_view> openings) {
    return std::ranges::any_of(openings, [&](std::string_view opening) { return line.starts_with(opening); });
}

// W0102 15:04:05.000000 from kubectl, or coalesce.go:286: from helm.
bool isLogLine(std::string_view line) {
    const std::string_view word = line.substr(0, line.find(' '));
    const bool klog = word.size() == 5 && std::string_view("IWEF").find(word.front()) != std::string_view::npos &&
                      line.find_first_not_of(decimalDigits, 1) == 5 && line.find(':') == 8;
    const std::size_t source = word.find(".go:");
    return klog || (source != std::string_view::npos && word.ends_with(':') && word.size() > source + 5);
}

bool isProse(std::string_view line) {
    return std::isalpha(static_cast<unsigned char>(line.front())) != 0 && line.find(' ') != std::string_view::npos &&
           line.find(": ") == std::string_view::npos && line.find(":\t") == std::string_view::npos &&
           !line.ends_with(':');
}

class NoiseRemover {
public:
    explicit NoiseRemover(std::string& text) : m_text(text), m_rest(text) {}

    Noise run(const Pulse& pulse) {
        constexpr int linesBetweenPulses = 1024;
        while (!m_rest.empty() && (m_line % linesBetweenPulses != 0 || !pulse || pulse(m_rest.data()))) {
            // Files that were joined each bring their own.
            if (m_rest.starts_with(byteOrderMark)) {
                m_rest.remove_prefix(byteOrderMark.size());
            }
            const std::size_t length = std::min(m_rest.find('\n'), m_rest.size());
            const std::string_view line = m_rest.substr(0, length - (m_rest.substr(0, length).ends_with('\r') ? 1 : 0));
            if (line.starts_with(logsStart)) {
                dropLogs(line);
            } else if (isNoise(line)) {
                m_rest.remove_prefix(length);
            } else {
                keep(std::min(length + 1, m_rest.size()));
            }
        }
        m_text.resize(m_kept);
        return std::move(m_noise);
    }

private:
    bool isNoise(std::string_view line) {
        constexpr std::size_t mostErrors = 100;
        constexpr std::size_t longestQuoted = 400;
        if (line.empty() || line.front() == '#') {
            return false;
        }
        // Old Macs end lines with a lone carriage return, and then all of the text is in this one.
        if (line.front() != ' ' && line.front() != '"' && line.front() != '}' &&
            line.substr(0, longestQuoted).find('\r') == std::string_view::npos) {
            if (startsWithAny(line, errorOpenings)) {
                if (m_noise.errors.size() < mostErrors) {
                    m_noise.errors.push_back({m_line, std::string(line.substr(0, longestQuoted))});
                }
                return true;
            }
            if (startsWithAny(line, remarkOpenings) || isLogLine(line)) {
                return true;
            }
            if (!m_dataBegan && isProse(line)) {
                if (m_noise.title.number == 0) {
                    m_noise.title = {m_line, std::string(line.substr(0, longestQuoted))};
                }
                return true;
            }
        }
        m_dataBegan = true;
        return false;
    }

    // A log may hold anything, other markers included, and need not end its last line.
    void dropLogs(std::string_view startLine) {
        const std::string endMarker = "==== END logs " + std::string(startLine.substr(logsStart.size()));
        const std::size_t end = m_rest.find(endMarker);
        m_noise.hadLogs = true;
        m_noise.endsInLogs = end == std::string_view::npos;
        const std::string_view logs = m_rest.substr(0, m_noise.endsInLogs ? end : end + endMarker.size());
        const auto lines = static_cast<std::size_t>(std::ranges::count(logs, '\n'));
        m_rest.remove_prefix(logs.size());
        std::memset(m_text.data() + m_kept, '\n', lines);
        m_kept += lines;
        m_line += static_cast<int>(lines);
    }

    void keep(std::size_t length) {
        if (m_text.data() + m_kept != m_rest.data()) {
            std::memmove(m_text.data() + m_kept, m_rest.data(), length);
        }
        m_kept += length;
        m_rest.remove_prefix(length);
        ++m_line;
    }

    std::string& m_text;
    std::string_view m_rest;
    std::size_t m_kept = 0;
    int m_line = 1;
    bool m_dataBegan = false;
    Noise m_noise;
};

} // namespace

void Unindenter::append(std::string_view block, std::string& text) {
    while (!block.empty()) {
        if (m_column == 0) {
            m_first = block.front();
            m_inBrackets = m_inBrackets && m_first == ' ';
            m_inIndentation = m_inBrackets;
        }
        if (m_inIndentation) {
            const std::size_t spaces = std::min(block.find_first_not_of(' '), block.size());
            // One space stays, so that the line is never taken for kubectl's remarks or YAML's separators.
            text.append(m_column == 0 ? 1 : 0, ' ');
            m_column += spaces;
            block.remove_prefix(spaces);
            m_inIndentation = block.empty();
        }
        const std::size_t end = block.find('\n');
        const std::string_view piece = block.substr(0, end == std::string_view::npos ? end : end + 1);
        text += piece;
        block.remove_prefix(piece.size());
        m_column += piece.size();
        if (end != std::string_view::npos) {
            const bool alone = m_column == 2 || (m_column == 3 && text.ends_with("\r\n"));
            m_inBrackets = m_inBrackets || (alone && (m_first == '{' || m_first == '['));
            m_column = 0;
        }
    }
}

Noise removeNoise(std::string& text, const Pulse& pulse) {
    return NoiseRemover(text).run(pulse);
}

} // namespace whatif
