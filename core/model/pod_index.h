#pragma once

#include "model/pod.h"
#include "model/table.h"

namespace whatif {

// Finds pods by name, label, claim and affinity term without a scan. It holds the pods that are not gone.
class PodIndex {
public:
    void add(PodId id, const Pod& pod);
    void remove(PodId id, const Pod& pod);

    PodId byName(Symbol ns, std::string_view name) const;
    const std::vector<PodId>& inNamespace(Symbol ns) const { return m_byLabel[{ns}]; }
    const std::vector<PodId>& usingClaim(Symbol ns, Symbol claim) const { return m_byClaim[{ns, claim}]; }

    // A superset of the pods in the namespace that the selector matches.
    std::vector<PodId> candidates(Symbol ns, const Selector& selector) const;
    // A superset of the pods with an affinity or anti-affinity term that matches these labels.
    std::vector<PodId> withTermsAbout(const Labels& labels) const;

private:
    using Name = std::pair<Symbol, std::string>;
    struct NameHash {
        std::size_t operator()(const Name& name) const {
            return mixHash(name.first.hash(), std::hash<std::string>{}(name.second));
        }
    };

    template <class Change>
    void forEachList(const PodShape& shape, const Change& change);

    CowMap<Name, PodId, NameHash> m_byName;
    SymbolMap<std::vector<PodId>> m_byLabel;
    SymbolMap<std::vector<PodId>> m_byClaim;
    SymbolMap<std::vector<PodId>> m_byTermLabel; // the empty key holds the terms that demand no one label
};

} // namespace whatif
