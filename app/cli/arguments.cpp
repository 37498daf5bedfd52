#include "cli/arguments.h"

#include "addons/addon.h"
#include "cli/commands.h"
#include "live/live_cluster.h"
#include "model/text.h"
#include "scenario/step.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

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

Flags:
  --from PATH                  a file, folder, archive or -, instead of the current context; repeatable
  --kubeconfig FILE, --context NAME, --request-timeout DURATION     as in kubectl
  -n, --namespace NAME         for names and manifests that give none
  -o, --output FORMAT          text, json or markdown; for a snapshot, json or yaml
  --seed N                     decides ties and races (1)
  --runs N                     repeat over N seeds, and say whether the verdict is certain
  --horizon DURATION           how long the clock may run after the last step (1h)
  --start-up-time DURATION     how long a new pod takes to be Ready (10s)
  --with ADDON[,ADDON]         simulate add-ons; --with ADDON.KEY=VALUE also sets one of its settings
  --without ADDON[,ADDON]      leave out add-ons that are on by default
  --strict                     a warning makes the verdict unsafe
  --assume-complete            what the input lacks does not exist
  --kubernetes-version 1.N     instead of the version that the cluster reports
  --fixes                      search for fixes, and simulate each
  --regressions                only what the steps make worse in the sweeps and the audit
  --all-nodes                  explain: every node, not only the nearest misses
  --events                     simulate: print the event log
  --anonymize                  snapshot: replace names consistently
  --save FILE                  snapshot: write it to a file, atomically

COMMAND --help lists the flags of sweep, upgrade and audit; configure --help lists the add-ons and their settings.
Exit status: 0 safe or nothing found, 1 unsafe or something found, 2 bad usage or input, 3 unknown.

Steps:
)";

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

std::string helpText(const std::vector<std::string>& words) {
    if (const std::string_view own = words.empty() ? "" : commandHelp(words.front()); !own.empty()) {
        return std::string(own);
    }
    std::string steps;
    std::string asked;
    for (const VerbHelp& verb : verbHelp()) {
        steps += fmt::format("  {}\n", verb.usage);
        asked += !words.empty() && verb.name.starts_with(words.front()) ? fmt::format("kubectl whatif {}\n", verb.usage)
                                                                        : "";
    }
    asked += !words.empty() && words.front() == "configure" ? addonsHelp() : "";
    return asked.empty() ? std::string(usage) + steps : asked;
}

Result<void> expectOperands(const Arguments& arguments, std::size_t most) {
    for (std::size_t index = 1; index < arguments.words.size(); ++index) {
        const std::string& word = arguments.words[index];
        if (word.starts_with('-') || index > most) {
            return failure(
                "{} does not take \"{}\".{}", arguments.words.front(), word,
                didYouMean(word.substr(0, word.find('=')),
                           {"--from", "--namespace", "--output", "--seed", "--horizon", "--strict", "--assume-complete",
                            "--all-nodes", "--do", "--steps", "--events", "--kubeconfig", "--context", "--fixes",
                            "--with", "--without", "--runs", "--regressions", "--anonymize"}));
        }
    }
    const bool hasSteps = !arguments.inlineSteps.empty() || !arguments.stepsFile.empty();
    return hasSteps && !arguments.playsSteps() ? failure("--do and --steps go with simulate") : Result<void>();
}

Result<Arguments> parseArguments(int argc, const char* const* argv) {
    Arguments arguments;
    std::string format = "text";
    std::string horizon;
    std::string startUpTime;
    std::string requestTimeout;
    std::string version;
    std::vector<std::string> with;
    std::vector<std::string> without;

    bool help = false;
    bool showVersion = false;

    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    parser.allow_windows_style_options(false);
    parser.option_defaults()->take_last();
    parser.add_option("--from", arguments.from)->allow_extra_args(false)->take_all();
    parser.add_option("--do", arguments.inlineSteps)->allow_extra_args(false)->take_all();
    parser.add_option("--with", with)->allow_extra_args(false)->take_all();
    parser.add_option("--without", without)->allow_extra_args(false)->take_all();
    parser.add_option("--steps", arguments.stepsFile)->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    parser.add_option("-n,--namespace", arguments.ns);
    parser.add_option("-o,--output", format);
    parser.add_option("--seed", arguments.options.seed);
    parser.add_option("--horizon", horizon);
    parser.add_option("--start-up-time", startUpTime);
    parser.add_option("--kubernetes-version", version);
    parser.add_option("--kubeconfig", arguments.kubeconfig);
    parser.add_option("--context", arguments.context);
    parser.add_option("--request-timeout", requestTimeout);
    parser.add_option("--save", arguments.saveAs);
    parser.add_option("--runs", arguments.runs)->check(CLI::Range(1, 10'000));
    parser.add_flag("--fixes", arguments.fixes);
    parser.add_flag("--regressions", arguments.regressions);
    parser.add_flag("--anonymize", arguments.anonymize);
    parser.add_flag("--strict", arguments.options.strict);
    parser.add_flag("--assume-complete", arguments.options.assumeComplete);
    parser.add_flag("--all-nodes", arguments.allNodes);
    parser.add_flag("--events", arguments.events);
    parser.add_flag("-h,--help", help);
    parser.add_flag("--version", showVersion);
    try {
        parser.parse(argc, argv);
    } catch (const CLI::Error& error) {
        return failure("{}", error.what());
    }
    // CLI11 leaves the = of -n=shop in the value.
    for (std::string* value : {&arguments.ns, &format}) {
        value->erase(0, value->starts_with('=') ? 1 : 0);
    }
    arguments.words = parser.remaining();
    if (showVersion) {
        arguments.reply = "kubectl-whatif " KUBEWHATIF_VERSION "\n";
    } else if (help || argc == 1 || arguments.words == std::vector<std::string>{"help"}) {
        arguments.reply = helpText(arguments.words);
    } else if (arguments.words.empty()) {
        return failure("name a command or a step. --help lists them.");
    } else if (arguments.words.front() != "snapshot" && (arguments.anonymize || !arguments.saveAs.empty())) {
        return failure("--anonymize and --save go with snapshot");
    }
    return readFormat(format, !arguments.words.empty() && arguments.words.front() == "snapshot", arguments.format)
        .and_then([&] { return readDuration("--horizon", horizon, arguments.options.horizon); })
        .and_then([&] { return readDuration("--start-up-time", startUpTime, arguments.options.startUpTime); })
        .and_then([&] { return readAddons(with, true, arguments.options.addons); })
        .and_then([&] { return readAddons(without, false, arguments.options.addons); })
        .and_then([&] { return readTimeout(requestTimeout, arguments.requestTimeout); })
        .and_then([&] { return readVersion(version, arguments.minorVersion); })
        .map([&] {
            arguments.contextNs = (arguments.from.empty() || !arguments.context.empty()) && arguments.reply.empty()
                                      ? defaultNamespace({arguments.kubeconfig, arguments.context})
                                      : "default";
            return std::move(arguments);
        });
}

} // namespace whatif::cli
