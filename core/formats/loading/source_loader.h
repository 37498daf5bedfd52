#pragma once

#include "formats/layouts/layout.h"
#include "formats/loading/archive.h"
#include "formats/loading/byte_budget.h"
#include "formats/loading/file_choice.h"

namespace whatif {

// Takes what the user named apart, down to the text of single files.
class SourceLoader {
public:
    explicit SourceLoader(const LoadOptions& options, const limits::Load& limits = {}) : m_intake(options, limits) {}

    // A file, a folder or "-" for standard input.
    Result<void> addPath(const std::string& path);
    // Text as kubectl would apply it, or as the API server sent it.
    Result<void> addText(std::string_view bytes, std::string_view name);
    Result<Input> finish();

private:
    struct File {
        std::string name;                 // for messages
        std::string path;                 // within its tree
        std::optional<std::string> bytes; // from an archive
        std::string diskPath;
        Prospect prospect = Prospect::Data;
        bool named = false; // by the user, and so never passed over
        DumpFinder::Role role;
    };
    // The files of a folder or an archive, or one file on its own.
    struct Tree {
        std::string root; // before each path, since a layout may start above the folder that was named
        std::vector<File> files;
        DumpFinder dumps;
        int layers = 0;
    };

    Result<void> listFolder(const std::string& folder, Tree& tree);
    Result<void> addTree(Tree& tree);
    Result<void> addFile(File& file, int layers);
    // `inMemory` is what the stream reads from, if that can be taken instead.
    Result<void> addStream(ByteStream& stream, const File& file, int layers, std::string* inMemory = nullptr);
    Result<void> addArchive(ByteStream& stream, Packing packing, const File& file, int layers);
    Result<void> takeEntry(std::string path, ByteStream& content, const File& archive, Tree& tree);
    Result<void> addContent(std::string text, const File& file);
    Result<void> addToDump(std::string& text, const File& file);
    void leaveOut(const File& file, std::string_view kind, const std::string& error);

    Intake m_intake;
    ByteBudget m_budget{m_intake};
    std::vector<std::string> m_sources;
    std::vector<std::string> m_foreignFiles;
};

} // namespace whatif
