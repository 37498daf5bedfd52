#include "cli/program.h"
#include "support/registry.h"

#include <QTemporaryDir>

using namespace whatif::testing;

namespace {

class LessonCommandTest : public QObject {
    Q_OBJECT

private slots:
    void listsTheBundledLessons() {
        QVERIFY(run({"lesson"}).text().contains("budgets Two out of three"));
        QVERIFY(run({"lesson", "-o", "json"}).json()["lessons"].toArray().size() >= 17);
    }

    void checksACopyThatATeacherEdits() {
        QString text = run({"lesson", "budgets", "--print"}).out;
        const Run sound = run({"lesson", write("my.yaml", text)});
        QCOMPARE(sound.status, 0);
        QVERIFY2(sound.text().contains("Cheat 1 is caught. Step 1 is not allowed. It deletes PDB web."),
                 qPrintable(sound.out));

        const Run faulty =
            run({"lesson", write("my.yaml", text.replace("minAvailable: 67%\n", "minAvailable: 66%\n")), "-o", "json"});
        QCOMPARE(faulty.status, 1);
        QCOMPARE(faulty.json()["checks"][1]["message"], "The goal is met before the learner does anything.");

        const Run unreadable = run({"lesson", write("my.yaml", text.replace("version: 1", "version: 9"))});
        QCOMPARE(unreadable.status, 2);
        QVERIFY(unreadable.error.contains("my.yaml:2: version is 9"));
    }

    void marksAnAnswer() {
        const Run right =
            run({"lesson", "budgets", "--steps", write("a.txt", "kubectl scale deploy web --replicas 4\n")});
        QCOMPARE(right.status, 0);
        QVERIFY(right.out.startsWith("SOLVED"));
        const Run wrong = run({"lesson", "budgets", "--do", "delete pdb web", "-o", "json"});
        QCOMPARE(wrong.status, 1);
        QCOMPARE(wrong.json()["solved"], false);
        QVERIFY(wrong.json()["goal"].toArray().last()["detail"].toString().endsWith("It deletes PDB web."));
        QCOMPARE(wrong.json()["steps"][1]["command"], "drain node-a");
    }

    void refusesBadUsage() {
        QVERIFY(run({"lesson", "budget"}).error.contains("Did you mean budgets?"));
        QCOMPARE(run({"lesson", "budgets", "--seed", "2"}).status, 2);
        QCOMPARE(run({"lesson", "budgets", "drain"}).status, 2);
        QCOMPARE(run({"lesson", "--do", "drain node-a"}).status, 2);
        QCOMPARE(run({"lesson", "budgets", "--steps", m_folder.filePath("absent.txt")}).status, 2);
    }

private:
    QString write(const QString& name, const QString& text) {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) >= 0 ? file.fileName() : QString();
    }

    QTemporaryDir m_folder;
};

} // namespace

REGISTER_TEST(LessonCommandTest)
#include "lesson_command_test.moc"
