#include "timeline/change_table.h"

#include "style/plain_text.h"
#include "timeline/story.h"

#include <unordered_set>

namespace whatif::ui {
namespace {

// In the order of the rows: the gravest first.
enum class Kind : std::uint8_t { Pending, Lost, NotReady, Removed, Moved, Replaced, Placed, Added, Node };

struct Change {
    Kind kind = Kind::Node;
    std::size_t event = 0;
    PodId went;
    PodId came;
};

enum Column : std::uint8_t { KindColumn, ObjectColumn, FromColumn, ToColumn, StepColumn, WhyColumn };

// What became of a pod that was removed, through all the replacements that were removed in turn.
Change fateOf(const Scene& scene, std::size_t event, PodId went) {
    const Cluster& cluster = scene.cluster();
    PodId came = scene.successions.successorOf(went);
    while (came.valid() && !cluster[came].active() && cluster[came].phase != Phase::Succeeded) {
        came = scene.successions.successorOf(came);
    }
    if (!came.valid()) {
        return {cluster[went].controller.empty() ? Kind::Lost : Kind::Removed, event, went, {}};
    }
    const Kind placed = cluster[came].nodeName == cluster[went].nodeName ? Kind::Replaced : Kind::Moved;
    return {cluster[came].unscheduled() ? Kind::Pending : placed, event, went, came};
}

std::optional<Change> changeBy(const Scene& scene, std::size_t index) {
    const Outcome& outcome = *scene.outcome;
    const Event& event = outcome.events[index];
    if (!event.pod.valid()) {
        return event.type == EventType::NodeChanged ? std::optional(Change{Kind::Node, index, {}, {}}) : std::nullopt;
    }
    const Pod& pod = outcome.after[event.pod];
    const bool isOld = event.pod.index < outcome.before.podCapacity();
    if (isOld && event.mechanism != Mechanism::None && !pod.active()) {
        return fateOf(scene, index, event.pod);
    }
    if (isOld && pod.active() && event.type == EventType::Scheduled) {
        return Change{Kind::Placed, index, {}, event.pod};
    }
    if (isOld && pod.active() && !pod.ready && event.type == EventType::NotReady) {
        return Change{Kind::NotReady, index, event.pod, {}};
    }
    if (event.type == EventType::Created && pod.active()) {
        return Change{pod.unscheduled() ? Kind::Pending : Kind::Added, index, {}, event.pod};
    }
    return {};
}

std::vector<Change> changesIn(const Scene& scene) {
    std::vector<Change> changes;
    std::unordered_set<std::uint32_t> replacements;
    for (std::size_t index = 0; index < scene.outcome->events.size(); ++index) {
        if (const std::optional<Change> change = changeBy(scene, index)) {
            changes.push_back(*change);
            replacements.insert(change->went.valid() ? change->came.index : PodId::none);
        }
    }
    std::unordered_set<std::uint32_t> listed;
    std::erase_if(changes, [&](const Change& change) {
        const PodId pod = change.went.valid() ? change.went : change.came;
        return pod.valid() && (replacements.contains(pod.index) || !listed.insert(pod.index).second);
    });
    std::ranges::stable_sort(changes, {}, &Change::kind);
    return changes;
}

TableCell kindCell(Kind kind) {
    static const std::array<std::pair<const char*, Tone>, 9> kinds{{{QT_TR_NOOP("Pending"), Tone::Warning},
                                                                    {QT_TR_NOOP("Lost"), Tone::Bad},
                                                                    {QT_TR_NOOP("Not ready"), Tone::Warning},
                                                                    {QT_TR_NOOP("Removed"), Tone::Plain},
                                                                    {QT_TR_NOOP("Moved"), Tone::Accent},
                                                                    {QT_TR_NOOP("Replaced"), Tone::Accent},
                                                                    {QT_TR_NOOP("Placed"), Tone::Good},
                                                                    {QT_TR_NOOP("Added"), Tone::Good},
                                                                    {QT_TR_NOOP("Node"), Tone::Muted}}};
    const auto index = static_cast<std::size_t>(kind);
    return {Tr::tr(kinds[index].first), kinds[index].second, static_cast<double>(index)};
}

QString whyOf(const Scene& scene, const Change& change) {
    const Event& event = scene.outcome->events[change.event];
    const bool renamed = change.went.valid() && change.came.valid() &&
                         scene.cluster()[change.went].name != scene.cluster()[change.came].name;
    const QString why = dotted(
        {shown(event.addon), event.mechanism != Mechanism::None ? shown(describeMechanism(event.mechanism)) : QString(),
         shown(event.detail), renamed ? Tr::tr("now %1").arg(shown(scene.cluster()[change.came].name)) : QString()});
    return why.isEmpty() && event.step >= 0 ? shown(scene.outcome->steps[event.step].step.command()) : why;
}

TableCell cellOf(const Scene& scene, const Change& change, int column) {
    const Cluster& cluster = scene.cluster();
    const Event& event = scene.outcome->events[change.event];
    switch (column) {
    case KindColumn:
        return kindCell(change.kind);
    case ObjectColumn:
        return {shown(eventObject(event, cluster))};
    case FromColumn:
        return {change.went.valid() ? shown(cluster[change.went].nodeName) : QString()};
    case ToColumn:
        return {change.came.valid() ? shown(cluster[change.came].nodeName) : QString()};
    case StepColumn:
        return {QString::number(event.step + 1), Tone::Muted, event.step};
    default:
        return {whyOf(scene, change), Tone::Muted};
    }
}

} // namespace

TableData changeTable(const std::shared_ptr<const Scene>& scene) {
    const auto changes = std::make_shared<const std::vector<Change>>(changesIn(*scene));
    return {
        .headers = {Tr::tr("Change"), Tr::tr("Object"), Tr::tr("From"), Tr::tr("To"), Tr::tr("Step"), Tr::tr("Why")},
        .rows = changes->size(),
        .cell = [scene, changes](std::size_t row, int column) { return cellOf(*scene, (*changes)[row], column); },
        .object =
            [scene, changes](std::size_t row) {
                const Change& change = (*changes)[row];
                return change.came.valid() ? change.came : objectOf(scene->outcome->events[change.event]);
            },
        .outcome = scene->outcome};
}

} // namespace whatif::ui
