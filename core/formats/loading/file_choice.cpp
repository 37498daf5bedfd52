#include "formats/loading/file_choice.h"

#include "formats/json_text.h"
#include "formats/loading/archive.h"
#include "formats/loading/dump_text.h"
#include "formats/text_file.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

using Words = std::initializer_list<std::string_view>;

bool isOneOf(std::string_view word, Words words) {
    return std::ranges::find(words, word) != words.end();
}

bool mentionsAny(std::string_view text, Words words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

bool isUtf16(std::string_view head) {
    return head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF");
}

// kubectl passes over a manifest that is not named as one, so only what a cluster gave counts.
bool startsLikeDump(std::string text) {
    removeNoise(text);
    const std::string_view start = skipBlanks(text);
    const bool opens = std::ranges::any_of(Words{"{", "[", "---", "apiVersion:", "items:", "kind:"},
                                           [&](std::string_view opening) { return start.starts_with(opening); });
    return opens && mentionsAny(text, {"\"items\"", "\nitems:", "\"uid\"", " uid: "}) && !isUnrelatedText(text);
}

} // namespace

std::string_view withoutCompression(std::string_view path) {
    const std::size_t dot = std::min(path.rfind('.'), path.size());
    return isOneOf(lowercase(path.substr(dot)), {".gz", ".xz", ".zst", ".bz2"}) ? path.substr(0, dot) : path;
}

bool isJunkFolder(std::string_view name) {
    return name == "__MACOSX" || name == ".git";
}

Prospect prospectOf(std::string_view path) {
    std::vector<std::string> folders = split(withoutCompression(path), '/');
    if (folders.empty()) {
        return Prospect::None;
    }
    const std::string name = lowercase(folders.back());
    folders.pop_back();
    if (name.starts_with("._") || std::ranges::any_of(folders, isJunkFolder)) {
        return Prospect::None;
    }
    const std::string extension = name.substr(std::min(name.rfind('.'), name.size()));
    if (isOneOf(extension, {".yaml", ".yml", ".json", ".jsonl", ".ndjson", ".kyaml"})) {
        return Prospect::Data;
    }
    const bool log = name == "logs.txt" || std::ranges::count(folders, "logs") > 0;
    const bool possible = isOneOf(extension, {"", ".txt", ".out", ".dump", ".tar", ".tgz", ".zip"});
    return possible && !log ? Prospect::Unknown : Prospect::None;
}

bool headPromises(std::string_view head, Prospect prospect) {
    if (packingOf(head) != Packing::None || (prospect == Prospect::Data && head.size() < ByteStream::blockBytes)) {
        return true;
    }
    std::string text = toUtf8(std::string(head));
    return prospect == Prospect::Data ? !isUnrelatedText(text) : startsLikeDump(std::move(text));
}

bool isUnrelatedText(std::string_view text) {
    return !mentionsAny(text, {"apiVersion", "metadata", "\"podRef\"", "\"queryobj\"", {"\0", 1}});
}

std::string_view binaryComplaint(std::string_view head) {
    constexpr std::size_t boltMagicAt = 16;
    if (head.substr(std::min(head.size(), boltMagicAt)).starts_with("\xED\xDA\x0C\xED")) {
        return say(
            "it is a binary etcd snapshot, which is not read. Export the objects instead: `kwokctl snapshot export "
            "--path cluster.yaml`, or restore it and run `kubectl whatif snapshot`");
    }
    // A container's log may hold any bytes.
    const std::string_view data = head.substr(0, head.find("==== START logs"));
    if (!isUtf16(head) && data.find('\0') != std::string_view::npos) {
        return say("it holds NUL bytes, so it is binary, or UTF-16 without a byte order mark");
    }
    return {};
}

} // namespace whatif
