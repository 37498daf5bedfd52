#pragma once

#include "formats/input.h"

#include <unordered_map>

namespace whatif {

// Which objects came together, and so from one command at one moment. A `List` does not say what was asked for, and
// this is all the evidence that there is.
class Provenance {
public:
    // One list, or the objects of one file that stand outside any list.
    struct Batch {
        Symbol file;
        bool list = false;
        bool scoped = false; // its dump's layout, or its type, says what it covers
        bool snapshot = false;
    };
    struct Arrival {
        std::size_t index = 0;     // in Input::objects
        std::size_t firstCopy = 0; // the index of its first namesake, or its own
        std::string_view kind;
        Symbol ns;
        std::int64_t revision = 0;
        bool observed = false;
        bool hasUid = false;
    };
    struct Reach {
        bool everywhere = false;
        std::set<Symbol> namespaces;
    };

    void startSource() { ++m_source; }
    std::size_t addBatch(const Batch& batch);
    // What arrives from here on belongs to this batch.
    void enter(std::size_t batch) { m_current = batch; }
    void note(const Arrival& arrival);

    bool spansNamespaces(Symbol file) const;
    // Where the budgets that came outside a scoped batch were looked for; nothing when there are none.
    std::optional<Reach> budgetReach(bool trustSnapshots) const;
    // The namespaces whose pods were each listed on their own; empty if any list of pods may have covered more.
    std::set<Symbol> namespacesListedSingly() const;
    // Updates Origin::overlaidKinds.
    void settleOverlays(std::set<std::string>& kinds) const;
    // A sentence for each pair of dumps that overlap, where the older holds what the newer no longer does.
    std::vector<std::string> mixedMoments(const std::vector<LoadedObject>& objects) const;

private:
    struct Member {
        std::size_t index = 0;
        std::size_t firstCopy = 0;
        Symbol ns;
    };
    struct Spread {
        Symbol first;
        bool several = false;

        void add(Symbol ns);
    };
    enum Census : std::uint8_t { Nodes, Pods, Budgets, CensusKinds };
    struct Tally : Batch {
        int source = 0;
        std::int64_t revision = 0; // the highest
        bool hasUids = false;      // on its nodes or pods
        Spread namespaces;
        std::array<std::vector<Member>, CensusKinds> members; // observed ones
        std::set<std::string_view> declaredKinds;

        // What one `kubectl get` gave, and not what a person wrote.
        bool isServedList() const { return list && revision > 0; }
    };
    struct FileTally {
        Spread pods;
        bool hasWideBatch = false;
    };

    const Tally* mainDump() const;
    static bool cameWith(const Tally& dump, const Tally& other);
    static std::vector<std::size_t> leftovers(const Tally& older, const Tally& newer, Census kind);

    std::vector<Tally> m_batches;
    std::unordered_map<Symbol, FileTally> m_files;
    std::vector<std::uint32_t> m_lastBatchOf; // by first copy
    std::set<std::pair<std::size_t, std::size_t>> m_overlaps;
    std::set<std::string_view> m_observedKinds;
    std::size_t m_current = 0;
    int m_source = 0;
};

} // namespace whatif
