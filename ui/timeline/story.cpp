#include "timeline/story.h"

#include "style/plain_text.h"

#include <cmath>

namespace whatif::ui {
namespace {

bool isRoutine(const Event& event) {
    const bool follows =
        event.type == EventType::Created || event.type == EventType::Ready || event.type == EventType::Gone;
    return follows && event.pod.valid() && event.mechanism == Mechanism::None;
}

// For the events that carry no reason of their own.
QString reasonFor(const Scene& scene, const Event& event) {
    const Outcome& outcome = *scene.outcome;
    const PodId earlier = scene.successions.predecessorOf(event.pod);
    const Pod* replaced = earlier.valid() ? &outcome.after[earlier] : nullptr;
    switch (event.type) {
    case EventType::Created:
        if (replaced != nullptr) {
            return Tr::tr("to replace %1").arg(shown(replaced->name));
        }
        return event.pod.valid() && event.workload.valid()
                   ? Tr::tr("%1 wants one more").arg(shown(outcome.after[event.workload].key()))
                   : QString();
    case EventType::Scheduled:
        return replaced != nullptr && !replaced->nodeName.empty()
                   ? Tr::tr("it replaces one from %1, and scores best here").arg(shown(replaced->nodeName))
                   : Tr::tr("it fits, and scores best here");
    case EventType::Nominated:
        return Tr::tr("pods of lower priority make room for it");
    case EventType::Ready:
        return event.before.phase == Phase::Running
                   ? Tr::tr("it has recovered")
                   : Tr::tr("after an assumed start-up of %1").arg(shown(formatDuration(outcome.options.startUpTime)));
    case EventType::Completed:
        return Tr::tr("its work is assumed to be done");
    case EventType::Gone:
        return Tr::tr("it has finished terminating");
    case EventType::Drained:
        return Tr::tr("no pod that a drain evicts is left");
    default:
        return {};
    }
}

} // namespace

Tone toneOf(EventType type) {
    switch (type) {
    case EventType::EvictionRefused:
    case EventType::CreationRefused:
    case EventType::Blocked:
    case EventType::Failed:
        return Tone::Bad;
    case EventType::Unschedulable:
    case EventType::NotReady:
        return Tone::Warning;
    case EventType::Ready:
    case EventType::Drained:
        return Tone::Good;
    default:
        return Tone::Plain;
    }
}

QString explainEvent(const Scene& scene, const Event& event) {
    const Outcome& outcome = *scene.outcome;
    Event authorless = event;
    authorless.addon = {};
    QString text = shown(describeEvent(authorless, outcome.after));
    const bool saysWhy = (!event.addon.empty() && !event.detail.empty()) || event.mechanism != Mechanism::None ||
                         (event.pod.valid() && !event.detail.empty()) || event.type == EventType::Blocked ||
                         event.type == EventType::CreationRefused;
    if (saysWhy) {
        return text;
    }
    if (const QString reason = reasonFor(scene, event); !reason.isEmpty()) {
        return text + (event.detail.empty() ? Tr::tr(": ") : Tr::tr("; ")) + reason;
    }
    if (event.step < 0 || !event.addon.empty()) {
        return text;
    }
    const QString command = shown(outcome.steps[event.step].step.command());
    return Tr::tr("%1 (after \"%2\")").arg(text, command.size() > 80 ? command.left(79) + QChar(0x2026) : command);
}

Selection objectOf(const Event& event) {
    if (event.pod.valid()) {
        return event.pod;
    }
    return event.node.valid() ? event.node : selectionOf(event.workload);
}

Story::Story(std::shared_ptr<const Scene> after) : scene(std::move(after)) {
    const auto& log = outcome().events;
    double length = 0;
    for (std::size_t first = 0, end = 0; first < log.size(); first = end) {
        while (end < log.size() && log[end].time == log[first].time && log[end].step == log[first].step) {
            ++end;
        }
        const auto count = static_cast<double>(end - first);
        length += std::log2(1 + static_cast<double>(log[first].time - (first > 0 ? log[first - 1].time : 0)));
        for (std::size_t index = first; index < end; ++index) {
            length += 1.5 * std::log2(1 + count) / count;
            places.push_back(length);
        }
    }
    // The end state gets some of the line too.
    length *= 1.04;
    playTime = std::clamp(length / 4.5, 2.0, 25.0);

    constexpr double tickRoom = 1.0 / 160;
    for (std::size_t index = 0; index < log.size(); ++index) {
        const double place = places[index] /= length;
        if (isRoutine(log[index])) {
            continue;
        }
        notable.push_back(index);
        if (ticks.empty() || place - ticks.back().place >= tickRoom) {
            ticks.push_back({place});
        }
        const Symbol author = log[index].addon;
        ticks.back().tone =
            std::max({ticks.back().tone, toneOf(log[index].type), author.empty() ? Tone::Plain : Tone::Accent});
        longestAuthor = author.str().size() > longestAuthor.str().size() ? author : longestAuthor;
    }
    const std::vector<Stretch> stretches = stretchesOf(outcome());
    for (const Stretch& stretch : std::span(stretches).first(outcome().steps.size())) {
        stepStarts.push_back(placeOf(stretch.firstEvent));
    }
}

std::size_t Story::momentAt(double place) const {
    return std::ranges::upper_bound(places, place) - places.begin();
}

Seconds Story::timeAt(double place) const {
    const std::size_t moment = momentAt(place);
    const Seconds last = moment == 0 ? 0 : outcome().events[moment - 1].time;
    if (moment == events()) {
        return last;
    }
    const double share = (place - placeOf(moment)) / (places[moment] - placeOf(moment));
    return last + static_cast<Seconds>(share * static_cast<double>(outcome().events[moment].time - last));
}

} // namespace whatif::ui
