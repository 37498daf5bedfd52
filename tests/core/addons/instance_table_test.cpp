#include <QTest>

#include "addons/capacity/instance_table.h"
#include "core/formats/loading.h"
#include "support/registry.h"

using namespace whatif;
using namespace whatif::testing;

class InstanceTableTest : public QObject {
    Q_OBJECT

private slots:
    void theBundledTableAgreesWithTheFormulas() {
        const InstanceTable table = valueOf(parseInstanceTable(bundledInstanceTable()));
        QCOMPARE(table.types.size(), 46);
        VERIFY_CONTAINS(qt(table.source), "us-east-1 on 2026-07-20");
        for (const InstanceType& type : table.types) {
            QCOMPARE(type.cores * 1000 - type.reservedCpu(), type.allocatableCpu);
            QCOMPARE(type.capacityMib() - type.reservedMib() - 100, type.allocatableMib);
        }
    }

    void readsItAsPeopleSaveIt_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray plain = "instance_type,vcpu,memory_mib,max_pods,usd_per_hour\nm5.large,2,8192,29,0.096\n";
        const QString wide = QString(QChar(0xFEFF)) + plain;
        QTest::newRow("plain") << plain;
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + QByteArray(plain).replace("\n", "\r\n");
        QTest::newRow("old Mac") << QByteArray(plain).replace("\n", "\r");
        QTest::newRow("UTF-16") << QByteArray(reinterpret_cast<const char*>(wide.utf16()), wide.size() * 2);
        QTest::newRow("tabs") << QByteArray(plain).replace(",", "\t");
        QTest::newRow("decimal commas") << "sep=;\n" + QByteArray(plain).replace(",", ";").replace("0.096", "0,096");
        QTest::newRow("a spreadsheet's padding")
            << QByteArray("\"# mine, today\",,\n\nNote,USD per hour,Instance Type,vCPU,memory_mib,max_pods,,\n"
                          "\"a, b\", $0.096 ,\"m5.large\",2.0,8192,29,,\n,,,,\n");
    }

    void readsItAsPeopleSaveIt() {
        QFETCH(QByteArray, text);
        const InstanceTable table = valueOf(parseInstanceTable(text.toStdString()));
        QCOMPARE(table.types.size(), 1);
        const InstanceType& type = table.types.front();
        QCOMPARE(fmt::format("{} {} {}m {}Mi {}", type.name, type.arch, type.allocatableCpu, type.allocatableMib,
                             *type.price),
                 "m5.large amd64 1930m 6903Mi 0.096");
    }

    void namesTheFault_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        const QString header = "instance_type,vcpu,memory_mib,usd_per_hour\n";
        QTest::newRow("empty") << header << "it lists no instance type";
        QTest::newRow("no header") << "m5.large,2,8192,0.096" << "line 1: there is no column instance_type";
        QTest::newRow("misspelt") << "max_pod," + header << "Did you mean max_pods?";
        QTest::newRow("two prices") << "usd_per_hour_eu," + header << "two columns give usd_per_hour";
        QTest::newRow("short") << header + "a,2,8192" << "line 2: it has 3 values, and the first row names 4";
        QTest::newRow("a decimal comma") << header + "a,2,8192,0,096" << "it has 5 values";
        QTest::newRow("GiB") << header + "a,2,8,0.1" << "memory_mib must be a whole number from 256";
        QTest::newRow("no price") << header + "\na,2,8192,nan" << "line 3: usd_per_hour must be a price above zero";
        QTest::newRow("twice") << header + "a,2,8192,1\na,4,8192,1" << "line 3: a is listed twice";
        QTest::newRow("no label") << header + "a b,2,8192,1" << "instance_type must be fit for a label";
        QTest::newRow("open quote") << header + "\x22"
                                                "a,2,8192,1"
                                    << "a quote is not closed";
        QTest::newRow("all reserved") << header + "a,2,1024,1" << "leaves no memory";
    }

    void namesTheFault() {
        QFETCH(QString, text);
        QFETCH(QString, error);
        VERIFY_CONTAINS(errorOf(parseInstanceTable(text.toStdString())), error);
    }
};

REGISTER_TEST(InstanceTableTest)
#include "instance_table_test.moc"
