#include "support/registry.h"
#include "ui/window_driver.h"

#include <QClipboard>
#include <QPushButton>
#include <QToolButton>

using namespace whatif;
using namespace whatif::ui;

namespace {

// Where the only replica lands is a tie, and a drain of its node never ends.
const QString tiedCluster = R"(
{apiVersion: v1, kind: Node, metadata: {name: a}, status: {capacity: {cpu: 2, memory: 4Gi, pods: 10}}}
---
{apiVersion: v1, kind: Node, metadata: {name: b}, status: {capacity: {cpu: 2, memory: 4Gi, pods: 10}}}
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: web}]}
)";

QList<QFrame*> cardsOf(const WindowDriver& driver) {
    QList<QFrame*> cards = driver.window.findChildren<QFrame*>("fixCard");
    cards.removeIf([](const QFrame* card) { return !card->isVisible(); });
    return cards;
}

QString textOf(const QFrame* card) {
    QStringList texts;
    for (const QLabel* label : card->findChildren<QLabel*>()) {
        texts << label->text();
    }
    return texts.join(' ');
}

} // namespace

class FixCardsTest : public QObject {
    Q_OBJECT

private slots:
    void aPendingPodsFixIsCopiedTriedAndUndone() {
        WindowDriver driver;
        QVERIFY(cardsOf(driver).empty());
        const Selection reports = driver.object("Deployment/analytics/reports");
        driver.document.select(driver.document.scene()->podsOf(reports).front());
        driver.settle();
        QCOMPARE(cardsOf(driver).size(), 3);
        const QFrame* lowering = cardsOf(driver)[1];
        QVERIFY2(textOf(lowering).contains("Lower the cpu request"), qPrintable(textOf(lowering)));

        driver.click(lowering->findChild<QPushButton*>("copyFix"));
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("kubectl set resources deployment/reports"));
        QVERIFY(driver.document.steps().empty());

        driver.click(lowering->findChild<QPushButton*>("tryFix"));
        QVERIFY(driver.lastStep().startsWith("set resources deployment/reports"));
        QVERIFY(driver.outcome().after[driver.document.scene()->podsOf(reports).front()].ready);
        QVERIFY(cardsOf(driver).empty());

        driver.document.undoStack().undo();
        driver.document.select(reports);
        driver.settle();
        QVERIFY(driver.document.steps().empty());
        QCOMPARE(cardsOf(driver).size(), 3);
    }

    void aBlockedStepsFixGoesBeforeItAsOneEdit() {
        WindowDriver driver({.typedSteps = {"drain general-a1 --ignore-daemonsets", "cordon spot-a1",
                                            "drain general-b1 --ignore-daemonsets"}});
        std::vector<StepEntry> entries = driver.document.entries();
        entries[1].enabled = false;
        driver.document.setEntries(entries, "switch off");
        driver.settle();
        QCOMPARE(driver.outcome().steps.back().result, StepResult::Blocked);
        QVERIFY2(textOf(cardsOf(driver).at(0)).contains("Before step 2. The drain finishes."),
                 qPrintable(textOf(cardsOf(driver).at(0))));

        driver.click(cardsOf(driver).at(0)->findChild<QPushButton*>("tryFix"));
        QCOMPARE(driver.outcome().steps.back().result, StepResult::Ok);
        QCOMPARE(driver.lastStep(), "drain general-b1 --ignore-daemonsets");
        QVERIFY(driver.document.entries()[1] == entries[1]);
        driver.document.undoStack().undo();
        QVERIFY(driver.document.entries() == entries);
    }

    void longFixesAreFoldedUntilAskedFor() {
        WindowDriver driver({.stepsFile = PROJECT_ROOT "/resources/examples/production-drain.txt"});
        driver.clickRow("pending", "shop/search");
        QCOMPARE(cardsOf(driver).size(), 1);
        QVERIFY(driver.details().indexOf("nodes are available") < driver.details().indexOf("Nearest misses"));
        driver.clickButton("2 more fixes");
        QCOMPARE(cardsOf(driver).size(), 3);
        QVERIFY(!driver.find<QToolButton>("moreFixes")->isVisible());
    }

    void aMissingFlagReplacesItsDrain() {
        WindowDriver driver({.typedSteps = {"drain general-c5"}});
        driver.click(cardsOf(driver).at(0)->findChild<QPushButton*>("tryFix"));
        QCOMPARE(std::ranges::count(driver.document.steps(), "drain", &Step::verb), 1);
        QVERIFY(driver.lastStep().startsWith("drain general-c5 --ignore-daemonsets"));
        QCOMPARE(driver.outcome().steps.back().result, StepResult::Ok);
    }

    void theBadgeSwitchesToTheSeedThatDiffers() {
        const Files files;
        WindowDriver driver({.paths = {files.write("tied.yaml", tiedCluster)}});
        auto* badge = driver.find<QPushButton>("luck");
        QVERIFY(!badge->isVisible());
        driver.typeStep("cordon a");
        QCOMPARE(badge->text(), "Same in 20 runs");

        driver.typeStep("drain a");
        const QString text = badge->text();
        QVERIFY2(badge->isVisible() && text.contains(QRegularExpression("Blocked in \\d+ of 20 runs")),
                 qPrintable(text));
        const Verdict first = driver.outcome().verdict;
        driver.click(badge);
        QVERIFY(driver.outcome().verdict != first);
        QVERIFY(badge->isVisible());
        QCOMPARE(badge->text(), text);
        driver.click(badge);
        QCOMPARE(driver.outcome().verdict, first);
    }
};

REGISTER_TEST(FixCardsTest)
#include "fixes_test.moc"
