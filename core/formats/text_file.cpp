#include "formats/text_file.h"

#include "formats/json.h"
#include "formats/limits.h"
#include "formats/loading/byte_stream.h"

#include <QFile>
#include <QSaveFile>
#include <QTextStream>

#include <filesystem>

namespace whatif {

std::string toUtf8(std::string bytes) {
    // Passing through QString would cost a large dump three more copies of its size.
    if (!bytes.starts_with("\xEF\xBB\xBF") && isValidUtf8(bytes)) {
        return bytes;
    }
    return QTextStream(QByteArray::fromRawData(bytes.data(), std::ssize(bytes))).readAll().toStdString();
}

Result<std::string> readTextFile(const std::string& path) {
    if (isFolder(path)) {
        return failure("{}: it is a folder, not a file", path);
    }
    std::string bytes;
    const auto append = [&](std::string_view block) -> Result<void> {
        if (bytes.size() + block.size() > limits::textFileBytes) {
            return failure("the file is larger than {} MiB", limits::textFileBytes / limits::mebibyte);
        }
        bytes += block;
        return {};
    };
    const auto read = ByteStream::open(path).and_then([&](ByteStream stream) { return stream.drain(append); });
    return read ? Result<std::string>(toUtf8(std::move(bytes))) : failure("{}: {}", path, read.error());
}

Result<void> saveTextFile(const std::string& path, std::string_view text) {
    QSaveFile file(QFile::decodeName(path.c_str()));
    if (!file.open(QIODevice::WriteOnly) || file.write(text.data(), std::ssize(text)) < 0 || !file.commit()) {
        return failure("{}: cannot save it: {}", path, file.errorString().toStdString());
    }
    return {};
}

bool isFolder(const std::string& path) {
    std::error_code ignored;
    return path != "-" && std::filesystem::is_directory(path, ignored);
}

} // namespace whatif
