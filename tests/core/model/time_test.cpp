#include "model/time.h"
#include "support/registry.h"

#include <QTest>

using namespace whatif;

class TimeTest : public QObject {
    Q_OBJECT

private slots:
    void parsesDurations() {
        QCOMPARE(parseDuration("0"), 0);
        QCOMPARE(parseDuration("90s"), 90);
        QCOMPARE(parseDuration("1h30m"), 5400);
        QCOMPARE(parseDuration("1.5h"), 5400);
        QCOMPARE(parseDuration("1500ms"), 2);
    }

    void refusesDurations() {
        for (const char* text : {"", "5", "s", "-5s", "1d", "1.2.3s", "5 s", "9999999999h"}) {
            QVERIFY2(!parseDuration(text), text);
        }
    }

    void formatsDurations() {
        QCOMPARE(formatDuration(0), "0s");
        QCOMPARE(formatDuration(300), "5m");
        QCOMPARE(formatDuration(3605), "1h5s");
        QCOMPARE(formatDuration(90061), "25h1m1s");
    }

    void parsesTimestamps() {
        QCOMPARE(parseTimestamp("1970-01-01T00:00:00Z"), 0);
        QCOMPARE(parseTimestamp("2024-02-29T12:00:00Z"), 1'709'208'000);
        QCOMPARE(parseTimestamp("2024-02-29T12:00:00.999999Z"), 1'709'208'000);
        QCOMPARE(parseTimestamp("2024-02-29T17:30:00+05:30"), 1'709'208'000);
        QCOMPARE(parseTimestamp("2024-02-29T04:00:00-08:00"), 1'709'208'000);
    }

    void refusesTimestamps() {
        for (const char* text : {"", "2024-02-29", "2023-02-29T12:00:00Z", "2024-02-29T24:00:00Z",
                                 "2024-02-29 12:00:00Z", "2024-02-29T12:00:00", "2024-02-29T12:00:00.5"}) {
            QVERIFY2(!parseTimestamp(text), text);
        }
    }

    void formatsTimestamps() {
        QCOMPARE(formatTimestamp(1'709'208'061), "2024-02-29T12:01:01Z");
        QCOMPARE(formatTimestamp(-1), "1969-12-31T23:59:59Z");
    }
};

REGISTER_TEST(TimeTest)
#include "time_test.moc"
