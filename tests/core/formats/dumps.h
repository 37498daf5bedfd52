#pragma once

#include "loading.h"
#include "model/text.h"

#include <QTemporaryDir>
#include <archive.h>
#include <archive_entry.h>

// Small dumps, written in each tool's layout.
namespace whatif::testing {

using Files = std::map<std::string, std::string>;

// An observed object with no kind, as in a typed list. `name` is "a" or "shop/web".
inline std::string item(const std::string& name, std::string_view more = {}) {
    const std::size_t slash = name.find('/');
    return fmt::format(R"({{"metadata": {{"name": "{}", "namespace": "{}", "uid": "{}"}}{}{}}})",
                       name.substr(slash + 1), slash == std::string::npos ? "" : name.substr(0, slash), name,
                       more.empty() ? "" : ", ", more);
}

inline std::string typed(std::string_view kind, const std::string& name, std::string_view more = {}) {
    return item(name, fmt::format(R"("kind": "{}"{}{})", kind, more.empty() ? "" : ", ", more));
}

inline std::string bareArray(const std::vector<std::string>& names) {
    return "[" + joinEach(names, ",\n", [](const std::string& name) { return item(name); }) + "]";
}

inline std::string listOf(std::string_view kind, const std::vector<std::string>& names = {}) {
    return fmt::format("{{\n    \"kind\": \"{}List\",\n    \"items\": {}\n}}\n", kind,
                       names.empty() ? "null" : bareArray(names));
}

// "Node/a Pod/web"
inline QString namesIn(const Input& input) {
    return qt(joinEach(input.objects, " ", [](const LoadedObject& loaded) {
        const auto name = []<class T>(const T& object) -> std::string {
            if constexpr (std::is_same_v<T, Pod>) {
                return "Pod/" + object.name;
            } else if constexpr (requires { object.kindName; }) {
                return fmt::format("{}/{}", object.kindName, object.meta.name);
            } else if constexpr (requires { object.meta; }) {
                return fmt::format("{}/{}", T::kind, object.meta.name);
            } else {
                return std::string(T::kind);
            }
        };
        return std::visit(name, loaded.object);
    }));
}

inline QString gapsIn(const Input& input) {
    return qt(join(input.origin.gaps, "\n"));
}

inline QString warningsIn(const Input& input) {
    return qt(join(input.warnings, "\n"));
}

// "Kind: reason [namespaces where it was read]"
inline QString deniedIn(const Input& input) {
    return qt(joinEach(input.origin.denied, "\n", [](const DeniedKind& denied) {
        return fmt::format("{}: {} [{}]", denied.kind, denied.reason, join(denied.readOnlyIn, " "));
    }));
}

// By the extension: "tar", "tar.gz", "tar.xz" or "zip"; "gz" compresses the one file as it is.
// The last path goes in first, since nothing may rest on the order in an archive.
inline std::string packed(const Files& files, const std::string& extension) {
    std::string bytes;
    archive* writer = archive_write_new();
    if (extension == "gz") {
        archive_write_set_format_raw(writer);
        archive_write_add_filter_gzip(writer);
    } else {
        archive_write_set_format_filter_by_ext(writer, ("a." + extension).c_str());
    }
    archive_write_set_bytes_in_last_block(writer, 1);
    const auto append = [](archive* /*writer*/, void* to, const void* data, std::size_t size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer, &bytes, nullptr, append, nullptr);
    for (const auto& [path, content] : std::map<std::string, std::string, std::greater<>>(files.begin(), files.end())) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, path.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, std::ssize(content));
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes;
}

class Folder {
public:
    explicit Folder(const Files& files) {
        for (const auto& [name, content] : files) {
            QDir(m_folder.path()).mkpath(QFileInfo(qt(name)).path());
            QFile file(m_folder.filePath(qt(name)));
            if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), std::ssize(content)) < 0) {
                throw std::runtime_error("cannot write " + name);
            }
        }
    }

    std::string path(const std::string& name = {}) const { return m_folder.filePath(qt(name)).toStdString(); }

private:
    QTemporaryDir m_folder;
};

inline Input loadFolder(const Files& files) {
    return valueOf(loadFiles({Folder(files).path()}));
}

// From a file whose name says nothing.
inline Result<Input> loadBytes(const std::string& bytes, const LoadOptions& options = {}) {
    return loadFiles({Folder(Files{{"in", bytes}}).path("in")}, options);
}

} // namespace whatif::testing
