#include "scenario/addon_findings.h"

#include "addons/capacity/turnover.h"
#include "addons/running.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/baseline.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace whatif {
namespace {

struct Churn {
    std::set<Seconds> rounds; // at which an add-on removed a pod that the run itself had made
    std::set<Symbol> addons;
};

Seconds lateIn(const Outcome& outcome) {
    return outcome.duration - (outcome.options.horizon / 2);
}

// The node autoscalers that were still getting somewhere: working through the old nodes, or shrinking the fleet.
std::set<Symbol> stillRemoving(const Outcome& outcome) {
    std::set<NodeId> changedEarly;
    std::set<NodeId> changedLate;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        if (const Event& event = outcome.events[index]; event.type == EventType::NodeChanged) {
            (event.time < lateIn(outcome) ? changedEarly : changedLate).insert(event.node);
        }
    }
    std::set<Symbol> removers;
    int launched = 0;
    int removed = 0;
    bool removedOld = false;
    for (const NodeTurnover& each : turnoverOf(outcome.before, outcome.after, outcome.events)) {
        launched += !each.launchedBy.empty() && !changedEarly.contains(each.node) ? 1 : 0;
        if (!each.removedBy.empty() && changedLate.contains(each.node)) {
            removers.insert(each.removedBy);
            ++removed;
            removedOld |= each.launchedBy.empty();
        }
    }
    return removedOld || removed > 2 * launched ? removers : std::set<Symbol>();
}

void noteFights(Outcome& outcome, const Record& record, const std::set<Symbol>& progressing) {
    constexpr std::size_t fewestRounds = 3;
    std::map<WorkloadId, Churn> churned;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        if (!event.addon.empty() && !progressing.contains(event.addon) && event.workload.valid() && event.pod.valid() &&
            event.pod.index >= outcome.before.podCapacity() && event.mechanism != Mechanism::None &&
            !record.agedOut.contains(event.pod)) {
            Churn& churn = churned[outcome.after.topOwnerOf(event.workload)];
            churn.rounds.insert(event.time);
            churn.addons.insert(event.addon);
        }
    }
    bool first = true;
    for (const auto& [id, churn] : churned) {
        if (churn.rounds.size() < fewestRounds || *churn.rounds.rbegin() < lateIn(outcome)) {
            continue;
        }
        std::vector<std::string> sides;
        std::ranges::transform(churn.addons, std::back_inserter(sides),
                               [](Symbol name) { return std::string(findAddon(name.str()).value()->title); });
        if (sides.size() == 1) {
            sides.emplace_back(say("the scheduler"));
        }
        const std::string message =
            say("{} fight over {}: its new pods are removed again in {} rounds, with no end by the horizon of {}.",
                listSome(sides, sides.size()), outcome.after[id].key(), churn.rounds.size(),
                formatDuration(outcome.options.horizon));
        outcome.findings.push_back({"controllers-fight", Severity::Warning, outcome.after[id].key(), message});
        if (std::exchange(first, false)) {
            outcome.unknowns.push_back(message);
        }
    }
}

void noteUnsettled(Outcome& outcome, const Record& record) {
    const std::set<Symbol> progressing = stillRemoving(outcome);
    noteFights(outcome, record, progressing);
    for (const Symbol name : progressing) {
        outcome.unknowns.push_back(
            say("{} is still removing nodes at the horizon of {}. To judge the steps alone: --with {}.{}=false",
                translated(findAddon(name.str()).value()->title), formatDuration(outcome.options.horizon), name,
                name == "cluster-autoscaler" ? "scale-down-enabled" : "disruption"));
    }
}

// The workloads that the run changed, in the namespaces where the kind could not be read.
std::vector<WorkloadId> touchedUnseen(const Outcome& outcome, const Record& record, const DeniedKind& denied) {
    std::vector<WorkloadId> touched;
    std::ranges::copy_if(record.touched, std::back_inserter(touched), [&](WorkloadId id) {
        return std::ranges::count(denied.readOnlyIn, outcome.after[id].meta.ns.str()) == 0;
    });
    return touched;
}

// Whether an HPA could put it back. It leaves a workload at zero alone.
bool isRescaled(const Outcome& outcome, WorkloadId id) {
    const Workload& after = outcome.after[id];
    return outcome.before.all<Workload>().contains(id) && after.type != WorkloadKind::Job &&
           after.type != WorkloadKind::DaemonSet && after.replicas > 0 && outcome.before[id].replicas != after.replicas;
}

// Only an add-on that is known of counts. One that nobody asked for counts once pods or loads have changed.
void noteDeniedObjects(Outcome& outcome, const Record& record) {
    const bool loaded =
        std::ranges::any_of(outcome.steps, [](const StepOutcome& step) { return step.step.verb == "metric"; });
    for (const Addon& addon : allAddons()) {
        const AddonSettings settings(outcome.after, addon.name);
        const bool known = std::ranges::count(outcome.addons, addon.name, &AddonState::name) > 0;
        for (const DeniedKind& denied : outcome.baseline->origin.denied) {
            const std::string& kind = denied.kind;
            if (!addon.reads(kind)) {
                continue;
            }
            const std::vector<WorkloadId> touched = touchedUnseen(outcome, record, denied);
            // Every cluster can have these, but only a load or a change of replicas brings them into play.
            const bool stirred =
                kind == PodAutoscaler::kind
                    ? loaded || std::ranges::any_of(touched, std::bind_front(isRescaled, std::cref(outcome)))
                    : known && (loaded || !touched.empty());
            if ((stirred && settings.enabled()) || settings.askedFor()) {
                outcome.unknowns.push_back(
                    say("{} could not be read, so what {} would do is unknown.", kind, translated(addon.title)));
            }
        }
    }
}

} // namespace

void concludeAddons(Outcome& outcome, Simulation& end, bool settled) {
    end.conclude(outcome.before);
    std::vector<WorkloadId> candidates = end.record().addonPrograms;
    candidates.insert(candidates.end(), end.record().touched.begin(), end.record().touched.end());
    outcome.addons = addonStates(outcome.after, candidates);
    outcome.reports = end.record().reports;
    if (!settled) {
        noteUnsettled(outcome, end.record());
    }
    if (!outcome.options.assumeComplete) {
        noteDeniedObjects(outcome, end.record());
    }
}

std::string describeAddonsOff(const Outcome& outcome) {
    std::vector<std::string> titles;
    std::vector<std::string> names;
    std::vector<std::string> sentences;
    const bool descheduled = std::ranges::any_of(outcome.steps, [](const StepOutcome& each) {
        return each.step.verb == "deschedule" && each.result == StepResult::Ok;
    });
    for (const AddonState& state : outcome.addons) {
        if (state.name == "descheduler" && !state.enabled && descheduled) {
            sentences.emplace_back(say(
                "The descheduler runs only at a deschedule step here; --with descheduler runs it at its interval."));
        } else if (state.present && !state.enabled) {
            titles.push_back(state.title);
            names.push_back(state.name);
        }
    }
    const bool one = names.size() == 1;
    if (!names.empty()) {
        sentences.push_back(say("{} {} in the cluster, and switched off here; --with {} simulates {}.",
                                listSome(titles, titles.size()), one ? "is" : "are", join(names, ","),
                                one ? "it" : "them"));
    }
    return join(sentences, " ");
}

} // namespace whatif
