#include "formats/loading/byte_stream.h"

#include <QFile>

#include <array>
#include <memory>
#include <utility>

namespace whatif {

Result<ByteStream> ByteStream::open(const std::string& path) {
    struct OpenFile {
        QFile file;
        std::array<char, blockBytes> block{};
    };
    const auto opened = std::make_shared<OpenFile>();
    QFile& file = opened->file;
    if (path != "-") {
        file.setFileName(QFile::decodeName(path.c_str()));
    }
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        return failure("cannot open it: {}", file.errorString().toStdString());
    }
    const auto read = [opened]() -> Result<std::string_view> {
        const qint64 count = opened->file.read(opened->block.data(), blockBytes);
        if (count < 0) {
            return failure("cannot read it: {}", opened->file.errorString().toStdString());
        }
        return std::string_view(opened->block.data(), static_cast<std::size_t>(count));
    };
    return ByteStream(read, static_cast<std::uint64_t>(file.isSequential() ? 0 : file.size()));
}

ByteStream ByteStream::over(std::string_view bytes) {
    const auto read = [rest = bytes]() mutable -> Result<std::string_view> {
        const std::string_view block = rest.substr(0, blockBytes);
        rest.remove_prefix(block.size());
        return block;
    };
    return ByteStream(read, bytes.size());
}

Result<std::string_view> ByteStream::head() {
    while (!m_ended && m_head.size() < blockBytes) {
        const auto block = pull();
        if (!block) {
            return block;
        }
        m_head += *block;
    }
    return std::string_view(m_head).substr(0, blockBytes);
}

Result<std::string_view> ByteStream::next() {
    if (!std::exchange(m_headServed, true) && !m_head.empty()) {
        return m_head;
    }
    return pull();
}

Result<void> ByteStream::drain(const std::function<Result<void>(std::string_view)>& take) {
    while (true) {
        const auto block = next();
        if (!block) {
            return tl::unexpected(block.error());
        }
        if (block->empty()) {
            return {};
        }
        if (auto taken = take(*block); !taken) {
            return taken;
        }
    }
}

Result<std::string_view> ByteStream::pull() {
    auto block = m_ended ? std::string_view() : m_pull();
    m_ended = block && block->empty();
    return block;
}

} // namespace whatif
