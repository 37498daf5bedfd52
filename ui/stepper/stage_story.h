#pragma once

#include "analysis/walk/cycle_walk.h"
#include "document/node_marks.h"
#include "document/scene.h"
#include "rows/row.h"

// What the stepper says and shows of one stage.
namespace whatif::ui {

struct Walked {
    std::shared_ptr<const Scene> scene;
    PodId id;
    CycleWalk walk;

    const Cluster& cluster() const { return scene->cluster(); }
    const Pod& pod() const { return cluster()[id]; }
    QString nameOf(NodeId node) const;
};

// Its line in the list of stages.
Row stageEntry(const Walked& walked, std::size_t stage);
// What the stage is for, and what came of it.
QString stageStory(const Walked& walked, std::size_t stage);
// The nodes or pods that the story speaks of.
std::vector<Row> stageDetails(const Walked& walked, std::size_t stage);
// How each node stands once the stage has run.
NodeMarks stageMarks(const Walked& walked, std::size_t stage);

} // namespace whatif::ui
