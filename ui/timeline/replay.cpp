#include "timeline/replay.h"

#include "scenario/outcome.h"
#include "simulation/simulation.h"
#include "simulation/workload_state.h"

#include <deque>
#include <utility>

namespace whatif::ui {
namespace {

// Pods that can stand in for each other: those of one workload, and of one name or one node where that matters.
using Role = std::pair<WorkloadId, std::string>;

Role roleOf(const Cluster& cluster, const Pod& pod) {
    const WorkloadKind kind = cluster[pod.owner].type;
    const std::string node = kind == WorkloadKind::DaemonSet ? daemonTarget(pod).str() : std::string();
    return {cluster.topOwnerOf(pod.owner), kind == WorkloadKind::StatefulSet ? pod.name : node};
}

struct Unpaired {
    std::deque<PodId> removed;
    std::deque<PodId> created; // in `step`
    int step = -1;
};

PodId lookUp(const std::unordered_map<std::uint32_t, PodId>& pairs, PodId pod) {
    const auto found = pairs.find(pod.index);
    return found != pairs.end() ? found->second : PodId();
}

} // namespace

std::vector<Stretch> stretchesOf(const Outcome& outcome) {
    std::vector<Stretch> stretches;
    Stretch last{.end = &outcome.before};
    for (const StepOutcome& step : outcome.steps) {
        last = step.checkpoint
                   ? Stretch{last.endEvent, step.checkpoint->events().size(), last.end, &step.checkpoint->cluster()}
                   : Stretch{last.endEvent, last.endEvent, last.end, last.end};
        stretches.push_back(last);
    }
    stretches.push_back({last.endEvent, outcome.events.size(), last.end, &outcome.after});
    return stretches;
}

Successions::Successions(const Outcome& outcome) {
    std::map<Role, Unpaired> roles;
    const auto pair = [&](PodId earlier, PodId later) {
        m_predecessors[later.index] = earlier;
        m_successors[earlier.index] = later;
    };
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        const bool removed = event.mechanism != Mechanism::None && event.mechanism != Mechanism::ScaleDown;
        if (!event.pod.valid() || !outcome.after[event.pod].owner.valid() ||
            (!removed && event.type != EventType::Created)) {
            continue;
        }
        Unpaired& role = roles[roleOf(outcome.after, outcome.after[event.pod])];
        if (std::exchange(role.step, event.step) != event.step) {
            role.created.clear();
        }
        if (removed && !role.created.empty() && event.pod >= role.created.front()) {
            std::erase(role.created, event.pod);
        }
        if (!removed && !role.removed.empty()) {
            pair(role.removed.front(), event.pod);
            role.removed.pop_front();
        } else if (!removed) {
            role.created.push_back(event.pod);
        } else if (event.mechanism == Mechanism::Rollout && !role.created.empty()) {
            // A surge makes the new pod first.
            pair(event.pod, role.created.front());
            role.created.pop_front();
        } else {
            role.removed.push_back(event.pod);
        }
    }
}

PodId Successions::predecessorOf(PodId pod) const {
    return lookUp(m_predecessors, pod);
}

PodId Successions::successorOf(PodId pod) const {
    return lookUp(m_successors, pod);
}

} // namespace whatif::ui
