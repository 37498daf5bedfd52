#pragma once

#include "formats/yaml.h"

#include <yaml-cpp/eventhandler.h>

#include <unordered_map>
#include <vector>

namespace whatif {

// Turns yaml-cpp's events into JSON text as they come. It throws YamlError, the only way to stop that parser.
class YamlJsonWriter final : public YAML::EventHandler {
public:
    // Before each document, with the line of the file that the parser will count as its first.
    void startDocumentAt(int line);
    // Whether a bare y or n is text, and not the boolean that kubectl takes it for.
    void setLettersAreText(bool areText) { m_lettersAreText = areText; }
    // Takes back all that the document has written.
    void restartDocument();
    // Around the events of a text that is only some entries of the collection that is open.
    void startEntryAt(int line);
    void endEntry();
    // For a reader other than yaml-cpp, with lines of the file. A scalar is printable ASCII.
    void scalarAt(int line, std::string_view text, bool plain);
    void openAt(int line, bool isMap);
    void close();

    std::string takeJson() { return std::move(m_json); }

    std::size_t eventCount() const { return m_eventCount; }
    int lastLine() const { return m_eventLine; }

    void OnDocumentStart(const YAML::Mark& mark) override;
    void OnDocumentEnd() override;
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override;
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override;
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override;
    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override;
    void OnSequenceEnd() override;
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override;
    void OnMapEnd() override;

private:
    struct Collection {
        bool isMap = false;
        std::size_t start = 0; // of its JSON
        YAML::anchor_t anchor = YAML::NullAnchor;
        bool hasEntries = false;
        bool awaitsValue = false;
        bool merging = false; // the awaited value belongs to a << key
    };

    struct Checkpoint {
        int line = 1;
        std::size_t jsonBytes = 0;
        int jsonLine = 1;
        std::size_t copiedBytes = 0;
    };

    [[noreturn]] void fail(std::string cause) const;
    void noteEvent(const YAML::Mark& mark);
    bool awaitsKey() const;
    void separateEntry();
    void catchUpLines();
    void chargeCopy(std::size_t bytes);

    void writeKey(std::string_view name);
    void writeValue(std::string_view json, YAML::anchor_t anchor);
    std::size_t beginValue();
    void endValue(std::size_t start, YAML::anchor_t anchor);
    void remember(YAML::anchor_t anchor, std::string json);
    void writeScalar(std::string_view text, bool plain, YAML::anchor_t anchor);
    std::string_view quoted(std::string_view text);
    void openFromLibrary(bool isMap, const YAML::Mark& mark, YAML::anchor_t anchor);
    void open(bool isMap, YAML::anchor_t anchor);
    void spliceMerge(std::size_t start);

    std::string m_json;
    std::string m_quoted;
    std::vector<Collection> m_open;
    Checkpoint m_documentStart;
    // In an entry: how many collections are open around it. The library opens the innermost once more.
    std::size_t m_entryDepth = 0;
    bool m_entryOpened = false;
    std::unordered_map<YAML::anchor_t, std::string> m_anchors; // only those whose value has ended
    std::size_t m_copiedBytes = 0;
    std::size_t m_eventCount = 0;
    int m_firstLine = 1;
    int m_eventLine = 1;
    int m_jsonLine = 1;
    bool m_lettersAreText = false;
    bool m_documentSeen = false;
};

} // namespace whatif
