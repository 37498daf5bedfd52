#include "formats/input.h"

#include "formats/file_loader.h"
#include "formats/text_file.h"
#include "model/text.h"

namespace whatif {
namespace {

class InputLoader {
public:
    explicit InputLoader(const LoadOptions& options) : m_options(options) {}

    Result<void> addPath(const std::string& path) {
        if (!isFolder(path)) {
            return addFile(path, false);
        }
        const auto files = manifestFilesIn(path);
        if (!files) {
            return tl::unexpected(files.error());
        }
        for (const std::string& file : *files) {
            if (auto added = addFile(file, true); !added) {
                return added;
            }
        }
        if (files->empty()) {
            m_input.warnings.push_back(fmt::format("{}: the folder holds no .yaml, .yml or .json file", path));
        }
        return {};
    }

    Result<void> addText(std::string_view text, std::string_view name, bool inFolder) {
        const auto held = FileLoader(name, m_options, m_shapes, m_input).load(text);
        // A broken file in a folder may be the dump of its pods, unless nothing in it hints at Kubernetes.
        const auto mentions = [&](std::string_view word) { return text.find(word) != std::string_view::npos; };
        if (!held && (!inFolder || mentions("apiVersion") || mentions("metadata") || mentions({"\0", 1}))) {
            return tl::unexpected(held.error());
        }
        if (!held.value_or(false)) {
            m_otherFiles.emplace_back(name);
        }
        return {};
    }

    Result<Input> finish(std::string_view source) {
        if (m_input.objects.empty() && m_input.rejected.empty() && m_input.skippedKinds.empty() &&
            m_input.listedKinds.empty() && m_input.events.empty()) {
            return failure("{}: no Kubernetes objects found: expected YAML or JSON with apiVersion and kind, as "
                           "`kubectl get -o yaml` writes it",
                           source);
        }
        if (!m_otherFiles.empty()) {
            m_input.warnings.push_back(
                printable(fmt::format("passed over {} with no Kubernetes objects: {}",
                                      counted(std::ssize(m_otherFiles), "file"), listSome(m_otherFiles))));
        }
        return std::move(m_input);
    }

    static std::string displayName(const std::string& path) { return path == "-" ? "standard input" : path; }

private:
    Result<void> addFile(const std::string& path, bool inFolder) {
        const auto text = readTextFile(path);
        return text ? addText(*text, displayName(path), inFolder) : tl::unexpected(text.error());
    }

    const LoadOptions& m_options;
    Input m_input;
    ShapePool m_shapes;
    std::vector<std::string> m_otherFiles;
};

} // namespace

Result<Input> loadFiles(const std::vector<std::string>& paths, const LoadOptions& options) {
    InputLoader loader(options);
    for (const std::string& path : paths) {
        if (const auto added = loader.addPath(path); !added) {
            return tl::unexpected(added.error());
        }
    }
    return loader.finish(joinEach(paths, ", ", InputLoader::displayName));
}

Result<Input> loadText(std::string_view bytes, std::string_view fileName, const LoadOptions& options) {
    InputLoader loader(options);
    if (const auto added = loader.addText(toUtf8(std::string(bytes)), fileName, false); !added) {
        return tl::unexpected(added.error());
    }
    return loader.finish(fileName);
}

} // namespace whatif
