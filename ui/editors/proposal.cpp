#include "editors/proposal.h"

#include "formats/yaml_output.h"
#include "scenario/object_json.h"
#include "scenario/script.h"
#include "simulation/admission.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>

namespace whatif::ui {
namespace {

Note refusedPods(const std::string& reason) {
    return {Tr::tr("The API server would refuse its new pods: %1").arg(shown(reason)), Tone::Warning};
}

Note effectOn(const Cluster& cluster, const ObjectRef& object, const Object& edited, bool recreates) {
    if (recreates) {
        return {Tr::tr("A pod cannot be changed so, so this deletes %1 and creates it anew.").arg(shown(object.name)),
                Tone::Warning};
    }
    const auto* workload = std::get_if<Workload>(&edited);
    const WorkloadId id = workloadOf(cluster, object);
    if (workload == nullptr || workload->podTemplate.digest == cluster[id].podTemplate.digest) {
        return {};
    }
    if (const auto admitted = admit(cluster, *workload->podTemplate.shape, &cluster[id]); !admitted) {
        return refusedPods(admitted.error());
    }
    if (effectOfTemplateChange(*workload) != PodEffect::Rolls) {
        return {Tr::tr("This edits %1. The pods that exist stay as they are, and only new ones change.")
                    .arg(titleOf(object))};
    }
    const auto pods = std::ranges::count_if(cluster.podsUnder(id), [&](PodId pod) { return cluster[pod].active(); });
    return {Tr::tr("This edits %1, and rolls its %2.").arg(titleOf(object), podCount(pods)), Tone::Warning};
}

} // namespace

tl::unexpected<std::string> refusal(const QString& sentence) {
    return tl::unexpected(sentence.toStdString());
}

tl::unexpected<std::string> noLongerExists(const ObjectRef& object) {
    return refusal(Tr::tr("%1 no longer exists.").arg(titleOf(object)));
}

QString titleOf(const ObjectRef& object) {
    return shown(object.kind) + ' ' + shown(object.ns.empty() ? object.name : object.ns.str() + '/' + object.name);
}

Result<Proposal> propose(Result<Step> step, Note note) {
    return std::move(step).map([&](Step made) { return Proposal{{std::move(made)}, std::move(note)}; });
}

Result<Step> creationStep(const QJsonObject& object) {
    return decodeObject(compactText(object)).and_then([&](const Object&) {
        return makeStep({"create", "-f", "-"}, {.standardInput = decoded(object, jsonToYaml)});
    });
}

Result<Proposal> proposePatch(const Cluster& cluster, const ObjectRef& object, Result<Step> patch) {
    const auto stored = currentJson(cluster, object);
    if (!stored || !patch) {
        return stored ? tl::unexpected(patch.error()) : noLongerExists(object);
    }
    const bool recreates = patch->isOn("recreate");
    return applyPatch(*stored, patch->value("patch"), PatchType::Strategic)
        .and_then([&](const std::string& json) { return recreates ? decodeObject(json) : decodeUpdate(*stored, json); })
        .and_then([&](const Object& edited) { return propose(patch, effectOn(cluster, object, edited, recreates)); });
}

Result<Proposal> proposePodPatch(const Cluster& cluster, const ObjectRef& object, const QJsonObject& patch) {
    if (!exists(cluster, object)) {
        return noLongerExists(object);
    }
    if (patch.empty()) {
        return Proposal();
    }
    const PodId pod = podOf(cluster, object);
    const auto target = pod.valid() ? editTargetOf(cluster, pod) : editTargetOf(cluster, workloadOf(cluster, object));
    return target.and_then([&](const EditTarget& found) {
        return proposePatch(cluster, found.object, patchPods(cluster, found, compactText(patch)).map(&PodEdit::step));
    });
}

Result<Proposal> proposeEdit(const Cluster& cluster, const ObjectRef& object, const QJsonObject& opened,
                             const QJsonObject& edited) {
    const auto stored = currentJson(cluster, object);
    if (!stored) {
        return noLongerExists(object);
    }
    const QJsonObject patch = minimalPatch(opened, edited, object.kind);
    if (patch.empty()) {
        return Proposal();
    }
    const auto proposal = object.kind == Pod::kind
                              ? proposePodPatch(cluster, object, patch)
                              : proposePatch(cluster, object, patchStep(object, compactText(patch)));
    return proposal.map([&](const Proposal& made) {
        return withCollisionNoted(made, patch, minimalPatch(opened, parseObject(*stored), object.kind));
    });
}

Proposal withCollisionNoted(Proposal proposal, const QJsonObject& patch, const QJsonObject& changedSince) {
    if (patchesCollide(patch, changedSince)) {
        proposal.note = {Tr::tr("What you are editing has changed since you began, and this would overwrite that. %1")
                             .arg(proposal.note.text)
                             .trimmed(),
                         Tone::Warning};
    }
    return proposal;
}

ProposalView::ProposalView(int lines) : m_note(noteLabel()), m_commands(new QPlainTextEdit) {
    m_note->setObjectName("remark");
    m_commands->setObjectName("preview");
    m_commands->setAccessibleName(Tr::tr("The step, as a command"));
    m_commands->setPlaceholderText(Tr::tr("The step appears here as you edit."));
    m_commands->setReadOnly(true);
    m_commands->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_commands->setTabChangesFocus(true);
    useCodeFont(m_commands);
    m_commands->setWordWrapMode(QTextOption::WrapAnywhere);
    const auto fitLines = [this, lines] { m_commands->setFixedHeight(scaled(14 * lines) + 14); };
    fitLines();
    onStyleChange(m_commands, fitLines);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_note);
    layout->addWidget(m_commands);
}

void ProposalView::showProposal(const Proposal& proposal) {
    // Setting it anew would drop a selection at every live update.
    if (const QString text = shownLines(kubectlLines(proposal.steps)); text != m_commands->toPlainText()) {
        m_commands->setPlainText(text);
    }
    showNote(*m_note, proposal.note);
}

void ProposalView::showProblem(const Note& problem) {
    showProposal({.note = problem});
}

} // namespace whatif::ui
