#include "analysis/agreement.h"

#include "analysis/explain.h"
#include "model/text.h"
#include "simulation/budget_status.h"

#include <algorithm>
#include <set>

namespace whatif {
namespace {

// The kinds of reason in a FailedScheduling text. Counts go stale, and wording has changed between releases.
std::set<std::string_view> reasonsIn(std::string_view message) {
    static constexpr std::array<std::string_view, 17> keywords{"taint",
                                                               "unschedulable",
                                                               "node affinity/selector",
                                                               "Insufficient cpu",
                                                               "Insufficient memory",
                                                               "Insufficient",
                                                               "Too many pods",
                                                               "free ports",
                                                               "topology spread",
                                                               "anti-affinity",
                                                               "pod affinity rules",
                                                               "olume",
                                                               "persistentvolumeclaim",
                                                               "NodeAffinity",
                                                               "scheduling gates",
                                                               "no nodes available",
                                                               "free storage"};
    std::string text(message.substr(0, message.find("preemption:")));
    if (text.find("didn't match node selector") != std::string::npos ||
        text.find("Pod's node affinity") != std::string::npos) {
        text += " node affinity/selector";
    }
    std::set<std::string_view> found;
    std::ranges::copy_if(keywords, std::inserter(found, found.end()),
                         [&](std::string_view word) { return text.find(word) != std::string::npos; });
    return found;
}

std::string describeStatus(const BudgetStatus& status) {
    return fmt::format("{} healthy of {} expected, {} needed, {} allowed", status.currentHealthy, status.expectedPods,
                       status.desiredHealthy, status.disruptionsAllowed);
}

} // namespace

Agreement checkAgreement(const Cluster& cluster) {
    Agreement agreement;
    Explainer explainer(cluster);
    // Without nodes there is nothing to hold a scheduler's message against.
    for (const PodId id : cluster.nodes().empty() ? std::vector<PodId>() : unscheduledPods(cluster)) {
        if (const auto& theirs = cluster[id].observedMessage) {
            ++agreement.checked;
            if (const std::string ours = explainer.message(id); reasonsIn(ours) != reasonsIn(*theirs)) {
                agreement.differing.push_back(
                    {"Pod/" + cluster[id].qualifiedName(), *theirs, ours.empty() ? "It fits." : ours});
            }
        }
    }
    for (const BudgetId id : cluster.all<Budget>().ids()) {
        const Budget& budget = cluster[id];
        if (budget.hasStatus) {
            ++agreement.checked;
            const std::string ours = describeStatus(computeBudgetStatus(cluster, budget));
            if (ours != describeStatus(budget.status)) {
                agreement.differing.push_back({fmt::format("{}/{}", Budget::kind, budget.meta.qualifiedName()),
                                               describeStatus(budget.status), ours});
            }
        }
    }
    return agreement;
}

} // namespace whatif
