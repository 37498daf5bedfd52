#pragma once

#include "lessons/condition.h"
#include "lessons/fair_play.h"

// A cluster, a prediction to make about it and a goal to reach on it. docs/lessons.md has the format.
namespace whatif::lessons {

struct StepBlock {
    std::vector<Step> steps;
    std::vector<int> lines; // of each step
};

struct Choice {
    Prose text;
    std::vector<Condition> conditions; // it is the right answer when all hold
};

struct Prediction {
    Prose question;
    StepBlock reveal;
    std::vector<Choice> choices;
    Prose explanation;
    int line = 0;
};

struct Goal {
    Prose text;
    StepBlock before; // the lesson's own steps, between which the learner's go
    StepBlock after;
    std::vector<Condition> conditions;
    std::vector<Liberty> liberties;
    int line = 0;
};

// A solution or a cheat.
struct Attempt {
    Prose text;
    StepBlock block;
    int line = 0;
};

struct Lesson {
    std::string path;
    std::string name; // of a bundled lesson; empty for any other
    Prose title;
    Prose topic;
    Prose intro;
    Symbol ns{"default"};
    Options options;
    Prediction prediction;
    Goal goal;
    std::vector<Prose> hints;
    std::vector<Attempt> solutions;
    std::vector<Attempt> cheats;
    std::string manifests; // each on the line that it has in the file
};

} // namespace whatif::lessons
