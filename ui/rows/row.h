#pragma once

#include "document/selection.h"
#include "style/theme.h"

#include <QString>

#include <optional>

namespace whatif::ui {

// One row of a list or of the inspector. Its text is painted as it is, so it may come from anywhere.
struct Row {
    enum class Look : std::uint8_t {
        Title,     // large text, with `trailing` as a badge and `detail` under it
        Heading,   // starts a section
        Paragraph, // wrapped text
        Code,      // wrapped text of fixed width, in a box
        Step,      // a command and its result in a box, with its number, a switch and a cross that removes it
        Entry,     // one line with `trailing` at its end, and `detail` as a second; never wraps
        Note,      // a strong line, with `detail` wrapped under it
        Fact,      // `text` names what `detail` says
        Meter      // `share` as a bar
    };

    Look look = Look::Paragraph;
    QString text;
    QString detail;
    QString trailing;
    Tone tone = Tone::Muted;
    std::optional<int> colour; // a swatch, by workloadColour()
    double share = 0;
    Selection target; // what a click selects
    QString toolTip;
    bool switchedOff = false; // of a step
    bool current = false;     // marked as the row of what is selected is

    QString plainText() const;
};

} // namespace whatif::ui
