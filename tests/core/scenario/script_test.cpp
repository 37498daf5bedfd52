#include "core/support/clusters.h"
#include "formats/scrub.h"
#include "scenario/script.h"
#include "support/registry.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

using namespace whatif;
using namespace whatif::testing;

namespace {

QString linesFor(const QString& steps) {
    return QString::fromStdString(kubectlLines(parseSteps(steps.toStdString(), {.ns = Symbol("shop")}).value()));
}

// What a kubectl that only prints its words and its input would be given by bash.
std::string givenToKubectl(const std::string& lines) {
    QProcess bash;
    bash.start("bash", {"-c", QString::fromStdString("kubectl() { printf '[%s]' \"$@\"; cat; }\n" + lines)});
    bash.closeWriteChannel();
    bash.waitForFinished(-1);
    return (bash.readAllStandardOutput() + bash.readAllStandardError()).toStdString();
}

std::string awkwardText(QRandomGenerator& random) {
    static const std::vector<std::string> pieces{"'",  "\"", "\\", "\n",       "$(echo run)", "`echo run`", "$HOME",
                                                 " ",  "*",  "#",  "\x1b[31m", "\nEOF\n",     "é",          "~",
                                                 ";a", "!",  "\t", "{a,b}",    "\xE2\x80\xAE"};
    std::string text = "x";
    for (int count = random.bounded(1, 7); count > 0; --count) {
        text += pieces[random.bounded(static_cast<int>(pieces.size()))];
    }
    return text;
}

class ScriptTest : public QObject {
    Q_OBJECT

private slots:
    void eachStepBecomesItsCommand_data() {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("lines");
        const auto row = [](const char* step, const char* lines) { QTest::newRow(step) << step << lines; };
        row("scale deploy/web --replicas 3", "kubectl scale deploy/web --replicas=3 -n shop");
        row("-n data rollout restart sts/db", "kubectl rollout restart sts/db -n data");
        row("label no a k=v --overwrite", "kubectl label no a k=v --overwrite");
        row("delete node/a pod/b", "kubectl delete node/a pod/b -n shop");
        row("delete pods -A -l 'a in (b)'", "kubectl delete pods --all-namespaces --selector='a in (b)'");
        row("create pdb node -l a=b --min-available 1",
            "kubectl create pdb node --min-available=1 --selector=a=b -n shop");
        row("drain a --delete-local-data --force=false", "kubectl drain a --delete-emptydir-data --force=false");
        row("wait 2m", "sleep 120");
        row("fail node 'a\nreboot'", "# Simulation only: fail node $'a\\nreboot'");
        row("echo $(id)", "# Only reads, and was not simulated: echo '$(id)'");
        row("patch deploy web -p '[\"scrubbed:0123456789abcdef\"]'", "# Left out: patch deploy web");
        row(fmt::format("patch deploy web -p '[\"{}\"]'", scrubbed("hunter2", "PASSWORD")).c_str(),
            "# Left out: patch deploy web");
    }
    void eachStepBecomesItsCommand() {
        QFETCH(const QString, step);
        QTEST(linesFor(step), "lines");
    }

    void aFileIsCutWhereItsNamespaceChanges() {
        const QString space = "kind: Namespace\nmetadata: {name: data}\n---\nkind: Pod\nmetadata: {namespace: data}\n";
        const QString plain = "---\nkind: ConfigMap\nmetadata: {name: c}\n";
        QCOMPARE(linesFor("apply -f - <<END\n" + space + plain + "END"),
                 "kubectl apply -f - -n data <<'EOF'\n" + space + "EOF\nkubectl apply -f - -n shop <<'EOF'\n" + plain +
                     "EOF");
    }

    void bashAndOurOwnReaderGetBackEveryWordAndFile() {
        QRandomGenerator random(1);
        std::vector<Step> steps;
        std::string expected;
        for (int count = 0; count < 150; ++count) {
            const std::string word = "k=" + awkwardText(random);
            const std::string file = awkwardText(random) + "x";
            steps.push_back(makeStep({"annotate", "node", "a", word}).value());
            QVERIFY2(parseSteps(steps.back().print()).value() == std::vector{steps.back()}, word.c_str());
            steps.push_back(makeStep({"apply", "-f", "-", "-n", "s"}, {.standardInput = file}).value());
            steps.push_back(makeStep({"fail", "zone", word}).value());
            expected += fmt::format("[annotate][node][a][{}][apply][-f][-][-n][s]{}\n", word, file);
        }
        const std::string lines = kubectlLines(steps);
        QVERIFY(lines.find('\x1b') == std::string::npos);
        QCOMPARE(givenToKubectl(lines), expected);
    }

    void aScriptNamesItsContextWaitsAndWarns() {
        const std::string cluster = node("a") + node("b") + deployment("web", 2) + noBudgets();
        const Outcome first = play(cluster, "drain a");
        const std::string simulated = first.after[first.after.pods().back()].name;
        const Outcome outcome = play(cluster, "drain a\nadd node --like a\ndelete pod " + simulated + "\ncordon c");
        const Script script = exportScript(outcome, "prod\nreboot", "my prod");
        QVERIFY(QString::fromStdString(script.text)
                    .contains("\nkubectl drain a '--context=my prod'\n"
                              "kubectl rollout status deployment/web -n default --timeout=10m '--context=my prod'\n"));
        QCOMPARE(script.warnings.size(), 3U);
        QVERIFY(script.warnings.at(0).starts_with("Step 2 has no kubectl command"));
        QVERIFY(script.warnings.at(1).starts_with("Step 3 names the simulated pod default/" + simulated));
        QCOMPARE(script.warnings.at(2), "Step 4 is predicted to be refused.");

        std::vector<Step> reread = parseSteps(script.text).value();
        std::erase_if(reread, [](const Step& step) { return step.verb.empty(); });
        QCOMPARE(reread.size(), 3U);
    }
};

} // namespace

REGISTER_TEST(ScriptTest)
#include "script_test.moc"
