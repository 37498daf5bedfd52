#pragma once

#include <cstdint>
#include <string_view>

// Which files of a folder or an archive are worth reading, by their names and first bytes.
namespace whatif {

enum class Prospect : std::uint8_t {
    None,    // logs, pictures, backups and what archivers add
    Data,    // named as YAML or JSON
    Unknown, // only its content tells
};

// pods.json for pods.json.gz
std::string_view withoutCompression(std::string_view path);
bool isJunkFolder(std::string_view name);
// The path is relative to the folder or the archive.
Prospect prospectOf(std::string_view path);

// Whether to read the file that starts so.
bool headPromises(std::string_view head, Prospect prospect);
// Text with none of the words that every object has.
bool isUnrelatedText(std::string_view text);
// Why a file that starts so cannot be read, or nothing.
std::string_view binaryComplaint(std::string_view head);

} // namespace whatif
