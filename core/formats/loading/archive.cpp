#include "formats/loading/archive.h"

#include "model/language.h"

#include <archive.h>
#include <archive_entry.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <memory>

namespace whatif {
namespace {

using namespace std::string_view_literals;

tl::unexpected<std::string> damaged(std::string_view cause) {
    return failure("the archive is cut short or corrupt ({}): copy or download it again", cause);
}

// libarchive also reads gzip, but never checks its checksum, so a flipped bit would pass for data.
class Gunzip {
public:
    explicit Gunzip(ByteStream& packed) : m_packed(packed) {
        constexpr int gzipWrapper = 16;
        if (inflateInit2(&m_stream, MAX_WBITS + gzipWrapper) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    Gunzip(const Gunzip&) = delete;
    Gunzip& operator=(const Gunzip&) = delete;
    ~Gunzip() { inflateEnd(&m_stream); }

    Result<std::string_view> read() {
        m_stream.next_out = reinterpret_cast<Bytef*>(m_block.data());
        m_stream.avail_out = ByteStream::blockBytes;
        while (m_stream.avail_out == ByteStream::blockBytes) {
            if (m_input.empty()) {
                auto block = m_packed.next();
                if (!block || block->empty()) {
                    return !block || m_betweenMembers ? block : damaged(say("the compressed data ends early"));
                }
                m_input = *block;
            }
            if (const auto inflated = inflateSome(); !inflated) {
                return tl::unexpected(inflated.error());
            }
        }
        return std::string_view(m_block.data(), m_block.size() - m_stream.avail_out);
    }

private:
    Result<void> inflateSome() {
        // tar pads what it sends to a pipe.
        if (m_betweenMembers && m_input.front() == '\0') {
            m_input.remove_prefix(1);
            return {};
        }
        m_stream.next_in = reinterpret_cast<const Bytef*>(m_input.data());
        m_stream.avail_in = static_cast<uInt>(m_input.size());
        const int status = inflate(&m_stream, Z_NO_FLUSH);
        m_input.remove_prefix(m_input.size() - m_stream.avail_in);
        m_betweenMembers = status == Z_STREAM_END;
        if (m_betweenMembers) {
            inflateReset(&m_stream);
        } else if (status != Z_OK) {
            return damaged(m_stream.msg != nullptr ? m_stream.msg : zError(status));
        }
        return {};
    }

    ByteStream& m_packed;
    z_stream m_stream{};
    std::string_view m_input;
    std::array<char, ByteStream::blockBytes> m_block{};
    bool m_betweenMembers = false;
};

// libarchive gives no name at all to an entry that the thread's locale cannot spell.
class Utf8Names {
public:
    Utf8Names() = default;
    Utf8Names(const Utf8Names&) = delete;
    Utf8Names& operator=(const Utf8Names&) = delete;
    ~Utf8Names() { uselocale(m_before); }

private:
    static locale_t utf8() {
        static const locale_t made = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return made;
    }

    locale_t m_before = uselocale(utf8());
};

class ArchiveReader {
public:
    ArchiveReader() = default;
    ArchiveReader(const ArchiveReader&) = delete;
    ArchiveReader& operator=(const ArchiveReader&) = delete;
    ~ArchiveReader() { archive_read_free(m_archive); }

    archive* handle() const { return m_archive; }

    Result<void> open(ByteStream& source) {
        m_source = &source;
        return archive_read_open(m_archive, this, nullptr, supply, nullptr) == ARCHIVE_OK ? Result<void>() : fault();
    }

    // Null after the last.
    Result<archive_entry*> nextEntry() {
        const Utf8Names names;
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(m_archive, &entry);
        if (status == ARCHIVE_EOF) {
            return nullptr;
        }
        if ((status != ARCHIVE_OK && status != ARCHIVE_WARN) || archive_entry_pathname(entry) == nullptr) {
            return fault();
        }
        return entry;
    }

    Result<std::string_view> read() {
        const la_ssize_t count = archive_read_data(m_archive, m_block.data(), m_block.size());
        if (count < 0) {
            return fault();
        }
        return std::string_view(m_block.data(), static_cast<std::size_t>(count));
    }

    Result<void> visitEntries(const EntryVisitor& visit) {
        while (true) {
            const auto entry = nextEntry();
            if (!entry || *entry == nullptr) {
                return entry ? Result<void>() : tl::unexpected(entry.error());
            }
            if (archive_entry_is_encrypted(*entry) != 0) {
                return failure("the archive is encrypted: unpack it first");
            }
            const bool isFile = archive_entry_filetype(*entry) == AE_IFREG && archive_entry_hardlink(*entry) == nullptr;
            ByteStream content([this] { return read(); },
                               static_cast<std::uint64_t>(std::max<la_int64_t>(archive_entry_size(*entry), 0)));
            if (auto visited = visit(isFile ? archive_entry_pathname(*entry) : "", content); !visited) {
                return visited;
            }
        }
    }

    tl::unexpected<std::string> fault() const {
        const char* cause = archive_error_string(m_archive);
        return m_sourceFault.empty() ? damaged(cause != nullptr ? cause : say("it ends early"))
                                     : tl::unexpected(m_sourceFault);
    }

private:
    static la_ssize_t supply(archive* /*archive*/, void* self, const void** data) {
        auto& reader = *static_cast<ArchiveReader*>(self);
        const auto block = reader.m_source->next();
        if (!block) {
            reader.m_sourceFault = block.error();
            return ARCHIVE_FATAL;
        }
        *data = block->data();
        return std::ssize(*block);
    }

    archive* m_archive = archive_read_new();
    ByteStream* m_source = nullptr;
    std::string m_sourceFault;
    std::array<char, ByteStream::blockBytes> m_block{};
};

} // namespace

Packing packingOf(std::string_view head) {
    constexpr std::size_t tarMagicAt = 257;
    if (head.starts_with("\x1F\x8B")) {
        return Packing::Gzip;
    }
    const bool bzip2 = head.starts_with("BZh") && head.find("1AY&SY") == 4;
    if (bzip2 || head.starts_with("\xFD\x37zXZ") || head.starts_with("\x28\xB5\x2F\xFD")) {
        return Packing::OtherCompression;
    }
    const std::string_view magic = head.substr(std::min(head.size(), tarMagicAt));
    if (magic.starts_with("ustar\0"sv) || magic.starts_with("ustar  \0"sv)) {
        return Packing::Tar;
    }
    return head.starts_with("PK\3\4") || head.starts_with("PK\5\6") ? Packing::Zip : Packing::None;
}

ByteStream decompressed(ByteStream& packed, Packing packing) {
    if (packing == Packing::Gzip) {
        return ByteStream([gunzip = std::make_shared<Gunzip>(packed)] { return gunzip->read(); });
    }
    const auto reader = std::make_shared<ArchiveReader>();
    archive_read_support_filter_bzip2(reader->handle());
    archive_read_support_filter_xz(reader->handle());
    archive_read_support_filter_zstd(reader->handle());
    archive_read_support_format_raw(reader->handle());
    const auto opened = reader->open(packed).and_then([&] { return reader->nextEntry(); });
    return ByteStream([reader, opened] { return opened ? reader->read() : tl::unexpected(opened.error()); });
}

Result<void> forEachTarEntry(ByteStream& tar, const EntryVisitor& visit) {
    constexpr la_int64_t endMarkerBytes = 512;
    ArchiveReader reader;
    archive_read_support_format_tar(reader.handle());
    if (auto visited = reader.open(tar).and_then([&] { return reader.visitEntries(visit); }); !visited) {
        return visited;
    }
    // libarchive accepts a tar that was cut between two entries.
    if (archive_filter_bytes(reader.handle(), 0) - archive_read_header_position(reader.handle()) < endMarkerBytes) {
        return damaged(say("it has no end marker"));
    }
    // The checksum of a compressed tar comes after the marker.
    return tar.drain([](std::string_view padding) {
        return padding.find_first_not_of('\0') == std::string_view::npos ? Result<void>()
                                                                         : damaged(say("data follows its end marker"));
    });
}

Result<void> forEachZipEntry(std::string_view zip, const EntryVisitor& visit) {
    ArchiveReader reader;
    archive_read_support_format_zip_seekable(reader.handle());
    if (archive_read_open_memory(reader.handle(), zip.data(), zip.size()) != ARCHIVE_OK) {
        return damaged(say("it has no index at its end"));
    }
    return reader.visitEntries(visit);
}

} // namespace whatif
