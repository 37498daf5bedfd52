#include "formats/layouts/documents.h"

#include "formats/kinds.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>
#include <array>

namespace whatif {
namespace {

constexpr auto otherSpellings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"pvs", "PersistentVolume"},
    {"pvcs", "PersistentVolumeClaim"},
    {"pdb", "PodDisruptionBudget"},
    {"pdbs", "PodDisruptionBudget"},
    {"hpas", "HorizontalPodAutoscaler"},
    {"storage", "StorageClass"},
    {"pods", "PodMetrics"},
    {"schedulerconfig", "KubeSchedulerConfiguration"},
});

bool spells(std::string_view word, std::string_view kind) {
    const std::string name = lowercase(kind);
    return word == name || word == name + "s" || word == name + "es" || word == name.substr(0, name.size() - 1) + "ies";
}

// What kubectl quotes after the words: cannot list resource "pods" in API group ""
std::string_view quotedAfter(std::string_view message, std::string_view words) {
    const std::size_t start = message.find(fmt::format("{} \"", words));
    const std::string_view rest = start == std::string_view::npos ? "" : message.substr(start + words.size() + 2);
    return rest.substr(0, rest.find('"'));
}

std::optional<Change> wholeObjectChange(JsonValue* object, std::string_view event) {
    const bool puts = event == "Add" || event == "Update" || event == "ADDED" || event == "MODIFIED";
    if (object == nullptr || !(*object)["kind"].present() || (!puts && event != "Delete" && event != "DELETED")) {
        return std::nullopt;
    }
    const JsonValue& metadata = (*object)["metadata"];
    return Change{puts ? Change::Action::Put : Change::Action::Delete, (*object)["kind"].text,
                  metadata["namespace"].text, metadata["name"].text, object};
}

std::optional<Change> kwokChange(JsonValue& patch) {
    const std::string_view method = patch["method"].text;
    const std::string_view group = patch["resource"]["group"].text;
    Change change{.action = Change::Action::Delete,
                  .kind = kindSpelled(patch["resource"]["resource"].text, group.empty() ? "core" : group),
                  .ns = patch["target"]["namespace"].text,
                  .name = patch["target"]["name"].text,
                  .content = patch.find("template")};
    if (method == "delete") {
        return change;
    }
    change.action = method == "create" ? Change::Action::Put : Change::Action::Patch;
    return change.content != nullptr ? std::optional(change) : std::nullopt;
}

} // namespace

std::string_view kindSpelled(std::string_view word, std::string_view group) {
    std::string plain = lowercase(word);
    std::erase_if(plain, [](char c) { return c == '-' || c == '_'; });
    if (spells(plain, "Event")) {
        return group.empty() || group == "core" || group == "events.k8s.io" ? "Event" : "";
    }
    const std::string version = group == "core" ? "v1" : fmt::format("{}/v1", group);
    for (const Kind& kind : allKinds()) {
        const bool named = spells(plain, kind.name) ||
                           std::ranges::count(otherSpellings, std::pair(std::string_view(plain), kind.name)) > 0;
        if (named && (group.empty() || kind.servedAs(version))) {
            return kind.name;
        }
    }
    return {};
}

std::vector<KeyedList> keyedListsIn(const JsonOutline& outline) {
    const auto has = [&](std::string_view key) {
        return std::ranges::count(outline.members, key, &JsonOutline::Member::key) > 0;
    };
    if (has("kind") || has("apiVersion") || has("metadata") || !(has("nodes") || has("pods"))) {
        return {};
    }
    std::vector<KeyedList> lists;
    bool holdsObjects = false;
    for (const auto& [key, json] : outline.members) {
        const std::string_view kind = kindSpelled(key);
        const bool configuration = kind == SchedulerConfiguration::kind;
        if (!kind.empty() && (json.starts_with('[') || json.starts_with('{') || (json == "null" && !configuration))) {
            lists.push_back({kind, json});
            holdsObjects |= configuration || json.find("\"metadata\"") != std::string_view::npos;
        }
    }
    // A chart's values may have such keys too, among others.
    const bool isExport = has("schedulerConfig") || lists.size() == outline.members.size();
    return holdsObjects && isExport ? lists : std::vector<KeyedList>();
}

std::optional<Change> changeIn(JsonValue& value) {
    if (const JsonValue& kind = value["kind"]; kind.present()) {
        const bool kwok = kind.text == "ResourcePatch" && groupOf(value["apiVersion"].text) == "action.kwok.x-k8s.io";
        return kwok ? kwokChange(value) : std::nullopt;
    }
    return value["event"].present() ? wholeObjectChange(value.find("resource"), value["event"].text)
                                    : wholeObjectChange(value.find("object"), value["type"].text);
}

bool isIdleHelmHook(const JsonValue& object) {
    const std::string_view hooks = object["metadata"]["annotations"]["helm.sh/hook"].text;
    return !hooks.empty() && hooks.find("install") == std::string_view::npos &&
           hooks.find("upgrade") == std::string_view::npos;
}

std::optional<int> serverMinorIn(const JsonValue& value) {
    constexpr std::int64_t implausible = 1000;
    for (const JsonValue* info : {&value["serverVersion"], &value["info"], &value}) {
        const std::vector<std::string> parts = split((*info)["gitVersion"].text, '.');
        const auto minor = parts.size() > 2 && parts[0] == "v1" ? parseInteger(parts[1]) : std::nullopt;
        if (minor && *minor > 0 && *minor < implausible && (*info)["major"].present()) {
            return static_cast<int>(*minor);
        }
    }
    return std::nullopt;
}

std::optional<std::string_view> failureIn(const JsonValue& value) {
    const bool failed = value["kind"].text == "Status" && value["status"].text == "Failure";
    return failed ? std::optional(value["message"].text) : std::nullopt;
}

void noteToolError(Intake& intake, const std::string& where, std::string_view message) {
    if (intake.firstError.empty()) {
        intake.firstError = printable(message);
    }
    const std::string_view resource = quotedAfter(message, "cannot list resource");
    if (resource.empty()) {
        intake.ledger.noteGap(
            say("Objects may be missing, since an error was saved with the data at {} ({}).", where, message));
        return;
    }
    const std::string_view group = quotedAfter(message, "in API group");
    const std::string_view kind = kindSpelled(resource, group.empty() ? "core" : group);
    intake.ledger.refuse(kind, Symbol(quotedAfter(message, "in the namespace")), message);
    if (isCensusKind(kind)) {
        intake.ledger.noteGap(say("Listing {} was forbidden, as {} says.", resource, where));
    }
}

} // namespace whatif
