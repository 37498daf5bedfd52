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
    // What nobody waits for does not count as busy().
    enum class Wait : std::uint8_t { Awaited, Background };

    JobRunner();
    ~JobRunner() override;

    // `work(cancel)` runs on a worker and must own its inputs. `deliver(result)` runs on the UI thread.
    template <class Work, class Deliver>
    void start(Lane lane, Work work, Deliver deliver, Wait wait = Wait::Awaited) {
        enqueue(lane, wait,
                [work = std::move(work), deliver = std::move(deliver)](const CancelFlag& cancel) -> Delivery {
                    return [deliver, result = work(cancel)]() mutable { deliver(std::move(result)); };
                });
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
        Wait wait = Wait::Awaited;

        void abandon();
    };

    void enqueue(Lane lane, Wait wait, std::function<Delivery(const CancelFlag&)> work);

    std::map<Lane, LaneState> m_lanes;
    std::list<Worker> m_workers;
};

} // namespace whatif::ui
