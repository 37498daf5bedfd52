#pragma once

#include "scenario/object_ref.h"

namespace whatif {

// The object's JSON with what the simulation has changed in its typed form: labels, taints, replicas.
Result<std::string> currentJson(const Cluster& cluster, const ObjectRef& ref);

// Builds a small document, such as a merge patch, from paths and values.
class JsonBuilder {
public:
    using Path = std::vector<std::string>;

    JsonBuilder& text(const Path& path, std::string_view value);
    // `json` must be valid.
    JsonBuilder& raw(Path path, std::string json);
    // A number or a boolean when the value reads as one, and otherwise text.
    JsonBuilder& scalar(const Path& path, std::string_view value);
    std::string str() const;

private:
    std::vector<std::pair<Path, std::string>> m_values;
};

// Nothing when the path leads to no string.
std::optional<std::string> textAt(std::string_view json, const JsonBuilder::Path& path);

} // namespace whatif
