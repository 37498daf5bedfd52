#pragma once

#include "model/result.h"
#include "model/symbol.h"
#include "simulation/options.h"

#include <vector>

namespace whatif::cli {

enum class Format : std::uint8_t { Text, Json, Markdown, Yaml };

struct Arguments {
    std::vector<std::string> words; // the command, then what is left for it
    std::vector<std::string> from;
    std::string kubeconfig;
    std::string context;
    Seconds requestTimeout = 0; // 0 for the default
    std::string ns;             // empty when not given
    std::string contextNs;
    Format format = Format::Text;
    Options options;
    std::optional<int> minorVersion;

    std::vector<std::string> inlineSteps;
    std::string stepsFile;
    bool allNodes = false;
    bool events = false;
    bool fixes = false;
    int runs = 1;
    bool regressions = false;
    bool anonymize = false;
    std::string saveAs;

    bool wantsHelp = false; // with either of these, `words` may be empty
    bool wantsVersion = false;

    bool listsSteps() const { return !inlineSteps.empty() || !stepsFile.empty(); }
    // The command takes its steps from --do and --steps, and is not one itself.
    bool playsSteps() const { return words.front() == "simulate" || words.front() == "compare"; }
    Symbol namespaceOrDefault() const { return Symbol(ns.empty() ? contextNs : ns); }
};

// One that is parsed whatever the command.
struct CommonFlag {
    std::string_view name;
    std::string_view value; // what the help calls it; empty for a switch
    std::string_view meaning;
    char letter = 0;

    // "-n, --namespace"
    std::string spellings() const;
};

std::vector<CommonFlag> commonFlags();

Result<Arguments> parseArguments(int argc, const char* const* argv);

// Refuses words after the command that look like flags, or are more than `most`.
Result<void> expectOperands(const Arguments& arguments, std::size_t most);

} // namespace whatif::cli
