#pragma once

#include "lessons/prose.h"

#include <QString>

class QLabel;

namespace whatif::ui {

// In the language of the window, on one line.
QString localised(const lessons::Prose& prose);
// It wraps, each line is a paragraph, and what is between backticks is set as code. Nothing else is markup.
QLabel* proseLabel(const lessons::Prose& prose, const char* role = "");

} // namespace whatif::ui
