#include "formats/loading/source_loader.h"

#include "formats/layouts/documents.h"
#include "formats/loading/file_loader.h"
#include "formats/text_file.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>
#include <filesystem>

namespace whatif {
namespace {

namespace fs = std::filesystem;
using Use = FileRule::Use;

std::string shown(std::string name) {
    return printable(toUtf8(std::move(name)));
}

template <class T>
Result<T> about(const std::string& name, Result<T> result) {
    return result ? std::move(result) : failure("{}: {}", name, result.error());
}

std::string rootOf(const fs::path& folder) {
    std::error_code ignored;
    return (fs::absolute(folder / ".", ignored).lexically_normal() / "").generic_string();
}

std::vector<Symbol> wordsOf(const fs::path& path) {
    std::vector<Symbol> words{Symbol(path.stem().string())};
    if (path.has_parent_path()) {
        words.emplace_back(path.parent_path().filename().string());
    }
    return words;
}

} // namespace

Result<void> SourceLoader::addPath(const std::string& path) {
    m_sources.push_back(path == "-" ? say("standard input") : shown(path));
    m_intake.shelf.startSource();
    m_intake.provenance.startSource();
    if (!isFolder(path)) {
        const std::string name(withoutCompression(fs::path(path).filename().string()));
        Tree tree{.root = rootOf(fs::path(".") / fs::path(path).parent_path()),
                  .files = {{.name = m_sources.back(), .path = name, .diskPath = path, .named = true}}};
        return addTree(tree);
    }
    Tree tree{.root = rootOf(path)};
    return about(m_sources.back(), listFolder(path, tree)).and_then([&] {
        if (tree.files.empty()) {
            m_intake.input.warnings.push_back(
                say("{}: the folder holds no .yaml, .yml or .json file", m_sources.back()));
        }
        return addTree(tree);
    });
}

Result<void> SourceLoader::addText(std::string_view bytes, std::string_view name) {
    m_sources.emplace_back(name);
    std::string text = toUtf8(std::string(bytes));
    return loadFileText(text, {.name = std::string(name)}, m_intake).map([](bool /*held*/) {});
}

Result<Input> SourceLoader::finish() {
    if (!m_foreignFiles.empty()) {
        m_intake.input.warnings.push_back(
            say("passed over {} that a dump holds beside the cluster's objects; name one to read it: {}",
                counted(std::ssize(m_foreignFiles), "file"), listSome(m_foreignFiles)));
    }
    return m_intake.finish(join(m_sources, ", "));
}

Result<void> SourceLoader::listFolder(const std::string& folder, Tree& tree) {
    try {
        // Links to folders are not followed, so a cycle cannot trap the walk.
        for (fs::recursive_directory_iterator entry(folder); entry != fs::end(entry); ++entry) {
            if (auto counted = m_budget.countEntry(); !counted) {
                return counted;
            }
            if (isJunkFolder(entry->path().filename().string())) {
                entry.disable_recursion_pending();
            }
            const std::string path = shown(entry->path().lexically_relative(folder).generic_string());
            if (const Prospect prospect = prospectOf(path); prospect != Prospect::None && entry->is_regular_file()) {
                tree.files.push_back({.name = shown(entry->path().string()),
                                      .path = std::string(withoutCompression(path)),
                                      .diskPath = entry->path().string(),
                                      .prospect = prospect});
            }
        }
    } catch (const fs::filesystem_error& error) {
        return failure("cannot list the folder: {}", error.code().message());
    }
    return {};
}

// In the order of their paths, so that a folder and any archive of it give the same answers.
Result<void> SourceLoader::addTree(Tree& tree) {
    std::ranges::stable_sort(tree.files, {}, &File::name);
    for (const File& file : tree.files) {
        tree.dumps.notice(tree.root + file.path);
    }
    for (File& file : tree.files) {
        m_intake.options.progress.report(say("Reading {}", file.name), &file - tree.files.data(),
                                         std::ssize(tree.files));
        file.role = tree.dumps.roleOf(tree.root + file.path);
        if (file.named && file.role.use != Use::Objects) {
            file.role = {};
        }
        auto added = file.role.use == Use::Ignored ? Result<void>() : addFile(file, tree.layers);
        if (m_intake.options.progress.cancelled()) {
            return cancelled();
        }
        if (!added) {
            return added;
        }
    }
    if (std::ranges::none_of(tree.files, &File::named)) {
        tree.dumps.conclude(m_intake.ledger);
    }
    return {};
}

Result<void> SourceLoader::addFile(File& file, int layers) {
    if (auto bytes = std::exchange(file.bytes, std::nullopt)) {
        m_budget.release(*bytes);
        ByteStream stream = ByteStream::over(*bytes);
        return addStream(stream, file, layers, &*bytes);
    }
    auto source = about(file.name, ByteStream::open(file.diskPath));
    if (!source) {
        return file.prospect == Prospect::Data ? tl::unexpected(source.error()) : Result<void>();
    }
    ByteStream stream = m_budget.meter(*source, file.name);
    return addStream(stream, file, layers);
}

Result<void> SourceLoader::addStream(ByteStream& stream, const File& file, int layers, std::string* inMemory) {
    const auto head = about(file.name, stream.head());
    if (!head) {
        return tl::unexpected(head.error());
    }
    if (file.role.use == Use::Foreign) {
        if (file.prospect == Prospect::Data && head->find("apiVersion") != std::string_view::npos) {
            m_foreignFiles.push_back(file.name);
        }
        return {};
    }
    if (const Packing packing = packingOf(*head); packing != Packing::None) {
        if (layers == m_intake.limits.layers) {
            return m_intake.pastLimit(
                say("{}: archives and compression are nested more than {} deep", file.name, m_intake.limits.layers));
        }
        if (packing == Packing::Tar || packing == Packing::Zip) {
            return addArchive(stream, packing, file, layers + 1);
        }
        ByteStream content = decompressed(stream, packing);
        return addStream(content, file, layers + 1);
    }
    if (!file.named && file.role.use == Use::Free && !headPromises(*head, file.prospect)) {
        if (file.prospect == Prospect::Data) {
            m_intake.otherFiles.push_back(file.name);
        }
        return {};
    }
    if (const std::string_view complaint = binaryComplaint(*head); !complaint.empty()) {
        return failure("{}: {}", file.name, complaint);
    }
    if (inMemory != nullptr) {
        return addContent(toUtf8(std::move(*inMemory)), file);
    }
    return about(file.name, m_budget.hold(stream, layers > 0)).and_then([&](std::string&& text) {
        m_budget.release(text);
        return addContent(toUtf8(std::move(text)), file);
    });
}

// Every entry is taken before any is parsed: the layout shows only in all the paths, and damage only at the end.
Result<void> SourceLoader::addArchive(ByteStream& stream, Packing packing, const File& file, int layers) {
    Tree tree{.layers = layers};
    const auto take = [&](const std::string& path, ByteStream& content) {
        return takeEntry(path, content, file, tree);
    };
    auto taken = packing == Packing::Tar ? forEachTarEntry(stream, take)
                                         : m_budget.hold(stream, layers > 1).and_then([&](const std::string& zip) {
                                               return forEachZipEntry(zip, take);
                                           });
    return about(file.name, std::move(taken)).and_then([&] {
        // A chart that a folder of manifests keeps for Helm has nothing rendered.
        if (!file.named &&
            std::ranges::any_of(tree.files, [](const File& each) { return each.path.ends_with("/Chart.yaml"); })) {
            m_intake.otherFiles.push_back(file.name);
            return Result<void>();
        }
        // An archive of one file is that file, whatever it is called.
        if (tree.files.size() == 1 && file.named) {
            tree.files.front().prospect = Prospect::Data;
        }
        return addTree(tree);
    });
}

Result<void> SourceLoader::takeEntry(std::string path, ByteStream& content, const File& archive, Tree& tree) {
    if (auto counted = m_budget.countEntry(content.size()); !counted) {
        return counted;
    }
    std::ranges::replace(path, '\\', '/');
    path = shown(fs::path(path).lexically_normal().relative_path().generic_string());
    File file{.name = fmt::format("{}/{}", archive.name, path),
              .path = std::string(withoutCompression(path)),
              .prospect = prospectOf(path)};
    if (file.prospect == Prospect::None) {
        return {};
    }
    tree.dumps.notice(file.path);
    const Use use = tree.dumps.roleOf(file.path).use;
    const auto head = use == Use::Ignored ? std::string_view() : content.head();
    if (!head || use == Use::Ignored) {
        return about(path, head).map([](std::string_view /*nothing*/) {});
    }
    // Of a large file that will be passed over, the start is enough to show why.
    const bool wanted = head->size() < ByteStream::blockBytes || use == Use::Objects || use == Use::Note ||
                        headPromises(*head, file.prospect);
    if (!wanted) {
        if (file.prospect == Prospect::Data && use == Use::Free) {
            m_intake.otherFiles.push_back(file.name);
        }
        return {};
    }
    return about(path, m_budget.hold(content, true)).map([&](std::string&& bytes) {
        file.bytes = std::move(bytes);
        tree.files.push_back(std::move(file));
    });
}

Result<void> SourceLoader::addContent(std::string text, const File& file) {
    if (file.role.use != Use::Free) {
        auto added = addToDump(text, file);
        if (!added && !file.named && !m_intake.halted()) {
            leaveOut(file, file.role.kind, added.error());
            return {};
        }
        return added;
    }
    // A broken file in a folder may be the dump of its pods, unless nothing in it hints at Kubernetes.
    const bool dispensable = !file.named && isUnrelatedText(text);
    const std::vector<Symbol> words = wordsOf(file.path);
    // What is left of `kubectl get pods > pods.json` when it fails.
    if (const std::string_view kind = kindSpelled(words.front().str());
        text.empty() && (isCensusKind(kind) || kind == Budget::kind)) {
        leaveOut(file, kind, say("{}: it is empty", file.name));
        return {};
    }
    const auto held = loadFileText(text, {.name = file.name, .pathWords = words, .skipsIdleHooks = true}, m_intake);
    if (!held && (!dispensable || m_intake.halted())) {
        return tl::unexpected(held.error());
    }
    if (!held.value_or(false)) {
        m_intake.otherFiles.push_back(file.name);
    }
    return {};
}

Result<void> SourceLoader::addToDump(std::string& text, const File& file) {
    const DumpFinder::Role& role = file.role;
    if (role.use == Use::Note) {
        JsonDocument document;
        const JsonValue* json = document.parse(skipBlanks(text).empty() ? "null" : std::string_view(text));
        return json != nullptr ? role.rule->readNote({*json, file.name, role.kind}, m_intake)
                               : failure("{}: {}", file.name, diagnoseJson(skipBlanks(text)).cause);
    }
    role.dump->kinds.insert(role.kind);
    if (!role.ns.empty()) {
        role.dump->namespaces.insert(role.ns);
    }
    return loadFileText(text, {.name = file.name, .kind = role.kind, .ns = role.ns}, m_intake).and_then([&](bool held) {
        return held ? Result<void>() : failure("{}: it holds no list or object", file.name);
    });
}

// Collectors time out and redactors break files. The rest of the dump is still of use, if it is not taken for whole.
void SourceLoader::leaveOut(const File& file, std::string_view kind, const std::string& error) {
    const std::string_view dump = file.role.layout != nullptr ? file.role.layout->name : "input";
    m_intake.ledger.refuse(kind, file.role.ns, say("{} could not be read", file.name));
    if (m_intake.firstError.empty()) {
        m_intake.firstError = error;
    }
    if (isCensusKind(kind)) {
        m_intake.ledger.noteGap(say("{}s are missing from the {}: {}.", kind, dump, error));
    } else {
        m_intake.input.warnings.push_back(say("passed over part of the {}: {}", dump, error));
    }
}

} // namespace whatif
