#include <QTest>

#include "model/quantity.h"
#include "support/registry.h"

#include <limits>
#include <random>

using namespace whatif;

namespace {

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();

Quantity amount(std::string_view text) {
    return Quantity::parse(text).value();
}

} // namespace

class QuantityTest : public QObject {
    Q_OBJECT

private slots:
    void parsesAndPrints_data() {
        QTest::addColumn<QString>("canonical");
        QTest::addColumn<qint64>("units");
        QTest::addColumn<qint64>("milli");
        const auto row = [](const char* text, const char* canonical, qint64 units, qint64 milli) {
            QTest::newRow(text) << canonical << units << milli;
        };
        row("0", "0", 0, 0);
        row("Mi", "0", 0, 0);
        row("100m", "100m", 1, 100);
        row("0.5", "500m", 1, 500);
        row(".5", "500m", 1, 500);
        row("1000m", "1", 1, 1000);
        row("1000", "1k", 1000, 1'000'000);
        row("1024", "1024", 1024, 1'024'000);
        row("1500M", "1500M", 1'500'000'000, 1'500'000'000'000);
        row("1.5Gi", "1536Mi", 1'610'612'736, 1'610'612'736'000);
        row("1024Mi", "1Gi", 1'073'741'824, 1'073'741'824'000);
        row("0.5Ki", "512", 512, 512'000);
        row("1.1Ki", "1126400m", 1127, 1'126'400);
        row("1e3", "1e3", 1000, 1'000'000);
        row("12e2", "1200", 1200, 1'200'000);
        row("1e-3", "1e-3", 1, 1);
        row("1500u", "1500u", 1, 2);
        row("0.1n", "1n", 1, 1);
        row("0.9999999999", "1", 1, 1000);
        row("1e-2000000000", "1e-9", 1, 1);
        row("-1.5", "-1500m", -2, -1500);
        row("-2Ki", "-2Ki", -2048, -2'048'000);
        row("1E", "1E", 1'000'000'000'000'000'000, largest);
        row("8Ei", "9223372036854775807", largest, largest);
        row("1e2000000000", "9223372036854775807", largest, largest);
    }
    void parsesAndPrints() {
        const Quantity parsed = amount(QTest::currentDataTag());
        QTEST(QString::fromStdString(parsed.str()), "canonical");
        QTEST(qint64{parsed.units()}, "units");
        QTEST(qint64{parsed.milli()}, "milli");
    }

    void refusesOtherText() {
        for (const char* text :
             {"", "1K", "1ki", "1KiB", "1 Gi", "1e", "1e1.5", "1.2.3", "0x10", "1,5", "--1", "one"}) {
            QVERIFY2(!Quantity::parse(text), text);
        }
    }

    void roundsUpToMilli() {
        QCOMPARE(amount("1500u").roundedToMilli().str(), "2m");
        QCOMPARE(amount("1.9999").roundedToMilli().str(), "2");
        QCOMPARE(amount("-1n").roundedToMilli().str(), "-1m");
        QCOMPARE(amount("2Gi").roundedToMilli().str(), "2Gi");
    }

    void keepsTheFirstFormatInSums() {
        QCOMPARE((amount("1Gi") + amount("1073741824")).str(), "2Gi");
        QCOMPARE((amount("1G") + amount("1Ki")).str(), "1000001024");
        QCOMPARE((Quantity() + amount("512Mi")).str(), "512Mi");
        QCOMPARE((amount("1") - amount("1500m")).str(), "-500m");
    }

    void saturates() {
        QCOMPARE((amount("7Ei") + amount("7Ei")).units(), largest);
        QCOMPARE((amount("-7Ei") - amount("7Ei")).units(), -largest);
        QCOMPARE(Quantity::fromUnits(std::numeric_limits<std::int64_t>::min()).milli(), -largest);
    }

    void agreesWithIntegerArithmetic() {
        std::mt19937_64 random(1);
        std::uniform_int_distribution<std::int64_t> millis(-5'000'000, 5'000'000);
        for (int round = 0; round < 2000; ++round) {
            const std::int64_t left = millis(random);
            const std::int64_t right = millis(random);
            const Quantity sum = Quantity::fromMilli(left) + Quantity::fromMilli(right);
            QCOMPARE(sum.milli(), left + right);
            QCOMPARE(sum, Quantity::fromMilli(left + right));
            QCOMPARE(amount(sum.str()), sum);
            QCOMPARE(Quantity::fromMilli(left) < Quantity::fromMilli(right), left < right);
        }
    }
};

REGISTER_TEST(QuantityTest)
#include "quantity_test.moc"
