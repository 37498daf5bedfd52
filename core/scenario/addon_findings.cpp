#include "scenario/addon_findings.h"

#include "addons/running.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/baseline.h"

#include <algorithm>
#include <functional>

namespace whatif {
namespace {

struct Churn {
    std::set<Seconds> rounds; // at which an add-on removed a pod that the run itself had made
    std::set<Symbol> addons;
};

void noteFights(Outcome& outcome) {
    constexpr std::size_t fewestRounds = 3;
    std::map<WorkloadId, Churn> churned;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        if (!event.addon.empty() && event.workload.valid() && event.pod.valid() &&
            event.pod.index >= outcome.before.podCapacity() && event.mechanism != Mechanism::None) {
            Churn& churn = churned[outcome.after.topOwnerOf(event.workload)];
            churn.rounds.insert(event.time);
            churn.addons.insert(event.addon);
        }
    }
    for (const auto& [id, churn] : churned) {
        if (churn.rounds.size() < fewestRounds ||
            *churn.rounds.rbegin() < outcome.duration - outcome.options.horizon / 2) {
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
        outcome.unknowns.push_back(message);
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
    end.conclude(outcome.before, settled);
    std::vector<WorkloadId> candidates = end.record().addonPrograms;
    candidates.insert(candidates.end(), end.record().touched.begin(), end.record().touched.end());
    outcome.addons = addonStates(outcome.after, candidates);
    outcome.reports = end.record().reports;
    if (!settled) {
        noteFights(outcome);
    }
    if (!outcome.options.assumeComplete) {
        noteDeniedObjects(outcome, end.record());
    }
}

std::string describeAddonsOff(const Outcome& outcome) {
    std::vector<std::string> titles;
    std::vector<std::string> names;
    for (const AddonState& state : outcome.addons) {
        if (state.present && !state.enabled) {
            titles.push_back(state.title);
            names.push_back(state.name);
        }
    }
    const bool one = names.size() == 1;
    return names.empty()
               ? ""
               : say("{} {} in the cluster, and switched off here; --with {} simulates {}.",
                     listSome(titles, titles.size()), one ? "is" : "are", join(names, ","), one ? "it" : "them");
}

} // namespace whatif
