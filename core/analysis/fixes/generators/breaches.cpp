#include "analysis/fixes/edits.h"
#include "analysis/maintenance.h"
#include "model/language.h"
#include "model/names.h"
#include "model/text.h"

#include <algorithm>

// Changes that keep a budget met through what does not ask it: a taint, a deletion or a failure.
namespace whatif::fixes {

void drainFirst(const Obstacle& obstacle, Changes& changes) {
    if (!obstacle.breach || obstacle.breach->nodes.empty()) {
        return;
    }
    const Breach& breach = *obstacle.breach;
    if (breach.cause.verb == "taint" || breach.cause.verb == "drain" ||
        (breach.cause.verb == "delete" && breach.mechanism != Mechanism::Deletion)) {
        changes.push_back({.kind = "drain-first",
                           .harm = 10,
                           .summary = say("Drain {} by eviction, which heeds budgets", listSome(breach.nodes)),
                           .steps = {drainStep(breach.nodes)}});
    }
}

void tolerateEviction(const Obstacle& obstacle, Changes& changes) {
    if (!obstacle.breach || obstacle.breach->mechanism != Mechanism::NoExecuteTaint || obstacle.breach->nodes.empty()) {
        return;
    }
    const PodEditor editor(obstacle, obstacle.guarded);
    const Node* node = obstacle.outcome.after.all<Node>().find(Symbol(obstacle.breach->nodes.front()));
    for (const Taint& taint : node != nullptr && editor.canEdit() ? node->taints : std::vector<Taint>()) {
        if (taint.effect == Effect::NoExecute && !marksState(taint)) {
            const auto [patch, type] = addingToleration(editor.specJson(), taint);
            changes.push_back(editor.patched({.kind = "tolerate",
                                              .subject = taint.str(),
                                              .harm = 45,
                                              .summary = say("Let {} tolerate {}", editor.title(), taint.str()),
                                              .caveats = {say("Its pods may then stay on the tainted node.")}},
                                             patch, type));
        }
    }
}

void spreadOut(const Obstacle& obstacle, Changes& changes) {
    if (obstacle.breach && obstacle.workload.valid() && obstacle.breach->cause.verb == "fail" &&
        !obstacle.breach->cause.operands.empty()) {
        const bool ofZone = obstacle.breach->cause.operands.front().starts_with("zone");
        changes.push_back(spreadOver(obstacle.cluster, obstacle.workload, ofZone ? names::zone : names::hostname));
    }
}

} // namespace whatif::fixes
