#pragma once

#include "model/symbol.h"
#include "style/theme.h"

#include <QString>

#include <map>

namespace whatif::ui {

// A word on each node from an analysis, such as a sweep's verdicts. The map colours the nodes by it.
struct NodeMarks {
    struct Mark {
        Tone tone = Tone::Muted;
        QString text;
    };

    QString title;
    std::map<Symbol, Mark> byNode;
};

} // namespace whatif::ui
