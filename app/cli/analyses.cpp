#include "cli/analyses.h"

#include "cli/loading.h"
#include "model/text.h"
#include "scenario/simulate.h"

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

Result<Outcome> loadStart(const Arguments& arguments) {
    Arguments asSimulate = arguments;
    asSimulate.words = {"simulate"};
    return loadSteps(asSimulate).and_then([&](const std::vector<Step>& steps) {
        return loadBaseline(arguments).and_then([&](const BaselinePtr& baseline) -> Result<Outcome> {
            Outcome start = simulate(baseline, steps, arguments.options);
            const auto refused = std::ranges::find(start.steps, StepResult::Refused, &StepOutcome::result);
            if (refused != start.steps.end()) {
                return failure("the step \"{}\" is refused: {}", refused->step.command(), refused->message);
            }
            return start;
        });
    });
}

std::vector<std::string> warningsAbout(const Outcome& start) {
    std::vector<std::string> warnings = rejections(*start.baseline);
    if (start.verdict == Verdict::Unsafe) {
        warnings.push_back("the steps that come first are unsafe in themselves: " + start.headline);
    }
    return warnings;
}

} // namespace whatif::cli
