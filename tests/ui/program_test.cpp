#include "support/registry.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace {

// The program itself, with no display.
class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void savesAScreenshotWhateverTheVerdict() {
        const QString picture = m_folder.filePath("map.png");
        const QString steps = PROJECT_ROOT "/resources/examples/production-drain.txt";
        QCOMPARE(run({"--steps", steps, "--select", "node/general-b1", "--theme", "dark", "--size", "1366x768",
                      "--screenshot", picture}),
                 0);
        QCOMPARE(m_errors, "");
        const QImage image(picture);
        QCOMPARE(image.size(), QSize(1366, 768));
        QVERIFY(image.pixelColor(700, 5).lightness() < 64);
    }

    void flagsSwitchAnAddon() {
        const QString path = m_folder.filePath("peak.md");
        for (const QString flag : {"--with", "--without"}) {
            QCOMPARE(run({"--example", "node-pool", "--do", "scale deployment web -n shop --replicas=24", flag,
                          "karpenter", "--export-report", path}),
                     0);
            QFile report(path);
            QVERIFY(report.open(QIODevice::ReadOnly));
            QCOMPARE(report.readAll().contains("launched by Karpenter"), flag == "--with");
        }
    }

    void theLanguageFollowsTheLocaleOrTheFlag_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("flag");
        QTest::addColumn<bool>("chinese");
        QTest::newRow("China") << "zh_CN.UTF-8" << "system" << true;
        QTest::newRow("Singapore") << "zh_SG.UTF-8" << "system" << true;
        QTest::newRow("Germany") << "de_DE.UTF-8" << "system" << false;
        QTest::newRow("English in China") << "zh_CN.UTF-8" << "en" << false;
        QTest::newRow("Chinese elsewhere") << "en_GB.UTF-8" << "zh" << true;
    }
    void theLanguageFollowsTheLocaleOrTheFlag() {
        QFETCH(const QString, locale);
        QFETCH(const QString, flag);
        QFETCH(const bool, chinese);
        QFile report(m_folder.filePath("language.md"));
        QCOMPARE(run({"--example", "small", "--language", flag, "--export-report", report.fileName()}, locale), 0);
        QVERIFY(report.open(QIODevice::ReadOnly));
        const QByteArray text = report.readAll();
        QCOMPARE(text.contains("它需要"), chinese);
        QCOMPARE(text.contains("Simulated by"), !chinese);
    }

    void refusesWithAMessageAndNoPicture_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("no-such.yaml") << QStringList{"--from", "no-such.yaml"};
        QTest::newRow("no-such.txt") << QStringList{"--steps", "no-such.txt"};
        QTest::newRow("drian") << QStringList{"--do", "drian general-a1"};
        QTest::newRow("pod/shop/nobody") << QStringList{"--select", "pod/shop/nobody"};
        QTest::newRow("no-such.whatif") << QStringList{"no-such.whatif"};
        QTest::newRow("tiny") << QStringList{"--example", "tiny"};
        QTest::newRow("--context") << QStringList{"--context", "prod", "dump.yaml"};
        QTest::newRow("--language") << QStringList{"--language", "klingon"};
        QTest::newRow("--size") << QStringList{"--size", "large"};
        QTest::newRow("--horizon") << QStringList{"--horizon", "soon"};
        QTest::newRow("Did you mean") << QStringList{"--with", "karpentr"};
    }
    void refusesWithAMessageAndNoPicture() {
        QFETCH(const QStringList, arguments);
        const QString picture = m_folder.filePath("refused.png");
        QCOMPARE(run(arguments + QStringList{"--screenshot", picture}), 2);
        QVERIFY2(m_errors.contains(QTest::currentDataTag()), m_errors.constData());
        QVERIFY(!QFile::exists(picture));
    }

    void exportsAScenarioWithNoDisplay() {
        const QString scenario = PROJECT_ROOT "/tests/ui/data/deadlock.whatif";
        QCOMPARE(run({scenario, "--export-script", m_folder.filePath("steps.sh"), "--export-report",
                      m_folder.filePath("report.md")}),
                 0);
        for (const char* name : {"steps.sh", "report.md"}) {
            QFile file(m_folder.filePath(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY(file.readAll().contains("\nkubectl drain general-b1 --ignore-daemonsets\n"));
        }
    }

    void opensALessonByNameOrFile() {
        const QString picture = m_folder.filePath("lesson.png");
        QCOMPARE(run({"--lesson", "budgets", "--screenshot", picture}), 0);
        QVERIFY(QFile::exists(picture));
        const QString lesson = PROJECT_ROOT "/tests/core/lessons/data/version-1.lesson.yaml";
        QCOMPARE(run({lesson, "--do", "cordon node-b", "--export-script", m_folder.filePath("lesson.sh")}), 0);
        QFile script(m_folder.filePath("lesson.sh"));
        QVERIFY(script.open(QIODevice::ReadOnly));
        const QByteArray steps = script.readAll();
        QVERIFY(steps.indexOf("kubectl cordon node-b") > 0);
        QVERIFY(steps.indexOf("kubectl drain node-a") > steps.indexOf("kubectl cordon node-b"));
        QCOMPARE(run({"--lesson", "budget", "--screenshot", picture}), 2);
        QVERIFY2(m_errors.contains("Did you mean budgets?"), m_errors.constData());
    }

    void saysWhenThePictureCannotBeWritten() {
        QCOMPARE(run({"--screenshot", m_folder.filePath("no/such/folder.png")}), 2);
        QVERIFY(m_errors.contains("folder.png"));
    }

    void helpAndVersionNeedNoDisplay() {
        QCOMPARE(run({"--help"}), 0);
        QCOMPARE(run({"--version"}), 0);
    }

private:
    int run(const QStringList& arguments, const QString& locale = "C.UTF-8") {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "SHELL"}) {
            environment.remove(name);
        }
        environment.insert("LC_ALL", locale);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(WINDOW_PROGRAM, arguments);
        const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        m_errors = process.readAllStandardError();
        return exited ? process.exitCode() : -1;
    }

    QTemporaryDir m_folder;
    QByteArray m_errors;
};

} // namespace

REGISTER_TEST(ProgramTest)
#include "program_test.moc"
