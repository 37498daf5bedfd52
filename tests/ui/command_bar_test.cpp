#include "editors/step_completion.h"
#include "support/registry.h"
#include "ui/form_driver.h"

using namespace whatif;
using namespace whatif::ui;

namespace {

class CommandBarTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstOfferContinuesTheStep() {
        const FormDriver app;
        const std::vector<std::pair<QString, QString>> cases{
            {"dr", "drain "},
            {"kubectl rollout res", "kubectl rollout restart "},
            {"create p", "create pdb "},
            {"drain g", "drain g1 "},
            {"drain a1 --ign", "drain a1 --ignore-daemonsets "},
            {"drain -l po", "drain -l pool="},
            {"drain --selector=disk=ssd,pool=", "drain --selector=disk=ssd,pool=old"},
            {"scale dep", "scale deployment/"},
            {"scale deploy/we", "scale deploy/web -n shop "},
            {"-n shop scale deployment we", "-n shop scale deployment web "},
            {"delete pdb -n sh", "delete pdb -n shop "},
            {"evict deb", "evict debug -n shop "},
            {"fail zone ", "fail zone a "},
            {"taint node a1 gpu=", "taint node a1 gpu=true:"},
            {"taint node a1 gpu=true:NoE", "taint node a1 gpu=true:NoExecute "},
            {"label pod/debug -n shop app=tr", "label pod/debug -n shop app=train"},
            {"add node --like b", "add node --like b1 "},
            {"cordon a1; uncordon a", "cordon a1; uncordon a1 "},
            {"configure scheduler Most", "configure scheduler scoringStrategy=MostAllocated"}};
        for (const auto& [typed, expected] : cases) {
            const Completion completion = completeStep(app.after(), Symbol("default"), typed);
            QCOMPARE(typed.left(completion.start) + completion.words.value(0), expected);
        }
        for (const QString typed : {"drain a1 ", "wait ", "nonsense x", "scale widget/", "--"}) {
            QVERIFY2(completeStep(app.after(), Symbol("default"), typed).words.size() <= 2 * typed.startsWith('-'),
                     qPrintable(typed));
        }
    }

    void tabCompletesAndUpRecalls() {
        FormDriver app;
        auto* line = app.find<QLineEdit>("stepLine");
        line->setFocus();
        QTest::keyClicks(line, "cor");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QCOMPARE(FormDriver::offers(), QStringList({"a1 ", "a2 ", "b1 ", "g1 "}));
        VERIFY_CONTAINS(app.shownText("stepUsage"), "cordon");
        QTest::keyClicks(line, "b");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        app.press(line, Qt::Key_Return);
        QVERIFY(app.node("b1").unschedulable);

        app.typeStep("wait 1s");
        QTest::keyClicks(line, "zzz");
        app.press(line, Qt::Key_Up);
        QCOMPARE(line->text(), "wait 1s");
        app.press(line, Qt::Key_Up);
        QCOMPARE(line->text(), "cordon b1 ");
        app.press(line, Qt::Key_Down);
        app.press(line, Qt::Key_Down);
        QCOMPARE(line->text(), "zzz");
    }
};

} // namespace

REGISTER_TEST(CommandBarTest)
#include "command_bar_test.moc"
