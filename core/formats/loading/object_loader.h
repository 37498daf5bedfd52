#pragma once

#include "formats/json_text.h"
#include "formats/loading/intake.h"
#include "formats/loading/observed_items.h"

namespace whatif {

struct Change;

// Says where in a file a place in its JSON is.
class FilePlaces {
public:
    FilePlaces(Symbol file, const char* start) : m_file(file), m_counted(start) {}

    Symbol file() const { return m_file; }
    int lineAt(const char* at);
    std::string where(const char* at) { return fmt::format("{}:{}", m_file, lineAt(at)); }
    tl::unexpected<std::string> failAt(const SyntaxError& error);

private:
    Symbol m_file;
    const char* m_counted; // lines are counted from the last place that was asked for
    int m_line = 1;
};

// Adds single values of one file to an Intake.
class ObjectLoader {
public:
    ObjectLoader(Intake& intake, FilePlaces& places, bool skipsIdleHooks)
        : m_intake(intake), m_input(intake.input), m_places(places), m_skipsIdleHooks(skipsIdleHooks) {}

    // `json` is the text in the file that the object was parsed from.
    Result<void> read(std::string_view json, JsonValue& object, const ItemType& type);
    // The same for one that is decoded already.
    Result<void> take(std::string_view json, ObservedItem& decoded);

    bool sawKubernetes() const { return m_sawKubernetes; }
    // Of the values that had no apiVersion and kind, if any.
    void warnOfStrays();

private:
    Result<void> readTyped(std::string_view json, JsonValue& object, const ItemType& type);
    Result<void> readUntyped(std::string_view json, const JsonValue& object);
    Result<void> readKnown(std::string_view json, JsonValue& object, const Kind& kind);
    Result<void> replay(std::string_view json, const Change& change);
    Result<void> keep(std::string_view json, const JsonValue& object, const Kind& kind, const Conformance& conformance);
    void shelve(std::string_view json, Shelf::Item& item, const Conformance& conformance);
    void passOver(std::string_view json, const JsonValue& object, std::string_view kind, std::string_view version);
    void generateName(JsonValue& object);
    void reject(const JsonValue& object, const char* at, std::string message);
    std::string qualifiedName(const JsonValue& object) const;

    Intake& m_intake;
    Input& m_input;
    FilePlaces& m_places;
    bool m_skipsIdleHooks;
    bool m_sawKubernetes = false;
    int m_strayValues = 0;
    std::string m_firstStray;
};

} // namespace whatif
