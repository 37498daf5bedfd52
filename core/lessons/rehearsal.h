#pragma once

#include "formats/input.h"
#include "lessons/lesson.h"

// A lesson played through, as its author would before a class.
namespace whatif::lessons {

Result<Input> loadCluster(const Lesson& lesson);

// One thing that must hold of a lesson.
struct Trial {
    enum class Kind : std::uint8_t { Prediction, Start, Solution, Cheat };

    Kind kind = Kind::Prediction;
    int line = 0;
    bool passed = false;
    std::string words;
    std::vector<Mark> unmet; // of the goal
};

struct Rehearsal {
    std::shared_ptr<const Baseline> baseline;
    std::vector<std::size_t> trueChoices;
    std::vector<Trial> trials;

    bool sound() const { return std::ranges::all_of(trials, &Trial::passed); }
};

// Fails, with the file and the line, on a manifest that is not valid and on a name that is not in the cluster.
Result<Rehearsal> rehearse(const Lesson& lesson);

} // namespace whatif::lessons
