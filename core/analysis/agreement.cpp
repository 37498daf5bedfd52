#include "analysis/agreement.h"

#include "analysis/explain.h"
#include "analysis/maintenance.h"
#include "formats/json.h"
#include "model/language.h"
#include "model/text.h"
#include "simulation/budget_status.h"

#include <algorithm>
#include <map>

namespace whatif {
namespace {

struct Wording {
    std::string_view phrase;
    std::string_view plugin;
    std::string_view variant; // where one plugin has several reasons
};

// The first phrase that a reason holds decides. Several are the wording of older releases.
constexpr std::array<Wording, 22> wordings{{
    {"Too many pods", "NodeResourcesFit", "pods"},
    {"Insufficient ", "NodeResourcesFit"},
    {"taint", "TaintToleration"},
    {"unschedulable", "NodeUnschedulable"},
    {"volume node affinity conflict", "VolumeBinding", "affinity"},
    {"PersistentVolume's node affinity", "VolumeBinding", "affinity"},
    {"node affinity", "NodeAffinity"},
    {"node selector", "NodeAffinity"},
    {"[NodeAffinity]", "NodeAffinity"},
    {"free ports", "NodePorts"},
    {"topology spread", "PodTopologySpread"},
    {"affinity/anti-affinity", ""}, // up to 1.20, it came on top of one of the next three
    {"existing pods anti-affinity", "InterPodAffinity", "existing"},
    {"anti-affinity", "InterPodAffinity", "anti"},
    {"pod affinity", "InterPodAffinity"},
    {"max volume count", "NodeVolumeLimits"},
    {"volume zone", "VolumeZone"},
    {"available disk", "VolumeRestrictions"},
    {"ReadWriteOncePod", "VolumeRestrictions"},
    {"olume", "VolumeBinding"},
    {"free storage", "VolumeBinding", "storage"},
    {"no nodes available", "none"},
}};

// A FailedScheduling text, whichever release worded it.
struct Tally {
    std::optional<std::int64_t> nodes;
    std::map<std::pair<std::string_view, std::string>, std::int64_t> reasons;

    bool sameReasonsAs(const Tally& other) const {
        const auto reason = [](const auto& entry) { return entry.first; };
        return std::ranges::equal(reasons, other.reasons, {}, reason, reason);
    }
};

Tally tallyOf(std::string_view message) {
    Tally tally;
    message = message.substr(0, message.find(" preemption:"));
    if (const std::size_t end = message.find(" nodes are available: ");
        message.starts_with("0/") && end != std::string_view::npos) {
        tally.nodes = parseInteger(message.substr(2, end - 2));
        message.remove_prefix(message.find(':') + 1);
    }
    for (const std::string& part : split(message, ',')) {
        const auto* wording = std::ranges::find_if(
            wordings, [&](const Wording& each) { return part.find(each.phrase) != std::string::npos; });
        if (wording == wordings.end() || wording->plugin.empty()) {
            continue;
        }
        std::string variant(wording->variant);
        if (wording->phrase == "Insufficient ") {
            variant = split(part.substr(part.find(wording->phrase) + wording->phrase.size()), ' ').front();
            variant.erase(variant.find_last_not_of('.') + 1);
        }
        tally.reasons[{wording->plugin, variant}] += parseInteger(part.substr(1, part.find(' ', 1) - 1)).value_or(0);
    }
    return tally;
}

// A message names only each node's first failing rule, and up to 1.20 the rules ran in another order.
bool holdsInAnyOrder(const Tally& theirs, const Judgement& ours) {
    return std::ranges::all_of(theirs.reasons, [&](const auto& entry) {
        const auto failing = std::ranges::count_if(ours.nodes, [&](const NodeJudgement& node) {
            return std::ranges::count(node.reasons, entry.first.first, &Reason::plugin) > 0;
        });
        return failing >= std::max<std::int64_t>(entry.second, 1);
    });
}

std::string describeStatus(const BudgetStatus& status) {
    return say("{} healthy of {} expected, {} needed, {} allowed", status.currentHealthy, status.expectedPods,
               status.desiredHealthy, status.disruptionsAllowed);
}

bool haveSameCounts(const BudgetStatus& one, const BudgetStatus& other) {
    return std::tie(one.currentHealthy, one.expectedPods, one.desiredHealthy, one.disruptionsAllowed) ==
           std::tie(other.currentHealthy, other.expectedPods, other.desiredHealthy, other.disruptionsAllowed);
}

// Its controller has not seen its latest spec, or still counts out pods whose eviction was granted.
bool isCatchingUp(const Budget& budget) {
    JsonDocument document;
    const JsonValue* root = budget.meta.json ? document.parse(*budget.meta.json) : nullptr;
    return root != nullptr &&
           ((*root)["status"]["observedGeneration"].integer < (*root)["metadata"]["generation"].integer ||
            !(*root)["status"]["disruptedPods"].empty());
}

void note(Agreement& agreement, Match match, Agreement::Difference difference) {
    agreement.checked += match == Match::Agrees || match == Match::Differs ? 1 : 0;
    if (match == Match::Stale || match == Match::Differs) {
        (match == Match::Stale ? agreement.stale : agreement.differing).push_back(std::move(difference));
    }
}

} // namespace

Match matchMessage(const Cluster& cluster, PodId id, Explainer& explainer) {
    constexpr int lastWithOldOrder = 20;
    const Pod& pod = cluster[id];
    // Without nodes there is nothing to hold a scheduler's message against.
    if (!pod.observedMessage || !pod.unscheduled() || cluster.nodes().empty()) {
        return Match::Unchecked;
    }
    if (!pod.spec().schedulingGates.empty()) {
        return Match::Agrees;
    }
    const Tally theirs = tallyOf(*pod.observedMessage);
    const std::string ours = explainer.message(id);
    if (!ours.empty() && (theirs.sameReasonsAs(tallyOf(ours)) ||
                          (cluster.settings().minorVersion <= lastWithOldOrder && !theirs.reasons.empty() &&
                           holdsInAnyOrder(theirs, explainer.explain(id).judgement)))) {
        return Match::Agrees;
    }
    if (ours.empty() && !explainer.takes(id)) {
        return Match::Unchecked;
    }
    const bool nodesChanged =
        theirs.nodes ? *theirs.nodes != std::ssize(cluster.nodes()) : theirs.reasons.contains({"none", ""});
    // A nominated pod keeps the message from before its victims left.
    return nodesChanged || (ours.empty() && !pod.nominatedNodeName.empty()) ? Match::Stale : Match::Differs;
}

Agreement checkAgreement(const Cluster& cluster) {
    Agreement agreement;
    Explainer explainer(cluster);
    for (const PodId id : unscheduledPods(cluster)) {
        if (const Match match = matchMessage(cluster, id, explainer); match != Match::Unchecked) {
            const std::string ours = explainer.message(id);
            note(agreement, match,
                 {"Pod/" + cluster[id].qualifiedName(), *cluster[id].observedMessage,
                  ours.empty() ? say("It fits.") : ours});
        }
    }
    for (const BudgetId id : cluster.all<Budget>().ids()) {
        if (const Budget& budget = cluster[id]; budget.hasStatus) {
            const BudgetStatus ours = computeBudgetStatus(cluster, budget);
            Match match = Match::Agrees;
            if (!haveSameCounts(budget.status, ours)) {
                match = isCatchingUp(budget) ? Match::Stale : Match::Differs;
            }
            note(agreement, match, {keyOf(budget), describeStatus(budget.status), describeStatus(ours)});
        }
    }
    return agreement;
}

} // namespace whatif
