#pragma once

#include "formats/loading/byte_stream.h"

// Compressed files and archives, read as they come. One that is cut short or corrupt always ends in a failure.
namespace whatif {

enum class Packing : std::uint8_t { None, Gzip, OtherCompression, Tar, Zip };

// By the first bytes.
Packing packingOf(std::string_view head);

// The result reads from `packed`, which must outlive it.
ByteStream decompressed(ByteStream& packed, Packing packing);

// Called for every entry, with an empty path for one that is not a plain file. What it leaves unread is skipped.
using EntryVisitor = std::function<Result<void>(const std::string& path, ByteStream& content)>;

Result<void> forEachTarEntry(ByteStream& tar, const EntryVisitor& visit);
// The index of a zip is at its end, and only by it can a lost entry be noticed.
Result<void> forEachZipEntry(std::string_view zip, const EntryVisitor& visit);

} // namespace whatif
