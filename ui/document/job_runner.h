#pragma once

#include "simulation/options.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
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
    void cancel(Lane lane);
    bool running(Lane lane) const { return m_current.contains(lane) && m_current.at(lane).number != 0; }
    bool busy() const;

signals:
    void activityChanged();
    // The work threw, as when memory runs out.
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    struct Job {
        std::uint64_t number = 0;
        std::shared_ptr<std::atomic<bool>> cancelled;

        void abandon();
    };

    void enqueue(Lane lane, std::function<Delivery(const CancelFlag&)> work);

    std::map<Lane, Job> m_current;
    std::uint64_t m_lastNumber = 0;
    QThreadPool m_pool;
};

} // namespace whatif::ui
