#include "scenario/script.h"

#include "model/language.h"
#include "model/text.h"
#include "scenario/baseline.h"
#include "scenario/edit_steps.h"
#include "scenario/script_commands.h"
#include "scenario/shell_words.h"
#include "scenario/step_list.h"
#include "simulation/simulation.h"
#include "simulation/workload_state.h"

namespace whatif {
namespace {

// The workloads whose pods the step disturbs and that are predicted to recover from it, by namespace.
std::map<std::string, std::set<std::string>> recoveringWorkloads(const Outcome& outcome, std::size_t step) {
    const Cluster& cluster = outcome.steps[step].checkpoint->cluster();
    std::set<WorkloadId> disturbed;
    for (std::size_t index = 0; index < outcome.events.size(); ++index) {
        const Event& event = outcome.events[index];
        if (std::cmp_equal(event.step, step) && event.pod.index < cluster.podCapacity() &&
            cluster[event.pod].owner.valid()) {
            disturbed.insert(cluster.topOwnerOf(cluster[event.pod].owner));
        }
    }
    std::map<std::string, std::set<std::string>> names;
    for (const WorkloadId id : disturbed) {
        if (!cluster.all<Workload>().contains(id) || effectOfTemplateChange(cluster[id]) != PodEffect::Rolls) {
            continue;
        }
        if (const WorkloadHealth health = healthOf(cluster, id); health.shortfall() == 0 && !health.rollingOut) {
            const Workload& workload = cluster[id];
            names[workload.meta.ns.str()].insert(lowercase(workload.kindName.str()) + "/" + workload.meta.name.str());
        }
    }
    return names;
}

std::string waitsAfter(const Outcome& outcome, std::size_t step, const std::string& context) {
    std::string lines;
    for (const auto& [ns, names] : recoveringWorkloads(outcome, step)) {
        lines += fmt::format("kubectl rollout status {} -n {} --timeout=10m{}\n", joinEach(names, " ", shellQuoted),
                             shellQuoted(ns), context.empty() ? "" : " " + shellQuoted("--context=" + context));
    }
    return lines;
}

// A StatefulSet's pods and bare pods get the same names on a real cluster; the others end in chance letters.
std::vector<std::string> madeUpPodsOf(const Outcome& outcome, const Step& step) {
    const PodNames named = podsNamedBy(step);
    std::vector<std::string> madeUp;
    for (PodId id{0}; !named.empty() && id.index < outcome.after.podCapacity(); ++id.index) {
        const Pod& pod = outcome.after[id];
        const bool byChance = !pod.observed && !pod.controller.empty() && pod.controller.kind.str() != "StatefulSet";
        if (byChance && named.contains(pod.qualifiedName())) {
            madeUp.push_back(pod.qualifiedName());
        }
    }
    return madeUp;
}

std::vector<std::string> warningsFor(const Outcome& outcome, std::size_t index, const StepCommands& commands) {
    const StepOutcome& ran = outcome.steps[index];
    std::vector<std::string> warnings;
    if (!commands.caveat.empty()) {
        warnings.push_back(say("Step {} {}.", index + 1, commands.caveat));
    }
    if (ran.result != StepResult::Ok) {
        warnings.push_back(say("Step {} is predicted to be {}.", index + 1, translated(stepResultName(ran.result))));
    }
    for (const std::string& pod : madeUpPodsOf(outcome, ran.step)) {
        warnings.push_back(say("Step {} names the simulated pod {}, which will have another name on a real "
                               "cluster.",
                               index + 1, pod));
    }
    return warnings;
}

} // namespace

std::string kubectlLines(const std::vector<Step>& steps) {
    return joinEach(steps, "\n", [](const Step& step) { return commandsFor(step).text; });
}

Script exportScript(const Outcome& outcome, std::string_view clusterName, const std::string& context) {
    Script script;
    std::string body;
    for (std::size_t index = 0; index < outcome.steps.size(); ++index) {
        const StepOutcome& ran = outcome.steps[index];
        const StepCommands commands = commandsFor(ran.step, context);
        body += "\n" + shellComment(say("Step {}. Predicted: {}", index + 1, ran.brief)) + "\n";
        for (std::string& warning : warningsFor(outcome, index, commands)) {
            body += shellComment(say("WARNING: {}", warning)) + "\n";
            script.warnings.push_back(std::move(warning));
        }
        body += commands.text + "\n" + (commands.runs ? waitsAfter(outcome, index, context) : "");
    }
    std::string head = say("Steps tried with kubewhatif on {}.\nPredicted: {}. {}\n\n"
                           "This changes a real cluster: {}. It stops at the first command that fails.",
                           clusterName, translated(verdictName(outcome.verdict)), outcome.headline,
                           context.empty() ? say("that of kubectl's current context") : say("the context {}", context));
    if (!script.warnings.empty()) {
        head += say("\nRead the {} below first.", counted(std::ssize(script.warnings), "warning"));
    }
    script.text = fmt::format("#!/usr/bin/env bash\n{}\nset -euo pipefail\n{}", shellComment(head), body);
    return script;
}

} // namespace whatif
