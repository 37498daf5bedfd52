#pragma once

#include "addons/capacity/node_autoscaler.h"
#include "addons/karpenter/planner.h"

namespace whatif::karpenter {

// When a pod's do-not-disrupt annotation ends: in the past if it has none, and very late if it is "true".
Seconds protectedUntil(const Pod& pod);

// One of Karpenter's nodes that is not on its way out.
struct Member {
    NodeId id;
    const StockedPool* pool = nullptr;
    Seconds quietSince = 0; // no pod has come or gone
    std::string drift;      // a clause; empty when it has not drifted
    std::string busy;       // why it is left alone for the moment
    Seconds newUntil = 0;   // it is kept for the pods that it was launched for
};

struct Command {
    Motive motive = Motive::Empty;
    std::vector<NodeId> nodes;
    std::vector<Purchase> replacements;
    std::string why; // a clause
};

// What has been tried in vain, which holds until there is more room somewhere.
struct FailedAttempts {
    std::map<NodeId, std::string> single;
    std::vector<NodeId> several;
};

// One look for nodes to remove or replace of Karpenter's own accord.
class Disruption {
public:
    struct Situation {
        const Cluster& cluster;
        const Trial& outlook; // with every pod that is on the move in its expected place
        const Catalog& catalog;
        std::vector<Member> members;
        std::map<const StockedPool*, int> leaving;
        Seconds now = 0;
        Seconds horizon = 0;
        bool heedsPreferences = true;
        bool spotToSpot = false;
    };

    Disruption(Situation situation, FailedAttempts& failed);

    std::optional<Command> find();
    // The same command, if it still holds.
    std::optional<Command> confirm(Motive motive, const std::vector<NodeId>& nodes);
    // After find() gave none: the next end of a wait, if there is something to do once all have ended.
    std::optional<Seconds> nextChance();
    KeptNodes takeKept() { return std::move(m_kept); }

private:
    struct Candidate {
        const Member* member = nullptr;
        std::vector<PodId> pods;
        std::optional<double> price;
        double burden = 1; // of moving its pods
    };
    using Candidates = std::vector<const Candidate*>;
    struct Allowance {
        std::int64_t nodes = 0;
        std::string why;
    };

    std::string whyUntouchable(const Candidate& candidate, Motive motive);
    std::optional<KeptNode> whyNotConsolidated(const Candidate& candidate, Motive motive);
    std::optional<KeptNode> whyNotEligible(const Candidate& candidate, Motive motive);
    void keep(const Candidate& candidate, Motive motive, KeptNode kept);
    // Whether the moment has yet to come. If it will, it is noted for nextChance().
    bool waitsUntil(Seconds moment);
    Allowance allowanceOf(const StockedPool& pool, Motive motive);
    Candidates eligible(Motive motive);
    Candidates withinBudgets(const Candidates& candidates, Motive motive, bool together);

    std::optional<Command> findEmpty(const Candidates& candidates);
    std::optional<Command> findDrifted();
    std::optional<Command> findSeveral(Candidates candidates);
    std::optional<Command> findSingle(const Candidates& candidates);
    Result<Command> relocate(const Candidates& candidates, Motive motive) const;
    Result<Command> consolidate(const Candidates& candidates) const;
    Result<void> checkReplacement(const Candidates& candidates, const Purchase& purchase, double price) const;
    Result<void> checkBalance(const Candidates& candidates, double savedShare) const;

    Situation m_situation;
    FailedAttempts& m_failed;
    std::vector<Candidate> m_all; // the most saved for the least upheaval first
    KeptNodes m_kept;
    std::optional<Seconds> m_nextEnd;
    bool m_ignoresWaits = false;
};

} // namespace whatif::karpenter
