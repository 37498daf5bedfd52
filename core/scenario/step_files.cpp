#include "scenario/step_files.h"

#include "addons/addon.h"
#include "formats/text_file.h"
#include "model/text.h"
#include "scenario/verb.h"

#include <algorithm>
#include <filesystem>

namespace whatif {
namespace {

Result<void> readFile(Step& step, const std::string& name, const StepContext& context) {
    namespace fs = std::filesystem;
    if (!context.readsDisk) {
        return failure("the step names the file {}, and does not hold its text", name);
    }
    const fs::path path = fs::path(context.folder) / name;
    std::vector<fs::path> paths;
    std::error_code notAFolder;
    for (const auto& entry : fs::directory_iterator(path, notAFolder)) {
        const fs::path extension = entry.path().extension();
        if (extension == ".yaml" || extension == ".yml" || extension == ".json") {
            paths.push_back(entry.path());
        }
    }
    if (!notAFolder && paths.empty()) {
        return failure("the folder {} holds no .yaml, .yml or .json file; its subfolders are not read", name);
    }
    std::ranges::sort(paths);
    for (const fs::path& each : notAFolder ? std::vector{path} : paths) {
        auto text = readTextFile(each.string());
        if (!text) {
            return tl::unexpected(text.error());
        }
        step.files.push_back({notAFolder ? name : (fs::path(name) / each.filename()).string(), std::move(*text)});
    }
    return {};
}

Result<void> takeFiles(Step& step, const std::string& name, const std::optional<std::string>& fed,
                       const StepContext& context) {
    if (name == "-" && fed) {
        step.files.push_back({name, *fed});
        return {};
    }
    bool known = false;
    for (const Step::File& file : context.files) {
        known = known || file.isFrom(name);
        if (file.isFrom(name) && std::ranges::count(step.files, file) == 0) {
            step.files.push_back(file);
        }
    }
    if (known) {
        return {};
    }
    return name == "-" ? failure("-f - needs a here-document: {} -f - <<EOF", step.verb)
                       : readFile(step, name, context);
}

std::vector<std::string> filesNamedBy(const Step& step) {
    std::vector<std::string> names;
    for (const std::string_view flag : {"filename", "patch-file", "old"}) {
        if (const auto given = step.flags.find(flag); given != step.flags.end()) {
            names.insert(names.end(), given->second.begin(), given->second.end());
        }
    }
    if (step.verb == "configure") {
        const Operands operands = splitOperands(step);
        const auto addon = findAddon(join(operands.targets, " "));
        for (const std::string& change : operands.changes) {
            if (const auto pair = keyAndValue(change); addon && pair && isFileSetting(**addon, pair->first)) {
                names.push_back(pair->second);
            }
        }
    }
    return names;
}

} // namespace

bool Step::File::isFrom(const std::string& path) const {
    const std::filesystem::path own(name);
    return name == path || (own.has_parent_path() && own == std::filesystem::path(path) / own.filename());
}

Result<void> readStepFiles(Step& step, const std::optional<std::string>& fed, const StepContext& context) {
    for (const std::string& name : filesNamedBy(step)) {
        if (auto taken = takeFiles(step, name, fed, context); !taken) {
            return taken;
        }
    }
    return {};
}

bool isOldFile(const Step& step, const Step::File& file) {
    const std::string old = step.value("old");
    const auto given = step.flags.find("filename");
    const bool namedAsNew = given != step.flags.end() && std::ranges::count(given->second, file.name) > 0;
    return !old.empty() && (file.name == old || (!namedAsNew && file.isFrom(old)));
}

} // namespace whatif
