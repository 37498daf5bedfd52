#pragma once

#include "formats/decode.h"

namespace whatif {

class Field;

// A kind that is read. Its schema is the record of the same name.
struct Kind {
    enum class Scope : std::uint8_t { Namespaced, Cluster, Configuration };

    std::string_view name;
    std::string_view apiVersion; // the current one
    Scope scope = Scope::Namespaced;
    Object (*decode)(const Decoding& source) = nullptr;
    // What is checked beyond the metadata; either may be null.
    void (*validate)(const Field& object) = nullptr;
    void (*validateUpdate)(const Field& object, const JsonValue& stored) = nullptr;
    // What is done to it on reading, once its types are checked; may be null.
    void (*prepare)(JsonValue& object, JsonDocument& document) = nullptr;

    // Any version of the kind's API group. An operator may define a kind of the same name in its own.
    bool servedAs(std::string_view version) const;
    // A version in which a manifest can still be applied. Configuration, which is not applied, may be in any.
    bool acceptedAs(std::string_view version) const;
};

const std::vector<Kind>& allKinds();
// Null for a name that no kind that is read has.
const Kind* kindNamed(std::string_view name);
// The same for an object at hand, which may be one of the few ConfigMaps that are read.
const Kind* kindFor(std::string_view name, const JsonValue& object);
// The kind that an unknown name is a slip for, as Deploymnt is, or null.
const Kind* kindMistyped(std::string_view name, std::string_view apiVersion);

} // namespace whatif
