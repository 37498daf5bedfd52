#include "formats/layouts/documents.h"
#include "formats/layouts/layout.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

// kubectl cluster-info dump: the nodes, then the same lists for each namespace, from its events to its pods.
namespace whatif {
namespace {

struct Section {
    Symbol ns; // empty if all of its lists are
    bool hasPods = false;
    bool complete = false;
};

std::vector<Section> sectionsOf(const std::vector<Listing>& listings) {
    std::vector<Section> sections;
    for (const Listing& listing : listings) {
        if (listing.kind == Node::kind) {
            continue;
        }
        if (sections.empty() || sections.back().complete) {
            sections.emplace_back();
        }
        Section& section = sections.back();
        section.ns = listing.itemNamespaces.empty() ? section.ns : listing.itemNamespaces.front();
        section.complete = listing.kind == Pod::kind;
        section.hasPods = section.complete && listing.page.items > 0;
    }
    return sections;
}

// With --all-namespaces they come in order, and kube-node-lease and kube-public, which run nothing, follow default.
bool coversAllNamespaces(const std::vector<Section>& sections) {
    std::vector<Symbol> named;
    for (const Section& section : sections) {
        if (!section.ns.empty()) {
            named.push_back(section.ns);
        }
    }
    const auto first = std::ranges::find(sections, Symbol("default"), &Section::ns);
    if (first == sections.end() || !std::ranges::is_sorted(named)) {
        return false;
    }
    const auto idle = std::adjacent_find(first + 1, sections.end(),
                                         [](const Section& a, const Section& b) { return !a.hasPods && !b.hasPods; });
    return sections.end() - idle > 2;
}

} // namespace

Layout clusterInfoLayout() {
    return {.name = "cluster-info dump",
            .signature = R"([^/]+/replication-controllers\.(?:json|yaml))",
            .rules = {
                {R"((?<kind>nodes)\.(?:json|yaml))"},
                {R"((?<ns>[^/]+)/(?<kind>events|replication-controllers|services|daemonsets|deployments|replicasets|)"
                 R"(pods)\.(?:json|yaml))"},
            }};
}

void judgeClusterInfoStream(const std::vector<Listing>& listings, const Noise& noise, std::string_view file,
                            Ledger& ledger) {
    const bool opensLikeOne = listings.size() > 1 && listings[0].kind == Node::kind && listings[1].kind == "Event" &&
                              (listings.size() == 2 || listings[2].kind == "ReplicationController");
    if (!opensLikeOne && !noise.hadLogs) {
        return;
    }
    const std::vector<Section> sections = sectionsOf(listings);
    if (noise.endsInLogs || sections.empty() || !sections.back().complete) {
        ledger.noteGap(say("The cluster-info dump in {} was cut short, so later namespaces are missing.", file));
    } else if (coversAllNamespaces(sections)) {
        ledger.vouchForAllNamespaces();
    } else {
        ledger.noteGap(say("The cluster-info dump in {} covers only {}, so the nodes may be fuller than they "
                           "look. Take it with --all-namespaces.",
                           file, counted(std::ssize(sections), "namespace")));
    }
}

} // namespace whatif
