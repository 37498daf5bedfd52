#include "cli/commands.h"
#include "cli/completion.h"
#include "model/text.h"

#include <cstdio>
#include <exception>

namespace {

using whatif::cli::Exit;

Exit complain(const std::string& message) {
    std::fputs(("error: " + whatif::printable(message) + "\n").c_str(), stderr);
    return Exit::BadUsage;
}

Exit run(int argc, const char* const* argv) {
    if (argc > 1 && std::string_view(argv[1]) == "__complete") {
        std::fputs(whatif::cli::completions({argv + 2, argv + argc}).c_str(), stdout);
        return Exit{};
    }
    const auto reply = whatif::cli::parseArguments(argc, argv).and_then(whatif::cli::runCommand);
    if (!reply) {
        return complain(reply.error());
    }
    for (const std::string& warning : reply->warnings) {
        std::fputs(("warning: " + whatif::printable(warning) + "\n").c_str(), stderr);
    }
    const bool written = std::fputs(reply->output.c_str(), stdout) >= 0 && std::fflush(stdout) == 0;
    return written ? reply->status : complain("the output could not be written");
}

} // namespace

int main(int argc, char** argv) {
    try {
        return static_cast<int>(run(argc, argv));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return static_cast<int>(Exit::BadUsage);
    }
}
