#include "cli/commands.h"

#include "model/text.h"

namespace whatif::cli {
namespace {

const auto& allCommands() {
    static const std::map<std::string, Result<Reply> (*)(const Arguments&)> commands{
        {"summary", runSummary},   {"explain", runExplain}, {"simulate", runSimulate},
        {"snapshot", runSnapshot}, {"sweep", runSweep},     {"upgrade", runUpgrade},
        {"audit", runAudit},       {"compare", runCompare}, {"lesson", runLesson},
    };
    return commands;
}

} // namespace

std::vector<std::string> commandNames() {
    std::vector<std::string> names;
    for (const auto& entry : allCommands()) {
        names.push_back(entry.first);
    }
    return names;
}

Result<Reply> runCommand(const Arguments& arguments) {
    const auto& commands = allCommands();
    const std::string& command = arguments.words.front();
    const auto found = commands.find(command);
    if (arguments.regressions && found != commands.end()) {
        return command == "simulate" ? runReview(arguments)
                                     : failure("--regressions goes with simulate or a step, not with {}", command);
    }
    if (found != commands.end()) {
        return found->second(arguments);
    }
    if (const auto meant = nearestName(command, commandNames())) {
        return failure("\"{}\" is not a command. Did you mean {}?", command, *meant);
    }
    return arguments.regressions ? runReview(arguments) : runSimulate(arguments);
}

std::string_view commandHelp(std::string_view command) {
    static const std::map<std::string_view, std::string_view> texts{
        {"sweep", R"(kubectl whatif sweep nodes | zones     each node drained, or each zone failed, in turn

  -l, --selector SELECTOR      only these nodes
  --fail                       fail each node instead of draining it
  --min-ready KIND/NAME=N      the Ready pods that it must keep: a count, a percentage or quorum; repeatable
  --like NODE                  the shape of any nodes to add
  --do STEP, --steps FILE      what to do first, such as a fix

A drain has --ignore-daemonsets --delete-emptydir-data --force, and takes drain's other flags.
)"},
        {"upgrade", R"(kubectl whatif upgrade -l SELECTOR     a whole pool replaced, wave by wave

  --surge N|N%                 new nodes added before a wave drains (1, or 0 with --max-unavailable alone)
  --max-unavailable N|N%       nodes drained before their successors exist (0)
  --cordon-first               cordon the whole pool at the start
  --order auto|name|zone       auto is by name, unless only another order finishes
  --force-on-timeout           delete the pods that outlast a drain's --timeout (1h)
  --to-version VERSION         nodes that run it are done (the pool's newest minor version, if it has two)
  --like NODE                  new nodes copy this one, and not the one that each replaces
  --allocatable cpu=8,pods=58  their size and slots
  --label KEY=VALUE|KEY-       their labels; repeatable
  --taint KEY=VALUE:EFFECT|KEY-  their taints; repeatable
  --zone A,B                   their zones, dealt out in turn
  --node-start-time DURATION   for the estimate (3m)
  --since SNAPSHOT             only the blockers that have come or gone since then
  --quick                      try no other strategy, and no fix
  --print-steps                print the plan as a file for --steps
  --do STEP, --steps FILE      what to do first, such as a fix

A drain has --ignore-daemonsets --delete-emptydir-data --force, and takes drain's other flags.
)"},
        {"compare", R"(kubectl whatif compare     Cluster Autoscaler beside Karpenter, and beside neither

  --do STEP, --steps FILE      the scenario; without one, what each makes of the cluster as it is
  --with ADDON.KEY=VALUE       a setting, such as cluster-autoscaler.max.general=10 or cost.instance-types=FILE
)"},
        {"lesson", R"(kubectl whatif lesson [FILE | NAME]     checks a lesson, or lists those that are bundled

  --steps FILE, --do STEP      mark a learner's answer instead: steps, or a saved scenario
  --print                      print the lesson's file, to start one's own from
)"},
        {"audit", R"(kubectl whatif audit     risks that are latent now, in every namespace

  --checklist                  the production checklist of each workload
  --fixes                      simulate a fix for every risk, not only the first twelve
  --do STEP, --steps FILE      what to do first, such as a fix
)"}};
    const auto found = texts.find(command);
    return found == texts.end() ? std::string_view() : found->second;
}

} // namespace whatif::cli
