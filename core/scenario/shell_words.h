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
    bool coloured = false;   // it holds a terminal's escape as it is, not spelt out as $'\e'
};

struct ShellError {
    int line = 0;
    std::string message;
};

tl::expected<std::vector<ShellCommand>, ShellError> splitScript(std::string_view script);

// So that bash reads it back as this one word. Control characters are spelt out.
std::string shellQuoted(std::string_view word);
// What follows a command to feed it the text, which nothing in the text can end early or expand.
std::string hereDocument(std::string_view text);
// The same, but where the text holds control characters, with those spelt out.
std::string shellInput(std::string_view text);
// Each of its lines, with control characters spelt out.
std::string shellComment(std::string_view text);

} // namespace whatif
