#include "formats/snapshot.h"

#include "cli/commands.h"
#include "cli/loading.h"

namespace whatif::cli {

Result<Reply> runSnapshot(const Arguments& arguments) {
    const SnapshotOptions options{arguments.format == Format::Yaml ? SnapshotFormat::Yaml : SnapshotFormat::Json,
                                  arguments.anonymize};
    return expectOperands(arguments, 0)
        .and_then([&] { return loadInput(arguments); })
        .and_then([&](const Input& input) { return writeSnapshot(input, options); })
        .map([](std::string text) { return Reply{std::move(text)}; });
}

} // namespace whatif::cli
