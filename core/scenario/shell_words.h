#pragma once

#include "model/result.h"

#include <optional>
#include <vector>

namespace whatif {

// One command of a script, split as a shell would split it. Nothing is ever expanded or run.
struct ShellCommand {
    int line = 0;
    std::vector<std::string> words;
    std::optional<std::string> hereDocument;
    std::string unsupported; // the first piece of syntax that only a real shell could carry out: "|", "$NODE"
};

struct ShellError {
    int line = 0;
    std::string message;
};

tl::expected<std::vector<ShellCommand>, ShellError> splitScript(std::string_view script);

// So that a shell reads it back as this one word.
std::string shellQuoted(std::string_view word);

} // namespace whatif
