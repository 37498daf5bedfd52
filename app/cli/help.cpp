#include "cli/help.h"

#include "addons/addon.h"
#include "cli/arguments.h"
#include "scenario/step.h"

#include <map>

namespace whatif::cli {
namespace {

constexpr std::string_view usage =
    R"(What would Kubernetes do? It reads your cluster or a dump, and never writes to a cluster.

Usage:
  kubectl whatif STEP                          any one step, as a command
  kubectl whatif explain [POD | KIND/NAME]     why it is Pending, and what would fix it
  kubectl whatif simulate [--do STEP]... [--steps FILE]
  kubectl whatif sweep nodes | zones           each node drained, or each zone failed, in turn
  kubectl whatif upgrade -l SELECTOR           a whole pool replaced
  kubectl whatif audit                         risks that are latent now
  kubectl whatif compare [--do STEP]...        Cluster Autoscaler beside Karpenter
  kubectl whatif summary                       what was loaded, and what is missing
  kubectl whatif snapshot                      the cluster as one scrubbed List
  kubectl whatif lesson [FILE] [--steps FILE]  check a lesson, or mark an answer to it

Examples:
  kubectl whatif drain general-a1 --ignore-daemonsets
  kubectl whatif explain deploy/reports -n analytics
  kubectl whatif snapshot > prod.json
  helm template shop ./chart | kubectl whatif apply -f - --regressions --from prod.json

)";

constexpr std::string_view afterFlags = R"(
COMMAND --help lists a command's own flags; configure --help lists the add-ons and their settings.
Exit status: 0 safe or nothing found, 1 unsafe or something found, 2 bad usage or input, 3 unknown.
)";

// Empty for a command that has no flags of its own. Completion offers those that are named here.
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

std::string addonsHelp() {
    std::string text = "\nEach add-on takes enabled=true or enabled=false, and these settings:\n";
    for (const Addon& addon : allAddons()) {
        text += fmt::format("\n{}: {}, {} by default\n", addon.name, addon.title, addon.onByDefault ? "on" : "off");
        for (const AddonSetting& setting : addon.settings) {
            text += fmt::format("  {:<44} {}\n", fmt::format("{}={}", setting.key, setting.fallback), setting.help);
        }
    }
    return text;
}

} // namespace

std::string programHelp() {
    std::string text = fmt::format("{}Flags:\n", usage);
    for (const CommonFlag& flag : commonFlags()) {
        text += fmt::format("  {:<28} {}\n", fmt::format("{} {}", flag.spellings(), flag.value), flag.meaning);
    }
    text += fmt::format("{}\nSteps:\n", afterFlags);
    for (const VerbHelp& verb : verbHelp()) {
        text += fmt::format("  {}\n", verb.usage);
    }
    return text;
}

std::string helpOn(const std::string& command) {
    if (const std::string_view own = commandHelp(command); !own.empty() || command.empty()) {
        return std::string(own);
    }
    std::string text;
    for (const VerbHelp& verb : verbHelp()) {
        text += verb.name.starts_with(command) ? fmt::format("kubectl whatif {}\n", verb.usage) : "";
    }
    return command == "configure" ? text + addonsHelp() : text;
}

} // namespace whatif::cli
