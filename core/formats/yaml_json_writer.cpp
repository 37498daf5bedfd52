#include "formats/yaml_json_writer.h"

#include "formats/json.h"
#include "formats/json_text.h"
#include "formats/limits.h"
#include "formats/yaml_scalar.h"
#include "model/language.h"

#include <yaml-cpp/mark.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace whatif {
namespace {

// yaml-cpp tags a plain scalar "?" and a quoted one "!".
bool resolvesByContent(std::string_view tag) {
    return tag == "?" || tag == "tag:yaml.org,2002:int" || tag == "tag:yaml.org,2002:float" ||
           tag == "tag:yaml.org,2002:bool";
}

// yaml-cpp writes the escapes \_ and \N as the bare bytes A0 and 85, without the lead byte that UTF-8 needs.
std::string withLeadBytes(std::string_view text) {
    std::string mended;
    int awaited = 0;
    for (const char c : text) {
        const int leadingOnes = std::countl_one(static_cast<unsigned char>(c));
        if (leadingOnes == 1 && awaited == 0) {
            mended += '\xC2';
        }
        awaited = std::max(leadingOnes == 1 ? awaited - 1 : leadingOnes - 1, 0);
        mended += c;
    }
    return mended;
}

} // namespace

void YamlJsonWriter::startDocumentAt(int line) {
    m_documentStart = {line, m_json.size(), m_jsonLine, m_copiedBytes};
    m_firstLine = line;
    m_eventLine = line;
    m_documentSeen = false;
    m_anchors.clear();
}

void YamlJsonWriter::restartDocument() {
    m_json.resize(m_documentStart.jsonBytes);
    m_jsonLine = m_documentStart.jsonLine;
    m_copiedBytes = m_documentStart.copiedBytes;
    m_open.clear();
    m_entryDepth = 0;
    startDocumentAt(m_documentStart.line);
}

void YamlJsonWriter::startEntryAt(int line) {
    m_firstLine = line;
    m_documentSeen = false;
    m_anchors.clear();
    m_entryDepth = m_open.size();
    m_entryOpened = false;
}

void YamlJsonWriter::endEntry() {
    m_entryDepth = 0;
    if (!m_entryOpened) {
        fail(say("expected an entry"));
    }
}

void YamlJsonWriter::OnDocumentStart(const YAML::Mark& mark) {
    if (m_entryDepth == 0) {
        noteEvent(mark);
    }
    // yaml-cpp takes whatever it cannot place for the next document, and a lone comma for endlessly many.
    if (std::exchange(m_documentSeen, true)) {
        fail(say("unexpected text after the end of the document: check the indentation, or put --- between documents"));
    }
}

void YamlJsonWriter::OnDocumentEnd() {
    m_json += m_entryDepth == 0 ? " " : "";
}

void YamlJsonWriter::OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) {
    if (awaitsKey()) {
        noteEvent(mark);
        fail(say("a key is empty or null"));
    }
    // The mark of an empty value is that of the next token, so the line is left as it is.
    ++m_eventCount;
    if (!m_open.empty()) {
        writeValue("null", anchor);
    }
}

void YamlJsonWriter::OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) {
    noteEvent(mark);
    const auto found = m_anchors.find(anchor);
    if (found == m_anchors.end()) {
        fail(say("an anchor contains an alias of itself"));
    }
    const std::string& json = found->second;
    chargeCopy(json.size());
    if (!awaitsKey()) {
        writeValue(json, YAML::NullAnchor);
    } else if (json.starts_with('{') || json.starts_with('[') || json == "null") {
        fail(say("a key must be a string, a number or a boolean"));
    } else {
        writeKey(json.starts_with('"') ? json : quoted(json));
    }
}

void YamlJsonWriter::OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                              const std::string& value) {
    noteEvent(mark);
    writeScalar(value, resolvesByContent(tag), anchor);
}

void YamlJsonWriter::scalarAt(int line, std::string_view text, bool plain) {
    if (plain && (text == "null" || text == "Null" || text == "NULL")) {
        OnNull({}, YAML::NullAnchor);
    } else {
        m_eventLine = line;
        writeScalar(text, plain, YAML::NullAnchor);
    }
}

void YamlJsonWriter::writeScalar(std::string_view text, bool plain, YAML::anchor_t anchor) {
    plain = plain && !(m_lettersAreText && (text == "y" || text == "Y" || text == "n" || text == "N"));
    if (!awaitsKey()) {
        if (plain && isNonFinite(text)) {
            fail(say("{} is a number that JSON cannot hold: quote it", text));
        }
        const auto resolved = plain ? resolvePlainScalar(text) : std::nullopt;
        writeValue(resolved ? *resolved : quoted(text), anchor);
    } else if (plain && text == "<<") {
        m_open.back().awaitsValue = true;
        m_open.back().merging = true;
    } else {
        const std::string_view name = plain ? quoted(resolvePlainKey(text)) : quoted(text);
        writeKey(name);
        if (anchor != YAML::NullAnchor) {
            remember(anchor, std::string(name));
        }
    }
}

// It lasts until the next call.
std::string_view YamlJsonWriter::quoted(std::string_view text) {
    m_quoted.clear();
    appendQuoted(m_quoted, text);
    if (std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; }) && !isValidUtf8(m_quoted)) {
        m_quoted = withLeadBytes(m_quoted);
    }
    return m_quoted;
}

void YamlJsonWriter::OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                                     YAML::EmitterStyle::value /*style*/) {
    openFromLibrary(false, mark, anchor);
}

void YamlJsonWriter::OnSequenceEnd() {
    close();
}

void YamlJsonWriter::OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                                YAML::EmitterStyle::value /*style*/) {
    openFromLibrary(true, mark, anchor);
}

void YamlJsonWriter::OnMapEnd() {
    close();
}

void YamlJsonWriter::fail(std::string cause) const {
    throw YamlError{m_eventLine, std::move(cause)};
}

void YamlJsonWriter::noteEvent(const YAML::Mark& mark) {
    ++m_eventCount;
    m_eventLine = m_firstLine + std::max(mark.line, 0);
}

bool YamlJsonWriter::awaitsKey() const {
    return !m_open.empty() && m_open.back().isMap && !m_open.back().awaitsValue;
}

void YamlJsonWriter::separateEntry() {
    if (std::exchange(m_open.back().hasEntries, true)) {
        m_json += ',';
    }
}

void YamlJsonWriter::catchUpLines() {
    for (; m_jsonLine < m_eventLine; ++m_jsonLine) {
        m_json += '\n';
    }
}

void YamlJsonWriter::chargeCopy(std::size_t bytes) {
    m_copiedBytes += bytes;
    if (m_copiedBytes > limits::aliasBytes) {
        fail(say("aliases expand to more than {} MiB", limits::aliasBytes / limits::mebibyte));
    }
}

void YamlJsonWriter::writeKey(std::string_view name) {
    separateEntry();
    catchUpLines();
    m_json += name;
    m_json += ':';
    m_open.back().awaitsValue = true;
}

void YamlJsonWriter::writeValue(std::string_view json, YAML::anchor_t anchor) {
    const std::size_t start = beginValue();
    m_json += json;
    endValue(start, anchor);
}

std::size_t YamlJsonWriter::beginValue() {
    if (m_open.empty()) {
        catchUpLines();
    } else if (!m_open.back().isMap) {
        separateEntry();
        catchUpLines();
    }
    return m_json.size();
}

void YamlJsonWriter::endValue(std::size_t start, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
        remember(anchor, m_json.substr(start));
    }
    if (!m_open.empty()) {
        m_open.back().awaitsValue = false;
        if (std::exchange(m_open.back().merging, false)) {
            spliceMerge(start);
        }
    }
}

void YamlJsonWriter::remember(YAML::anchor_t anchor, std::string json) {
    chargeCopy(json.size());
    std::erase(json, '\n');
    m_anchors[anchor] = std::move(json);
}

void YamlJsonWriter::openFromLibrary(bool isMap, const YAML::Mark& mark, YAML::anchor_t anchor) {
    if (m_entryDepth == 0 || std::exchange(m_entryOpened, true)) {
        noteEvent(mark);
        open(isMap, anchor);
    } else if (isMap != m_open.back().isMap) {
        fail(say("expected an entry"));
    }
}

void YamlJsonWriter::openAt(int line, bool isMap) {
    m_eventLine = line;
    open(isMap, YAML::NullAnchor);
}

void YamlJsonWriter::open(bool isMap, YAML::anchor_t anchor) {
    if (awaitsKey()) {
        fail(say("a key must be a string, a number or a boolean; if {{ }} marks a template, render it first"));
    }
    if (m_open.size() == limits::depth) {
        fail(say("values are nested more than {} deep", limits::depth));
    }
    const std::size_t start = beginValue();
    m_open.push_back({.isMap = isMap, .start = start, .anchor = anchor});
    m_json += isMap ? '{' : '[';
}

void YamlJsonWriter::close() {
    if (m_open.size() == m_entryDepth) {
        return;
    }
    const Collection closed = m_open.back();
    m_open.pop_back();
    m_json += closed.isMap ? '}' : ']';
    endValue(closed.start, closed.anchor);
}

// A merge overrides the keys above it and yields to those below, just as its members would if written in its place.
// In a list of maps the first wins, so it goes last.
void YamlJsonWriter::spliceMerge(std::size_t start) {
    const std::string merged = m_json.substr(start);
    chargeCopy(merged.size());
    m_json.resize(start);
    m_jsonLine -= static_cast<int>(std::ranges::count(merged, '\n'));
    std::vector<std::string_view> maps{merged};
    if (merged.starts_with('[')) {
        maps = outlineJson(merged).value_or(JsonOutline()).items;
        std::ranges::reverse(maps);
    }
    for (const std::string_view map : maps) {
        if (!map.starts_with('{')) {
            fail(say("<< takes a map or a list of maps"));
        }
        if (const std::string_view members = map.substr(1, map.size() - 2); !skipBlanks(members).empty()) {
            separateEntry();
            m_json += members;
            m_jsonLine += static_cast<int>(std::ranges::count(members, '\n'));
        }
    }
}

} // namespace whatif
