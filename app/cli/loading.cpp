#include "cli/loading.h"

#include "cli/progress_line.h"
#include "cli/terminal.h"
#include "formats/text_file.h"
#include "live/live_cluster.h"
#include "model/text.h"
#include "scenario/simulate.h"

#include <algorithm>
#include <chrono>
#include <cstdio>

namespace whatif::cli {
namespace {

void relayPluginOutput(std::string_view text) {
    std::fputs(joinEach(split(text, '\n'), "\n", printable).c_str(), stderr);
}

Result<Input> readLive(const Arguments& arguments) {
    LiveTarget target{.kubeconfig = arguments.kubeconfig,
                      .context = arguments.context,
                      .ns = arguments.ns,
                      .interactive = isTerminal(stdin),
                      .onPluginOutput = relayPluginOutput};
    if (arguments.requestTimeout > 0) {
        target.timing.silence = std::chrono::seconds(arguments.requestTimeout);
    }
    return readCluster(target, terminalProgress());
}

Result<void> claimStandardInput(const Arguments& arguments, bool wanted) {
    return wanted && std::ranges::count(arguments.from, "-") > 0 ? failure("standard input can be read only once")
                                                                 : Result<void>();
}

Result<std::vector<Step>> loadCommandAsStep(const Arguments& arguments) {
    const bool readsInput = std::ranges::any_of(
        arguments.words, [](const std::string& word) { return word == "-" || word == "-f-" || word.ends_with("=-"); });
    return claimStandardInput(arguments, readsInput)
        .and_then([&] {
            StepContext context{arguments.namespaceOrDefault()};
            if (readsInput) {
                context.standardInput = readTextFile("-").value_or("");
            }
            return makeStep(arguments.words, context);
        })
        .and_then([&](Step step) -> Result<std::vector<Step>> {
            if (step.verb.empty() || arguments.listsSteps()) {
                return failure("that is not a command: --help lists them, and --do and --steps go with simulate");
            }
            return std::vector{std::move(step)};
        });
}

} // namespace

std::vector<std::string> warningsOf(const Baseline& baseline) {
    std::vector<std::string> warnings = baseline.warnings;
    for (const RejectedObject& rejected : baseline.rejected) {
        warnings.push_back(fmt::format("{}: {} is left out: {}", rejected.where, rejected.object, rejected.message));
    }
    warnings.insert(warnings.end(), baseline.gaps.begin(), baseline.gaps.end());
    return warnings;
}

std::vector<std::string> rejections(const Baseline& baseline) {
    std::vector<std::string> lines;
    lines.reserve(baseline.rejected.size());
    for (const RejectedObject& rejected : baseline.rejected) {
        lines.push_back(fmt::format("{}: {}", rejected.where, rejected.message));
    }
    return lines;
}

Result<Input> loadInput(const Arguments& arguments) {
    if (arguments.from.empty()) {
        return readLive(arguments);
    }
    auto files = loadFiles(arguments.from, {arguments.namespaceOrDefault(), terminalProgress()});
    const auto isNode = [](const LoadedObject& loaded) { return std::holds_alternative<Node>(loaded.object); };
    if (!files || arguments.context.empty()) {
        return files;
    }
    if (std::ranges::any_of(files->objects, isNode)) {
        fmt::print(stderr, "warning: the files hold nodes, so they are the whole cluster and {} is not read\n",
                   printable(arguments.context));
        return files;
    }
    const auto isObservedPod = [](const LoadedObject& loaded) {
        const auto* pod = std::get_if<Pod>(&loaded.object);
        return pod != nullptr && pod->observed;
    };
    if (std::ranges::any_of(files->objects, isObservedPod)) {
        files->origin.gaps.emplace_back("The files hold pods of another moment than the cluster's, which may be gone.");
    }
    // Files without nodes, beside a context that is named, are configuration or manifests for that cluster.
    return readLive(arguments).map([&](Input live) {
        std::ranges::move(files->objects, std::back_inserter(live.objects));
        std::ranges::move(files->rejected, std::back_inserter(live.rejected));
        std::ranges::move(files->warnings, std::back_inserter(live.warnings));
        std::ranges::move(files->origin.gaps, std::back_inserter(live.origin.gaps));
        live.skippedKinds.merge(files->skippedKinds);
        live.unknownFields.merge(files->unknownFields);
        return live;
    });
}

Result<BaselinePtr> baselineFrom(Input input, const Arguments& arguments) {
    auto baseline =
        std::make_shared<const Baseline>(buildBaseline(std::move(input), arguments.options, arguments.minorVersion));
    if (baseline->counts.empty() && !baseline->rejected.empty()) {
        return failure("{}", listSome(rejections(*baseline)));
    }
    return baseline;
}

Result<BaselinePtr> loadBaseline(const Arguments& arguments) {
    return loadInput(arguments).and_then([&](Input input) { return baselineFrom(std::move(input), arguments); });
}

Result<std::vector<Step>> loadListedSteps(const Arguments& arguments, Symbol ns) {
    if (const auto claimed = claimStandardInput(arguments, arguments.stepsFile == "-"); !claimed) {
        return tl::unexpected(claimed.error());
    }
    auto steps = arguments.stepsFile.empty() ? std::vector<Step>() : readSteps(arguments.stepsFile, ns);
    for (const std::string& line : arguments.inlineSteps) {
        steps = steps.and_then([&](std::vector<Step>& earlier) {
            return parseSteps(line, {.ns = ns}).map([&](const std::vector<Step>& more) {
                earlier.insert(earlier.end(), more.begin(), more.end());
                return std::move(earlier);
            });
        });
    }
    return steps;
}

Result<std::vector<Step>> loadSteps(const Arguments& arguments) {
    if (!arguments.playsSteps()) {
        return loadCommandAsStep(arguments);
    }
    return expectOperands(arguments, 0).and_then([&] {
        return loadListedSteps(arguments, arguments.namespaceOrDefault());
    });
}

Result<Outcome> loadStart(const Arguments& arguments) {
    return loadListedSteps(arguments, arguments.namespaceOrDefault()).and_then([&](const std::vector<Step>& steps) {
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
