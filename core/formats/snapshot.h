#pragma once

#include "formats/input.h"

namespace whatif {

enum class SnapshotFormat : std::uint8_t { Json, Yaml };

struct SnapshotOptions {
    SnapshotFormat format = SnapshotFormat::Json;
    bool anonymize = false;
};

// One scrubbed List that also records what was collected. Loading it gives the answers that `input` gives.
Result<std::string> writeSnapshot(const Input& input, const SnapshotOptions& options = {});

} // namespace whatif
