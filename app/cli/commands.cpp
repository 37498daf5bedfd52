#include "cli/commands.h"

#include "cli/help.h"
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
    if (arguments.wantsVersion) {
        return Reply{"kubectl-whatif " KUBEWHATIF_VERSION "\n"};
    }
    if (arguments.wantsHelp) {
        const std::string own = arguments.words.empty() ? "" : helpOn(arguments.words.front());
        return Reply{own.empty() ? programHelp() : own};
    }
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

} // namespace whatif::cli
