#include "document/pending_causes.h"

#include "analysis/explain.h"

#include <algorithm>

namespace whatif::ui {

std::optional<std::string> PendingCauses::of(const std::shared_ptr<const Scene>& scene, PodId pod) {
    m_scene = scene;
    const Pod& pending = scene->cluster()[pod];
    const auto [entry, isNew] = m_causes.try_emplace({pending.shape.get(), pending.owner, pending.nominatedNodeName});
    if (isNew) {
        m_wanted.emplace_back(entry->first, pod);
        // Queued, so that the rows of one paint become one job.
        QMetaObject::invokeMethod(this, &PendingCauses::findWanted, Qt::QueuedConnection);
    }
    return entry->second;
}

void PendingCauses::forget() {
    m_jobs.cancel("causes");
    m_scene = nullptr;
    m_causes.clear();
    m_wanted.clear();
}

void PendingCauses::findWanted() {
    if (m_wanted.empty() || m_jobs.running("causes")) {
        return;
    }
    // The latest first: they are the rows in view after a long scroll.
    const auto first = m_wanted.end() - std::min<std::ptrdiff_t>(std::ssize(m_wanted), 32);
    const std::vector batch(first, m_wanted.end());
    m_wanted.erase(first, m_wanted.end());
    m_jobs.start(
        "causes",
        [scene = m_scene, batch](const CancelFlag& cancel) {
            Explainer explainer(scene->cluster());
            std::map<Key, std::string> causes;
            for (auto wanted = batch.begin(); wanted != batch.end() && !*cancel; ++wanted) {
                causes[wanted->first] = explainer.explain(wanted->second).brief;
            }
            return causes;
        },
        [this](const std::map<Key, std::string>& causes) {
            for (const auto& [key, cause] : causes) {
                m_causes[key] = cause;
            }
            findWanted();
            emit found();
        });
}

} // namespace whatif::ui
