#pragma once

#include "model/symbol.h"
#include "style/theme.h"

#include <QString>

#include <map>
#include <optional>

namespace whatif::ui {

// A word on each node from an analysis, such as a sweep's verdicts. The map colours the nodes by it.
struct NodeMarks {
    struct Mark {
        Tone tone = Tone::Muted;
        QString text;
        QString sign;                  // by default, the tone's
        std::optional<float> strength; // from 0 to 1: the whole node is shaded, and by this much
    };

    QString title;
    std::map<Symbol, Mark> byNode;
    bool ofSelectedPod = false;       // they take the place of each node's answer to that pod
    std::map<Tone, QString> meanings; // for the legend, where marks of one tone differ in their words
};

} // namespace whatif::ui
