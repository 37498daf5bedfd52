#pragma once

#include "document/scene.h"
#include "style/theme.h"

#include <QString>

namespace whatif::ui {

Tone toneOf(EventType type);
// What happened and why, without its type or its author.
QString explainEvent(const Scene& scene, const Event& event);
Selection objectOf(const Event& event);

// An outcome's events along a line from 0 to 1. Most of them share a second with others, and an hour may pass with
// none, so each takes some of the line and long waits shrink. It is made on a worker and never changes.
struct Story {
    struct Tick {
        double place = 0;
        Tone tone = Tone::Plain;
    };

    // The scene is the one after the steps.
    explicit Story(std::shared_ptr<const Scene> after);

    const Outcome& outcome() const { return *scene->outcome; }
    std::size_t events() const { return places.size(); }
    // A moment is a count of events that have happened.
    double placeOf(std::size_t moment) const { return moment == 0 ? 0 : places[moment - 1]; }
    std::size_t momentAt(double place) const;
    Seconds timeAt(double place) const;

    std::shared_ptr<const Scene> scene;
    std::vector<double> places;       // by event
    std::vector<std::size_t> notable; // the events that do not follow from another as a matter of course
    std::vector<Tick> ticks;          // the gravest in each short stretch of the line
    std::vector<double> stepStarts;
    Symbol longestAuthor; // of the add-ons that act, by name
    double playTime = 0;  // in seconds
};

} // namespace whatif::ui
