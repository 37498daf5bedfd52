#include "cli/completion.h"

#include "addons/addon.h"
#include "cli/commands.h"
#include "cli/help.h"
#include "live/live_cluster.h"
#include "model/text.h"
#include "scenario/step.h"

#include <set>

namespace whatif::cli {
namespace {

using Choices = std::set<std::string>;

// A command's own are read from its help, so that only those that users are told of are offered.
Choices flagsFor(const std::string& command) {
    Choices choices;
    for (const CommonFlag& flag : commonFlags()) {
        choices.emplace(flag.name);
    }
    const std::string help = helpOn(command);
    for (std::size_t start = help.find("--"); start != std::string::npos; start = help.find("--", start + 2)) {
        const std::size_t end = help.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", start);
        choices.insert(help.substr(start, end - start));
    }
    return choices;
}

Choices valuesAfter(const std::string& flag, const std::vector<std::string>& before) {
    Choices choices;
    if (flag == "-o" || flag == "--output") {
        choices = before.front() == "snapshot" ? Choices{"json", "yaml"} : Choices{"text", "json", "markdown"};
    } else if (flag == "--with" || flag == "--without" || flag == "configure") {
        for (const Addon& addon : allAddons()) {
            choices.emplace(addon.name);
        }
    } else if (flag == "--context") {
        const auto file = std::ranges::find(before, "--kubeconfig");
        const auto contexts = listContexts(file != before.end() ? *std::next(file) : std::string());
        for (const ContextInfo& context : contexts.value_or(std::vector<ContextInfo>())) {
            choices.insert(printable(context.name));
        }
    } else if (flag == "sweep") {
        choices = {"nodes", "zones"};
    }
    return choices;
}

// The commands and verbs, or the second words of verbs such as "rollout restart".
Choices wordsAfter(const std::string& first) {
    const std::vector<std::string> commands = first.empty() ? commandNames() : std::vector<std::string>();
    Choices choices(commands.begin(), commands.end());
    for (const VerbHelp& verb : verbHelp()) {
        const std::vector<std::string> words = split(verb.name, ' ');
        if (first.empty() || (words.front() == first && words.size() > 1)) {
            choices.insert(words[first.empty() ? 0 : 1]);
        }
    }
    return choices;
}

} // namespace

std::string completions(std::vector<std::string> typed) {
    const std::string partial = typed.empty() ? std::string() : typed.back();
    typed.resize(std::max<std::size_t>(typed.size(), 1) - 1);
    const std::string first = typed.empty() ? std::string() : typed.front();
    Choices choices = partial.starts_with('-') ? flagsFor(first) : typed.size() <= 1 ? wordsAfter(first) : Choices();
    if (!typed.empty() && !partial.starts_with('-')) {
        choices.merge(valuesAfter(typed.back(), typed));
    }
    std::string lines;
    for (const std::string& choice : choices) {
        lines += choice.starts_with(partial) ? choice + '\n' : "";
    }
    return lines;
}

} // namespace whatif::cli
