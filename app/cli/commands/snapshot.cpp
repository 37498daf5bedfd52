#include "formats/snapshot.h"

#include "cli/commands.h"
#include "cli/loading.h"
#include "formats/text_file.h"

namespace whatif::cli {
namespace {

// Whoever takes a snapshot can still mend these, and whoever gets it cannot.
std::vector<std::string> omissionsOf(const Input& input) {
    std::vector<std::string> lines = input.origin.gaps;
    for (const DeniedKind& denied : input.origin.denied) {
        lines.push_back(fmt::format("{} is incomplete: {}", denied.kind, denied.reason));
    }
    for (const RejectedObject& rejected : input.rejected) {
        lines.push_back(fmt::format("{}: {} is left out: {}", rejected.where, rejected.object, rejected.message));
    }
    return lines;
}

} // namespace

Result<Reply> runSnapshot(const Arguments& arguments) {
    const SnapshotOptions options{arguments.format == Format::Yaml ? SnapshotFormat::Yaml : SnapshotFormat::Json,
                                  arguments.anonymize};
    std::vector<std::string> warnings;
    return expectOperands(arguments, 0)
        .and_then([&] { return loadInput(arguments); })
        .and_then([&](const Input& input) {
            warnings = omissionsOf(input);
            return writeSnapshot(input, options);
        })
        .and_then([&](std::string text) -> Result<Reply> {
            if (arguments.saveAs.empty()) {
                return Reply{.output = std::move(text), .warnings = warnings};
            }
            return saveTextFile(arguments.saveAs, text).map([&] { return Reply{.warnings = warnings}; });
        });
}

} // namespace whatif::cli
