#pragma once

#include "lessons/lesson.h"

namespace whatif::lessons {

// The learner's steps with the lesson's own around them. Those that are there already stay where they are.
std::vector<Step> withLessonSteps(const Lesson& lesson, std::vector<Step> answer);

// The goal's conditions in their order, then whether the lesson's own steps ran, then fair play.
std::vector<Mark> markGoal(const Lesson& lesson, const Outcome& outcome);
bool allMet(const std::vector<Mark>& marks);

// Those of the prediction's choices that come true, on the outcome of its steps.
std::vector<std::size_t> trueChoices(const Lesson& lesson, const Outcome& revealed);

} // namespace whatif::lessons
