#include "arguments.h"

#include "addons/addon.h"
#include "language/languages.h"
#include "lessons/lesson_file.h"
#include "model/text.h"
#include "scenario/scenario_file.h"

#include <CLI/CLI.hpp>

namespace whatif {
namespace {

QSize readSize(const std::string& text) {
    const std::vector<std::string> parts = split(text, 'x');
    const std::int64_t width = parts.size() == 2 ? parseInteger(parts[0]).value_or(0) : 0;
    const std::int64_t height = parts.size() == 2 ? parseInteger(parts[1]).value_or(0) : 0;
    if (width < 800 || height < 500 || width > 8192 || height > 8192) {
        throw CLI::ValidationError("--size", "give WIDTHxHEIGHT, from 800x500 to 8192x8192");
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

Seconds readHorizon(const std::string& text) {
    if (const auto duration = parseDuration(text)) {
        return *duration;
    }
    throw CLI::ValidationError("--horizon", "give a duration such as 90s, 30m or 2h");
}

std::string readLanguage(const std::string& text) {
    if (text != "system" && ui::languageAmong({QString::fromStdString(text)}).isEmpty()) {
        throw CLI::ValidationError("--language",
                                   "give " + ui::offeredLanguages().join(", ").toStdString() + " or system");
    }
    return text;
}

void addAddonFlag(CLI::App& app, const char* name, const char* help, Options& options, bool enabled) {
    const auto choose = [name, enabled, &options](const std::vector<std::string>& values) {
        for (const std::string& value : values) {
            if (const auto chosen = chooseByFlag(options.addons, value, enabled); !chosen) {
                throw CLI::ValidationError(name, printable(chosen.error()));
            }
        }
    };
    app.add_option_function<std::vector<std::string>>(name, choose, help)->type_name("ADDON")->allow_extra_args(false);
}

void addParsedOption(CLI::App& app, const char* names, const char* type, const char* help,
                     const std::function<void(const std::string&)>& read) {
    app.add_option_function<std::string>(names, read, help)->type_name(type);
}

void addOpeningOptions(CLI::App& app, WindowArguments& arguments, std::vector<std::string>& morePaths) {
    ui::OpenRequest& request = arguments.request;
    app.add_option("PATH", request.paths, "Dumps, manifests, a scenario or a lesson: files, folders, archives or -")
        ->type_name("");
    app.add_option("--from", morePaths, "The same as a PATH; repeatable")->type_name("PATH")->allow_extra_args(false);
    app.add_option("--context", request.context, "Connect to this context, and keep the map current")
        ->type_name("NAME")
        ->excludes("--from");
    app.add_option("--kubeconfig", request.kubeconfig, "As in kubectl")->type_name("FILE");
    app.add_option("--example", request.example, "A bundled cluster, such as production or small")
        ->type_name("NAME")
        ->excludes("PATH", "--from", "--context");
    app.add_option("--lesson", arguments.lesson, "A lesson's file, or a bundled one such as budgets")
        ->type_name("NAME_OR_FILE")
        ->excludes("PATH", "--from", "--context", "--example");
    app.add_flag("--welcome", arguments.welcome, "Open nothing, as when no argument is given");
    app.add_option("--steps", request.stepsFile, "Steps to run, one a line")->type_name("FILE");
    app.add_option("--do", request.typedSteps, "One more step, after those of --steps; repeatable")
        ->type_name("STEP")
        ->allow_extra_args(false);
    app.add_option("--select", request.select, "pod/NAMESPACE/NAME or node/NAME")->type_name("OBJECT");
    app.add_option("--cycle", arguments.cycleStage,
                   "Step through the selected pod's scheduling, from a stage such as Filter or Score/ImageLocality")
        ->type_name("STAGE")
        ->needs("--select");
}

void addOutputOptions(CLI::App& app, WindowArguments& arguments) {
    app.add_option("--screenshot", arguments.screenshot, "Save a picture of the window and exit; needs no display")
        ->type_name("OUT.png");
    app.add_option("--export-script", arguments.script, "Save the steps as a script of kubectl commands, and exit")
        ->type_name("OUT.sh");
    app.add_option("--export-report", arguments.report, "Save a report, as HTML or Markdown, and exit")
        ->type_name("OUT.html|OUT.md");
    app.add_option("--map", arguments.mapOptions,
                   "Set a control of the map for the picture, such as colour=qos; repeatable")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
    app.add_flag("--large-text", arguments.largeText, "For a projector");
    addParsedOption(app, "--size", "WxH", "The size of the window (1600x940)",
                    [&](const std::string& text) { arguments.size = readSize(text); });
    app.add_option("--theme", arguments.theme, "By default, the one last chosen")
        ->check(CLI::IsMember({"light", "dark"}))
        ->option_text("light|dark");
    addParsedOption(app, "--language", "en|zh_CN|system", "By default, the one last chosen",
                    [&](const std::string& text) { arguments.language = readLanguage(text); });
}

void addSimulationOptions(CLI::App& app, ui::OpenRequest& request) {
    addParsedOption(app, "-n,--namespace", "NS", "For steps and manifests that name none (default)",
                    [&](const std::string& text) { request.ns = text.empty() ? request.ns : Symbol(text); });
    app.add_option("--seed", request.options.seed, "Decides ties and races (1)")->type_name("N");
    addParsedOption(app, "--horizon", "D", "How long the clock may run after the last step (1h)",
                    [&](const std::string& text) { request.options.horizon = readHorizon(text); });
    app.add_flag("--strict", request.options.strict, "Count a brief outage or lost emptyDir data as unsafe");
    app.add_flag("--assume-complete", request.options.assumeComplete,
                 "Take a kind that the input lacks as one that the cluster has none of");
    addAddonFlag(app, "--with", "Switch an add-on on, or give ADDON.KEY=VALUE; repeatable", request.options, true);
    addAddonFlag(app, "--without", "Switch an add-on off; repeatable", request.options, false);
}

bool isScenario(const std::string& path) {
    return path.ends_with(scenarioExtension);
}

// Without a cluster to open, the welcome page asks for one, unless there is work that cannot wait.
void chooseSource(WindowArguments& arguments) {
    ui::OpenRequest& request = arguments.request;
    if (request.paths.size() == 1 && lessons::isLessonFile(request.paths.front())) {
        arguments.lesson = std::exchange(request.paths, {}).front();
    }
    if (!arguments.lesson.empty() || !request.paths.empty() || request.context || !request.example.empty() ||
        isScenario(request.stepsFile)) {
        return;
    }
    const bool hasWork =
        arguments.headless() || !request.stepsFile.empty() || !request.typedSteps.empty() || !request.select.empty();
    arguments.welcome = arguments.welcome || !hasWork;
    if (!request.kubeconfig.empty()) {
        request.context = "";
    }
}

} // namespace

tl::expected<WindowArguments, int> parseWindowArguments(int argc, char** argv) {
    WindowArguments arguments;
    ui::OpenRequest& request = arguments.request;
    std::vector<std::string> morePaths;

    CLI::App app("Draws a Kubernetes cluster as a map, and shows what kubectl commands would do to it.", "kubewhatif");
    app.footer(R"(Examples:
  kubewhatif                                    contexts, examples and lessons to choose from
  kubewhatif --context prod                     a live cluster
  kubewhatif dump.yaml --steps friday.txt --select pod/shop/web-0
  kubewhatif --example production --do "fail zone eu-west-1a" --screenshot map.png)");
    app.set_version_flag("--version", "kubewhatif " KUBEWHATIF_VERSION);
    addOpeningOptions(app, arguments, morePaths);
    addOutputOptions(app, arguments);
    addSimulationOptions(app, request);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return tl::unexpected(app.exit(error) == 0 ? 0 : badUsageStatus);
    }
    request.paths.insert(request.paths.end(), morePaths.begin(), morePaths.end());
    if (request.context && !std::ranges::all_of(request.paths, isScenario)) {
        fmt::print(stderr, "kubewhatif: give either --context or the files of a cluster, not both\n");
        return tl::unexpected(badUsageStatus);
    }
    if (!arguments.mapOptions.empty() && !arguments.headless()) {
        fmt::print(stderr, "kubewhatif: --map goes with --screenshot or --export-report\n");
        return tl::unexpected(badUsageStatus);
    }
    chooseSource(arguments);
    return arguments;
}

} // namespace whatif
