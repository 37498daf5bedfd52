#include "analysis/fixes/fix.h"

#include <algorithm>

namespace whatif {

std::vector<Step> stepsOf(const Outcome& outcome) {
    std::vector<Step> steps;
    std::ranges::transform(outcome.steps, std::back_inserter(steps), &StepOutcome::step);
    return steps;
}

std::vector<Step> withFix(std::vector<Step> steps, const Fix& fix) {
    const auto place = steps.begin() + static_cast<std::ptrdiff_t>(fix.position);
    steps.insert(steps.erase(place, place + static_cast<std::ptrdiff_t>(fix.replaced)), fix.steps.begin(),
                 fix.steps.end());
    return steps;
}

std::string firstSentenceOf(const std::string& text) {
    const std::size_t stop = text.find(". ");
    return stop == std::string::npos ? text : text.substr(0, stop + 1);
}

} // namespace whatif
