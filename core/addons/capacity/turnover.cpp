#include "addons/capacity/turnover.h"

#include "addons/addon.h"
#include "addons/capacity/prices.h"
#include "model/language.h"
#include "model/node_pools.h"
#include "model/text.h"

#include <algorithm>
#include <set>

namespace whatif {

std::vector<std::string> runningNodeAutoscalers(const Cluster& cluster) {
    std::vector<std::string> running(nodeAutoscalerNames.begin(), nodeAutoscalerNames.end());
    std::erase_if(running, [&](const std::string& name) { return !AddonSettings(cluster, name).enabled(); });
    return running;
}

std::vector<NodeTurnover> turnoverOf(const Cluster& before, const Cluster& after, const CowVector<Event>& events) {
    if (before.nodes().size() == after.nodes().size() &&
        before.all<Node>().capacity() == after.all<Node>().capacity()) {
        return {};
    }
    std::map<NodeId, NodeTurnover> changed;
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Event& event = events[index];
        if (event.type != EventType::NodeChanged) {
            continue;
        }
        const bool isNew = event.node.index >= before.all<Node>().capacity();
        NodeTurnover& turnover =
            changed.try_emplace(event.node, NodeTurnover{event.node, isNew ? event.addon : Symbol()}).first->second;
        turnover.removedBy = after.all<Node>().contains(event.node) ? Symbol() : event.addon;
    }
    std::vector<NodeTurnover> found;
    for (const auto& [id, turnover] : changed) {
        if (!turnover.launchedBy.empty() || !turnover.removedBy.empty()) {
            found.push_back(turnover);
        }
    }
    return found;
}

std::optional<Finding> relianceOnLaunches(const Cluster& before, const Cluster& after, const CowVector<Event>& events) {
    std::map<std::string, int> byMachine;
    std::set<std::string> launchers;
    int launched = 0;
    bool allTyped = true;
    for (const NodeTurnover& turnover : turnoverOf(before, after, events)) {
        if (!turnover.launchedBy.empty()) {
            ++launched;
            allTyped &= !instanceTypeOf(after[turnover.node]).empty();
            ++byMachine[describeMachine(after[turnover.node])];
            launchers.emplace((*findAddon(turnover.launchedBy.str()))->title);
        }
    }
    if (launched == 0) {
        return std::nullopt;
    }
    std::vector<std::string> machines;
    std::ranges::transform(byMachine, std::back_inserter(machines),
                           [](const auto& each) { return fmt::format("{} {}", each.second, each.first); });
    return Finding{"leans-on-new-nodes",
                   Severity::Info,
                   {},
                   say("This leans on {} launched by {}{}, which the cloud is assumed to supply.",
                       counted(launched, "new node"), listSome({launchers.begin(), launchers.end()}),
                       allTyped ? " (" + listSome(machines) + ")" : "")};
}

} // namespace whatif
