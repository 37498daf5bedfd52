#include "formats/text_file.h"

#include "formats/input.h"
#include "formats/json.h"
#include "formats/limits.h"
#include "model/text.h"

#include <QFile>
#include <QSaveFile>
#include <QTextStream>

#include <algorithm>
#include <array>
#include <filesystem>

namespace whatif {
namespace {

namespace fs = std::filesystem;

Result<std::string> readBytes(QFile& file, std::string_view name) {
    const auto tooLarge = [&] {
        return failure("{}: the file is larger than {} MiB", name, limits::fileBytes / limits::mebibyte);
    };
    const auto size = static_cast<std::size_t>(file.isSequential() ? 0 : file.size());
    if (size > limits::fileBytes) {
        return tooLarge();
    }
    std::string bytes;
    bytes.reserve(size);
    std::array<char, 65536> block{};
    while (const qint64 count = file.read(block.data(), std::ssize(block))) {
        if (count < 0) {
            return failure("{}: cannot read it: {}", name, file.errorString().toStdString());
        }
        if (bytes.size() + static_cast<std::size_t>(count) > limits::fileBytes) {
            return tooLarge();
        }
        bytes.append(block.data(), static_cast<std::size_t>(count));
    }
    return bytes;
}

} // namespace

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
    QFile file(QFile::decodeName(path.c_str()));
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        return failure("{}: cannot open it: {}", path, file.errorString().toStdString());
    }
    return readBytes(file, path).map(toUtf8);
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
    return path != "-" && fs::is_directory(path, ignored);
}

Result<std::vector<std::string>> manifestFilesIn(const std::string& folder) {
    std::vector<std::string> files;
    try {
        // Links to folders are not followed, so a cycle cannot trap the walk.
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
            const std::string extension = lowercase(entry.path().extension().string());
            if ((extension == ".yaml" || extension == ".yml" || extension == ".json") && entry.is_regular_file()) {
                files.push_back(entry.path().string());
            }
        }
    } catch (const fs::filesystem_error& error) {
        return failure("{}: cannot list the folder: {}", folder, error.code().message());
    }
    std::ranges::sort(files);
    return files;
}

} // namespace whatif
