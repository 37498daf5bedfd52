#include "formats/input.h"

#include "formats/loading/source_loader.h"

namespace whatif {

Result<Input> loadFiles(const std::vector<std::string>& paths, const LoadOptions& options) {
    try {
        SourceLoader loader(options);
        for (const std::string& path : paths) {
            if (const auto added = loader.addPath(path); !added) {
                return tl::unexpected(added.error());
            }
        }
        return loader.finish();
    } catch (const std::bad_alloc&) {
        return failure("there is not enough memory to load the input");
    }
}

Result<Input> loadText(std::string_view bytes, std::string_view fileName, const LoadOptions& options) {
    SourceLoader loader(options);
    return loader.addText(bytes, fileName).and_then([&] { return loader.finish(); });
}

} // namespace whatif
