#include "scenario/scenario_file.h"

#include "addons/addon.h"
#include "formats/json.h"
#include "formats/json_text.h"
#include "formats/limits.h"
#include "formats/text_file.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>
#include <charconv>
#include <filesystem>

namespace whatif {
namespace {

namespace fs = std::filesystem;
using Type = JsonValue::Type;

constexpr std::string_view formatName = "kubewhatif-scenario";
constexpr int currentVersion = 1;

fs::path folderOf(const std::string& path) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored).parent_path();
}

// Reads field by field, and keeps the first problem.
class ScenarioReader {
public:
    ScenarioReader(std::string_view text, const std::string& path) : m_text(text), m_path(path) {}

    Result<Scenario> read() {
        if (m_text.size() > limits::objectBytes) {
            return failure("{}: a scenario may hold {} MiB at most", m_path, limits::objectBytes / limits::mebibyte);
        }
        const JsonValue* root = m_document.parse(m_text);
        if (root == nullptr && isScenarioText(m_text)) {
            const SyntaxError error = diagnoseJson(m_text);
            return tl::unexpected(located(error.at, error.cause));
        }
        if (root == nullptr || (*root)["format"].text != formatName) {
            return failure(R"({}: it is not a scenario, which is JSON that holds "format": "{}")", m_path, formatName);
        }
        checkVersion((*root)["version"]);
        Scenario scenario = readRoot({*root, ""});
        return m_problem.empty() ? Result<Scenario>(std::move(scenario)) : tl::unexpected(m_problem);
    }

private:
    struct Field {
        const JsonValue& value;
        std::string path;

        Field operator[](std::string_view name) const {
            return {value[name], path.empty() ? std::string(name) : fmt::format("{}.{}", path, name)};
        }
    };

    std::string located(const char* at, const std::string& message) const {
        const auto line = at == nullptr ? 0 : std::count(m_text.data(), at, '\n');
        return fmt::format("{}:{}: {}", m_path, line + 1, message);
    }

    void complain(const std::string& path, const std::string& message) {
        if (m_problem.empty()) {
            m_problem = located(locateField(skipBlanks(m_text), path), message);
        }
    }

    void checkVersion(const JsonValue& version) {
        if (version.type != Type::Integer || version.integer < 1) {
            complain("version", say("version must be a whole number, from 1 up"));
        } else if (version.integer > currentVersion) {
            complain("version", say("a newer kubewhatif saved this scenario, as version {}. This one reads up "
                                    "to version {}: upgrade to open it",
                                    version.integer, currentVersion));
        }
    }

    const JsonValue& typed(const Field& field, Type type, std::string_view wanted) {
        if (field.value.present() && field.value.type != type) {
            complain(field.path, say("{} must be {}", field.path, wanted));
        }
        return field.value;
    }

    std::string text(const Field& field, const std::string& absent = {}) {
        const std::string_view given = typed(field, Type::String, "text").text;
        return given.empty() ? absent : std::string(given);
    }

    bool flag(const Field& field, bool absent) {
        return typed(field, Type::Boolean, say("true or false")).present() ? field.value.isTrue() : absent;
    }

    std::vector<Field> items(const Field& list) {
        std::vector<Field> fields;
        for (const JsonValue& item : typed(list, Type::List, say("a list"))) {
            fields.push_back({item, fmt::format("{}[{}]", list.path, fields.size())});
        }
        return fields;
    }

    // A misspelt field would otherwise change the answer without a word.
    void allowOnly(const Field& map, const std::vector<std::string>& names) {
        for (const JsonValue& member : typed(map, Type::Map, say("an object"))) {
            if (std::ranges::count(names, member.key) == 0) {
                const std::string path = map[member.key].path;
                complain(path, say("a scenario has no field {}.{}", path, didYouMean(member.key, names)));
            }
        }
    }

    Scenario readRoot(const Field& root) {
        allowOnly(root, {"format", "version", "title", "description", "source", "namespace", "options", "select",
                         "steps", "seenPods"});
        Scenario scenario{.title = text(root["title"]),
                          .description = text(root["description"]),
                          .source = readSource(root["source"]),
                          .ns = Symbol(text(root["namespace"], "default")),
                          .options = readOptions(root["options"]),
                          .select = text(root["select"])};
        for (const Field& step : items(root["steps"])) {
            scenario.entries.push_back(readEntry(step, scenario.ns));
        }
        for (const Field& pod : items(root["seenPods"])) {
            scenario.seenPods.insert(text(pod));
        }
        return scenario;
    }

    ClusterSource readSource(const Field& field) {
        allowOnly(field, {"paths", "context", "example"});
        if (field.value.children.size() > 1) {
            complain(field.path, say("source must hold only one of paths, context and example"));
        }
        ClusterSource source{.context = text(field["context"]), .example = text(field["example"])};
        for (const Field& path : items(field["paths"])) {
            source.paths.push_back((folderOf(m_path) / text(path)).lexically_normal().string());
        }
        return source;
    }

    Seconds duration(const Field& field, Seconds absent) {
        const auto parsed = parseDuration(text(field, formatDuration(absent)));
        if (!parsed) {
            complain(field.path, say("{} must be a duration such as 90s, 30m or 2h", field.path));
        }
        return parsed.value_or(absent);
    }

    Options readOptions(const Field& field) {
        allowOnly(field, {"seed", "horizon", "startUpTime", "strict", "assumeComplete", "addons"});
        Options options;
        const JsonValue& seed = field.value["seed"];
        const std::string digits = seed.type == Type::String ? std::string(seed.text) : seed.compact();
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), options.seed);
        if (seed.present() && (error != std::errc() || end != digits.data() + digits.size())) {
            complain(field["seed"].path, say("options.seed must be a whole number, from 0 up"));
        }
        options.horizon = duration(field["horizon"], options.horizon);
        options.startUpTime = duration(field["startUpTime"], options.startUpTime);
        options.strict = flag(field["strict"], false);
        options.assumeComplete = flag(field["assumeComplete"], false);
        options.addons = readAddons(field["addons"]);
        return options;
    }

    AddonChoices readAddons(const Field& field) {
        AddonChoices choices;
        for (const JsonValue& named : typed(field, Type::Map, say("an object"))) {
            for (const JsonValue& setting : typed(field[named.key], Type::Map, say("an object"))) {
                const std::string value = setting.type == Type::String ? std::string(setting.text) : setting.compact();
                const auto chosen = findAddon(named.key).and_then(
                    [&](const Addon* addon) { return chooseSetting(choices, *addon, setting.key, value); });
                if (!chosen) {
                    complain(field[named.key].path, chosen.error());
                }
            }
        }
        return choices;
    }

    StepEntry readEntry(const Field& field, Symbol ns) {
        allowOnly(field, {"command", "namespace", "enabled", "files"});
        StepContext context{.ns = Symbol(text(field["namespace"], ns.str())), .readsDisk = false};
        for (const Field& file : items(field["files"])) {
            allowOnly(file, {"name", "text"});
            context.files.push_back({text(file["name"]), text(file["text"])});
        }
        const auto steps = parseSteps(text(field["command"]), context);
        if (!steps || steps->size() != 1) {
            complain(field["command"].path, steps ? say("{} must be one step", field["command"].path) : steps.error());
            return {};
        }
        return {steps->front(), flag(field["enabled"], true)};
    }

    std::string_view m_text;
    const std::string& m_path;
    JsonDocument m_document;
    std::string m_problem;
};

// Members whose value is empty are left out.
std::string membersOf(std::vector<std::pair<std::string_view, std::string>> members, std::string_view separator) {
    std::erase_if(members, [](const auto& member) { return member.second == R"("")" || member.second == "[]"; });
    return joinEach(members, separator,
                    [](const auto& member) { return fmt::format(R"("{}": {})", member.first, member.second); });
}

std::string objectOf(std::vector<std::pair<std::string_view, std::string>> members) {
    return "{" + membersOf(std::move(members), ", ") + "}";
}

std::string printSource(const ClusterSource& source, const std::string& path) {
    const auto relative = [folder = folderOf(path)](const std::string& each) {
        std::error_code ignored;
        return inQuotes(fs::proximate(fs::absolute(each, ignored), folder, ignored).generic_string());
    };
    return objectOf({{"paths", "[" + joinEach(source.paths, ", ", relative) + "]"},
                     {"context", inQuotes(source.context)},
                     {"example", inQuotes(source.example)}});
}

std::string printAddons(const AddonChoices& choices) {
    const auto printSetting = [](const auto& each) { return inQuotes(each.first) + ": " + inQuotes(each.second); };
    const auto printAddon = [&](const auto& each) {
        return fmt::format("{}: {{{}}}", inQuotes(each.first), joinEach(each.second, ", ", printSetting));
    };
    return choices.empty() ? inQuotes("") : "{" + joinEach(choices, ", ", printAddon) + "}";
}

std::string printOptions(const Options& options) {
    // Other programs round a larger number when they rewrite JSON.
    const std::string seed = std::to_string(options.seed);
    return objectOf({{"seed", options.seed < (std::uint64_t{1} << 53U) ? seed : inQuotes(seed)},
                     {"horizon", inQuotes(formatDuration(options.horizon))},
                     {"startUpTime", inQuotes(formatDuration(options.startUpTime))},
                     {"strict", fmt::format("{}", options.strict)},
                     {"assumeComplete", fmt::format("{}", options.assumeComplete)},
                     {"addons", printAddons(options.addons)}});
}

std::string printEntry(const StepEntry& entry) {
    const auto printFile = [](const Step::File& file) {
        return objectOf({{"name", inQuotes(file.name)}, {"text", inQuotes(file.text)}});
    };
    return "\n    " + objectOf({{"command", inQuotes(entry.step.command())},
                                {"namespace", inQuotes(entry.step.ns.str())},
                                {"enabled", fmt::format("{}", entry.enabled)},
                                {"files", "[" + joinEach(entry.step.files, ", ", printFile) + "]"}});
}

} // namespace

bool isScenarioText(std::string_view text) {
    return skipBlanks(text).starts_with('{');
}

Result<Scenario> parseScenario(std::string_view text, const std::string& path) {
    return ScenarioReader(text, path).read();
}

std::string printScenario(const Scenario& scenario, const std::string& path) {
    const std::string members = membersOf({{"format", inQuotes(formatName)},
                                           {"version", std::to_string(currentVersion)},
                                           {"title", inQuotes(scenario.title)},
                                           {"description", inQuotes(scenario.description)},
                                           {"source", printSource(scenario.source, path)},
                                           {"namespace", inQuotes(scenario.ns.str())},
                                           {"options", printOptions(scenario.options)},
                                           {"select", inQuotes(scenario.select)},
                                           {"steps", "[" + joinEach(scenario.entries, ",", printEntry) + "\n  ]"},
                                           {"seenPods", "[" + joinEach(scenario.seenPods, ", ", inQuotes) + "]"}},
                                          ",\n  ");
    return "{\n  " + members + "\n}\n";
}

Result<Scenario> readScenario(const std::string& path) {
    return readTextFile(path).and_then([&](const std::string& text) { return parseScenario(text, path); });
}

Result<void> saveScenario(const Scenario& scenario, const std::string& path) {
    const std::string text = toUtf8(printScenario(scenario, path));
    return parseScenario(text, path).and_then([&](const Scenario&) { return saveTextFile(path, text); });
}

Result<std::vector<StepEntry>> readEntries(const std::string& path, Symbol ns) {
    return readTextFile(path).and_then([&](const std::string& text) -> Result<std::vector<StepEntry>> {
        // More likely a failed export than a plan, and it must not pass as safe.
        if (text.find_first_not_of(" \t\r\n") == std::string::npos) {
            return failure("{}: the file is empty", path);
        }
        if (isScenarioText(text)) {
            return parseScenario(text, path).map([](Scenario scenario) { return std::move(scenario.entries); });
        }
        return parseSteps(text, {ns, fs::path(path).parent_path().string()}, path).map(entriesOf);
    });
}

Result<std::vector<Step>> readSteps(const std::string& path, Symbol ns) {
    return readEntries(path, ns).map([](const std::vector<StepEntry>& entries) { return stepsToRun(entries, {}); });
}

} // namespace whatif
