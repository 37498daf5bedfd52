#pragma once

#include "formats/yaml_json_writer.h"

namespace whatif {

// Converts the lines of one entry of a map or a list, which start on that line of the file.
using EntryConverter = std::function<void(std::string_view lines, int firstLine)>;

// Reads a document in block style, as kubectl and Helm write it, many times faster than yaml-cpp. It takes only the
// indentation and the scalars that fill one line, and hands every other entry to `convertEntry`. On what it cannot be
// sure of, faults included, it throws YamlError with the writer left part-way.
void convertBlocks(std::string_view document, int firstLine, YamlJsonWriter& writer, const EntryConverter& convertEntry,
                   const Pulse& pulse);

} // namespace whatif
