#pragma once

#include "model/result.h"
#include "model/symbol.h"

#include <map>
#include <optional>
#include <vector>

namespace whatif {

// One parsed line. It holds all that it needs, so it can be run on any baseline.
struct Step {
    struct File {
        std::string name;
        std::string text;

        // Whether -f with this path gave it: it is that file, or lies in that folder.
        bool isFrom(const std::string& path) const;
        bool operator==(const File&) const = default;
    };

    std::vector<std::string> words; // as typed, without a leading kubectl
    std::string verb;               // "drain", "set image"; empty for a reading verb, which is skipped
    std::vector<std::string> operands;
    std::map<std::string, std::vector<std::string>, std::less<>> flags; // by long name
    Symbol ns;
    std::vector<File> files; // what -f named; "-" is a here-document

    // The words on one line, quoted for a shell.
    std::string command() const;
    // With its here-document, if it has one. It parses back to this step.
    std::string print() const;

    bool has(std::string_view flag) const { return flags.contains(flag); }
    // The last value given, or an empty string.
    std::string value(std::string_view flag) const;
    bool isOn(std::string_view flag) const;
    bool isDryRun() const { return has("dry-run") && value("dry-run") != "none" && value("dry-run") != "false"; }
    bool operator==(const Step&) const = default;
};

struct StepContext {
    Symbol ns{"default"};
    std::string folder;                       // where -f looks for files; the working directory when empty
    std::optional<std::string> standardInput; // what makeStep() gives to -f -
    std::vector<Step::File> files;            // what -f takes in place of the disk's, as when a step is edited
    bool readsDisk = true;
};

// Fails on what cannot be understood: an unknown verb or flag, an open quote, a file that cannot be read.
// What kubectl would turn down, such as a misspelt effect, parses, and is refused when it runs.
// With a file name, a failure starts "file:line: ".
Result<std::vector<Step>> parseSteps(std::string_view text, const StepContext& context = {},
                                     std::string_view fileName = {});
// A file of steps, or the steps that are switched on in a scenario.
Result<std::vector<Step>> readSteps(const std::string& path, Symbol ns = Symbol("default"));
// From words that are already split, so that nothing in them needs quoting.
Result<Step> makeStep(std::vector<std::string> words, const StepContext& context = {});

struct VerbHelp {
    std::string_view name;
    std::string_view usage;
};
std::vector<VerbHelp> verbHelp();

} // namespace whatif
