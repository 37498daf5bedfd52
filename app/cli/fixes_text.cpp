#include "cli/reports.h"
#include "model/text.h"
#include "scenario/script.h"

#include <algorithm>
#include <span>

namespace whatif::cli {
namespace {

std::string placeOf(const Fix& fix, std::size_t steps) {
    if (steps == 0 || (steps == 1 && fix.replaced > 0)) {
        return {};
    }
    if (fix.position == steps) {
        return ", afterwards";
    }
    return steps == 1 ? ", beforehand"
                      : fmt::format(", {} step {}", fix.replaced > 0 ? "in place of" : "before", fix.position + 1);
}

std::string describeUnknowns(const std::vector<std::string>& unknowns) {
    return fmt::format("{}{}", firstSentenceOf(unknowns.front()),
                       unknowns.size() > 1 ? fmt::format(" And {} more.", unknowns.size() - 1) : "");
}

} // namespace

void writeFixes(Page& page, const std::vector<Fix>& fixes, std::size_t most, std::size_t steps) {
    if (fixes.empty()) {
        page.lead({"No fix", Tone::Quiet}, "None of the usual changes works, alone or together.");
        return;
    }
    const auto shown = std::span(fixes).first(std::min(most, fixes.size()));
    page.heading(shown.size() < fixes.size()
                     ? fmt::format("Fixes, each simulated ({} of {}; --fixes shows all)", shown.size(), fixes.size())
                     : "Fixes, each simulated, the least harmful first");
    const std::vector<std::string>& first = shown.front().unknowns;
    const bool shared =
        shown.size() > 1 && std::ranges::all_of(shown, [&](const Fix& fix) { return fix.unknowns == first; });
    int number = 0;
    for (const Fix& fix : shown) {
        std::vector<std::string> sentences{fix.summary + placeOf(fix, steps) + ".", fix.result};
        sentences.insert(sentences.end(), fix.sideEffects.begin(), fix.sideEffects.end());
        if (!fix.unknowns.empty() && !shared) {
            sentences.push_back("Not certain: " + describeUnknowns(fix.unknowns));
        }
        page.item({std::to_string(++number), fix.unknowns.empty() ? Tone::Good : Tone::Warning}, join(sentences, " "));
        for (const std::string& line : split(kubectlLines(fix.steps), '\n')) {
            page.code(line);
        }
    }
    if (shared && !first.empty()) {
        page.item({"?", Tone::Warning}, "None is certain: " + describeUnknowns(first));
    }
}

} // namespace whatif::cli
