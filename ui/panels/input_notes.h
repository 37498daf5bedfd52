#pragma once

#include "document/snapshot.h"
#include "rows/row.h"

namespace whatif::ui {

// How far the input can be trusted: what is wrong or missing first, then the self-check, then what was read.
std::vector<Row> inputNotes(const Snapshot& snapshot);

// A row with a strong line, marked by its tone, and text under it.
Row noteRow(Tone tone, const QString& title, const QString& detail);

} // namespace whatif::ui
