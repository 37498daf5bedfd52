#pragma once

#include "formats/loading/byte_stream.h"
#include "formats/loading/intake.h"

namespace whatif {

// Keeps what is read, unpacked and held in memory within the limits, reports the progress and stops on cancel.
class ByteBudget {
public:
    explicit ByteBudget(Intake& intake) : m_intake(intake) {}

    // Starts on a file on disk. The result reads from `source`, which must outlive it.
    ByteStream meter(ByteStream& source, const std::string& name);
    // All that the stream has. `unpacked` says that it comes out of compression or an archive.
    Result<std::string> hold(ByteStream& stream, bool unpacked);
    void release(const std::string& held) { m_heldBytes -= std::min<std::uint64_t>(m_heldBytes, held.size()); }
    // An entry of a folder, or one of an archive with the size that it states.
    Result<void> countEntry(std::uint64_t unpackedBytes = 0);

private:
    Result<void> check(std::uint64_t fileBytes, std::uint64_t heldBytes);

    Intake& m_intake;
    std::size_t m_entries = 0;
    std::uint64_t m_unpackedBytes = 0;
    // Of the file on disk that is being read.
    std::uint64_t m_packedBytes = 0;
    std::uint64_t m_expandedBytes = 0;
    std::uint64_t m_heldBytes = 0;
};

} // namespace whatif
