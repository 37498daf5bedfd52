#include "scenario/script_commands.h"

#include "formats/json.h"
#include "formats/json_text.h"
#include "formats/scrub.h"
#include "formats/yaml.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/shell_words.h"
#include "scenario/step_files.h"
#include "scenario/verb.h"

#include <algorithm>

namespace whatif {
namespace {

using Words = std::vector<std::string>;

bool isKubectlVerb(std::string_view verb) {
    static constexpr std::array real{"annotate", "apply", "cordon",  "create", "delete", "drain",   "label",
                                     "patch",    "scale", "rollout", "set",    "taint",  "uncordon"};
    return std::ranges::count(real, verb.substr(0, verb.find(' '))) > 0;
}

bool isClusterScoped(std::string_view kind) {
    return !findKind(kind).value_or(KindName{}).namespaced;
}

bool needsNamespace(const Step& step) {
    static constexpr std::array onNodes{"cordon", "uncordon", "drain", "taint"};
    const Words targets = splitOperands(step).targets;
    const auto namesClusterScoped = [](const std::string& word) {
        return std::ranges::all_of(split(word.substr(0, word.find('/')), ','), isClusterScoped);
    };
    const bool clusterScoped =
        step.verb != "create pdb" && !targets.empty() &&
        (targets.front().find('/') == std::string::npos ? namesClusterScoped(targets.front())
                                                        : std::ranges::all_of(targets, namesClusterScoped));
    return std::ranges::count(onNodes, step.verb) == 0 && !clusterScoped && !step.isOn("all-namespaces");
}

// The step's flags, but for those that are ours or that the caller supplies.
Words flagsOf(const Step& step) {
    static constexpr std::array leftOut{"namespace", "filename", "patch-file", "old", "recreate"};
    const std::vector<FlagSpec>& specs = findVerb(step.verb)->flags;
    Words words;
    for (const auto& [name, values] : step.flags) {
        const auto spec = std::ranges::find(specs, name, &FlagSpec::name);
        const bool isSwitch = spec != specs.end() && !spec->takesValue;
        // kubectl no longer has the older name.
        const std::string flag = "--" + (name == "delete-local-data" ? "delete-emptydir-data" : name);
        for (const std::string& value : std::ranges::count(leftOut, name) > 0 ? Words() : values) {
            if (isSwitch && value == "true") {
                words.push_back(flag);
            } else if (shellQuoted(value) == value || isSwitch || name == "dry-run") {
                words.push_back(shellQuoted(fmt::format("{}={}", flag, value)));
            } else {
                words.push_back(fmt::format("{}={}", flag, shellQuoted(value)));
            }
        }
    }
    return words;
}

// Writes the commands of one step.
class CommandWriter {
public:
    CommandWriter(const Step& step, const std::string& context) : m_step(step) {
        if (!context.empty() && !step.has("context")) {
            m_context = " " + shellQuoted("--context=" + context);
        }
    }

    std::string write() const {
        if (m_step.verb == "patch") {
            return patch();
        }
        if (m_step.files.empty()) {
            return command(needsNamespace(m_step) ? m_step.ns.str() : "");
        }
        Words commands;
        for (const Step::File& file : m_step.files) {
            for (const Manifest& manifest :
                 isOldFile(m_step, file) ? std::vector<Manifest>() : manifestsIn(file.text)) {
                commands.push_back(command(manifest.ns.value_or(""), " -f -") + shellInput(manifest.text));
            }
        }
        return join(commands, "\n");
    }

private:
    // Documents that one -n suits. Empty when they name several namespaces, and nothing when any would do.
    struct Manifest {
        std::string text;
        std::optional<std::string> ns;
    };

    std::string command(const std::string& ns, const std::string& more = {}) const {
        Words words{"kubectl", m_step.verb};
        std::ranges::transform(m_step.operands, std::back_inserter(words), shellQuoted);
        std::ranges::move(flagsOf(m_step), std::back_inserter(words));
        return join(words, " ") + more + place(ns);
    }

    std::string place(const std::string& ns) const { return (ns.empty() ? "" : " -n " + shellQuoted(ns)) + m_context; }

    std::string patch() const {
        const std::string text = shellQuoted(m_step.files.empty() ? m_step.value("patch") : m_step.files.front().text);
        if (!m_step.isOn("recreate")) {
            return command(needsNamespace(m_step) ? m_step.ns.str() : "",
                           m_step.files.empty() ? "" : " --patch=" + text);
        }
        // The pod is read from the cluster, since our copy is scrubbed. What it was given there is given anew.
        return fmt::format(
            "kubectl get {0} -o json{1} |\n"
            R"(    kubectl patch --local -f - -o json --type=merge --patch='{{"spec":{{"nodeName":null,"priority":null,)"
            R"("preemptionPolicy":null,"overhead":null}}}}' |)"
            "\n    kubectl patch --local -f - -o json --type={2} --patch={3} |\n"
            "    kubectl replace --force -f -{1}",
            joinEach(m_step.operands, " ", shellQuoted), place(m_step.ns.str()),
            shellQuoted(m_step.has("type") ? m_step.value("type") : "strategic"), text);
    }

    void addNamespaces(const JsonValue& object, std::set<std::string>& namespaces) const {
        for (const JsonValue& item : object["items"]) {
            addNamespaces(item, namespaces);
        }
        if (!object["items"].present() && !isClusterScoped(object["kind"].text)) {
            const std::string_view named = object["metadata"]["namespace"].text;
            namespaces.emplace(named.empty() ? m_step.ns.str() : named);
        }
    }

    std::optional<std::string> namespaceOf(const std::string& document) const {
        std::set<std::string> namespaces;
        JsonDocument parser;
        const std::string json = yamlToJson(document).value_or("");
        const JsonValue* object = parser.parse(json);
        if (m_step.has("namespace") || (object == nullptr && !skipBlanks(json).empty())) {
            return m_step.ns.str();
        }
        if (object != nullptr) {
            addNamespaces(*object, namespaces);
        }
        return namespaces.empty() ? std::nullopt : std::optional(namespaces.size() == 1 ? *namespaces.begin() : "");
    }

    // kubectl refuses an object whose namespace is not that of -n, so a file is cut where the namespace changes.
    std::vector<Manifest> manifestsIn(std::string_view text) const {
        std::vector<Manifest> manifests(1);
        while (!text.empty()) {
            const std::size_t separator = text.find("\n---");
            const std::string document(text.substr(0, separator == std::string_view::npos ? separator : separator + 1));
            const std::optional<std::string> ns = namespaceOf(document);
            if (ns && manifests.back().ns.value_or(*ns) != *ns) {
                manifests.emplace_back();
            }
            manifests.back().text += document;
            manifests.back().ns = ns ? ns : manifests.back().ns;
            text.remove_prefix(document.size());
        }
        return manifests;
    }

    const Step& m_step;
    std::string m_context;
};

} // namespace

StepCommands commandsFor(const Step& step, const std::string& context) {
    if (step.verb.empty()) {
        return {.text = shellComment(say("Only reads, and was not simulated: {}", step.print()))};
    }
    if (const auto seconds = step.verb == "wait" ? waitingTimeOf(step) : std::nullopt) {
        return {.text = fmt::format("sleep {}", *seconds), .runs = true};
    }
    if (!isKubectlVerb(step.verb) || (step.isOn("recreate") && step.isDryRun())) {
        return {.text = shellComment(say("Simulation only: {}", step.print())),
                .caveat = say("has no kubectl command, so the script leaves it out; the prediction for the later steps "
                              "counts on it")};
    }
    const std::string text = CommandWriter(step, context).write();
    if (holdsScrubbedValue(text)) {
        return {.text = shellComment(say("Left out: {} {}", step.verb, join(step.operands, " "))),
                .caveat =
                    say("holds scrubbed values, which would overwrite the real ones, so the script leaves it out")};
    }
    return {.text = text,
            .runs = true,
            .caveat = step.has("old") ? say("does not delete the objects that only its --old files hold") : ""};
}

} // namespace whatif
