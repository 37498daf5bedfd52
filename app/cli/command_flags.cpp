#include "cli/command_flags.h"

#include "model/text.h"

namespace whatif::cli {
namespace {

constexpr std::array<FlagSpec, 8> drainFlags{{{"ignore-daemonsets"},
                                              {"delete-emptydir-data"},
                                              {"force"},
                                              {"disable-eviction"},
                                              {"pod-selector", true},
                                              {"grace-period", true},
                                              {"timeout", true},
                                              {"skip-wait-for-delete-timeout", true}}};

} // namespace

Result<Step> parseCommand(const Arguments& arguments, const std::vector<FlagSpec>& specs) {
    Step command{.verb = arguments.words.front()};
    if (arguments.runs > 1) {
        return failure("--runs goes with simulate or a step, not with {}", command.verb);
    }
    return parseFlags({arguments.words.begin() + 1, arguments.words.end()}, specs, command).map([&] {
        return command;
    });
}

std::vector<FlagSpec> withDrainFlags(std::vector<FlagSpec> specs) {
    specs.insert(specs.end(), drainFlags.begin(), drainFlags.end());
    return specs;
}

std::vector<std::string> drainFlagsOf(const Step& command) {
    std::vector<std::string> words;
    for (const FlagSpec& flag : drainFlags) {
        if (command.has(flag.name)) {
            const bool plain = !flag.takesValue && command.isOn(flag.name);
            words.push_back(fmt::format("--{}{}", flag.name, plain ? "" : "=" + command.value(flag.name)));
        }
    }
    return words;
}

std::vector<std::string> forwarded(const Step& command, const std::vector<std::string_view>& flags) {
    std::vector<std::string> words;
    for (const std::string_view flag : flags) {
        if (command.has(flag)) {
            words.push_back(fmt::format("--{}={}", flag, join(valuesOf(command, flag), ",")));
        }
    }
    return words;
}

} // namespace whatif::cli
