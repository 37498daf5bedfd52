#include "formats/loading/ledger.h"

#include "formats/kinds.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"

#include <algorithm>
#include <unordered_set>

namespace whatif {
namespace {

bool isNamespaced(std::string_view name) {
    const Kind* kind = kindNamed(name);
    return kind != nullptr && kind->scope == Kind::Scope::Namespaced;
}

struct Namespaces {
    std::set<Symbol> withPods;
    std::set<Symbol> known;
};

Namespaces observedNamespaces(const Input& input) {
    std::unordered_set<Symbol> withPods;
    Namespaces found;
    for (const LoadedObject& loaded : input.objects) {
        if (const auto* pod = std::get_if<Pod>(&loaded.object); pod != nullptr && pod->observed) {
            withPods.insert(pod->ns());
        } else if (const auto* ns = std::get_if<Namespace>(&loaded.object); ns != nullptr && ns->meta.observed) {
            found.known.insert(ns->meta.name);
        }
    }
    found.withPods.insert(withPods.begin(), withPods.end());
    found.known.insert(withPods.begin(), withPods.end());
    return found;
}

// People loop over namespaces themselves, into shop/pdbs.json or pdbs/shop.json.
Symbol scopeOf(const Listing& listing, const std::set<Symbol>& known) {
    if (!isNamespaced(listing.kind)) {
        return {};
    }
    const auto named = std::ranges::find_if(listing.pathWords, [&](Symbol word) {
        return (known.contains(word) || word == names::defaultNamespace) &&
               std::ranges::all_of(listing.itemNamespaces, [&](Symbol ns) { return ns == word; });
    });
    return listing.ns.empty() && named != listing.pathWords.end() ? *named : listing.ns;
}

std::set<Symbol> without(std::set<Symbol> all, const std::set<Symbol>& some) {
    std::erase_if(all, [&](Symbol each) { return some.contains(each); });
    return all;
}

// "the namespace a", "the namespaces a, b, c and 4 more".
std::string namespacesPhrase(const std::set<Symbol>& namespaces) {
    std::vector<std::string> names;
    names.reserve(namespaces.size());
    for (const Symbol ns : namespaces) {
        names.push_back(printable(ns.str()));
    }
    return say("the namespace{} {}", names.size() == 1 ? "" : "s", listSome(names));
}

std::string coversOnly(const std::set<Symbol>& namespaces) {
    return say("The input covers only {}, so the nodes may be fuller than they look.", namespacesPhrase(namespaces));
}

} // namespace

void Ledger::refuse(std::string_view kind, Symbol ns, std::string_view cause) {
    if (kindNamed(kind) != nullptr) {
        const bool forbidden = cause.find("is forbidden") != std::string_view::npos;
        m_coverage[std::string(kind)].refusals.push_back(
            {isNamespaced(kind) ? ns : Symbol(), forbidden ? std::string(DeniedKind::forbidden) : printable(cause)});
    }
}

void Ledger::noteGap(const std::string& sentence) {
    constexpr std::size_t mostGaps = 20;
    if (m_gaps.size() < mostGaps && std::ranges::count(m_gaps, printable(sentence)) == 0) {
        m_gaps.push_back(printable(sentence));
    }
}

void Ledger::settle(Input& input, const Provenance& provenance) {
    refuseUnfinishedLists();
    coverBudgets(input, provenance);
    Namespaces namespaces = observedNamespaces(input);
    for (const Listing& listing : m_listings) {
        Coverage& coverage = m_coverage[listing.kind];
        if (const Symbol ns = scopeOf(listing, namespaces.known); ns.empty()) {
            coverage.everywhere = true;
        } else {
            coverage.namespaces.insert(ns);
            namespaces.known.insert(ns);
        }
    }
    for (const auto& [kind, coverage] : m_coverage) {
        for (const Refusal& refusal : coverage.refusals) {
            namespaces.known.insert(refusal.ns);
        }
    }
    namespaces.known.erase(Symbol());
    for (const auto& [kind, coverage] : m_coverage) {
        settleKind(kind, namespaces.withPods, input);
    }
    settleNamespaces(namespaces.known);
    // Without kube-system among them, its absence is the sign.
    if (const auto singly = provenance.namespacesListedSingly(); singly.contains(Symbol("kube-system"))) {
        noteGap(coversOnly(singly));
    }
    input.origin.gaps.insert(input.origin.gaps.end(), m_gaps.begin(), m_gaps.end());
    input.origin.allNamespaces = (input.origin.allNamespaces || m_allNamespaces) && m_gaps.empty();
}

// Other kinds show by their pods when some are missing. A budget leaves no trace, so where it was looked for matters.
void Ledger::coverBudgets(Input& input, const Provenance& provenance) {
    const std::string kind(Budget::kind);
    for (Listing& listing : m_listings) {
        if (listing.kind == kind && listing.ns.empty() && !listing.scopeStated && !listing.page.continues &&
            listing.itemNamespaces.size() == 1 && !provenance.spansNamespaces(listing.file)) {
            listing.ns = listing.itemNamespaces.front();
        }
    }
    // What a snapshot says of its source is worked out again, since other files may have filled the gap.
    std::vector<DeniedKind>& denied = input.origin.denied;
    const auto partial = std::ranges::find_if(
        denied, [&](const DeniedKind& each) { return each.kind == kind && each.partlyCollected(); });
    const bool trustSnapshots = !input.origin.denies(kind);
    if (partial != denied.end()) {
        std::set<Symbol>& covered = m_coverage[kind].namespaces;
        for (const std::string& ns : partial->readOnlyIn) {
            covered.emplace(ns);
        }
        denied.erase(partial);
    }
    if (auto reach = provenance.budgetReach(trustSnapshots)) {
        m_coverage[kind].everywhere |= reach->everywhere;
        m_coverage[kind].namespaces.merge(reach->namespaces);
    }
    if (input.listedKinds.contains(kind)) {
        m_coverage[kind].everywhere = true;
    }
}

void Ledger::refuseUnfinishedLists() {
    struct Pages {
        const Listing* unfinished = nullptr;
        bool ended = false;
        std::int64_t held = 0;
        std::int64_t promised = 0;
    };
    std::map<std::pair<std::string, std::string>, Pages> lists;
    for (const Listing& listing : m_listings) {
        Pages& pages = lists[{listing.kind, listing.page.revision}];
        pages.unfinished = listing.page.continues ? &listing : pages.unfinished;
        pages.ended |= !listing.page.continues && !listing.page.revision.empty();
        pages.held += listing.page.items;
        pages.promised = std::max(pages.promised, listing.page.items + listing.page.remaining);
    }
    for (const auto& [key, pages] : lists) {
        if (pages.unfinished == nullptr || (pages.ended && pages.held >= pages.promised)) {
            continue;
        }
        const Listing& page = *pages.unfinished;
        refuse(page.kind, page.ns, say("{} is one page of a longer list", page.file));
        if (isCensusKind(page.kind)) {
            noteGap(say("{} is one page of a longer list of {}s, and the rest is not in the input.", page.file,
                        lowercase(page.kind)));
        }
    }
}

// A kind counts as collected only if it was listed wherever there are pods.
void Ledger::settleKind(const std::string& kind, const std::set<Symbol>& needed, Input& input) {
    Coverage& coverage = m_coverage.at(kind);
    std::string reason;
    for (const Refusal& refusal : coverage.refusals) {
        coverage.namespaces.erase(refusal.ns);
        if (reason.empty() && (refusal.ns.empty() || needed.contains(refusal.ns) || kind == Pod::kind)) {
            reason = refusal.reason;
        }
    }
    // Pods that lie outside the lists of pods were collected some other way.
    if (const auto lacking = without(needed, coverage.namespaces);
        reason.empty() && !coverage.everywhere && !lacking.empty() && kind != Pod::kind) {
        reason = fmt::format("{} in {}", DeniedKind::notCollected, namespacesPhrase(lacking));
    }
    if (reason.empty()) {
        if (coverage.everywhere || !coverage.namespaces.empty()) {
            input.listedKinds.insert(kind);
        }
        return;
    }
    input.listedKinds.erase(kind);
    DeniedKind& denied = input.origin.denied.emplace_back(DeniedKind{kind, reason});
    for (const Symbol ns : coverage.namespaces) {
        denied.readOnlyIn.push_back(ns.str());
    }
}

void Ledger::settleNamespaces(const std::set<Symbol>& known) {
    const auto pods = m_coverage.find(Pod::kind);
    if (pods == m_coverage.end() || pods->second.everywhere || pods->second.namespaces.empty()) {
        return;
    }
    const std::set<Symbol>& covered = pods->second.namespaces;
    const bool namespacesListed = std::ranges::any_of(
        m_listings, [](const Listing& listing) { return listing.kind == Namespace::kind && listing.typed; });
    // Every cluster has kube-public, and nobody asks for it by name.
    const bool unasked = covered.contains(Symbol("kube-public")) && covered.contains(Symbol("kube-system"));
    if (const auto unseen = without(known, covered); !unseen.empty()) {
        noteGap(say("The input has no list of the pods in {}, so the nodes may be fuller than they look.",
                    namespacesPhrase(unseen)));
    } else if (namespacesListed || unasked) {
        m_allNamespaces = true;
    } else {
        noteGap(coversOnly(covered));
    }
}

} // namespace whatif
