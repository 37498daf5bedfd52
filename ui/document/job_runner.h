#pragma once

#include "simulation/options.h"

#include <QObject>

#include <functional>
#include <list>
#include <map>

namespace whatif::ui {

// Runs work off the UI thread. A lane has one job that counts: a newer one cancels it, and its result is dropped.
class JobRunner : public QObject {
    Q_OBJECT

public:
    // Any name, written as a literal. Jobs with the same one replace each other.
    using Lane = std::string_view;

    JobRunner();
    ~JobRunner() override;

    // `work(cancel)` runs on a worker and must own its inputs. `deliver(result)` runs on the UI thread.
    template <class Work, class Deliver>
    void start(Lane lane, Work work, Deliver deliver) {
        enqueue(lane, [work = std::move(work), deliver = std::move(deliver)](const CancelFlag& cancel) -> Delivery {
            return [deliver, result = work(cancel)]() mutable { deliver(std::move(result)); };
        });
    }
    // For what nobody waits for: it does not count as busy().
    template <class Work, class Deliver>
    void startInBackground(Lane lane, Work work, Deliver deliver) {
        m_lanes[lane].inBackground = true;
        start(lane, std::move(work), std::move(deliver));
    }
    void cancel(Lane lane);
    void cancelAll();
    bool running(Lane lane) const { return m_lanes.contains(lane) && m_lanes.at(lane).cancelled; }
    bool busy() const;

signals:
    void activityChanged();
    // The work threw, as when memory runs out.
    void failed(const QString& message);

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    using Delivery = std::function<void()>;
    struct Worker;
    struct LaneState {
        std::shared_ptr<std::atomic<bool>> cancelled; // of the job that counts; null when there is none
        bool inBackground = false;

        void abandon();
    };

    void enqueue(Lane lane, std::function<Delivery(const CancelFlag&)> work);

    std::map<Lane, LaneState> m_lanes;
    std::list<Worker> m_workers;
};

} // namespace whatif::ui
