#include "simulation/event.h"

#include "model/language.h"

#include <array>

namespace whatif {

std::string_view eventTypeName(EventType type) {
    static constexpr std::array<std::string_view, 18> names{
        sayLater("Created"),    sayLater("Scheduled"), "Pending",
        sayLater("Nominated"),  sayLater("Ready"),     sayLater("NotReady"),
        sayLater("Completed"),  sayLater("Evicted"),   sayLater("Deleted"),
        sayLater("Failed"),     sayLater("Gone"),      sayLater("Refused"),
        sayLater("NotCreated"), sayLater("Scaled"),    sayLater("Node"),
        sayLater("Drained"),    sayLater("Blocked"),   sayLater("Changed")};
    return names[static_cast<std::size_t>(type)];
}

Event eventAbout(EventType type, PodId id, const Pod& pod, std::string detail) {
    const PodPlace place = PodPlace::of(pod);
    return {.type = type,
            .pod = id,
            .node = pod.node,
            .workload = pod.owner,
            .before = place,
            .after = place,
            .detail = std::move(detail)};
}

std::string eventObject(const Event& event, const Cluster& cluster) {
    if (event.pod.valid()) {
        return cluster[event.pod].qualifiedName();
    }
    if (event.workload.valid()) {
        return cluster[event.workload].key();
    }
    return event.node.valid() ? cluster[event.node].meta.name.str() : std::string();
}

std::string describeEvent(const Event& event, const Cluster& cluster) {
    std::string text = eventObject(event, cluster);
    if (event.pod.valid() && event.node.valid()) {
        const bool leaves = event.mechanism != Mechanism::None || event.type == EventType::Gone;
        const bool arrives = event.type == EventType::Scheduled || event.type == EventType::Nominated;
        const Symbol node = cluster[event.node].meta.name;
        text += leaves ? say(" from {}", node) : arrives ? say(" to {}", node) : say(" on {}", node);
    }
    if (event.mechanism != Mechanism::None) {
        text += say(" ({})", describeMechanism(event.mechanism));
    }
    if (!event.detail.empty()) {
        text += (text.empty() ? "" : say(": ")) + event.detail;
    }
    if (!event.addon.empty()) {
        text += fmt::format(" [{}]", event.addon);
    }
    return event.repeats > 1 ? say("{} ({} times)", text, event.repeats) : text;
}

} // namespace whatif
