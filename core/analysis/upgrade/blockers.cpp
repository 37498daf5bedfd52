#include "analysis/upgrade/blockers.h"

#include "analysis/maintenance.h"
#include "model/language.h"
#include "model/text.h"

namespace whatif {
namespace {

BlockerClass classOf(const Finding& finding) {
    static const std::map<std::string_view, BlockerClass> classes{
        {"workload-short", BlockerClass::NowhereToGo},   {"rollout-stalled", BlockerClass::NowhereToGo},
        {"pod-pending", BlockerClass::NowhereToGo},      {"pod-lost", BlockerClass::NeverRecreated},
        {"job-failed", BlockerClass::NeverRecreated},    {"budget-broken", BlockerClass::BreaksBudget},
        {"brief-outage", BlockerClass::DropsToZero},     {"emptydir-lost", BlockerClass::LosesLocalData},
        {"hostpath-lost", BlockerClass::LosesLocalData}, {"template-does-not-fit", BlockerClass::NowhereToGo}};
    const auto found = classes.find(finding.rule);
    return found == classes.end() ? BlockerClass::Other : found->second;
}

} // namespace

class Accountant {
public:
    Accountant(const WaveLog& log, UpgradePlan& plan, const UpgradeRequest& request)
        : m_log(log), m_plan(plan), m_request(request), m_after(plan.outcome.after) {}

    void run() {
        readEvents();
        for (const auto& [wave, holdup] : m_log.m_holdups) {
            addHoldup(wave, holdup);
        }
        noteConcurrentOutages();
        for (const Finding& finding : m_plan.outcome.findings) {
            addFinding(finding);
        }
        addPendingSpells();
        for (const std::string& unknown : m_plan.outcome.unknowns) {
            const auto found = m_log.m_unknowns.find(unknown);
            add({.kind = BlockerClass::Unknown, .severity = Severity::Warning, .message = unknown},
                {found == m_log.m_unknowns.end() ? 0 : found->second});
        }
        std::ranges::stable_sort(m_plan.blockers, {}, [](const Blocker& blocker) {
            return std::tuple(blocker.severity, blocker.kind, blocker.waves.empty() ? 0 : blocker.waves.front());
        });
        countEvictions();
    }

private:
    struct History {
        int evictions = 0;
        std::set<int> removals; // waves
        std::set<int> stranded; // the waves whose pods are Pending to the end
        std::set<int> delayed;  // those whose pods are Pending for a while
    };

    // 0 for a step before the first wave.
    int waveOf(int step) const {
        const auto later =
            std::ranges::upper_bound(m_plan.waves, static_cast<std::size_t>(std::max(step, 0)), {}, &Wave::firstStep);
        return static_cast<int>(later - m_plan.waves.begin());
    }

    void readEvents() {
        for (std::size_t index = 0; index < m_plan.outcome.events.size(); ++index) {
            const Event& event = m_plan.outcome.events[index];
            const bool removal = event.mechanism != Mechanism::None;
            const int wave = waveOf(event.step);
            if (wave == 0 || !event.pod.valid() || !(removal || event.type == EventType::Unschedulable)) {
                continue;
            }
            const Pod& pod = m_after[event.pod];
            History& history = m_histories[m_after.workloadKeyOf(pod)];
            if (!removal && (pod.unscheduled() || !belongsToNode(pod))) {
                (pod.unscheduled() ? history.stranded : history.delayed).insert(wave);
            } else if (removal && !belongsToNode(pod) && event.before.phase != Phase::Succeeded &&
                       event.before.phase != Phase::Failed) {
                history.removals.insert(wave);
                ++history.evictions;
                ++m_plan.waves[static_cast<std::size_t>(wave - 1)].evictions;
            }
        }
    }

    void add(Blocker blocker, const std::set<int>& waves) {
        const auto [place, isNew] = m_places.try_emplace(
            {blocker.kind, blocker.severity, blocker.object.empty() ? blocker.message : blocker.object},
            m_plan.blockers.size());
        if (isNew) {
            m_plan.blockers.push_back(std::move(blocker));
        }
        std::vector<int>& known = m_plan.blockers[place->second].waves;
        std::ranges::copy_if(waves, std::back_inserter(known),
                             [&](int wave) { return wave > 0 && (known.empty() || known.back() < wave); });
    }

    void addHoldup(int wave, const Holdup& holdup) {
        const std::string owner = m_after.workloadKeyOf(m_after[holdup.pod]);
        const Symbol node = m_after[holdup.node].meta.name;
        Blocker blocker{.kind = BlockerClass::BlockedForEver,
                        .owner = owner,
                        .object = holdup.budget.valid() ? keyOf(m_after[holdup.budget]) : owner};
        if (holdup.kind == Holdup::Kind::Waited) {
            blocker.kind = BlockerClass::Waits;
            blocker.severity = Severity::Info;
            blocker.message = say("PDB {} lets its pods go only in turn, which holds {} for about {}.",
                                  m_after[holdup.budget].meta.qualifiedName(), node, formatDuration(holdup.waited));
            add(std::move(blocker), {wave});
            return;
        }
        const bool slow = holdup.kind == Holdup::Kind::TimedOut && !isHopeless(holdup);
        blocker.kind = slow ? BlockerClass::Waits : blocker.kind;
        blocker.message = say("Draining {} {}: {}.{}", node, slow ? say("outlasts its timeout") : say("cannot end"),
                              holdup.cause, m_request.forceOnTimeout ? say(" It is then forced.") : "");
        if (const std::set<int>& earlier = m_histories[owner].delayed; holdup.awaitsPending) {
            std::set<int> pending = m_histories[owner].stranded;
            pending.insert(earlier.begin(), earlier.end());
            if (const auto next = pending.lower_bound(wave); next != pending.begin()) {
                blocker.message += say(" Wave {} left a pod of it Pending.", *std::prev(next));
            }
        }
        const auto neverSpares = [](const BudgetStatus& status) {
            return status.expectedPods > 0 && status.desiredHealthy >= status.expectedPods;
        };
        blocker.inAnyOrder = holdup.kind == Holdup::Kind::TwoBudgets || holdup.kind == Holdup::Kind::NeedsFlag ||
                             (holdup.budget.valid() && neverSpares(m_after[holdup.budget].status));
        m_stuck.insert({owner, blocker.object});
        if (holdup.kind == Holdup::Kind::TwoBudgets) {
            for (const BudgetId other : m_after.budgetsOf(m_after[holdup.pod])) {
                m_stuck.insert(keyOf(m_after[other]));
            }
        }
        add(std::move(blocker), {wave});
    }

    // Other pods were still moving when the timeout came, but this budget has nothing to give even at rest.
    bool isHopeless(const Holdup& holdup) const {
        return holdup.budget.valid() && m_after[holdup.budget].status.disruptionsAllowed == 0;
    }

    // kubectl drains a wave's nodes one after the other, and providers drain them all at once.
    void noteConcurrentOutages() {
        std::vector<Finding>& findings = m_plan.outcome.findings;
        for (const auto& [id, wave] : m_log.m_allInOneWave) {
            if (!m_log.m_outages.contains(id)) {
                findings.push_back({"brief-outage", Severity::Warning, m_after[id].key(),
                                    say("All the pods of {} are on the nodes of wave {}, and no budget guards "
                                        "them. It has no Ready pod for a while if those drain at once.",
                                        m_after[id].key(), wave)});
            }
        }
        std::ranges::stable_sort(findings, {}, &Finding::severity);
    }

    void addFinding(const Finding& finding) {
        const BlockerClass kind = classOf(finding);
        // That the way was cleared by deleting the node is this simulation's doing, unless the provider forces too.
        const bool ofClearing = !m_request.forceOnTimeout && m_stuck.contains(finding.object) &&
                                (kind == BlockerClass::BreaksBudget || kind == BlockerClass::DropsToZero);
        const bool toldByHoldups = finding.object.starts_with("Step/") && !m_stuck.empty() &&
                                   waveOf(static_cast<int>(parseInteger(finding.object.substr(5)).value_or(0)) - 1) > 0;
        if (finding.severity == Severity::Info || ofClearing || toldByHoldups) {
            return;
        }
        const std::string owner = ownerOf(finding.object);
        const History& history = m_histories[owner];
        std::set<int> waves =
            kind == BlockerClass::NowhereToGo && !history.stranded.empty() ? history.stranded : history.removals;
        for (const auto* outages : {&m_log.m_outages, &m_log.m_allInOneWave}) {
            if (const auto found = outages->find(workloadWithKey(m_after, owner));
                kind == BlockerClass::DropsToZero && found != outages->end()) {
                waves.erase(waves.begin(), waves.lower_bound(found->second));
                waves.insert(found->second);
                break;
            }
        }
        add({kind, finding.severity, owner, finding.object, finding.message, {}, finding.rule == "pod-lost"}, waves);
    }

    std::string ownerOf(const std::string& object) const {
        const BudgetId id = budgetWithKey(m_after, object);
        const std::vector<PodId> pods =
            id.valid() ? m_after.podsMatching(m_after[id].meta.ns, m_after[id].selector) : std::vector<PodId>();
        return pods.empty() ? object : m_after.workloadKeyOf(m_after[pods.front()]);
    }

    void addPendingSpells() {
        for (const auto& [owner, history] : m_histories) {
            if (!history.delayed.empty() && history.stranded.empty()) {
                add({BlockerClass::Waits, Severity::Info, owner, owner,
                     say("{} has Pending pods until a new node comes or an old one is deleted.", owner)},
                    history.delayed);
            }
        }
    }

    void countEvictions() {
        const Cluster& before = m_plan.outcome.before;
        std::map<std::string, int> onPool;
        for (const Wave& wave : m_plan.waves) {
            for (const std::string& node : wave.nodes) {
                for (const PodId id : before.podsNaming(Symbol(node))) {
                    onPool[before.workloadKeyOf(before[id])] += before[id].active() ? 1 : 0;
                }
            }
        }
        for (const auto& [workload, history] : m_histories) {
            if (history.evictions > 0) {
                m_plan.evictions.push_back({workload, history.evictions, onPool[workload]});
                m_plan.strategy.evictions += history.evictions;
            }
        }
        std::ranges::stable_sort(m_plan.evictions, std::greater(), [](const WorkloadEvictions& each) {
            return std::pair(each.evictions - each.pods, each.evictions);
        });
    }

    const WaveLog& m_log;
    UpgradePlan& m_plan;
    const UpgradeRequest& m_request;
    const Cluster& m_after;
    std::map<std::string, History> m_histories; // by workload
    std::set<std::string> m_stuck;              // the workloads and budgets that held a drain to its end
    std::map<std::tuple<BlockerClass, Severity, std::string>, std::size_t> m_places;
};

void WaveLog::beforeWave(const Cluster& cluster, const Record& record, const std::vector<NodeId>& nodes) {
    if (m_wave == 0) {
        afterWave(record);
        m_holdups.clear();
    }
    ++m_wave;
    std::map<WorkloadId, std::int64_t> unguarded;
    for (const NodeId node : nodes) {
        for (const PodId id : cluster.podsOn(node)) {
            const Pod& pod = cluster[id];
            if (pod.healthy() && pod.owner.valid() && !belongsToNode(pod) && !runsToCompletion(cluster[pod.owner]) &&
                nodes.size() > 1 && cluster.budgetsOf(pod).empty()) {
                ++unguarded[cluster.topOwnerOf(pod.owner)];
            }
        }
    }
    for (const auto& [workload, count] : unguarded) {
        if (count ==
            std::ranges::count_if(cluster.podsUnder(workload), [&](PodId id) { return cluster[id].healthy(); })) {
            m_allInOneWave.try_emplace(workload, m_wave);
        }
    }
}

void WaveLog::afterWave(const Record& record) {
    for (; m_holdupsSeen < record.holdups.size(); ++m_holdupsSeen) {
        m_holdups.emplace_back(m_wave, record.holdups[m_holdupsSeen]);
    }
    for (const WorkloadId workload : record.outages) {
        m_outages.try_emplace(workload, m_wave);
    }
    for (const std::string& unknown : record.unknowns) {
        m_unknowns.try_emplace(unknown, m_wave);
    }
}

void WaveLog::account(UpgradePlan& plan, const UpgradeRequest& request) const {
    Accountant(*this, plan, request).run();
}

std::string_view blockerClassName(BlockerClass kind) {
    static constexpr std::array<std::string_view, 9> names{sayLater("blocked for ever"),
                                                           sayLater("nowhere to go"),
                                                           sayLater("never recreated"),
                                                           sayLater("breaks a budget"),
                                                           sayLater("drops to zero ready"),
                                                           sayLater("loses local data"),
                                                           sayLater("waits"),
                                                           sayLater("other"),
                                                           sayLater("unknown")};
    return names[static_cast<std::size_t>(kind)];
}

} // namespace whatif
