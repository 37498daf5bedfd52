#pragma once

#include "document/snapshot.h"

#include <QImage>

namespace whatif::ui {

enum class ReportFormat : std::uint8_t { Markdown, Html };

// The verdict, the steps and what they lead to. It explains the Pending pods, so it belongs on a worker.
// HTML is one file that holds the picture and loads nothing; Markdown has no picture.
QString writeReport(const Snapshot& snapshot, const Outcome& outcome, const QImage& map, ReportFormat format);

} // namespace whatif::ui
