#pragma once

#include "document/job_runner.h"
#include "document/scene.h"

namespace whatif::ui {

// Why the Pending pods of one scene are so, worked out in batches as the views ask.
class PendingCauses : public QObject {
    Q_OBJECT

public:
    explicit PendingCauses(JobRunner& jobs) : m_jobs(jobs) {}

    // The first answer may be nothing, and found() follows.
    std::optional<std::string> of(const std::shared_ptr<const Scene>& scene, PodId pod);
    // Before it is asked about another scene.
    void forget();
    bool waiting() const { return !m_wanted.empty(); }

signals:
    void found();

private:
    // Pods that agree in these are Pending for the same reason.
    using Key = std::tuple<const PodShape*, WorkloadId, Symbol>;

    void findWanted();

    JobRunner& m_jobs;
    std::shared_ptr<const Scene> m_scene;
    std::map<Key, std::optional<std::string>> m_causes;
    std::vector<std::pair<Key, PodId>> m_wanted;
};

} // namespace whatif::ui
