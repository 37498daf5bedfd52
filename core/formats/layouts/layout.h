#pragma once

#include "formats/loading/intake.h"

// How tools arrange a cluster in a folder or an archive. To add one, write its file and list it in layout.cpp.
namespace whatif {

// One dump, as far as it has been read.
struct Dump {
    std::set<std::string_view> kinds;
    std::set<Symbol> namespaces;
};

// A file that is about the dump, and not a list of objects.
struct Note {
    const JsonValue& json;
    std::string_view file;
    std::string_view kind;
};

struct FileRule {
    enum class Use : std::uint8_t {
        Objects,
        Note,
        Ignored,
        Foreign, // not the cluster's state, though it may look like it
        Free     // no part of a dump, and so read like any other file
    };

    // A regular expression for the whole path below the root. It may capture `ns`, and `kind` with its `group`.
    // A file whose captured kind is not one that is read is ignored.
    const char* pattern = nullptr;
    Use use = Use::Objects;
    std::string_view kind;
    Result<void> (*readNote)(const Note& note, Intake& intake) = nullptr;
};

struct Layout {
    std::string_view name;
    // A regular expression for paths below the root that only this layout has.
    const char* signature = nullptr;
    // The first that matches holds. What matches none is free.
    std::vector<FileRule> rules;
    // Called after the last file, if not null.
    void (*conclude)(const Dump& dump, Ledger& ledger) = nullptr;
};

Layout clusterInfoLayout();
Layout mustGatherLayout();
Layout sonobuoyLayout();
Layout supportBundleLayout();

// The dumps among the paths of one folder or archive.
class DumpFinder {
public:
    struct Role {
        FileRule::Use use = FileRule::Use::Free;
        std::string_view kind;
        Symbol ns;
        const Layout* layout = nullptr;
        const FileRule* rule = nullptr;
        Dump* dump = nullptr;
    };

    void notice(const std::string& path);
    // By the paths noticed so far.
    Role roleOf(const std::string& path);
    void conclude(Ledger& ledger) const;

private:
    // By root, which is empty or ends in a slash, and by place in the list of layouts.
    std::map<std::pair<std::string, std::size_t>, Dump> m_dumps;
};

} // namespace whatif
