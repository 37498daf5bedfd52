#include "analyses/rule_titles.h"

#include "style/plain_text.h"

#include <algorithm>
#include <array>

namespace whatif::ui {

QString ruleTitle(std::string_view rule) {
    static constexpr std::array translatable{QT_TR_NOOP("below minimum"),
                                             QT_TR_NOOP("brief outage"),
                                             QT_TR_NOOP("budget blocks at minimum"),
                                             QT_TR_NOOP("budget blocks now"),
                                             QT_TR_NOOP("budget broken"),
                                             QT_TR_NOOP("budget matches nothing"),
                                             QT_TR_NOOP("budget never allows"),
                                             QT_TR_NOOP("budget overlap"),
                                             QT_TR_NOOP("critical best effort"),
                                             QT_TR_NOOP("emptydir lost"),
                                             QT_TR_NOOP("hpa without requests"),
                                             QT_TR_NOOP("pod cannot return"),
                                             QT_TR_NOOP("pod lost"),
                                             QT_TR_NOOP("pool without taint"),
                                             QT_TR_NOOP("replicas in one zone"),
                                             QT_TR_NOOP("replicas on one node"),
                                             QT_TR_NOOP("rollout deadlock"),
                                             QT_TR_NOOP("rollout stalled"),
                                             QT_TR_NOOP("spread violated"),
                                             QT_TR_NOOP("step blocked"),
                                             QT_TR_NOOP("step refused"),
                                             QT_TR_NOOP("still pending"),
                                             QT_TR_NOOP("template does not fit"),
                                             QT_TR_NOOP("webhook on one node"),
                                             QT_TR_NOOP("workload down"),
                                             QT_TR_NOOP("workload short")};
    const QString words = shown(rule).replace('-', ' ');
    const auto* found = std::ranges::find_if(translatable, [&](const char* title) { return words == title; });
    return found == translatable.end() ? words : Tr::tr(*found);
}

} // namespace whatif::ui
