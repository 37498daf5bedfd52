#include "formats/file_loader.h"

#include "formats/decode_event.h"
#include "formats/limits.h"
#include "formats/validate.h"
#include "formats/yaml.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

constexpr std::string_view listSuffix = "List";
constexpr std::size_t deepestList = 8;

// KYAML also starts with a brace, but does not quote its keys.
bool startsLikeJson(std::string_view text) {
    text = skipBlanks(text);
    if (text.starts_with('[')) {
        text = skipBlanks(text.substr(1));
    }
    return text.starts_with('{') && skipBlanks(text.substr(1)).starts_with('"');
}

bool isJsonStream(std::string_view text, JsonDocument& document) {
    while (!(text = skipBlanks(text)).empty()) {
        const auto outline = outlineJson(text);
        if (!outline || document.parse(outline->whole) == nullptr) {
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
           (itemKind && (itemKind->empty() || kindNamed(*itemKind) != nullptr));
}

std::string qualifiedName(const JsonValue& object, Symbol defaultNamespace) {
    const Kind* kind = kindNamed(object["kind"].text);
    const std::string_view name = object["metadata"]["name"].text;
    const std::string_view ns = object["metadata"]["namespace"].text;
    if (kind == nullptr || kind->scope != Kind::Scope::Namespaced) {
        return printable(name);
    }
    return printable(fmt::format("{}/{}", ns.empty() ? defaultNamespace.str() : ns, name));
}

} // namespace

Result<bool> FileLoader::load(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) {
        return failure("{}: it holds NUL bytes, so it is binary, or UTF-16 without a byte order mark", m_file);
    }
    std::string converted;
    const bool likeJson = startsLikeJson(text);
    if (!likeJson || (text.size() <= limits::yamlFallbackBytes && !isJsonStream(text, m_document))) {
        // When neither reading works, the way that the text starts decides which complaint helps.
        if (auto json = yamlToJson(text)) {
            converted = std::move(*json);
            text = converted;
        } else if (!likeJson) {
            return failure("{}:{}: {}", m_file, json.error().line, printable(json.error().cause));
        }
    }
    m_counted = text.data();
    if (const auto read = readValues(text); !read) {
        return tl::unexpected(read.error());
    }
    if (m_sawKubernetes && m_strayValues > 0) {
        m_input.warnings.push_back(fmt::format("{}: passed over {} with no apiVersion and kind", m_firstStray,
                                               counted(m_strayValues, "value")));
    }
    return m_sawKubernetes;
}

Result<void> FileLoader::readValues(std::string_view json) {
    while (!(json = skipBlanks(json)).empty()) {
        const auto outline = outlineJson(json);
        if (!outline) {
            return failAt(outline.error());
        }
        if (auto read = readValue(*outline, 0); !read) {
            return read;
        }
        json.remove_prefix(outline->whole.size());
    }
    return {};
}

Result<void> FileLoader::readValue(const JsonOutline& outline, std::size_t depth) {
    JsonValue* value = m_document.parse(outline.envelope());
    if (value == nullptr) {
        return failAt(outline.diagnoseEnvelope());
    }
    if (outline.repeatedKind != nullptr) {
        m_input.warnings.push_back(fmt::format("{}: \"kind\" appears twice, and only the last of each field is read; "
                                               "if these are two objects, put a line with --- between them",
                                               where(outline.repeatedKind)));
    }
    if (!outline.itemArray.empty() || isList(*value)) {
        return readList(outline, *value, depth);
    }
    return readObject(outline.whole, *value, {});
}

Result<void> FileLoader::readList(const JsonOutline& outline, const JsonValue& envelope, std::size_t depth) {
    const std::string_view kind = envelope["kind"].text;
    if (depth > deepestList) {
        return failAt({outline.whole.data(), fmt::format("lists are nested more than {} deep", deepestList)});
    }
    // kubectl writes the kind after the items, so YAML that was cut short still parses, but has none.
    if (envelope["apiVersion"].present() && !kind.ends_with(listSuffix) && !envelope["metadata"].present()) {
        return failAt({&outline.whole.back(), "the list ends without its kind: the file may have been cut short"});
    }
    if (envelope["items"].present() && outline.itemArray.empty()) {
        return failAt({locateField(outline.whole, "items"), "items: expected a list"});
    }
    if (!envelope["metadata"]["continue"].text.empty()) {
        m_input.warnings.push_back(
            fmt::format("{}: the list is one page of a longer one (metadata.continue is set)", m_file));
    }
    ItemType type{.kind = std::string(itemKindOf(kind).value_or(""))};
    if (!type.kind.empty()) {
        type.apiVersion = envelope["apiVersion"].text;
        const Kind* known = kindNamed(type.kind);
        if (known == nullptr || type.apiVersion.empty() || known->servedAs(type.apiVersion)) {
            m_input.listedKinds.insert(type.kind);
        }
    }
    m_sawKubernetes |= kind.ends_with(listSuffix);
    for (const std::string_view item : outline.items) {
        if (auto read = readItem(item, type, depth); !read) {
            return read;
        }
    }
    return {};
}

Result<void> FileLoader::readItem(std::string_view json, const ItemType& type, std::size_t depth) {
    JsonValue* item = m_document.parse(json);
    if (item != nullptr && !isList(*item)) {
        return readObject(json, *item, type);
    }
    // A list within a list, which may be too large to parse whole, or else a fault that the outline will place.
    const auto outline = outlineJson(json);
    if (!outline) {
        return failAt(outline.error());
    }
    return outline->whole.size() == json.size() ? readValue(*outline, depth + 1) : failAt(diagnoseJson(json));
}

Result<void> FileLoader::readObject(std::string_view json, JsonValue& object, const ItemType& type) {
    const std::string_view name = object["kind"].text.empty() ? type.kind : object["kind"].text;
    const std::string_view version = object["apiVersion"].text.empty() ? type.apiVersion : object["apiVersion"].text;
    const Kind* kind = kindNamed(name);
    if (object.type != JsonValue::Type::Map || name.empty() || (kind == nullptr && version.empty())) {
        return readUntyped(json, object);
    }
    m_sawKubernetes = true;
    if (kind == nullptr) {
        passOver(json, object, name, version);
        return {};
    }
    object.setText("kind", kind->name);
    if (version.empty() ? isObserved(object, *kind) || !type.kind.empty() : kind->servedAs(version)) {
        object.setText("apiVersion", version);
        return readKnown(json, object, *kind);
    }
    // The group of a custom resource always has a dot, so any other group is a slip.
    if (const std::string_view group = groupOf(version); group.find('.') != std::string_view::npos) {
        ++m_input.skippedKinds[printable(fmt::format("{}.{}", name, group))];
    } else {
        const std::string fault = version.empty()
                                      ? "apiVersion not set"
                                      : fmt::format(R"(no matches for kind "{}" in version "{}")", name, version);
        reject(object, locateField(json, "apiVersion"), fmt::format("{}: use {}", printable(fault), kind->apiVersion));
    }
    return {};
}

void FileLoader::passOver(std::string_view json, const JsonValue& object, std::string_view kind,
                          std::string_view version) {
    if (auto event = isEvent(kind, version) ? decodePodEvent(object) : std::nullopt) {
        m_input.events.push_back(std::move(*event));
    } else if (const Kind* meant = object["metadata"]["uid"].present() ? nullptr : kindMistyped(kind, version)) {
        reject(
            object, locateField(json, "kind"),
            printable(fmt::format(R"(no matches for kind "{}" in version "{}": use {})", kind, version, meant->name)));
    } else {
        ++m_input.skippedKinds[printable(kind)];
    }
}

Result<void> FileLoader::readUntyped(std::string_view json, const JsonValue& object) {
    const JsonValue& metadata = object["metadata"];
    if (metadata["uid"].present() && metadata["name"].present()) {
        return failAt({json.data(), fmt::format("{}: the object has no kind, and is not in a list that names one",
                                                printable(metadata["name"].text))});
    }
    if (object["apiVersion"].present() && metadata.present()) {
        m_sawKubernetes = true;
        reject(object, json.data(), "kind not set");
    } else if (object.present() && m_strayValues++ == 0) {
        m_firstStray = where(json.data());
    }
    return {};
}

Result<void> FileLoader::readKnown(std::string_view json, JsonValue& object, const Kind& kind) {
    const bool observed = isObserved(object, kind);
    const Conformance conformance = prepareObject(object, kind, m_options.ns, m_document);
    for (const std::string& path : conformance.unknownFields) {
        ++m_input.unknownFields[printable(fmt::format("{} {}", kind.name, path))];
    }
    std::vector<FieldError> errors;
    if (conformance.error) {
        errors.push_back(*conformance.error);
    } else if (!observed) {
        generateName(object);
        errors = validateObject(object, kind);
    }
    if (errors.empty()) {
        m_input.latestTimestamp = std::max(m_input.latestTimestamp, conformance.latestTimestamp);
        const Symbol unknownField(conformance.unknownFields.empty() ? "" : conformance.unknownFields.front());
        m_input.objects.push_back({decodePrepared(object, kind, m_shapes), m_file, lineAt(json.data()), unknownField});
        if (auto* workload = std::get_if<Workload>(&m_input.objects.back().object)) {
            workload->lastApplied =
                !observed || json.find("kubectl.kubernetes.io/last-applied-configuration") != std::string_view::npos;
        }
        return {};
    }
    const FieldError& first = errors.front();
    const char* at = locateField(json, first.path);
    if (observed) {
        return failAt({at, fmt::format("{} {}: {}: {}", kind.name, qualifiedName(object, m_options.ns),
                                       printable(first.path), first.cause)});
    }
    reject(object, at, invalidMessage(object, kind, errors));
    return {};
}

// The API server adds five random characters; a count keeps runs repeatable.
void FileLoader::generateName(JsonValue& object) {
    constexpr std::size_t longestPrefix = 58;
    const std::string_view prefix = object["metadata"]["generateName"].text;
    if (object["metadata"]["name"].text.empty() && !prefix.empty()) {
        std::string name = fmt::format("{:.{}}{:05}", prefix, longestPrefix, m_input.objects.size());
        object.member("metadata").setText("name", m_document.keep(std::move(name)));
    }
}

void FileLoader::reject(const JsonValue& object, const char* at, std::string message) {
    const std::string kind = printable(object["kind"].text);
    const std::string name = qualifiedName(object, m_options.ns);
    m_input.rejected.push_back(
        {fmt::format("{}{}{}", kind, kind.empty() || name.empty() ? "" : "/", name), where(at), std::move(message)});
}

int FileLoader::lineAt(const char* at) {
    const auto [from, to] = std::minmax(at, m_counted);
    const std::string_view between(from, to);
    int lines = 0;
    for (std::size_t end = between.find('\n'); end != std::string_view::npos; end = between.find('\n', end + 1)) {
        ++lines;
    }
    m_line += at < m_counted ? -lines : lines;
    m_counted = at;
    return m_line;
}

std::string FileLoader::where(const char* at) {
    return fmt::format("{}:{}", m_file, lineAt(at));
}

tl::unexpected<std::string> FileLoader::failAt(const SyntaxError& error) {
    return failure("{}: {}", where(error.at), error.cause);
}

} // namespace whatif
