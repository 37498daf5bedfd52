#pragma once

#include "formats/loading/provenance.h"

namespace whatif {

// One list of objects in the input. Even an empty one shows that its kind was looked for.
struct Listing {
    struct Page {
        std::string revision; // the same on all the pages of a list
        bool continues = false;
        std::int64_t items = 0;
        std::int64_t remaining = 0; // as far as the server said
    };

    std::string kind;
    Symbol ns;                // the namespace that was asked for; empty for the whole cluster, or when nothing tells
    bool typed = false;       // the API server's own list, such as a PodList, and not objects that a tool gathered
    bool scopeStated = false; // by its link or its dump's layout, so that an empty `ns` is the whole cluster
    Symbol file;
    std::vector<Symbol> pathWords;      // the names of its file and folder, which may be a namespace's
    std::vector<Symbol> itemNamespaces; // at most two
    Page page;

    void noteItemIn(Symbol itemNamespace) {
        if (!itemNamespace.empty() && itemNamespaces.size() < 2 &&
            std::ranges::count(itemNamespaces, itemNamespace) == 0) {
            itemNamespaces.push_back(itemNamespace);
        }
    }
};

// Gathers what the files show to have been looked for, and works out from it how complete the input is.
class Ledger {
public:
    void add(Listing listing) { m_listings.push_back(std::move(listing)); }
    // With no namespace, the kind could be listed nowhere. `cause` is the error as the server or the tool gave it.
    void refuse(std::string_view kind, Symbol ns, std::string_view cause);
    void noteGap(const std::string& sentence);
    void vouchForAllNamespaces() { m_allNamespaces = true; }

    // Adds to the input's listedKinds and origin.
    void settle(Input& input, const Provenance& provenance);

private:
    struct Refusal {
        Symbol ns;
        std::string reason;
    };
    struct Coverage {
        bool everywhere = false;
        std::set<Symbol> namespaces;
        std::vector<Refusal> refusals;
    };

    void refuseUnfinishedLists();
    void coverBudgets(Input& input, const Provenance& provenance);
    void settleKind(const std::string& kind, const std::set<Symbol>& needed, Input& input);
    void settleNamespaces(const std::set<Symbol>& known);

    std::vector<Listing> m_listings;
    std::map<std::string, Coverage, std::less<>> m_coverage;
    std::vector<std::string> m_gaps;
    bool m_allNamespaces = false;
};

// Pods and nodes: when some are missing, every answer may be wrong.
inline bool isCensusKind(std::string_view kind) {
    return kind == Pod::kind || kind == Node::kind;
}

} // namespace whatif
