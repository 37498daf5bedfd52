#include "formats/loading/byte_budget.h"

#include "formats/loading/archive.h"
#include "formats/loading/dump_text.h"
#include "formats/loading/large_pages.h"
#include "model/language.h"

#include <utility>

namespace whatif {
namespace {

std::string inUnits(std::uint64_t bytes) {
    return bytes >= limits::gibibyte ? fmt::format("{} GiB", bytes / limits::gibibyte)
                                     : fmt::format("{} MiB", bytes / limits::mebibyte);
}

} // namespace

ByteStream ByteBudget::meter(ByteStream& source, const std::string& name) {
    m_packedBytes = m_expandedBytes = m_heldBytes = 0;
    const auto pull = [this, &source, activity = say("Reading {}", name)]() -> Result<std::string_view> {
        if (m_intake.options.progress.cancelled()) {
            return cancelled();
        }
        auto block = source.next();
        const std::uint64_t before = std::exchange(m_packedBytes, m_packedBytes + block.value_or("").size());
        if (before / limits::mebibyte != m_packedBytes / limits::mebibyte) {
            m_intake.options.progress.report(activity, static_cast<std::int64_t>(m_packedBytes),
                                             static_cast<std::int64_t>(source.size()));
        }
        return block;
    };
    return ByteStream(pull, source.size());
}

Result<std::string> ByteBudget::hold(ByteStream& stream, bool unpacked) {
    const auto head = check(stream.size(), 0).and_then([&] { return stream.head(); });
    if (!head) {
        return tl::unexpected(head.error());
    }
    const bool isText = packingOf(*head) == Packing::None && head->find('\0') == std::string_view::npos;
    std::string bytes;
    // The size that an archive states may be a lie.
    bytes.reserve(unpacked ? 0 : std::min(stream.size(), m_intake.limits.heldBytes));
    preferLargePages(bytes);
    std::uint64_t read = 0;
    Unindenter unindenter;
    const auto take = [&](std::string_view block) {
        read += block.size();
        m_expandedBytes += unpacked ? block.size() : 0;
        // Before the string grows, which could double it.
        return check(read, m_heldBytes + bytes.size() + block.size()).map([&] {
            if (isText) {
                unindenter.append(block, bytes);
            } else {
                bytes += block;
            }
        });
    };
    return stream.drain(take).map([&] {
        m_heldBytes += bytes.size();
        return std::move(bytes);
    });
}

Result<void> ByteBudget::countEntry(std::uint64_t unpackedBytes) {
    const limits::Load& most = m_intake.limits;
    if (++m_entries > most.files) {
        return m_intake.pastLimit(say("it holds more than {} files", most.files));
    }
    if (unpackedBytes > most.unpackedBytes - m_unpackedBytes) {
        return m_intake.pastLimit(say("it unpacks to more than {}", inUnits(most.unpackedBytes)));
    }
    m_unpackedBytes += unpackedBytes;
    return m_intake.options.progress.cancelled() ? cancelled() : Result<void>();
}

Result<void> ByteBudget::check(std::uint64_t fileBytes, std::uint64_t heldBytes) {
    const limits::Load& most = m_intake.limits;
    if (fileBytes > most.fileBytes) {
        return m_intake.pastLimit(say("the file is larger than {}", inUnits(most.fileBytes)));
    }
    if (m_expandedBytes > std::max(most.freeExpansion, most.expansion * m_packedBytes)) {
        return m_intake.pastLimit(
            say("it unpacks to more than {} times its size; if that is right, unpack it first", most.expansion));
    }
    if (heldBytes > most.heldBytes) {
        return m_intake.pastLimit(say("it would take more than {} of memory", inUnits(most.heldBytes)));
    }
    return m_intake.options.progress.cancelled() ? cancelled() : Result<void>();
}

} // namespace whatif
