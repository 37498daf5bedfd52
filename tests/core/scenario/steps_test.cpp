#include <QTest>

#include "core/support/clusters.h"
#include "model/text.h"
#include "support/registry.h"

#include <QTemporaryDir>

#include <fstream>

using namespace whatif;
using namespace whatif::testing;

namespace {

// "drain [a] force=true", with "skip" for a reading verb and the text of any file in angle brackets.
std::string describeStep(const Step& step) {
    std::string text = step.verb.empty() ? "skip" : fmt::format("{} [{}]", step.verb, join(step.operands, "|"));
    for (const auto& flag : step.flags) {
        text += fmt::format(" {}={}", flag.first, step.value(flag.first));
    }
    return text + joinEach(step.files, "", [](const Step::File& file) { return " <" + file.text + ">"; });
}

void addColumns() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
}

void addRow(const std::string& text, const char* expected) {
    QTest::newRow(printable(text).c_str()) << qt(text) << expected;
}

const std::string twoZones = node("alpha", {.labels = "pool: main"}) + node("beta", {.zone = "z2"}) + noBudgets() +
                             deployment("web", 2, {.requests = "cpu: 1"}) + budget("web", "minAvailable: 1") +
                             object("Service", "shop", "spec: {ports: [{port: 80}]}", "namespace: shop");

} // namespace

class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void parsesWhatPeopleType_data() {
        addColumns();
        addRow("cordon a\r\n\r\nuncordon a\r\n", "cordon [a]; uncordon [a]");
        addRow("drain a \\\n  --force", "drain [a] force=true");
        addRow("drain a \\\r\n  --force", "drain [a] force=true");
        addRow("# plan\n\tcordon a # it isn't needed\n", "cordon [a]");
        addRow("annotate node a url=x#y", "annotate [node|a|url=x#y]");
        addRow("$ kubectl cordon a", "cordon [a]");
        addRow("kubectl whatif fail zone z1", "fail [zone|z1]");
        addRow("cordon a && kubectl cordon b; sleep 5", "cordon [a]; cordon [b]; wait [5]");
        addRow("kubectl -n shop --context=prod delete pod a", "delete [pod|a] context=prod namespace=shop");
        addRow("kubectl -n old delete pod a -n new", "delete [pod|a] namespace=new");
        addRow("kubectl rollout -n shop restart deploy/web", "rollout restart [deploy/web] namespace=shop");
        addRow("delete -nshop pod a", "delete [pod|a] namespace=shop");
        addRow("delete pod a -n=shop", "delete [pod|a] namespace=shop");
        addRow("drain --force a --grace-period -1 --timeout=5m", "drain [a] force=true grace-period=-1 timeout=5m");
        addRow("drain a --ignore-daemonsets=false", "drain [a] ignore-daemonsets=false");
        addRow("drain -l 'pool in (a, b)'", "drain [] selector=pool in (a, b)");
        addRow("drain -lpool=a", "drain [] selector=pool=a");
        addRow("taint nodes a spot- gpu=t4:NoSchedule", "taint [nodes|a|spot-|gpu=t4:NoSchedule]");
        addRow("patch node a -p '[{\"op\": \"x\"}, 1]'", "patch [node|a] patch=[{\"op\": \"x\"}, 1]");
        addRow("patch node a -p \"{\\\"a\\\": 1}\"", "patch [node|a] patch={\"a\": 1}");
        addRow("patch node a -p '{$patch: delete}'", "patch [node|a] patch={$patch: delete}");
        addRow("apply -f - <<EOF\r\n# kept\r\nEOF\r\ncordon a", "apply [] filename=- <# kept\n>; cordon [a]");
        addRow("apply -f - <<-'END'\n\tx\n\tEND", "apply [] filename=- <x\n>");
        addRow("cat <<EOF | kubectl apply -f -\nx\nEOF", "apply [] filename=- <x\n>");
        addRow("apply -f - <<EOF && cordon a\nx\nEOF\ncordon b", "apply [] filename=- <x\n>; cordon [a]; cordon [b]");
        addRow("kubectl get pods -o wide | grep $NODE", "skip");
        addRow("kubectl -n shop describe pod a\nrollout status deploy/web", "skip; skip");
        addRow("kubectl wait --for=condition=Ready pod/a", "skip");
        addRow("watch -n 5 kubectl get pods", "skip");
        addRow("set -euo pipefail\nkubectl config current-context", "skip; skip");
    }
    void parsesWhatPeopleType() {
        QFETCH(const QString, text);
        const auto steps = parseSteps(text.toStdString());
        QTEST(steps ? qt(joinEach(*steps, "; ", describeStep)) : errorOf(steps), "expected");
    }

    void saysWhereAndWhatIsWrong_data() {
        addColumns();
        addRow("cordon a\n\ndrian a", "plan.txt:3: \"drian\" is not a step. Did you mean drain?");
        addRow("rollout restrat deploy/web", "Did you mean rollout restart?");
        addRow("# one\r\ndrain a \\\r\n --ignore-daemonset", "plan.txt:2: drain has no flag --ignore-daemonset. "
                                                             "Did you mean --ignore-daemonsets?");
        addRow("apply -f - <<EOF\nx\nEOF\nexec a", "plan.txt:4: ");
        addRow("drain a --timeout", "--timeout");
        addRow("drain $NODE", "plan.txt:1: $NODE needs a shell");
        addRow("drain \"${NODE}\"", "${NODE} needs a shell");
        addRow("drain $(cat node)", "needs a shell");
        addRow("drain a | tee log", "| needs a shell");
        addRow("get nodes -o name | xargs kubectl drain", "needs a shell");
        addRow("get pod a -o yaml | kubectl delete -f -", "needs a shell");
        addRow("watch kubectl delete pod a", "\"watch\" is not a step");
        addRow("kubectl config set-context --current --namespace=shop", "-n");
        addRow("cordon a\ndrain 'a\n\n", "plan.txt:2: the quote ' is never closed");
        addRow("apply -f - <<EOF\nx", "no closing EOF");
        addRow("apply -f -", "needs a here-document");
        addRow("apply -f - <<EOF\nname: $APP\nEOF", "plan.txt:2: a shell would expand");
        addRow("kubectl get deploy web -o yaml | sed s/a/b/ | k apply -f -", "needs a shell");
        addRow("echo \"$(kubectl drain a)\"", "needs a shell");
        addRow("apply -f absent.yaml", "absent.yaml");
    }
    void saysWhereAndWhatIsWrong() {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        VERIFY_CONTAINS(errorOf(parseSteps(text.toStdString(), {}, "plan.txt")), expected);
    }

    void keepsFilesFoundBesideTheSteps() {
        std::vector<Step> steps;
        {
            const QTemporaryDir folder;
            std::ofstream(folder.filePath("plan.txt").toStdString()) << "\xEF\xBB\xBF" << "apply -f pod.yaml -n shop";
            std::ofstream(folder.filePath("pod.yaml").toStdString()) << pod("p");
            steps = valueOf(readSteps(folder.filePath("plan.txt").toStdString()));
        }
        QVERIFY(simulate(baselineOf(twoZones), steps).after.findPod(Symbol("shop"), "p").valid());
    }

    void refusesWithAHint_data() {
        addColumns();
        addRow("drain alhpa", "Did you mean alpha?");
        addRow("scale deploy/wbe --replicas=1", "Did you mean web?");
        addRow("scale deploymnet/web --replicas=1", "Did you mean deployment?");
        addRow("delete svc shop", "Did you mean -n shop?");
        addRow("fail zone z11", "Did you mean z1?");
        addRow("taint nodes alpha x:NoSchedul", "Did you mean NoSchedule?");
        addRow("condition alpha DiskPresure=True", "Did you mean DiskPressure?");
        addRow("condition alpha Ready=maybe", "True, False or Unknown");
        addRow("pressure alpha memory.availble=1Mi", "Did you mean memory.available?");
        addRow("usage deploy/web memroy=1Gi", "Did you mean memory?");
        addRow("usage deploy/web memory=1GB", "not a quantity");
        addRow("configure schedular strategy=MostAllocated", "Did you mean scheduler?");
        addRow("configure scheduler disable=TaintTolerations", "Did you mean TaintToleration?");
        addRow("configure kubelet evictionSoft.memory.available=1Gi", "grace period");
        addRow("drain alpha --timeout=60", "with its unit");
        addRow("wait soon", "one duration");
        addRow("label node alpha pool=other", "--overwrite is false");
        addRow("add node beta --like alpha", "already exists");
        addRow("add node Not_A_Name --like alpha", "Not_A_Name");
        addRow("add node --like alpha --count 0", "--count");
        addRow("evict -l app=web", "PDB default/web needs 1 healthy pod and has 1");
        addRow("patch deploy web --recreate -p '{}'", "without a controller");
    }
    void refusesWithAHint() {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        const Outcome outcome = play(twoZones, text.toStdString() + "\ncordon beta");
        QCOMPARE(outcome.steps.front().result, StepResult::Refused);
        VERIFY_CONTAINS(qt(outcome.steps.front().message), expected);
        QVERIFY(outcome.after[outcome.after.findNode(Symbol("beta"))].unschedulable);
    }

    void placesPodsAsTheStepsSay_data() {
        addColumns();
        const std::string grow = "\nscale deploy web --replicas=4";
        addRow("drain -l pool=main", "beta beta");
        addRow("drain node/alpha --pod-selector app=other", "alpha beta");
        addRow("drain alpha --dry-run=server" + grow, "alpha alpha beta beta");
        addRow("cordon alpha\nadd node --like alpha --zone z3 --count 2" + grow, "alpha alpha-new-1 alpha-new-2 beta");
        addRow("taint nodes alpha x:NoSchedule\nadd node --like alpha" + grow, "alpha beta beta beta");
        addRow("fail node alpha\nwait 10m\nadd node fresh --like alpha\nscale deploy web --replicas=3",
               "beta beta fresh");
        addRow("condition alpha NetworkUnavailable=True" + grow, "alpha beta beta beta");
        addRow("condition alpha KernelDeadlock=True" + grow, "alpha alpha beta beta");
        addRow("cordon alpha beta" + grow, "- - alpha beta");
        addRow("cordon alpha beta" + grow + "\nconfigure scheduler disable=NodeUnschedulable disable=TaintToleration",
               "alpha alpha beta beta");
        addRow("drain alpha\nuncordon alpha\nconfigure scheduler strategy=MostAllocated weight.PodTopologySpread=0" +
                   grow,
               "beta beta beta beta");
    }
    void placesPodsAsTheStepsSay() {
        QFETCH(const QString, text);
        const Outcome outcome = play(twoZones, text.toStdString());
        QVERIFY2(!verdictOf(outcome).contains("refused"), outcome.headline.c_str());
        QTEST(placesOf(outcome.after, "web"), "expected");
    }

    void recreatesAPodToChangeWhatIsImmutable() {
        const std::string withPod = twoZones + observedPod("p", "alpha");
        const std::string patch = "patch pod p -p '{spec: {nodeSelector: {topology.kubernetes.io/zone: z2}}}'";
        QCOMPARE(verdictOf(play(withPod, patch)), "unsafe: step-refused");
        const Outcome outcome = play(withPod, patch + " --recreate");
        QCOMPARE(verdictOf(outcome), "safe");
        QCOMPARE(placesOf(outcome.after, "p"), "beta");
    }
};

REGISTER_TEST(StepsTest)
#include "steps_test.moc"
