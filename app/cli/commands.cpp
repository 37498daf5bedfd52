#include "cli/commands.h"

#include "model/text.h"

namespace whatif::cli {

Result<Reply> runCommand(const Arguments& arguments) {
    static const std::map<std::string, Result<Reply> (*)(const Arguments&)> commands{
        {"summary", runSummary},
        {"explain", runExplain},
        {"simulate", runSimulate},
        {"snapshot", runSnapshot},
    };
    const std::string& command = arguments.words.front();
    if (const auto found = commands.find(command); found != commands.end()) {
        return found->second(arguments);
    }
    std::vector<std::string> names;
    names.reserve(commands.size());
    for (const auto& entry : commands) {
        names.push_back(entry.first);
    }
    if (const auto meant = nearestName(command, names)) {
        return failure("\"{}\" is not a command. Did you mean {}?", command, *meant);
    }
    return runSimulate(arguments);
}

} // namespace whatif::cli
