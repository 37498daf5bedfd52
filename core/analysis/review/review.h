#pragma once

#include "scenario/outcome.h"

namespace whatif {

class Page;

// The questions that a change is asked.
enum class Question : std::uint8_t { Fits, RollsOut, Drains, SurvivesZones, AddsNoRisk };

// "fits", and "Does it fit?"
std::string_view questionName(Question question);
std::string_view describeQuestion(Question question);

struct Regression {
    Question question = Question::Fits;
    Finding finding;
    std::vector<std::string> targets; // the nodes or zones at which it shows

    // The message, with its targets.
    std::string text() const;
};

struct Answer {
    Question question = Question::Fits;
    Verdict verdict = Verdict::Safe;
    std::string text;
};

// What a change makes worse. Trouble that was there before it is only counted.
struct Review {
    Verdict verdict = Verdict::Safe;
    std::string headline;
    std::vector<Answer> answers;
    std::vector<Regression> regressions; // errors first
    std::vector<std::string> mended;
    std::vector<std::string> unknowns;
    std::vector<std::string> notes;
    int unchanged = 0;
};

// Sweeps and audits `before`, and the end of `change`, and compares the two.
Result<Review> review(const Outcome& change, const Progress& progress = {});

// Only the first two questions, which need no sweep.
std::vector<Answer> answerOnFit(const Outcome& change);

void writeAnswers(Page& page, const std::vector<Answer>& answers);
void writeReview(Page& page, const Review& reviewed);

} // namespace whatif
