#include "formats/layouts/documents.h"
#include "formats/layouts/layout.h"
#include "model/language.h"

// The results of a Sonobuoy run. It writes no file for a list that is empty.
namespace whatif {
namespace {

Result<void> readQueries(const Note& note, Intake& intake) {
    for (const JsonValue& query : note.json) {
        const std::string_view asked = query["queryobj"].text;
        const std::string_view kind = kindSpelled(asked.substr(asked.rfind('_') + 1));
        const Symbol ns(query["namespace"].text);
        if (kind.empty()) {
            continue;
        }
        if (!query["error"].present()) {
            intake.ledger.add({.kind = std::string(kind), .ns = ns});
        } else if (!ns.empty()) {
            intake.ledger.refuse(kind, ns, say("Sonobuoy's query failed"));
        }
    }
    return {};
}

Result<void> readConfiguration(const Note& note, Intake& intake) {
    if (const std::string_view selector = note.json["Filters"]["LabelSelector"].text; !selector.empty()) {
        intake.ledger.noteGap(say("Sonobuoy collected only the objects that match {}.", selector));
    }
    return {};
}

// The same kinds are asked for in every namespace.
void addEmptyLists(const Dump& dump, Ledger& ledger) {
    for (const std::string_view kind : dump.kinds) {
        for (const Symbol ns : dump.namespaces) {
            ledger.add({.kind = std::string(kind), .ns = ns});
        }
    }
}

} // namespace

Layout sonobuoyLayout() {
    using Use = FileRule::Use;
    return {
        .name = "Sonobuoy results",
        .signature = R"(resources/(?:cluster|non-ns|ns/[^/]+)/(?:core_v1_\w+|Nodes|Pods)\.json)",
        .rules =
            {
                {R"(resources/(?:cluster|non-ns|ns/(?<ns>[^/]+))/(?:(?<group>[^_/]+)_[^_/]+_)?(?<kind>[^_/]+)\.json)"},
                {R"(meta/query-time\.json)", Use::Note, {}, readQueries},
                {R"(meta/config\.json)", Use::Note, {}, readConfiguration},
                {R"((?:resources|hosts|meta|plugins|podlogs)/.*|servergroups\.json)", Use::Ignored},
            },
        .conclude = addEmptyLists};
}

} // namespace whatif
