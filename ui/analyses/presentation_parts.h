#pragma once

#include "analyses/sheets.h"
#include "analysis/report_parts.h"

namespace whatif {
struct Fix;
} // namespace whatif

// What the presentations of all analyses are made from.
namespace whatif::ui {

Tone toneFor(Verdict verdict);
Tone toneFor(Severity severity);
QString verdictTitle(Verdict verdict);

// With the sign of its tone.
Sheet::Entry signedEntry(Tone tone, const QString& text);
Sheet::Entry verdictEntry(Verdict verdict);
Sheet::Entry numberEntry(std::int64_t value, Tone tone = Tone::Plain);
QString paragraphs(const std::vector<std::string>& texts);
std::vector<Sheet::Remedy> remediesOf(const std::vector<Fix>& fixes);

// It has no sheet yet. `write` writes the page that is exported as Markdown.
Presentation startPresentation(Verdict verdict, const std::vector<std::string>& summary,
                               const std::function<void(Page&)>& write);
// One more sheet, unless it would be empty.
void addNotes(Presentation& presentation, const std::vector<std::string>& unknowns,
              const std::vector<std::string>& notes);

} // namespace whatif::ui
