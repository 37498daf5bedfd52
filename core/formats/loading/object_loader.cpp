#include "formats/loading/object_loader.h"

#include "formats/decode_event.h"
#include "formats/edit.h"
#include "formats/layouts/documents.h"
#include "formats/object_reader.h"
#include "formats/validate.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

std::int64_t podsWanted(const Workload& workload) {
    return std::min(workload.replicas, workload.job.completions.value_or(workload.replicas));
}

} // namespace

int FilePlaces::lineAt(const char* at) {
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

tl::unexpected<std::string> FilePlaces::failAt(const SyntaxError& error) {
    return failure("{}: {}", where(error.at), error.cause);
}

Result<void> ObjectLoader::read(std::string_view json, JsonValue& object, const ItemType& type) {
    if (const auto counted = m_intake.countObject(); !counted) {
        return m_places.failAt({json.data(), counted.error()});
    }
    if (const auto change = changeIn(object)) {
        m_sawKubernetes = true;
        return replay(json, *change);
    }
    if (const auto error = failureIn(object)) {
        noteToolError(m_intake, m_places.where(json.data()), *error);
        return {};
    }
    return readTyped(json, object, type.guessed && !object["metadata"]["uid"].present() ? ItemType() : type);
}

Result<void> ObjectLoader::take(std::string_view json, ObservedItem& decoded) {
    if (const auto counted = m_intake.countObject(); !counted) {
        return m_places.failAt({json.data(), counted.error()});
    }
    m_sawKubernetes = true;
    countUnknownFields(decoded.conformance, decoded.item.kind, m_input.unknownFields);
    shelve(json, decoded.item, decoded.conformance);
    return {};
}

void ObjectLoader::warnOfStrays() {
    if (m_strayValues > 0) {
        m_input.warnings.push_back(
            say("{}: passed over {} with no apiVersion and kind", m_firstStray, counted(m_strayValues, "value")));
    }
}

Result<void> ObjectLoader::readTyped(std::string_view json, JsonValue& object, const ItemType& type) {
    const std::string_view name = object["kind"].text.empty() ? type.kind : object["kind"].text;
    const std::string_view version = object["apiVersion"].text.empty() ? type.apiVersion : object["apiVersion"].text;
    const Kind* kind = kindFor(name, object);
    if (object.type != JsonValue::Type::Map || name.empty() ||
        (kind == nullptr && version.empty() && name != type.kind)) {
        return readUntyped(json, object);
    }
    m_sawKubernetes = true;
    if (kind == nullptr) {
        passOver(json, object, name, version);
        return {};
    }
    object.setText("kind", kind->name);
    // What a cluster served may be in a version that is gone by now, while a manifest has to be applied to one.
    const bool served = isObserved(object, *kind) || !type.kind.empty();
    if (version.empty() ? served : kind->servedAs(version) && (served || kind->acceptedAs(version))) {
        object.setText("apiVersion", version);
        return readKnown(json, object, *kind);
    }
    // The group of a custom resource always has a dot, so any other group is a slip.
    const std::string_view group = groupOf(version);
    if (!kind->servedAs(version) && group.find('.') != std::string_view::npos) {
        ++m_input.skippedKinds[printable(fmt::format("{}.{}", name, group))];
    } else {
        const std::string fault = version.empty()
                                      ? "apiVersion not set"
                                      : fmt::format(R"(no matches for kind "{}" in version "{}")", name, version);
        reject(object, locateField(json, "apiVersion"), say("{}: use {}", printable(fault), kind->apiVersion));
    }
    return {};
}

void ObjectLoader::passOver(std::string_view json, const JsonValue& object, std::string_view kind,
                            std::string_view version) {
    const std::string name = printable(kind);
    if (isEvent(kind, version)) {
        if (auto event = decodePodEvent(object)) {
            m_input.events.push_back(std::move(*event));
            return;
        }
    } else if (const Kind* meant = m_input.skippedKinds.contains(name) ? nullptr : kindMistyped(kind, version)) {
        reject(
            object, locateField(json, "kind"),
            printable(fmt::format(R"(no matches for kind "{}" in version "{}": use {})", kind, version, meant->name)));
        return;
    }
    ++m_input.skippedKinds[name];
}

Result<void> ObjectLoader::readUntyped(std::string_view json, const JsonValue& object) {
    const JsonValue& metadata = object["metadata"];
    if (metadata["uid"].present() && metadata["name"].present()) {
        return m_places.failAt(
            {json.data(), say("{}: the object has no kind, and neither its list nor its file names one",
                              printable(metadata["name"].text))});
    }
    if (const auto minor = serverMinorIn(object)) {
        m_sawKubernetes = true;
        m_input.origin.minorVersion = minor;
    } else if (object["apiVersion"].present() && metadata.present()) {
        m_sawKubernetes = true;
        reject(object, json.data(), "kind not set");
    } else if (object.present() && m_strayValues++ == 0) {
        m_firstStray = m_places.where(json.data());
    }
    return {};
}

Result<void> ObjectLoader::readKnown(std::string_view json, JsonValue& object, const Kind& kind) {
    const bool observed = isObserved(object, kind);
    if (!observed && m_skipsIdleHooks && isIdleHelmHook(object)) {
        m_intake.idleHooks.push_back(fmt::format("{}/{}", kind.name, qualifiedName(object)));
        return {};
    }
    const Conformance conformance = prepareObject(object, kind, m_intake.options.ns, m_intake.document);
    countUnknownFields(conformance, kind.name, m_input.unknownFields);
    std::vector<FieldError> errors;
    if (conformance.error) {
        errors.push_back(*conformance.error);
    } else if (!observed) {
        generateName(object);
        errors = validateObject(object, kind);
    }
    if (errors.empty()) {
        return keep(json, object, kind, conformance);
    }
    const FieldError& first = errors.front();
    const char* at = locateField(json, first.path);
    if (observed) {
        return m_places.failAt(
            {at, fmt::format("{} {}: {}: {}", kind.name, qualifiedName(object), printable(first.path), first.cause)});
    }
    reject(object, at, invalidMessage(object, kind, errors));
    return {};
}

Result<void> ObjectLoader::keep(std::string_view json, const JsonValue& object, const Kind& kind,
                                const Conformance& conformance) {
    Shelf::Item item = decodeForShelf(json, object, kind, conformance, m_intake.shapes);
    if (const auto* workload = std::get_if<Workload>(&item.loaded.object); workload != nullptr && !item.observed) {
        if (const auto counted = m_intake.countDeclaredPods(podsWanted(*workload)); !counted) {
            return m_places.failAt({locateField(json, "spec.replicas"),
                                    fmt::format("{} {}: {}", kind.name, qualifiedName(object), counted.error())});
        }
    }
    shelve(json, item, conformance);
    return {};
}

void ObjectLoader::shelve(std::string_view json, Shelf::Item& item, const Conformance& conformance) {
    m_input.latestTimestamp = std::max(m_input.latestTimestamp, conformance.latestTimestamp);
    item.loaded.file = m_places.file();
    item.loaded.line = m_places.lineAt(json.data());
    m_intake.shelf.add(std::move(item));
}

// A recording loads as the state in which it ends.
Result<void> ObjectLoader::replay(std::string_view json, const Change& change) {
    const Shelf::Name name{change.kind, change.ns, change.name};
    if (change.action != Change::Action::Patch) {
        m_intake.shelf.remove(name);
        return change.action == Change::Action::Put ? readTyped(json, *change.content, {}) : Result<void>();
    }
    const std::string* stored = m_intake.shelf.jsonOf(name);
    if (stored == nullptr) {
        if (isCensusKind(change.kind)) {
            m_intake.ledger.noteGap(say("{} records changes to pods or nodes that it does not hold: record "
                                        "with --snapshot.",
                                        m_places.file()));
        }
        return {};
    }
    const auto patched = applyPatch(*stored, change.content->compact(), PatchType::Strategic);
    if (!patched) {
        return m_places.failAt({json.data(), patched.error()});
    }
    m_intake.shelf.remove(name);
    JsonValue* object = m_intake.document.parse(*patched);
    return object != nullptr ? readTyped(json, *object, {})
                             : m_places.failAt({json.data(), diagnoseJson(*patched).cause});
}

// The API server adds five random characters; a count keeps runs repeatable.
void ObjectLoader::generateName(JsonValue& object) {
    constexpr std::size_t longestPrefix = 58;
    const std::string_view prefix = object["metadata"]["generateName"].text;
    if (object["metadata"]["name"].text.empty() && !prefix.empty()) {
        std::string name = fmt::format("{:.{}}{:05}", prefix, longestPrefix, m_input.objects.size());
        object.member("metadata").setText("name", m_intake.document.keep(std::move(name)));
    }
}

void ObjectLoader::reject(const JsonValue& object, const char* at, std::string message) {
    const std::string kind = printable(object["kind"].text);
    const std::string name = qualifiedName(object);
    m_input.rejected.push_back({fmt::format("{}{}{}", kind, kind.empty() || name.empty() ? "" : "/", name),
                                m_places.where(at), std::move(message)});
}

std::string ObjectLoader::qualifiedName(const JsonValue& object) const {
    const Kind* kind = kindFor(object["kind"].text, object);
    const std::string_view name = object["metadata"]["name"].text;
    const std::string_view ns = object["metadata"]["namespace"].text;
    if (kind == nullptr || kind->scope != Kind::Scope::Namespaced) {
        return printable(name);
    }
    return printable(fmt::format("{}/{}", ns.empty() ? m_intake.options.ns.str() : ns, name));
}

} // namespace whatif
