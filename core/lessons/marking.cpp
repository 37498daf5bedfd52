#include "lessons/marking.h"

#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif::lessons {
namespace {

// However each was typed.
bool doAlike(const Step& one, const Step& other) {
    return std::tie(one.verb, one.operands, one.flags, one.ns, one.files) ==
           std::tie(other.verb, other.operands, other.flags, other.ns, other.files);
}

// The places of the wanted steps, which come in their order, with others between them. It stops at one that is absent.
std::vector<std::size_t> placesOf(const std::vector<Step>& wanted, const std::vector<Step>& steps, std::size_t end) {
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < end && places.size() < wanted.size(); ++index) {
        if (doAlike(steps[index], wanted[places.size()])) {
            places.push_back(index);
        }
    }
    return places;
}

struct OwnSteps {
    std::vector<bool> given; // for each step that ran
    std::string problem;
};

OwnSteps findOwnSteps(const Goal& goal, const Outcome& outcome) {
    const std::vector<Step> steps = stepsOf(outcome);
    const std::vector<Step>& closing = goal.after.steps;
    const bool closes =
        steps.size() >= closing.size() && std::equal(closing.rbegin(), closing.rend(), steps.rbegin(), doAlike);
    const std::size_t end = steps.size() - (closes ? closing.size() : 0);
    const std::vector<std::size_t> opening = placesOf(goal.before.steps, steps, end);

    OwnSteps own{.given = std::vector(end, false)};
    own.given.resize(steps.size(), true);
    for (const std::size_t place : opening) {
        own.given[place] = true;
    }
    // Out of place, they are still not the learner's doing.
    for (const std::size_t place : closes ? std::vector<std::size_t>() : placesOf(closing, steps, end)) {
        own.given[place] = true;
    }
    if (opening.size() < goal.before.steps.size()) {
        own.problem = say("This step is missing: {}", goal.before.steps[opening.size()].command());
    } else if (!closes) {
        own.problem = say("The steps must end with: {}", joinEach(closing, "; ", std::mem_fn(&Step::command)));
    }
    for (std::size_t index = end; index < steps.size() && own.problem.empty(); ++index) {
        if (outcome.steps[index].result != StepResult::Ok) {
            own.problem = say("Step {} does not finish: {}", index + 1, outcome.steps[index].brief);
        }
    }
    return own;
}

} // namespace

std::vector<Step> withLessonSteps(const Lesson& lesson, std::vector<Step> answer) {
    const std::vector<Step>& opening = lesson.goal.before.steps;
    const std::vector<Step>& closing = lesson.goal.after.steps;
    if (placesOf(closing, answer, answer.size()).size() < closing.size()) {
        answer.insert(answer.end(), closing.begin(), closing.end());
    }
    if (placesOf(opening, answer, answer.size()).size() < opening.size()) {
        answer.insert(answer.begin(), opening.begin(), opening.end());
    }
    return answer;
}

std::vector<Mark> markGoal(const Lesson& lesson, const Outcome& outcome) {
    const Goal& goal = lesson.goal;
    std::vector<Mark> marks;
    std::ranges::transform(goal.conditions, std::back_inserter(marks),
                           [&](const Condition& condition) { return judge(condition, outcome); });
    const OwnSteps own = findOwnSteps(goal, outcome);
    if (!goal.before.steps.empty() || !goal.after.steps.empty()) {
        marks.push_back({Prose::of(say("The lesson's own steps stay, and finish")), own.problem.empty(), own.problem});
    }
    const std::string foul = findFoul(outcome, own.given, goal.liberties);
    marks.push_back({Prose::of(say("Nothing is given up to get there")), foul.empty(), foul});
    return marks;
}

bool allMet(const std::vector<Mark>& marks) {
    return !marks.empty() && std::ranges::all_of(marks, &Mark::met);
}

std::vector<std::size_t> trueChoices(const Lesson& lesson, const Outcome& revealed) {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < lesson.prediction.choices.size(); ++index) {
        if (std::ranges::all_of(lesson.prediction.choices[index].conditions,
                                [&](const Condition& condition) { return judge(condition, revealed).met; })) {
            found.push_back(index);
        }
    }
    return found;
}

} // namespace whatif::lessons
