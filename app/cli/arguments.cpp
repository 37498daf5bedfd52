#include "cli/arguments.h"

#include "addons/addon.h"
#include "live/live_cluster.h"
#include "model/text.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <variant>

namespace whatif::cli {
namespace {

// The values that are read further once the parser has them.
struct Typed {
    std::string format = "text";
    std::string horizon;
    std::string startUpTime;
    std::string requestTimeout;
    std::string version;
    std::vector<std::string> with;
    std::vector<std::string> without;
};

struct BoundFlag {
    CommonFlag flag;
    std::variant<bool*, int*, std::uint64_t*, std::string*, std::vector<std::string>*> target;
};

// The one list of common flags: the parser, the help, the suggestions and completion all read it.
std::vector<BoundFlag> bindFlags(Arguments& arguments, Typed& typed) {
    Options& options = arguments.options;
    return {
        {{"--from", "PATH", "a file, folder, archive or -, instead of the current context; repeatable"},
         &arguments.from},
        {{"--kubeconfig", "FILE", "as in kubectl"}, &arguments.kubeconfig},
        {{"--context", "NAME", "as in kubectl"}, &arguments.context},
        {{"--request-timeout", "DURATION", "as in kubectl"}, &typed.requestTimeout},
        {{"--namespace", "NAME", "for names and manifests that give none", 'n'}, &arguments.ns},
        {{"--output", "FORMAT", "text, json or markdown; for a snapshot, json or yaml", 'o'}, &typed.format},
        {{"--steps", "FILE", "the steps to run"}, &arguments.stepsFile},
        {{"--do", "STEP", "one more, after those of the file; repeatable"}, &arguments.inlineSteps},
        {{"--seed", "N", "decides ties and races (1)"}, &options.seed},
        {{"--runs", "N", "repeat over N seeds, and say whether the verdict is certain"}, &arguments.runs},
        {{"--horizon", "DURATION", "how long the clock may run after the last step (1h)"}, &typed.horizon},
        {{"--start-up-time", "DURATION", "how long a new pod takes to be Ready (10s)"}, &typed.startUpTime},
        {{"--with", "ADDON[,ADDON]", "simulate add-ons; --with ADDON.KEY=VALUE also sets one of its settings"},
         &typed.with},
        {{"--without", "ADDON[,ADDON]", "leave out add-ons that are on by default"}, &typed.without},
        {{"--strict", "", "a warning makes the verdict unsafe"}, &options.strict},
        {{"--assume-complete", "", "what the input lacks does not exist"}, &options.assumeComplete},
        {{"--kubernetes-version", "1.N", "instead of the version that the cluster reports"}, &typed.version},
        {{"--fixes", "", "search for fixes, and simulate each"}, &arguments.fixes},
        {{"--regressions", "", "only what the steps make worse in the sweeps and the audit"}, &arguments.regressions},
        {{"--all-nodes", "", "explain: every node, not only the nearest misses"}, &arguments.allNodes},
        {{"--events", "", "simulate: print the event log"}, &arguments.events},
        {{"--anonymize", "", "snapshot: replace names consistently"}, &arguments.anonymize},
        {{"--save", "FILE", "snapshot: write it to a file, atomically"}, &arguments.saveAs},
        {{"--help", "", "print this, or the help of the command or step that is named", 'h'}, &arguments.wantsHelp},
        {{"--version", "", "print the version"}, &arguments.wantsVersion}};
}

// The words that are no common flag go into `arguments.words`.
Result<void> parseCommonFlags(int argc, const char* const* argv, Arguments& arguments, Typed& typed) {
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    parser.allow_windows_style_options(false);
    parser.option_defaults()->take_last();
    for (const BoundFlag& bound : bindFlags(arguments, typed)) {
        const auto declare = [&]<class T>(T* target) {
            if constexpr (std::is_same_v<T, bool>) {
                parser.add_flag(bound.flag.spellings(), *target);
            } else if constexpr (std::is_same_v<T, std::vector<std::string>>) {
                parser.add_option(bound.flag.spellings(), *target)->allow_extra_args(false)->take_all();
            } else {
                parser.add_option(bound.flag.spellings(), *target);
            }
        };
        std::visit(declare, bound.target);
    }
    parser.get_option("--steps")->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    parser.get_option("--runs")->check(CLI::Range(1, 10'000));
    try {
        parser.parse(argc, argv);
    } catch (const CLI::Error& error) {
        return failure("{}", error.what());
    }
    // CLI11 leaves the = of -n=shop in the value.
    for (std::string* value : {&arguments.ns, &typed.format}) {
        value->erase(0, value->starts_with('=') ? 1 : 0);
    }
    arguments.words = parser.remaining();
    return {};
}

Result<void> readDuration(std::string_view flag, const std::string& text, Seconds& duration) {
    const auto parsed = text.empty() ? duration : parseDuration(text);
    duration = parsed.value_or(duration);
    return parsed ? Result<void>() : failure("{} takes a duration such as 90s or 2h, not \"{}\"", flag, text);
}

// As in kubectl, a bare number is seconds.
Result<void> readTimeout(const std::string& text, Seconds& timeout) {
    return readDuration("--request-timeout", parseInteger(text) ? text + "s" : text, timeout);
}

Result<void> readVersion(const std::string& text, std::optional<int>& minorVersion) {
    const std::vector<std::string> parts = split(text.substr(text.starts_with('v') ? 1 : 0), '.');
    const auto minor = parts.size() >= 2 && parts.front() == "1" ? parseInteger(parts[1]) : std::nullopt;
    if (minor > 0 && minor < 1000) {
        minorVersion = static_cast<int>(*minor);
    }
    return minorVersion || text.empty()
               ? Result<void>()
               : failure("--kubernetes-version takes a version such as 1.35, not \"{}\"", text);
}

Result<void> readAddons(const std::vector<std::string>& values, bool enabled, AddonChoices& choices) {
    for (const std::string& value : values) {
        if (const auto chosen = chooseByFlag(choices, value, enabled); !chosen) {
            return failure("{}: {}", enabled ? "--with" : "--without", chosen.error());
        }
    }
    return {};
}

Result<void> readFormat(const std::string& text, bool forSnapshot, Format& format) {
    static const std::map<std::string, Format> formats{
        {"text", Format::Text}, {"json", Format::Json}, {"markdown", Format::Markdown}, {"yaml", Format::Yaml}};
    if (forSnapshot && text != "text" && text != "json" && text != "yaml") {
        return failure("a snapshot is json or yaml, not \"{}\"", text);
    }
    if (!formats.contains(text) || (text == "yaml" && !forSnapshot)) {
        return failure("-o is text, json or markdown, not \"{}\"", text);
    }
    format = formats.at(text);
    return {};
}

} // namespace

std::string CommonFlag::spellings() const {
    return letter != 0 ? fmt::format("-{}, {}", letter, name) : std::string(name);
}

std::vector<CommonFlag> commonFlags() {
    Arguments arguments;
    Typed typed;
    std::vector<CommonFlag> flags;
    std::ranges::transform(bindFlags(arguments, typed), std::back_inserter(flags), &BoundFlag::flag);
    return flags;
}

Result<void> expectOperands(const Arguments& arguments, std::size_t most) {
    for (std::size_t index = 1; index < arguments.words.size(); ++index) {
        const std::string& word = arguments.words[index];
        if (word.starts_with('-') || index > most) {
            std::vector<std::string> known;
            std::ranges::transform(commonFlags(), std::back_inserter(known),
                                   [](const CommonFlag& flag) { return std::string(flag.name); });
            return failure("{} does not take \"{}\".{}", arguments.words.front(), word,
                           didYouMean(word.substr(0, word.find('=')), known));
        }
    }
    return arguments.listsSteps() && !arguments.playsSteps() ? failure("--do and --steps go with simulate")
                                                             : Result<void>();
}

Result<Arguments> parseArguments(int argc, const char* const* argv) {
    Arguments arguments;
    Typed typed;
    if (const auto parsed = parseCommonFlags(argc, argv, arguments, typed); !parsed) {
        return tl::unexpected(parsed.error());
    }
    arguments.wantsHelp |= argc == 1 || arguments.words == std::vector<std::string>{"help"};
    const bool runsCommand = !arguments.wantsHelp && !arguments.wantsVersion;
    const bool isSnapshot = !arguments.words.empty() && arguments.words.front() == "snapshot";
    if (runsCommand && arguments.words.empty()) {
        return failure("name a command or a step. --help lists them.");
    }
    if (runsCommand && !isSnapshot && (arguments.anonymize || !arguments.saveAs.empty())) {
        return failure("--anonymize and --save go with snapshot");
    }
    return readFormat(typed.format, isSnapshot, arguments.format)
        .and_then([&] { return readDuration("--horizon", typed.horizon, arguments.options.horizon); })
        .and_then([&] { return readDuration("--start-up-time", typed.startUpTime, arguments.options.startUpTime); })
        .and_then([&] { return readAddons(typed.with, true, arguments.options.addons); })
        .and_then([&] { return readAddons(typed.without, false, arguments.options.addons); })
        .and_then([&] { return readTimeout(typed.requestTimeout, arguments.requestTimeout); })
        .and_then([&] { return readVersion(typed.version, arguments.minorVersion); })
        .map([&] {
            arguments.contextNs = runsCommand && (arguments.from.empty() || !arguments.context.empty())
                                      ? defaultNamespace({arguments.kubeconfig, arguments.context})
                                      : "default";
            return std::move(arguments);
        });
}

} // namespace whatif::cli
