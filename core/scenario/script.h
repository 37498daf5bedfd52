#pragma once

#include "scenario/outcome.h"

// Steps as bash that runs the real kubectl. Each command is built anew from the parsed step, so no typed text
// reaches the shell unquoted.
namespace whatif {

// Only the commands, without a final line break. A step that kubectl cannot carry out is a comment.
std::string kubectlLines(const std::vector<Step>& steps);

struct Script {
    std::string text;
    std::vector<std::string> warnings; // the text holds them too
};

// A whole script, which says what was predicted and waits between steps as the simulation does.
// With a context, each command names it.
Script exportScript(const Outcome& outcome, std::string_view clusterName, const std::string& context = {});

} // namespace whatif
