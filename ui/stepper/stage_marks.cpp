#include "stepper/stage_story.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

// A node that has been removed keeps its reason, and fades once its stage is past.
NodeMarks::Mark markOfRemoved(const CycleWalk& walk, const WalkedNode& node, std::size_t stage) {
    const Reason* reason = node.objectionOf(walk.stages[*node.removedAt].plugin);
    return {.tone = *node.removedAt == stage ? Tone::Bad : Tone::Muted,
            .text = reason != nullptr ? shown(reason->brief) : Tr::tr("not tried"),
            .sign = QStringLiteral("✕")};
}

void markScores(NodeMarks& marks, const Walked& walked, std::size_t stage) {
    const std::size_t scores = walked.walk.scoresAt(stage);
    const auto feasible = std::span(walked.walk.nodes).first(walked.walk.stages[stage].left);
    const auto totalOf = [&](const WalkedNode& node) { return node.totalOfFirst(scores); };
    const auto [last, first] = std::ranges::minmax(feasible, {}, totalOf);
    const std::int64_t range = totalOf(first) - totalOf(last);
    for (const WalkedNode& node : feasible) {
        const std::int64_t total = totalOf(node);
        const bool leads = range > 0 && total == totalOf(first);
        const float share = range > 0 ? static_cast<float>(total - totalOf(last)) / static_cast<float>(range) : 0.4F;
        marks.byNode[walked.cluster()[node.node].meta.name] = {.tone = Tone::Good,
                                                               .text = Tr::tr("score %1").arg(total),
                                                               .sign = leads ? QStringLiteral("★") : QString(),
                                                               .strength = leads ? 1 : 0.8F * share};
    }
}

} // namespace

NodeMarks stageMarks(const Walked& walked, std::size_t stage) {
    const CycleWalk& walk = walked.walk;
    const ExtensionPoint point = walk.stages[stage].point;
    NodeMarks marks{.title = shown(walk.stages[stage].name()),
                    .ofSelectedPod = true,
                    .meanings = {{Tone::Good, Tr::tr("in the running")},
                                 {Tone::Bad, Tr::tr("removed here")},
                                 {Tone::Muted, Tr::tr("out")}}};
    const auto markOf = [&](NodeId node) -> NodeMarks::Mark& { return marks.byNode[walked.cluster()[node].meta.name]; };
    for (const WalkedNode& node : point >= ExtensionPoint::PreFilter ? walk.nodes : std::span<const WalkedNode>()) {
        if (node.removedAt && *node.removedAt <= stage) {
            markOf(node.node) = markOfRemoved(walk, node, stage);
        } else if (point > ExtensionPoint::Select) {
            markOf(node.node) = {.text = Tr::tr("not chosen"), .sign = QStringLiteral("–")};
        } else {
            markOf(node.node) = {.tone = Tone::Good, .text = Tr::tr("in the running"), .strength = 0.3F};
        }
    }
    if (point <= ExtensionPoint::Select && walk.scoresAt(stage) > 0) {
        markScores(marks, walked, stage);
    }
    const std::map<ExtensionPoint, QString> ofChosen{{ExtensionPoint::PostFilter, Tr::tr("nominated")},
                                                     {ExtensionPoint::Requeue, Tr::tr("nominated")},
                                                     {ExtensionPoint::Select, Tr::tr("chosen")},
                                                     {ExtensionPoint::Reserve, Tr::tr("reserved")},
                                                     {ExtensionPoint::Permit, Tr::tr("permitted")},
                                                     {ExtensionPoint::PreBind, Tr::tr("volumes ready")},
                                                     {ExtensionPoint::Bind, Tr::tr("bound")}};
    const NodeId chosen = walk.preemption ? walk.preemption->node : walk.chosen;
    if (chosen.valid() && ofChosen.contains(point)) {
        markOf(chosen) = {.tone = Tone::Accent, .text = ofChosen.at(point), .sign = QStringLiteral("★"), .strength = 1};
    }
    return marks;
}

} // namespace whatif::ui
