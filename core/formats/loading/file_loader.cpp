#include "formats/loading/file_loader.h"

#include "formats/kinds.h"
#include "formats/layouts/documents.h"
#include "formats/loading/dump_text.h"
#include "formats/loading/object_loader.h"
#include "formats/snapshot_record.h"
#include "formats/yaml.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

constexpr std::string_view listSuffix = "List";
constexpr std::size_t deepestList = 8;

// Blanks, and the separators and comments of YAML, which people also put around JSON.
std::string_view skipToValue(std::string_view text) {
    while (true) {
        text = skipBlanks(text);
        if (text.starts_with("---\n") || text.starts_with("---\r") || text.starts_with('#')) {
            text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
        } else {
            return text;
        }
    }
}

// KYAML also starts with a brace, but does not quote its keys.
bool startsLikeJson(std::string_view text) {
    text = skipToValue(text);
    if (text.starts_with('[')) {
        text = skipBlanks(text.substr(1));
    }
    return text.starts_with('{') && skipBlanks(text.substr(1)).starts_with('"');
}

bool isJsonStream(std::string_view text, JsonDocument& document) {
    if (document.accepts(text)) {
        return true;
    }
    while (!(text = skipToValue(text)).empty()) {
        const auto outline = outlineJson(text);
        if (!outline || !document.accepts(outline->whole)) {
            return false;
        }
        text.remove_prefix(outline->whole.size());
    }
    return true;
}

// "Pod" for PodList, nothing for List; no value for a kind that is not a list.
std::optional<std::string_view> itemKindOf(std::string_view kind) {
    return kind.ends_with(listSuffix) ? std::optional(kind.substr(0, kind.size() - listSuffix.size())) : std::nullopt;
}

// An operator's AllowList is an object like any other, unless it has items.
bool isList(const JsonValue& value) {
    const auto itemKind = itemKindOf(value["kind"].text);
    return value["items"].type == JsonValue::Type::List ||
           (itemKind && (itemKind->empty() || *itemKind == "Event" || kindNamed(*itemKind) != nullptr));
}

// Servers before 1.21 say what was asked for: /apis/policy/v1beta1/namespaces/shop/poddisruptionbudgets
Symbol namespaceInLink(std::string_view link) {
    const std::vector<std::string> steps = split(link, '/');
    return steps.size() > 3 && steps[steps.size() - 3] == "namespaces" ? Symbol(steps[steps.size() - 2]) : Symbol();
}

// What surrounds a value.
struct Enclosure {
    ItemType type;
    bool lists = false; // any list here is all that there was of the type
    std::size_t depth = 0;
};

class FileLoader {
public:
    FileLoader(std::string_view json, const FileContext& file, Intake& intake)
        : m_json(json), m_file(file), m_intake(intake), m_places(Symbol(file.name), json.data()),
          m_objects(intake, m_places, file.skipsIdleHooks),
          m_scanned(intake.pulseOver(json, say("Scanning {}", file.name))),
          m_decoded(intake.pulseOver(json, say("Decoding {}", file.name))) {}

    Result<bool> load(const Noise& noise) {
        const Enclosure file{.type = typeFromPath(), .lists = !m_file.kind.empty()};
        const std::size_t loose = m_intake.provenance.addBatch({.file = m_places.file(), .scoped = file.lists});
        for (std::string_view rest = skipToValue(m_json); !rest.empty();) {
            m_intake.provenance.enter(loose);
            const auto outline = outlineJson(rest, m_scanned);
            if (auto read = outline ? readValue(*outline, file) : m_places.failAt(outline.error()); !read) {
                return tl::unexpected(read.error());
            }
            rest = skipToValue(rest.substr(outline->whole.size()));
        }
        judgeClusterInfoStream(m_listings, noise, m_file.name, m_intake.ledger);
        for (Listing& listing : m_listings) {
            m_intake.ledger.add(std::move(listing));
        }
        const bool sawKubernetes = m_sawList || m_objects.sawKubernetes();
        if (sawKubernetes) {
            m_objects.warnOfStrays();
        }
        return sawKubernetes;
    }

private:
    ItemType typeFromPath() const {
        if (!m_file.kind.empty()) {
            return {.kind = std::string(m_file.kind)};
        }
        for (const Symbol word : m_file.pathWords) {
            if (const std::string_view kind = kindSpelled(word.str()); !kind.empty()) {
                return {.kind = std::string(kind), .guessed = true};
            }
        }
        return {};
    }

    Result<void> readValue(const JsonOutline& outline, const Enclosure& around) {
        if (around.depth > deepestList) {
            return m_places.failAt({outline.whole.data(), say("lists are nested more than {} deep", deepestList)});
        }
        if (!m_decoded(outline.whole.data())) {
            return cancelled();
        }
        if (const auto lists = keyedListsIn(outline); !lists.empty()) {
            return readKeyedLists(lists, around.depth);
        }
        JsonValue* value = m_intake.document.parse(outline.envelope());
        if (value == nullptr) {
            return m_places.failAt(outline.diagnoseEnvelope());
        }
        if (outline.repeatedKind != nullptr) {
            m_intake.input.warnings.push_back(
                say("{}: \"kind\" appears twice, and only the last of each field is read; if these are two "
                    "objects, put a line with --- between them",
                    m_places.where(outline.repeatedKind)));
        }
        // Go writes an empty array as null.
        const bool emptyList = around.lists && (!value->present() || value->find("items") != nullptr);
        if (!outline.itemArray.empty() || isList(*value) || emptyList) {
            return readList(outline, *value, around);
        }
        return m_objects.read(outline.whole, *value, around.type);
    }

    Result<void> readKeyedLists(const std::vector<KeyedList>& lists, std::size_t depth) {
        for (const KeyedList& list : lists) {
            const Enclosure key{.type = {.kind = std::string(list.kind)}, .lists = true, .depth = depth + 1};
            const auto outline = outlineJson(list.json, m_decoded);
            if (auto read = outline ? readValue(*outline, key) : m_places.failAt(outline.error()); !read) {
                return read;
            }
        }
        return {};
    }

    Result<void> readList(const JsonOutline& outline, const JsonValue& envelope, const Enclosure& around) {
        const std::string_view kind = envelope["kind"].text;
        // kubectl writes the kind after the items, so YAML that was cut short still parses, but has none.
        if (envelope["apiVersion"].present() && !kind.ends_with(listSuffix) && !envelope["metadata"].present()) {
            return m_places.failAt(
                {&outline.whole.back(), say("the list ends without its kind: the file may have been cut short")});
        }
        if (envelope["items"].present() && outline.itemArray.empty()) {
            return m_places.failAt({locateField(outline.whole, "items"), say("items: expected a list")});
        }
        Enclosure inside{.type = around.type, .depth = around.depth + 1};
        const std::string_view itemKind = itemKindOf(kind).value_or("");
        if (!itemKind.empty()) {
            inside.type = {std::string(itemKind), std::string(envelope["apiVersion"].text)};
        }
        const Kind* known = kindNamed(inside.type.kind);
        const bool shows = itemKind.empty() ? around.lists
                                            : known == nullptr || inside.type.apiVersion.empty() ||
                                                  known->servedAs(inside.type.apiVersion);
        Listing listing = listingOf(envelope, inside.type.kind, std::ssize(outline.items));
        m_sawList |= kind.ends_with(listSuffix) || shows;
        const std::string record = envelope[snapshotKey].present() ? envelope[snapshotKey].compact() : "";
        const std::size_t firstObject = m_intake.input.objects.size();
        if (around.depth == 0) {
            m_intake.provenance.enter(m_intake.provenance.addBatch(
                {.file = m_places.file(), .list = true, .scoped = shows, .snapshot = !record.empty()}));
        }
        if (auto read = readItems(outline.items, inside, listing); !read) {
            return read;
        }
        if (shows) {
            m_listings.push_back(std::move(listing));
        } else if (listing.page.continues) {
            m_intake.ledger.noteGap(say("{} is one page of a longer list.", m_file.name));
        }
        return record.empty() ? Result<void>() : readRecord(record, firstObject);
    }

    Result<void> readRecord(std::string_view record, std::size_t firstObject) {
        m_intake.sawSnapshot = true;
        const auto restored = restoreSnapshot(record, firstObject, m_intake.input);
        return restored ? restored : failure("{}: {}", m_file.name, restored.error());
    }

    Listing listingOf(const JsonValue& envelope, const std::string& kind, std::int64_t items) const {
        const JsonValue& metadata = envelope["metadata"];
        return {.kind = kind,
                .ns = m_file.ns.empty() ? namespaceInLink(metadata["selfLink"].text) : m_file.ns,
                .typed = itemKindOf(envelope["kind"].text) == kind,
                .scopeStated = !m_file.kind.empty() || !metadata["selfLink"].text.empty(),
                .file = m_places.file(),
                .pathWords = m_file.pathWords,
                .page = {.revision = std::string(metadata["resourceVersion"].text),
                         .continues = !metadata["continue"].text.empty(),
                         .items = items,
                         .remaining = metadata["remainingItemCount"].int32()}};
    }

    Result<void> readItems(std::span<const std::string_view> items, const Enclosure& around, Listing& listing) {
        constexpr std::size_t shareWorthThreads = 16;
        std::optional<ItemsAhead> ahead;
        if (const std::size_t wave = m_intake.limits.itemsInWave; items.size() > wave / shareWorthThreads) {
            ahead.emplace(items, around.type, m_intake.options.ns, m_intake.shapes, wave);
            m_intake.shelf.makeRoom(items.size());
        }
        for (const std::string_view item : items) {
            if (!m_decoded(item.data())) {
                return cancelled();
            }
            std::optional<ObservedItem>* decoded = ahead ? &ahead->next() : nullptr;
            const bool isDecoded = decoded != nullptr && decoded->has_value();
            if (isDecoded) {
                listing.noteItemIn((*decoded)->writtenNamespace);
            }
            if (auto read = isDecoded ? m_objects.take(item, **decoded) : readItem(item, around, listing); !read) {
                return read;
            }
        }
        return {};
    }

    Result<void> readItem(std::string_view json, const Enclosure& around, Listing& listing) {
        JsonValue* item = m_intake.document.parse(json);
        if (item != nullptr && !isList(*item)) {
            listing.noteItemIn(Symbol((*item)["metadata"]["namespace"].text));
            return m_objects.read(json, *item, around.type);
        }
        // A list within a list, which may be too large to parse whole, or else a fault that the outline will place.
        const auto outline = outlineJson(json, m_decoded);
        if (!outline) {
            return m_places.failAt(outline.error());
        }
        return outline->whole.size() == json.size() ? readValue(*outline, around) : m_places.failAt(diagnoseJson(json));
    }

    std::string_view m_json;
    const FileContext& m_file;
    Intake& m_intake;
    FilePlaces m_places;
    ObjectLoader m_objects;
    Pulse m_scanned;
    Pulse m_decoded;
    std::vector<Listing> m_listings; // they count only once the whole file has been read
    bool m_sawList = false;
};

// Leaves JSON as it is.
Result<void> convertYaml(std::string& text, const FileContext& file, Intake& intake) {
    const bool likeJson = startsLikeJson(text);
    if (likeJson && (text.size() > limits::yamlFallbackBytes || isJsonStream(text, intake.document))) {
        return {};
    }
    if (!file.kind.empty() && skipBlanks(text).starts_with("null")) {
        return {};
    }
    if (text.starts_with("//") || text.starts_with("/*")) {
        return failure("{}:1: a comment starts with #, and JSON has none", file.name);
    }
    // When neither reading works, the way that the text starts decides which complaint helps.
    if (auto json = yamlToJson(text, intake.pulseOver(text, say("Converting {}", file.name)))) {
        text = std::move(*json);
    } else if (!likeJson) {
        return failure("{}:{}: {}", file.name, json.error().line, printable(json.error().cause));
    }
    return {};
}

} // namespace

Result<bool> loadFileText(std::string& text, const FileContext& file, Intake& intake) {
    const Noise noise = removeNoise(text, intake.pulseOver(text, say("Sifting {}", file.name)));
    if (text.find('\0') != std::string::npos) {
        return failure("{}: it holds NUL bytes, so it is binary, or UTF-16 without a byte order mark", file.name);
    }
    if (intake.options.progress.cancelled()) {
        return cancelled();
    }
    const bool onlyNoise = skipBlanks(text).empty();
    auto held = convertYaml(text, file, intake).and_then([&] { return FileLoader(text, file, intake).load(noise); });
    if (intake.options.progress.cancelled()) {
        return cancelled();
    }
    // In other YAML, "error: " starts a field like any other.
    if (held && (*held || onlyNoise)) {
        for (const Noise::Line& error : noise.errors) {
            noteToolError(intake, fmt::format("{}:{}", file.name, error.number), error.text);
        }
    }
    if (held.value_or(false) && noise.title.number > 0) {
        intake.input.warnings.push_back(printable(
            say("{}:{}: passed over text above the data: {}", file.name, noise.title.number, noise.title.text)));
    }
    return held;
}

} // namespace whatif
