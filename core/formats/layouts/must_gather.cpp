#include "formats/layouts/layout.h"
#include "model/language.h"

// oc adm must-gather, and oc adm inspect.
namespace whatif {
namespace {

void noteMissingApplications(const Dump& /*dump*/, Ledger& ledger) {
    ledger.noteGap(
        say("A must-gather holds the platform's namespaces and normally not those of applications, so the nodes "
            "may be fuller than they look."));
}

} // namespace

Layout mustGatherLayout() {
    using enum FileRule::Use;
    return {.name = "must-gather",
            .signature = R"(cluster-scoped-resources/core/nodes(?:/[^/]+)?\.yaml|)"
                         R"(namespaces/[^/]+/(?:core/(?:pods|events)|pods/([^/]+)/\1)\.yaml)",
            .rules =
                {
                    {R"(namespaces/(?<ns>[^/]+)/pods/([^/]+)/\2\.yaml)", Objects, Pod::kind},
                    {R"(namespaces/([^/]+)/\1\.yaml)", Objects, Namespace::kind},
                    {R"(namespaces/(?<ns>[^/]+)/(?<group>[^/]+)/(?<kind>[^/]+?)(?:/[^/]+)?\.yaml)"},
                    {R"(cluster-scoped-resources/(?<group>[^/]+)/(?<kind>[^/]+?)(?:/[^/]+)?\.yaml)"},
                    {"(?:namespaces|cluster-scoped-resources)/.*", Ignored},
                    {".*/.*", Foreign},
                },
            .conclude = noteMissingApplications};
}

} // namespace whatif
