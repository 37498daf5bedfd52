#include "formats/snapshot.h"

#include "cli/commands.h"
#include "cli/loading.h"
#include "formats/text_file.h"

namespace whatif::cli {

Result<Reply> runSnapshot(const Arguments& arguments) {
    const SnapshotOptions options{arguments.format == Format::Yaml ? SnapshotFormat::Yaml : SnapshotFormat::Json,
                                  arguments.anonymize};
    return expectOperands(arguments, 0)
        .and_then([&] { return loadInput(arguments); })
        .and_then([&](const Input& input) { return writeSnapshot(input, options); })
        .and_then([&](std::string text) -> Result<Reply> {
            if (arguments.saveAs.empty()) {
                return Reply{std::move(text)};
            }
            return saveTextFile(arguments.saveAs, text).map([] { return Reply(); });
        });
}

} // namespace whatif::cli
