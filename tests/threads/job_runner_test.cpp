#include "document/job_runner.h"
#include "support/registry.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

using namespace whatif;
using namespace whatif::ui;

namespace {

class JobRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void worksOffTheUiThreadAndDeliversOnIt() {
        JobRunner jobs;
        std::vector<QThread*> threads;
        jobs.start(
            "load", [](const CancelFlag&) { return QThread::currentThread(); },
            [&](QThread* worker) { threads = {worker, QThread::currentThread()}; });
        QVERIFY(jobs.running("load"));
        QTRY_VERIFY(!jobs.busy());
        QVERIFY(threads.at(0) != thread());
        QCOMPARE(threads.at(1), thread());
    }

    void aNewerJobCancelsTheOlderAndItsResultIsDropped() {
        QSemaphore started;
        QSemaphore mayFinish;
        std::atomic<bool> sawCancellation = false;
        std::vector<int> delivered;
        const auto deliver = [&](int result) { delivered.push_back(result); };
        JobRunner jobs;
        const auto slow = [&](const CancelFlag& cancel) {
            started.release();
            mayFinish.acquire();
            sawCancellation = cancel->load();
            return 1;
        };
        jobs.start("simulate", slow, deliver);
        started.acquire();
        jobs.start("simulate", [](const CancelFlag&) { return 2; }, deliver);
        mayFinish.release();
        QTRY_VERIFY(sawCancellation && !jobs.busy());
        QCOMPARE(delivered, std::vector{2});
    }

    void anExceptionBecomesAMessage() {
        JobRunner jobs;
        const QSignalSpy failures(&jobs, &JobRunner::failed);
        jobs.start("load", [](const CancelFlag&) -> int { throw std::runtime_error("no room"); }, [](int) {});
        QTRY_VERIFY(!jobs.busy());
        QVERIFY(failures.at(0).at(0).toString().contains("no room"));
    }
};

} // namespace

REGISTER_TEST(JobRunnerTest)
#include "job_runner_test.moc"
