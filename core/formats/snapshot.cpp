#include "formats/snapshot.h"

namespace whatif {

Result<std::string> writeSnapshot(const Input&, const SnapshotOptions&) {
    return failure("snapshots are not written yet");
}

} // namespace whatif
