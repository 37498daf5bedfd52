#include "scenario/step_list.h"

#include "scenario/simulate.h"
#include "scenario/verb.h"

#include <algorithm>

namespace whatif {
namespace {

bool isPodKind(std::string_view name) {
    return findKind(name).value_or(KindName{}).kind == Pod::kind;
}

// Each operand that names a pod, with that pod. It is written pod NAME or pod/NAME, and for evict also NAME or NS/NAME.
std::map<std::string, std::string> podOperands(const Step& step) {
    const std::vector<std::string> targets = splitOperands(step).targets;
    const bool ledByKind = !targets.empty() && isPodKind(targets.front());
    const bool evicts = step.verb == "evict";
    std::map<std::string, std::string> pods;
    for (auto word = targets.begin() + (ledByKind ? 1 : 0); word != targets.end(); ++word) {
        const std::size_t slash = word->find('/');
        if (slash == std::string::npos ? ledByKind || evicts : isPodKind(word->substr(0, slash))) {
            pods[*word] = fmt::format("{}/{}", step.ns, word->substr(slash + 1));
        } else if (evicts) {
            pods[*word] = *word;
        }
    }
    return pods;
}

bool holds(const Cluster& cluster, const std::string& pod) {
    const std::size_t slash = pod.find('/');
    return cluster.findPod(Symbol(pod.substr(0, slash)), pod.substr(slash + 1)).valid();
}

// Those of the pods that were there at any time of the run.
PodNames presentIn(const Outcome& outcome, const PodNames& pods) {
    const Cluster& start = outcome.baseline->cluster;
    PodNames present;
    std::ranges::copy_if(pods, std::inserter(present, present.end()),
                         [&](const std::string& pod) { return holds(start, pod); });
    for (PodId id{static_cast<std::uint32_t>(start.podCapacity())};
         id.index < outcome.after.podCapacity() && present.size() < pods.size(); ++id.index) {
        if (std::string name = outcome.after[id].qualifiedName(); pods.contains(name)) {
            present.insert(std::move(name));
        }
    }
    return present;
}

} // namespace

std::vector<StepEntry> entriesOf(const std::vector<Step>& steps) {
    std::vector<StepEntry> entries;
    std::ranges::transform(steps, std::back_inserter(entries), [](const Step& step) { return StepEntry{step}; });
    return entries;
}

PodNames podsNamedBy(const Step& step) {
    PodNames pods;
    for (const auto& [word, pod] : podOperands(step)) {
        pods.insert(pod);
    }
    return pods;
}

std::optional<Step> withoutPods(const Step& step, const PodNames& gone) {
    Step rest = step;
    for (const auto& [word, pod] : podOperands(step)) {
        if (gone.contains(pod)) {
            std::erase(rest.operands, word);
            rest.words.erase(std::ranges::find(rest.words.rbegin(), rest.words.rend(), word).base() - 1);
        }
    }
    const std::vector<std::string> left = splitOperands(rest).targets;
    const bool namesNothing = left.empty() || (left.size() == 1 && isPodKind(left.front()));
    return rest.operands != step.operands && namesNothing ? std::nullopt : std::optional(std::move(rest));
}

std::vector<Step> stepsToRun(const std::vector<StepEntry>& entries, const PodNames& gone) {
    std::vector<Step> steps;
    for (const StepEntry& entry : entries) {
        if (auto step = entry.enabled ? withoutPods(entry.step, gone) : std::nullopt) {
            steps.push_back(std::move(*step));
        }
    }
    return steps;
}

Outcome replay(const std::shared_ptr<const Baseline>& baseline, const std::vector<StepEntry>& entries, NamedPods& pods,
               const Options& options, const Outcome* earlier, const CancelFlag& cancel) {
    PodNames named;
    for (const StepEntry& entry : entries) {
        named.merge(podsNamedBy(entry.step));
    }
    Outcome outcome = simulate(baseline, stepsToRun(entries, pods.gone), options, earlier, cancel);
    // A step that comes or goes changes which simulated pods the later ones find.
    for (std::size_t pass = 0; pass <= named.size() && !(cancel && *cancel); ++pass) {
        const PodNames present = presentIn(outcome, named);
        pods.seen.insert(present.begin(), present.end());
        PodNames gone;
        std::ranges::copy_if(named, std::inserter(gone, gone.end()),
                             [&](const std::string& pod) { return pods.seen.contains(pod) && !present.contains(pod); });
        if (std::exchange(pods.gone, gone) == gone) {
            break;
        }
        outcome = simulate(baseline, stepsToRun(entries, pods.gone), options, &outcome, cancel);
    }
    return outcome;
}

} // namespace whatif
