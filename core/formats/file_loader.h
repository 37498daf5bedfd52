#pragma once

#include "formats/input.h"
#include "formats/json_text.h"
#include "formats/object_reader.h"

namespace whatif {

// Adds the objects of one file to an Input, parsing one at a time.
class FileLoader {
public:
    FileLoader(std::string_view fileName, const LoadOptions& options, ShapePool& shapes, Input& input)
        : m_file(fileName), m_options(options), m_shapes(shapes), m_input(input) {}

    // The text is YAML or JSON, in UTF-8. Gives whether it held any Kubernetes object or list, read or not.
    Result<bool> load(std::string_view text);

private:
    // What the items of a typed list, such as a PodList, leave unsaid.
    struct ItemType {
        std::string kind;
        std::string apiVersion;
    };

    Result<void> readValues(std::string_view json);
    Result<void> readValue(const JsonOutline& outline, std::size_t depth);
    Result<void> readList(const JsonOutline& outline, const JsonValue& envelope, std::size_t depth);
    Result<void> readItem(std::string_view json, const ItemType& type, std::size_t depth);
    Result<void> readObject(std::string_view json, JsonValue& object, const ItemType& type);
    void passOver(std::string_view json, const JsonValue& object, std::string_view kind, std::string_view version);
    Result<void> readUntyped(std::string_view json, const JsonValue& object);
    Result<void> readKnown(std::string_view json, JsonValue& object, const Kind& kind);
    void generateName(JsonValue& object);
    void reject(const JsonValue& object, const char* at, std::string message);

    int lineAt(const char* at);
    std::string where(const char* at);
    tl::unexpected<std::string> failAt(const SyntaxError& error);

    Symbol m_file;
    const LoadOptions& m_options;
    ShapePool& m_shapes;
    Input& m_input;
    JsonDocument m_document;
    const char* m_counted = nullptr; // lines are counted from the last place that was asked for
    int m_line = 1;
    bool m_sawKubernetes = false;
    int m_strayValues = 0;
    std::string m_firstStray;
};

} // namespace whatif
