#include "scheduler/scheduler.h"

#include "model/language.h"
#include "scheduler/preemption.h"
#include "scheduler/tally.h"

#include <algorithm>

namespace whatif {
namespace {

constexpr std::size_t smallestBatch = 64;
constexpr std::string_view gatedMessage = "Scheduling is blocked due to non-empty scheduling gates";

// A node that is only full is nearer than one that is closed to the pod, and that is nearer than one it is not meant
// for.
std::pair<int, double> distanceOf(const NodeJudgement& judged) {
    std::pair<int, double> distance;
    for (const Reason& reason : judged.reasons) {
        distance.first =
            std::max(distance.first, (reason.rule < Rule::Taint ? 1 : 0) + (reason.rule <= Rule::Size ? 1 : 0));
        distance.second += 1 + reason.gap;
    }
    return distance;
}

void addScores(Cycle& cycle, std::vector<NodeJudgement>& nodes) {
    std::vector<NodeId> feasible;
    for (const NodeJudgement& judged : nodes) {
        if (judged.feasible()) {
            feasible.push_back(judged.node);
        }
    }
    const std::vector<PluginScores> plugins = cycle.score(feasible);
    std::size_t place = 0;
    for (NodeJudgement& judged : nodes) {
        if (judged.feasible()) {
            judged.scores.reserve(plugins.size());
            for (const auto& [plugin, weighted] : plugins) {
                judged.scores.push_back({plugin, weighted[place]});
                judged.total += weighted[place];
            }
            ++place;
        }
    }
}

// Nodes fail in few ways, so each way is put into words once.
ReasonTally tallyOf(const Cycle& cycle, const std::vector<FailedNode>& failed) {
    std::map<std::pair<std::uint32_t, std::uint64_t>, std::size_t> ways;
    const auto wayOf = [](const FailedNode& each) {
        return std::pair(each.failure.filter, each.failure.rejection.codes);
    };
    for (auto run = failed.begin(); run != failed.end();) {
        const auto next =
            std::find_if(run, failed.end(), [&](const FailedNode& each) { return wayOf(each) != wayOf(*run); });
        ways[wayOf(*run)] += static_cast<std::size_t>(next - run);
        run = next;
    }
    ReasonTally tally;
    for (const auto& [way, nodes] : ways) {
        tally.add(cycle.messages({way.first, {way.second}}), nodes);
    }
    return tally;
}

// What the filters make of every candidate node.
struct Diagnosis {
    std::vector<FailedNode> failed;
    std::string message; // empty when some node passes
    bool triesPreemption = false;
};

Diagnosis diagnose(Cycle& cycle) {
    const std::size_t nodeCount = cycle.cluster().nodes().size();
    Diagnosis diagnosis;
    if (nodeCount == 0 || !cycle.refusal().empty()) {
        diagnosis.message = nodeCount == 0 ? "no nodes available to schedule pods"
                                           : fmt::format("0/{} nodes are available: {}.", nodeCount, cycle.refusal());
        return diagnosis;
    }
    std::vector<NodeId> feasible = cycle.candidates();
    diagnosis.failed = cycle.diagnose(feasible);
    if (feasible.empty()) {
        ReasonTally tally = tallyOf(cycle, diagnosis.failed);
        tally.add("node(s) didn't satisfy plugin(s) [NodeAffinity]", nodeCount - diagnosis.failed.size());
        diagnosis.message = tally.sentence(nodeCount);
        diagnosis.triesPreemption = cycle.profile().preempts;
    }
    return diagnosis;
}

void sortByNearness(std::vector<NodeJudgement>& nodes) {
    std::vector<std::tuple<std::pair<int, double>, std::int64_t, std::size_t>> ranks;
    ranks.reserve(nodes.size());
    for (const NodeJudgement& judged : nodes) {
        ranks.emplace_back(distanceOf(judged), -judged.total, ranks.size());
    }
    std::ranges::sort(ranks);
    std::vector<NodeJudgement> sorted;
    sorted.reserve(nodes.size());
    for (const auto& rank : ranks) {
        sorted.push_back(std::move(nodes[std::get<2>(rank)]));
    }
    nodes = std::move(sorted);
}

// The same reason on every node, for a pod that no filter gets to see.
Judgement heldBack(const Cluster& cluster, Judgement::Standing standing, const Reason& reason) {
    Judgement judgement{.standing = standing};
    for (const NodeId node : cluster.nodes()) {
        judgement.nodes.push_back({.node = node, .reasons = {reason}});
    }
    return judgement;
}

} // namespace

std::size_t feasibleNodesWanted(std::size_t nodeCount, std::int32_t configuredPercentage) {
    constexpr std::size_t fewest = 100;
    const auto adaptive = std::max<std::int64_t>(5, 50 - static_cast<std::int64_t>(nodeCount) / 125);
    const auto percentage = static_cast<std::size_t>(configuredPercentage > 0 ? configuredPercentage : adaptive);
    return std::max(fewest, nodeCount * percentage / 100);
}

Scheduler::Scheduler(const Cluster& cluster) : m_cluster(cluster), m_preemptor(std::make_unique<Preemptor>()) {}

Scheduler::~Scheduler() = default;

const Profile* Scheduler::profileOf(const Pod& pod) {
    if (m_profiles.empty() || m_configuration != m_cluster.settings().scheduler) {
        m_cycle.reset();
        m_configuration = m_cluster.settings().scheduler;
        m_profiles = resolveProfiles(m_configuration.get());
    }
    const auto found = std::ranges::find_if(
        m_profiles, [&](const Profile& profile) { return profile.settings.name == pod.spec().schedulerName; });
    return found == m_profiles.end() ? nullptr : &*found;
}

bool Scheduler::takes(const Pod& pod) {
    const Profile* profile = profileOf(pod);
    return profile != nullptr && (pod.spec().schedulingGates.empty() || !profile->honorsGates);
}

std::vector<std::string> Scheduler::unmodelled(const Pod& pod) {
    const Profile* profile = profileOf(pod);
    if (profile == nullptr) {
        return {say("the scheduler {}, whose profile is not in the input", pod.spec().schedulerName)};
    }
    std::vector<std::string> found = profile->unmodelled;
    if (pod.spec().hasResourceClaims) {
        found.emplace_back(say("resource claims, which are not modelled"));
    }
    for (const Volume& volume : pod.spec().volumes) {
        const Claim* claim = volume.usesClaim() ? m_cluster.all<Claim>().find(pod.ns(), volume.target) : nullptr;
        if (claim != nullptr && claim->unseen) {
            found.push_back(say("the storage behind claim {}, which is not in the input", volume.target));
        }
    }
    const PodSpec& spec = pod.spec();
    const auto readsNamespaceLabels = [](const PodAffinityTerm& term) {
        return !term.namespaceSelector.requirements.empty();
    };
    const Namespace* own = m_cluster.all<Namespace>().find(pod.ns());
    if ((own == nullptr || !own->meta.json) &&
        (std::ranges::any_of(spec.podAffinity.required, readsNamespaceLabels) ||
         std::ranges::any_of(spec.podAntiAffinity.required, readsNamespaceLabels))) {
        found.emplace_back(say("the labels of namespaces, which are not in the input"));
    }
    return found;
}

Cycle& Scheduler::cycleFor(PodId id) {
    const Pod& pod = m_cluster[id];
    const Profile& profile = *profileOf(pod);
    if (!m_cycle || m_cycleRevision != m_cluster.revision() || !m_cycle->serves(pod)) {
        m_cycle.reset();
        m_cycle = std::make_unique<Cycle>(m_cluster, profile, pod);
        m_cycleRevision = m_cluster.revision();
        m_known = {};
    }
    m_cycle->setSubject(id);
    return *m_cycle;
}

void Scheduler::noteBound(PodId id) {
    if (m_cycle && m_cluster.revision() == m_cycleRevision + 1) {
        m_cycle->track(m_cluster[id], m_cluster[id].node, PodTracker::Change::Bound);
        m_cycleRevision = m_cluster.revision();
        m_known = {};
    }
}

std::vector<NodeId> Scheduler::sampleFeasible(Cycle& cycle, Random& chance) {
    const std::vector<NodeId>& candidates = cycle.candidates();
    std::vector<NodeId> feasible;
    if (candidates.empty() || !cycle.refusal().empty() || m_known.hopeless) {
        return feasible;
    }
    if (!m_searchStart) {
        m_searchStart = chance.below(m_cluster.nodes().size());
    }
    const std::size_t wanted =
        feasibleNodesWanted(candidates.size(), cycle.profile().settings.percentageOfNodesToScore);
    std::size_t examined = 0;
    std::vector<NodeId> batch;
    feasible.reserve(wanted);
    while (examined < candidates.size() && feasible.size() < wanted) {
        const std::size_t first = (*m_searchStart + examined) % candidates.size();
        const std::size_t lacking = wanted - feasible.size();
        const auto tried = std::span(candidates)
                               .subspan(first, std::min({std::max(lacking, smallestBatch), candidates.size() - first,
                                                         candidates.size() - examined}));
        batch.assign(tried.begin(), tried.end());
        cycle.sift(batch);
        batch.resize(std::min(batch.size(), lacking));
        feasible.insert(feasible.end(), batch.begin(), batch.end());
        // The next search starts after the last node that this one needed.
        const auto end = batch.size() == lacking ? std::ranges::find(tried, batch.back()) + 1 : tried.end();
        examined += static_cast<std::size_t>(end - tried.begin());
    }
    m_searchStart = (*m_searchStart + examined) % m_cluster.nodes().size();
    return feasible;
}

NodeId Scheduler::pickBest(Cycle& cycle, const std::vector<NodeId>& feasible, Random& chance) const {
    if (feasible.size() == 1) {
        return feasible.front();
    }
    const std::vector<std::int64_t> totals = cycle.totalScores(feasible);
    const std::int64_t highest = std::ranges::max(totals);
    std::vector<NodeId> tied;
    for (std::size_t index = 0; index < feasible.size(); ++index) {
        if (totals[index] == highest) {
            tied.push_back(feasible[index]);
        }
    }
    // From 1.35 the order of evaluation decides, and that starts from a seeded place.
    return m_cluster.settings().minorVersion >= 35 ? tied.front() : tied[chance.below(tied.size())];
}

Decision Scheduler::decide(PodId id, Random& chance) {
    const Pod& pod = m_cluster[id];
    Cycle& cycle = cycleFor(id);
    const NodeId nominated = m_cluster.findNode(pod.nominatedNodeName);
    if (nominated.valid() && cycle.refusal().empty() && !cycle.filter(cycle.view(nominated))) {
        return {.node = nominated};
    }
    if (m_known.failure && !nominated.valid()) {
        return *m_known.failure;
    }
    if (const std::vector<NodeId> feasible = sampleFeasible(cycle, chance); !feasible.empty()) {
        return {.node = pickBest(cycle, feasible, chance)};
    }
    Diagnosis diagnosis = diagnose(cycle);
    Decision decision{.message = std::move(diagnosis.message)};
    decision.keepsNomination = diagnosis.triesPreemption && preemptionBarOf(cycle, pod) != PreemptionBar::None;
    if (diagnosis.triesPreemption && !decision.keepsNomination) {
        decision.preemption = m_preemptor->search(cycle, pod, diagnosis.failed, chance);
    }
    if (!nominated.valid() && !decision.preemption) {
        m_known.failure = decision;
    }
    return decision;
}

bool Scheduler::isHopeless(PodId id) {
    const Pod& pod = m_cluster[id];
    const bool mayPreempt = !pod.nominatedNodeName.empty() || pod.shape->priority() > m_cluster.lowestPriority();
    if (!takes(pod) || mayPreempt || !m_searchStart) {
        return false;
    }
    // A search of a shortlist moves the start of the next one, and so cannot be left out.
    const Cycle& cycle = cycleFor(id);
    m_known.hopeless =
        m_known.hopeless || (cycle.candidates().size() == m_cluster.nodes().size() && cycle.passesNoNode());
    return m_known.hopeless;
}

Judgement Scheduler::judgeStanding(PodId id) {
    Cycle& cycle = cycleFor(id);
    const Diagnosis diagnosis = diagnose(cycle);
    Judgement judgement{.standing =
                            diagnosis.message.empty() ? Judgement::Standing::Fits : Judgement::Standing::Unschedulable,
                        .message = diagnosis.message};
    if (diagnosis.triesPreemption) {
        PreemptionJudgement preemption = judgePreemption(cycle, m_cluster[id], diagnosis.failed);
        judgement.message += preemption.plan ? "" : " preemption: " + preemption.message;
        judgement.preemption = std::move(preemption.plan);
        judgement.preemptionBar = preemptionBarOf(cycle, m_cluster[id]);
    }
    return judgement;
}

std::string Scheduler::filterMessage(PodId id) {
    const Pod& pod = m_cluster[id];
    if (!takes(pod)) {
        return std::string(pod.spec().schedulingGates.empty() ? "" : gatedMessage);
    }
    return diagnose(cycleFor(id)).message;
}

std::string Scheduler::failureMessage(PodId id) {
    const Pod& pod = m_cluster[id];
    if (!takes(pod)) {
        return filterMessage(id);
    }
    cycleFor(id); // which forgets a message that no longer holds
    if (!pod.nominatedNodeName.empty()) {
        return judgeStanding(id).message;
    }
    if (!m_known.message) {
        m_known.message = judgeStanding(id).message;
    }
    return *m_known.message;
}

bool Scheduler::fits(PodId id, NodeId node) {
    Cycle& cycle = cycleFor(id);
    return cycle.refusal().empty() && !cycle.filter(cycle.view(node));
}

std::vector<Reason> Scheduler::objections(PodId id, NodeId node) {
    return cycleFor(id).explain(node);
}

bool Scheduler::canAffordJudging() const {
    constexpr std::size_t mostNodesJudged = 250'000;
    return m_nodesJudged < mostNodesJudged;
}

Judgement Scheduler::judge(PodId id) {
    m_nodesJudged += m_cluster.nodes().size();
    const Pod& pod = m_cluster[id];
    if (!takes(pod) && pod.spec().schedulingGates.empty()) {
        const std::string detail = say("it is left to the scheduler {}", pod.spec().schedulerName);
        return heldBack(m_cluster, Judgement::Standing::OtherScheduler,
                        {"SchedulerName", say("another scheduler"), detail, say("another scheduler")});
    }
    if (!takes(pod)) {
        const std::string detail = say("it waits for the gate {}", pod.spec().schedulingGates.front());
        Judgement judgement =
            heldBack(m_cluster, Judgement::Standing::Gated, {"SchedulingGates", "gated", detail, "gated"});
        judgement.message = gatedMessage;
        return judgement;
    }
    Judgement judgement = judgeStanding(id);
    Cycle& cycle = cycleFor(id);
    judgement.nodes.reserve(m_cluster.nodes().size());
    for (const NodeId node : m_cluster.nodes()) {
        judgement.nodes.push_back({.node = node, .reasons = cycle.explain(node)});
    }
    addScores(cycle, judgement.nodes);
    sortByNearness(judgement.nodes);
    return judgement;
}

} // namespace whatif
