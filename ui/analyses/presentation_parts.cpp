#include "analyses/presentation_parts.h"

#include "analysis/fixes/fix.h"
#include "style/plain_text.h"

namespace whatif::ui {

Tone toneFor(Verdict verdict) {
    static constexpr std::array tones{Tone::Good, Tone::Bad, Tone::Warning};
    return tones[static_cast<std::size_t>(verdict)];
}

Tone toneFor(Severity severity) {
    static constexpr std::array tones{Tone::Bad, Tone::Warning, Tone::Muted};
    return tones[static_cast<std::size_t>(severity)];
}

QString verdictTitle(Verdict verdict) {
    const std::array words{Tr::tr("Safe"), Tr::tr("Unsafe"), Tr::tr("Unknown")};
    return words[static_cast<std::size_t>(verdict)];
}

Sheet::Entry signedEntry(Tone tone, const QString& text) {
    return {marked(tone, text), tone};
}

Sheet::Entry verdictEntry(Verdict verdict) {
    return signedEntry(toneFor(verdict), verdictTitle(verdict));
}

Sheet::Entry numberEntry(std::int64_t value, Tone tone) {
    return {QString::number(value), tone};
}

QString paragraphs(const std::vector<std::string>& texts) {
    QStringList parts;
    for (const std::string& text : texts) {
        parts << shown(text);
    }
    return parts.join("\n\n");
}

std::vector<Sheet::Remedy> remediesOf(const std::vector<Fix>& fixes) {
    std::vector<Sheet::Remedy> remedies;
    remedies.reserve(fixes.size());
    for (const Fix& fix : fixes) {
        remedies.push_back({shown(describeFix(fix)), fix.steps});
    }
    return remedies;
}

Presentation startPresentation(Verdict verdict, const std::vector<std::string>& summary,
                               const std::function<void(Page&)>& write) {
    Page page({.markdown = true});
    write(page);
    return {toneFor(verdict), verdictTitle(verdict), paragraphs(summary), page.text()};
}

void addNotes(Presentation& presentation, const std::vector<std::string>& unknowns,
              const std::vector<std::string>& notes) {
    Sheet sheet{Tr::tr("Notes"), {Tr::tr("Note")}};
    for (const std::string& unknown : unknowns) {
        sheet.lines.push_back({.entries = {signedEntry(Tone::Warning, shown(unknown))}, .detail = shown(unknown)});
    }
    for (const std::string& note : notes) {
        sheet.lines.push_back({.entries = {{shown(note)}}, .detail = shown(note)});
    }
    if (!sheet.lines.empty()) {
        presentation.sheets.push_back(std::move(sheet));
    }
}

} // namespace whatif::ui
