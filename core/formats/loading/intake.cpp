#include "formats/loading/intake.h"

#include "model/language.h"
#include "model/text.h"

#include <tuple>

namespace whatif {
namespace {

// Some tools collect events through both of their APIs.
void dropRepeatedEvents(std::vector<PodEvent>& events) {
    std::set<std::tuple<Symbol, std::string, Seconds, std::string>> seen;
    std::erase_if(events, [&](const PodEvent& event) {
        return !seen.emplace(event.ns, event.pod, event.time, event.message).second;
    });
}

} // namespace

tl::unexpected<std::string> Intake::pastLimit(std::string message) {
    m_pastLimit = true;
    return tl::unexpected(std::move(message));
}

Result<void> Intake::countObject() {
    if (++m_objects > limits.objects) {
        return pastLimit(say("the input holds more than {} objects", limits.objects));
    }
    return {};
}

Result<void> Intake::countDeclaredPods(std::int64_t replicas) {
    if (replicas > limits.replicas) {
        return pastLimit(say("{} replicas is past the limit of {} that can be simulated", replicas, limits.replicas));
    }
    m_declaredPods += replicas;
    if (m_declaredPods > limits.declaredPods) {
        return pastLimit(say("with it the manifests ask for {} replicas, past the limit of {} in all", m_declaredPods,
                             limits.declaredPods));
    }
    return {};
}

Pulse Intake::pulseOver(std::string_view text, std::string activity) const {
    return [&progress = options.progress, text, activity = std::move(activity),
            reported = text.data()](const char* reached) mutable {
        if (reached - reported >= static_cast<std::ptrdiff_t>(limits::mebibyte)) {
            reported = reached;
            progress.report(activity, reached - text.data(), std::ssize(text));
        }
        return !progress.cancelled();
    };
}

Result<Input> Intake::finish(std::string_view source) {
    for (const std::string& sentence : provenance.mixedMoments(input.objects)) {
        ledger.noteGap(sentence);
    }
    shelf.settle();
    ledger.settle(input, provenance);
    provenance.settleOverlays(input.origin.overlaidKinds);
    dropRepeatedEvents(input.events);
    if (input.objects.empty() && input.rejected.empty() && input.skippedKinds.empty() && input.listedKinds.empty() &&
        input.events.empty() && idleHooks.empty() && !sawSnapshot) {
        if (!firstError.empty()) {
            return failure("{}: no Kubernetes objects found, only an error: {}", source, firstError);
        }
        return failure("{}: no Kubernetes objects found: expected YAML or JSON with apiVersion and kind, as "
                       "`kubectl get -o yaml` writes it",
                       source);
    }
    if (!otherFiles.empty()) {
        input.warnings.push_back(printable(say("passed over {} with no Kubernetes objects: {}",
                                               counted(std::ssize(otherFiles), "file"), listSome(otherFiles))));
    }
    if (!idleHooks.empty()) {
        input.warnings.push_back(printable(say("passed over {} that an install or upgrade does not run: {}",
                                               counted(std::ssize(idleHooks), "Helm hook"), listSome(idleHooks))));
    }
    return std::move(input);
}

} // namespace whatif
