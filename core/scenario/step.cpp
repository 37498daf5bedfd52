#include "scenario/step.h"

#include "model/language.h"
#include "model/text.h"
#include "scenario/shell_words.h"
#include "scenario/step_files.h"
#include "scenario/verb.h"

#include <algorithm>

namespace whatif {
namespace {

constexpr std::size_t longestScript = std::size_t{64} << 20;

// kubectl's own flags, which any step may carry. Only the namespace and --dry-run change the outcome.
constexpr std::array<FlagSpec, 11> commonFlags{{{"namespace", true, 'n'},
                                                {"dry-run"},
                                                {"context", true},
                                                {"kubeconfig", true},
                                                {"cluster", true},
                                                {"output", true, 'o'},
                                                {"v", true, 'v'},
                                                {"request-timeout", true},
                                                {"field-manager", true},
                                                {"record"},
                                                {"as", true}}};

bool onlyReads(const std::vector<std::string>& words) {
    static constexpr std::array reading{"get",          "describe",      "logs",         "top",  "explain",
                                        "version",      "events",        "diff",         "auth", "config",
                                        "cluster-info", "api-resources", "api-versions", "echo", "watch"};
    const std::string second = words.size() > 1 ? words[1] : "";
    const auto isCondition = [](const std::string& word) { return word.starts_with("--for"); };
    return std::ranges::count(reading, words.front()) > 0 ||
           (words.front() == "rollout" && (second == "status" || second == "history")) ||
           (words.front() == "set" &&
            (second.starts_with("-e") || second.starts_with("-u") || second == "-x" || second == "-o")) ||
           (words.front() == "wait" && std::ranges::any_of(words, isCondition));
}

// How many words the common flag that starts with this one takes up; 0 when it is none.
std::size_t commonFlagLength(const std::string& word) {
    for (const FlagSpec& flag : commonFlags) {
        const std::string name = fmt::format("--{}", flag.name);
        const std::string letter{'-', flag.letter};
        if (word == name || word == letter) {
            return flag.takesValue ? 2 : 1;
        }
        if (word.starts_with(name + "=") || word.starts_with(letter)) {
            return 1;
        }
    }
    return 0;
}

// Brings the first two words that are not flags to the front: -n shop rollout --context prod restart.
std::vector<std::string> verbFirst(std::vector<std::string> words) {
    for (std::size_t place = 0; place < 2; ++place) {
        std::size_t at = place;
        while (at < words.size() && words[at].starts_with('-')) {
            const std::size_t length = commonFlagLength(words[at]);
            if (length == 0 && place > 0) {
                return words; // what follows may be its value
            }
            at += std::max<std::size_t>(1, length);
        }
        for (; at < words.size() && at > place; --at) {
            std::swap(words[at], words[at - 1]);
        }
    }
    return words;
}

// Takes the verb's one or two words off the front.
Result<const Verb*> takeVerb(std::vector<std::string>& words) {
    words.front() = words.front() == "sleep" ? "wait" : words.front();
    const std::string second = words.size() > 1 ? words[1] : "";
    const std::string both = words.front() + " " + (second == "poddisruptionbudget" ? "pdb" : second);
    for (const std::string& name : {both, words.front()}) {
        if (const Verb* verb = findVerb(name)) {
            words.erase(words.begin(), words.begin() + (name == both ? 2 : 1));
            return verb;
        }
    }
    std::vector<std::string> known;
    std::ranges::transform(allVerbs(), std::back_inserter(known),
                           [](const Verb& verb) { return std::string(verb.name); });
    const bool family =
        std::ranges::any_of(known, [&](const std::string& name) { return name.starts_with(words.front() + " "); });
    const std::string typed = family ? both : words.front();
    const std::string hint = didYouMean(typed, known);
    return failure("\"{}\" is not a step.{}", typed,
                   hint.empty() ? say(" The steps are {}.", listSome(known, known.size())) : hint);
}

// The one pipe that runbooks use to feed kubectl: cat <<EOF | kubectl apply -f -
void dropFeedingCat(ShellCommand& command) {
    std::vector<std::string>& words = command.words;
    if (command.hereDocument && words.size() > 2 && words[0] == "cat" && words[1] == "|" &&
        std::ranges::count(words, "|") == 1) {
        words.erase(words.begin(), words.begin() + 2);
        command.unsupported.clear();
    }
}

// What a reading verb leads to is dropped with it, so that must only read as well. These do not:
// get ... | xargs kubectl drain, watch kubectl delete, and echo "$(kubectl drain ...)".
bool canBeSkipped(const std::vector<std::string>& words) {
    for (auto word = words.begin(); word != words.end(); ++word) {
        const bool runsMore = *word == "kubectl" && word + 1 != words.end();
        if (*word == "xargs" || (runsMore && !onlyReads(verbFirst({word + 1, words.end()})))) {
            return false;
        }
    }
    const auto writes = [](const std::string& word) {
        return findVerb(word) != nullptr || word == "replace" || word.ends_with("xargs") || word == "sh" ||
               word == "bash";
    };
    const auto substitutes = [](const std::string& word) {
        const std::size_t inner = word.find("$(");
        return inner != std::string::npos &&
               std::ranges::any_of(split(word.substr(inner), ' '),
                                   [](const std::string& part) { return findVerb(part) != nullptr; });
    };
    return onlyReads(verbFirst(words)) && std::none_of(std::ranges::find(words, "|"), words.end(), writes) &&
           std::ranges::none_of(words, substitutes);
}

Result<Step> toStep(ShellCommand command, const StepContext& context) {
    dropFeedingCat(command);
    Step step{.words = std::move(command.words), .ns = context.ns};
    for (const std::string_view lead : {"$", "kubectl", "whatif"}) {
        if (step.words.size() > 1 && step.words.front() == lead) {
            step.words.erase(step.words.begin());
        }
    }
    std::vector<std::string> words = verbFirst(step.words);
    if (command.coloured) {
        return failure("the step holds a terminal's colour codes; save it as plain text");
    }
    if (words.empty()) {
        return failure("the step is empty");
    }
    const auto setsNamespace = [](const std::string& word) {
        return word.starts_with("--namespace") || word.starts_with("-n");
    };
    if (words.front() == "config" && std::ranges::count(words, "set-context") > 0 &&
        std::ranges::any_of(words, setsNamespace)) {
        return failure("a step cannot change the namespace of later ones. Give each of them -n.");
    }
    if (canBeSkipped(step.words)) {
        return step;
    }
    if (!command.unsupported.empty()) {
        return failure("{} needs a shell, and nothing is ever run here. Write the step out in full.",
                       command.unsupported);
    }
    const auto verb = takeVerb(words);
    if (!verb) {
        return tl::unexpected(verb.error());
    }
    step.verb = (*verb)->name;
    std::vector<FlagSpec> specs = (*verb)->flags;
    specs.insert(specs.end(), commonFlags.begin(), commonFlags.end());
    return parseFlags(std::move(words), specs, step)
        .and_then([&] { return readStepFiles(step, command.hereDocument, context); })
        .map([&] {
            step.ns = step.value("namespace").empty() ? step.ns : Symbol(step.value("namespace"));
            return std::move(step);
        });
}

} // namespace

std::string Step::command() const {
    return joinEach(words, " ", shellQuoted);
}

std::string Step::print() const {
    const auto fed = std::ranges::find(files, "-", &File::name);
    if (fed == files.end()) {
        return command();
    }
    return command() + hereDocument(fed->text);
}

std::string Step::value(std::string_view flag) const {
    const auto found = flags.find(flag);
    return found == flags.end() || found->second.empty() ? std::string() : found->second.back();
}

bool Step::isOn(std::string_view flag) const {
    const std::string given = lowercase(value(flag));
    return given == "true" || given == "t" || given == "1";
}

Result<std::vector<Step>> parseSteps(std::string_view text, const StepContext& context, std::string_view fileName) {
    const auto located = [&](int line, const std::string& message) {
        return fileName.empty() ? failure("{}", message) : failure("{}:{}: {}", fileName, line, message);
    };
    if (text.size() > longestScript) {
        return located(1, say("the steps are longer than the limit of {} MiB", longestScript >> 20));
    }
    auto commands = splitScript(text);
    if (!commands) {
        return located(commands.error().line, commands.error().message);
    }
    std::vector<Step> steps;
    for (ShellCommand& command : *commands) {
        const int line = command.line;
        auto step = toStep(std::move(command), context);
        if (!step) {
            return located(line, step.error());
        }
        steps.push_back(std::move(*step));
    }
    return steps;
}

Result<Step> makeStep(std::vector<std::string> words, const StepContext& context) {
    return toStep({.words = std::move(words), .hereDocument = context.standardInput}, context);
}

std::vector<VerbHelp> verbHelp() {
    std::vector<VerbHelp> help;
    std::ranges::transform(allVerbs(), std::back_inserter(help),
                           [](const Verb& verb) { return VerbHelp{verb.name, verb.usage}; });
    return help;
}

} // namespace whatif
