#pragma once

#include "analysis/fixes/fix.h"
#include "formats/json.h"
#include "scenario/edit_steps.h"
#include "scenario/outcome.h"
#include "scheduler/judgement.h"

#include <functional>

namespace whatif::fixes {

// One thing that might help. Nothing is claimed of it until it has been simulated.
struct Change {
    std::string kind;
    std::string subject; // what it alters; a fix alters nothing twice
    int harm = 0;        // about 10 for what anyone would do, and 60 for a last resort
    std::string summary;
    std::vector<Result<Step>> steps;  // with a failure among them, the change is dropped
    std::vector<std::string> caveats; // side effects that a simulation cannot show
    std::vector<std::string> flags;   // for the step that failed

    int rulesLeft = 0;        // that the node it aims at would still break
    bool preventive = false;  // it is better made before the step that causes the trouble
    bool mustBeClean = false; // it is not worth offering if something else ends worse off

    // For a change that comes in degrees, such as a number of nodes. The search finds the least that works.
    std::function<Change(int degree)> atDegree;
    int highestDegree = 1;

    bool canBeMade() const;
};

// How a budget comes to be unmet.
struct Breach {
    BudgetId budget;
    Step cause;
    Mechanism mechanism = Mechanism::None; // none when its pods only stop being Ready
    std::vector<std::string> nodes;        // that it loses pods on
};

// What stands between an outcome and a goal. Only the members that apply are set.
struct Obstacle {
    const Outcome& outcome;
    const Cluster& cluster; // where it shows
    const Cluster& atFix;   // what the steps of a fix will find

    WorkloadId workload; // topmost; it is short of pods, or its rollout stalls
    std::string refusal; // why its pods are not created
    PodId pending;
    Judgement judgement; // of the Pending pod
    PodId guarded;       // the Eviction API refuses it, or its budget is broken
    std::optional<Breach> breach;
    PodId unstarted;       // its node cannot start it
    PodId stuck;           // it stays Terminating, or on a node that is down
    std::string complaint; // why kubectl does not drain
    bool timedOut = false; // a longer drain might have ended
};

using Changes = std::vector<Change>;

// With their kinds, summaries and steps.
Fix combine(const Changes& changes);

// What every generator has to offer, without repeats.
Changes proposeChanges(const Obstacle& obstacle);

// The rest is for the generators.

Change inDegrees(int highest, std::function<Change(int)> make);
// "Deployment shop/web"
std::string titleOf(const ObjectRef& ref);
std::string quoted(Symbol text);

// One rule that keeps the Pending pod off a node that some fix could open to it.
struct Miss {
    const Node& node;
    const NodeJudgement& judged;
    const Reason& reason;
    int rulesLeft = 0;
};
// Of the nearest nodes that differ in their reasons.
std::vector<Miss> missesBy(const Obstacle& obstacle, std::initializer_list<Rule> rules);
// How many pods could be asking for what a change provides.
int countWaiting(const Obstacle& obstacle);

// Makes changes to the template that a pod comes from. It may outlive the obstacle.
class PodEditor {
public:
    PodEditor(const Obstacle& obstacle, PodId pod);

    bool canEdit() const { return m_target.has_value(); }
    // These need canEdit().
    const EditTarget& target() const { return *m_target; }
    const PodSpec& spec() const { return m_target->shape->spec; }
    const JsonValue& specJson() const { return (*m_json)["spec"]; }
    std::string title() const { return titleOf(m_target->object); }
    Change patched(Change change, std::string_view patch, PatchType type = PatchType::Strategic) const;
    Change with(Change change, Result<PodEdit> edit) const;

private:
    Cluster m_cluster;
    std::optional<EditTarget> m_target;
    std::shared_ptr<JsonDocument> m_document;
    const JsonValue* m_json = nullptr;
    std::vector<std::string> m_stranded; // Pending pods that its controller would not replace
};

} // namespace whatif::fixes
