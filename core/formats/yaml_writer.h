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
    void open(bool isMap, const YAML::Mark& mark, YAML::anchor_t anchor);
    void close();
    void spliceMerge(std::size_t start);

    std::string m_json;
    std::vector<Collection> m_open;
    std::unordered_map<YAML::anchor_t, std::string> m_anchors; // only those whose value has ended
    std::size_t m_copiedBytes = 0;
    std::size_t m_eventCount = 0;
    int m_firstLine = 1;
    int m_eventLine = 1;
    int m_jsonLine = 1;
    bool m_documentSeen = false;
};

} // namespace whatif
