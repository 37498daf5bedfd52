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

// The member of a snapshot's List that holds its record.
constexpr std::string_view snapshotKey = "kubewhatif";

// Adds to `input` what the record says. The snapshot's own objects are those from `firstObject` on.
Result<void> restoreSnapshot(std::string_view recordJson, std::size_t firstObject, Input& input);

} // namespace whatif
