#pragma once

#include "editors/input.h"
#include "scenario/edit_steps.h"
#include "scenario/step_list.h"

class QPlainTextEdit;

namespace whatif::ui {

// What an editor would add to the steps. It has none while nothing is changed.
struct Proposal {
    std::vector<Step> steps;
    Note note;                                     // what they do besides the obvious
    std::optional<std::vector<StepEntry>> entries; // the whole list, when the steps do not simply go at its end
};

Result<Proposal> propose(Result<Step> step, Note note = {});
// `kubectl create -f -` with the object, which must be one that the form made up: a stored one is scrubbed.
Result<Step> creationStep(const QJsonObject& object);
// Tries the patch step on the object as it now is, and says what becomes of its pods.
Result<Proposal> proposePatch(const Cluster& cluster, const ObjectRef& object, Result<Step> patch);
// For a patch written as for a pod. `object` is a workload or a pod without a controller.
Result<Proposal> proposePodPatch(const Cluster& cluster, const ObjectRef& object, const QJsonObject& patch);
// The step that makes `edited` of `opened`, for an object of any kind.
Result<Proposal> proposeEdit(const Cluster& cluster, const ObjectRef& object, const QJsonObject& opened,
                             const QJsonObject& edited);
// Warns when the patch would overwrite what has changed since its editor was opened.
Proposal withCollisionNoted(Proposal proposal, const QJsonObject& patch, const QJsonObject& changedSince);

tl::unexpected<std::string> refusal(const QString& sentence);
tl::unexpected<std::string> noLongerExists(const ObjectRef& object);
// "Deployment shop/web"
QString titleOf(const ObjectRef& object);

// Shows a proposal as its kubectl lines, or why there is none.
class ProposalView : public QWidget {
public:
    explicit ProposalView(int lines);

    void showProposal(const Proposal& proposal);
    void showProblem(const Note& problem);

private:
    QLabel* m_note;
    QPlainTextEdit* m_commands;
};

} // namespace whatif::ui
