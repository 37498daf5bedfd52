#include "formats/input.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/inert_kinds.h"
#include "scenario/object_json.h"
#include "scenario/object_store.h"
#include "scenario/step_files.h"
#include "scenario/verb.h"

namespace whatif::verbs {
namespace {

Result<void> store(Simulation& simulation, const Step& step, Object object, const Object* previous) {
    const ObjectRef ref = refOf(object);
    if (step.verb != "apply" && exists(simulation.cluster(), ref)) {
        return failure("{} already exists", ref.key());
    }
    if (step.has("namespace") && !ref.ns.empty() && ref.ns != step.ns) {
        return failureAsIs(R"(the namespace from the provided object "{}" does not match the namespace "{}")", ref.ns,
                           step.ns);
    }
    return applyObject(simulation, std::move(object), previous);
}

// kubectl validates strictly, so a field that the kind does not have turns the object away.
Result<void> checkFields(const Step& step, const LoadedObject& loaded) {
    const std::string validate = step.value("validate");
    if (validate == "false" || validate == "warn" || validate == "ignore") {
        return {};
    }
    return loaded.firstUnknownField.empty()
               ? Result<void>()
               : failureAsIs("{}:{}: {}: strict decoding error: unknown field \"{}\"", loaded.file, loaded.line,
                             refOf(loaded.object).key(), loaded.firstUnknownField);
}

// One apply or create, with the manifests of the last release if --old gives them.
class Application {
public:
    Application(Simulation& simulation, const Step& step) : m_simulation(simulation), m_step(step) {}

    Ran run() {
        std::vector<Step::File> files;
        for (const Step::File& file : m_step.files) {
            if (!isOldFile(m_step, file)) {
                files.push_back(file);
            } else if (const auto read = readOld(file); !read) {
                return tl::unexpected(read.error());
            }
        }
        if (files.empty()) {
            return failure("apply takes its objects from files other than those of --old: apply -f NEW --old OLD");
        }
        Ran ran = forEach(Result<std::vector<Step::File>>(files), [&](const Step::File& file) { return apply(file); });
        // An object that was refused is not one that was dropped.
        if (ran) {
            prune();
        }
        return ran;
    }

private:
    static std::vector<std::string> documentsOf(const std::string& text) {
        std::vector<std::string> documents(1);
        for (const std::string& line : split(text, '\n')) {
            if (line.starts_with("---")) {
                documents.emplace_back();
            } else if (!line.starts_with('#') && line.find_first_not_of(" \r") != std::string::npos) {
                documents.back() += line + "\n";
            }
        }
        std::erase(documents, "");
        return documents;
    }

    Result<void> readOld(const Step::File& file) {
        const std::vector<std::string> documents = documentsOf(file.text);
        if (documents.empty()) {
            return {}; // the first release
        }
        m_oldDocuments.insert(documents.begin(), documents.end());
        return loadText(file.text, file.name, {m_step.ns}).map([&](Input input) {
            for (LoadedObject& loaded : input.objects) {
                std::string key = refOf(loaded.object).key();
                m_dropped.insert(key);
                m_old.insert_or_assign(std::move(key), std::move(loaded.object));
            }
        });
    }

    Result<void> apply(const Step::File& file) {
        auto input = loadText(file.text, file.name, {m_step.ns});
        if (!input) {
            return tl::unexpected(input.error());
        }
        std::vector<std::string> problems;
        for (const RejectedObject& rejected : input->rejected) {
            problems.push_back(fmt::format("{}: {}", rejected.where, rejected.message));
        }
        if (m_step.has("old")) {
            // By kind, as Helm installs, so that a workload finds its autoscaler there.
            std::ranges::stable_sort(input->objects, {}, [](const LoadedObject& each) { return each.object.index(); });
        }
        for (LoadedObject& loaded : input->objects) {
            const std::string key = refOf(loaded.object).key();
            const Object* previous = m_old.contains(key) ? &m_old.at(key) : nullptr;
            m_dropped.erase(key);
            const auto stored = checkFields(m_step, loaded).and_then([&] {
                return store(m_simulation, m_step, std::move(loaded.object), previous);
            });
            if (!stored) {
                problems.push_back(stored.error());
            }
        }
        for (const auto& skipped : input->skippedKinds) {
            noteSkipped(file, skipped.first);
        }
        return problems.empty() ? Result<void>() : tl::unexpected(join(problems, "; "));
    }

    void noteSkipped(const Step::File& file, const std::string& kind) {
        if (isInertKind(kind)) {
            return;
        }
        const auto changes = [&](const std::string& document) {
            return !m_oldDocuments.contains(document) &&
                   document.find(kind.substr(0, kind.find_first_of(". "))) != std::string::npos;
        };
        const std::string text =
            say("{} holds a {}, which is not modelled; any pods that it makes are left out.", file.name, kind);
        if (m_oldDocuments.empty() || std::ranges::any_of(documentsOf(file.text), changes)) {
            m_simulation.noteUnknown(text);
        } else {
            m_simulation.note({"not-simulated", Severity::Info, kind, say("{} It has not changed.", text)});
        }
    }

    void prune() {
        for (const std::string& key : m_dropped) {
            const ObjectRef ref = refOf(m_old.at(key));
            if (!ref.name.empty() && exists(m_simulation.cluster(), ref) &&
                textAt(jsonOf(m_old.at(key)), {"metadata", "annotations", "helm.sh/resource-policy"}) != "keep") {
                removeObject(m_simulation, ref);
                m_simulation.note(
                    {"pruned", Severity::Info, key, say("{} is no longer in the manifests, so it is deleted.", key)});
            }
        }
    }

    Simulation& m_simulation;
    const Step& m_step;
    std::map<std::string, Object> m_old;
    std::set<std::string> m_oldDocuments;
    std::set<std::string> m_dropped;
};

Ran runApply(Simulation& simulation, const Step& step) {
    if (step.files.empty() || !step.operands.empty()) {
        return failure("{} takes its objects from files: {} -f FILE", step.verb, step.verb);
    }
    return Application(simulation, step).run();
}

} // namespace

Verb apply() {
    return {"apply",
            "apply -f FILE|FOLDER|- [--old FILE|FOLDER]",
            runApply,
            {fileFlag, {"old", true}, {"validate"}, {"server-side"}, {"force-conflicts"}, {"wait"}, {"overwrite"}}};
}

Verb create() {
    return {"create", "create -f FILE|FOLDER|-", runApply, {fileFlag, {"validate"}, {"save-config"}}};
}

} // namespace whatif::verbs
